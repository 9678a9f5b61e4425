"""Events in memory, by id and by stream, with what undo and redo have made of them."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from larpref.journal.events import CREATE, REDO, UNDO, Event, prevails, recording_order, replay_order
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
    """The union of events by id. A stream's history is worked out when it is first asked for."""

    def __init__(self, device: str) -> None:
        self.device = device
        self.era = 0
        """Grows whenever the events of every stream may have moved in time."""
        self._leads: Leads | None = None
        self.events: dict[str, Event] = {}
        self.arrivals: list[Event] = []
        self.losses = 0
        self.streams: dict[str, list[Event]] = {}
        self.revisions: dict[str, int] = {}
        self._histories: dict[str, History] = {}

    @property
    def leads(self) -> Leads:
        if self._leads is None:
            self._leads = Leads(self.streams.get(CLOCKS, ()), self.device)
        return self._leads

    def rename(self, device: str) -> None:
        if device != self.device:
            self.device = device
            if CLOCKS in self.streams:
                self._retime()

    def history(self, stream: str) -> History:
        if stream not in self._histories:
            self._histories[stream] = History(self.streams.get(stream, ()), self.leads)
        return self._histories[stream]

    def news(self, events: Iterable[Event]) -> list[Event]:
        """Those of `events` that would change the union, one per id."""
        fresh: dict[str, Event] = {}
        for event in events:
            rival = fresh.get(event.id) or self.events.get(event.id)
            if rival is None or prevails(event, rival):
                fresh[event.id] = event
        return list(fresh.values())

    def add(self, news: Iterable[Event]) -> list[Change]:
        changes: list[Change] = []
        for event in news:
            changes.append((event, self.events.get(event.id)))
            if event.id in self.events:
                self._remove(self.events[event.id])
            self._insert(event)
        return changes

    def revert(self, changes: Sequence[Change]) -> None:
        for event, replaced in reversed(changes):
            if event.id in self.events and self.events[event.id] is event:
                self._remove(event)
                if replaced:
                    self._insert(replaced)

    def _insert(self, event: Event) -> None:
        stream = event.stream
        self.events[event.id] = event
        self.arrivals.append(event)
        self.streams.setdefault(stream, []).append(event)
        self.revisions[stream] = self.revisions.get(stream, 0) + 1
        if stream == CLOCKS:
            self._retime()
        elif history := self._histories.get(stream):
            if history.follows(event):
                history.add(event)
            else:
                del self._histories[stream]

    def _remove(self, event: Event) -> None:
        del self.events[event.id]
        del self.arrivals[next(n for n in range(len(self.arrivals) - 1, -1, -1) if self.arrivals[n] is event)]
        self.losses += 1
        held = self.streams[event.stream]
        if held[-1] is event:
            held.pop()
        else:
            held.remove(event)
        if not held:
            del self.streams[event.stream]
        self.revisions[event.stream] += 1
        self._histories.pop(event.stream, None)
        if event.stream == CLOCKS:
            self._retime()

    def _retime(self) -> None:
        self._leads = None
        self._histories.clear()
        self.era += 1
