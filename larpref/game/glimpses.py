"""A scanned sheet stands in for the events that led to it, until they arrive.

It never replays on top of them. Its code says what it has `seen`: each device's last clock in that stream.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from larpref.journal import CREATE, Event, Journal
from larpref.journal.timeline import marks

GLIMPSE = "glimpse"
SEEN, REPLACES = "seen", "replaces"
"""A creation that has `SEEN` is a glimpse too. `REPLACES` names the entries that its scanner discards."""
BORN = "born"
"""When a sheet that a glimpse creates had come into play."""
Marks = Mapping[str, int]


class Footing(NamedTuple):
    """What a replay starts from, and the events that it then plays."""

    base: Event
    seen: Marks | None
    events: list[Event]


def is_glimpse(event: Event) -> bool:
    return event.kind == GLIMPSE or (event.kind == CREATE and SEEN in event.data)


def seen_by(glimpse: Event) -> Marks:
    return marks(glimpse.data.get(SEEN))


def includes(seen: Marks, event: Event) -> bool:
    return event.clock <= seen.get(event.device, 0)


def within(some: Marks, others: Marks) -> bool:
    return all(clock <= others.get(device, 0) for device, clock in some.items())


def known(journal: Journal, stream: str) -> Marks:
    """All that a sheet here accounts for, whether its events are held or only glimpsed."""
    return _joined([_held(journal, stream), *map(seen_by, filter(is_glimpse, journal.live(stream)))])


def born(journal: Journal, stream: str) -> int | None:
    """When a sheet came into play. One with a history is older than its scan: None if no code said."""
    creations = [event for event in journal.live(stream) if event.kind == CREATE]
    instants = []
    for event in [each for each in creations if not is_glimpse(each)] or creations:
        if not seen_by(event):
            instants.append(journal.entered(event))
        elif type(stated := event.data.get(BORN)) is int:
            instants.append(stated + journal.leads.shift(event))
    return min(instants, default=None)


def outdated(journal: Journal, stream: str) -> frozenset[str]:
    """The glimpses whose history is here. One from a code that names none gives way to any real creation."""
    stored = journal.stored(stream)
    glimpses = [event for event in stored if is_glimpse(event)]
    if not glimpses:
        return frozenset()
    held, created = _held(journal, stream), any(e.kind == CREATE and not is_glimpse(e) for e in stored)
    sights = [(glimpse, seen_by(glimpse)) for glimpse in glimpses]

    def is_told(glimpse: Event, seen: Marks) -> bool:
        earlier = [theirs for other, theirs in sights if other is not glimpse and includes(seen, other)]
        return within(seen, _joined([held, *earlier])) and (created or bool(earlier)) if seen else created

    return frozenset(glimpse.id for glimpse, seen in sights if is_told(glimpse, seen))


def replaced(events: Iterable[Event]) -> set[str]:
    lists = (event.data.get(REPLACES) for event in events if event.kind == GLIMPSE)
    return {str(id) for ids in lists if isinstance(ids, list) for id in ids}


def footing(events: Sequence[Event], told: frozenset[str]) -> Footing | None:
    """Among a stream's live events: the best informed glimpse that is not `told`, or the creation."""
    gone = replaced(events)
    events = [event for event in events if event.id not in gone]
    base = next((event for event in events if event.kind == CREATE and not is_glimpse(event)), None)
    seen: Marks = {}
    for glimpse in (event for event in events if is_glimpse(event) and event.id not in told):
        theirs = seen_by(glimpse)
        if not (within(theirs, seen) and theirs != seen):
            base, seen = glimpse, theirs
    rest = [e for e in events if e.kind not in (CREATE, GLIMPSE) and not includes(seen, e)]
    return base and Footing(base, seen if is_glimpse(base) else None, rest)


def _held(journal: Journal, stream: str) -> Marks:
    return _joined({event.device: event.clock} for event in journal.stored(stream))


def _joined(each: Iterable[Marks]) -> dict[str, int]:
    joined: dict[str, int] = {}
    for some in each:
        for device, clock in some.items():
            joined[device] = max(clock, joined.get(device, 0))
    return joined
