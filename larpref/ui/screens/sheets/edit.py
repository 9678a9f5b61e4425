"""Corrections. Nothing is stored until the main button is tapped, and then all of it is."""

from contextlib import suppress
from functools import partial
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.journal.rules import current_rules
from larpref.larp.actions import Action, DropItem, Edit, PutItem
from larpref.larp.engine import apply
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.ui.app import App
from larpref.ui.screens.sheets.form import Form
from larpref.ui.screens.sheets.names import checked_name
from larpref.wording.larp import problem_lines

ARMOUR_FIELDS = ("material", "ps", "ps_max")
ITEM_ICONS = {"weapon": "colorize", "shield": "shield", "object": "diamond"}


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
        self.items.show(*map(self.item_row, self.equipped()[0].items))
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

    def item_row(self, item: Item) -> ft.Control:
        marks = [self.t(f"sheets.{flag}") for flag in ("metal", "fragile") if getattr(item, flag)]
        detail = ", ".join(filter(None, [f"{item.ps}/{item.ps_max} PS", *marks, item.enchantment])).lower()
        return self.kit.list_row(
            item.name,
            partial(self.edit_item, item),
            detail=detail.replace(" ps", " PS"),
            icon=ITEM_ICONS[item.kind],
        )

    def edit_item(self, old: Item | None) -> None:
        kit, t = self.kit, self.t
        item = old or Item(name="?")
        name = kit.field(t("sheets.item_name"), old.name if old else "")
        kind = kit.segmented({key: t(f"sheets.kind.{key}") for key in ITEM_ICONS}, item.kind, lambda _: None)
        ps = kit.stepper("PS", item.ps, lambda value: most.set(max(value, most.value)))
        most = kit.stepper(t("sheets.ps_max"), item.ps_max, lambda value: ps.set(min(value, ps.value)), low=1)
        flags = {
            flag: kit.chip(t(f"sheets.{flag}"), lambda _: None, selected=getattr(item, flag), hug=False)
            for flag in ("metal", "fragile")
        }
        spells = {None: t("sheets.unenchanted"), "passif": "Passif", "actif": "Actif"}
        enchantment = kit.segmented(spells, item.enchantment, lambda _: None)

        def record(action: Action) -> None:
            self.tried(self.equipped()[0], action)
            self.item_changes.append(action)
            self.app.close_panel()
            self.refresh()

        def keep() -> None:
            fields = {
                "name": checked_name(name.value),
                "kind": kind.value,
                "ps": ps.value,
                "ps_max": most.value,
            }
            marks = {flag: bool(chip.selected) for flag, chip in flags.items()}
            new = Item.model_validate({**fields, **marks, "enchantment": enchantment.value})
            record(PutItem(item=new, replaces=old.name if old else None))

        buttons = self.keep_or_remove(keep, partial(record, DropItem(name=old.name)) if old else None)
        controls = (name, kind, ps, most, kit.grid(list(flags.values())), enchantment, buttons)
        self.app.panel(t("sheets.equipment"), *controls)
