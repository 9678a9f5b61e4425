"""The hub's answers, whatever carries the requests. docs/sync.md lists them."""

import asyncio
import json
import logging
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Protocol

from larpref.errors import Refusal
from larpref.game.games import STREAM, game_of
from larpref.game.notices import PHASES
from larpref.game.phases import catch_up
from larpref.hub.grants import Grant, Grants, desk_key
from larpref.hub.limits import Pace
from larpref.hub.log import Log
from larpref.hub.office import CHANGES, Office
from larpref.hub.screening import screen
from larpref.journal import Event, Journal
from larpref.journal.events import to_json
from larpref.journal.timeline import marks
from larpref.sync import summary
from larpref.sync.access import Rights
from larpref.sync.wire import MAX_BODY, MAX_WAIT_S, NOT_OURS, PAGE_EVENTS, message
from larpref.text import encodable

log = logging.getLogger(__name__)

LOOK_EVERY_S, FRESH_S = 0.2, 0.05
KIN = 20
SUMMARY_COST = 10
"""In requests: it goes through every event that its device may read."""
STATUSES = {"stranger": 401, "revoked": 401, "too_large": 413, "too_fast": 429, "log_down": 503}
STATUSES |= {"bad_request": 400, "no_such_request": 404}
_DEVICE, _TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII), re.compile(r"[\w-]{32,200}", re.ASCII)


class Mirror(Protocol):
    """A log beyond the hub's own folder, which follows both its journals and adds to them."""

    async def flush(self) -> None:
        """Returns once it durably holds all that they do, or raises a `Refusal`."""


