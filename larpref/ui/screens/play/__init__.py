"""A character in play: the live sheet and its history."""

from larpref.errors import Refusal
from larpref.game.characters import Characters
from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    if not parts or parts[1:] not in ([], ["history"]):
        return None
    if not app.service(Characters).exists(parts[0]):
        raise Refusal("larp.no_such_character")
    app.service(Characters).playable_rules(parts[0])
    if parts[1:]:
        from larpref.ui.screens.play.history import HistoryScreen

        return HistoryScreen(app, parts[0])
    from larpref.ui.screens.play.live import LiveScreen

    return LiveScreen(app, parts[0])
