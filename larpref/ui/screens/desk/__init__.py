"""Check-in: the dashboard, one person's equipment, and what two desks disagree on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            from larpref.ui.screens.desk.dashboard import DashboardScreen

            return DashboardScreen(app)
        case ["conflicts"]:
            from larpref.ui.screens.desk.conflicts import ConflictsScreen

            return ConflictsScreen(app)
        case [id]:
            from larpref.ui.screens.desk.person import PersonScreen

            return PersonScreen(app, id)
        case [id, "about"]:
            from larpref.ui.screens.desk.about import AboutScreen

            return AboutScreen(app, id)
    return None
