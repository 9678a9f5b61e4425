"""Who is in the encounter, and whose turn it is."""

from larpref.errors import Refusal
from larpref.tabletop.ardri.action import force_malus
from larpref.tabletop.ardri.model import Character, Encounter, Settings
from larpref.tabletop.names import Name, unused_name
from larpref.tabletop.play import Move, Play

MOST = 40


def current(state: Encounter) -> Character | None:
    """The first conscious character yet to act, or None when the round is over."""
    return next((c for c in state.characters if c.status == "conscious" and not c.acted), None)


def initiative(who: Character, settings: Settings) -> int:
    return who.force + force_malus(who, settings) + who.geste + who.reflexe


def _afresh(state: Encounter) -> tuple[Character, ...]:
    order = sorted(state.characters, key=lambda who: not who.pj)
    return tuple(who.but(acted=False, surprise=0) for who in order)


class Add(Move):
    """A newcomer plays last once anyone has acted, so that nobody's turn changes."""

    character: Character

    def play(self, state: Encounter, play: Play) -> Encounter:
        if len(state.characters) >= MOST:
            raise Refusal("ardri.crowded", most=MOST)
        name = unused_name(self.character.name, [who.name for who in state.characters])
        order = [
            *state.characters,
            self.character.but(name=name, acted=False, surprise=0, died_in_round=None),
        ]
        if state.round == 1 and not any(who.acted for who in order):
            order.sort(key=lambda who: not who.pj)
        play.note("ardri.step.joins", name=name)
        return state.but(characters=tuple(order))


class Edit(Move):
    """The game master rewrites a character's sheet."""

    character: Character

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = self.character
        if state.get(who.name).status != who.status:
            who = who.but(died_in_round=state.round if who.status == "dead" else None)
        play.note("ardri.step.edited", name=who.name)
        return state.replace(who)


class Remove(Move):
    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        gone = state.get(self.name)
        play.note("ardri.step.leaves", name=gone.name)
        debate = None if gone.name in (state.debate or ()) else state.debate
        return state.but(characters=tuple(who for who in state.characters if who is not gone), debate=debate)


class Configure(Move):
    settings: Settings

    def play(self, state: Encounter, play: Play) -> Encounter:
        return state.but(settings=self.settings)


class Initiative(Move):
    """Ranks the PJ by score, ties keeping their order. The PNJ follow."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        scores = {who.name: initiative(who, state.settings) for who in state.characters if who.pj}
        order = sorted(state.characters, key=lambda who: (not who.pj, -scores.get(who.name, 0)))
        for who in order[: len(scores)]:
            play.rule("ardri.step.initiative", "Initiative", name=who.name, score=scores[who.name])
            if malus := force_malus(who, state.settings):
                play.ruling("ardri.step.initiative_malus", "Initiative", name=who.name, malus=malus)
        play.ruling("ardri.step.ranked", "Initiative")
        if len(set(scores.values())) < len(scores):
            play.open("ardri.step.tie", "Initiative")
        return state.but(characters=tuple(order))


class Promote(Move):
    """Moves a character one place earlier."""

    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        order = list(state.characters)
        place = order.index(state.get(self.name))
        order.insert(max(0, place - 1), order.pop(place))
        return state.but(characters=tuple(order))


class Pass(Move):
    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.note("ardri.step.passes", name=self.name)
        return state.replace(state.able(self.name).but(acted=True))


class NextRound(Move):
    """Everyone may act again, the PJ first. Surprise wears off."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.rule("ardri.step.round", "Tour de jeu", round=state.round + 1)
        return state.but(characters=_afresh(state), round=state.round + 1)


class NewCombat(Move):
    """Back to round 1 with the same wounds. Earlier deaths are no longer recent."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        characters = tuple(who.but(died_in_round=None) for who in _afresh(state))
        return state.but(characters=characters, round=1, combat=state.combat + 1)
