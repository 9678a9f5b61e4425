"""The rule reference: `/reference` searches and browses, and `/reference/<id>` is one entry.

A tabletop system's book is at `/reference/<system>` and `/reference/<system>/<id>`.
"""

from larpref.game.rules import current_rules
from larpref.reference.library import LARP, Book, open_book
from larpref.tabletop import SYSTEMS
from larpref.ui.app import App
from larpref.ui.screen import Screen


def book_of(app: App, name: str) -> Book:
    return open_book(name, app.t.language, current_rules(app.journal))


def resolve(app: App, parts: list[str]) -> Screen | None:
    name, rest = (parts[0], parts[1:]) if parts and parts[0] in SYSTEMS else (LARP, parts)
    if not rest:
        from larpref.ui.screens.reference.home import ReferenceScreen

        return ReferenceScreen(app, name)
    if len(rest) == 1 and rest[0] in book_of(app, name).entries:
        from larpref.ui.screens.reference.entry import EntryScreen

        return EntryScreen(app, name, rest[0])
    return None
