"""What the journal's streams mean: sheets, people, house rules and tabletop encounters."""
