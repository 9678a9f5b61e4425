"""Combatants are told apart by name."""

from collections.abc import Iterable
from itertools import count

from larpref.text import fold


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or else `name` with the first number from 2 that is free."""
    used = set(map(fold, taken))
    names = (name if number == 1 else f"{name[:74]} {number}" for number in count(1))
    return next(each for each in names if fold(each) not in used)
