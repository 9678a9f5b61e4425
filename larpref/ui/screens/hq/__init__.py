"""Headquarters: the organisers' one screen, which fills a laptop's window."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen

PANES = {
    "board": "monitor_heart",
    "desk": "how_to_reg",
    "log": "history_edu",
    "devices": "devices",
    "tools": "handyman",
}


def resolve(app: App, parts: list[str]) -> Screen | None:
    """`/hq` and `/hq/<pane>`."""
    from larpref.ui.screens.hq.headquarters import Headquarters

    return Headquarters(app, *parts) if parts in ([], *([pane] for pane in PANES)) else None
