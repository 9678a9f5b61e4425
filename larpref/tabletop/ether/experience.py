"""XP, its three trees, and the PV or mana that each hundred brings."""

from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import Act
from larpref.tabletop.ether.state import Branch, Encounter, Tree
from larpref.tabletop.play import Play


class GainXp(Act):
    """`counted` is past XP whose PV and mana are already on the sheet."""

    xp: int = Field(100, ge=1, le=rules.QUEST_XP_CAP)
    source: Literal["quest", "training"] = "quest"
    counted: bool = False

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter, gain = state.get(self.who), self.xp
        if self.source == "quest":
            gain = min(gain, rules.QUEST_XP_CAP - fighter.quest_xp)
            fighter = fighter.but(quest_xp=fighter.quest_xp + gain)
            if gain < self.xp:
                play.rule("ether.step.xp_cap", rules.EXPERIENCE)
        hundreds = (fighter.xp + gain) // 100 - fighter.xp // 100
        fighter = fighter.but(xp=fighter.xp + gain, grown=fighter.grown + hundreds * self.counted)
        play.rule("ether.step.xp", rules.EXPERIENCE, name=self.who, n=gain, left=rules.growth_left(fighter))
        return state.put(fighter)


class Invest(Act):
    tree: Tree = "caracteristiques"
    branch: Name
    xp: int = Field(100, ge=1, le=rules.QUEST_XP_CAP)

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.get(self.who)
        if self.xp > (left := rules.unspent_xp(fighter, self.tree)):
            raise Refusal("ether.no.xp", n=left)
        total = rules.branch_xp(fighter, self.tree, self.branch) + self.xp
        key = (self.tree, self.branch.casefold())
        others = (b for b in fighter.branches if (b.tree, b.name.casefold()) != key)
        fighter = fighter.but(branches=(*others, Branch(tree=self.tree, name=self.branch, xp=total)))
        play.rule(
            "ether.step.invested", rules.EXPERIENCE, branch=self.branch, xp=total, n=rules.palier(total)
        )
        if self.tree == "magie":
            play.interpretation(
                "ether.step.le", rules.MAGIC, score=rules.lien_etherique(fighter, state.rulings)
            )
        return state.put(fighter)


class Grow(Act):
    gain: Literal["pv", "mana"] = "pv"

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.get(self.who)
        if not rules.growth_left(fighter):
            raise Refusal("ether.no.growth", name=self.who)
        if self.gain == "mana":
            if fighter.mana_max >= 500:
                raise Refusal("ether.no.mana_cap")
            fighter = fighter.but(mana_max=fighter.mana_max + 1, mana=fighter.mana + 1)
        elif fighter.pv_max >= (cap := state.rulings.pv_cap(fighter.people)):
            raise Refusal("ether.no.pv_cap", n=cap)
        else:
            fighter = fighter.but(pv_max=fighter.pv_max + 1, pv=fighter.pv + 1)
        play.rule("ether.step.grown", rules.EXPERIENCE, pv=fighter.pv_max, mana=fighter.mana_max)
        return state.put(fighter.but(grown=fighter.grown + 1))
