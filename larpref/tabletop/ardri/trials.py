"""What leaves a mark: the âme, choc, handicaps, diseases and poisons."""

from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.names import unused_name
from larpref.tabletop.ardri.action import granted, opposed_nd, roll_action, succeeded, terms
from larpref.tabletop.ardri.care import SOUL, Party, Talent, just_died, owing_handicap
from larpref.tabletop.ardri.model import Bonus, Character, Domaine, Encounter, Penalty, TrackName, Trait
from larpref.tabletop.ardri.social import able_pj, able_pnj
from larpref.tabletop.play import Move, Play, Word

SHOCK = "Encaisser un choc"
HANDICAPS = "Les handicaps"
DISEASE = "Maladies et empoisonnement"
HANDICAP = "ardri_peace.cause.handicap"
AILMENT = "ardri_peace.cause.ailment"
WRETCHED = "ardri_peace.cause.wretched"
D12_TRAITS: tuple[Trait, ...] = (
    *("force", "epee", "geste", "corps"),
    *("esprit", "foi", "nature", "savoir"),
    *("intention", "passion", "indigne", "verve"),
)


def _lose(who: Character, play: Play, track: TrackName, points: int = 1) -> Character:
    who = who.plus(track, -points)
    word, left = Word(f"ardri_peace.track.{track}"), who.track(track).left
    play.rule("ardri_peace.step.loses", SOUL, name=who.name, points=points, track=word, left=left)
    return who


def _drained(state: Encounter, who: Character, play: Play, points: int = 1) -> Character:
    """Losing the last point of âme kills."""
    if not who.ame.left:
        raise Refusal("ardri_peace.no_soul", name=who.name)
    who = _lose(who, play, "ame", points)
    if who.ame.left:
        return who
    play.rule("ardri_peace.step.soul_death", SOUL, name=who.name)
    return who.killed(state.round)


def _uplifted(who: Character, play: Play) -> Character:
    word = Word("ardri_peace.track.ame")
    play.rule("ardri_peace.step.regains", SOUL, name=who.name, points=1, track=word)
    return who.plus("ame", 1)


class DefendSoul(Move):
    """`creature` is a PNJ of the encounter; without one, `nd` alone stands for its Esprit."""

    name: Name
    creature: Name | None = None
    talent: Talent = 0
    nd: Bonus = 0

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.name)
        if not who.ame.left:
            raise Refusal("ardri_peace.no_soul", name=who.name)
        parts = terms(who, state.settings, "esprit", "foi")
        parts += granted(self.talent, self.nd)
        if self.creature:
            nd = opposed_nd(able_pnj(state, self.creature), state.settings, "esprit")
            parts += [("ardri_peace.term.opposed", nd)]
        outcome = roll_action(play, state.settings, who.name, parts)
        if outcome == "critical_success":
            play.rule("ardri_peace.step.creature_flees", SOUL, name=who.name)
        elif outcome != "success":
            who = _drained(state, who, play, 1 if outcome == "failure" else who.ame.left)
        elif who.fatigue.left:
            who = _lose(who, play, "fatigue")
        else:
            play.interpretation("ardri_peace.step.no_fatigue", SOUL, name=who.name)
        return state.replace(who)


class SpendSoul(Move):
    """Escapes a death that is about to happen, or just did. Unless `safe`, the PJ stays up for now."""

    name: Name
    safe: bool = False

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.get(self.name)
        if not who.pj:
            raise Refusal("ardri_peace.pj_only", name=who.name)
        if who.status == "dead" and not just_died(state, who):
            raise Refusal("ardri_peace.not_just_dead", name=who.name)
        who = _drained(state, who, play)
        if not who.ame.left:
            play.rule("ardri_peace.step.sacrifice", SOUL)
            return state.replace(who)
        play.rule("ardri_peace.step.escapes", SOUL, name=who.name)
        status = "unconscious" if self.safe or who.status == "unconscious" else "conscious"
        return state.replace(who.but(status=status, died_in_round=None).noting(soul_sleep=True))


class GiveSoul(Move):
    """`name` saves a PJ who just lost the last point of âme, even at the cost of their own last."""

    name: Name
    target: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        giver, who = able_pj(state, self.name), state.get(self.target)
        if not (who.pj and who.ame.spent and just_died(state, who)):
            raise Refusal("ardri_peace.not_soul_dead", name=who.name)
        giver = _drained(state, giver, play)
        play.rule("ardri_peace.step.soul_sleep", SOUL, name=who.name)
        play.interpretation("ardri_peace.step.soul_given", SOUL, name=who.name)
        who = who.plus("ame", 1).but(status="unconscious", died_in_round=None).noting(soul_sleep=True)
        return state.replace(giver, owing_handicap(who, play, SOUL))


class Pray(Move):
    name: Name
    talent: Talent = 0
    nd: Bonus = 0

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.able(self.name)
        if not who.ame.missing:
            raise Refusal("ardri_peace.soul_whole")
        if who.course.prayed:
            raise Refusal("ardri_peace.prayed", name=who.name)
        parts = terms(who, state.settings, "esprit", "foi")
        parts += granted(self.talent, self.nd)
        if succeeded(roll_action(play, state.settings, who.name, parts)):
            return state.replace(_uplifted(who, play))
        play.rule("ardri_peace.prayed", SOUL, name=who.name)
        return state.replace(who.noting(prayed=True))


