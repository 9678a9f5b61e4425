"""Time passing: whatever fell due is played in order, each at its own instant."""

from larpref.basis import Basis
from larpref.larp.basis import Section
from larpref.larp.combat import end_combat
from larpref.larp.effects import end_all
from larpref.larp.house_rules import HouseRules
from larpref.larp.recovery import healing_blocked, restore_pv
from larpref.larp.sheet import ActiveEffect, Grant, Sheet
from larpref.larp.status import timers
from larpref.larp.steps import Cause, Outcome, Turn


def advance(sheet: Sheet, now: int, rules: HouseRules) -> Outcome:
    """The sheet at `now`. A countdown that reaches 0 has ended. With nothing due, it is the same object."""
    turn = Turn(sheet, now, rules)
    while (due := timers(turn.sheet)) and due[0].ends <= now:
        turn.now, kind, subject = due[0]
        if isinstance(subject, ActiveEffect):
            end_all(turn, [subject], "on_time", Section.DURATIONS)
        elif isinstance(subject, Grant):
            _lapse(turn, subject)
        elif kind == "bruise":
            _heal_bruises(turn, min([now, *(timer.ends for timer in due[1:2])]))
        elif kind == "inconscience":
            turn.set(wakes=None)
            turn.rule("wakes" if turn.sheet.pv else "agonie", Section.TEMPORARY)
        else:
            end_combat(turn)
    return turn.outcome(Cause(None, now, rules))


def _lapse(turn: Turn, grant: Grant) -> None:
    sheet = turn.sheet
    points = min(grant.points, sheet.points(grant.pool))
    others = tuple(other for other in sheet.grants if other is not grant)
    turn.set(grants=others, **{grant.pool.value: sheet.points(grant.pool) - points})
    turn.note("lapsed", Section.DURATIONS, Basis.UNCOVERED, points=points, pool=grant.pool)


def _heal_bruises(turn: Turn, until: int) -> None:
    """Returns in one step all the points due by `until`, before which nothing else happens."""
    sheet, period = turn.sheet, turn.rules.temporaire_recovery_s * 1000
    if healing_blocked(turn):
        turn.set(bruise_heals=None)
        turn.ruling("poison_blocks_healing", Section.QUALIFIERS)
        return
    points = sheet.bruises
    if not turn.rules.temporaire_returns_together:
        points = min(points, (until - turn.now) // period + 1)
        turn.now += max(0, points - 1) * period
    turn.set(
        bruises=sheet.bruises - points, bruise_heals=turn.now + period if points < sheet.bruises else None
    )
    restore_pv(turn, points, "bruise_healed", Section.TEMPORARY)
