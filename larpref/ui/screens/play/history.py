"""What happened to a character, newest first, with each step's rule."""

from itertools import groupby, islice

import flet as ft

from larpref.journal.characters import Entry
from larpref.larp.status import timers
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.play.player import Player
from larpref.wording.larp import action_title, capital, step_text, telling

PAGE = 15


class HistoryScreen(Screen):
    tabs = False

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.player = Player(app, id)
        self.skipped = 0

    def title(self) -> str:
        return f"{self.t('play.history')} · {self.player.sheet.name}"

    def body(self) -> list[ft.Control]:
        kit, t, player = self.kit, self.t, self.player
        entries = list(islice(player.characters.history(player.id), self.skipped, self.skipped + PAGE + 1))
        if self.skipped and not entries:
            self.skipped = 0
            return self.body()
        controls = [self._entry(entry) for entry in entries[:PAGE]]
        if self.skipped:
            controls.insert(0, kit.button(t("play.newer"), lambda: self._turn(-PAGE), icon="expand_less"))
        if entries[PAGE:]:
            controls.append(kit.button(t("play.older"), lambda: self._turn(PAGE), icon="expand_more"))
        self.wake_at(next((timer.ends for timer in timers(player.sheet)), None))
        return controls

    def dock(self) -> list[ft.Control]:
        self.undo = self.kit.big(self.t("play.undo"), self.player.undo, icon="undo")
        self.redo = self.kit.big(self.t("play.redo"), self.player.redo, icon="redo")
        self._enable()
        return [self.kit.grid([self.undo, self.redo])]

    def refresh(self) -> None:
        super().refresh()
        self._enable()

    def _enable(self) -> None:
        self.undo.set(enabled=self.app.journal.undoable(self.player.stream) is not None)
        self.redo.set(enabled=self.app.journal.redoable(self.player.stream) is not None)

    def _turn(self, by: int) -> None:
        """Opened anew, so that the page starts at its top."""
        self.skipped = max(0, self.skipped + by)
        self.app.open(self, replace=True)

    def _entry(self, entry: Entry) -> ft.Control:
        kit, t, outcome = self.kit, self.t, entry.outcome
        when = self.app.journal.local_time(entry.at)
        title = action_title(t, entry.action) if entry.event else t("play.time_passed")
        stamp = kit.caption(when.strftime(t("play.time_format")))
        lines: list[ft.Control] = [kit.row(kit.title(title, size=22, expand=True), stamp)]
        if entry.event and outcome.say:
            lines.append(kit.title(t("play.said", say=capital(outcome.say)), color=self.palette.accent))
        for (section, basis), steps in groupby(telling(entry.steps), lambda s: (s.section, s.basis)):
            lines.append(kit.text(" ".join(step_text(t, step) for step in steps), size=15))
            if source := " · ".join(filter(None, [basis and t(f"common.{basis}"), section])):
                lines.append(kit.caption(source, italic=True))
        if entry.event:
            sheet = outcome.sheet
            after = f"PV {sheet.pv}/{sheet.pv_max} · PA {sheet.pa}/{sheet.pa_max}"
            lines.append(kit.title(after, size=16, color=self.palette.muted, text_align=ft.TextAlign.END))
        return kit.card(*lines, spacing=3)
