"""The bestiary as a spreadsheet, one creature a row. docs/bestiary-lists.md has the format."""
