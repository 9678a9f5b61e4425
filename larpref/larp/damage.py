"""Damage going through the pools."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.route import Passage
from larpref.larp.scene import Scene
from larpref.larp.sheet import Grant
from larpref.larp.states import fall
from larpref.larp.steps import Resolution, Step


class Harm(NamedTuple):
    """What a blow's damage did."""

    lost: int = 0
    wounds: int = 0
    """The points lost from the life pools."""
    reached_life: bool = False
    met: tuple[str, ...] = ()
    """The pools that took or blocked some of it."""


def take_damage(res: Resolution, scene: Scene, passages: Sequence[Passage], damage: int) -> Harm:
    """Takes `damage` from the pools, with one step for each."""
    sheet, rules, left = res.sheet, res.rules, damage
    figures, life, floor, life_pools = sheet.figures, rules.life.key, rules.life.floor, rules.life_pools
    lost: dict[str, int] = {}
    met: list[Passage] = []
    blocked, reached_life = 0, False
    for passage in passages:
        pool, does, section, basis, because, _ = passage
        held = figures.get(pool, 0)
        room = max(0, held - floor) if pool == life else held
        code = "pool_bypassed" if does == "bypassed" else "pool_spared" if not left else "pool_empty"
        reached_life |= left > 0 and pool in life_pools and does != "bypassed"
        if does != "bypassed" and room and left:
            met.append(passage)
            if does == "blocks":
                code, blocked, left = "pool_blocks", left, 0
            else:
                code, lost[pool] = "pool_absorbs", min(room, left)
                left -= lost[pool]
        # A pool that is empty or out of reach decides nothing, so no ruling on it weighs on the verdict.
        basis = basis if room and code != "pool_spared" else Basis.RULE
        taken = lost.get(pool, 0)
        values = {"held": held, "left": held - taken, "qualifier": because, "does": does}
        res.steps.append(Step(code, section, basis, res.now, values, pool, taken, None, rules))
    if blocked:
        res.explain("blocked", taken=blocked)
    if left:
        res.explain("overkill", rules.life, taken=left, points=left, floor=rules.life.floor)
    if met and not reached_life:
        res.say = next((passage.answer for passage in met if passage.answer), res.say)

    if lost:
        res.put({pool: figures.get(pool, 0) - points for pool, points in lost.items()})
    if sheet.grants:
        res.set(grants=spend_grants(sheet.grants, lost))
    if rules.bruises and scene.carries(rules.bruises.call):
        _bruise(res, lost.get(rules.life.key, 0))
    fall(res, scene, lost, overkill=left > 0)
    wounds = sum([lost[pool] for pool in life_pools if pool in lost])
    return Harm(sum(lost.values()), wounds, reached_life, tuple([passage.pool for passage in met]))


def spend_grants(grants: tuple[Grant, ...], lost: Mapping[str, int]) -> tuple[Grant, ...]:
    """The points that would lapse first are the first spent."""
    owed = dict(lost)
    kept = []
    for grant in sorted(grants, key=lambda grant: grant.ends):
        spent = min(grant.points, owed.get(grant.pool, 0))
        owed[grant.pool] = owed.get(grant.pool, 0) - spent
        if spent < grant.points:
            kept.append(grant.but(points=grant.points - spent))
    return tuple(kept)


def _bruise(res: Resolution, points: int) -> None:
    sheet, bruises = res.sheet, res.rules.bruises
    if not (points and bruises):
        return
    queued = sheet.bruise_heals is not None and not bruises.together
    heals = sheet.bruise_heals if queued else res.after(bruises.every)
    res.set(bruises=sheet.bruises + points, bruise_heals=heals)
    basis = Basis.RULE if res.sheet.bruises == 1 else Basis.INTERPRETATION
    code = "bruised_together" if bruises.together else "bruised"
    res.explain(code, res.rules.calls[bruises.call], basis=basis, seconds=bruises.every)
