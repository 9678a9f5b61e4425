"""The panels that set up the scratch target."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.game.characters import Characters
from larpref.larp.actions import Action, Edit, EndEffect
from larpref.larp.sheet import Armour, Item
from larpref.rulebook.rows import OK
from larpref.rulebook.values import MAX_NUMBER
from larpref.ui.screens.sheets.items import item_row, open_item
from larpref.wording.endings import under
from larpref.wording.terms import capital, say, state_name, terms

if TYPE_CHECKING:
    from larpref.ui.screens.referee.scratch import ScratchScreen


class SetUp:
    def __init__(self, screen: ScratchScreen) -> None:
        self.screen, self.app, self.kit, self.t = screen, screen.app, screen.kit, screen.t

    def open(self) -> None:
        kit, t, target, rules = self.kit, self.t, self.screen.target, self.screen.rules
        self.pools = {
            key: kit.stepper(
                say(t, pool.title),
                target.points(key),
                partial(self._set_pool, key),
                low=pool.floor,
                high=MAX_NUMBER,
            )
            for key, pool in rules.pools.items()
        }
        states = {key: state_name(t, rules, key) for key in (OK, *rules.states)}
        self.state = kit.segmented(
            states, target.state, self._set_state, columns=2 if len(states) == 4 else 3
        )
        self.guards = {
            key: kit.switch(say(t, row.title), target.under(key), partial(self._set_effect, key))
            for key, row in rules.effects.items()
            if row.guards
        }
        self.app.panel(
            t("referee.scratch.title"),
            kit.button(t("referee.copy"), self._pick_character, icon="content_copy"),
            *self.pools.values(),
            *self._equipment(),
            *([kit.section(t("referee.state")), self.state] if rules.states else []),
            *self.guards.values(),
            pinned=[kit.primary(t("referee.done"), self.app.close_panel)],
        )

    def _equipment(self) -> list[ft.Control]:
        kit, t, rules = self.kit, self.t, self.screen.rules
        materials: dict[str | None, str] = {None: capital(t("larp.none"))} | {
            name: capital(t(f"larp.material.{name}")) for name in ("leather", "metal")
        }
        label = capital(t("referee.armour_ps", **terms(t, rules)))
        self.solidity = kit.stepper(label, self._armour_ps(), self._set_armour_ps)
        self.material = kit.segmented(materials, self._material(), self._set_armour)
        if rules.equipment is None:
            return []
        controls = [kit.section(t("larp.field.armour")), self.material, self.solidity] if rules.armour else []
        if rules.equipment.helmets:
            helmets = kit.segmented(materials, self.screen.target.helmet, lambda it: self._edit(helmet=it))
            controls += [kit.section(t("larp.field.helmet")), helmets]
        self.items = kit.slot(*self._item_rows(), spacing=0)
        add = kit.button(t("sheets.add_item"), partial(self._edit_item, None), icon="add")
        return [*controls, kit.section(t("larp.title.put_item")), self.items, add]

    def _pick_character(self) -> None:
        def copy(id: str) -> None:
            self.app.close_panel()
            now = self.app.now()
            self.screen.use(characters.sheet(id, now), now)

        characters = self.app.service(Characters)
        listed = (row for row in characters.listings() if row.rulebook == self.screen.rules.name)
        rows = [self.kit.list_row(row.name, partial(copy, row.id)) for row in listed]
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
            self._follow()

    def _follow(self) -> None:
        target = self.screen.target
        for pool, stepper in self.pools.items():
            stepper.set(target.points(pool))
        for key, switch in self.guards.items():
            switch.set(target.under(key))
        self.state.set(target.state)
        self.solidity.set(self._armour_ps())
        self.material.set(self._material())

    def _edit(self, **fields: object) -> None:
        self._adjust(Edit.model_validate(fields))

    def _set_pool(self, pool: str, points: int) -> None:
        self._adjust(Edit(figures={pool: points}))

    def _set_state(self, key: str) -> None:
        """The pools go with it, or the state would not hold."""
        target, rules = self.screen.target, self.screen.rules
        if key != OK:
            self._adjust(Edit(states={key: True}, figures=rules.states[key].at))
            return
        fallen = {
            pool for row in rules.states.values() for pool, at in row.at.items() if target.points(pool) <= at
        }
        figures = {pool: max(1, target.most(pool)) for pool in fallen}
        self._adjust(Edit(states=dict.fromkeys(rules.states, False), figures=figures))

    def _set_armour(self, material: str | None) -> None:
        equipment = self.screen.rules.equipment
        if material is None and equipment and equipment.armour:
            self._adjust(Edit(armour=None, figures={equipment.armour.pool: 0}))
            return
        worn, whole = (sheet.armour or Armour() for sheet in (self.screen.target, self.screen.start))
        self._adjust(Edit(armour=worn.but(material=material)), Edit(armour=whole.but(material=material)))

    def _set_armour_ps(self, ps: int) -> None:
        self._edit(armour=(self.screen.target.armour or Armour()).but(ps=ps))

    def _set_effect(self, key: str, on: bool) -> None:
        if not on:
            self._adjust(EndEffect(key=key))
            return
        self.screen.alter(lambda sheet, now: under(key, sheet, self.screen.rules, now))
        self._follow()
