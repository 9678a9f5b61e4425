"""The exchange with a hub, in the background. It never holds the action queue while the network answers."""

from __future__ import annotations

import asyncio
import logging
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Literal

from larpref.errors import Refusal
from larpref.game.collection import Games
from larpref.game.games import NOBODY
from larpref.journal import UNDO, Event, Journal
from larpref.journal.timeline import CLOCKS
from larpref.sync.client import Client, Exchanged
from larpref.sync.joining import AWAITED, awaited, join
from larpref.sync.link import Door, link_of
from larpref.sync.transport import OutOfReach, Transport, opened_transport
from larpref.wording.clocks import drift_notes

if TYPE_CHECKING:
    from larpref.ui.app import App

log = logging.getLogger(__name__)

State = Literal["connecting", "live", "away", "refused", "revoked"]
SEND_AFTER_S = 0.25
"""A tap is drawn before its event is sent, and a busy game's news comes in batches."""
RETRIES_S = (1, 2, 4, 8, 15, 30)
FINAL = ("hub.invitation_used", "hub.invitation_over", "hub.device_taken", "hub.revoked")
"""Asking again by itself would change nothing."""


def terms_of(journal: Journal) -> object:
    """What a line is made for: it gives way to another when that changes. None with no hub."""
    if invitation := awaited(journal):
        return invitation
    link = link_of(journal)
    return link and (link.rights, frozenset(door.token for door in link.doors))


def _overruled(journal: Journal, aside: Mapping[str, str]) -> list[Event]:
    """Takes back the rules or the name that this phone set before it joined, and that the hub refused.

    They would be in force here alone. Like a game's placeholder, these events are nobody's to send.
    """
    refused = [
        event
        for stream in (("rules", "game") if aside else ())
        for event in journal.live(stream)
        if aside.get(event.id) == "stream" and event.device == journal.device
    ]
    undoings = (
        Event(f"undo{e.id}", NOBODY, e.clock + 1, e.at, e.stream, UNDO, {"target": e.id}) for e in refused
    )
    return [each for each in undoings if journal.recorded(each.id) is None]


