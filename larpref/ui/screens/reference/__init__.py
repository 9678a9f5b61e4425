"""The rule reference: `/reference` searches and browses, `/reference/<id>` is one entry."""

from larpref.journal.rules import current_rules
from larpref.reference.library import Book, open_book
from larpref.ui.app import App
from larpref.ui.screen import Screen


def larp_book(app: App) -> Book:
    return open_book("larp", app.t.language, current_rules(app.journal))


def resolve(app: App, parts: list[str]) -> Screen | None:
    if not parts:
        from larpref.ui.screens.reference.home import ReferenceScreen

        return ReferenceScreen(app)
    if len(parts) == 1 and parts[0] in larp_book(app).entries:
        from larpref.ui.screens.reference.entry import EntryScreen

        return EntryScreen(app, parts[0])
    return None
