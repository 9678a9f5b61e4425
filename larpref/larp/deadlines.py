"""Time passing: whatever fell due is played in order, each at its own instant."""

from larpref.basis import Basis
from larpref.larp.combat import end_combat
from larpref.larp.damage import take_damage
from larpref.larp.deeds import lower
from larpref.larp.effects import end_all, ended_by_damage, knock_out
from larpref.larp.recovery import restore_life, taint_blocks_healing
from larpref.larp.route import route
from larpref.larp.scene import Applied, Scene
from larpref.larp.sheet import ActiveEffect, Grant, Sheet
from larpref.larp.states import time_out, worsen
from larpref.larp.status import Timer, row_of, timers
from larpref.larp.steps import Cause, Outcome, Resolution
from larpref.larp.treatments import complete
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Deed
from larpref.rulebook.rows import Effect

MAX_DEADLINES = 5_000
"""Past this many in a row, nothing starts again: a rulebook could hurt and heal in turn for ever."""


def caught_up(sheet: Sheet, now: int, rules: Rulebook) -> Sheet:
    """The sheet of `advance`. A replay asks before each event, and most often nothing runs but a combat."""
    running = sheet.effects or sheet.grants or sheet.care
    if not running and sheet.bruise_heals is sheet.state_ends is None:
        ends = sheet.combat_ends
        return sheet if ends is None or ends > now else sheet.but(combat_ends=None)
    return advance(sheet, now, rules).sheet


def advance(sheet: Sheet, now: int, rules: Rulebook) -> Outcome:
    """The sheet at `now`. A countdown that reaches 0 has ended. With nothing due, it is the same object."""
    if not (due := timers(sheet)) or due[0].ends > now:
        return Outcome(sheet, sheet, (), cause=Cause(None, now, rules))
    res, played = Resolution(sheet, now, rules), 0
    idle: set[str] = set()
    while (due := timers(res.sheet)) and due[0].ends <= now:
        res.now, kind, subject = due[0]
        played += 1
        idle = idle if kind == "tick" else set()
        until = min(now, next((timer.ends for timer in due[1:] if not _is_idle(timer, idle)), now))
        if isinstance(subject, Grant):
            _lapse(res, subject)
        elif subject and kind == "tick":
            changed = _tick(res, subject, until, last=played > MAX_DEADLINES)
            idle = set() if changed else idle | {subject.key}
        elif subject and played > 2 * MAX_DEADLINES:
            res.set(effects=tuple(each for each in res.sheet.effects if each is not subject))
        elif subject:
            _run_out(res, subject)
        elif kind == "bruise":
            _heal_bruises(res, until)
        elif kind == "care":
            complete(res)
        elif kind == "state" and played > 2 * MAX_DEADLINES:
            res.set(state_ends=None)
        elif kind == "state":
            time_out(res)
            knock_out(res)
        else:
            end_combat(res)
    return res.outcome(Cause(None, now, rules))


def _is_idle(timer: Timer, idle: set[str]) -> bool:
    """Whether it is the tick of an effect that has done nothing since the sheet last changed."""
    return timer.kind == "tick" and isinstance(timer.subject, ActiveEffect) and timer.subject.key in idle


def _run_out(res: Resolution, effect: ActiveEffect) -> None:
    end_all(res, [effect], "on_time")
    row = row_of(effect, res.rules)
    if row and (expiry := row.runs_out):
        if expiry.damage:
            _hurt(res, row, expiry.damage, expiry.bypasses)
        lower(res, Scene(res.rules, sheet=res.sheet), expiry.set, row)
        if expiry.state:
            worsen(res, expiry.state)
        knock_out(res)


def _hurt(res: Resolution, row: Effect, damage: int, bypasses: tuple[str, ...]) -> None:
    """An effect's own damage, which ends neither it nor what follows it."""
    scene = Scene(res.rules, sheet=res.sheet)
    harm = take_damage(res, scene, route(scene, (Applied(Deed(bypasses=bypasses), row),)), damage)
    spared = (row.key, row.then and row.then.effect)
    end_all(res, [each for each in ended_by_damage(res, harm) if each.key not in spared], "by_damage")
    knock_out(res)


def _lapse(res: Resolution, grant: Grant) -> None:
    sheet = res.sheet
    points = min(grant.points, sheet.points(grant.pool))
    res.set(grants=tuple(other for other in sheet.grants if other is not grant))
    res.put({grant.pool: sheet.points(grant.pool) - points})
    res.explain("lapsed", basis=Basis.UNCOVERED, points=points, pool=grant.pool)


def _tick(res: Resolution, effect: ActiveEffect, until: int, *, last: bool) -> bool:
    """Whether it changed the sheet. If not, neither it nor those due before `until` are told."""
    rules, before, told = res.rules, res.sheet, len(res.steps)
    row = row_of(effect, rules)
    every = row.every if row and not last else None
    if row and every:
        res.explain("ticks", row, effect=row.key)
        if every.damage:
            _hurt(res, row, every.damage, every.bypasses)
        if every.heal:
            restore_life(res, every.heal, "healed")
    following, idle = None, res.sheet == before
    if every:
        period = every.time * 1000
        following = res.now + period * (max(1, -((res.now - until) // period)) if idle else 1)
        del res.steps[told if idle else len(res.steps) :]
    res.set(
        effects=tuple(each.but(ticks=following) if each is effect else each for each in res.sheet.effects)
    )
    return not idle


def _heal_bruises(res: Resolution, until: int) -> None:
    """Returns in one step all the points due by `until`, before which nothing else happens."""
    sheet, bruises = res.sheet, res.rules.bruises
    if bruises is None or taint_blocks_healing(res):
        res.set(bruise_heals=None)
        if bruises:
            res.explain("taint_blocks_healing")
        return
    points, period = sheet.bruises, bruises.every * 1000
    if not bruises.together:
        points = min(points, (until - res.now) // period + 1)
        res.now += max(0, points - 1) * period
    res.set(bruises=sheet.bruises - points, bruise_heals=res.now + period if points < sheet.bruises else None)
    restore_life(res, points, "bruise_healed")
