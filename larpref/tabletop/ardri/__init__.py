"""Ardri: the rules of « Les lois de Brian »."""
