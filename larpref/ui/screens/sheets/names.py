"""Names of characters and items, their order, and numbered copies."""

from collections.abc import Iterable

from larpref.errors import Refusal
from larpref.game.characters import Characters, Listing
from larpref.journal import Draft
from larpref.larp.sheet import Sheet
from larpref.names import MAX_NAME, numbered, stem
from larpref.text import fold
from larpref.transitional import refreshed


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not name:
        raise Refusal("sheets.name_missing")
    if len(name) > MAX_NAME:
        raise Refusal("sheets.name_too_long", length=len(name), limit=MAX_NAME)
    return name


def in_order(rows: Iterable[Listing]) -> list[Listing]:
    """Players first, then by name, with « Orc 2 » before « Orc 10 »."""
    return sorted(rows, key=lambda row: (row.monster, fold(stem(row.name)), len(row.name), row.name))


def copies(characters: Characters, sheet: Sheet, how_many: int = 1) -> list[Draft]:
    """The creation of whole and rested copies, numbered past the characters in play or put away."""
    taken = (row.name for archived in (False, True) for row in characters.listings(archived=archived))
    fresh = refreshed(sheet)
    return [characters.create(fresh.but(name=name))[1] for name in numbered(sheet.name, taken, how_many)]
