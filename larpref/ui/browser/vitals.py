"""What the loading page shows of this phone's own sheet, worked out ahead so that the page knows no rule."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from larpref.ui import holder

if TYPE_CHECKING:
    from larpref.ui.app import App

CALM_MS = 200
"""A tap's frame is drawn first. Meanwhile the page holds no figures, rather than old ones."""


class Vitals:
    """Gives `keep` a record for the loading page, or None, whenever the last one may no longer hold."""

    def __init__(self, keep: Callable[[dict[str, Any] | None], object]) -> None:
        self._keep = keep
        self._app: App | None = None
        self._basis: object = None
        self._held = self._planned = False

    def attach(self, app: App) -> None:
        """Each game that this tab opens has an app of its own."""
        if self._app:
            self._keep(None)
        self._app, self._basis, self._held, self._planned = app, None, False, False
        # Any change calls for a record: the one in place may be another tab's, about another sheet.
        app.watch(self.plan)
        app.after_each_action(self._follow)

    def plan(self, app: App) -> None:
        """Out of view it cannot wait, which also leaves the last word to the tab that is in view."""
        if not (self._planned and app.device.in_view):
            self._planned = True
            app.ticker.at(Vitals, app.now() + CALM_MS * app.device.in_view, lambda: self._store(app))

    def _follow(self, app: App) -> None:
        if (basis := _basis(app)) != self._basis:
            if self._held:
                self._keep(None)
            self._basis, self._held = basis, False
            self.plan(app)

    async def _store(self, app: App) -> None:
        self._planned = False
        await app.journal.durable()
        record = None
        if id := shown_sheet(app):
            from larpref.ui.browser.outlook import outlook

            record = outlook(app, id)
        self._basis, self._held = _basis(app), record is not None
        self._keep(record)
        if record and record["until"]:
            app.ticker.at(Vitals, (record["seen"] + record["until"]) // 2, lambda: self._store(app))


def shown_sheet(app: App) -> str | None:
    """A player's own, or else the one that is open, or else the creature that a crew member took."""
    if getattr(app.journal, "left", False):
        return None
    role, kept = holder.role_of(app), holder.kept(app)
    players = (getattr(place.screen, "player", None) for place in reversed(app.places))
    ids = [
        kept.get(holder.SHEET) if role == "player" else None,
        *(getattr(player, "id", None) for player in players),
        kept.get(holder.PLAYING) if role == "crew" else None,
    ]
    return next((id for id in ids if isinstance(id, str) and app.journal.revision(f"sheet/{id}")), None)


def _basis(app: App) -> object:
    if (id := shown_sheet(app)) is None:
        return None
    revisions = map(app.journal.revision, (f"sheet/{id}", f"archive/{id}", "rules"))
    return id, *revisions, app.look, app.journal.wall_time(0)
