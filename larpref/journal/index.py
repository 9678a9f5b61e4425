"""Events in memory, by id and by stream, with what undo and redo have made of them."""

from bisect import bisect_left, insort
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple
from zlib import crc32

from larpref.journal.catalogue import Catalogue, Row
from larpref.journal.collector import collector_paused
from larpref.journal.events import (
    CREATE,
    REDO,
    UNDO,
    Event,
    id_check,
    prevails,
    recording_order,
    replay_order,
    to_json,
)
from larpref.journal.timeline import CLOCKS, CONTEXT, Leads, Timeline

Change = tuple[Event, Event | None]
"""An event that was added, and the one with its id that it replaced."""


class Move(NamedTuple):
    """A record that counted, and the event that it brought to life or took back: itself, or its target."""

    event: Event
    touched: Event


class History:
    """One stream, worked out by taking its events in the order they were recorded.

    A marker whose target is missing, or already as asked, does nothing: two phones that undo the same
    event undo it once. The events that it gives are `placed` on this device's time.
    """

    def __init__(self, events: Iterable[Event], leads: Leads) -> None:
        recorded = sorted(events, key=recording_order)
        self.placed: dict[str, Event] = {}
        """Those that differ from the stored ones."""
        self._leads = leads
        self._timeline: Timeline | None = None
        if leads.known or any(CONTEXT in event.data for event in recorded):
            self._timeline = Timeline(leads)
            recorded = [self._place(event) for event in recorded]
        self.done: list[Event] = []
        self.redoable: list[Event] = []
        self.undoers: dict[str, str] = {}
        """The device that undid each event last."""
        self.trail: list[Move] = []
        self._active: dict[str, Event] = {}
        self._undone: dict[str, Event] = {}
        for event in recorded:
            self._play(event)
        self.last = recorded[-1] if recorded else None
        self.events = sorted(recorded, key=replay_order)
        self.live = [event for event in self.events if event.id in self._active]

    @property
    def timeline(self) -> Timeline:
        """Most streams are only read, and need none."""
        if self._timeline is None:
            self._timeline = Timeline(self._leads)
            for event in sorted(self.events, key=recording_order):
                self._timeline.place(event)
        return self._timeline

    def follows(self, event: Event) -> bool:
        return self.last is None or recording_order(event) > recording_order(self.last)

    def add(self, event: Event) -> None:
        """Take an event that `follows` the others."""
        self.last = event = self._place(event)
        insort(self.events, event, key=replay_order)
        if (touched := self._play(event)) is None:
            return
        if touched.id in self._active:
            insort(self.live, touched, key=replay_order)
        else:
            del self.live[bisect_left(self.live, replay_order(touched), key=replay_order)]

    def _place(self, event: Event) -> Event:
        if (placed := self.timeline.place(event)) is not event:
            self.placed[event.id] = placed
        return placed

    def _play(self, event: Event) -> Event | None:
        """Apply an event to the undo and redo stacks, and give the one that came to life or left it."""
        if event.kind not in (UNDO, REDO):
            self._active[event.id] = event
            self.redoable.clear()
            if event.kind != CREATE:
                self.done.append(event)
            self.trail.append(Move(event, event))
            return event
        name = event.data.get("target")
        source = self._active if event.kind == UNDO else self._undone
        target = source.get(name) if isinstance(name, str) else None
        if target is None or target.kind == CREATE:
            return None
        del source[target.id]
        if event.kind == UNDO:
            self._undone[target.id], self.undoers[target.id] = target, event.device
            del self.done[bisect_left(self.done, recording_order(target), key=recording_order)]
            self.redoable.append(target)
        else:
            self._active[target.id] = target
            insort(self.done, target, key=recording_order)
            if self.redoable and self.redoable[-1] is target:
                self.redoable.pop()
            elif target in self.redoable:
                self.redoable.remove(target)
        self.trail.append(Move(event, target))
        return target


