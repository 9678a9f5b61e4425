"""A sheet's whole record: what counts, what was undone, and what each undo, redo and late entry changed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from larpref.game.characters import SHEETS, Characters
from larpref.game.replay import Played, play
from larpref.journal import CREATE, REDO, UNDO, Event, Journal
from larpref.journal.events import recording_order, replay_order
from larpref.journal.index import Move
from larpref.journal.timeline import context
from larpref.larp.deadlines import advance
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Outcome, Step

LATE_MS = 30_000
"""An event recorded this long after it happened is a late entry."""
IN_A_ROW_MS = 20
"""Clocks this close were counted on from one another, rather than read off the time."""
KEPT_SHIFTS = 200
_BOOKKEEPING = {"combat_ends", "bruises", "bruise_heals", "tainted_points", "grants", "state_paused"}


class Shift(NamedTuple):
    """The sheet `before` and `after` an event came into the replay or left it, at the instant `at`.

    If later events leave no difference, the replay stops there: the two are then equal, but not up to date.
    """

    at: int
    before: Sheet
    after: Sheet
    outcome: Outcome
    """What the event did in its own place, as things then stood."""
    swallowed: dict[str, Event | None]
    """The fields that it altered only for a while, each with the event that evened it out. None is time."""


class Deed(NamedTuple):
    """An event where it happened. `entered` is set if that was later, and `undone` if it no longer counts."""

    at: int
    event: Event
    outcome: Outcome
    entered: int | None = None
    undone: int | None = None


class Amendment(NamedTuple):
    """The moment at which someone changed the past."""

    at: int
    kind: Literal["undo", "redo", "late"]
    target: Event
    shift: Shift


class Lapse(NamedTuple):
    """What fell due at an instant."""

    at: int
    steps: tuple[Step, ...]
    outcome: Outcome
    """Of all the time that passed since the event before."""


Line = Deed | Amendment | Lapse


class _Row(NamedTuple):
    """A place in the record, which costs no replay. `move` is an index in the stream's trail."""

    order: tuple[int, int, str]
    move: int
    amends: bool


