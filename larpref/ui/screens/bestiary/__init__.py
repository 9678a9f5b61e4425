"""The creatures of a game. Each screen loads only when opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            from larpref.ui.screens.bestiary.home import BestiaryScreen

            return BestiaryScreen(app)
        case ["new", *name] if len(name) < 2:
            from larpref.ui.screens.bestiary.editor import Editor

            return Editor(app, None, *name)
        case ["import"]:
            from larpref.ui.screens.bestiary.importing import ImportScreen

            return ImportScreen(app)
        case ["print"]:
            from larpref.ui.screens.bestiary.printing import PrintScreen

            return PrintScreen(app)
        case [id]:
            from larpref.ui.screens.bestiary.page import CreatureScreen

            return CreatureScreen(app, id)
        case [id, "edit"]:
            from larpref.ui.screens.bestiary.editor import Editor

            return Editor(app, id)
    return None
