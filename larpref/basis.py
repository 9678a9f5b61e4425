"""Where an answer comes from."""

from enum import StrEnum


class Basis(StrEnum):
    """How close an answer is to the rulebook, from the closest to the furthest."""

    RULE = "rule"
    INTERPRETATION = "interpretation"
    UNCOVERED = "uncovered"
    HOUSE = "house"
    """The organisers' settings have changed it."""
