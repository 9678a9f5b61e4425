"""One tab of the offline web app: it opens the store, and ties the page's events to the app."""

from contextlib import suppress
from typing import Any

import flet as ft
import js

from larpref.errors import Refusal
from larpref.ui.app import App, start
from larpref.ui.browser.bridge import Bridge
from larpref.ui.browser.database import IndexedDatabase
from larpref.ui.browser.device import BrowserDevice
from larpref.ui.browser.store import BrowserStore

SETTLE_MS = 2000


async def run(page: ft.Page) -> None:
    bridge = Bridge()
    try:
        session = Session(bridge, js.URL.new(".", js.location.href).pathname)
        await start(page, session.open_store, device=session.device, on_launch=session.attach)
    finally:
        bridge.send("shown")


class Session:
    def __init__(self, bridge: Bridge, base: str) -> None:
        self.bridge = bridge
        self.device = BrowserDevice(bridge)
        self.app: App | None = None
        self._database = IndexedDatabase(f"larpref:{base}", on_change=self._on_change, on_erased=self._erased)
        self._store: BrowserStore | None = None
        self._loading_page_of: object = None
        self._update_announced = False

    async def open_store(self) -> BrowserStore:
        self._store = BrowserStore(self._database)
        await self._store.pull()
        return self._store

    def attach(self, app: App) -> None:
        self.app = app

        async def on_back(presses: int) -> None:
            def go_back() -> None:
                self.device.backs += presses
                for _ in range(presses):
                    app.back()

            await app.handle(go_back)

        async def on_visible(visible: bool) -> None:
            if visible and self._store:
                self._store.outdate()
            await (app.come_back() if visible else app.step_away())

        async def on_status(_: object) -> None:
            await app.handle(lambda: self._show_status(app))

        async def on_shared(news: dict[str, Any]) -> None:
            from larpref.ui.files import report_shared

            await app.handle(lambda: report_shared(app, news["name"], news["outcome"]))

        async def on_tap(late: float | None) -> None:
            app.taps.expect(late)

        self.bridge.listeners.update(
            back=on_back, visible=on_visible, status=on_status, shared=on_shared, tap=on_tap
        )
        self.bridge.send("persist")
        app.after_each_action(self._plan_loading_page)
        self.bridge.spawn(on_status(None))

    def _on_change(self) -> None:
        if self._store:
            self._store.outdate()
        if self.app:
            self.bridge.spawn(self.app.catch_up())

    def _erased(self) -> None:
        if self.app:
            self.app.journal.notices.append(Refusal("offline.erased"))

    async def _show_status(self, app: App) -> None:
        status: dict[str, Any] = await self.device.ask("status") or {}
        if follow := getattr(app.screen, "follow_status", None):
            await follow()
        if status.get("update") and not self._update_announced:
            self._update_announced = True
            app.hint(lambda: app.t("offline.update.hint"))
        elif status.get("ready") and not app.journal.preferences.get("told_ready"):
            app.hint(lambda: app.t("offline.ready"))
            with suppress(Refusal):
                await app.journal.set_preferences(told_ready=True)

    def _plan_loading_page(self, app: App) -> None:
        if (source := (app.look, app.journal.revision("rules"))) != self._loading_page_of:
            delay = SETTLE_MS if self._loading_page_of is None else 0
            self._loading_page_of = source
            app.ticker.at(Session, app.now() + delay, lambda: self._store_loading_page(app))

    def _store_loading_page(self, app: App) -> None:
        from larpref.journal.rules import current_rules
        from larpref.wording.table import table_html

        html = table_html(app.t, current_rules(app.journal))
        self.bridge.send(
            "keep_loading", {"html": html, "language": app.look.language, "theme": app.look.theme}
        )
