"""Headquarters: the organisers' one screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    from larpref.ui.screens.hq.overview import OrganiserScreen

    return None if parts else OrganiserScreen(app)
