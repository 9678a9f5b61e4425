"""One device's side of the exchange with a hub. Nothing that the user does ever waits for it.

It sends what it has recorded or picked up, and fetches from where it stopped. After each round the two
compare tallies, and summaries if those differ: so whatever either has lost or missed is found again.
"""

import asyncio
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.exchange.receiving import consequences
from larpref.journal import Event, Journal
from larpref.journal.drift import Drift, set_by_hub
from larpref.journal.events import admitted, recording_order, to_json
from larpref.journal.upkeep import in_slices
from larpref.sync.link import Door, Link, keep_link, link_of
from larpref.sync.summary import Span, Tally, lacking, read_summary, summarise
from larpref.sync.transport import OutOfReach, Transport, ask
from larpref.sync.wire import MAX_WAIT_S, NOT_OURS, REASONS, message, page, size_limit

KEEP_EVERY_MS = 30_000
KEEP_COUNT_S = 2
"""A restarted phone takes for unsent what it had not noted as shared. A busy one notes it this often."""


class Exchanged(NamedTuple):
    """`set_aside` gives the reason of each event that this exchange could not hand over."""

    sent: int = 0
    received: int = 0
    set_aside: tuple[str, ...] = ()
    drift: Drift = Drift()


class Client:
    """`exchange` and `listen` may run at the same time. Both raise `OutOfReach`, or the hub's `Refusal`."""

    def __init__(self, journal: Journal, transport: Transport) -> None:
        if (link := link_of(journal)) is None:
            raise Refusal("hub.not_joined")
        self.link: Link = link
        self.heard = 0
        """The instant of the hub's last answer."""
        self._journal, self._transport = journal, transport
        self._turn = asyncio.Lock()
        self._rounds = 0
        self._stored, self._stored_at = link, 0
        self._outbox: dict[str, Event] = {}
        self._tally, self._read, self._losses = Tally(), 0, -1
        self._disputed: object = None
        self._touched: set[str] = set()
        self._incoming: set[str] = set()
        self._done = Exchanged()

    @property
    def waiting(self) -> int:
        """How many events the hub has yet to get from here."""
        self._catch_up()
        return max(len(self._outbox), self._tally.events - self.link.shared)

    async def exchange(self) -> Exchanged:
        """Sends and fetches until both sides hold the same."""
        async with self._turn:
            self._rounds += 1
            if not self.heard:
                # A wrong clock is corrected before anything that it dated goes out.
                await self._round(sending=False)
            await self._agree(await self._round())
            return await self._finish()

    async def listen(self, seconds: float = MAX_WAIT_S) -> Exchanged:
        """Waits for news, at most so long, and takes it in. Call `exchange` once before."""
        rounds, asked = self._rounds, self._journal.now()
        seconds = seconds if self.link.shared == self._stored.shared else min(seconds, KEEP_COUNT_S)
        answer = await self._ask("sync", {"cursor": self.link.cursor, "wait": seconds}, wait=seconds)
        async with self._turn:
            self._time(answer, asked)
            await self._take(answer)
            overtaken, self._rounds = rounds != self._rounds, self._rounds + 1
            if answer.get("more") or answer.get("lost") or (overtaken and answer["events"]):
                await self._agree(await self._round())
            elif not overtaken:
                self._move(cursor=answer["cursor"])
                await self._agree(Tally(*answer["tally"]))
            return await self._finish()

    async def call(self, name: str, **fields: object) -> dict[str, Any]:
        """Any other request: see `hub/office.py`."""
        return await self._ask(name, fields)

    async def keep(self) -> None:
        """Stores where the exchange stands. Losing that costs a comparison, and a wrong count until then."""
        held = link_of(self._journal)
        # Another window may have left the hub, or joined it anew.
        ours = held and {door.token for door in held.doors} <= {door.token for door in self.link.doors}
        if self.link != self._stored and ours:
            self._stored, self._stored_at = self.link, self._journal.now()
            await keep_link(self._journal, self.link)

    async def _round(self, *, sending: bool = True) -> Tally:
        """Empties the outbox and reaches the end of the hub's log. Gives the hub's tally there."""
        floors = None
        while True:
            summary = await in_slices(self._summary()) if self.link.cursor is None else None
            await self._journal.durable()
            self._catch_up()
            queued = sorted(self._outbox.values(), key=recording_order) if sending else []
            texts = page(queued)
            fields: dict[str, object] = {"cursor": self.link.cursor, "floors": floors}
            if summary is not None:
                fields["summary"] = summary
            asked = self._journal.now()
            answer = await self._ask("sync", fields, texts)
            self._time(answer, asked)
            self._acknowledge(queued[: len(texts)], answer)
            await self._take(answer)
            self._move(cursor=None if answer.get("lost") else answer["cursor"])
            floors = answer.get("floors")
            if answer.get("more"):
                await self.keep()
            if not (answer.get("more") or answer.get("lost") or (sending and self._outbox)):
                return Tally(*answer["tally"])

    async def _agree(self, theirs: Tally) -> None:
        """First we offer what the hub lacks. Then it holds all we do, so it can tell what we lack."""
        for step in ("offer", "fetch", "fetch all"):
            if (ours := self._shared()) == theirs or (ours, theirs) == self._disputed:
                break
            if step == "offer":
                summary = read_summary((await self._ask("summary", {})).get("summary"))
                await self._journal.load()
                for event in lacking(self._held(), summary):
                    self._queue(event)
            else:
                self._move(cursor=None if step == "fetch" else f"{self.link.cursor}".partition(":")[0] + ":0")
            theirs = await self._round()
        else:
            self._disputed = self._shared(), theirs
        self._move(shared=self._shared().events)

    def _acknowledge(self, sent: list[Event], answer: dict[str, Any]) -> None:
        refused = answer.get("aside", {})
        for event in sent:
            self._outbox.pop(event.id, None)
            if event.id in refused:
                self._put_aside(event, refused[event.id] if refused[event.id] in REASONS else "malformed")
        self._move(pushed=self._pushed(sent), shared=self.link.shared + answer.get("new", 0))
        self._done = self._done._replace(sent=self._done.sent + answer.get("new", 0))

    async def _take(self, answer: dict[str, Any]) -> None:
        journal, events = self._journal, list(_sound(answer["events"], self._journal.now()))
        if not events:
            return
        self._incoming = {event.id for event in events}
        try:
            new = await journal.save_merged(events)
            self._catch_up()
        finally:
            self._incoming = set()
        self._touched.update(event.stream for event in events)
        for event in events:
            self._outbox.pop(event.id, None)
        if back := [event for event in events if event.id in self.link.aside and journal.event(event.id)]:
            self._move(aside={k: v for k, v in self.link.aside.items() if k not in {e.id for e in back}})
            self._losses = -1
        self._move(pushed=self._pushed(events), shared=self.link.shared + new)
        self._done = self._done._replace(received=self._done.received + new)

    def _pushed(self, settled: list[Event]) -> int:
        """Ours may also have reached the hub through another phone."""
        device = self._journal.device
        own = [event.clock for event in settled if event.device == device]
        owed = [event.clock - 1 for event in self._outbox.values() if own and event.device == device]
        return max(self.link.pushed, min([max(own, default=0), *owed]))

    def _time(self, answer: dict[str, Any], asked: int) -> None:
        journal = self._journal
        self.heard = now = journal.now()
        self._move(heard=now)
        trip = now - asked - answer.get("waited", 0)
        if drift := set_by_hub(journal, answer["now"], trip, self.link.timed):
            # The lead counts at once, and is made durable with the next write.
            journal.append(*drift.drafts)
            self._done = self._done._replace(drift=drift) if drift.drafts else self._done
            self._move(timed=journal.clock)

    async def _finish(self) -> Exchanged:
        journal, rights = self._journal, self.link.rights
        touched, self._touched = self._touched, set()
        drafts = [
            each for each in consequences(journal, touched, desk=rights.staff) if rights.writes(each.stream)
        ]
        if drafts or self._done.drift.drafts:
            await journal.save(*drafts)
        if drafts:
            await self._round()
        link, stored, age = self.link, self._stored, journal.now() - self._stored_at
        patience = KEEP_EVERY_MS if link.shared == stored.shared else KEEP_COUNT_S * 1000
        if (link.aside, link.pushed) != (stored.aside, stored.pushed) or age >= patience:
            await self.keep()
        done, self._done = self._done, Exchanged()
        return done

    async def _ask(
        self, name: str, fields: dict[str, object], events: list[str] | None = None, wait: float = 0
    ) -> dict[str, Any]:
        """Of the first hub that answers. One that has not heard of our token yet is as good as none."""
        body, failures = message(fields, events or []), []
        for door in self.link.doors:
            try:
                answer = await ask(self._transport, door, name, body, wait)
            except Refusal as refusal:
                failures.append(refusal)
                if isinstance(refusal, OutOfReach) or refusal.key in ("hub.stranger", "hub.revoked"):
                    continue
                raise
            known = [each.url for each in self.link.doors]
            learned = [Door(url, door.token) for url in answer.get("also", ()) if url not in known]
            others = [each for each in self.link.doors if each != door]
            self._move(doors=(door, *others, *learned), revoked=False)
            return answer
        revoked = next((each for each in failures if each.key == "hub.revoked"), None)
        self._move(revoked=self.link.revoked or revoked is not None)
        raise revoked or failures[0]

    def _catch_up(self) -> None:
        """Counts what the journal has gained, and queues it. At the start, only our own latest is queued."""
        journal, link = self._journal, self.link
        if afresh := self._losses != journal.losses:
            self._tally, self._losses = self._counted(), journal.losses
            self._outbox = {id: event for id, event in self._outbox.items() if journal.event(id)}
        news = journal.beyond(link.pushed, journal.device) if afresh else journal.arrivals[self._read :]
        self._read = len(journal.arrivals)
        for event in news:
            if event.id not in link.aside and link.rights.reads(event.stream):
                self._tally = self._tally if afresh else self._tally.plus(event)
                if event.id not in self._incoming:
                    self._queue(event)

    def _counted(self) -> Tally:
        """The tally of `_held`, for which the streams need not be read."""
        journal, reads = self._journal, self.link.rights.reads
        streams = list(filter(reads, journal.streams()))
        tally = Tally(sum(map(journal.size, streams)), sum(map(journal.id_sum, streams)) % 2**32)
        for event in filter(None, map(journal.recorded, self.link.aside)):
            tally = tally.plus(event, -1) if reads(event.stream) else tally
        return tally

    def _summary(self) -> Generator[None, None, dict[str, Span]]:
        """Of `_held`, stream by stream. What comes meanwhile is found when the tallies are compared."""
        self._catch_up()
        spans: dict[str, Span] = {}
        for stream in filter(self.link.rights.reads, self._journal.streams()):
            spans = summarise((e for e in self._journal.stored(stream) if e.id not in self.link.aside), spans)
            yield
        return spans

    def _queue(self, event: Event) -> None:
        """Our own events go to the hub even if it will refuse them, so that the organisers hear of it."""
        journal = self._journal
        if len(to_json(event)) > size_limit(event):
            self._put_aside(event, "size")
        elif event.device != journal.device and self.link.rights.denial(event, journal.device, journal.event):
            self._put_aside(event, NOT_OURS)
        else:
            self._outbox[event.id] = event

    def _put_aside(self, event: Event, reason: str) -> None:
        if event.id not in self.link.aside:
            self._tally = self._tally.plus(event, -1)
            self._move(aside={**self.link.aside, event.id: reason})
            self._done = self._done._replace(set_aside=(*self._done.set_aside, reason))

    def _held(self) -> list[Event]:
        """What the hub should hold too."""
        reads, aside = self.link.rights.reads, self.link.aside
        return [e for e in self._journal.arrivals[: self._read] if e.id not in aside and reads(e.stream)]

    def _shared(self) -> Tally:
        self._catch_up()
        tally = self._tally
        for event in self._outbox.values():
            tally = tally.plus(event, -1)
        return tally

    def _move(self, **changes: Any) -> None:
        self.link = self.link._replace(**changes)


def _sound(rows: list[Any], now: int) -> Iterator[Event]:
    """One event that this phone cannot store blocks no other."""
    for row in rows:
        with suppress(Refusal, TypeError):
            yield admitted(Event(*row), now)
