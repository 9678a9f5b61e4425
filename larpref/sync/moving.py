"""One phone's side of an exchange by moving codes. The two take turns until neither lacks anything.

Each message says all that its reader needs, so either may stop at any point and start again.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.exchange.event_file import Parcel
from larpref.exchange.receiving import take_in
from larpref.game.characters import SHEETS
from larpref.game.collection import Games
from larpref.game.games import STREAM, game_of
from larpref.journal import Event, Journal
from larpref.journal.compartments import GameJournal
from larpref.journal.drift import Drift, reading
from larpref.journal.events import recording_order, to_json
from larpref.sync.access import EDITIONS, ORGANISERS, Rights, audiences
from larpref.sync.moving_format import MAX_EVENTS, Message, Party, identity, seal, unseal
from larpref.sync.moving_limits import may_hand, needs_trust, screen, shared
from larpref.sync.summary import Summary, lacking, summarise
from larpref.sync.wire import size_limit

ALWAYS_FITS = 30_000
"""An event of no more characters is never the reason why a message is too large."""


class Heard(NamedTuple):
    """A message that was read and is not yet taken in. `written` is when, on this journal's time."""

    message: Message
    id: int
    written: int


class Shown(NamedTuple):
    """A message to show. It is the `last` if no answer is likely."""

    sealed: bytes
    written: int
    events: int = 0
    left: int = 0
    last: bool = False


class Turn(NamedTuple):
    """What a message brought, and the `reply` if one is needed. `oversize` events fit in no code."""

    received: int
    left_out: Counter[str]
    drift: Drift
    reply: Shown | None
    oversize: int = 0


