"""Damage that needs no action roll: a sure blow, falls, burns and asphyxia."""

from typing import Literal

from pydantic import Field

from larpref.model import Name
from larpref.tabletop.ardri.damage import UNSTOPPABLE, Edge, aftermath, deal, wound
from larpref.tabletop.ardri.model import Encounter, Weapon
from larpref.tabletop.ardri.wounds import WEAPONS, Harm
from larpref.tabletop.play import Move, Play

SECTION = "Autres dégâts"


class Blow(Move):
    """A blow that cannot miss, from anyone."""

    target: Name
    weapon: Weapon = "none"
    edge: Edge = "none"

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.living(self.target)
        return deal(state, play, self.target, WEAPONS[self.weapon], self.edge)


class Fall(Move):
    """A fall, or something heavy falling on the target. `dizzying` is over 20 metres."""

    target: Name
    vd: int = Field(6, ge=6, le=10)
    dizzying: bool = False

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.target)
        if self.dizzying:
            play.rule("ardri.step.dizzying", SECTION, name=who.name)
            return state.replace(who.killed(state.round))
        play.rule("ardri.step.fall", SECTION, vd=self.vd)
        return deal(state, play, who.name, Harm(self.vd, pierces=True))


class Exposure(Move):
    """Turns spent burning or without air, at one légère each."""

    target: Name
    cause: Literal["burn", "asphyxia"] = "burn"
    turns: int = Field(1, ge=1, le=10)

    def play(self, state: Encounter, play: Play) -> Encounter:
        before = state.living(self.target)
        play.rule(f"ardri.step.{self.cause}", SECTION)
        for _ in range(self.turns):
            who = state.get(self.target)
            if state.settings.hazards_kill and not who.graves.left:
                play.interpretation("ardri.step.succumbs", SECTION, name=who.name)
                return state.replace(who.killed(state.round))
            state = wound(state, play, who.name, "legeres", UNSTOPPABLE)
        return aftermath(state, play, before)
