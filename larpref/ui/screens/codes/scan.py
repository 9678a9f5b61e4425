"""Reading a code, with the camera or from pasted text."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import read_code
from larpref.journal import Journal
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.codes.received import screen_for


class Camera:
    """Keeps the page's scanner on exactly while a scan screen wants it and nothing covers that screen."""

    def __init__(self, _: Journal) -> None:
        self._attached = False
        self._user: ScanScreen | None = None
        self._turn = 0
        self._running: set[asyncio.Task[object]] = set()

    def attach(self, app: App) -> None:
        if not self._attached:
            self._attached = True
            app.after_each_action(self._review)

    def _review(self, app: App) -> None:
        screen = app.screen
        user = screen if isinstance(screen, ScanScreen) and screen.filming and not app.shell.panels else None
        if user is self._user:
            return
        self._user = user
        self._turn += 1
        self._start(app.device.ask("stop_scan"))
        if user:
            self._start(self._watch(user, self._turn))

    async def _watch(self, screen: "ScanScreen", turn: int) -> None:
        def deliver(answer: dict[str, str] | None) -> None:
            if turn == self._turn:
                screen.on_camera(answer or {"fault": "failed"})

        while turn == self._turn:
            await screen.app.handle(partial(deliver, await screen.app.device.ask("scan")))

    def _start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)


class ScanScreen(Screen):
    """While filming, the body is empty: the page lays the camera's picture over it."""

    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.filming = app.device.is_web_app
        self.fault = None if self.filming else "no_decoder"
        self.text = ""
        if self.filming:
            app.service(Camera).attach(app)

    def title(self) -> str:
        return self.t("codes.scan.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if self.filming:
            return []
        self.field = kit.field(
            t("codes.scan.field"),
            self.text,
            on_change=partial(setattr, self, "text"),
            hint="LARPREF1-...",
            multiline=True,
            min_lines=4,
            max_lines=6,
            autocorrect=False,
            enable_suggestions=False,
        )
        fault = [kit.banner(t(f"codes.camera.{self.fault}"), icon="no_photography")] if self.fault else []
        return [*fault, self.field, kit.caption(t("codes.scan.nothing_yet"))]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if self.filming:
            self.message = kit.slot(kit.text(t("codes.scan.aim"), text_align=ft.TextAlign.CENTER))
            paste = kit.big(t("codes.scan.paste"), partial(self._film, False), icon="content_paste")
            return [self.message, paste]
        read = kit.primary(t("codes.scan.read"), lambda: self._read(self.field.value))
        if not self.app.device.is_web_app:
            return [read]
        return [kit.big(t("codes.scan.camera"), partial(self._film, True), icon="qr_code_scanner"), read]

    def refresh(self) -> None:
        """Nothing here comes from the journal."""

    def on_camera(self, answer: dict[str, str]) -> None:
        """A code that is refused is explained in place, and the camera goes on looking."""
        if "fault" in answer:
            self._film(False, answer["fault"])
            return
        try:
            self._read(answer["text"])
        except Refusal as refusal:
            self.message.show(self.kit.banner(refusal.message(self.t), "danger"))

    def _film(self, filming: bool, fault: str | None = None) -> None:
        self.filming, self.fault = filming, fault
        self.rebuild()

    def _read(self, text: str) -> None:
        screen = screen_for(self.app, read_code(text, self.app.now()))
        self.text = ""
        self.app.device.vibrate()
        self.app.open(screen, replace=True)
