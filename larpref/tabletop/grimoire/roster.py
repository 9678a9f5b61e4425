"""Moves that change who is in the Conflit, their wounds, and the game master's tables."""

from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.names import unused_name
from larpref.tabletop.grimoire import sections
from larpref.tabletop.grimoire.state import MAX_ACTORS, Actor, Conflict, Wound
from larpref.tabletop.grimoire.tables import Tables
from larpref.tabletop.play import Move, Play, Step, remark

Tenacity = Literal["holds", "next", "all"]


def ending(state: Conflict) -> Step | None:
    """Over once those who can still act have had opponents, and have none left."""
    able = [actor for actor in state.combatants if actor.able]
    if any(one.opposes(other) for one in able for other in able):
        return None
    if not any(one.opposes(other) for one in state.combatants for other in state.combatants):
        return None
    if not able:
        return remark("table.over.nobody")
    return remark("grimoire.over", names=", ".join(actor.name for actor in able))


class Join(Move):
    """A newcomer has no Action until the next initiative."""

    actor: Actor

    def play(self, state: Conflict, play: Play) -> Conflict:
        if len(state.combatants) >= MAX_ACTORS:
            raise Refusal("grimoire.too_many_actors", limit=MAX_ACTORS)
        name = unused_name(self.actor.name, [actor.name for actor in state.combatants])
        play.remark("grimoire.step.joins_later" if state.round else "grimoire.step.joins", name=name)
        return state.but(combatants=(*state.combatants, self.actor.but(name=name)))


class Amend(Move):
    """Change a sheet, but not its wounds. Whoever can no longer act loses their remaining Actions."""

    name: Name
    actor: Actor

    def play(self, state: Conflict, play: Play) -> Conflict:
        wounds = state.actor(self.name).wounds
        name = unused_name(self.actor.name, [a.name for a in state.combatants if a.name != self.name])
        play.remark("grimoire.step.amended", name=name)
        if not self.actor.able:
            play.rule("grimoire.step.unable", sections.ROUNDS, name=name)
            state = state.with_status("lost", *state.unspent(self.name))
        turns = tuple(turn.but(actor=name) if turn.actor == self.name else turn for turn in state.turns)
        return state.with_actor(self.name, self.actor.but(name=name, wounds=wounds)).but(turns=turns)


class Leave(Move):
    name: Name

    def play(self, state: Conflict, play: Play) -> Conflict:
        gone = state.actor(self.name)
        play.remark("grimoire.step.leaves", name=self.name)
        return state.but(
            combatants=tuple(actor for actor in state.combatants if actor is not gone),
            turns=tuple(turn for turn in state.turns if turn.actor != self.name),
        )


class RecordWound(Move):
    """Write a wound, in place of the one at `place` if given, and apply the Ténacité result."""

    name: Name
    wound: Wound
    place: int | None = Field(None, ge=0)
    tenacity: Tenacity = "holds"

    def play(self, state: Conflict, play: Play) -> Conflict:
        actor, wound = state.actor(self.name), self.wound.but(pending=False)
        wounds = [*actor.wounds, wound] if self.place is None else _replaced(actor, self.place, wound)
        play.uncovered(
            "grimoire.step.wounded",
            sections.ROUNDS,
            name=self.name,
            power=wound.power,
            resistance=wound.resistance,
        )
        left = state.unspent(self.name)
        if self.tenacity != "holds" and not left:
            play.rule("grimoire.step.nothing_to_lose", sections.INTERRUPTION, name=self.name)
        elif self.tenacity != "holds":
            lost = left if self.tenacity == "all" else left[:1]
            for place in lost:
                say = play.rule if len(left) == 1 else play.interpretation
                initiative = state.turns[place].initiative
                say("grimoire.step.interrupted", sections.INTERRUPTION, name=self.name, initiative=initiative)
            state = state.with_status("lost", *lost)
        return state.with_actor(self.name, actor.but(wounds=tuple(wounds)))


class EraseWound(Move):
    """A blow that left no Blessure, or a Blessure that has healed."""

    name: Name
    place: int = Field(ge=0)

    def play(self, state: Conflict, play: Play) -> Conflict:
        actor = state.actor(self.name)
        wounds = _replaced(actor, self.place)
        key = "grimoire.step.unhurt" if actor.wounds[self.place].pending else "grimoire.step.healed"
        play.remark(key, name=self.name)
        return state.with_actor(self.name, actor.but(wounds=tuple(wounds)))


class SetTables(Move):
    tables: Tables

    def play(self, state: Conflict, play: Play) -> Conflict:
        self.tables.check()
        play.remark("grimoire.step.tables")
        return state.but(tables=self.tables)


def _replaced(actor: Actor, place: int, *new: Wound) -> list[Wound]:
    if place >= len(actor.wounds):
        raise Refusal("grimoire.unknown_wound", name=actor.name)
    return [*actor.wounds[:place], *new, *actor.wounds[place + 1 :]]