class Hub:
    """`also` are the addresses of other hubs of the same log, which phones then fall back on."""

    def __init__(self, journal: Journal, grants: Grants, *, also: Sequence[str] = ()) -> None:
        self.journal, self.grants, self.log = journal, grants, Log(journal)
        self.office = Office(journal, grants)
        self.mirror: Mirror | None = None
        self.pace = Pace()
        self._also, self._looked = list(also), 0.0

    def follow(self) -> None:
        """Passes on what the journals have gained otherwise than from a phone."""
        self.grants.follow()
        self.log.follow()

    def look(self) -> None:
        """Reads what this computer's screens and commands have written to the folder."""
        self._looked = time.monotonic()
        self.journal.refresh()
        self.grants.journal.refresh()
        self.follow()

    def _look_at_access(self) -> None:
        self.grants.journal.refresh()
        self.grants.follow()

    async def keep_looking(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY_S)
            with suppress(Refusal):
                self.look()
                self.journal.tidy()
                self.grants.journal.tidy()

    async def answer(self, name: str, token: str, body: bytes) -> tuple[int, bytes]:
        """An HTTP status, and JSON."""
        try:
            fields, events = await self._answer(name, token, body)
        except Refusal as refusal:
            return refused(refusal)
        return 200, message({"larpref": "hub", **fields}, events)

    def admit(self, name: str, token: str) -> Grant | None:
        """Whose request this is, before its body is read. Those who join have no grant yet."""
        if name in ("invited", "join"):
            return None
        try:
            return self.grants.holder(token)
        except Refusal:
            self.pace.spend("strangers")
            raise

    async def _answer(self, name: str, token: str, body: bytes) -> tuple[dict[str, object], list[str]]:
        if (grant := self.admit(name, token)) is None:
            return await self._join(name, token, _fields(body))
        self.pace.spend(grant.id)
        fields = _fields(body)
        self.office.heard[grant.device] = self._now()
        if name == "sync":
            return await self._sync(grant, token, fields)
        if name == "summary":
            self.pace.spend(grant.id, SUMMARY_COST)
            return {"summary": summary.summarise(self.log.events(grant.rights))}, []
        answer = self.office.answer(name, grant, fields)
        if name == "revoke":
            self.log.wake()
        if name in CHANGES:
            with suppress(Refusal):  # It holds here already, and reaches the mirror when that is back.
                await self._flush()
        return answer, []

    async def _join(
        self, name: str, token: str, fields: dict[str, Any]
    ) -> tuple[dict[str, object], list[str]]:
        secret, sheet, device = fields.get("secret"), fields.get("sheet"), fields.get("device")
        proofs = [str(each) for each in fields["proofs"]] if isinstance(fields.get("proofs"), list) else []
        if not (isinstance(secret, str) and _TOKEN.fullmatch(token)):
            raise Refusal("hub.bad_request")
        try:
            self._look_at_access()
            rights = self.grants.invited(secret, sheet, token)
        except Refusal:
            self.pace.spend("strangers")
            raise
        if name == "invited":
            return {}, []
        if not (isinstance(device, str) and _DEVICE.fullmatch(device)):
            raise Refusal("hub.bad_request")
        self.look()
        if not (rights.staff or self.grants.is_proven(device, token, proofs)) and self._outranks(
            device, rights
        ):
            raise Refusal("hub.device_taken")
        grant = self.grants.join(
            secret, sheet, token, device, encodable(fields.get("name") or "")[:80], proofs
        )
        self.office.heard[grant.device] = self._now()
        await self._flush()
        kin = [event.id for event in islice(self.log.events(rights), KIN)]
        answer = {
            **grant.rights._asdict(),
            "game": game_of(self.journal).id,
            "key": desk_key(grant),
            "kin": kin,
        }
        return answer, [to_json(event) for event in self.journal.stored(STREAM)]

    def _outranks(self, device: str, rights: Rights) -> bool:
        """Whether a device that may never have joined has done to the game what these rights do not allow."""
        if device == self.journal.device or not self.log.counts.get(device):
            return device == self.journal.device
        streams = {event.stream for event in self.log.events(Rights("crew")) if event.device == device}
        return not all(map(rights.writes, streams - {STREAM}))

    async def _sync(
        self, grant: Grant, token: str, fields: dict[str, Any]
    ) -> tuple[dict[str, object], list[str]]:
        rights, answer = grant.rights, await self._receive(grant, fields.get("events", []))
        place = self.log.place(fields.get("cursor"))
        floors = marks(fields["floors"]) if isinstance(fields.get("floors"), dict) else None
        wait = fields.get("wait")
        if not wait and time.monotonic() > self._looked + FRESH_S:
            self.look()
        self.follow()
        if "summary" in fields:
            self.pace.spend(grant.id, SUMMARY_COST)
            place, floors = (
                0,
                summary.floors(self.log.events(rights), summary.read_summary(fields["summary"])),
            )
        elif place == 0:
            floors = floors or {}
        if place is None:
            return {**answer, "lost": True, "now": self._now()}, []
        events, following = self.log.read(rights, place, reader=grant.id, floors=floors)
        if not events and isinstance(wait, int | float) and wait > 0:
            began, cursor = self.journal.now(), self.log.cursor(self.log.end)
            await self.log.wait(rights, grant.id, min(wait, MAX_WAIT_S))
            self.grants.holder(token)
            self.office.heard[grant.device] = self._now()
            answer["waited"] = self.journal.now() - began
            if (place := self.log.place(cursor)) is None:
                return {**answer, "lost": True, "now": self._now()}, []
            events, following = self.log.read(rights, place, reader=grant.id, floors=None)
        answer |= {"also": self._also} if self._also else {}
        answer |= {"tally": self.log.tally(rights)} if following is None else {"more": True, "floors": floors}
        return {**answer, "cursor": self.log.cursor(following or self.log.end), "now": self._now()}, events

    async def _receive(self, grant: Grant, rows: object) -> dict[str, object]:
        """Others hear of an event once it is in the folder, and its phone once it is in the mirror too."""
        if not isinstance(rows, list):
            raise Refusal("hub.bad_request")
        if len(rows) > PAGE_EVENTS:
            raise too_large()
        if not rows:
            return {}
        news, notes = screen(rows, grant, self.log, self.grants)
        self._store(news, grant)
        self.grants.note_aside(grant.device, [note for note in notes if note["reason"] != NOT_OURS])
        await self._flush()
        return {"new": len(news), "aside": {note["id"]: note["reason"] for note in notes}}

    def _store(self, news: list[Event], grant: Grant) -> None:
        if news:
            self.journal.merge(news)
            # Done here, a phase that these sheets missed is not given by every phone that hears of them.
            if missed := catch_up(self.journal, {event.stream for event in news} - {PHASES}):
                self.journal.append(*missed)
            self.log.follow({event.id: grant.id for event in news})

    async def _flush(self) -> None:
        """With what commands wrote just before, or a hub rebuilt from the mirror would miss a revocation."""
        if self.mirror:
            self._look_at_access()
            await self.mirror.flush()

    def _now(self) -> int:
        """The time that every device sets its lead by."""
        return self.journal.now() - self.journal.leads.own


def too_large() -> Refusal:
    return Refusal("hub.too_large", megabytes=MAX_BODY // 1_000_000, events=PAGE_EVENTS)


def refused(refusal: Refusal) -> tuple[int, bytes]:
    """A failure of the hub's own disk is logged here, and is only a delay to the phone."""
    area, _, name = refusal.key.partition(".")
    if area != "hub":
        log.error("%s", refusal)
        refusal, name = Refusal("hub.log_down"), "log_down"
    fields = {"larpref": "hub", "refusal": refusal.key, "values": refusal.values}
    return STATUSES.get(name, 403), to_json(fields).encode()


def _fields(body: bytes) -> dict[str, Any]:
    if len(body) > MAX_BODY:
        raise too_large()
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        raise Refusal("hub.bad_request") from None
    if not isinstance(fields, dict):
        raise Refusal("hub.bad_request")
    return fields
