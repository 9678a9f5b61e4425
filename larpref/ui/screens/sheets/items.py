"""An item's line in a list, and the panel that adds, changes or removes it."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.larp.actions import Action, DropItem, PutItem
from larpref.larp.sheet import Item
from larpref.ui.app import App
from larpref.ui.screens.sheets.names import checked_name

ICONS = {"weapon": "colorize", "shield": "shield", "object": "diamond"}


def item_row(app: App, item: Item, on_tap: Callable[[], object]) -> ft.Control:
    marks = [app.t(f"sheets.{flag}").lower() for flag in ("metal", "fragile") if getattr(item, flag)]
    detail = ", ".join(filter(None, [f"{item.ps}/{item.ps_max} PS", *marks, item.enchantment]))
    return app.kit.list_row(item.name, on_tap, detail=detail, icon=ICONS[item.kind])


def open_item(app: App, old: Item | None, record: Callable[[Action], object]) -> None:
    """`record` gets the change, and closes the panel unless it refuses it."""
    kit, t = app.kit, app.t
    item = old or Item(name="?")
    name = kit.field(t("sheets.item_name"), old.name if old else "")
    kind = kit.segmented({key: t(f"sheets.kind.{key}") for key in ICONS}, item.kind, lambda _: None)
    ps = kit.stepper("PS", item.ps, lambda value: most.set(max(value, most.value)))
    most = kit.stepper(t("sheets.ps_max"), item.ps_max, lambda value: ps.set(min(value, ps.value)), low=1)
    flags = {
        flag: kit.chip(t(f"sheets.{flag}"), lambda _: None, selected=getattr(item, flag), hug=False)
        for flag in ("metal", "fragile")
    }
    spells = {None: t("sheets.unenchanted"), "passif": "Passif", "actif": "Actif"}
    enchantment = kit.segmented(spells, item.enchantment, lambda _: None)

    def keep() -> object:
        fields = {"name": checked_name(name.value), "kind": kind.value, "ps": ps.value, "ps_max": most.value}
        marks = {flag: bool(chip.selected) for flag, chip in flags.items()}
        new = Item.model_validate({**fields, **marks, "enchantment": enchantment.value})
        return record(PutItem(item=new, replaces=old.name if old else None))

    buttons: list[ft.Control] = [kit.primary(t("common.confirm"), keep)]
    if old:
        buttons.insert(
            0, kit.big(t("sheets.remove"), partial(record, DropItem(name=old.name)), kind="danger")
        )
    controls = (name, kind, ps, most, kit.grid(list(flags.values())), enchantment, kit.grid(buttons))
    app.panel(t("sheets.equipment"), *controls)
