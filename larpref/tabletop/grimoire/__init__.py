"""Grimoire: conflicts in rounds of d12 initiative, with wounds and no hit points."""
