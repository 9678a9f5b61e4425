"""The header's small mark for a game that has a hub. Its size is fixed, so nothing moves when it changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

import flet as ft

from larpref.journal import Journal
from larpref.ui.widgets.buttons import SMALL, Tappable
from larpref.ui.widgets.text import icon_data

if TYPE_CHECKING:
    from larpref.ui.app import App

ROUTE = "/hub"
WIDTH = 40
GRACE_MS = 3000
"""While the hub answers, what leaves within this time is never shown as waiting."""
ICONS = {
    "connecting": "cloud_queue",
    "live": "cloud_done",
    "away": "cloud_off",
    "refused": "sync_problem",
    "revoked": "block",
}


class Standing(Protocol):
    @property
    def state(self) -> str: ...

    @property
    def waiting(self) -> int: ...


class Mark:
    def __init__(self, _: Journal) -> None:
        self._button: Tappable | None = None
        self._state, self._count = "connecting", 0
        self._since: int | None = None

    def build(self, app: App) -> ft.Control:
        kit = app.kit
        self._icon, self._figure = kit.icon(ICONS[self._state], size=18), kit.title(size=13)
        self._figure.semantics_label = ""
        face = ft.Column(
            [self._icon, self._figure],
            spacing=0,
            tight=True,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        box = ft.Container(face, width=WIDTH, height=SMALL, alignment=ft.Alignment.CENTER)
        self._button = Tappable(kit, box, lambda: None if app.route == ROUTE else app.go(ROUTE))
        self._paint(app)
        return self._button

    def show(self, app: App, line: Standing | None) -> None:
        """The hub's own screen hears of every change too."""
        if not app.places:
            return
        if self._button:
            app.kit.set(self._button, visible=line is not None)
        if line is not None:
            self._read(app, line)
        if follow := getattr(app.screen, "follow_hub", None):
            follow()

    def _read(self, app: App, line: Standing) -> None:
        count, now = line.waiting, app.now()
        self._since = (self._since or now) if count else None
        hidden = self._since is not None and line.state == "live" and now < self._since + GRACE_MS
        app.ticker.at(Mark, self._since + GRACE_MS if self._since and hidden else None, lambda: None)
        if (shown := (line.state, 0 if hidden else count)) != (self._state, self._count):
            self._state, self._count = shown
            self._paint(app)

    def _paint(self, app: App) -> None:
        if self._button is None:
            return
        kit, t, count = app.kit, app.t, self._count
        colour = app.palette.warning if self._state in ("refused", "revoked") else app.palette.muted
        icon = "cloud_upload" if count and self._state == "live" else ICONS[self._state]
        name = [t("phone.mark", state=t(f"phone.state.{self._state}"))]
        name += [t("phone.waiting", n=count)] if count else []
        kit.set(self._icon, icon=icon_data(icon), color=colour)
        kit.set(self._figure, value=str(count) if count < 100 else "99+", visible=bool(count), color=colour)
        kit.set(self._button, label=", ".join(name))