class Chronicle:
    """Replays only around the lines that are asked for."""

    def __init__(self, journal: Journal, characters: Characters) -> None:
        self._journal, self._replays = journal, characters.replays
        self._shifts: dict[tuple[str, int], Shift | None] = {}

    def page(self, id: str, skipped: int, size: int) -> tuple[list[Line], bool]:
        """`size` records, newest first, with what fell due among them; and whether older ones remain."""
        stream = SHEETS + id
        trail, live = self._journal.trail(stream), self._journal.live(stream)
        late = self._late(trail)
        rows = [_Row((e.at, e.clock, e.id), n, e is not touched) for n, (e, touched) in enumerate(trail)]
        rows += [_Row((at, trail[n].event.clock, trail[n].event.id), n, True) for n, at in late.items()]
        rows.sort(reverse=True)
        latest = {touched.id: n for n, (_, touched) in enumerate(trail)}
        until = rows[skipped - 1].order[0] if 0 < skipped <= len(rows) else self._journal.now()
        lines: list[Line] = []
        for order, n, amends in rows[skipped : skipped + size]:
            at, (event, target) = order[0], trail[n]
            played = self._replays.after(stream, bisect_right(live, order, key=replay_order))
            if played.outcome is None:
                return lines, False
            lines += _lapses(played, at, until)
            until, last = at, latest[target.id]
            if amends:
                if shift := self._shift(trail, n, at):
                    lines.append(Amendment(at, _AMENDS.get(event.kind, "late"), target, shift))
            elif (marker := trail[last].event).kind != UNDO:
                shown = self._journal.entered(event) if event.kind == CREATE else at
                lines.append(Deed(shown, event, played.outcome, late.get(n)))
            elif shift := self._shift(trail, last, marker.at):
                lines.append(Deed(at, event, shift.outcome, late.get(n), marker.at))
        return lines, len(rows) > skipped + size

    def amended(self, id: str) -> Shift | None:
        """What the latest record changed, if it is an undo, a redo or a late entry."""
        trail = self._journal.trail(SHEETS + id)
        event, target = trail[-1]
        at = event.at if event is not target else self._late(trail, len(trail) - 1).get(len(trail) - 1)
        return None if at is None else self._shift(trail, len(trail) - 1, at)

    def _late(self, trail: Sequence[Move], start: int = 0) -> dict[int, int]:
        """When each late entry was recorded, by its index in the trail.

        The first release did not note it when a fast phone had pushed the clock ahead of the time.
        Then all that is known is that it came after what the stream already held.
        """
        entered = self._journal.entered
        late = {
            n: entered(event)
            for n, (event, touched) in enumerate(trail[start:], start)
            if entered(event) - event.at >= LATE_MS and event is touched and event.kind != CREATE
        }
        pushed = _pushed(self._journal.all_events()) if late else set()
        reached = 0
        for n, (event, _) in enumerate(trail if pushed else ()):
            reached = max(reached, event.at)
            if n in late and event.id in pushed:
                late[n] = reached
        return {n: at for n, at in late.items() if at - trail[n].event.at >= LATE_MS}

    def _shift(self, trail: Sequence[Move], n: int, at: int) -> Shift | None:
        """What move `n` changed. That is settled for good, unless a merge slips older events under it."""
        key = (trail[n].event.id, n)
        if key not in self._shifts:
            if len(self._shifts) >= KEPT_SHIFTS:
                self._shifts.clear()
            self._shifts[key] = self._compare(trail, n, at)
        return self._shifts[key]

    def _compare(self, trail: Sequence[Move], n: int, at: int) -> Shift | None:
        """Replays the stream as it stood at move `n`, with that move's target and without it."""
        event, target = trail[n]
        stream, live = event.stream, self._journal.live(event.stream)
        first = min(replay_order(touched) for _, touched in trail[n:])
        shared = bisect_left(live, first, key=replay_order)
        then = {each.id: each for each in live[shared:]}
        for _, touched in trail[n + 1 :]:
            if then.pop(touched.id, None) is None:
                then[touched.id] = touched
        then.pop(target.id, None)
        others = sorted(then.values(), key=replay_order)
        place = bisect_left(others, replay_order(target), key=replay_order)

        without = self._replays.after(stream, shared)
        for earlier in others[:place]:
            without = play(without, earlier)
        if without.outcome is None:
            return None
        within = play(without, target)
        outcome = _outcome(within)
        apart = _differing(outcome.before, outcome.sheet)
        swallowed: dict[str, Event | None] = {}
        for later in others[place:]:
            if _outcome(within).sheet == _outcome(without).sheet and within.rules == without.rules:
                break
            within, without = play(within, later), play(without, later)
            ours, theirs = _outcome(within), _outcome(without)
            reaching, left = _differing(ours.before, theirs.before), _differing(ours.sheet, theirs.sheet)
            swallowed |= dict.fromkeys(apart - reaching) | dict.fromkeys(reaching - left, later)
            apart = left

        before, after = (advance(_outcome(each).sheet, at, each.rules).sheet for each in (without, within))
        left = _differing(before, after)
        swallowed |= dict.fromkeys(apart - left)
        if event.kind == UNDO:
            before, after = after, before
        order = (*within.rules.figures, *Sheet.model_fields)
        kept = {name: swallowed[name] for name in order if name in swallowed.keys() - left}
        return Shift(at, before, after, outcome, kept)


_AMENDS: dict[str, Literal["undo", "redo", "late"]] = {UNDO: "undo", REDO: "redo"}


def _outcome(played: Played) -> Outcome:
    assert played.outcome is not None
    return played.outcome


def _differing(one: Sheet, other: Sheet) -> set[str]:
    """Figures and fields. A state that only follows from the figures goes without saying."""
    theirs = vars(other)
    fields = {name for name, value in vars(one).items() if value != theirs[name]} - _BOOKKEEPING
    figures = {name for name, _ in one.figures.items() ^ other.figures.items()}
    state = {"state"} if "state_ends" in fields or ("state" in fields and not figures) else set()
    return (fields - {"figures", "state", "state_ends"}) | figures | state


def _lapses(played: Played, since: int, until: int) -> Iterator[Lapse]:
    """Newest first."""
    sheet = advance(_outcome(played).sheet, since, played.rules).sheet
    passed = advance(sheet, until, played.rules)
    steps = sorted(passed.steps, key=lambda step: -step.at)
    return (Lapse(at, tuple(due), passed) for at, due in groupby(steps, lambda step: step.at))


def _pushed(events: list[Event]) -> set[str]:
    """The events whose clock was counted on from another phone's, and that do not say so."""
    pushed: set[str] = set()
    for last, event in pairwise(sorted(events, key=recording_order)):
        follows = event.clock - last.clock <= IN_A_ROW_MS and "entered" not in context(event)
        if follows and (last.device != event.device or last.id in pushed):
            pushed.add(event.id)
    return pushed
