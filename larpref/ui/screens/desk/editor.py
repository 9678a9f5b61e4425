"""What the item and armour screens share. Nothing is stored until the main button is tapped."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import flet as ft

from larpref.larp.gear import Gear
from larpref.names import unused_name
from larpref.rulebook.checkin import Kind
from larpref.ui.app import App
from larpref.ui.screens.desk.parts import DeskScreen
from larpref.ui.screens.desk.saving import save
from larpref.ui.screens.sheets.names import checked_name
from larpref.ui.widgets.inputs import Stepper
from larpref.wording.audit import kind_name, material_name
from larpref.wording.terms import capital, terms

MOST_PS = 12


class Editor(DeskScreen):
    """`values` holds the fields of `Gear`. An empty name stands for the default one."""

    def __init__(self, app: App, id: str, key: str | None, **blank: object) -> None:
        super().__init__(app)
        self.id, self.key = id, key
        self._seen = self.registry.record(id)
        self.carried: dict[str, Gear] = self._seen.carried | self.identity.shown(self._seen).carried
        self.values: dict[str, Any] = dict(self.carried[key]) if key else {"name": "", **blank}
        self.opened: object = None

    @property
    def kind(self) -> Kind:
        """One that the rulebook lacks has nothing to ask."""
        key = self.values["kind"]
        return self.rules.checkin.kinds.get(key) or Kind.model_construct(key=key)

    def solid(self, key: str, **values: object) -> str:
        """A text that speaks of solidity, or its plain twin in a game that has none."""
        rules = self.rules
        return self.t(key, **terms(self.t, rules), **values) if rules.equipment else self.t(f"{key}_plain")

    def refresh(self) -> None:
        """What is being entered is left alone."""

    def entered(self) -> object:
        """A copy of all that the user can change. A subclass keeps the first one in `opened`."""
        return {field: value for field, value in self.values.items() if value is not None}

    def unsaved(self) -> bool:
        return self.entered() != self.opened

    def close(self) -> None:
        self.settled = True
        self.app.back()

    async def store(self, *changes: tuple[str | None, Gear | None]) -> None:
        """Saves only the fields that differ from what was opened, so that another window's stand."""
        news = [(key, gear) for key, gear in changes if gear != (self.carried[key] if key else None)]
        news = [(key, self.unforged(key, gear)) for key, gear in news]
        if not news or await save(self.app, self.registry.change_gear(self.id, news, self._seen)):
            self.close()

    def unforged(self, key: str | None, gear: Gear | None) -> Gear | None:
        """A solidity that is left as the forge made it stays the sheet's business."""
        if key and gear and gear.ps == self.carried[key].ps:
            return gear.but(ps=self._seen.carried[key].ps, forged=self._seen.carried[key].forged)
        return gear and gear.but(forged=0)

    def review(self) -> None:
        """A value has changed."""
        raise NotImplementedError

    def put(self, field: str, value: object) -> None:
        self.values[field] = value
        self.review()

    def free_name(self, kind: str) -> str:
        """« Arme », then « Arme 2 »."""
        name = kind_name(self.t, self.rules, kind)
        taken = [gear.name for key, gear in self.carried.items() if key != self.key]
        return unused_name(name, taken)

    def name(self) -> str:
        return str(self.values["name"] or self.free_name(self.values["kind"]))

    def gear(self) -> Gear:
        return Gear(**{**self.values, "name": self.name()})

    def title(self) -> str:
        return self.name()

    def actions(self) -> list[ft.Control]:
        buttons: list[ft.Control] = [self.kit.icon_button("edit", self.t("desk.rename"), self.rename)]
        if self.key:
            buttons.append(self.kit.icon_button("delete_outline", self.t("desk.drop"), self.drop))
        return buttons

    def choice(self, field: str, options: Mapping[Any, str]) -> ft.Control:
        """One of `options`, or none: tapping the lit one clears it."""

        def pick(value: object) -> None:
            value = None if value == self.values.get(field) else value
            buttons.set(value)
            self.put(field, value)

        buttons = self.kit.segmented(
            options, self.values.get(field), pick, columns=3 if len(options) > 4 else 0
        )
        return buttons

    def materials(self, keys: Iterable[str]) -> dict[Any, str]:
        return {key: capital(material_name(self.t, self.rules, key)) for key in keys}

    def captioned(self, label: str, control: ft.Control) -> ft.Control:
        return self.kit.column(self.kit.caption(label), control, spacing=2)

    def foam(self) -> ft.Control:
        options = {True: self.t("desk.foam_safe"), False: self.t("desk.foam_unsafe")}
        return self.captioned(self.solid("desk.foam"), self.choice("foam_safe", options))

    def claims(self) -> list[ft.Control]:
        """The card's solidity and enchantment, in a game that has them. One step below 0 is the base."""
        t, ps, equipment = self.t, self.values.get("ps"), self.rules.equipment
        if equipment is None:
            return []
        options = {key: t(f"desk.{key}") for key in ("passif", "actif")}
        claimed = self.kit.stepper(
            self.solid("desk.claimed"),
            -1 if ps is None else ps,
            lambda value: self.put("ps", None if value < 0 else value),
            low=-1,
            high=max(MOST_PS, ps or 0, equipment.max or 0),
            show=lambda value: t("desk.base") if value < 0 else str(value),
        )
        quick = partial(self.pick_ps, claimed)
        claimed.controls[2] = self.kit.tappable(
            ft.Container(claimed.digits, padding=ft.Padding.symmetric(vertical=10)),
            quick,
            name=self.solid("desk.claimed_pick"),
        )
        if not equipment.max_enchanted:
            return [claimed]
        return [claimed, self.captioned(t("desk.enchantment"), self.choice("enchantment", options))]

    def pick_ps(self, stepper: Stepper) -> None:
        def pick(value: int) -> None:
            self.app.close_panel()
            stepper.set(value)
            self.put("ps", None if value < 0 else value)

        buttons = [self.kit.big(stepper.show(n), partial(pick, n)) for n in range(-1, 7)]
        self.app.panel(self.solid("desk.claimed"), self.kit.grid(buttons, 4))

    def rename(self) -> None:
        def submit(_: str = "") -> None:
            self.values["name"] = checked_name(entry.value) if entry.value.strip() else ""
            self.app.close_panel()
            self.retitle()

        entry = self.kit.field(self.t("desk.name"), self.values["name"], on_submit=submit)
        self.app.panel(self.t("desk.rename"), entry, self.kit.primary(self.t("common.confirm"), submit))

    async def drop(self) -> None:
        await self.store((self.key, None))