class Line:
    """`fault` is why the last try failed, until one works."""

    client: Client
    """Only once it has `joined`."""

    def __init__(self, app: App, terms: object, on_change: Callable[[], None]) -> None:
        self.terms, self.invitation = terms, awaited(app.journal)
        self.joined = self.invitation is None
        self.state: State = "connecting"
        self.fault: Refusal | None = None
        self._app, self._journal, self._on_change = app, app.journal, on_change
        self._transport: Transport | None = None
        self._task: asyncio.Task[None] | None = None
        self._due, self._anew = asyncio.Event(), False
        self._failures = 0
        self._comebacks = app.comebacks
        self._noticed = self._shown = len(app.journal.arrivals)
        self._era = app.journal.era
        if self.joined:
            self.client = Client(app.journal, self._post)
            if self.client.link.revoked:
                self.state, self.fault = "revoked", Refusal("hub.revoked")

    @property
    def waiting(self) -> int:
        return self.client.waiting if self.joined else 0

    @property
    def heard(self) -> int:
        """The instant of the hub's last answer, or 0."""
        return self.client.link.heard if self.joined else 0

    def follow(self) -> None:
        """After each action. It only wakes the task."""
        if self._task is None:
            self._task = asyncio.create_task(self._run())
        if self._comebacks != self._app.comebacks:
            self._comebacks = self._app.comebacks
            self.retry()
        if self._noticed != (count := len(self._journal.arrivals)):
            self._noticed = count
            if self.state != "revoked" and self.joined:
                self._due.set()

    def retry(self) -> None:
        """At once. A request that has been waiting for news may have died with the network."""
        self._anew, self._failures = True, 0
        self._due.set()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def _post(self, door: Door, path: str, body: bytes, seconds: float) -> tuple[int, bytes]:
        if self._transport:
            return await self._transport(door, path, body, seconds)
        async with opened_transport() as transport:
            return await transport(door, path, body, seconds)

    async def _run(self) -> None:
        await asyncio.sleep(SEND_AFTER_S)
        async with opened_transport() as transport:
            self._transport = transport
            try:
                while True:
                    await self._try()
                    await self._rest()
            finally:
                self._transport = None if self._transport is transport else self._transport

    async def _try(self) -> None:
        self._due.clear()
        try:
            await (self._converse() if self.joined else self._join())
        except Refusal as refusal:
            await self._fail(refusal)
        except Exception:
            log.exception("The exchange with the hub failed")
            await self._fail(Refusal("phone.failed"))

    async def _fail(self, fault: Refusal) -> None:
        revoked = self.joined and self.client.link.revoked
        self._failures += 1
        if self.joined and (revoked or self.state == "live"):
            with suppress(Refusal):
                await self.client.keep()
        if revoked and self.state != "revoked":
            self._app.hint(lambda: self._app.t("hub.revoked"))
        elif fault.key in FINAL and not revoked and self.state != "refused":
            self._app.hint(lambda: fault.message(self._app.t))
        away = isinstance(fault, OutOfReach)
        state: State = "revoked" if revoked else "away" if away else "refused"
        await self._tell(Exchanged(), state, Refusal("hub.revoked") if revoked else fault)

    async def _rest(self) -> None:
        """Each phone draws its delay, so that a hub that comes back is not met by all at once."""
        delay = RETRIES_S[min(self._failures, len(RETRIES_S)) - 1] * random.uniform(0.7, 1)
        with suppress(TimeoutError):
            async with asyncio.timeout(None if self.fault and self.fault.key in FINAL else delay):
                await self._due.wait()
                await asyncio.sleep(SEND_AFTER_S)

    async def _join(self) -> None:
        """The next action finds other terms, and starts their line."""
        assert self.invitation
        journal = await join(Games(self._journal), self.invitation, self._post, self.invitation.name)
        if journal is not self._journal:
            await self._journal.set_preferences(**{AWAITED: None})
        await asyncio.shield(self._app.catch_up())

    async def _converse(self) -> None:
        """Until something fails."""
        client, tasks = self.client, list[asyncio.Task[object]]()
        listening: asyncio.Task[Exchanged] | None = None
        try:
            done, self._anew = await client.exchange(), False
            while True:
                self._failures = 0
                if undoings := _overruled(self._journal, client.link.aside):
                    await self._journal.save_merged(undoings)
                await self._tell(done, "live", None)
                listening = listening or asyncio.create_task(self._listen())
                tasks = [listening, asyncio.create_task(self._due.wait())]
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                tasks[1].cancel()
                if listening.done():
                    done, listening = listening.result(), None
                    continue
                await asyncio.sleep(SEND_AFTER_S)
                self._due.clear()
                anew, self._anew = self._anew, False
                done = await client.exchange() if anew or client.waiting else Exchanged()
                if anew and listening.cancel():
                    listening = None
        finally:
            for task in tasks:
                if not task.cancel() and not task.cancelled():
                    task.exception()

    async def _listen(self) -> Exchanged:
        await asyncio.sleep(SEND_AFTER_S)
        return await self.client.listen()

    async def _tell(self, done: Exchanged, state: State, fault: Refusal | None) -> None:
        """Screens follow what has arrived, even if the exchange then broke off."""
        app, journal = self._app, self._journal
        news, self._shown = journal.arrivals[self._shown :], len(journal.arrivals)
        if not (done.received or any(event.device != journal.device for event in news)):
            news = ()
        streams = {event.stream for event in news} | ({CLOCKS} if journal.era != self._era else set())
        former, self.state, self.fault, self._era = self.state, state, fault, journal.era
        for note in drift_notes(done.drift):
            app.hint(partial(note.message, app.t))
        if streams or fault or state != former:
            await asyncio.shield(app.handle(partial(app.follow_streams, streams)))
        else:
            self._on_change()
