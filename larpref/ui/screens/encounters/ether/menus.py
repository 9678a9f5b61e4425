"""What can be done with one fighter, and with the whole table."""

from functools import partial
from typing import get_args

import flet as ft

from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import OtherAction, Reload, Reserve, Walk
from larpref.tabletop.ether.checks import StatTest
from larpref.tabletop.ether.experience import GainXp, Grow, Invest
from larpref.tabletop.ether.health import Heal, Hurt
from larpref.tabletop.ether.magic import Cast, DropSpell, Incant, Release, Rest
from larpref.tabletop.ether.roster import EndScenario, Join, Leave, NewFight
from larpref.tabletop.ether.state import Encounter, Fighter, Tree
from larpref.tabletop.play import Move
from larpref.ui.screens.encounters import saved
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.ether.forms import Forms
from larpref.ui.widgets.base import Action


class Menus:
    def __init__(self, screen: EncounterScreen[Encounter]) -> None:
        self.screen, self.t, self.kit, self.forms = screen, screen.t, screen.kit, Forms(screen)

    def fighter(self, who: str) -> None:
        kit, t, forms = self.kit, self.t, self.forms
        fighter = forms.state.get(who)
        upkeep = [
            self._ask(Hurt, who),
            self._ask(Heal, who),
            self._ask(Rest, who),
            self._button("Adjust", partial(forms.adjust, who)),
            kit.button(t("ether.ui.experience"), partial(self.experience, who), size=17),
            self._button("Edit", partial(forms.edit, who)),
            kit.button(t("ether.ui.keep"), partial(saved.keep, self.screen, fighter), size=17),
            self._now(Leave(who=who), quiet=True),
        ]
        self.screen.app.panel(
            who,
            kit.caption(self._stats(fighter)),
            *(self._actions(fighter) if fighter.condition == "standing" else ()),
            kit.section(t("ether.ui.upkeep")),
            kit.grid(upkeep, 3),
        )

    def experience(self, who: str) -> None:
        kit, t, fighter = self.kit, self.t, self.forms.state.get(who)
        trees: list[ft.Control] = []
        for tree in get_args(Tree):
            left = rules.unspent_xp(fighter, tree)
            trees.append(kit.section(t(f"ether.field.tree.{tree}")))
            trees += [
                kit.list_row(
                    branch.name,
                    partial(self.forms.plain, Invest, who, tree=tree, branch=branch.name),
                    detail=t("ether.ui.branch", xp=branch.xp, n=rules.palier(branch.xp)),
                )
                for branch in fighter.branches
                if branch.tree == tree
            ]
            invest = partial(self.forms.plain, Invest, who, tree=tree)
            trees.append(kit.button(t("ether.ui.invest", n=left), invest, enabled=left > 0, size=17))
        grow = [self._ask(Grow, who)] if rules.growth_left(fighter) else []
        title = t("ether.ui.xp", name=who, xp=fighter.xp)
        self.screen.app.panel(title, *trees, kit.grid([self._ask(GainXp, who), *grow]))

    def saved(self) -> None:
        saved.pick(self.screen, lambda fighter: self.screen.perform(Join(fighter=fighter), quiet=True))

    def table(self) -> None:
        self.screen.app.panel(
            self.t("ether.ui.table"),
            self._now(NewFight()),
            self._now(EndScenario()),
            self._button("SetRulings", self.forms.rulings),
        )

    def _actions(self, fighter: Fighter) -> list[ft.Control]:
        kit, forms, who = self.kit, self.forms, fighter.name
        buttons = [
            self._now(Walk(who=who), quiet=True),
            self._button("ChangePosture", partial(forms.posture, who)),
            self._ask(OtherAction, who),
            self._button("StatTest", partial(forms.rolled, StatTest, who)),
            self._button("Confrontation", partial(forms.confront, who)),
            self._button("Cast", partial(forms.rolled, Cast, who)),
            self._now(DropSpell(who=who)) if fighter.spell else self._ask(Incant, who),
        ]
        if fighter.spell and not fighter.incanting:
            buttons.append(self._button("Release", partial(forms.rolled, Release, who)))
        if fighter.to_load:
            buttons.append(self._now(Reload(who=who)))
        if rules.opportunity_limit(fighter.intelligence, forms.state.rulings):
            buttons.append(self._now(Reserve(who=who)))
        return [kit.primary(self.t("ether.move.Attack"), partial(forms.attack, who)), kit.grid(buttons, 3)]

    def _stats(self, fighter: Fighter) -> str:
        return self.t(
            "ether.ui.stats",
            **fighter.model_dump(include={"force", "ad", "intelligence", "courage", "charisme"}),
            le=rules.lien_etherique(fighter, self.forms.state.rulings),
            critique=rules.stat_bonus(fighter.ad),
            damage=rules.stat_bonus(fighter.force),
            reaction=rules.stat_bonus(fighter.intelligence),
        )

    def _button(self, move: str, on_tap: Action) -> ft.Control:
        return self.kit.button(self.t(f"ether.move.{move}"), on_tap, size=17)

    def _ask(self, move: type[Move], who: str) -> ft.Control:
        return self._button(move.__name__, partial(self.forms.plain, move, who))

    def _now(self, move: Move, *, quiet: bool = False) -> ft.Control:
        return self._button(type(move).__name__, partial(self.screen.perform, move, quiet=quiet))
