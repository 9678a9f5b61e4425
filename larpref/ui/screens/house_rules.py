"""Every switch and number of the house rules. Each change is saved at once."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import fingerprint
from larpref.game.rules import current_rules, vary_rules
from larpref.rulebook import Rulebook, Text
from larpref.rulebook.model import Contradiction
from larpref.rulebook.values import Seconds
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.syncing import may_write
from larpref.ui.widgets.inputs import Stepper, Switch
from larpref.wording.terms import duration, say, setting_value

# The durations that a stepper walks through, in seconds: finer where they are short.
LADDER = (
    *range(5, 60, 5),
    *range(60, 180, 30),
    *range(180, 900, 60),
    *range(900, 3600, 300),
    *range(3600, 14_400, 1800),
    *range(14_400, 86_401, 3600),
)
GROUPS = {"variants": bool, "numbers": int, "durations": Seconds}


def grouped(rules: Rulebook) -> dict[str, list[str]]:
    """The variants by the type of their value. A group that has none is left out."""
    values = rules.usual.settings()
    groups = {
        group: [name for name in values if type(values[name]) is kind] for group, kind in GROUPS.items()
    }
    return {group: names for group, names in groups.items() if names}


class HouseRulesScreen(Screen):
    group = "variants"

    def title(self) -> str:
        return self.t("settings.house_rules")

    def body(self) -> list[ft.Control]:
        rules = current_rules(self.app.journal)
        self._usual, groups = rules.usual, grouped(rules)
        if self.group not in groups:
            self.group = next(iter(groups), self.group)
        self.inputs = {name: self._input(name, rules.setting(name)) for name in groups.get(self.group, ())}
        self.marks = {name: self.kit.caption() for name in self.inputs}
        self.fingerprint = self.kit.title(size=22, expand=True)
        self._mark(rules)
        show = partial(self.app.go, "/codes/rules")
        share = self.kit.button(self.t("codes.share"), show, icon="qr_code_2", hug=True)
        if not groups:
            adapt = self.kit.button(self.t("settings.adapt"), partial(self.app.go, "/rulebook"), icon="edit")
            none = self.kit.empty("tune", self.t("settings.no_variants"), self.t("settings.no_variants.help"))
            return [self.kit.row(self.fingerprint, share), none, adapt]
        notice = self.kit.banner(self.t("settings.from_now"), "accent")
        if not may_write(self.app, "rules"):
            notice = self.kit.banner(self.t("phone.rules_by_hub"), "accent", icon="lock")
            for control in self.inputs.values():
                control.disabled = True
        return [self.kit.row(self.fingerprint, share), notice, *map(self._row, self.inputs)]

    def dock(self) -> list[ft.Control]:
        options = {group: self.t(f"settings.{group}") for group in grouped(self._usual)}
        return [self.kit.segmented(options, self.group, self._open_group)] if len(options) > 1 else []

    def actions(self) -> list[ft.Control]:
        changed = bool(current_rules(self.app.journal).changes())
        label = self.t("settings.reset")
        self.reset = self.kit.button(label, self._ask_reset, hug=True, kind="quiet", size=17, enabled=changed)
        return [self.reset] if self._usual.variants and may_write(self.app, "rules") else []

    def refresh(self) -> None:
        rules = current_rules(self.app.journal)
        if rules.usual != self._usual:
            self.rebuild()
            return
        for name, control in self.inputs.items():
            value = rules.setting(name)
            if isinstance(control, Switch):
                control.set(bool(value))
            else:
                control.set(value)
        self._mark(rules)
        self.reset.set(enabled=bool(rules.changes()))

    def _input(self, name: str, value: int) -> Switch | Stepper:
        label, save, default = self._label(name), partial(self._save, name), self._usual.setting(name)
        if isinstance(default, bool):
            return self.kit.switch(label, bool(value), save)
        low, high = self._usual.variants[name].bounds(default)
        low, high = min(low, default), max(high, default)
        if isinstance(default, Seconds):
            rungs = sorted({*LADDER, default})
            return self.kit.stepper(label, value, save, low=low, high=high, step=rungs, show=duration)
        return self.kit.stepper(label, value, save, low=low, high=high)

    def _label(self, name: str) -> str:
        return say(self.t, self._usual.variants[name].title)

    def _row(self, name: str) -> ft.Control:
        """A number's name gets a line of its own, and leaves its place beside the buttons to the default."""
        kit, control, mark = self.kit, self.inputs[name], self.marks[name]
        advice = say(self.t, self._usual.variants[name].help or Text())
        explanation = kit.caption(advice, visible=bool(advice))
        lines: list[ft.Control] = [control, explanation, mark]
        if isinstance(control, Stepper):
            mark.expand = True
            control.controls[0] = mark
            lines = [kit.text(self._label(name), bold=True), explanation, control]
        rule = ft.Border.only(bottom=ft.BorderSide(1, self.palette.line))
        return ft.Container(kit.column(*lines, spacing=4), padding=ft.Padding.only(bottom=10), border=rule)

    def _mark(self, rules: Rulebook) -> None:
        self.kit.set(self.fingerprint, value=self.t("codes.fingerprint", code=fingerprint(rules)))
        changes = rules.changes()
        faults = {fault.field: self._refusal(fault) for fault in rules.contradictions()}
        for name, mark in self.marks.items():
            if name in faults:
                self.kit.set(mark, value=faults[name].message(self.t), color=self.palette.danger)
                continue
            key, color = (
                ("changed", self.palette.accent) if name in changes else ("default", self.palette.muted)
            )
            self.kit.set(mark, value=self.t(f"settings.{key}", value=self._default(name)), color=color)

    def _default(self, name: str) -> str:
        value = self._usual.setting(name)
        if isinstance(value, bool):
            return self.t("common.yes" if value else "common.no").lower()
        return setting_value(value)

    def _open_group(self, group: str) -> None:
        self.group, self.scrolled = group, 0.0
        self.app.open(self, replace=True)

    async def _save(self, name: str, value: int) -> None:
        rules = current_rules(self.app.journal)
        changed = rules.varied({**rules.changes(), name: value})
        if fault := rules.worsened(changed):
            self.refresh()
            raise self._refusal(fault)
        await self.app.save(vary_rules(rules, changed))

    def _refusal(self, fault: Contradiction) -> Refusal:
        field = self._label(fault.field)
        limit = (
            duration(fault.limit) if isinstance(self._usual.setting(fault.field), Seconds) else fault.limit
        )
        if fault.ceiling is None:
            return Refusal("settings.too_low", field=field, limit=limit)
        return Refusal("settings.above_maximum", field=field, ceiling=self._label(fault.ceiling), limit=limit)

    def _ask_reset(self) -> None:
        text = self.t("settings.reset.text", count=len(current_rules(self.app.journal).changes()))
        reset = partial(self.app.save, vary_rules(current_rules(self.app.journal), self._usual))
        self.app.confirm(
            self.t("settings.reset.title"), text, reset, yes=self.t("settings.reset.yes"), danger=True
        )


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else HouseRulesScreen(app)
