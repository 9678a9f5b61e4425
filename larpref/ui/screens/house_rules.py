"""Every switch and number of the house rules. Each change is saved at once."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import fingerprint
from larpref.game.rules import change_rules, current_rules
from larpref.larp.house_rules import (
    DEFAULT_RULES,
    DURATIONS,
    NUMBERS,
    SWITCHES,
    Contradiction,
    contradictions,
    worsened,
)
from larpref.transitional import HouseRules
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.widgets.inputs import Stepper, Switch
from larpref.wording.larp import duration

# The durations that a stepper walks through, in seconds: finer where they are short.
LADDER = (
    *range(5, 60, 5),
    *range(60, 180, 30),
    *range(180, 900, 60),
    *range(900, 3600, 300),
    *range(3600, 14_400, 1800),
    *range(14_400, 86_401, 3600),
)
GROUPS = {"variants": SWITCHES, "numbers": NUMBERS, "durations": DURATIONS}


def bounds(name: str) -> tuple[int, int]:
    """The lowest and highest values that the model accepts for a number."""
    limits = HouseRules.model_fields[name].metadata
    low, high = (next(getattr(x, end) for x in limits if hasattr(x, end)) for end in ("ge", "le"))
    return low, high


class HouseRulesScreen(Screen):
    group = "variants"

    def title(self) -> str:
        return self.t("settings.house_rules")

    def body(self) -> list[ft.Control]:
        rules = current_rules(self.app.journal)
        self.inputs = {name: self._input(name, getattr(rules, name)) for name in GROUPS[self.group]}
        self.marks = {name: self.kit.caption() for name in self.inputs}
        self.fingerprint = self.kit.title(size=22, expand=True)
        self._mark(rules)
        show = partial(self.app.go, "/codes/rules")
        share = self.kit.button(self.t("codes.share"), show, icon="qr_code_2", hug=True)
        notice = self.kit.banner(self.t("settings.from_now"), "accent")
        return [self.kit.row(self.fingerprint, share), notice, *map(self._row, self.inputs)]

    def dock(self) -> list[ft.Control]:
        options = {group: self.t(f"settings.{group}") for group in GROUPS}
        return [self.kit.segmented(options, self.group, self._open_group)]

    def actions(self) -> list[ft.Control]:
        changed = bool(current_rules(self.app.journal).changes())
        label = self.t("settings.reset")
        self.reset = self.kit.button(label, self._ask_reset, hug=True, kind="quiet", size=17, enabled=changed)
        return [self.reset]

    def refresh(self) -> None:
        rules = current_rules(self.app.journal)
        for name, control in self.inputs.items():
            control.set(getattr(rules, name))
        self._mark(rules)
        self.reset.set(enabled=bool(rules.changes()))

    def _input(self, name: str, value: int) -> Switch | Stepper:
        label, save = self.t(f"house.{name}"), partial(self._save, name)
        if name in SWITCHES:
            return self.kit.switch(label, bool(value), save)
        low, high = bounds(name)
        if name in DURATIONS:
            return self.kit.stepper(label, value, save, low=low, high=high, step=LADDER, show=duration)
        return self.kit.stepper(label, value, save, low=low, high=high)

    def _row(self, name: str) -> ft.Control:
        """A number's name gets a line of its own, and leaves its place beside the buttons to the default."""
        kit, control, mark = self.kit, self.inputs[name], self.marks[name]
        explanation = kit.caption(self.t(f"house.{name}.help"))
        lines: list[ft.Control] = [control, explanation, mark]
        if isinstance(control, Stepper):
            mark.expand = True
            control.controls[0] = mark
            lines = [kit.text(self.t(f"house.{name}"), bold=True), explanation, control]
        rule = ft.Border.only(bottom=ft.BorderSide(1, self.palette.line))
        return ft.Container(kit.column(*lines, spacing=4), padding=ft.Padding.only(bottom=10), border=rule)

    def _mark(self, rules: HouseRules) -> None:
        self.kit.set(self.fingerprint, value=self.t("codes.fingerprint", code=fingerprint(rules)))
        changes = rules.changes()
        faults = {fault.field: self._refusal(fault) for fault in contradictions(rules)}
        for name, mark in self.marks.items():
            if name in faults:
                self.kit.set(mark, value=faults[name].message(self.t), color=self.palette.danger)
                continue
            key, color = (
                ("changed", self.palette.accent) if name in changes else ("default", self.palette.muted)
            )
            self.kit.set(mark, value=self.t(f"settings.{key}", value=self._default(name)), color=color)

    def _default(self, name: str) -> str:
        value = getattr(DEFAULT_RULES, name)
        if name in SWITCHES:
            return self.t("common.yes" if value else "common.no").lower()
        return duration(value) if name in DURATIONS else str(value)

    def _open_group(self, group: str) -> None:
        self.group, self.scrolled = group, 0.0
        self.app.open(self, replace=True)

    async def _save(self, name: str, value: int) -> None:
        rules = current_rules(self.app.journal)
        changed = HouseRules.model_validate({**rules.changes(), name: value})
        if fault := worsened(rules, changed):
            self.refresh()
            raise self._refusal(fault)
        await self.app.save(change_rules(changed))

    def _refusal(self, fault: Contradiction) -> Refusal:
        field = self.t(f"house.{fault.field}")
        limit = duration(fault.limit) if fault.field in DURATIONS else fault.limit
        if fault.ceiling is None:
            return Refusal("settings.too_low", field=field, limit=limit)
        return Refusal(
            "settings.above_maximum", field=field, ceiling=self.t(f"house.{fault.ceiling}"), limit=limit
        )

    def _ask_reset(self) -> None:
        text = self.t("settings.reset.text", count=len(current_rules(self.app.journal).changes()))
        reset = partial(self.app.save, change_rules(DEFAULT_RULES))
        self.app.confirm(
            self.t("settings.reset.title"), text, reset, yes=self.t("settings.reset.yes"), danger=True
        )


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else HouseRulesScreen(app)
