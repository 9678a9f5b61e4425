"""Who takes part, and what the game master sets by hand."""

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.names import unused_name
from larpref.tabletop.lud.combat import conclude, heal, raising_the_dead, recount, wound
from larpref.tabletop.lud.model import (
    MAX_COMBATANTS,
    Camp,
    Combatant,
    Edge,
    Encounter,
    Line,
    Nature,
    Options,
    Section,
)
from larpref.tabletop.play import Move, Play, Step, Word


class Join(Move):
    """A name already in the encounter gets a number."""

    combatant: Combatant

    def play(self, state: Encounter, play: Play) -> Encounter:
        if len(state.combatants) >= MAX_COMBATANTS:
            raise Refusal("lud.refused.crowd", top=MAX_COMBATANTS)
        name = unused_name(self.combatant.name, [c.name for c in state.combatants])
        joined = self.combatant.rested().but(name=name)
        nature = Word(f"lud.nature.{joined.nature}")
        play.rule("lud.step.joined", Section.PV, name=name, nature=nature, pv=joined.pv)
        return recount(state, state.but(combatants=(*state.combatants, joined)), play)


class Edit(Move):
    """A change of nature keeps the PV lost, except that it neither causes nor ends a KO."""

    who: Name
    name: Name
    nature: Nature
    camp: Camp

    def play(self, state: Encounter, play: Play) -> Encounter:
        before = state.get(self.who)
        name = unused_name(self.name, [c.name for c in state.combatants if c.name != self.who])
        edited = before.but(name=name, nature=self.nature, camp=self.camp)
        play.remark("lud.step.changed", name=name)
        return recount(
            state, state.put(edited.with_pv(max(1, edited.pv) if before.pv else 0), self.who), play
        )


class Leave(Move):
    who: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        gone = state.get(self.who)
        play.remark("lud.step.left", name=self.who)
        return recount(state, state.but(combatants=tuple(c for c in state.combatants if c is not gone)), play)


class SetEdge(Move):
    who: Name
    edge: Edge

    def play(self, state: Encounter, play: Play) -> Encounter:
        combatant = state.get(self.who)
        timers = {boost: left for boost, left in combatant.timers.items() if getattr(self.edge, boost)}
        play.remark("lud.step.changed", name=self.who)
        return state.put(combatant.but(edge=self.edge, timers=timers))


class SetPv(Move):
    """Healing, rest or a blow from outside the rules."""

    who: Name
    pv: int = Field(ge=0, le=12)

    def warnings(self, state: Encounter) -> list[Step]:
        return raising_the_dead(state, [self.who] if self.pv else [])

    def play(self, state: Encounter, play: Play) -> Encounter:
        combatant = state.get(self.who)
        if self.pv > combatant.pv_max:
            raise Refusal("lud.refused.above", name=self.who, top=combatant.pv_max)
        lines: list[Line] = []
        if self.pv < combatant.pv:
            after = wound(state, play, self.who, combatant.pv - self.pv, lines)
        else:
            after = heal(state, play, self.who, self.pv - combatant.pv, lines)
        return conclude(state, after, play, lines)


class SetOptions(Move):
    options: Options

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.remark("lud.step.options")
        return state.but(options=self.options)
