"""The panel for all that is not shouted: where a blow lands, its circumstances, what protects the target."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.larp.questions import caster_matters, toggled
from larpref.ui.widgets.buttons import Button
from larpref.wording.terms import say

if TYPE_CHECKING:
    from larpref.ui.screens.referee.composer import Composer


class Situation:
    def __init__(self, screen: Composer) -> None:
        self.screen, self.rules = screen, screen.rules
        self.chips: dict[str, Button] = {}

    def has_choices(self) -> bool:
        rules = self.rules
        listed = (
            rules.places.keys() - [next(iter(rules.places), "")] or rules.circumstances or rules.protections
        )
        return bool(listed or rules.equipment or caster_matters(rules))

    def is_set(self) -> bool:
        screen, target = self.screen, self.screen.target
        aimed = screen.on is not None and not (screen.place and screen.on in self.rules.places)
        return bool(aimed or screen.circumstances or screen.from_caster or target.helmet or target.traits)

    def open(self) -> None:
        screen, rules, kit, t = self.screen, self.rules, self.screen.kit, self.screen.t
        controls: list[ft.Control] = []
        if len(places := screen.places() | screen.objects()) > 1:
            columns = 2 if len(places) == 4 else 3
            controls += [
                kit.section(t("referee.struck")),
                kit.segmented(places, screen.on, screen.aim, columns=columns),
            ]
        self.chips = {
            key: kit.button(
                say(t, row.title), partial(self._toggle, key), size=18, selected=key in screen.circumstances
            )
            for key, row in rules.circumstances.items()
        }
        if self.chips:
            controls += [kit.section(t("referee.circumstances")), kit.grid(list(self.chips.values()), 2)]
        if caster_matters(rules):
            controls.append(kit.switch(t("referee.from_caster"), screen.from_caster, self._set_caster))
        if rules.equipment and rules.equipment.helmets:
            controls.append(
                kit.switch(t("referee.metal_helmet"), screen.target.helmet == "metal", self._wear)
            )
        if rules.protections:
            chips = [
                kit.chip(
                    say(t, row.title),
                    partial(self._protect, key),
                    selected=key in screen.target.traits,
                    hug=False,
                )
                for key, row in rules.protections.items()
            ]
            controls += [kit.section(t("referee.protections")), kit.grid(chips, 2)]
        done = kit.primary(t("referee.done"), screen.app.close_panel)
        screen.app.panel(t("referee.options"), *controls, pinned=[done])

    def _toggle(self, key: str) -> None:
        self.screen.circumstances = toggled(self.rules, self.screen.circumstances, key)
        for other, chip in self.chips.items():
            chip.set(selected=other in self.screen.circumstances)
        self.screen.renew()

    def _set_caster(self, on: bool) -> None:
        self.screen.from_caster = on
        self.screen.renew()

    def _wear(self, on: bool) -> None:
        self.screen.retarget(helmet="metal" if on else None)

    def _protect(self, key: str, on: bool) -> None:
        target = self.screen.target
        traits, spent = (
            tuple(each for each in keys if each != key) for keys in (target.traits, target.spent)
        )
        self.screen.retarget(traits=(*traits, key) if on else traits, spent=spent)
