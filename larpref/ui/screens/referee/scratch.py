"""A target to try blows on, one after another. It lives in this screen only."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.errors import Refusal
from larpref.larp.actions import Action, Blow, Combat, EndCombat, Interrupt, Treat
from larpref.larp.calls import Call
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.sheet import Sheet
from larpref.larp.status import charges, timers
from larpref.larp.steps import Outcome
from larpref.ui.screens.referee import parts
from larpref.ui.screens.referee.composer import Composer, renamed
from larpref.ui.screens.referee.set_up import SetUp
from larpref.ui.widgets.flow import flow
from larpref.wording.larp import cannot_line, effect_label, problem_lines, timer_label, treatment_name
from larpref.wording.terms import duration, say, state_name, terms
from larpref.wording.verdict import report

if TYPE_CHECKING:
    from larpref.ui.app import App


class ScratchScreen(Composer):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app, Call())

    def begin(self, call: Call) -> None:
        super().begin(call)
        self.start, self.started = self.target, self.now
        """What a reset returns to, and when that was."""
        self.last: tuple[Action | str, Outcome] | None = None

    def title(self) -> str:
        return self.t("referee.scratch.title")

    def actions(self) -> list[ft.Control]:
        return [self.kit.icon_button("restart_alt", self.t("referee.reset"), self.reset)]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        set_up = kit.big(t("referee.set_up"), SetUp(self).open, icon="tune", expand=2)
        return [*super().dock(), kit.row(set_up, kit.primary(t("referee.strike"), self.strike, expand=3))]

    def answer(self) -> list[ft.Control]:
        kit, t, target, rules = self.kit, self.t, self.target, self.rules
        if self.last is None:
            controls, lines = [kit.title(target.name, size=28), flow(kit, rules, target, target)], []
        else:
            verdict = report(t, *self.last, rules)
            lead = parts.lead(kit, verdict, call=isinstance(self.last[0], Blow))
            controls = [*lead, flow(kit, rules, verdict.outcome.before, target, verdict.notable)]
            lines = [parts.line(kit, line) for line in verdict.lines]
        notes = [cannot_line(t, rules, target), *problem_lines(t, target, rules)]
        return [
            *controls,
            *lines,
            kit.wrap([kit.badge(fact) for fact in self._facts()]),
            *self._afterwards(),
            *(kit.banner(note) for note in notes if note),
            *self.durations(),
            kit.caption(t("referee.unrecorded")),
        ]

    def strike(self) -> None:
        if self.unread:
            raise self.unread
        self._undergo(self.blow)
        self.app.device.vibrate()

    def wait(self, until: int) -> None:
        title = self.t("referee.later", time=_span(until - self.now))
        outcome, self.now = advance(self.target, until, self.rules), until
        self.target, self.last = outcome.sheet, (title, outcome)
        self.renew()

    def pick_treatment(self) -> None:
        def pick(action: Action) -> None:
            self.app.close_panel()
            self._undergo(action)

        kit, t, rules = self.kit, self.t, self.rules
        rows = [
            kit.list_row(
                say(t, row.title),
                partial(pick, Treat(key=key)),
                detail=duration(row.lasts) if row.lasts else "",
            )
            for key, row in rules.treatments.items()
        ]
        if care := self.target.care:
            label = t("referee.interrupt", treatment=treatment_name(t, rules, care.key))
            rows.insert(0, kit.list_row(label, partial(pick, Interrupt())))
        self.app.panel(t("referee.treatments"), kit.column(*rows, spacing=0))

    def use(self, sheet: Sheet, now: int) -> None:
        """Makes `sheet` the target as it is at `now`, and the one that a reset returns to."""
        self.start, self.started = sheet, now
        self.reset()

    def reset(self) -> None:
        self.now = self.started
        self._become(self.start)

    def adjust(self, action: Action, whole: Action | None = None) -> None:
        """Changes the target and the one that a reset returns to, each on its own: wounds stay on the first.

        `whole` is the change for the second, where it differs.
        """
        target = apply(self.target, action, self.now, self.rules).sheet
        with suppress(Refusal):
            self.start = apply(self.start, whole or action, self.started, self.rules).sheet
        self._become(target)

    def alter(self, change: Callable[[Sheet, int], Sheet]) -> None:
        """`adjust`, for what no action does."""
        self.start = change(self.start, self.started)
        self._become(change(self.target, self.now))

    def set_combat(self, on: bool) -> None:
        self._become(apply(self.target, Combat() if on else EndCombat(), self.now, self.rules).sheet)

    def retarget(self, **changes: object) -> None:
        self.start = self.start.but(**{name: value for name, value in changes.items() if name != "spent"})
        super().retarget(**changes)

    def rename(self, names: dict[str, str]) -> None:
        self.start, self.last = renamed(self.start, names), None
        super().rename(names)

    def _become(self, sheet: Sheet) -> None:
        self.target, self.last = sheet, None
        if self.on not in self.places() | self.objects():
            self.on = None
        self.renew()

    def _undergo(self, action: Action) -> None:
        outcome = apply(self.target, action, self.now, self.rules)
        self.target, self.last = outcome.sheet, (action, outcome)
        self.renew()

    def _afterwards(self) -> list[ft.Control]:
        """What may follow a blow: letting time run to the next deadline, and a treatment."""
        kit, t, buttons = self.kit, self.t, []
        if due := [timer.ends for timer in timers(self.target) if timer.kind != "combat"]:
            label = t("referee.wait", time=_span(due[0] - self.now))
            buttons.append(kit.button(label, partial(self.wait, due[0]), icon="fast_forward", size=18))
        if self.rules.treatments:
            buttons.append(kit.button(t("referee.treat"), self.pick_treatment, icon="healing", size=18))
        return [kit.grid(buttons)] if buttons else []

    def _facts(self) -> list[str]:
        t, target, rules = self.t, self.target, self.rules
        facts = [state_name(t, rules, target.state)]
        if target.poisoned and rules.taint:
            facts.append(say(t, rules.taint.label))
        facts += [effect_label(t, rules, effect) for effect in target.effects if effect.ends is None]
        for timer in timers(target):
            if timer.kind not in ("combat", "tick"):
                facts.append(f"{timer_label(t, rules, timer, target)} {_span(timer.ends - self.now)}")
        if target.state_paused is not None:
            facts[0] = t("referee.paused", name=facts[0], time=_span(target.state_paused))
        for key in dict.fromkeys(key for key in target.traits if key in rules.protections):
            left = charges(target, key, rules)
            facts.append(say(t, rules.protections[key].title) + ("" if left is None else f" ×{left}"))
        unit = terms(t, rules)["solidity"]
        if target.armour and rules.armour:
            facts.append(f"{t('larp.field.armour')} {target.armour.ps} {unit}")
        return facts + [f"{item.name} {item.ps} {unit}" for item in target.items]


def _span(milliseconds: int) -> str:
    return duration(-(-milliseconds // 1000))
