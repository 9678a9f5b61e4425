"""Corrections. Nothing is stored until the main button is tapped, and then all of it is."""

from contextlib import suppress
from functools import partial
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.game.characters import Characters
from larpref.larp.actions import Action, Edit
from larpref.larp.engine import apply
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.ui.app import App
from larpref.ui.screens.sheets.form import FIGURE, STATE, Form
from larpref.ui.screens.sheets.items import item_row, open_item
from larpref.ui.screens.sheets.names import checked_name
from larpref.wording.larp import problem_lines
from larpref.wording.terms import capital, say, terms

ARMOUR_FIELDS = ("material", "ps", "ps_max")


class EditScreen(Form):
    def __init__(self, app: App, id: str) -> None:
        super().__init__(app, rules := app.service(Characters).rules_of(id))
        self.id = id
        sheet = self.characters.sheet(id)
        self.opened = {
            field: value for field, value in sheet if field in Edit.model_fields.keys() - {"figures"}
        }
        self.opened |= dict(sheet.armour or Armour())
        self.opened |= {FIGURE + name: sheet.points(name) for name in rules.figures}
        # The other states follow the pools.
        self.states = [
            row for row in rules.states.values() if row.when or not (row.at and row.healed == "ends")
        ]
        self.opened |= {STATE + row.key: sheet.state == row.key for row in self.states}
        self.opened["material"] = sheet.armour and sheet.armour.material
        self.values = dict(self.opened)
        self.item_changes: list[Action] = []

    def unsaved(self) -> bool:
        return super().unsaved() or bool(self.equipped()[1])

    def equipped(self) -> tuple[Sheet, list[Action]]:
        """The sheet with the changes of equipment, and those of them that there is cause to save."""
        sheet = stored = self.characters.sheet(self.id)
        applied = []
        for action in self.item_changes:
            with suppress(Refusal):  # Another window has made it pointless.
                sheet = self.tried(sheet, action)
                applied.append(action)
        return sheet, applied if sheet.items != stored.items else []

    def tried(self, sheet: Sheet, action: Action) -> Sheet:
        return apply(sheet, action, self.app.now(), self.rules).sheet

    def title(self) -> str:
        return self.t("sheets.edit")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.items, self.warnings = kit.slot(spacing=0), kit.slot(spacing=4)
        self.refresh()

        rules, equipment = self.rules, self.rules.equipment
        controls = [self.name_field(), *(kit.card(*rows, spacing=6) for rows in self.figure_cards() if rows)]
        states = [self.flag("poisoned", say(t, rules.taint.label))] if rules.taint else []
        states += [self.flag(STATE + row.key, say(t, row.title)) for row in self.states]
        states += [self.number("phase", t("sheets.last_phase"))] if rules.phases else []
        if states:
            controls += [kit.section(t("sheets.state")), *states]
        if equipment and equipment.helmets:
            controls += [kit.section(t("sheets.protection")), self.material("helmet", t("larp.field.helmet"))]
        if equipment:
            add = kit.button(t("sheets.add_item"), partial(self.edit_item, None), icon="add")
            controls += [kit.section(t("sheets.equipment")), self.items, add]
        return [
            *controls,
            *self.skills(),
            kit.section(t("sheets.traits")),
            *self.protections(),
            self.flag("monster"),
            self.traits(),
        ]

    def figure_cards(self) -> list[list[ft.Control]]:
        """Life, worn armour, the other pools, and resources."""
        t, rules = self.t, self.rules
        life, armour, pools, resources = cards = [list[ft.Control]() for _ in range(4)]
        for key in rules.gauges:
            card = armour if key == rules.armour_pool else life if key in rules.life_pools else pools
            names = (key, f"{key}_max") if key in rules.bounded else (key,)
            (card if key in rules.pools else resources).extend(map(self.figure, names))
        if armour:
            armour.insert(0, self.material("material", t("larp.field.armour")))
            armour.append(self.number("ps", capital(t("sheets.armour_ps", **terms(t, rules)))))
            armour.append(self.number("ps_max", capital(t("sheets.armour_ps_max", **terms(t, rules))), low=1))
        return cards

    def dock(self) -> list[ft.Control]:
        save = self.kit.primary(self.t("common.save"), self.save, icon="check")
        return [self.kit.column(self.warnings, save, spacing=4)]

    def refresh(self) -> None:
        items = self.equipped()[0].items
        self.items.show(
            *(item_row(self.app, item, partial(self.edit_item, item), self.rules) for item in items)
        )
        self.review()

    def review(self) -> None:
        changes = {k: v for k, v in self.changes().items() if k not in ("name", "states")}
        figures = changes.pop("figures", {})
        sheet = self.equipped()[0].but(**changes).with_figures(figures)
        self.warnings.show(*map(self.kit.banner, problem_lines(self.t, sheet, self.rules)))

    def changes(self) -> dict[str, Any]:
        """Only what the user touched, so that a blow recorded meanwhile is not overwritten."""
        changed = {field: value for field, value in self.values.items() if value != self.opened[field]}
        changes = {field: value for field, value in changed.items() if field not in ARMOUR_FIELDS}
        if changes != changed:
            worn = {field: self.values[field] for field in ARMOUR_FIELDS}
            if "ps" not in changed:
                worn["ps"] = min(worn["ps"], worn["ps_max"])
            changes["armour"] = Armour(**worn) if worn["material"] else None
        for prefix, table in ((FIGURE, "figures"), (STATE, "states")):
            if own := {k.removeprefix(prefix): changes.pop(k) for k in changed if k.startswith(prefix)}:
                changes[table] = own
        return changes

    async def save(self) -> None:
        changes = self.changes()
        if "name" in changes:
            changes["name"] = checked_name(changes["name"])
        actions = [*self.equipped()[1], *([Edit(**changes)] if changes else [])]
        if not actions or await self.app.save(*self.characters.act_in_turn(self.id, actions)):
            self.settled = True
            self.app.back()

    def edit_item(self, old: Item | None) -> None:
        def record(action: Action) -> None:
            self.tried(self.equipped()[0], action)
            self.item_changes.append(action)
            self.app.close_panel()
            self.refresh()

        open_item(self.app, old, record, self.rules)
