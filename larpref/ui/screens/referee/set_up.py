"""The panels that set up the scratch target."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.larp.actions import Action, Blow, Edit, EndEffect
from larpref.larp.calls import Call
from larpref.larp.keywords import POOLS, Pool
from larpref.larp.sheet import Armour, Item
from larpref.ui.screens.sheets.items import item_row, open_item
from larpref.wording.larp import capital

if TYPE_CHECKING:
    from larpref.ui.screens.referee.scratch import ScratchScreen

STATES = ("intangible", "pétrification")


class SetUp:
    def __init__(self, screen: ScratchScreen) -> None:
        self.screen, self.app, self.kit, self.t = screen, screen.app, screen.kit, screen.t

    def open(self) -> None:
        kit, t, target = self.kit, self.t, self.screen.target
        self.pools = {
            pool: kit.stepper(t(f"larp.pool.{pool}"), target.points(pool), partial(self._set_pool, pool))
            for pool in POOLS
        }
        self.solidity = kit.stepper(t("referee.armour_ps"), self._armour_ps(), self._set_armour_ps)
        materials: dict[str | None, str] = {None: capital(t("larp.none"))} | {
            name: capital(t(f"larp.material.{name}")) for name in ("leather", "metal")
        }
        self.material = kit.segmented(materials, self._material(), self._set_armour)
        self.states = {
            key: kit.switch(capital(key), target.under(key), partial(self._set_effect, key)) for key in STATES
        }
        self.items = kit.slot(*self._item_rows(), spacing=0)
        self.app.panel(
            t("referee.scratch.title"),
            kit.button(t("referee.copy"), self._pick_character, icon="content_copy"),
            *self.pools.values(),
            kit.section(t("larp.field.armour")),
            self.material,
            self.solidity,
            kit.section(t("larp.field.helmet")),
            kit.segmented(materials, target.helmet, lambda helmet: self._edit(helmet=helmet)),
            kit.section(t("larp.title.put_item")),
            self.items,
            kit.button(t("sheets.add_item"), partial(self._edit_item, None), icon="add"),
            *self.states.values(),
            pinned=[kit.primary(t("referee.done"), self.app.close_panel)],
        )

    def _pick_character(self) -> None:
        from larpref.game.characters import Characters

        def copy(id: str) -> None:
            self.app.close_panel()
            self.screen.now = self.app.now()
            self.screen.use(characters.sheet(id, self.screen.now))

        characters = self.app.service(Characters)
        rows = [self.kit.list_row(row.name, partial(copy, row.id)) for row in characters.listings()]
        if not rows:
            self.app.alert(self.t("referee.nobody"))
            return
        self.app.close_panel()
        self.app.panel(self.t("referee.copy"), *rows)

    def _item_rows(self) -> list[ft.Control]:
        return [item_row(self.app, item, partial(self._edit_item, item)) for item in self.screen.target.items]

    def _edit_item(self, old: Item | None) -> None:
        def keep(action: Action) -> None:
            self._adjust(action)
            self.app.close_panel()
            self.items.show(*self._item_rows())

        open_item(self.app, old, keep)

    def _material(self) -> str | None:
        armour = self.screen.target.armour
        return armour.material if armour else None

    def _armour_ps(self) -> int:
        armour = self.screen.target.armour
        return armour.ps if armour else 0

    def _adjust(self, action: Action, whole: Action | None = None) -> None:
        """The panel shows the target as it is afterwards, even when the engine refuses."""
        try:
            self.screen.adjust(action, whole)
        finally:
            for pool, stepper in self.pools.items():
                stepper.set(self.screen.target.points(pool))
            for key, switch in self.states.items():
                switch.set(self.screen.target.under(key))
            self.solidity.set(self._armour_ps())
            self.material.set(self._material())

    def _edit(self, **fields: object) -> None:
        self._adjust(Edit.model_validate(fields))

    def _set_pool(self, pool: Pool, points: int) -> None:
        self._edit(**{pool.value: points})

    def _set_armour(self, material: str | None) -> None:
        if material is None:
            self._edit(armour=None, pa=0)
            return
        worn, whole = (sheet.armour or Armour() for sheet in (self.screen.target, self.screen.start))
        self._adjust(Edit(armour=worn.but(material=material)), Edit(armour=whole.but(material=material)))

    def _set_armour_ps(self, ps: int) -> None:
        self._edit(armour=(self.screen.target.armour or Armour()).but(ps=ps))

    def _set_effect(self, key: str, on: bool) -> None:
        self._adjust(Blow(call=Call(effects=(key,))) if on else EndEffect(key=key))
