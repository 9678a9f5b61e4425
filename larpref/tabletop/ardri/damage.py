"""The damage roll and its explained effects on a character."""

from typing import Literal

from larpref.tabletop.ardri.action import (
    force_malus,
    opposed_nd,
    roll_action,
    roll_consequence,
    succeeded,
    terms,
)
from larpref.tabletop.ardri.model import Character, Encounter
from larpref.tabletop.ardri.wounds import RANKS, Harm, Landing, Rank, after_vb, landing, raised
from larpref.tabletop.play import Play, Word

Edge = Literal["none", "raise", "extra", "weak"]
"""A fine action's reward or a point faible. They never add up, hence one value."""

DAMAGE = "Les dégâts"
WEAPON_VALUES = "Valeurs de dégâts des armes (VD)"
COMPLICATIONS = "Ça se complique"
UNSTOPPABLE = Harm(0, pierces=True)


def deal(state: Encounter, play: Play, name: str, harm: Harm, edge: Edge = "none") -> Encounter:
    """Rolls the damage of one blow, if it needs a roll, and applies it. The dead take no more."""
    before = state.get(name)
    if before.status == "dead":
        return state
    if edge == "weak":
        play.rule("ardri.step.weak", "Point Faible")
        if harm.double or harm.blocked_by(before):
            play.interpretation("ardri.step.weak_exact", "Point Faible")
        return aftermath(wound(state, play, name, "graves", UNSTOPPABLE), play, before)
    rank = _rank(state, play, before, harm, edge)
    state = wound(state, play, name, rank, harm)
    if harm.double:
        state = _second_point(state, play, before, rank, harm)
    if edge == "extra" and state.get(name).status != "dead":
        play.rule("ardri.step.extra", COMPLICATIONS)
        state = wound(state, play, name, "legeres", harm)
    return aftermath(state, play, before)


def _rank(state: Encounter, play: Play, who: Character, harm: Harm, edge: Edge) -> Rank:
    rank: Rank = "armure"
    if state.settings.fluidite and harm.blocked_by(who):
        play.rule("ardri.step.fluidite", DAMAGE, vd=harm.vd, vb=who.vb)
    else:
        count = roll_consequence(play, "ardri.damage", harm.vd, name=who.name)
        rank = RANKS[count]
        play.rule("ardri.step.rank", DAMAGE, count=count, vd=harm.vd, rank=Word(f"ardri.rank.{rank}"))
    if edge == "raise":
        rank = raised(rank, state.settings)
        play.interpretation("ardri.step.raised", COMPLICATIONS, rank=Word(f"ardri.rank.{rank}"))
    return rank


def _second_point(state: Encounter, play: Play, before: Character, rank: Rank, harm: Harm) -> Encounter:
    who = state.get(before.name)
    if who.status == "dead":
        return state
    if not state.settings.double_spills and landing(who, rank, harm) != landing(before, rank, harm):
        play.interpretation("ardri.step.double_lost", WEAPON_VALUES)
        return state
    play.interpretation("ardri.step.double", WEAPON_VALUES)
    return wound(state, play, who.name, rank, harm)


def wound(state: Encounter, play: Play, name: str, rank: Rank, harm: Harm) -> Encounter:
    """Applies one point of damage."""
    who = state.get(name)
    lands = landing(who, rank, harm)
    due = after_vb(who, rank, harm)
    if due != rank:
        play.rule("ardri.step.blocked", DAMAGE, vd=harm.vd, vb=who.vb)
    if lands == "dead":
        play.rule("ardri.step.dead", DAMAGE, name=name)
        return state.replace(who.killed(state.round))
    if lands == "unconscious":
        play.rule("ardri.step.unconscious", DAMAGE, name=name)
        return state.replace(who.but(status="unconscious"))
    _explain_overflow(play, who, due, lands)
    who = who.plus(lands, -1)
    left = who.track(lands).left
    play.rule("ardri.step.loses", DAMAGE, name=name, rank=Word(f"ardri.rank.{lands}"), left=left)
    return state.replace(who)


def _explain_overflow(play: Play, who: Character, due: Rank, lands: Landing) -> None:
    for skipped in RANKS[RANKS.index(due) :]:
        if skipped == lands:
            return
        if who.track(skipped).left:
            play.rule("ardri.step.pierces", DAMAGE)
        else:
            play.rule("ardri.step.overflow", DAMAGE, rank=Word(f"ardri.rank.{skipped}"))


def aftermath(state: Encounter, play: Play, before: Character) -> Encounter:
    """Tells a new Force malus, and has a PJ who just lost the last grave roll against a handicap."""
    who = state.get(before.name)
    if who.status == "dead":
        return state
    malus = force_malus(who, state.settings)
    if malus != force_malus(before, state.settings):
        several = who.fatigue.spent + who.legeres.spent + who.graves.spent > 1
        (play.interpretation if several else play.rule)(
            "ardri.step.malus", DAMAGE, name=who.name, malus=malus
        )
        if not who.pj:
            _explain_nd(state, play, who)
    if who.pj and before.graves.left and not who.graves.left:
        return state.replace(_risk_handicap(state, play, who))
    return state


def _explain_nd(state: Encounter, play: Play, who: Character) -> None:
    eased = opposed_nd(who, state.settings.but(maluses_ease_nd=True))
    values = {"name": who.name, "nd": f"{who.nd_force:+d}", "eased": f"{eased:+d}"}
    if state.settings.maluses_ease_nd:
        play.interpretation("ardri.step.nd_eased", DAMAGE, **values)
    else:
        play.uncovered("ardri.step.nd_to_ease", DAMAGE, **values)


def _risk_handicap(state: Encounter, play: Play, who: Character) -> Character:
    section = "Premiers soins et récupération"
    play.rule("ardri.step.last_grave", section, name=who.name)
    if not who.force:
        play.uncovered("ardri.step.no_force", section, name=who.name)
    elif succeeded(roll_action(play, state.settings, who.name, terms(who, state.settings, "force"))):
        play.rule("ardri.step.no_handicap", section, name=who.name)
    else:
        play.uncovered("ardri.step.handicap", section, name=who.name)
        return who.noting(handicaps_due=who.course.handicaps_due + 1).tracing(maimed=True)
    return who
