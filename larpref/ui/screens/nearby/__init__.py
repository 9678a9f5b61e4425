"""Two phones with no network exchange what the other lacks, by moving codes."""

from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    """`/nearby/read` starts with the camera."""
    if parts not in ([], ["read"]):
        return None
    from larpref.ui.screens.nearby.exchange import NearbyScreen, NoCamera

    return NearbyScreen(app, reading=bool(parts)) if app.device.is_web_app else NoCamera(app)
