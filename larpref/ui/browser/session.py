"""One tab of the offline web app: it opens the store, and ties the page's events to the app."""

import asyncio
import json
import time
from contextlib import suppress
from functools import cache, partial
from typing import Any

import flet as ft
import js
from pyodide.ffi import create_proxy

from larpref.errors import Refusal
from larpref.journal.compartments import fetch_game
from larpref.journal.shelf import LOCAL
from larpref.ui.app import App
from larpref.ui.browser.bridge import Bridge
from larpref.ui.browser.database import IndexedDatabase
from larpref.ui.browser.device import BrowserDevice
from larpref.ui.browser.event_types import remember_event_types
from larpref.ui.browser.spare import SparedDatabase
from larpref.ui.browser.store import BrowserStore, Stalled
from larpref.ui.browser.turns import Turns
from larpref.ui.browser.vitals import Vitals
from larpref.ui.launch import start
from larpref.ui.syncing import line_of

SETTLE_MS = 2000
RESPITE_S = 120
"""After a restart for the storage's sake, how long before another may be tried."""


async def run(page: ft.Page) -> None:
    take_turns()
    bridge = Bridge()
    remember_event_types()
    try:
        session = Session(bridge, js.URL.new(".", js.location.href).pathname, json.loads(js.larprefKept))
        await start(page, session.open_store, device=session.device, on_launch=session.attach)
        if session.app:
            await session.resumed.wait()
    finally:
        bridge.send("shown")


def take_turns() -> None:
    loop, proxy = asyncio.get_running_loop(), cache(create_proxy)
    vars(loop)["call_soon"] = Turns(loop, lambda run: js.queueMicrotask(proxy(run))).call_soon


class Session:
    def __init__(self, bridge: Bridge, base: str, kept: dict[str, Any]) -> None:
        self.bridge = bridge
        self.device = BrowserDevice(bridge)
        self.app: App | None = None
        self.resumed = asyncio.Event()
        self._indexed = IndexedDatabase(f"larpref:{base}", on_change=self._on_change, on_erased=self._erased)
        self._database = self._spared(kept["spare"])
        self._last_restart: dict[str, Any] = kept.get("restart") or {}
        self._respite_ends = time.monotonic() + RESPITE_S * (self._last_restart.get("cause") == "storage")
        self._told_dead = self._restart_due = False
        self._store: BrowserStore | None = None
        self._loading_page_of: object = None
        self._vitals = Vitals(partial(bridge.send, "keep_vitals"))
        self._update_announced = self._told_in_app = False

    async def open_store(self) -> BrowserStore:
        """A stall restarts the page once, and again each time the user asks to try again."""
        if again := self._store is not None:
            self._database = self._spared(None)
        self._store = BrowserStore(self._database, (LOCAL,), self._indexed.be_patient)
        try:
            await self._store.pull()
            await fetch_game(self._store)
        except Stalled:
            if again or time.monotonic() >= self._respite_ends:
                self._restart("storage")
            raise
        finally:
            self._database.outdate()
        return self._store

    def attach(self, app: App) -> None:
        """Each game that this tab opens has an app of its own."""
        self.app, self._loading_page_of = app, None

        async def on_back(presses: int) -> None:
            def go_back() -> None:
                self.device.backs += presses
                for _ in range(presses):
                    app.back()

            await app.handle(go_back)

        async def on_visible(visible: bool) -> None:
            self._database.set_visible(visible)
            if visible and self._store:
                self._store.outdate()
            await (app.come_back() if visible else app.step_away())
            self._vitals.plan(app)

        async def on_online(_: object) -> None:
            if line := line_of(app):
                line.retry()

        async def on_status(_: object) -> None:
            await app.handle(lambda: self._show_status(app))

        async def on_shared(news: dict[str, Any]) -> None:
            from larpref.ui.files import report_shared

            await app.handle(lambda: report_shared(app, news["name"], news["outcome"]))

        async def on_tap(late: float | None) -> None:
            app.taps.expect(late)

        async def on_display_lost(_: object) -> None:
            await app.handle(lambda: self._restart("display"))

        self.bridge.listeners.update(
            back=on_back, visible=on_visible, status=on_status, shared=on_shared, tap=on_tap
        )
        self.bridge.listeners.update(display_lost=on_display_lost, online=on_online)
        self.bridge.spawn(self._resume(app))
        app.after_each_action(self._restart_if_due)
        self.bridge.send("persist")
        app.after_each_action(self._plan_loading_page)
        self._vitals.attach(app)
        self.bridge.spawn(on_status(None))

    def _spared(self, kept: dict[str, str] | None) -> SparedDatabase:
        indexed = self._indexed
        return SparedDatabase(indexed, self.bridge, kept, on_spare=indexed.announce, on_dead=self._on_dead)

    async def _resume(self, app: App) -> None:
        def resume() -> None:
            if places := self._last_restart.get("places"):
                from larpref.ui.browser.places import reopen

                reopen(app, places)
                app.toast(app.t("offline.restarted"))

        if self._last_restart and not self.resumed.is_set():
            await app.handle(resume)
        self.bridge.send("running")
        self.resumed.set()

    def _restart(self, cause: str) -> None:
        from larpref.ui.browser.places import describe

        self.bridge.send("restart", {"cause": cause, "places": describe(self.app) if self.app else None})

    async def _on_dead(self) -> None:
        if self.app is None:
            return
        if time.monotonic() >= self._respite_ends and not self._told_dead:
            self._restart_due = True
        elif not self._told_dead:
            self._told_dead = True
            self.app.journal.notices.append(Refusal("offline.store_dead"))
        await self.app.catch_up()

    def _restart_if_due(self, app: App) -> None:
        """Nothing is lost by waiting for a panel to close, and what it holds would be."""
        if not self._database.dead:
            self._restart_due = self._told_dead = False
        elif self._restart_due and not app.shell.panels:
            self._restart_due = False
            self._restart("storage")

    def _on_change(self) -> None:
        self._database.outdate()
        if self._store:
            self._store.outdate()
        if self.app:
            self.bridge.spawn(self.app.catch_up())

    def _erased(self) -> None:
        self.bridge.send("keep_vitals")
        if self.app:
            self.app.journal.notices.append(Refusal("offline.erased"))

    async def _show_status(self, app: App) -> None:
        status: dict[str, Any] = await self.device.ask("status") or {}
        if follow := getattr(app.screen, "follow_status", None):
            await follow()
        if not status.get("secure") and not self._told_in_app:
            self._told_in_app = True
            if (await self.device.ask("device") or {}).get("in_app"):
                app.alert(app.t("offline.in_app"), title=app.t("offline.not_ready"))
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
        from larpref.game.rules import current_rules
        from larpref.wording.bypass_chart import bypass_chart_html

        html = bypass_chart_html(app.t, current_rules(app.journal))
        self.bridge.send(
            "keep_loading", {"html": html, "language": app.look.language, "theme": app.look.theme}
        )
