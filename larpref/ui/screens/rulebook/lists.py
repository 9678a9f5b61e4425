"""The rows that can be edited, each a tap away from its form."""

from functools import partial

import flet as ft

from larpref.game.rules import current_rules
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import State
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.rulebook.common import ICONS, row_name
from larpref.wording.terms import duration, say, state_name

SHOWN = 40


class RowsScreen(Screen):
    query = ""

    def __init__(self, app: App, table: str) -> None:
        super().__init__(app)
        self.table = table

    def title(self) -> str:
        return self.t(f"adapt.{self.table}")

    def body(self) -> list[ft.Control]:
        self._list = self.kit.slot(*self._found())
        return [
            self.kit.field(self.t("adapt.find"), self.query, on_change=self._filter, icon="search"),
            self._list,
        ]

    def dock(self) -> list[ft.Control]:
        add = partial(self.app.go, f"/rulebook/new/{self.table}")
        return [self.kit.primary(self.t(f"adapt.new.{self.table}"), add, icon="add")]

    def _filter(self, query: str) -> None:
        self.query = query
        self._list.show(*self._found())

    def _found(self) -> list[ft.Control]:
        """The organisers' own come first."""
        kit, t, rules = self.kit, self.t, current_rules(self.app.journal)
        rows, query = getattr(rules, self.table), fold(self.query.strip())
        names = {key: row_name(t, rules, self.table, key) for key in rows}
        keys = [key for key, row in rows.items() if query in fold(f"{names[key]} {key} {row.names}")]
        keys.sort(key=lambda key: (rows[key].mark != "house", fold(names[key])))
        if not keys:
            return [kit.empty(ICONS[self.table], t("adapt.nothing"))]
        buttons = [
            kit.button(
                names[key],
                partial(self.app.go, route_to("rulebook", self.table, key)),
                icon="tune" if rows[key].mark == "house" else None,
                size=18,
            )
            for key in keys[:SHOWN]
        ]
        more = [kit.caption(t("adapt.more", n=len(keys) - SHOWN))] if keys[SHOWN:] else []
        return [kit.grid(buttons, 2), *more]


class GapsScreen(Screen):
    def title(self) -> str:
        return self.t("adapt.gaps")

    def body(self) -> list[ft.Control]:
        kit, t, rules = self.kit, self.t, current_rules(self.app.journal)
        controls = [kit.section(t("adapt.states"))]
        controls += [
            self._row(rules, "states", key, self._course(rules, row)) for key, row in rules.states.items()
        ]
        add = partial(self.app.go, "/rulebook/new/states")
        controls.append(kit.button(t("adapt.new.states"), add, icon="add", size=18))
        if rules.phases and (spent := rules.spent_resources.values()):
            controls.append(kit.section(t("adapt.recovery")))
            for row in spent:
                gain = t("adapt.per_phase.gain", n=row.per_phase) if row.per_phase else t("adapt.not_set")
                controls.append(self._row(rules, "resources", row.key, gain))
        if rules.forge:
            prices = [say(t, price) for _, price in rules.forge.prices or () if price]
            controls.append(kit.section(t("forge.title")))
            controls.append(self._row(rules, "forge", "prices", " · ".join(prices) or t("adapt.not_set")))
        return controls

    def _row(self, rules: Rulebook, table: str, key: str, detail: str) -> ft.Control:
        edit = partial(self.app.go, route_to("rulebook", table, key))
        return self.kit.list_row(row_name(self.t, rules, table, key), edit, detail=detail, icon=ICONS[table])

    def _course(self, rules: Rulebook, state: State) -> str:
        if not state.lasts:
            return self.t("adapt.endless")
        if not state.then:
            return duration(state.lasts)
        return self.t("adapt.course", time=duration(state.lasts), state=state_name(self.t, rules, state.then))
