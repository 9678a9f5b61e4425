"""The game master's screen for Éther: both sides, and in the dock whatever must be settled next."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.tabletop.ether import state as model
from larpref.tabletop.ether.actions import EndSide
from larpref.tabletop.ether.checks import OwedTest, Rolled, Waive
from larpref.tabletop.ether.combat import Esquive, Parry, TakeBlow
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.ether.cards import fighter_card
from larpref.ui.screens.encounters.ether.forms import Forms
from larpref.ui.screens.encounters.ether.menus import Menus


class Encounter(EncounterScreen[model.Encounter]):
    def board(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        state = self.state
        if not state.fighters:
            return [kit.empty("groups", t("ether.ui.empty"), t("ether.ui.empty_detail"))]
        controls: list[ft.Control] = [
            kit.row(
                kit.title(t("ether.ui.turn", n=state.turn), size=30, expand=True),
                kit.badge(t(f"ether.ui.acting.{state.side}"), color=self.palette.accent, icon="flag"),
            ),
            *self._pending(state),
        ]
        for side in ("players", "foes"):
            if fighters := [fighter for fighter in state.fighters if fighter.side == side]:
                controls.append(kit.section(t(f"ether.field.side.{side}")))
                controls += [
                    fighter_card(kit, state, fighter, partial(Menus(self).fighter, fighter.name))
                    for fighter in fighters
                ]
        return controls

    def commands(self) -> list[ft.Control]:
        kit, t, forms, menus = self.kit, self.t, Forms(self), Menus(self)
        state = self.state
        waive = kit.button(t("ether.move.Waive"), partial(self.perform, Waive(), quiet=True))
        if state.owed:
            roll = partial(forms.rolled, OwedTest, state.owed[0].who)
            return [kit.primary(t(f"ether.ui.{state.owed[0].test}"), roll, icon="casino"), waive]
        if state.blow and state.blow.landed:
            return [kit.primary(t("ether.move.Damage"), forms.damage, icon="bolt"), waive]
        if state.blow:
            buttons = [
                kit.primary(
                    t(f"ether.move.{type(move).__name__}"),
                    partial(forms.rolled, type(move), state.blow.target),
                    enabled=self._refusal(move) is None,
                )
                for move in (Parry(), Esquive())
            ]
            take = kit.big(t("ether.move.TakeBlow"), partial(self.perform, TakeBlow(), quiet=True))
            return [kit.grid([*buttons, take])]
        add = [
            kit.button(t("ether.ui.add"), forms.join, icon="person_add", stacked=True, size=16),
            kit.button(t("ether.ui.saved"), menus.saved, icon="bookmark", stacked=True, size=16),
            kit.button(t("ether.ui.table"), menus.table, icon="tune", stacked=True, size=16),
        ]
        end = kit.primary(t(f"ether.ui.end.{state.side}"), partial(self.perform, EndSide()), icon="skip_next")
        return [kit.grid(add), *([end] if state.fighters else [])]

    def harm(self, combatant: model.Fighter) -> list[str]:
        t, who = self.t, combatant
        amiss = {
            t(f"ether.field.condition.{who.condition}"): who.condition != "standing",
            t("ether.ui.pv", pv=who.pv, most=who.pv_max): who.pv < who.pv_max,
            t("ether.badge.mana", n=who.mana, most=who.mana_max): who.mana < who.mana_max,
        }
        return [text for text, shown in amiss.items() if shown]

    def _pending(self, state: model.Encounter) -> list[ft.Control]:
        """What is waiting, with the odds of each way to answer it."""
        kit, t, blow = self.kit, self.t, state.blow
        parts: list[ft.Control] = []
        if state.owed:
            roll = OwedTest().roll(state)
            parts = [kit.title(t(roll.key, **roll.values), size=20), self.chart(roll.odds(), roll.key)]
        elif blow:
            key = "ether.ui.hits" if blow.landed else "ether.ui.attacks"
            parts = [kit.title(t(key, name=blow.attacker, target=blow.target), size=22)]
            for move in () if blow.landed else (Parry(), Esquive()):
                if refusal := self._refusal(move):
                    parts.append(kit.caption(refusal.message(t)))
                else:
                    roll = move.roll(state)
                    parts += [kit.caption(t(roll.key, **roll.values)), self.chart(roll.odds(), roll.key)]
        return [kit.card(*parts, edge=self.palette.accent)] if parts else []

    def _refusal(self, move: Rolled) -> Refusal | None:
        try:
            move.roll(self.state)
        except Refusal as refusal:
            return refusal
        return None
