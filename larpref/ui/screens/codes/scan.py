"""Reading a code, with the camera or from pasted text."""

import re
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import read_code
from larpref.ui.app import App
from larpref.ui.screens.codes.camera import Overlaid
from larpref.ui.screens.codes.received import screen_for

MOVING = re.compile(r"\s*LARPNEAR\d+-")
"""How a frame of a moving code starts."""


class ScanScreen(Overlaid):
    """While filming, the body is empty: the page lays the camera's picture over it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.filming = app.device.is_web_app
        self.fault = None if self.filming else "no_decoder"
        self.text = ""

    def handler(self) -> str | None:
        return "scan" if self.filming else None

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
            paste = kit.big(t("codes.scan.paste"), partial(self._film, False), icon="content_paste", expand=1)
            nearby = kit.big(t("nearby.short"), self._nearby, icon="sync_alt", expand=1)
            return [self.message, kit.row(paste, nearby)]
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

    def _nearby(self) -> None:
        self.app.go("/nearby", replace=True)

    def _film(self, filming: bool, fault: str | None = None) -> None:
        self.filming, self.fault = filming, fault
        self.rebuild()

    def _read(self, text: str) -> None:
        if MOVING.match(text):
            self.app.go("/nearby/read", replace=True)
            return
        screen = screen_for(self.app, read_code(text, self.app.now()))
        self.text = ""
        self.app.device.vibrate()
        self.app.open(screen, replace=True)
