"""Moves of the turn tracker that need no Défi."""

from typing import Annotated

from pydantic import Field

from larpref.errors import Refusal
from larpref.tabletop.grimoire import sections
from larpref.tabletop.grimoire.odds import tie_odds
from larpref.tabletop.grimoire.rules import INITIATIVE_DIE, has_tie
from larpref.tabletop.grimoire.state import Conflict, Turn
from larpref.tabletop.play import Move, Play

Place = Annotated[int, Field(ge=0, le=999)]
"""The place of an Action in `Conflict.turns`."""


class NewRound(Move):
    """Roll every initiative again. Equal dice keep the roster's order until the game master changes it."""

    def play(self, state: Conflict, play: Play) -> Conflict:
        if state.current is not None:
            raise Refusal("grimoire.round_not_over", name=state.turns[state.current].actor)
        able = [actor for actor in state.combatants if actor.able]
        names = [actor.name for actor in able for _ in range(actor.celerity)]
        if not names:
            raise Refusal("grimoire.nobody_able")
        faces = play.roll(
            "grimoire.roll.initiative",
            (INITIATIVE_DIE,) * len(names),
            odds=lambda: tie_odds(len(names)),
            names=", ".join(names),
        )
        turns = [Turn(actor=name, initiative=face) for name, face in zip(names, faces, strict=True)]
        turns.sort(key=lambda turn: -turn.initiative)
        order = ", ".join(f"{turn.actor} ({turn.initiative})" for turn in turns)
        play.rule("grimoire.step.order", sections.ROUNDS, round=state.round + 1, order=order)
        for actor in able:
            if actor.celerity > 1:
                play.rule("grimoire.step.celerity", sections.CELERITY, name=actor.name, count=actor.celerity)
        if has_tie([face for _, face in set(zip(names, faces, strict=True))]):
            play.interpretation("grimoire.step.tie", sections.STROKE)
        for turn in state.turns:
            if turn.status == "reserved" and state.tables.reserve_lapses:
                play.interpretation("grimoire.step.lapsed", sections.DELAY, name=turn.actor)
            elif turn.status == "reserved":
                play.interpretation("grimoire.step.carried", sections.DELAY, name=turn.actor)
                turns.append(turn)
        turns.sort(key=lambda turn: -turn.initiative)
        return state.but(round=state.round + 1, turns=tuple(turns))


class Delay(Move):
    """Temporisation: the current Action is kept for any later moment of the round."""

    place: Place

    def play(self, state: Conflict, play: Play) -> Conflict:
        play.rule("grimoire.step.delays", sections.DELAY, name=state.playable(self.place).actor)
        return state.with_status("reserved", self.place)


class Spend(Move):
    """An Action that needs no roll, or that is given up."""

    place: Place

    def play(self, state: Conflict, play: Play) -> Conflict:
        play.remark("grimoire.step.spends", name=state.playable(self.place).actor)
        return state.with_status("acted", self.place)


class GoFirst(Move):
    """Put an Action ahead of the others that wait on the same initiative."""

    place: Place

    def play(self, state: Conflict, play: Play) -> Conflict:
        first = first_of_tie(state, self.place)
        if first is None:
            raise Refusal("grimoire.no_tie")
        turns = list(state.turns)
        turns.insert(first, turns.pop(self.place))
        play.interpretation("grimoire.step.goes_first", sections.ROUNDS, name=turns[first].actor)
        return state.but(turns=tuple(turns))


def first_of_tie(state: Conflict, place: int) -> int | None:
    """The place that a waiting Action may move up to, if another actor waits ahead on the same die."""
    if place >= len(state.turns) or state.turns[place].status != "waiting":
        return None
    return next((i for i in state.rivals(place) if i < place and state.turns[i].status == "waiting"), None)