class Meeting:
    def __init__(self, journal: Journal, rights: Rights, name: str = "") -> None:
        self._journal, self._rights, self._name = journal, rights, name
        self._peer: Party | None = None
        self._theirs: set[str] = set()
        """Events that the peer has been given or has shown, whatever its summary says."""
        self._offered: dict[int, list[str]] = {}

    @property
    def party(self) -> Party:
        journal = self._journal
        return Party(journal.device, self._rights, self._name, game_of(journal), not journal.stored())

    @property
    def _editions(self) -> list[str]:
        return sorted(self._journal.streams(EDITIONS))

    async def begin(self, facing: Rights) -> Shown:
        """The first message, which sums up only what someone with those rights may read."""
        await self._settle()
        # Any player may be looking, so no sheet is summed up.
        parts = [each for each in shared(self._rights, facing) if not each.startswith("player/")]
        summaries = {audience: summarise(events) for audience, events in self._held(parts).items()}
        sent = reading(self._journal)
        return Shown(seal(Message(self.party, sent, summaries, editions=self._editions)), sent.at)

    def hear(self, sealed: bytes, age: int = 0) -> Heard:
        """Changes nothing. `age` is how long ago the message was written, as its last frame tells."""
        message, journal = unseal(sealed), self._journal
        if message.party.device == journal.device:
            raise Refusal("nearby.own_code")
        if message.to not in (None, journal.device):
            raise Refusal("nearby.not_for_us")
        if message.to is None and message.events:
            raise Refusal("nearby.damaged")
        ours, theirs = game_of(journal), message.party.game
        if theirs.id and theirs.id not in ours.ids and ours.id not in theirs.ids:
            if isinstance(journal, GameJournal) and Games(journal).find(theirs.id):
                raise Refusal("nearby.held_game", theirs=theirs)
            if ours.id:
                raise Refusal("nearby.other_game", ours=ours, theirs=theirs)
        return Heard(message, identity(sealed), journal.now() - age)

    def doubts_role(self, heard: Heard) -> bool:
        """Whether the user must vouch for what the other phone claims, before `answer`."""
        peer = heard.message.party
        return not self._knows(peer) and needs_trust(self._rights, peer.rights)

    def doubts_game(self, heard: Heard) -> bool:
        """Whether the user must say that it is the same game: one has no name, and neither is blank."""
        ours, peer = self.party, heard.message.party
        if self._knows(peer) or bool(ours.game.id) == bool(peer.game.id) or ours.blank or peer.blank:
            return False
        return not (peer.rights.sheet and self._journal.stored(SHEETS + peer.rights.sheet))

    async def answer(self, heard: Heard) -> Turn:
        """Takes in what may come in, durably, then writes what the other still lacks."""
        journal, message, peer = self._journal, heard.message, heard.message.party
        if not self._knows(peer):
            self._peer, self._theirs, self._offered = peer, set(), {}
        kept, left_out = screen(journal, peer, self.party, message.events)
        sent = message.sent._replace(
            at=message.sent.at + journal.now() - heard.written, sure=message.sent.sure and peer.rights.staff
        )
        # A game is told from its whole stream, as a file holds it.
        known = list(journal.stored(STREAM)) if any(event.stream == STREAM for event in kept) else []
        clock = journal.clock
        new, drift = await take_in(journal, Parcel([*known, *kept], sent), desk=self._rights.staff)
        self._theirs.update(event.id for event in message.events if isinstance(event.id, str))
        self._theirs.update(self._offered.pop(message.answers or 0, ()))
        await self._settle()
        reply, oversize = self._reply(heard, clock)
        return Turn(new, left_out, drift, reply, oversize)

    def _reply(self, heard: Heard, clock: int) -> tuple[Shown | None, int]:
        """Our events above `clock` only follow from the message, and call for no answer by themselves."""
        message, ours, peer = heard.message, self.party, heard.message.party
        held = self._held(shared(ours.rights, peer.rights))
        summaries = {audience: summarise(events) for audience, events in held.items()}
        # With no summary of it, one sheet is small enough to send whole. For the rest we ask.
        unknown = [each for each in held if each not in message.summaries and not each.startswith("player/")]
        wanted = self._lacked({each: events for each, events in held.items() if each not in unknown}, message)
        behind = message.to is None and _is_behind(summaries, self._editions, message)
        sent = reading(self._journal)
        bare = Message(
            ours, sent, summaries, peer.device, heard.id, waits=bool(unknown), editions=self._editions
        )
        events = [event for event in wanted if _fits(bare, event)]
        oversize = len(wanted) - len(events)
        news = any(event.device != ours.device or event.clock <= clock for event in events)
        if not (news or unknown or behind or message.waits):
            return None, oversize
        sealed, count = _filled(bare, events)
        self._offered[identity(sealed)] = [event.id for event in events[:count]]
        last = not (unknown or behind or message.waits or count < len(events))
        return Shown(sealed, sent.at, count, len(events) - count, last), oversize

    def _lacked(self, held: Mapping[str, list[Event]], message: Message) -> list[Event]:
        """In the order to send them: the game first, and each device's without a gap."""
        journal, ours = self._journal, self.party

        def sendable(events: Iterable[Event]) -> list[Event]:
            news = (event for event in events if event.id not in self._theirs)
            return [event for event in news if may_hand(ours, message.party, event, journal.recorded)]

        lacked = []
        for audience, events in held.items():
            lacked += sendable(lacking(events, message.summaries.get(audience, {})))
        for stream in set(self._editions) - set(message.editions):
            lacked += sorted(sendable(journal.stored(stream)), key=recording_order)[:1]
        return sorted(lacked, key=lambda event: (event.stream not in ORGANISERS, recording_order(event)))

    async def _settle(self) -> None:
        """Only what is stored goes out, and under a device id that is stored too."""
        await self._journal.mark_time()
        await self._journal.durable()

    def _knows(self, peer: Party) -> bool:
        known = self._peer
        return known is not None and (known.device, known.rights) == (peer.device, peer.rights)

    def _held(self, parts: Sequence[str]) -> dict[str, list[Event]]:
        held: dict[str, list[Event]] = {audience: [] for audience in parts}
        for event in self._journal.stored():
            for audience in audiences(event.stream):
                if audience in held and not event.stream.startswith(EDITIONS):
                    held[audience].append(event)
        return held


def _is_behind(summaries: Mapping[str, Summary], editions: Sequence[str], message: Message) -> bool:
    """Whether the message's writer may hold something that we lack."""
    return not set(message.editions) <= set(editions) or any(
        audience not in message.summaries or _has_more(message.summaries[audience], summary)
        for audience, summary in summaries.items()
    )


def _has_more(theirs: Summary, ours: Summary) -> bool:
    return any(
        (own := ours.get(device)) is None
        or (span != own and (span.last >= own.last or span.events >= own.events))
        for device, span in theirs.items()
    )


def _fits(bare: Message, event: Event) -> bool:
    if (size := len(to_json(event))) <= ALWAYS_FITS:
        return True
    with suppress(Refusal):
        return size <= size_limit(event) and bool(seal(_with(bare, [event], 10**8)))
    return False


def _filled(bare: Message, events: list[Event]) -> tuple[bytes, int]:
    """A message with as many of the first events as fit, or nearly, and how many that is."""
    count = min(len(events), MAX_EVENTS)
    while True:
        try:
            return seal(_with(bare, events[:count], len(events) - count)), count
        except Refusal:
            if count <= 1:
                raise Refusal("nearby.crowded") from None
            count = count * 2 // 3


def _with(bare: Message, events: list[Event], left: int) -> Message:
    return bare._replace(events=events, left=left, waits=bare.waits or left > 0)
