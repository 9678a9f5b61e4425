"""Lists of people and gear: preview a file and import it, export the game's, or get a template."""

from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    from larpref.ui.screens.lists.home import ListsScreen

    return None if parts else ListsScreen(app)
