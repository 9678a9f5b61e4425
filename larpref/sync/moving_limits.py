"""What may pass between two phones that no hub stands between. Sender and receiver both ask here."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.journal import Event, Journal
from larpref.journal.events import admitted, to_json
from larpref.sync.access import EDITIONS, NOTICES, ORGANISERS, Rights
from larpref.sync.editions import is_wanted_edition
from larpref.sync.moving_format import Party
from larpref.sync.wire import is_too_far, size_limit, writer_of

REASONS = ("role", "unread", "unsound")
"""Why an event is left out: not the sender's to hand over, not ours to read, or unfit to be stored."""


class Screened(NamedTuple):
    kept: list[Event]
    left_out: Counter[str]


def shared(ours: Rights, theirs: Rights) -> tuple[str, ...]:
    """The audiences that both belong to."""
    narrow, wide = sorted((ours, theirs), key=lambda each: (each.role != "player", each.staff))
    if wide.role == "player":
        return tuple(audience for audience in narrow.audiences if audience in wide.audiences)
    return narrow.audiences


def needs_trust(ours: Rights, theirs: Rights) -> bool:
    """Whether more would go out than what is public, and the sheet that a player names as theirs."""
    return theirs.role != "player" and len(shared(ours, theirs)) > 1


def may_hand(sender: Party, receiver: Party, event: Event, find: Callable[[str], Event | None]) -> bool:
    """What the hub would accept, and two things more.

    Anyone passes on others' phases and announcements. Any staff give the game's name and rules to a phone
    that starts it.
    """
    if event.stream in NOTICES and event.device != sender.device:
        return True
    starts = receiver.game.id is None and (receiver.blank or sender.game.id is not None)
    if event.stream in ORGANISERS and starts and sender.rights.staff:
        return True
    return sender.rights.denial(event, sender.device, find) is None


def screen(journal: Journal, sender: Party, receiver: Party, events: Iterable[Event]) -> Screened:
    """Those that are new and may come in. One that may not is left out alone."""
    now = journal.now()
    fresh: dict[str, Event] = {}
    left_out: Counter[str] = Counter()
    writers = {} if sender.rights.staff else {writer_of(each): each.device for each in journal.stored()}

    def find(id: str) -> Event | None:
        return fresh.get(id) or journal.recorded(id)

    def reason_against(event: Event) -> str | None:
        if is_too_far(event, now, journal.clock) or len(to_json(event)) > size_limit(event):
            return "unsound"
        # Under a known id, an event could take the place of someone else's.
        if find(event.id) or writers.get(writer_of(event), event.device) != event.device:
            return "unsound"
        if not may_hand(sender, receiver, event, find):
            return "role"
        if event.stream.startswith(EDITIONS) and not (
            sender.rights.staff or is_wanted_edition(event, journal)
        ):
            return "unsound"
        return None if receiver.rights.reads(event.stream) else "unread"

    for given in events:
        try:
            event = admitted(given, now)
        except Refusal:
            left_out["unsound"] += 1
            continue
        if find(event.id) == event or (event.stream.startswith(EDITIONS) and journal.stored(event.stream)):
            continue
        if reason := reason_against(event):
            left_out[reason] += 1
        else:
            fresh[event.id] = event
    return Screened(list(fresh.values()), left_out)
