"""The games of this phone: the list, each one's page, and the form that names or starts one."""

from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            from larpref.ui.screens.games.listing import GamesScreen

            return GamesScreen(app)
        case ["new" | "edition" | "edit" as purpose]:
            from larpref.ui.screens.games.form import GameForm

            return GameForm(app, purpose)
    return None
