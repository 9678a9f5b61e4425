"""LUD, the confrontation rules of a play-by-post forum."""
