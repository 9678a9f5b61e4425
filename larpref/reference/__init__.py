"""The rule reference: entries by book, and their search."""
