"""Points coming back: healing, phases, temporary gains and resources, all under the cap."""

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Gain, Heal, Phase, Regain, Spend
from larpref.larp.effects import end_all, ended_by
from larpref.larp.sheet import Grant
from larpref.larp.states import settle
from larpref.larp.status import bans, total
from larpref.larp.steps import Resolution
from larpref.rulebook.rows import Resource
from larpref.rulebook.values import MAX_NUMBER


def under_cap(res: Resolution, pool: str, points: int) -> int:
    """The part of a gain that fits under the cap. The rest is lost for good."""
    sheet, rules, limits = res.sheet, res.rules, res.rules.limits
    temporary = rules.pools[pool].temporary
    if sheet.uncapped or limits.cap is None or (limits.cap_temporary_only and not temporary):
        return min(points, MAX_NUMBER - sheet.points(pool))
    kept = min(points, max(0, limits.cap - total(sheet, rules)))
    if kept < points:
        basis = Basis.RULE if temporary else Basis.INTERPRETATION
        res.explain("capped", basis=basis, points=points - kept, limit=limits.cap)
    return kept


def taint_blocks_healing(res: Resolution) -> bool:
    return res.sheet.poisoned and res.rules.taint is not None and not res.rules.taint.own_points_only


def restore_life(res: Resolution, points: int, code: str) -> bool:
    """Gives back up to `points`: real wounds first, then bruises. False if nothing can heal the character."""
    sheet, life = res.sheet, res.rules.life
    if (state := res.rules.states.get(sheet.state)) and state.healed == "fails":
        res.explain("healing_fails", state, state=state.title)
        return False
    if taint_blocks_healing(res):
        res.explain("taint_blocks_healing")
        return False
    missing = max(0, sheet.most(life.key) - sheet.points(life.key))
    healable = max(0, missing - sheet.tainted_points)
    if healable < min(points, missing):
        res.explain("taint_keeps_points", points=sheet.tainted_points)
    gained = under_cap(res, life.key, min(points, healable))
    res.put({life.key: sheet.points(life.key) + gained})
    trim_bruises(res)
    res.explain(code, life, points=gained, left=res.sheet.points(life.key))
    settle(res, healed=points > 0)
    if points and sheet.effects:
        end_all(res, ended_by(res, "healing"), "by_any_healing")
    return True


def trim_bruises(res: Resolution) -> None:
    """No more points can be waiting to return than are missing."""
    sheet, life = res.sheet, res.rules.life.key
    bruises = min(sheet.bruises, max(0, sheet.most(life) - sheet.points(life)))
    if sheet.bruises or sheet.bruise_heals:
        res.set(bruises=bruises, bruise_heals=sheet.bruise_heals if bruises else None)


def heal(res: Resolution, action: Heal) -> None:
    life = res.rules.life.key
    if (
        restore_life(res, action.points, "healed")
        and action.points
        and res.sheet.points(life) >= res.sheet.most(life)
    ):
        mended = ended_by(res, "full healing", "full magical healing" if action.magic else "full healing")
        end_all(res, mended, "by_healing")


def give(res: Resolution, key: str, points: int) -> int:
    """Points to any gauge, as far as it takes them. Gives those that a temporary pool kept."""
    sheet, rules = res.sheet, res.rules
    held, gauge = sheet.points(key), rules.gauges[key]
    if gauge is rules.life:
        heal(res, Heal(points=min(points, MAX_NUMBER)))
        return 0
    if key in rules.temporary_pools and rules.pools[key].gains == "keep the higher":
        points = max(0, points - held)
    most = sheet.most(key) if key in rules.bounded else gauge.max or MAX_NUMBER
    points = min(points, max(0, most - held))
    points = under_cap(res, key, points) if key in rules.pools else points
    res.put({key: held + points})
    if key in rules.pools:
        res.explain("gained", gauge, points=points, pool=key)
        settle(res)
    else:
        res.explain("regained", gauge, points=points, pool=key, left=held + points)
    return points


def new_phase(res: Resolution, action: Phase) -> None:
    sheet, rules = res.sheet, res.rules
    if rules.phases is None:
        raise Refusal("larp.not_in_rulebook", key="phase", rulebook=rules.heading)
    if action.number <= sheet.phase:
        res.explain("phase_already", basis=None, number=action.number)
        return
    res.set(phase=action.number)
    if sheet.state in rules.phases.not_in:
        state = rules.states.get(sheet.state)
        res.explain("no_regeneration", state, state=state.title if state else sheet.state)
        return
    restore_life(res, rules.phases.heal, "regenerated")
    for key, resource in rules.resources.items():
        if resource.per_phase and sheet.most(key):
            give(res, key, resource.per_phase)


def cure_taint(res: Resolution) -> None:
    """Bruises that it held back start to heal again."""
    sheet, bruises = res.sheet, res.rules.bruises
    stalled = sheet.bruises and sheet.bruise_heals is None
    resumes = res.after(bruises.every) if stalled and bruises else sheet.bruise_heals
    res.set(poisoned=False, tainted_points=0, bruise_heals=resumes)


def gain(res: Resolution, action: Gain) -> None:
    rules, pool = res.rules, action.pool
    if pool not in rules.gauges:
        raise Refusal("larp.not_in_rulebook", key=pool, rulebook=rules.heading)
    points = give(res, pool, action.points)
    if points and action.seconds and pool in rules.temporary_pools:
        res.set(grants=(*res.sheet.grants, Grant(pool=pool, points=points, ends=res.after(action.seconds))))
        res.explain("will_lapse", basis=Basis.UNCOVERED, seconds=action.seconds)


def spend(res: Resolution, action: Spend) -> None:
    """An effect that forbids it gives a warning only; missing points are refused."""
    row = _resource(res, action.resource)
    held = res.sheet.points(row.key)
    if action.points > held:
        raise Refusal("larp.not_enough", pool=row.title, left=held)
    if row.needs and (cause := bans(res.sheet, res.rules).get(row.needs)):
        res.explain("spending_forbidden", row, effect=cause, pool=row.key)
    res.put({row.key: held - action.points})
    res.explain("spent", row, points=action.points, pool=row.key, left=held - action.points)
    if held == action.points and row.exhausted:
        res.explain("exhausted", row, note=row.exhausted)


def regain(res: Resolution, action: Regain) -> None:
    give(res, _resource(res, action.resource).key, action.points)


def _resource(res: Resolution, key: str) -> Resource:
    if key not in res.rules.resources:
        raise Refusal("larp.not_in_rulebook", key=key, rulebook=res.rules.heading)
    return res.rules.resources[key]
