"""Names of characters and items, and the copies that are told apart by a number."""

import re
from collections.abc import Iterable
from itertools import count, islice

from larpref.errors import Refusal
from larpref.game.characters import Characters, Listing
from larpref.journal import Draft
from larpref.larp.edits import refreshed
from larpref.larp.sheet import Sheet
from larpref.text import fold

MAX_NAME = 80


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not name:
        raise Refusal("sheets.name_missing")
    if len(name) > MAX_NAME:
        raise Refusal("sheets.name_too_long", length=len(name), limit=MAX_NAME)
    return name


def stem(name: str) -> str:
    """« Orc 3 » without its number."""
    return re.sub(r" \d{1,3}$", "", name)


def numbered(name: str, taken: Iterable[str], how_many: int = 1) -> list[str]:
    """The first free numbered names. A bare « Orc » counts as number 1; a long name is cut to fit."""
    used, base = set(map(fold, taken)), stem(name)
    names = (f"{base[: MAX_NAME - len(f' {n}')].rstrip()} {n}" for n in count(2 if fold(base) in used else 1))
    return list(islice((each for each in names if fold(each) not in used), how_many))


def in_order(rows: Iterable[Listing]) -> list[Listing]:
    """Players first, then by name, with « Orc 2 » before « Orc 10 »."""
    return sorted(rows, key=lambda row: (row.monster, fold(stem(row.name)), len(row.name), row.name))


def copies(characters: Characters, sheet: Sheet, how_many: int = 1) -> list[Draft]:
    """The creation of whole and rested copies, numbered past the characters in play or put away."""
    taken = (row.name for archived in (False, True) for row in characters.listings(archived=archived))
    fresh = refreshed(sheet)
    return [characters.create(fresh.but(name=name))[1] for name in numbered(sheet.name, taken, how_many)]
