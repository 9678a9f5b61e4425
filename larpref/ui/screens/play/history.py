"""What happened to a character, newest first: each step's rule, and every change made to the past."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

import flet as ft

from larpref.game.chronicle import Amendment, Deed, Lapse, Line
from larpref.game.replay import read_action
from larpref.game.rules import pinned
from larpref.journal import CREATE, Event
from larpref.larp.status import timers
from larpref.larp.steps import Step
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.codes.changes import Change
from larpref.ui.screens.play.changes import change_text, changes, is_number, swallowed_text
from larpref.ui.screens.play.player import Player
from larpref.ui.syncing import rights_of
from larpref.wording.house import credited, credited_steps
from larpref.wording.larp import action_title, capital, step_text, telling
from larpref.wording.terms import gauge_name

PAGE = 15
AMENDMENT_ICONS = {"undo": "undo", "redo": "redo", "late": "history"}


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
        lines, older = player.chronicle.page(player.id, self.skipped, PAGE)
        controls = [self._line(line) for line in lines]
        if self.skipped:
            controls.insert(0, kit.button(t("play.newer"), lambda: self._turn(-PAGE), icon="expand_less"))
        if older:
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
        self.undo.set(enabled=self.player.last is not None)
        self.redo.set(enabled=self.player.undone is not None)

    def _turn(self, by: int) -> None:
        self.skipped = max(0, self.skipped + by)
        self.refresh()
        self.scroll_to_top()

    def _line(self, line: Line) -> ft.Control:
        if isinstance(line, Lapse):
            heading = self._heading(self.t("play.time_passed"), line.at)
            return self.kit.card(heading, *self._steps(credited_steps(line.outcome, line.steps)), spacing=3)
        return self._deed(line) if isinstance(line, Deed) else self._amendment(line)

    def _deed(self, deed: Deed) -> ft.Control:
        kit, t, palette, outcome = self.kit, self.t, self.palette, deed.outcome
        counts = deed.undone is None
        lines: list[ft.Control] = [self._heading(self._title(deed.event), deed.at, struck=not counts)]
        marks = [
            kit.badge(t(f"play.{key}", time=self._time(at, deed.at)), color=palette.warning, icon=icon)
            for key, at, icon in (("entered_at", deed.entered, "history"), ("undone_at", deed.undone, "undo"))
            if at is not None
        ]
        if marks:
            lines.append(kit.wrap(marks))
        if outcome.say:
            ink = palette.accent if counts else palette.muted
            lines.append(
                kit.title(
                    t("skills.said" if deed.event.kind == "use" else "play.said", say=capital(outcome.say)),
                    color=ink,
                )
            )
        rules = outcome.cause.rules if outcome.cause else self.player.rules
        changed = changes(t, rules, outcome.before, outcome.sheet, deed.at)
        if not counts:
            did = " · ".join(change_text(t, each) for each in changed) or t("play.unchanged")
            return kit.card(*lines, kit.caption(t("play.had_done", what=did)), spacing=3)
        if deed.event.kind != CREATE:
            lines += self._changes(changed)
        lines += self._steps([step for step in credited(outcome).steps if step.code != "corrected"])
        sheet = outcome.sheet
        after = " · ".join(
            f"{gauge_name(t, rules, key, short=True)} {sheet.points(key)}/{sheet.most(key)}"
            for key in rules.main_pools
        )
        lines.append(kit.title(after, size=16, color=palette.muted, text_align=ft.TextAlign.END))
        if deed.event.device != self.app.journal.device and deed.event.kind != CREATE:
            undo = partial(self.player.take_back, deed.event)
            button = kit.button(t("play.undo_entry"), undo, icon="undo", kind="quiet", hug=True, size=16)
            button.visible = (rights := rights_of(self.app)) is None or rights.staff
            lines.append(kit.row(kit.caption(t("play.from_elsewhere"), expand=True), button))
        return kit.card(*lines, spacing=3)

    def _amendment(self, line: Amendment) -> ft.Control:
        kit, t, shift = self.kit, self.t, line.shift
        heading = self._heading(t(f"play.amend.{line.kind}"), line.at)
        heading.controls.insert(0, kit.icon(AMENDMENT_ICONS[line.kind], color=self.palette.warning))
        what = t("play.target", what=self._title(line.target), time=self._time(line.target.at, line.at))
        rules = self.player.rules
        changed, why = (
            changes(t, rules, shift.before, shift.after, line.at),
            swallowed_text(self.app, rules, shift),
        )
        lines = [heading, kit.text(what, size=15), *(self._changes(changed) if changed or not why else [])]
        if why:
            lines.append(kit.text(why, size=15, bold=True))
        return kit.card(*lines, edge=self.palette.warning, spacing=3)

    def _heading(self, title: str, at: int, *, struck: bool = False) -> ft.Row:
        kit = self.kit
        name = kit.title(title, size=22, expand=True, color=self.palette.muted if struck else None)
        if struck:
            name.style = ft.TextStyle(
                height=1.1, decoration=ft.TextDecoration.LINE_THROUGH, decoration_color=self.palette.text
            )
        return kit.row(name, kit.caption(self._time(at)))

    def _changes(self, changed: Sequence[Change]) -> list[ft.Control]:
        """The fonts have no arrow, so it is an icon; a screen reader gets words."""
        kit, t = self.kit, self.t
        numbers: list[ft.Control] = [
            kit.row(
                kit.title(f"{each.label} {each.old}", size=20, semantics_label=change_text(t, each)),
                kit.icon("arrow_forward", size=18),
                kit.title(str(each.new), size=20, semantics_label=""),
                spacing=3,
                tight=True,
                margin=ft.Margin.only(right=10),
            )
            for each in changed
            if is_number(each)
        ]
        words = [change_text(t, each) for each in changed if not is_number(each)]
        lines = [kit.title(text, size=18) for text in (words if changed else [t("play.unchanged")])]
        return [*([kit.wrap(numbers, spacing=2)] if numbers else []), *lines]

    def _steps(self, steps: Iterable[Step]) -> list[ft.Control]:
        kit, t = self.kit, self.t
        lines: list[ft.Control] = []
        for (section, basis), group in groupby(telling(tuple(steps)), lambda s: (s.section, s.basis)):
            lines.append(kit.text(" ".join(step_text(t, step) for step in group), size=15))
            if source := " · ".join(filter(None, [basis and t(f"common.{basis}"), section])):
                lines.append(kit.caption(source, italic=True))
        return lines

    def _title(self, event: Event) -> str:
        action = read_action(event)
        rules = pinned(self.app.journal, event.data) or self.player.rules
        return (
            action_title(self.t, rules, action)
            if action or event.kind == CREATE
            else self.t("play.unreadable")
        )

    def _time(self, instant: int, beside: int | None = None) -> str:
        """Without its day, if that is the day of the instant `beside` it."""
        local = self.app.journal.local_time
        same_day = beside is not None and local(beside).date() == local(instant).date()
        return local(instant).strftime("%H:%M:%S" if same_day else self.t("play.time_format"))
