"""The journal: recorded events, with doors to the time and to this device's preferences."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from larpref.errors import Refusal
from larpref.journal.catalogue import find_catalogue
from larpref.journal.clock import Clock, system_time
from larpref.journal.collector import collector_paused, ease_collector
from larpref.journal.events import (
    HORIZON,
    MAX_INSTANT,
    REDO,
    UNDO,
    Draft,
    Event,
    admitted,
    checked,
    recording_order,
    replay_order,
)
from larpref.journal.index import Arrivals, Change, Everything, Index, Move
from larpref.journal.memos import Memos
from larpref.journal.piece import Stamp
from larpref.journal.preferences import Preferences
from larpref.journal.shelf import LOCAL, Shelf
from larpref.journal.stores import Store, refusing
from larpref.journal.timeline import CONTEXT, Leads, context
from larpref.journal.upkeep import Pause, Upkeep, give_way, in_slices
from larpref.journal.writer import Batch, Writer

PUSHED_MS = 10_000
"""A clock this far above the time no longer tells when its event was entered."""


class Journal:
    """Every event of a store. Opening replays nothing, and refuses a store in a newer format.

    `notices` gathers what the user should be told about damaged files; remove those that were shown.
    """

    def __init__(self, store: Store, *, wall: Callable[[], int] = system_time) -> None:
        ease_collector()
        self._store = store
        self._time = time = Clock(wall)
        self.now, self.wall_time, self.local_time = time.now, time.wall_time, time.local_time
        catalogue = find_catalogue(store)
        self._index = Index(os.urandom(6).hex(), catalogue)
        self._preferences = Preferences()
        self._shelf = Shelf(store, self._stamp)
        self._writer = Writer(self._shelf, self._index, self._preferences)
        self._device_stored = False
        self._session = os.urandom(8).hex()
        self._numbers = count(1)
        self._clock = 0
        self._changed: set[str] = set()
        self.notices = self._shelf.notices
        if catalogue:
            self._shelf.cover(catalogue)
            self._recall(catalogue.stamp)
            self._clock = max(catalogue.clocks.values(), default=0)
        self.memos = Memos(store, self._index)
        self.upkeep = Upkeep(store, self._shelf, self._writer, self.memos)
        self.refresh()
        self.now()
        with suppress(Refusal):
            self._shelf.fold()

    @property
    def device(self) -> str:
        """The id of this data folder, settled by its first write."""
        return self._index.device

    @property
    def leads(self) -> Leads:
        """How far each device's clock is known to be ahead. `drift.py` measures them."""
        return self._index.leads

    @property
    def era(self) -> int:
        """A number that grows whenever the `leads` change."""
        return self._index.era

    @property
    def clock(self) -> int:
        """Whatever is recorded from now on has a higher one."""
        return self._clock

    @property
    def arrivals(self) -> Sequence[Event]:
        """Every event as it was recorded, in the order that this journal met them. To follow it by."""
        return Arrivals(self._index)

    @property
    def losses(self) -> int:
        """Grows when an event leaves `arrivals`, withdrawn or replaced: whoever follows starts again."""
        return self._index.losses

    async def durable(self) -> None:
        """Returns at a moment when no save is under way, so that all that can be read is stored."""
        await self._writer.idle()

    async def load(self, pause: Pause = give_way) -> None:
        """Reads by slices the streams that nobody has asked for, so that no walk through them all waits."""
        await in_slices(self._index.reading(), pause)

    async def mark_time(self) -> None:
        """Store the present instant, as every write does, so that no restart goes back before it."""
        await self.set_preferences()

    def append(self, *drafts: Draft) -> list[Event]:
        """Record all the drafts or none. Durable in a folder; where a store must flush, use `save`."""
        needed, events = self._events_for(self._needed(drafts)), self._events_for(drafts)
        self._writer.write(Batch(self._add(needed + events)))
        return list(map(self._placed, events))

    async def save(self, *drafts: Draft) -> list[Event]:
        """Record all the drafts durably, or none.

        They can be read at once, so that the next tap builds on them. If the store refuses, they are
        withdrawn, along with the saves that were waiting behind them.
        """
        needed, events = self._events_for(self._needed(drafts)), self._events_for(drafts)
        await self._writer.save(Batch(self._add(needed + events)))
        return list(map(self._placed, events))

    @collector_paused()
    def merge(self, events: Iterable[Event]) -> int:
        """Add events from elsewhere, all or none, and count those that were new."""
        news = self._news(events)
        self._writer.write(Batch(self._add(news)))
        return len(news)

    async def save_merged(self, events: Iterable[Event]) -> int:
        """`merge`, durably."""
        news = self._news(events)
        await self._writer.save(Batch(self._add(news)))
        return len(news)

    def refresh(self) -> set[str]:
        """Read what other processes wrote, and name the streams they changed since the last call."""
        self._read()
        changed, self._changed = self._changed, set()
        return changed

    async def pull(self) -> set[str]:
        """`refresh` for any store, other tabs included. It also folds small pieces that have piled up."""
        with refusing():
            await self._store.pull()
        self._read()
        if not self._writer.busy:
            with suppress(Refusal):
                self._shelf.fold()
                if self._shelf.tidied:
                    await self._writer.save(Batch())
        changed, self._changed = self._changed, set()
        return changed

    def tidy(self) -> None:
        """Fold some small pieces, if many have piled up."""
        if not self._writer.busy:
            self._shelf.fold()

    def compact(self) -> None:
        """Fold all the small pieces now. Opening and `pull` do it by steps, when it is needed."""
        self._read()
        while not self._writer.busy and self._shelf.fold(crowd=2):
            pass

    def streams(self, prefix: str = "") -> list[str]:
        """The names of the streams that start with `prefix`, sorted."""
        return self._index.names(prefix)

    def size(self, stream: str) -> int:
        """How many events a stream has. Like the next two, it is known without reading them."""
        return self._index.size(stream)

    def id_sum(self, stream: str) -> int:
        """The sum of the checksums of a stream's ids."""
        return self._index.id_sum(stream)

    def fingerprint(self, stream: str) -> int:
        """A number that depends on a stream's events alone."""
        return self._index.fingerprint(stream)

    def beyond(self, instant: int, device: str | None = None) -> list[Event]:
        """As recorded, the events whose clock or instant is higher or, of a `device`, whose clock is."""
        return self._index.beyond(instant, device)

    def events(self, stream: str) -> list[Event]:
        """All of a stream in replay order, undone events and markers included."""
        return self._index.history(stream).events.copy()

    def live(self, stream: str) -> list[Event]:
        """The events of a stream that count, in replay order."""
        return self._index.history(stream).live.copy()

    def trail(self, stream: str) -> list[Move]:
        """A stream in the order it was recorded, without the markers that did nothing."""
        return self._index.history(stream).trail.copy()

    def all_events(self) -> list[Event]:
        """Every event of every stream as it was recorded, by the instant that it states. To send on."""
        return sorted(self._index.everything(), key=replay_order)

    def stored(self, stream: str | None = None) -> Collection[Event]:
        """`all_events`, or those of one stream, in any order and with no copy. Do not keep it."""
        return Everything(self._index) if stream is None else self._index.stream(stream)

    def event(self, event_id: str) -> Event | None:
        """As its stream has it."""
        event = self._index.get(event_id)
        return event and self._placed(event)

    def recorded(self, event_id: str) -> Event | None:
        """As it was recorded."""
        return self._index.get(event_id)

    def entered(self, event: Event) -> int:
        """When it was recorded. Too late for one that the first release recorded after a fast phone's."""
        stated = context(self._index.get(event.id) or event).get("entered")
        at = stated if type(stated) is int and 0 <= stated <= event.clock else event.clock
        return min(max(0, at + self.leads.shift(event)), MAX_INSTANT - 1)

    def revision(self, stream: str) -> int:
        """A number that grows whenever the stream changes. It is not stored."""
        return self._index.revisions.get(stream, 0) + self._index.era

    def undoable(self, stream: str, *, own: bool = False) -> Event | None:
        """The live event recorded last, even if back-dated, or this device's `own`. Never a "create"."""
        done = reversed(self._index.history(stream).done)
        return next((event for event in done if not own or event.device == self.device), None)

    def redoable(self, stream: str, *, own: bool = False) -> Event | None:
        """The event undone last, or last by this device, unless another was recorded since."""
        history = self._index.history(stream)
        undone = reversed(history.redoable)
        return next((event for event in undone if not own or history.undoers[event.id] == self.device), None)

    def undo(self, stream: str, *, own: bool = False) -> Draft | None:
        """The draft to save in order to take back `undoable(stream)`."""
        target = self.undoable(stream, own=own)
        return Draft(stream, UNDO, {"target": target.id}) if target else None

    def redo(self, stream: str, *, own: bool = False) -> Draft | None:
        """The draft to save in order to bring back `redoable(stream)`."""
        target = self.redoable(stream, own=own)
        return Draft(stream, REDO, {"target": target.id}) if target else None

    @property
    def preferences(self) -> Mapping[str, Any]:
        """This device's own settings, which no merge carries."""
        return self._preferences.values

    async def set_preferences(self, /, **changes: object) -> None:
        """Store JSON values. Key by key, the last window to write wins."""
        self._read()
        await self._writer.save(Batch(settings=self._events_for(Preferences.drafts(changes))))

    def _placed(self, event: Event) -> Event:
        return self._index.history(event.stream).placed.get(event.id, event)

    def _stamp(self) -> Stamp:
        return Stamp(self.device, self.now(), self._time.offset)

    def _recall(self, stamp: Stamp) -> None:
        self._time.recall(stamp.seen, stamp.offset)
        # Two windows that both made the first write agree on the lower id.
        self._index.rename(min(self.device, stamp.device) if self._device_stored else stamp.device)
        self._device_stored = True

    def _read(self) -> None:
        self._device_stored = self._device_stored or not self._shelf.empty
        for family, piece in self._shelf.scan():
            if piece.stamp:
                self._recall(piece.stamp)
            if family == LOCAL:
                self._follow(piece.events)
                self._preferences.remember(piece.events)
                continue
            for event, replaced in self._add(self._index.news(piece.events)):
                self._changed.add(event.stream)
                if replaced:
                    self._changed.add(replaced.stream)
        self._shelf.repair()

    def _needed(self, drafts: Sequence[Draft]) -> list[Draft]:
        wanted = {need.stream: need for draft in drafts for need in draft.needs if not self.size(need.stream)}
        return list(wanted.values())

    def _events_for(self, drafts: Sequence[Draft]) -> list[Event]:
        if not drafts:
            return []
        self._meet_first_writer()
        now = self.now()
        latest: dict[str, int] = {}
        events = []
        for stream, kind, data, at, _, unseen in drafts:
            after = {} if at is not None else self._index.history(stream).timeline.to_follow(self.device, now)
            for device, clock in (unseen or {}).items():
                after[device] = max(after.get(device, 0), min(clock, now + HORIZON // 2))
            self._clock = max(self._clock + 1, now, *(clock + 1 for clock in after.values()))
            known: dict[str, object] = {"after": after} if after else {}
            if unseen or (self._clock > now + PUSHED_MS and stream != LOCAL):
                known["entered"] = now
            name = f"{self._session}-{next(self._numbers)}"
            instant = latest.get(stream, now) if at is None else at
            content = {**data, **({CONTEXT: known} if known else {})} if isinstance(data, Mapping) else data
            events.append(checked(Event(name, self.device, self._clock, instant, stream, kind, content)))
            latest[stream] = max(latest.get(stream, now), instant)
        return events

    @collector_paused()
    def _news(self, events: Iterable[Event]) -> list[Event]:
        self._meet_first_writer()
        now = self.now()
        return sorted(self._index.news(admitted(event, now) for event in events), key=recording_order)

    def _meet_first_writer(self) -> None:
        """Another window may have named the device since this one opened an empty store."""
        if self._shelf.empty:
            self._read()

    def _follow(self, events: Sequence[Event]) -> None:
        """What is recorded next comes after `events`."""
        self._clock = max([self._clock, *(event.clock for event in events)])

    def _add(self, news: Sequence[Event]) -> list[Change]:
        self._follow(news)
        return self._index.add(news)
