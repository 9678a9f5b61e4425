"""State as a replay of a stream, cached."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from larpref.journal.events import Event, replay_order
from larpref.journal.journal import Journal

State = TypeVar("State")
WAYPOINT_EVERY = 8


class _Replay(NamedTuple, Generic[State]):
    """`checkpoints` maps a number of `events`, in rising order, to the state after them."""

    revision: int
    events: Sequence[Event]
    checkpoints: dict[int, State]
    waypoints: dict[int, State]
    """Like checkpoints, left by a look into the past so that the next one nearby is cheap."""
    basis: object = None


class Projection(Generic[State]):
    """Folds each stream's live events, from `initial`, when its state is asked for.

    States are kept and shared, so `fold` must give a new state rather than change the one it gets.
    Checkpoints thin out with age: a change `n` events back replays fewer than about `2n`.
    """

    def __init__(
        self,
        journal: Journal,
        initial: State,
        fold: Callable[[State, Event], State],
        *,
        basis: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`basis` gives whatever else of a stream its fold looks at. When that changes, it starts again."""
        self._basis = basis
        self._journal = journal
        self._initial = initial
        self._fold = fold
        self._replays: dict[str, _Replay[State]] = {}
        self._era = journal.era

    def state(self, stream: str) -> State:
        """The state after all the live events; `initial` for a stream that has none."""
        replay = self._replay(stream)
        return replay.checkpoints[len(replay.events)]

    def forget(self, stream: str) -> None:
        """For a replay that rests on something outside its stream, which has changed."""
        self._replays.pop(stream, None)

    def before(self, stream: str, event_id: str) -> State:
        """The state just before an event, or where an undone one stood. KeyError if the stream lacks it."""
        event = self._journal.event(event_id)
        if event is None or event.stream != stream:
            raise KeyError(event_id)
        events = self._replay(stream).events
        return self.after(stream, bisect_left(events, replay_order(event), key=replay_order))

    def after(self, stream: str, count: int) -> State:
        """The state after the first `count` live events."""
        _, events, checkpoints, waypoints, _ = self._replay(stream)
        start = next(n for n in range(count, -1, -1) if n in checkpoints or n in waypoints)
        state = checkpoints[start] if start in checkpoints else waypoints[start]
        for n, event in enumerate(events[start:count], start + 1):
            state = self._fold(state, event)
            if n % WAYPOINT_EVERY == 0:
                waypoints[n] = state
        return state

    def _replay(self, stream: str) -> _Replay[State]:
        if self._era != self._journal.era:
            self._era, self._replays = self._journal.era, {}
        revision = self._journal.revision(stream)
        old = self._replays.get(stream)
        if old and old.revision == revision:
            return old
        events, basis = self._journal.live(stream), self._basis(stream)
        if old is None or old.basis != basis:
            old = _Replay(-1, [], {0: self._initial}, {})
        total = len(events)
        start = next(count for count in reversed(old.checkpoints) if events[:count] == old.events[:count])
        checkpoints = {n: state for n, state in old.checkpoints.items() if n <= start and _kept(n, total)}
        state = old.checkpoints[start]
        for count, event in enumerate(events[start:], start + 1):
            state = self._fold(state, event)
            if _kept(count, total):
                checkpoints[count] = state
        replay = self._replays[stream] = _Replay(revision, events, checkpoints, {}, basis)
        return replay


def _kept(count: int, total: int) -> bool:
    """Keeps the start, the last four states, then two for each doubling of age."""
    return count % (1 << max(0, (total - count).bit_length() - 2)) == 0
