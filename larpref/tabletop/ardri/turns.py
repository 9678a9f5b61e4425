"""Who is in the encounter, and whose turn it is."""

from larpref.errors import Refusal
from larpref.model import Name
from larpref.names import unused_name
from larpref.tabletop.ardri.action import force_malus
from larpref.tabletop.ardri.model import Character, Encounter, Settings
from larpref.tabletop.ardri.social import will_back
from larpref.tabletop.play import Move, Play, Step, side_down

MOST = 40


def ending(state: Encounter) -> Step | None:
    return side_down(
        {
            key: [who.status == "conscious" for who in state.characters if who.pj == pj]
            for key, pj in (("ardri.over.pj", True), ("ardri.over.pnj", False))
        }
    )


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
            self.character.but(name=name, acted=False, surprise=0, died_in_round=None).tracing(maimed=False),
        ]
        if state.round == 1 and not any(who.acted for who in order):
            order.sort(key=lambda who: not who.pj)
        play.remark("ardri.step.joins", name=name)
        return state.but(characters=tuple(order))


class Edit(Move):
    """The game master rewrites a character's sheet."""

    character: Character

    def play(self, state: Encounter, play: Play) -> Encounter:
        before = state.get(self.character.name)
        who = self.character.but(traces=before.traces).tracing()
        if before.status != who.status:
            who = who.but(died_in_round=state.round if who.status == "dead" else None)
        play.remark("ardri.step.edited", name=who.name)
        return state.replace(who)


class Rename(Move):
    """A name that is taken gets a number. All that the encounter knows of the character follows."""

    name: Name
    new_name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        renamed = state.get(self.name)
        new = unused_name(self.new_name, [who.name for who in state.characters if who is not renamed])
        play.remark("ardri.step.renamed", name=self.name, new=new)

        def now(name: str) -> str:
            return new if name == self.name else name

        return state.but(
            characters=tuple(
                who.but(name=now(who.name)).noting(
                    friends=tuple(map(now, who.course.friends)), rivals=tuple(map(now, who.course.rivals))
                )
                for who in state.characters
            ),
            treated=tuple((combat, now(name)) for combat, name in state.treated),
            debate=state.debate and tuple(map(now, state.debate)),
            bouts=tuple(
                each.but(attacker=now(each.attacker), target=now(each.target)) for each in state.bouts
            ),
            active=state.active and now(state.active),
        )


class Remove(Move):
    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        gone = state.get(self.name)
        play.remark("ardri.step.leaves", name=gone.name)
        if gone.name in (state.debate or ()):
            state = (will_back(state, play) if play.edition >= 2 else state).but(debate=None)
        return state.but(
            characters=tuple(who for who in state.characters if who.name != gone.name),
            bouts=tuple(each for each in state.bouts if gone.name not in (each.attacker, each.target)),
            active=None if state.active == gone.name else state.active,
        )


class Configure(Move):
    settings: Settings

    def play(self, state: Encounter, play: Play) -> Encounter:
        return state.but(settings=self.settings)


class Initiative(Move):
    """Ranks the PJ by score, ties keeping their order. The PNJ follow. A turn under way is finished."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        scores = {who.name: initiative(who, state.settings) for who in state.characters if who.pj}
        order = sorted(state.characters, key=lambda who: (not who.pj, -scores.get(who.name, 0)))
        for who in order[: len(scores)]:
            play.rule("ardri.step.initiative", "Initiative", name=who.name, score=scores[who.name])
            if malus := force_malus(who, state.settings):
                play.interpretation("ardri.step.initiative_malus", "Initiative", name=who.name, malus=malus)
        play.interpretation("ardri.step.ranked", "Initiative")
        if len(set(scores.values())) < len(scores):
            play.uncovered("ardri.step.tie", "Initiative")
        if play.edition >= 2 and state.playing and any(who.acted for who in order):
            play.interpretation("ardri.step.finishes", "Initiative", name=state.playing.name)
            state = state.keeping_turn()
        return state.but(characters=tuple(order))


class Promote(Move):
    """Moves a character one place earlier."""

    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        order = list(state.characters)
        place = order.index(state.get(self.name))
        order.insert(max(0, place - 1), order.pop(place))
        if place and order[place].name == state.active:
            state = state.but(active=None)
        return state.but(characters=tuple(order))


class Pass(Move):
    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.remark("ardri.step.passes", name=self.name)
        return state.replace(state.able(self.name).but(acted=True))


class NextRound(Move):
    """Everyone may act again, the PJ first. Surprise wears off."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.rule("ardri.step.round", "Tour de jeu", round=state.round + 1)
        return state.but(characters=_afresh(state), round=state.round + 1, active=None)


class NewCombat(Move):
    """Back to round 1 with the same wounds. Earlier deaths are no longer recent."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        characters = tuple(who.but(died_in_round=None).tracing(maimed=False) for who in _afresh(state))
        return state.but(characters=characters, round=1, combat=state.combat + 1, bouts=(), active=None)
