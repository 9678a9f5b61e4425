"""A phone's side of a hub: joining it, and how the exchange stands."""

from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    from larpref.ui.screens.hub.status import HubScreen

    return None if parts else HubScreen(app)
