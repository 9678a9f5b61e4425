"""A set of events in a few bytes for each device, from which another journal tells what it lacks."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from larpref.journal import Event
from larpref.journal.events import id_check


class Tally(NamedTuple):
    """How many events, and the sum of their ids' checksums. Equal sets have equal tallies."""

    events: int = 0
    check: int = 0

    def plus(self, event: Event, sign: int = 1) -> "Tally":
        return Tally(self.events + sign, (self.check + sign * id_check(event.id)) % 2**32)

    def joined(self, other: "Tally") -> "Tally":
        return Tally(self.events + other.events, (self.check + other.check) % 2**32)


class Span(NamedTuple):
    """One device's events: the `last` clock among them, and their tally, which gives away any gap."""

    last: int
    events: int
    check: int


Summary = Mapping[str, Span]


def summarise(events: Iterable[Event], start: Summary | None = None) -> dict[str, Span]:
    spans = dict(start or {})
    for event in events:
        last, *tally = spans.get(event.device) or (event.clock, 0, 0)
        spans[event.device] = Span(max(last, event.clock), *Tally(*tally).plus(event))
    return spans


def read_summary(value: object) -> dict[str, Span]:
    """From JSON. What is malformed counts as not held."""
    rows = value.items() if isinstance(value, dict) else ()
    return {
        device: Span(*span)
        for device, span in rows
        if isinstance(span, list) and [type(each) for each in span] == [int] * len(Span._fields)
    }


def floors(ours: Iterable[Event], theirs: Summary) -> dict[str, int]:
    """For each device, a clock up to which they have all our events. With a gap, it has no floor.

    If they go further than we do and hold more, a gap of theirs cannot be told from here: it shows once
    we have had their events.
    """
    mine = summarise(e for e in ours if (span := theirs.get(e.device)) and e.clock <= span.last)
    return {
        device: span.last
        for device, span in theirs.items()
        if (own := mine.get(device)) is None or own == span or own.events < span.events
    }


def is_above(event: Event, floors: Mapping[str, int]) -> bool:
    return event.device not in floors or event.clock > floors[event.device]


def lacking(ours: Iterable[Event], theirs: Summary) -> list[Event]:
    """Those of our events that they may lack."""
    events = list(ours)
    held = floors(events, theirs)
    return [event for event in events if is_above(event, held)]
