"""Corrections. Nothing is stored until the main button is tapped, and then all of it is."""

from contextlib import suppress
from functools import partial
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.game.rules import current_rules
from larpref.larp.actions import Action, Edit
from larpref.larp.engine import apply
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.ui.app import App
from larpref.ui.screens.sheets.form import Form
from larpref.ui.screens.sheets.items import item_row, open_item
from larpref.ui.screens.sheets.names import checked_name
from larpref.wording.larp import problem_lines

ARMOUR_FIELDS = ("material", "ps", "ps_max")


class EditScreen(Form):
    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.id = id
        sheet = self.characters.sheet(id)
        self.opened = {field: value for field, value in sheet if field in Edit.model_fields}
        self.opened |= dict(sheet.armour or Armour()) | {"unconscious": sheet.wakes is not None}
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
        return apply(sheet, action, self.app.now(), current_rules(self.app.journal)).sheet

    def title(self) -> str:
        return self.t("sheets.edit")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.items, self.warnings = kit.slot(spacing=0), kit.slot(spacing=4)
        self.refresh()

        def numbers(*fields: str) -> ft.Control:
            return kit.card(*map(self.number, fields), spacing=6)

        return [
            self.name_field(),
            numbers("pv", "pv_max", "pv_temp"),
            kit.card(
                self.material("material", t("larp.field.armour")),
                self.number("pa"),
                self.number("pa_max"),
                self.number("ps", t("sheets.armour_ps")),
                self.number("ps_max", t("sheets.armour_ps_max"), low=1),
                spacing=6,
            ),
            numbers("pa_temp", "magic_shield"),
            numbers("pe", "pe_max", "pf"),
            kit.section(t("sheets.state")),
            self.flag("poisoned"),
            self.flag("unconscious"),
            self.number("phase", t("sheets.last_phase")),
            kit.section(t("sheets.protection")),
            self.material("helmet", t("larp.field.helmet")),
            kit.section(t("sheets.equipment")),
            self.items,
            kit.button(t("sheets.add_item"), partial(self.edit_item, None), icon="add"),
            kit.section(t("sheets.traits")),
            self.flag("monster"),
            self.traits(),
        ]

    def dock(self) -> list[ft.Control]:
        save = self.kit.primary(self.t("common.save"), self.save, icon="check")
        return [self.kit.column(self.warnings, save, spacing=4)]

    def refresh(self) -> None:
        items = self.equipped()[0].items
        self.items.show(*(item_row(self.app, item, partial(self.edit_item, item)) for item in items))
        self.review()

    def review(self) -> None:
        changes = {k: v for k, v in self.changes().items() if k not in ("name", "unconscious")}
        sheet = self.equipped()[0].but(**changes)
        self.warnings.show(
            *map(self.kit.banner, problem_lines(self.t, sheet, current_rules(self.app.journal)))
        )

    def changes(self) -> dict[str, Any]:
        """Only what the user touched, so that a blow recorded meanwhile is not overwritten."""
        changed = {field: value for field, value in self.values.items() if value != self.opened[field]}
        changes = {field: value for field, value in changed.items() if field not in ARMOUR_FIELDS}
        if changes != changed:
            worn = {field: self.values[field] for field in ARMOUR_FIELDS}
            if "ps" not in changed:
                worn["ps"] = min(worn["ps"], worn["ps_max"])
            changes["armour"] = Armour(**worn) if worn["material"] else None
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

        open_item(self.app, old, record)
