"""Time passing: whatever fell due is played in order, each at its own instant."""

from larpref.basis import Basis
from larpref.larp.combat import end_combat
from larpref.larp.damage import take_damage
from larpref.larp.effects import end_all, ended_by_damage, knock_out
from larpref.larp.recovery import restore_life, taint_blocks_healing
from larpref.larp.route import route
from larpref.larp.scene import Applied, Scene
from larpref.larp.sheet import ActiveEffect, Grant, Sheet
from larpref.larp.states import time_out
from larpref.larp.status import row_of, timers
from larpref.larp.steps import Cause, Outcome, Resolution
from larpref.larp.treatments import complete
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Deed

MAX_DEADLINES = 5_000
"""Past this many in a row, effects stop ticking: a rulebook could hurt and heal in turn for ever."""


def advance(sheet: Sheet, now: int, rules: Rulebook) -> Outcome:
    """The sheet at `now`. A countdown that reaches 0 has ended. With nothing due, it is the same object."""
    res, played = Resolution(sheet, now, rules), 0
    while (due := timers(res.sheet)) and due[0].ends <= now:
        res.now, kind, subject = due[0]
        played += 1
        until = min([now, *(timer.ends for timer in due[1:2])])
        if isinstance(subject, Grant):
            _lapse(res, subject)
        elif subject and kind == "tick":
            _tick(res, subject, until, last=played > MAX_DEADLINES)
        elif subject:
            end_all(res, [subject], "on_time")
        elif kind == "bruise":
            _heal_bruises(res, until)
        elif kind == "care":
            complete(res)
        elif kind == "state":
            time_out(res)
            knock_out(res)
        else:
            end_combat(res)
    return res.outcome(Cause(None, now, rules))


def _lapse(res: Resolution, grant: Grant) -> None:
    sheet = res.sheet
    points = min(grant.points, sheet.points(grant.pool))
    res.set(grants=tuple(other for other in sheet.grants if other is not grant))
    res.put({grant.pool: sheet.points(grant.pool) - points})
    res.explain("lapsed", basis=Basis.UNCOVERED, points=points, pool=grant.pool)


def _tick(res: Resolution, effect: ActiveEffect, until: int, *, last: bool) -> None:
    """A tick that changes nothing is not told, and neither are those that would follow it before `until`."""
    rules, before, told = res.rules, res.sheet, len(res.steps)
    row = row_of(effect, rules)
    every = row.every if row and not last else None
    if row and every:
        res.explain("ticks", row, effect=row.key)
        if every.damage:
            scene = Scene(rules, sheet=before)
            passages = route(scene, (Applied(Deed(bypasses=every.bypasses), row),))
            harm = take_damage(res, scene, passages, every.damage)
            end_all(res, [each for each in ended_by_damage(res, harm) if each is not effect], "by_damage")
            knock_out(res)
        if every.heal:
            restore_life(res, every.heal, "healed")
    following = None
    if every:
        period = every.time * 1000
        idle = res.sheet == before
        following = res.now + period * (max(1, -((res.now - until) // period)) if idle else 1)
        del res.steps[told if idle else len(res.steps) :]
    res.set(
        effects=tuple(each.but(ticks=following) if each is effect else each for each in res.sheet.effects)
    )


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
