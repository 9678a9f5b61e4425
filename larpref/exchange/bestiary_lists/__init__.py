"""The bestiary as a spreadsheet, one creature a row. docs/bestiary.md has the format."""
