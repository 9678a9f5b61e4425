"""Plain sentences that tell a rulebook's data, so that a file with no entries still has a reference."""
