"""Social confrontations and renommée."""

from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.ardri.action import granted, opposed_nd, roll_action, roll_consequence, succeeded, terms
from larpref.tabletop.ardri.care import Talent
from larpref.tabletop.ardri.model import Bonus, Character, Encounter
from larpref.tabletop.play import Move, Play

WILL = "La Volonté"
ROLEPLAY = "Récompenser le roleplay"
RENOWN = "Jet de Renommée"
MOST_BONUS = 3


def able_pj(state: Encounter, name: str) -> Character:
    who = state.able(name)
    if not who.pj:
        raise Refusal("ardri_peace.pj_only", name=name)
    return who


def able_pnj(state: Encounter, name: str) -> Character:
    who = state.able(name)
    if who.pj:
        raise Refusal("ardri.not_pnj", name=name)
    return who


def roll_points(play: Play, key: str, seuil: int, name: str) -> int:
    """The scale of impact, progress and exhaustion: one point, and one more for each réussite."""
    return 1 + roll_consequence(play, key, seuil, name=name)


class Plea(Move):
    """A PJ's words, with what the game master grants for them."""

    name: Name
    domaine: Literal["verve", "indigne"] = "verve"
    talent: Talent = 0
    roleplay: int = Field(0, ge=0, le=2)
    helpers: int = Field(0, ge=0, le=12)
    nd: Bonus = 0

    def roll(self, state: Encounter, play: Play, target: Character | None = None) -> str:
        who, bonus = able_pj(state, self.name), self.roleplay + self.helpers
        if bonus > MOST_BONUS:
            play.rule("ardri_peace.step.capped", ROLEPLAY)
        parts = terms(who, state.settings, "intention", self.domaine)
        parts += granted(self.talent, self.nd)
        parts += [("ardri_peace.term.roleplay", min(bonus, MOST_BONUS))]
        if target:
            parts += [("ardri_peace.term.opposed", opposed_nd(target, state.settings, "intention"))]
            parts += [("ardri_peace.term.friend", int(target.name in who.course.friends))]
        return roll_action(play, state.settings, who.name, parts)


class Ask(Plea):
    """A request of little weight: one unopposed roll."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.rule(f"ardri_peace.step.ask.{self.roll(state, play)}", WILL, name=self.name)
        return state


class Argue(Plea):
    """One exchange of a confrontation, which lasts until someone gives in or it is ended."""

    target: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        who, target = able_pj(state, self.name), able_pnj(state, self.target)
        if state.debate and state.debate != (who.name, target.name):
            raise Refusal("ardri_peace.other_debate", name=state.debate[0], target=state.debate[1])
        if not target.intention:
            raise Refusal("ardri.needs_intention", name=target.name)
        state = state.but(debate=(who.name, target.name))
        outcome = self.roll(state, play, target)
        if outcome.startswith("critical"):
            play.rule(f"ardri_peace.step.ask.{outcome}", WILL, name=who.name)
            return _ended(state, play)
        winner, loser = (who, target) if outcome == "success" else (target, who)
        points = roll_points(play, "ardri_peace.impact", winner.volonte.full, loser.name)
        loser = loser.plus("volonte", -points)
        play.rule("ardri_peace.step.impact", WILL, name=loser.name, points=points, left=loser.volonte.left)
        if loser.volonte.left:
            return state.replace(loser)
        play.rule(f"ardri_peace.step.{'pj' if loser.pj else 'pnj'}_yields", WILL, name=loser.name)
        return _ended(state, play)


class EndDebate(Move):
    """The two sides agree, or give up."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        if not state.debate:
            raise Refusal("ardri_peace.no_debate")
        return _ended(state, play)


def _ended(state: Encounter, play: Play) -> Encounter:
    play.rule("ardri_peace.step.debate_over", WILL)
    return will_back(state, play).but(debate=None)


def will_back(state: Encounter, play: Play) -> Encounter:
    """Both sides regain the Volonté lost in their confrontation, not that lost to research."""
    for who in state.characters:
        if who.name in (state.debate or ()):
            searched = who.traces.searched if play.edition >= 2 else 0
            if searched:
                play.interpretation("ardri_peace.step.will_searched", WILL, name=who.name, points=searched)
            state = state.replace(who.but(volonte_lost=searched).tracing())
    return state


def deeds_known(count: int, legende: int, rounds_up: bool = True) -> int:
    """How many hauts-faits are known after `count` réussites, with one for each point of Légende."""
    half = (legende + rounds_up) // 2
    return min(legende, (0, 1, max(1, half), max(1, legende - 1))[count])


class Renown(Move):
    """A friend or a rival is remembered if the `audience` is a PNJ of the encounter."""

    name: Name
    audience: Name | None = None
    talent: Talent = 0
    nd: Bonus = 0

    def play(self, state: Encounter, play: Play) -> Encounter:
        who = able_pj(state, self.name)
        met = (able_pnj(state, self.audience).name,) if self.audience else ()
        parts = terms(who, state.settings, "intention", "verve")
        parts += granted(self.talent, self.nd)
        outcome = roll_action(play, state.settings, who.name, parts)
        if outcome == "success":
            self._shine(who, play, state.settings.renommee_rounds_up)
            return state
        play.rule(f"ardri_peace.step.renown.{outcome}", RENOWN, name=who.name)
        if outcome == "failure":
            return state
        friends = tuple(name for name in who.course.friends if name not in met)
        rivals = tuple(name for name in who.course.rivals if name not in met)
        if succeeded(outcome):
            return state.replace(who.noting(friends=friends + met, rivals=rivals))
        return state.replace(who.noting(friends=friends, rivals=rivals + met))

    def _shine(self, who: Character, play: Play, rounds_up: bool) -> None:
        count = roll_consequence(play, "ardri_peace.shine", who.legende, name=who.name)
        if not count:
            play.rule("ardri_peace.step.renown.vague", RENOWN, name=who.name)
            return
        explain = play.interpretation if count == 2 and who.legende % 2 else play.rule
        deeds = deeds_known(count, who.legende, rounds_up)
        explain("ardri_peace.step.renown.deeds", RENOWN, name=who.name, deeds=deeds, all=who.legende)
