"""The journal: the one door to recorded events, the time and this device's preferences."""

import asyncio
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from types import MappingProxyType
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.journal.clock import Clock, system_time
from larpref.journal.collector import collector_paused, ease_collector
from larpref.journal.events import REDO, UNDO, Draft, Event, admitted, checked, recording_order, replay_order
from larpref.journal.index import Change, Index, Move
from larpref.journal.piece import Stamp
from larpref.journal.shelf import LOCAL, Shelf
from larpref.journal.stores import Store, refusing


class _Request(NamedTuple):
    """A save that waits its turn. `settings` is None when the local piece needs no writing."""

    changes: Sequence[Change]
    settings: Sequence[Event] | None
    outcome: asyncio.Future[None]


class Journal:
    """Every event of a store. Opening replays nothing, and refuses a store in a newer format.

    `notices` gathers what the user should be told about damaged files; remove those that were shown.
    """

    def __init__(self, store: Store, *, wall: Callable[[], int] = system_time) -> None:
        ease_collector()
        self._store = store
        self._time = Clock(wall)
        self._index = Index()
        self._shelf = Shelf(store, self._stamp)
        self._device = os.urandom(6).hex()
        self._device_stored = False
        self._session = os.urandom(8).hex()
        self._numbers = count(1)
        self._clock = 0
        self._settings: dict[str, Event] = {}
        self._changed: set[str] = set()
        self._waiting: list[_Request] = []
        self._writer: asyncio.Task[None] | None = None
        self.notices = self._shelf.notices
        self.refresh()
        self.now()
        with suppress(Refusal):
            self._shelf.fold()

    @property
    def device(self) -> str:
        """The id of this data folder, settled by its first write."""
        return self._device

    def now(self) -> int:
        """The present instant. If the wall clock is set back, it flows on from the last one seen."""
        return self._time.now()

    def wall_time(self, instant: int) -> int:
        """An instant as the device's clock, set as it is now, would have shown it."""
        self.now()
        return instant - self._time.offset

    def local_time(self, instant: int) -> datetime:
        """`wall_time` in the device's time zone."""
        return datetime.fromtimestamp(self.wall_time(instant) / 1000)

    async def mark_time(self) -> None:
        """Store the present instant, as every write does, so that no restart goes back before it."""
        await self.set_preferences()

    def append(self, *drafts: Draft) -> list[Event]:
        """Record all the drafts or none. Durable in a folder; where a store must flush, use `save`."""
        return self._write(self._events_for(drafts))

    async def save(self, *drafts: Draft) -> list[Event]:
        """Record all the drafts durably, or none.

        They can be read at once, so that the next tap builds on them. If the store refuses, they are
        withdrawn, along with the saves that were waiting behind them.
        """
        events = self._events_for(drafts)
        await self._commit(self._add(events))
        return events

    @collector_paused()
    def merge(self, events: Iterable[Event]) -> int:
        """Add events from elsewhere, all or none, and count those that were new."""
        return len(self._write(self._news(events)))

    async def save_merged(self, events: Iterable[Event]) -> int:
        """`merge`, durably."""
        news = self._news(events)
        await self._commit(self._add(news))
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
        if not self._writing():
            with suppress(Refusal):
                self._shelf.fold()
                if self._shelf.tidied:
                    await self._commit([])
        changed, self._changed = self._changed, set()
        return changed

    def compact(self) -> None:
        """Fold all the small pieces now. Opening and `pull` do it by steps, when it is needed."""
        self._read()
        while not self._writing() and self._shelf.fold(crowd=2):
            pass

    def streams(self, prefix: str = "") -> list[str]:
        """The names of the streams that start with `prefix`, sorted."""
        return sorted(name for name in self._index.streams if name.startswith(prefix))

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
        """Every event of every stream, in replay order."""
        return sorted(self._index.events.values(), key=replay_order)

    def event(self, event_id: str) -> Event | None:
        return self._index.events.get(event_id)

    def revision(self, stream: str) -> int:
        """A number that grows whenever the stream changes. It is not stored."""
        return self._index.revisions.get(stream, 0)

    def undoable(self, stream: str) -> Event | None:
        """The live event recorded last, even if back-dated. Never one of kind "create"."""
        done = self._index.history(stream).done
        return done[-1] if done else None

    def redoable(self, stream: str) -> Event | None:
        """The event undone last, unless another was recorded since."""
        undone = self._index.history(stream).redoable
        return undone[-1] if undone else None

    def undo(self, stream: str) -> Draft | None:
        """The draft to save in order to take back `undoable(stream)`."""
        target = self.undoable(stream)
        return Draft(stream, UNDO, {"target": target.id}) if target else None

    def redo(self, stream: str) -> Draft | None:
        """The draft to save in order to bring back `redoable(stream)`."""
        target = self.redoable(stream)
        return Draft(stream, REDO, {"target": target.id}) if target else None

    @property
    def preferences(self) -> Mapping[str, Any]:
        """This device's own settings, which no merge carries."""
        return MappingProxyType({key: event.data["value"] for key, event in self._settings.items()})

    async def set_preferences(self, /, **changes: object) -> None:
        """Store JSON values. Key by key, the last window to write wins."""
        self._read()
        drafts = [Draft(LOCAL, key, {"value": value}) for key, value in changes.items()]
        await self._commit([], self._events_for(drafts))

    def _stamp(self) -> Stamp:
        return Stamp(self._device, self.now(), self._time.offset)

    def _read(self) -> None:
        self._device_stored = self._device_stored or not self._shelf.empty
        for family, piece in self._shelf.scan():
            if stamp := piece.stamp:
                self._time.recall(stamp.seen, stamp.offset)
                # Two windows that both made the first write agree on the lower id.
                self._device = min(self._device, stamp.device) if self._device_stored else stamp.device
                self._device_stored = True
            if family == LOCAL:
                self._remember(piece.events)
                continue
            for event, replaced in self._add(self._index.news(piece.events)):
                self._changed.add(event.stream)
                if replaced:
                    self._changed.add(replaced.stream)
        self._shelf.repair()

    def _remember(self, settings: Iterable[Event]) -> None:
        self._settings = _latest([*self._settings.values(), *settings])
        self._clock = max([self._clock, *(event.clock for event in self._settings.values())])

    def _events_for(self, drafts: Iterable[Draft]) -> list[Event]:
        self._meet_first_writer()
        now = self.now()
        latest: dict[str, int] = {}
        events = []
        for stream, kind, data, at in drafts:
            if stream not in latest:
                latest[stream] = max([now, *(last.at for last in self._index.history(stream).events[-1:])])
            self._clock = max(self._clock + 1, now)
            name = f"{self._session}-{next(self._numbers)}"
            instant = latest[stream] if at is None else at
            content = dict(data) if isinstance(data, Mapping) else data
            events.append(checked(Event(name, self._device, self._clock, instant, stream, kind, content)))
            latest[stream] = max(latest[stream], instant)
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

    def _add(self, news: Sequence[Event]) -> list[Change]:
        self._clock = max([self._clock, *(event.clock for event in news)])
        return self._index.add(news)

    def _write(self, news: list[Event]) -> list[Event]:
        if news:
            self._shelf.write(tuple(news))
            self._add(news)
        return news

    def _writing(self) -> bool:
        return self._writer is not None and not self._writer.done()

    async def _commit(self, changes: Sequence[Change], settings: Sequence[Event] | None = None) -> None:
        """One task does all the writing, so a caller that is cancelled interrupts nothing."""
        loop = asyncio.get_running_loop()
        request = _Request(changes, settings, loop.create_future())
        self._waiting.append(request)
        if not self._writing():
            self._writer = loop.create_task(self._drain())
        await request.outcome

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            events = [event for request in group for event, _ in request.changes]
            local = None
            if any(request.settings is not None for request in group):
                settings = [event for request in group for event in request.settings or ()]
                local = list(_latest([*self._settings.values(), *settings]).values())
            try:
                await self._shelf.save(events, local)
            except Exception as error:
                group, self._waiting = group + self._waiting, []
                for request in reversed(group):
                    self._index.revert(request.changes)
                for request in group:
                    if not request.outcome.done():
                        request.outcome.set_exception(error)
            else:
                self._remember(local or ())
                for request in group:
                    if not request.outcome.done():
                        request.outcome.set_result(None)


def _latest(settings: Iterable[Event]) -> dict[str, Event]:
    return {event.kind: event for event in sorted(settings, key=recording_order)}
