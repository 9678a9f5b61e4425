"""Lists of people and gear, as CSV or workbooks, in and out. docs/lists.md describes the files."""