class Index:
    """The union of events by id. A stream's history is worked out when it is first asked for.

    The events of a `catalogue` count from the start, but each of its streams is read only when it is needed.
    """

    def __init__(self, device: str, catalogue: Catalogue | None = None) -> None:
        self.device = device
        self.era = 0
        """Grows whenever the events of every stream may have moved in time."""
        self._leads: Leads | None = None
        self.losses = 0
        self.revisions: dict[str, int] = dict(catalogue.counts) if catalogue else {}
        self._catalogue = catalogue
        self._unread = dict(self.revisions)
        """How many events each stream has in the catalogue, until they are read."""
        self._unlisted = sum(self._unread.values())
        """How many events come before `_arrivals`."""
        self._arrivals: list[Event] = []
        self._events: dict[str, Event] = {}
        self._streams: dict[str, list[Event]] = {}
        """Each starts with the catalogue's events, once they are read."""
        self._names: list[str] | None = None
        self._histories: dict[str, History] = {}
        self._fingerprints: dict[str, tuple[int, int]] = {}

    def __len__(self) -> int:
        return self._unlisted + len(self._arrivals)

    def names(self, prefix: str) -> list[str]:
        if self._names is None:
            self._names = sorted({**self._unread, **self._streams})
        later = islice(self._names, bisect_left(self._names, prefix), None)
        return list(takewhile(lambda name: name.startswith(prefix), later))

    def size(self, stream: str) -> int:
        return self._unread.get(stream, 0) + len(self._streams.get(stream, ()))

    def stream(self, stream: str) -> Sequence[Event]:
        if self._catalogue and stream in self._unread:
            events = self._catalogue.events(stream)
            self._events.update({event.id: event for event in events})
            self._streams[stream] = events + self._streams.get(stream, [])
            del self._unread[stream]
        return self._streams.get(stream, ())

    def get(self, id: str) -> Event | None:
        if self._catalogue and self._unread and id not in self._events:
            for stream in self._catalogue.suspects(id):
                self.stream(stream)
        return self._events.get(id)

    def reading(self) -> Generator[None, None, None]:
        """Reads every stream, and yields after each."""
        for stream in list(self._unread):
            self.stream(stream)
            yield

    @collector_paused()
    def everything(self) -> Collection[Event]:
        for _ in self.reading():
            pass
        return self._events.values()

    def beyond(self, instant: int, device: str | None) -> list[Event]:
        """The events whose clock or instant is higher or, for a `device`, its own whose clock is."""
        catalogue = self._catalogue
        if catalogue and (device is None or catalogue.clocks.get(device, instant) > instant):
            for stream in catalogue.beyond(instant):
                self.stream(stream)
        if device is None:
            return [e for e in self._events.values() if e.clock > instant or e.at > instant]
        return [e for e in self._events.values() if e.clock > instant and e.device == device]

    def arrivals(self, start: int = 0) -> tuple[list[Event], int]:
        """A list that holds all from `start` on, and how many come before its first."""
        if self._catalogue and start < self._unlisted:
            self.everything()
            counts = self._catalogue.counts.items()
            first = (event for stream, count in counts for event in self._streams[stream][:count])
            self._arrivals[:0], self._unlisted = sorted(first, key=recording_order), 0
        return self._arrivals, self._unlisted

    def id_sum(self, stream: str) -> int:
        row, rest = self._parts(stream)
        return row.ids + sum(id_check(event.id) for event in rest)

    def fingerprint(self, stream: str) -> int:
        revision = self.revisions.get(stream, 0)
        if (known := self._fingerprints.get(stream)) is None or known[0] != revision:
            row, rest = self._parts(stream)
            texts = row.texts + sum(crc32(to_json(event).encode()) for event in rest)
            known = self._fingerprints[stream] = revision, self.size(stream) << 32 | texts % 2**32
        return known[1]

    @property
    def leads(self) -> Leads:
        if self._leads is None:
            self._leads = Leads(self.stream(CLOCKS), self.device)
        return self._leads

    def rename(self, device: str) -> None:
        if device != self.device:
            self.device = device
            if self.size(CLOCKS):
                self._retime()

    def history(self, stream: str) -> History:
        if stream not in self._histories:
            self._histories[stream] = History(self.stream(stream), self.leads)
        return self._histories[stream]

    def news(self, events: Iterable[Event]) -> list[Event]:
        """Those of `events` that would change the union, one per id."""
        fresh: dict[str, Event] = {}
        for event in events:
            rival = fresh.get(event.id) or self.get(event.id)
            if rival is None or prevails(event, rival):
                fresh[event.id] = event
        return list(fresh.values())

    def add(self, news: Iterable[Event]) -> list[Change]:
        changes: list[Change] = []
        for event in news:
            changes.append((event, rival := self._events.get(event.id)))
            if rival:
                self._leave_catalogue(rival)
                self._remove(rival)
            self._insert(event)
        return changes

    def revert(self, changes: Sequence[Change]) -> None:
        for event, replaced in reversed(changes):
            if event.id in self._events and self._events[event.id] is event:
                self._remove(event)
                if replaced:
                    self._insert(replaced)

    def _parts(self, stream: str) -> tuple[Row, Sequence[Event]]:
        """What the catalogue says of a stream, and the events that it lacks."""
        row = self._catalogue.row(stream) if self._catalogue else Row()
        return row, self._streams.get(stream, [])[0 if stream in self._unread else row.events :]

    def _leave_catalogue(self, replaced: Event) -> None:
        """It no longer describes the streams once one of its events is replaced."""
        if self._catalogue and not any(event is replaced for event in self._parts(replaced.stream)[1]):
            self.arrivals()
            self._catalogue = None

    def _insert(self, event: Event) -> None:
        stream = event.stream
        self._events[event.id] = event
        self._arrivals.append(event)
        if stream not in self._streams and stream not in self._unread:
            self._names = None
        self._streams.setdefault(stream, []).append(event)
        self.revisions[stream] = self.revisions.get(stream, 0) + 1
        if stream == CLOCKS:
            self._retime()
        elif history := self._histories.get(stream):
            if history.follows(event):
                history.add(event)
            else:
                del self._histories[stream]

    def _remove(self, event: Event) -> None:
        arrivals = self._arrivals
        del self._events[event.id]
        del arrivals[next(n for n in range(len(arrivals) - 1, -1, -1) if arrivals[n] is event)]
        self.losses += 1
        held = self._streams[event.stream]
        if held[-1] is event:
            held.pop()
        else:
            held.remove(event)
        if not held:
            del self._streams[event.stream]
            self._names = None
        self.revisions[event.stream] += 1
        self._histories.pop(event.stream, None)
        if event.stream == CLOCKS:
            self._retime()

    def _retime(self) -> None:
        self._leads = None
        self._histories.clear()
        self.era += 1


class Arrivals(Sequence[Event]):
    """Its length and its latest events are known without reading the catalogue."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def __len__(self) -> int:
        return len(self._index)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._index.arrivals()[0])

    def __getitem__(self, where: Any) -> Any:
        if isinstance(where, slice) and where.stop is where.step is None:
            start = where.indices(len(self))[0]
            events, before = self._index.arrivals(start)
            return events[start - before :]
        return self._index.arrivals()[0][where]


class Everything(Collection[Event]):
    """Its length is known without reading the catalogue."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def __len__(self) -> int:
        return len(self._index)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._index.everything())

    def __contains__(self, event: object) -> bool:
        return isinstance(event, Event) and self._index.get(event.id) == event
