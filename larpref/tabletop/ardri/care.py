"""Premiers soins, soin céleste, herbs, and the recovery that time brings."""

from typing import Annotated, Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.ardri.action import granted, roll_action, succeeded, terms
from larpref.tabletop.ardri.model import (
    Bonus,
    Caracteristique,
    Character,
    Domaine,
    Encounter,
    Penalty,
    TrackName,
)
from larpref.tabletop.play import Move, Play, Word

Talent = Annotated[int, Field(ge=0, le=6)]
Party = Annotated[tuple[Name, ...], Field(max_length=40)]
Place = Literal["road", "rest", "holy", "monastery"]

CARE = "Premiers soins et récupération"
HERBS = "Herboristerie et onguents"
CELESTIAL = "Moines et soins célestes"
SOUL = "La défense de l’Âme"
DAY = 24
WEEK = 7 * DAY
MONTH = 30 * DAY
PATCHED_UP = "ardri_peace.cause.patched_up"
CUT_SHORT = "ardri_peace.cause.cut_short"


def just_died(state: Encounter, who: Character) -> bool:
    """Died in this round or the one before."""
    return who.status == "dead" and who.died_in_round in (state.round, state.round - 1)


def owing_handicap(who: Character, play: Play, section: str) -> Character:
    play.uncovered("ardri_peace.step.handicap_due", section, name=who.name)
    return who.noting(handicaps_due=who.course.handicaps_due + 1)


def pains(who: Character) -> list[Penalty]:
    """The maluses that herbs can ease."""
    return [penalty for penalty in who.penalties if penalty.cause in (PATCHED_UP, CUT_SHORT)]


def _soothed(who: Character) -> Character:
    """While herbs act, the worst pain alone is eased."""
    worst = min(pains(who), key=lambda pain: pain.nd, default=None) if who.course.herb_hours else None
    return who.but(penalties=tuple(each.but(eased=each is worst) for each in who.penalties))


def _suffering(who: Character, pain: Penalty) -> Character:
    """The same pain twice starts again rather than doubling."""
    others = (each for each in who.penalties if (each.cause, each.on) != (pain.cause, pain.on))
    return _soothed(who.but(penalties=(*others, pain)))


def _regain(who: Character, play: Play, section: str, track: TrackName, points: int = 30) -> Character:
    points = min(points, who.track(track).missing)
    if points:
        word = Word(f"ardri_peace.track.{track}")
        play.rule("ardri_peace.step.regains", section, name=who.name, points=points, track=word)
    return who.plus(track, points)


def _woken(who: Character, play: Play, section: str) -> Character:
    """Nobody wakes while the soul sleeps, nor before recovering from death."""
    if who.status != "unconscious" or who.course.soul_sleep or who.course.convalescence in ("month", "short"):
        return who
    play.rule("ardri_peace.step.wakes", section, name=who.name)
    return who.but(status="conscious")


def _treating(state: Encounter, who: Character) -> Encounter:
    if who.pj and (state.combat, who.name) in state.treated:
        raise Refusal("ardri_peace.treated", name=who.name)
    return state.but(treated=(*state.treated, (state.combat, who.name)))


class FirstAid(Move):
    """Premiers soins on the living. `fights_on` matters for a légère, `wakes` for a grave."""

    name: Name
    wound: Literal["legeres", "graves"] = "legeres"
    fights_on: bool = True
    wakes: bool = True

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.name)
        state = _treating(state, who)
        if not who.track(self.wound).missing:
            raise Refusal("ardri_peace.no_such_wound", name=who.name)
        if play.edition >= 2:
            if not who.fresh(self.wound):
                raise Refusal("ardri_peace.old_wound", name=who.name)
            if who.status == "unconscious":
                state = state.keeping_turn()
        who = _regain(who, play, CARE, self.wound, 1)
        if self.wound == "graves":
            if self.wakes:
                who = _woken(who, play, CARE)
            if who.course.convalescence in ("none", "week"):
                play.rule("ardri_peace.step.week_due", CARE, name=who.name)
                who = who.noting(convalescence="week", bed_hours=WEEK)
        elif self.fights_on and who.status == "conscious":
            play.rule("ardri_peace.step.patched_up", CARE)
            play.interpretation("ardri_peace.step.patched_until", CARE)
            who = _suffering(who, Penalty(cause=PATCHED_UP, on="force", nd=-1, hours=1))
        return state.replace(who)


