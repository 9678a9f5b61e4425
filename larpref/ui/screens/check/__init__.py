"""« Vérifier ce téléphone ». It is imported at start-up, to carry on after the restart that it asks for."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen

RESTART = "check_restart"
"""The preference that holds when the check asked for a restart."""
RESTART_WAITS_MS = 15 * 60_000


def awaits_restart(app: App) -> bool:
    asked = app.journal.preferences.get(RESTART)
    return isinstance(asked, int) and app.now() - asked < RESTART_WAITS_MS


def carry_on(app: App) -> None:
    """Called once, at the start."""
    if app.device.is_web_app and awaits_restart(app):
        from larpref.ui.screens.check.guide import CheckScreen

        app.go("/more")
        app.go("/check")
        assert isinstance(app.screen, CheckScreen)
        app.screen.restarted()


def resolve(app: App, parts: list[str]) -> Screen | None:
    from larpref.ui.screens.check.guide import CheckScreen

    return None if parts else CheckScreen(app)
