"""Equipment lists in CSV and xlsx, in and out. docs/lists.md describes the files."""
