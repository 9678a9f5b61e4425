"""A game's events in the order in which this hub met them, by audience, with those who wait for more.

The order lasts only as long as the process. A cursor from another run, or from another hub, is simply not
known, and its phone sends a summary instead.
"""

import asyncio
import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from heapq import merge

from larpref.journal import Event, Journal
from larpref.sync.access import Rights, audiences
from larpref.sync.summary import Tally, is_above
from larpref.sync.wire import page, writer_of


class Log:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._waiters: defaultdict[str, dict[asyncio.Future[None], str]] = defaultdict(dict)
        self._start()

    def _start(self) -> None:
        self._run, self._losses = os.urandom(6).hex(), self.journal.losses
        self._events: list[Event] = []
        self._senders: list[str | None] = []
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        self._tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.writers: dict[str, str] = {}
        """The device of each prefix of ids."""
        self.counts: defaultdict[str, int] = defaultdict(int)
        self.follow()

    def follow(self, senders: Mapping[str, str] | None = None) -> None:
        """Takes in what the journal has gained. `senders` tells, by id, who brought an event."""
        if self._losses != self.journal.losses:
            self._start()
            self.wake()
        touched: dict[str, set[str | None]] = defaultdict(set)
        for event in self.journal.arrivals[len(self._events) :]:
            sender = senders.get(event.id) if senders else None
            for audience in audiences(event.stream):
                self._places[audience].append(len(self._events))
                self._tallies[audience] = self._tallies[audience].plus(event)
                touched[audience].add(sender)
            self._events.append(event)
            self._senders.append(sender)
            self.writers.setdefault(writer_of(event), event.device)
            self.counts[event.device] += 1
        for audience, sources in touched.items():
            for waiter, reader in self._waiters.get(audience, {}).items():
                if sources != {reader} and not waiter.done():
                    waiter.set_result(None)

    def cursor(self, place: int) -> str:
        return f"{self._run}:{place}"

    def place(self, cursor: object) -> int | None:
        run, _, number = str(cursor).partition(":")
        known = run == self._run and number.isascii() and number.isdecimal() and len(number) < 12
        return int(number) if known and int(number) <= len(self._events) else None

    def tally(self, rights: Rights) -> Tally:
        return reduce(Tally.joined, (self._tallies[audience] for audience in rights.audiences))

    def events(self, rights: Rights) -> Iterator[Event]:
        return (self._events[place] for place in self._from(rights, 0))

    def read(
        self, rights: Rights, start: int, *, reader: str | None, floors: Mapping[str, int] | None
    ) -> tuple[list[str], int | None]:
        """A page of what is new to a reader, and where the next one starts if there may be one.

        It has what it brought itself, unless it has just said by its `floors` what it has.
        """
        following: int | None = None

        def news() -> Iterator[Event]:
            nonlocal following
            for place in self._from(rights, start):
                event = self._events[place]
                if is_above(event, floors) if floors is not None else self._senders[place] != reader:
                    following = place + 1
                    yield event
            following = None

        return page(news()), following

    @property
    def end(self) -> int:
        return len(self._events)

    async def wait(self, rights: Rights, reader: str, seconds: float) -> None:
        """Until someone else brings an event for these rights, or at most so long."""
        waiter = asyncio.get_running_loop().create_future()
        for audience in rights.audiences:
            self._waiters[audience][waiter] = reader
        try:
            await asyncio.wait([waiter], timeout=seconds)
        finally:
            for audience in rights.audiences:
                del self._waiters[audience][waiter]

    def wake(self) -> None:
        for waiter in {waiter for waiters in self._waiters.values() for waiter in waiters}:
            if not waiter.done():
                waiter.set_result(None)

    def _from(self, rights: Rights, start: int) -> Iterable[int]:
        return merge(*(_rest(self._places[audience], start) for audience in rights.audiences))


def _rest(places: Sequence[int], start: int) -> Iterator[int]:
    return (places[n] for n in range(bisect_left(places, start), len(places)))