class Revive(Move):
    """Premiers soins on a PJ who just died. One already `handicapped` by the last grave gets no other.

    Unless the game master says whether that is so, the encounter's own record decides.
    """

    name: Name
    handicapped: bool | None = None

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.get(self.name)
        if not who.pj:
            raise Refusal("ardri_peace.pj_only", name=who.name)
        if not just_died(state, who):
            raise Refusal("ardri_peace.not_just_dead", name=who.name)
        if who.ame.spent:
            raise Refusal("ardri_peace.soulless", name=who.name)
        state = _treating(state, who)
        play.rule("ardri_peace.step.revived", CARE, name=who.name)
        play.interpretation("ardri_peace.step.month", CARE)
        who = who.but(status="unconscious", died_in_round=None).noting(convalescence="month", bed_hours=MONTH)
        if who.traces.maimed if self.handicapped is None else self.handicapped:
            play.rule("ardri_peace.step.one_handicap", CARE)
            return state.replace(who)
        return state.replace(owing_handicap(who, play, CARE))


class CelestialCare(Move):
    """Soin céleste by `name`. The text does not say what is rolled, so the game master does."""

    name: Name
    target: Name
    heals: Literal["both", "legeres", "fatigue"] = "both"
    base: Caracteristique = "esprit"
    domaine: Domaine = "foi"
    talent: Talent = 0
    nd: Bonus = 0

    def play(self, state: Encounter, play: Play) -> Encounter:
        healer, who = state.able(self.name), state.living(self.target)
        if not healer.pj and play.edition >= 2:
            raise Refusal("ardri_peace.pj_only", name=healer.name)
        tracks: tuple[TrackName, ...] = ("legeres", "fatigue") if self.heals == "both" else (self.heals,)
        if not any(who.track(track).missing for track in tracks):
            raise Refusal("ardri_peace.nothing_celestial", name=who.name)
        play.uncovered("ardri_peace.step.celestial_roll", CELESTIAL)
        parts = terms(healer, state.settings, self.base, self.domaine)
        parts += granted(self.talent, self.nd)
        if not succeeded(roll_action(play, state.settings, healer.name, parts)):
            play.rule("ardri_peace.step.no_effect", CELESTIAL)
            return state
        for track in tracks:
            who = _regain(who, play, CELESTIAL, track)
        return state.replace(who)


class Herbs(Move):
    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.name)
        if not pains(who):
            raise Refusal("ardri_peace.no_pain", name=who.name)
        _, hours = play.judge("ardri_peace.herb_hours", (12,), int, name=who.name)
        play.rule("ardri_peace.step.herbs", HERBS, hours=hours)
        if who.course.herb_hours or len(pains(who)) > 1:
            play.interpretation("ardri_peace.step.herbs_once", HERBS)
        return state.replace(_soothed(who.noting(herb_hours=max(hours, who.course.herb_hours))))


def owes_rest(who: Character) -> bool:
    """Whether there is a rest to cut short."""
    stage = who.course.convalescence
    return who.status != "dead" and (
        stage in ("week", "month") or (stage == "none" and who.graves.missing > 0)
    )


class CutRest(Move):
    """Gives up the week or the month in bed, for a lasting malus."""

    name: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = state.living(self.name)
        if not owes_rest(who):
            raise Refusal("ardri_peace.no_rest_due", name=who.name)
        if who.course.convalescence == "month":
            _, days = play.judge("ardri_peace.care_days", (12,), int, name=who.name)
            play.rule("ardri_peace.step.short_care", CARE, name=who.name, days=days)
            return state.replace(who.noting(convalescence="short", bed_hours=days * DAY))
        play.rule("ardri_peace.step.cut_week", CARE, name=who.name)
        if who.graves.missing:
            play.interpretation("ardri_peace.step.grave_stays", CARE)
        who = who.noting(convalescence="none", bed_hours=0)
        return state.replace(_suffering(who, Penalty(cause=CUT_SHORT, on="force", nd=-2, hours=2 * WEEK)))


