"""A target to try blows on, one after another. It lives in this screen only."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.larp.actions import Action, Blow, Edit, EndEffect
from larpref.larp.calls import Call
from larpref.larp.engine import apply
from larpref.larp.keywords import POOLS
from larpref.larp.route import route
from larpref.larp.sheet import HEAD, Armour, Item, Sheet
from larpref.larp.steps import Outcome
from larpref.ui.screens.referee import parts
from larpref.ui.screens.referee.composer import Composer
from larpref.ui.widgets.flow import flow
from larpref.wording.larp import action_title, cannot_line, capital, problem_lines
from larpref.wording.verdict import step_lines

if TYPE_CHECKING:
    from larpref.ui.app import App


class ScratchScreen(Composer):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app, Call())
        self.start = self.target
        self.last: tuple[Blow, Outcome] | None = None

    def title(self) -> str:
        return self.t("referee.scratch.title")

    def actions(self) -> list[ft.Control]:
        return [self.kit.icon_button("restart_alt", self.t("referee.reset"), lambda: self.use(self.start))]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        set_up = kit.big(t("referee.set_up"), self.set_up, icon="tune", expand=2)
        return [*super().dock(), kit.row(set_up, kit.primary(t("referee.strike"), self.strike, expand=3))]

    def answer(self) -> list[ft.Control]:
        kit, t, target = self.kit, self.t, self.target
        if self.last is None:
            controls = [kit.title(target.name, size=28), flow(kit, target, target)]
        else:
            blow, outcome = self.last
            met = any(step.pool for step in outcome.steps)
            passages = route(blow.call.qualifiers, self.rules, head=blow.on == HEAD) if met else ()
            controls = [
                kit.title(action_title(t, blow), size=28),
                kit.wrap([kit.basis(outcome.basis), parts.legality(kit, outcome)]),
                *parts.fault_banners(kit, outcome),
                *parts.shout(kit, outcome),
                flow(kit, outcome.before, target, passages),
                *(parts.line(kit, line) for line in step_lines(t, outcome)),
            ]
        notes = [cannot_line(t, target), *problem_lines(t, target, self.rules)]
        return [
            *controls,
            kit.wrap([kit.badge(fact) for fact in self._facts()]),
            *(kit.banner(note) for note in notes if note),
            *self.durations(),
            kit.caption(t("referee.unrecorded")),
        ]

    def strike(self) -> None:
        if self.unread:
            raise self.unread
        outcome = apply(self.target, self.blow, self.now, self.rules)
        self.target, self.last = outcome.sheet, (self.blow, outcome)
        self.app.device.vibrate()
        self.refresh()

    def use(self, sheet: Sheet) -> None:
        """Makes `sheet` the target, and the one that a reset returns to."""
        self.start = self.target = sheet
        self.last = None
        if self.on not in self._places():
            self.on = None
        self.refresh()

    def retarget(self, **changes: object) -> None:
        self.start = self.start.but(**changes)
        super().retarget(**changes)

    def set_up(self) -> None:
        kit, t, target = self.kit, self.t, self.target
        self.pools = {
            pool: kit.stepper(t(f"larp.pool.{pool}"), target.points(pool), partial(self._edit, pool.value))
            for pool in POOLS
        }
        self.solidity = kit.stepper(t("referee.armour_ps"), self._armour_ps(), self._set_armour_ps)
        materials: dict[str | None, str] = {None: capital(t("larp.none"))} | {
            name: capital(t(f"larp.material.{name}")) for name in ("leather", "metal")
        }
        self.material = kit.segmented(materials, self._material(), self._set_armour)
        self.states = {
            key: kit.switch(capital(key), target.under(key), partial(self._set_effect, key))
            for key in ("intangible", "pétrification")
        }
        self.app.panel(
            t("referee.scratch.title"),
            kit.button(t("referee.copy"), self.pick_character, icon="content_copy"),
            *self.pools.values(),
            kit.section(t("larp.field.armour")),
            self.material,
            self.solidity,
            kit.section(t("larp.field.helmet")),
            kit.segmented(materials, target.helmet, partial(self._edit, "helmet")),
            kit.section(t("larp.title.put_item")),
            *(
                kit.stepper(t("referee.item_ps", item=item.name), item.ps, partial(self._set_item, item))
                for item in target.items
            ),
            kit.switch(t("referee.in_combat"), target.in_combat, self.set_combat),
            *self.states.values(),
            kit.primary(t("referee.done"), self.app.close_panel),
        )

    def pick_character(self) -> None:
        from larpref.journal.characters import Characters

        def copy(id: str) -> None:
            self.app.close_panel()
            self.now = self.app.now()
            self.use(characters.sheet(id, self.now))

        characters = self.app.service(Characters)
        rows = [self.kit.list_row(row.name, partial(copy, row.id)) for row in characters.listings()]
        if not rows:
            self.app.alert(self.t("referee.nobody"))
            return
        self.app.close_panel()
        self.app.panel(self.t("referee.copy"), *rows)

    def _facts(self) -> list[str]:
        t, target = self.t, self.target
        facts = [t(f"larp.state.{target.state}")]
        if target.in_combat:
            facts.append(capital(t("referee.fighting")))
        if target.poisoned:
            facts.append(t("larp.field.poisoned"))
        facts += [capital(effect.key) for effect in target.effects]
        if target.armour:
            facts.append(f"{t('larp.field.armour')} {target.armour.ps} PS")
        return facts + [f"{item.name} {item.ps} PS" for item in target.items]

    def _material(self) -> str | None:
        return self.target.armour.material if self.target.armour else None

    def _armour_ps(self) -> int:
        return self.target.armour.ps if self.target.armour else 0

    def _adjust(self, action: Action) -> None:
        """The panel shows the target as it is afterwards, even when the engine refuses."""
        try:
            self.use(apply(self.target, action, self.now, self.rules).sheet)
        finally:
            for pool, stepper in self.pools.items():
                stepper.set(self.target.points(pool))
            for key, switch in self.states.items():
                switch.set(self.target.under(key))
            self.solidity.set(self._armour_ps())
            self.material.set(self._material())

    def _edit(self, field: str, value: object) -> None:
        self._adjust(Edit.model_validate({field: value}))

    def _set_armour(self, material: str | None) -> None:
        if material is None:
            self._adjust(Edit(armour=None, pa=0))
        else:
            self._edit("armour", (self.target.armour or Armour()).but(material=material))

    def _set_armour_ps(self, ps: int) -> None:
        self._edit("armour", (self.target.armour or Armour()).but(ps=ps))

    def _set_item(self, item: Item, ps: int) -> None:
        items = tuple(
            other.but(ps=ps, ps_max=max(ps, other.ps_max)) if other.name == item.name else other
            for other in self.target.items
        )
        self.use(self.target.but(items=items))

    def _set_effect(self, key: str, on: bool) -> None:
        self._adjust(Blow(call=Call(effects=(key,))) if on else EndEffect(key=key))
