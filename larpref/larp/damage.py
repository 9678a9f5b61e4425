"""Damage going through the five pools, and what losing the last PV does."""

from collections.abc import Sequence
from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.basis import Section
from larpref.larp.keywords import ARMOUR_POOLS, LIFE_POOLS, POOLS, Pool
from larpref.larp.route import bypassing, route
from larpref.larp.sheet import Grant
from larpref.larp.steps import Step, Turn


class Harm(NamedTuple):
    """What a blow's damage did."""

    lost: int = 0
    wounds: int = 0
    """The points lost from `pv_temp` and `pv`."""
    reached_life: bool = False
    met_armour: bool = False


def take_damage(turn: Turn, qualifiers: Sequence[str], *, head: bool) -> Harm:
    """Takes `turn.damage` from the pools, with one step for each of the five."""
    sheet, left = turn.sheet, turn.damage
    temporaire = "temporaire" in qualifiers
    if temporaire and head and sheet.helmet == "metal" and not bypassing(qualifiers, turn.rules):
        turn.rule("helmet", Section.TEMPORARY, taken=left)
        turn.say = "résiste"
        return Harm()

    lost = dict.fromkeys(POOLS, 0)
    blocked = 0
    met_armour = reached_life = False
    for pool, does, section, basis, because in route(qualifiers, turn.rules, head=head):
        held = sheet.points(pool)
        code = "pool_bypassed" if does == "bypassed" else "pool_spared" if not left else "pool_empty"
        reached_life |= pool in LIFE_POOLS and left > 0
        if does != "bypassed" and held and left:
            met_armour |= pool in ARMOUR_POOLS
            if does == "blocks":
                code, blocked, left = "pool_blocks", left, 0
            else:
                code, lost[pool] = "pool_absorbs", min(held, left)
                left -= lost[pool]
        # A pool that is empty or out of reach decides nothing, so no ruling on it weighs on the verdict.
        firmness = basis if held and code != "pool_spared" else Basis.RULE
        values = {"held": held, "left": held - lost[pool], "qualifier": because, "does": does}
        turn.steps.append(Step(code, section, firmness, turn.now, values, pool, lost[pool]))
    if blocked:
        turn.rule("temporaire_blocked", Section.PROTECTIONS, taken=blocked)
    if left:
        turn.rule("overkill", Section.PV, taken=left, points=left)
    if temporaire and met_armour and not reached_life:
        turn.say = "résiste"

    changes = {pool.value: sheet.points(pool) - points for pool, points in lost.items() if points}
    turn.set(**changes, grants=spend_grants(sheet.grants, lost))
    if temporaire:
        _bruise(turn, lost[Pool.PV])
    elif turn.sheet.pv == 0 and (lost[Pool.PV] or left) and sheet.state != "agonie":
        turn.set(wakes=None)
        turn.note("agonie", Section.PV, Basis.RULE if sheet.pv else Basis.INTERPRETATION)
    return Harm(sum(lost.values()), sum(lost[pool] for pool in LIFE_POOLS), reached_life, met_armour)


def spend_grants(grants: tuple[Grant, ...], lost: dict[Pool, int]) -> tuple[Grant, ...]:
    """The points that would lapse first are the first spent."""
    owed = dict(lost)
    kept = []
    for grant in sorted(grants, key=lambda grant: grant.ends):
        spent = min(grant.points, owed.get(grant.pool, 0))
        owed[grant.pool] = owed.get(grant.pool, 0) - spent
        if spent < grant.points:
            kept.append(grant.but(points=grant.points - spent))
    return tuple(kept)


def _bruise(turn: Turn, points: int) -> None:
    if not points:
        return
    sheet, rules = turn.sheet, turn.rules
    queued = sheet.bruise_heals is not None and not rules.temporaire_returns_together
    turn.set(
        bruises=sheet.bruises + points,
        bruise_heals=sheet.bruise_heals if queued else turn.after(rules.temporaire_recovery_s),
    )
    basis = Basis.RULE if turn.sheet.bruises == 1 else Basis.INTERPRETATION
    code = "bruised_together" if rules.temporaire_returns_together else "bruised"
    turn.note(code, Section.TEMPORARY, basis, seconds=rules.temporaire_recovery_s)
    if sheet.pv == 0:
        turn.set(wakes=turn.after(rules.inconscience_s))
        turn.rule("inconscient", Section.TEMPORARY, seconds=rules.inconscience_s)
