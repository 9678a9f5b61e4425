"""The creatures of a game. Each screen loads only when opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case ["import"]:
            from larpref.ui.screens.bestiary.importing import ImportScreen

            return ImportScreen(app)
        case ["print"]:
            from larpref.ui.screens.bestiary.printing import PrintScreen

            return PrintScreen(app)
    return None
