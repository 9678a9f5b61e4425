"""The drill, at `/drill`."""

from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    from larpref.ui.screens.drill.home import DrillScreen

    return None if parts else DrillScreen(app)