class Lament(Move):
    """A Fili sings at a funeral that the `party` attends."""

    party: Party

    def play(self, state: Encounter, play: Play) -> Encounter:
        present = [state.able(name) for name in dict.fromkeys(self.party)]
        if not any(who.ame.missing for who in present):
            raise Refusal("ardri_peace.soul_whole")
        return state.replace(*(_uplifted(who, play) for who in present if who.ame.missing))


class Shock(Move):
    name: Name
    talent: Talent = 0
    nd: Bonus = 0

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = able_pj(state, self.name)
        parts = terms(who, state.settings, "intention")
        parts += granted(self.talent, self.nd)
        if succeeded(roll_action(play, state.settings, who.name, parts)):
            play.rule("ardri_peace.step.steady", SHOCK, name=who.name)
        else:
            who = who.but(choc=who.choc + 1)
            play.rule("ardri_peace.step.shocked", SHOCK, name=who.name, choc=who.choc, most=who.intention)
            if who.choc >= who.intention:
                play.rule("ardri_peace.step.broken", SHOCK)
                who = owing_handicap(who.but(choc=0), play, SHOCK)
        play.rule("ardri_peace.step.passion", SHOCK)
        return state.replace(who)


def burdens(who: Character) -> list[str]:
    """The names of the character's handicaps and ailments."""
    return list(dict.fromkeys([*who.handicaps, *(each.label for each in who.penalties if each.label)]))


class Handicap(Move):
    """Names a handicap, with -1 to `domaine` if there is one. It settles one that was due.

    If none was, and the last grave has just been lost, it comes from a Force roll made at the table.
    """

    name: Name
    label: Name
    domaine: Domaine | None = None

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.name)
        label = unused_name(self.label, burdens(who))
        play.uncovered("ardri_peace.step.afflicted", HANDICAPS, name=who.name, label=label)
        if self.domaine:
            who = _burdened(who, play, Penalty(cause=HANDICAP, on=self.domaine, nd=-1, label=label))
        if not who.course.handicaps_due and who.fresh("graves"):
            who = who.tracing(maimed=True)
        who = who.noting(handicaps_due=max(0, who.course.handicaps_due - 1))
        return state.replace(who.but(handicaps=(*who.handicaps, label)))


class Ailment(Move):
    """A disease or a poison, as strong as the game master says."""

    name: Name
    label: Name
    on: Trait | Literal["all"] = "all"
    nd: int = Field(-1, ge=-6, le=-1)
    fatal: bool = False

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.name)
        label = unused_name(self.label, burdens(who))
        play.uncovered("ardri_peace.step.afflicted", DISEASE, name=who.name, label=label)
        if self.fatal:
            play.uncovered("ardri_peace.step.fatal", DISEASE, name=who.name)
            who = who.killed(state.round)
        who = _burdened(who, play, Penalty(cause=AILMENT, on=self.on, nd=self.nd, label=label))
        play.rule("ardri_peace.step.remedy_only", DISEASE)
        return state.replace(who)


def _burdened(who: Character, play: Play, penalty: Penalty) -> Character:
    play.remark("ardri_peace.malus", nd=penalty.nd, on=Word(f"ardri_peace.form.on.{penalty.on}"))
    return who.but(penalties=(*who.penalties, penalty))


class Relieve(Move):
    """A remedy cures an ailment, or a handicap is overcome."""

    name: Name
    label: str = Field(min_length=1, max_length=80)

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.get(self.name)
        if self.label not in burdens(who):
            raise Refusal("ardri_peace.no_burden", name=who.name, label=self.label)
        play.remark("ardri_peace.step.relieved", name=who.name, label=self.label)
        handicaps = tuple(each for each in who.handicaps if each != self.label)
        penalties = tuple(each for each in who.penalties if each.label != self.label)
        return state.replace(who.but(handicaps=handicaps, penalties=penalties))


def _unwretched(who: Character) -> tuple[Penalty, ...]:
    return tuple(each for each in who.penalties if each.cause != WRETCHED)


def is_wretched(who: Character) -> bool:
    return who.miserable or _unwretched(who) != who.penalties


class Wretched(Move):
    """The roll that opens each game for a PJ whose Piété is 0. It replaces the last one."""

    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.name)
        _, face = play.judge("ardri_peace.wretched", (12,), int, name=who.name)
        trait = D12_TRAITS[face - 1]
        play.rule("ardri_peace.step.wretched", HANDICAPS, on=Word(f"ardri_peace.form.on.{trait}"))
        penalty = Penalty(cause=WRETCHED, on=trait, nd=-1)
        return state.replace(who.but(miserable=True, penalties=(*_unwretched(who), penalty)))


class Redeem(Move):
    """Piété is back to 1."""

    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.get(self.name)
        if not is_wretched(who):
            raise Refusal("ardri_peace.no_burden", name=who.name, label="Misérable")
        play.rule("ardri_peace.step.relieved", HANDICAPS, name=who.name, label="Misérable")
        return state.replace(who.but(miserable=False, penalties=_unwretched(who)))