class PassTime(Move):
    """Time passes for everyone. The `party` spends it at `place`, the others on the road.

    Wounds that remain are too old for premiers soins, and the dead can no longer be brought back.
    A social confrontation does not outlast the day.
    """

    days: int = Field(0, ge=0, le=365)
    hours: int = Field(0, ge=0, le=23)
    overnight: bool = False
    party: Party = ()
    place: Place = "rest"
    smith: bool = False

    def play(self, state: Encounter, play: Play) -> Encounter:
        if not (self.days or self.hours):
            raise Refusal("ardri_peace.no_time")
        party = {state.get(name).name for name in self.party}
        play.remark("ardri_peace.step.time", days=self.days, hours=self.hours)
        everyone = [self._live(who, play, who.name in party) for who in state.characters]
        hurt = [who.name for who in everyone if who.legeres.missing or who.graves.missing]
        treated = () if play.edition >= 2 else tuple((state.combat, name) for name in hurt)
        debate = None if self.days or self.overnight else state.debate
        return state.replace(*map(_aged, everyone)).but(treated=treated, debate=debate, bouts=())

    def _live(self, who: Character, play: Play, in_party: bool) -> Character:
        if who.status == "dead":
            return who.but(died_in_round=None)
        hours, place = self.days * DAY + self.hours, self.place if in_party else "road"
        who = _worn_off(who, play, hours)
        if self.days or self.overnight:
            if who.volonte_lost:
                play.interpretation(
                    "ardri_peace.step.will_back", "La recherche d’informations", name=who.name
                )
            who = who.but(volonte_lost=0).noting(searched_out=False, prayed=False)
        if place != "road":
            who = _regain(who, play, CARE, "fatigue", hours)
        if in_party and self.smith:
            who = _regain(who, play, CARE, "armure", self.days)
        if who.course.soul_sleep:
            who = _soul_rest(who, play, place)
        if place == "monastery":
            return _in_bed(_regain(who, play, CARE, "legeres"), play, hours)
        if who.course.convalescence != "none":
            play.interpretation("ardri_peace.step.not_in_bed", CARE, name=who.name)
        return who


def _aged(who: Character) -> Character:
    return who.tracing(old_legeres=who.legeres.missing, old_graves=who.graves.missing, maimed=False)


def _worn_off(who: Character, play: Play, hours: int) -> Character:
    kept = []
    for penalty in who.penalties:
        if penalty.hours is None:
            kept.append(penalty)
        elif penalty.hours > hours:
            kept.append(penalty.but(hours=penalty.hours - hours))
        else:
            play.remark("ardri_peace.step.malus_over", name=who.name, cause=Word(penalty.cause))
    if 0 < who.course.herb_hours <= hours:
        play.rule("ardri_peace.step.herbs_over", HERBS, name=who.name)
    return _soothed(who.but(penalties=tuple(kept)).noting(herb_hours=max(0, who.course.herb_hours - hours)))


def _soul_rest(who: Character, play: Play, place: Place) -> Character:
    if place == "monastery":
        play.interpretation("ardri_peace.step.monastery_holy", SOUL)
    if place in ("holy", "monastery"):
        return _woken(who.noting(soul_sleep=False), play, SOUL)
    play.rule("ardri_peace.step.soul_sleep", SOUL, name=who.name)
    return who.but(status="unconscious")


def _in_bed(who: Character, play: Play, hours: int) -> Character:
    stage = who.course.convalescence
    if stage == "none" and not who.graves.missing:
        return who
    left = (WEEK if stage == "none" else who.course.bed_hours) - hours
    if left > 0:
        play.rule("ardri_peace.step.bed_left", CARE, name=who.name, days=left // DAY, hours=left % DAY)
        return who.noting(convalescence="week" if stage == "none" else stage, bed_hours=left)
    play.rule("ardri_peace.step.recovered", CARE, name=who.name)
    if who.graves.missing > 1 and stage in ("none", "week"):
        play.interpretation("ardri_peace.step.all_graves", CARE)
    who = _regain(who, play, CARE, "graves").noting(convalescence="none", bed_hours=0)
    if stage == "short" and 2 * MONTH + left > 0:
        play.rule("ardri_peace.step.cut_month", CARE, name=who.name)
        who = _suffering(who, Penalty(cause=CUT_SHORT, on="all", nd=-2, hours=2 * MONTH + left))
    return _woken(who, play, CARE)
