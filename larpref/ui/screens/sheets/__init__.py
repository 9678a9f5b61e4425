"""The Fiches tab. It is imported at start-up for its watcher, so each screen loads only when opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            from larpref.ui.screens.sheets.roster import RosterScreen

            return RosterScreen(app)
        case ["new"]:
            from larpref.ui.screens.sheets.create import CreateScreen

            return CreateScreen(app)
        case ["find"]:
            from larpref.ui.screens.sheets.finder import FindScreen

            return FindScreen(app)
        case ["phase"]:
            from larpref.ui.screens.sheets.phase import PhaseScreen

            return PhaseScreen(app)
        case ["templates"]:
            from larpref.ui.screens.bestiary.home import BestiaryScreen

            return BestiaryScreen(app)
        case ["archive"]:
            from larpref.ui.screens.sheets.shelves import ArchiveScreen

            return ArchiveScreen(app)
        case [id, "edit"]:
            from larpref.ui.screens.sheets.edit import EditScreen

            return EditScreen(app, id)
    return None
