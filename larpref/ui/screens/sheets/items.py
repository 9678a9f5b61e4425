"""An item's line in a list, and the panel that adds, changes or removes it."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.rules import current_rules
from larpref.larp.actions import Action, DropItem, PutItem
from larpref.larp.sheet import Item
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.screens.sheets.names import checked_name
from larpref.wording.terms import capital, solidity_text, terms

ICONS = {"weapon": "colorize", "shield": "shield", "object": "diamond"}


def item_row(app: App, item: Item, on_tap: Callable[[], object], rules: Rulebook | None = None) -> ft.Control:
    """Here and below, `rules` are those in force unless they are given."""
    solidity = solidity_text(app.t, rules or current_rules(app.journal), item.ps, item.ps_max)
    marks = [app.t(f"sheets.{flag}").lower() for flag in ("metal", "fragile") if getattr(item, flag)]
    detail = ", ".join(filter(None, [solidity, *marks, item.enchantment]))
    return app.kit.list_row(item.name, on_tap, detail=detail, icon=ICONS[item.kind])


def open_item(
    app: App, old: Item | None, record: Callable[[Action], object], rules: Rulebook | None = None
) -> None:
    """`record` gets the change, and closes the panel unless it refuses it."""
    kit, t, rules = app.kit, app.t, rules or current_rules(app.journal)
    solidity = capital(terms(t, rules)["solidity"])
    item = old or Item(name="?")
    name = kit.field(t("sheets.item_name"), old.name if old else "")
    kind = kit.segmented({key: t(f"sheets.kind.{key}") for key in ICONS}, item.kind, lambda _: None)
    ps = kit.stepper(solidity, item.ps, lambda value: most.set(max(value, most.value)))
    most = kit.stepper(
        t("larp.field.most", gauge=solidity), item.ps_max, lambda value: ps.set(min(value, ps.value)), low=1
    )
    flags = {
        flag: kit.chip(t(f"sheets.{flag}"), lambda _: None, selected=getattr(item, flag), hug=False)
        for flag in ("metal", "fragile")
    }
    spells = {None: t("sheets.unenchanted"), "passif": "Passif", "actif": "Actif"}
    enchantment = kit.segmented(spells, item.enchantment, lambda _: None)
    enchantment.visible = bool(rules.equipment and rules.equipment.max_enchanted)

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
