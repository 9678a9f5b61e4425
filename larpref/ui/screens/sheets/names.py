"""Names of characters and items, their order, and numbered copies."""

from collections.abc import Iterable

from larpref.game.characters import Characters, Listing
from larpref.game.rules import current_rules
from larpref.journal import Draft
from larpref.larp.edits import refreshed
from larpref.larp.sheet import Sheet
from larpref.names import numbered, stem
from larpref.rulebook import Rulebook
from larpref.text import fold
from larpref.ui import holder
from larpref.ui.app import App


def checked_name(text: str) -> str:
    return holder.checked_name(text, "sheets.name_missing")


def in_order(rows: Iterable[Listing]) -> list[Listing]:
    """Players first, then by name, with « Orc 2 » before « Orc 10 »."""
    return sorted(rows, key=lambda row: (row.monster, fold(stem(row.name)), len(row.name), row.name))


def in_play(app: App) -> list[Listing]:
    """The characters of the rulebook in force, in order."""
    name = current_rules(app.journal).name
    return in_order(row for row in app.service(Characters).listings() if row.rulebook == name)


def copies(characters: Characters, rules: Rulebook, sheet: Sheet, how_many: int = 1) -> list[Draft]:
    """The creation of whole and rested copies, numbered past the characters in play or put away."""
    rows = (row for archived in (False, True) for row in characters.listings(archived=archived))
    taken = (row.name for row in rows if row.rulebook == sheet.rulebook)
    fresh = refreshed(sheet, rules)
    return [characters.create(fresh.but(name=name))[1] for name in numbered(sheet.name, taken, how_many)]
