"""Writing an announcement. Ready-made ones spare the keyboard."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.announcements import MAX_TEXT, announce, announcements
from larpref.ui.app import App
from larpref.ui.holder import signed
from larpref.ui.screen import Screen
from larpref.ui.screens.announcements import may_announce
from larpref.ui.screens.announcements.crier import mark_read

READY = ("stop", "resume", "meal", "gather")


class AnnounceScreen(Screen):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if not may_announce(app):
            raise Refusal("notices.staff_only")
        self.text = ""

    def title(self) -> str:
        return self.t("notices.new")

    def unsaved(self) -> bool:
        return bool(self.text.strip())

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._field = kit.field(
            t("notices.text"),
            self.text,
            on_change=partial(setattr, self, "text"),
            multiline=True,
            min_lines=3,
            max_lines=5,
            max_length=MAX_TEXT,
            capitalization=ft.TextCapitalization.SENTENCES,
        )
        texts = (t(f"notices.ready.{key}") for key in READY)
        return [
            kit.grid([kit.button(text, partial(self._write, text), size=17) for text in texts], 2),
            self._field,
        ]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("notices.send"), self._send, icon="campaign")]

    def refresh(self) -> None:
        """Nothing here comes from the journal."""

    def _write(self, text: str) -> None:
        self.text = text
        self.kit.set(self._field, value=text)

    async def _send(self) -> None:
        announce(self.text, "")  # A fault in the text is told before a name is asked for.
        await signed(self.app, self._save)

    async def _save(self, by: str) -> None:
        app, before = self.app, {each.id for each in announcements(self.app.journal)}
        if await app.save(announce(self.text, by)):
            ours = (each.id for each in announcements(app.journal) if each.id not in before and each.by == by)
            await mark_read(app, *ours)
            app.device.vibrate()
            self.settled = True
            app.back()
            app.toast(self.t("notices.sent"))
