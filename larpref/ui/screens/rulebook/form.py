"""A form over one row of the rulebook. Only the answers that were changed are written."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from typing import Any, ClassVar

import flet as ft

from larpref.errors import Refusal
from larpref.game.rules import current_rules
from larpref.rulebook import Rulebook, Text, adapting
from larpref.rulebook.adapting import Change
from larpref.rulebook.rows import OK
from larpref.rulebook.values import MAX_KEY, MAX_SECONDS, MAX_TEXT
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.rulebook.common import play_by, row_name
from larpref.wording.terms import duration, say

UNITS = {"s": 1, "min": 60, "h": 3600}
NEW = "+"
"""In a choice of states, one that does not exist yet."""
IN_VIEW = 6
"""A choice among more options than this opens a panel."""
Values = dict[str, Any]


def span(seconds: int | None) -> Values:
    """A duration as a form holds it."""
    unit = next(unit for unit in reversed(UNITS) if (seconds or 60) % UNITS[unit] == 0)
    return {"time": str(seconds // UNITS[unit]) if seconds else "", "unit": unit}


def commas(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, text.replace(";", ",").split(",")))))


class Form(Screen):
    """Subclasses give `answers`, `fields` and `written`. The text `adapt.field.x` labels answer `x`."""

    tabs = False
    table: ClassVar[str]
    removable = True

    def __init__(self, app: App, key: str | None) -> None:
        super().__init__(app)
        self.key = key
        self._rules = rules = current_rules(app.journal)
        self._own = key is None or (self.table, key, "added") in adapting.adaptations(rules)
        self._first: Values = {"name": key or "", "new_state": ""} | self.answers(rules.usual)
        self.values = deepcopy(self._first)

    def answers(self, rules: Rulebook) -> Values:
        """What the form opens with, as plain data."""
        raise NotImplementedError

    def fields(self) -> list[ft.Control]:
        raise NotImplementedError

    def written(self) -> Values:
        """The keys of the row that the changed answers set. None takes one out."""
        raise NotImplementedError

    def title(self) -> str:
        if self.key is None:
            return self.t(f"adapt.new.{self.table}")
        return row_name(self.t, self._rules, self.table, self.key)

    def body(self) -> list[ft.Control]:
        controls = self.fields()
        if self.key and (self.removable or self._own) and self.table != "forge":
            controls.append(self.kit.danger(self.t("common.delete"), self._ask_removal, icon="delete"))
        return controls

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("common.save"), self._save, icon="check")]

    def unsaved(self) -> bool:
        return self.values != self._first

    def refresh(self) -> None:
        """What is being typed stays."""

    # Answers

    def words(self, text: Text | None) -> str:
        return text(self.t.language) if text else ""

    def changed(self, *names: str) -> bool:
        return any(self.values[name] != self._first[name] for name in names)

    def plain(self, *names: str) -> Values:
        """The changed answers that are written as they stand, or taken out when empty."""
        answers = {name: self.values[name] for name in names if self.changed(name)}
        return {name: (v.strip() if isinstance(v, str) else v) or None for name, v in answers.items()}

    def lasts(self) -> str:
        typed = self.values["time"].strip()
        seconds = int(typed) * UNITS[self.values["unit"]] if typed.isdecimal() and len(typed) < 9 else 0
        if not 0 < seconds <= MAX_SECONDS:
            raise Refusal("adapt.bad_duration")
        return duration(seconds)

    def state(self, name: str) -> str:
        """The key of the state that was chosen."""
        chosen: str = self.values[name]
        if chosen == NEW and not self.values["new_state"].strip():
            raise Refusal("adapt.no_state_name")
        return adapting.checked_name(self.values["new_state"]) if chosen == NEW else chosen

    def name(self) -> str:
        return adapting.checked_name(self.values["name"])

    # Controls

    def label(self, name: str) -> str:
        return self.t(f"adapt.field.{name}")

    def name_field(self) -> list[ft.Control]:
        """The book's own rows keep their name, which its other rules use."""
        return [self.line("name", MAX_KEY)] if self._own else []

    def line(self, name: str, most: int = MAX_TEXT, **more: Any) -> ft.TextField:
        advice = f"adapt.field.{name}.hint"
        options: Values = {
            "hint": self.t(advice) if self.t.has(advice) else None,
            "max_length": most,
            "counter": "",
        }
        change = partial(self.values.__setitem__, name)
        return self.kit.field(self.label(name), self.values[name], on_change=change, **options | more)

    def paragraph(self, name: str) -> ft.Control:
        return self.line(name, multiline=True, min_lines=2, capitalization=ft.TextCapitalization.SENTENCES)

    def number(self, name: str, *, low: int = 0, lowest: str | None = None, detail: str = "") -> ft.Control:
        """`lowest` is shown for `low`."""
        value = self.values[name]
        return self.kit.stepper(
            self.label(name),
            value,
            partial(self.values.__setitem__, name),
            low=low,
            high=max(99, value),
            detail=detail,
            show=lambda n: lowest if lowest and n == low else str(n),
        )

    def time(self) -> ft.Control:
        count = self.line("time", 5, keyboard_type=ft.KeyboardType.NUMBER, width=110)
        pick = partial(self.values.__setitem__, "unit")
        units = self.kit.segmented({unit: unit for unit in UNITS}, self.values["unit"], pick)
        return self.kit.row(
            count, ft.Container(units, expand=True), vertical_alignment=ft.CrossAxisAlignment.START
        )

    def several(self, name: str, options: Mapping[str, str]) -> list[ft.Control]:
        def toggle(key: str, on: bool) -> None:
            chosen = {*self.values[name], key} if on else set(self.values[name]) - {key}
            order = dict.fromkeys((*self._first[name], *options))
            self.values[name] = [each for each in order if each in chosen]

        chips = [
            self.kit.chip(label, partial(toggle, key), selected=key in self.values[name])
            for key, label in options.items()
        ]
        return [self.kit.section(self.label(name)), self.kit.wrap(chips)] if chips else []

    def one(
        self, name: str, options: Mapping[str, str], then: Callable[[], object] | None = None
    ) -> list[ft.Control]:
        """The form is drawn again after the choice, which other fields may depend on."""
        kit, label = self.kit, self.label(name)

        def pick(key: str) -> None:
            self.values[name] = key
            if then:
                then()
            if len(options) > IN_VIEW:
                self.app.close_panel()
            Screen.refresh(self)

        def buttons() -> ft.Control:
            chosen = self.values[name]
            cells = [
                kit.button(v, partial(pick, k), selected=k == chosen, size=18) for k, v in options.items()
            ]
            return kit.grid(cells, 3 if len(cells) == 3 else 2)

        if len(options) <= IN_VIEW:
            return [kit.section(label), buttons()]
        shown = options.get(self.values[name], self.values[name])
        return [kit.list_row(label, lambda: self.app.panel(label, buttons()), detail=shown)]

    def states(self) -> dict[str, str]:
        return {key: say(self.t, row.title) for key, row in self._rules.states.items()}

    def one_state(self, name: str, none: str, *, but: str | None = None) -> list[ft.Control]:
        """A state of the rulebook, or a new one that is named on the spot."""
        states = {key: label for key, label in self.states().items() if key != but}
        ok = {OK: self.t("larp.state.ok")} if self._first[name] == OK else {}
        choice = self.one(name, {"": none, **ok, **states, NEW: self.t("adapt.other_state")})
        return [*choice, self.line("new_state", MAX_KEY)] if self.values[name] == NEW else choice

    def bans(self) -> list[ft.Control]:
        rules = self._rules
        used = (ban for rows in (rules.effects, rules.states) for row in rows.values() for ban in row.forbids)
        labels = {key: say(self.t, row.label) for key, row in rules.bans.items() if row.label}
        options = {key: labels.get(key, key) for key in (*rules.bans, *used)}
        chips = self.several("forbids", options) or [self.kit.section(self.label("forbids"))]
        return [*chips, self.line("other_bans")]

    def written_bans(self) -> Values:
        bans = [*self.values["forbids"], *map(adapting.checked_name, commas(self.values["other_bans"]))]
        return {"forbids": list(dict.fromkeys(bans)) or None} if self.changed("forbids", "other_bans") else {}

    def unless_ruled(self, path: str, controls: list[ft.Control]) -> list[ft.Control]:
        """What a house rule sets is changed there, or the edit would do nothing."""
        variant = self.key and adapting.overriding(self._rules, f"{self.table}.{self.key}.{path}")
        if not variant:
            return controls
        label, go = say(self.t, self._rules.variants[variant].title), partial(self.app.go, "/house_rules")
        return [self.kit.list_row(label, go, detail=self.t("adapt.ruled"), icon="tune")]

    # Saving

    def _source(self) -> str:
        rules = current_rules(self.app.journal)
        if rules.name != self._rules.name:
            raise Refusal("adapt.switched")
        return rules.source

    async def _save(self) -> None:
        name = self.name()
        replaces = self.key if self.key and name != self.key else None
        changes = [Change(self.table, name, self.written(), new=self.key is None, replaces=replaces)]
        if NEW in (self.values.get("then_state"), self.values.get("to_state")):
            changes.insert(0, Change("states", self.values["new_state"], {}, new=True))
        await self._leave_with(adapting.change(self._source(), *changes), "adapt.saved")

    def _ask_removal(self) -> None:
        async def remove() -> None:
            await self._leave_with(
                adapting.remove(self._source(), self.table, self.key or ""), "adapt.deleted"
            )

        t = self.t
        text = t("adapt.take_back.added" if self._own else "adapt.delete", name=self.title())
        self.app.confirm(t("adapt.delete.title"), text, remove, yes=t("common.delete"), danger=True)

    async def _leave_with(self, source: str, news: str) -> None:
        differs = source != self._source()
        if await play_by(self.app, source):
            self.settled = True
            self.app.back()
            if differs:
                self.app.toast(self.t(news))
