"""The hub as the screens reach it: in this very process on its laptop, or else through the client."""

from __future__ import annotations

from typing import TYPE_CHECKING

from larpref.ui.device import HubOffice

if TYPE_CHECKING:
    from larpref.ui.app import App

__all__ = ["HubOffice", "office_of"]


def office_of(app: App) -> HubOffice | None:
    return app.device.office
