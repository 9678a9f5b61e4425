"""A target to try blows on, one after another. It lives in this screen only."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import flet as ft

from larpref.errors import Refusal
from larpref.larp.actions import Action, Blow, Combat, EndCombat
from larpref.larp.calls import Call
from larpref.larp.engine import apply
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Outcome
from larpref.transitional import cannot_line
from larpref.ui.screens.referee import parts
from larpref.ui.screens.referee.composer import Composer, renamed
from larpref.ui.screens.referee.set_up import SetUp
from larpref.ui.widgets.flow import flow
from larpref.wording.larp import capital, problem_lines
from larpref.wording.verdict import report

if TYPE_CHECKING:
    from larpref.ui.app import App


class ScratchScreen(Composer):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app, Call())
        self.start = self.target
        self.last: tuple[Blow, Outcome] | None = None

    def title(self) -> str:
        return self.t("referee.scratch.title")

    def actions(self) -> list[ft.Control]:
        return [self.kit.icon_button("restart_alt", self.t("referee.reset"), lambda: self.use(self.start))]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        set_up = kit.big(t("referee.set_up"), SetUp(self).open, icon="tune", expand=2)
        return [*super().dock(), kit.row(set_up, kit.primary(t("referee.strike"), self.strike, expand=3))]

    def answer(self) -> list[ft.Control]:
        kit, t, target = self.kit, self.t, self.target
        if self.last is None:
            controls = [kit.title(target.name, size=28), flow(kit, target, target)]
        else:
            verdict = report(t, *self.last, self.rules)
            controls = [
                *parts.lead(kit, verdict),
                flow(kit, verdict.outcome.before, target, verdict.passages),
                *(parts.line(kit, line) for line in verdict.lines),
            ]
        notes = [cannot_line(t, target), *problem_lines(t, target, self.rules)]
        return [
            *controls,
            kit.wrap([kit.badge(fact) for fact in self._facts()]),
            *(kit.banner(note) for note in notes if note),
            *self.durations(),
            kit.caption(t("referee.unrecorded")),
        ]

    def strike(self) -> None:
        if self.unread:
            raise self.unread
        outcome = apply(self.target, self.blow, self.now, self.rules)
        self.target, self.last = outcome.sheet, (self.blow, outcome)
        self.app.device.vibrate()
        self.renew()

    def use(self, sheet: Sheet) -> None:
        """Makes `sheet` the target, and the one that a reset returns to."""
        self.start = sheet
        self._become(sheet)

    def adjust(self, action: Action, whole: Action | None = None) -> None:
        """Changes the target and the one that a reset returns to, each on its own: wounds stay on the first.

        `whole` is the change for the second, where it differs.
        """
        target = apply(self.target, action, self.now, self.rules).sheet
        with suppress(Refusal):
            self.start = apply(self.start, whole or action, self.now, self.rules).sheet
        self._become(target)

    def set_combat(self, on: bool) -> None:
        self._become(apply(self.target, Combat() if on else EndCombat(), self.now, self.rules).sheet)

    def retarget(self, **changes: object) -> None:
        self.start = self.start.but(**changes)
        super().retarget(**changes)

    def rename(self, names: dict[str, str]) -> None:
        self.start, self.last = renamed(self.start, names), None
        super().rename(names)

    def _become(self, sheet: Sheet) -> None:
        self.target, self.last = sheet, None
        if self.on not in self._places():
            self.on = None
        self.renew()

    def _facts(self) -> list[str]:
        t, target = self.t, self.target
        facts = [t(f"larp.state.{target.state}")]
        if target.poisoned:
            facts.append(t("larp.field.poisoned"))
        facts += [capital(effect.key) for effect in target.effects]
        if target.armour:
            facts.append(f"{t('larp.field.armour')} {target.armour.ps} PS")
        return facts + [f"{item.name} {item.ps} PS" for item in target.items]
