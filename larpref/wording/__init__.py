"""Turns what the rules and the journal return into French or English sentences."""
