"""Things of one name are told apart by a number, whatever their case and accents."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice

from larpref.text import fold

MAX_NAME = 80
_KEPT = 74
"""Stored tabletop moves are numbered again at each replay, so this never changes."""


def stem(name: str) -> str:
    """« Orc 3 » without its number."""
    return re.sub(r" \d{1,3}$", "", name)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or else `name` with the first number from 2 that is free."""
    used = set(map(fold, taken))
    return next(_free(used, 2, lambda room: name[:_KEPT])) if fold(name) in used else name


def numbered(name: str, taken: Iterable[str], how_many: int = 1) -> list[str]:
    """The next free names of a series. A bare « Orc » counts as number 1; a long name is cut to fit."""
    used, base = set(map(fold, taken)), stem(name)
    return list(
        islice(_free(used, 2 if fold(base) in used else 1, lambda room: base[:room].rstrip()), how_many)
    )


def _free(used: set[str], first: int, cut: Callable[[int], str]) -> Iterator[str]:
    """`cut(room)` is what stands before a number that leaves `room` letters."""
    names = (f"{cut(MAX_NAME - len(f' {number}'))} {number}" for number in count(first))
    return (name for name in names if fold(name) not in used)
