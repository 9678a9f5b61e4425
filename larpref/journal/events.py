"""Events, their two orders, and what makes one fit to be stored."""

import json
from collections.abc import Mapping
from operator import itemgetter
from typing import Any, NamedTuple
from zlib import crc32

from larpref.errors import Refusal
from larpref.text import encodable

CREATE = "create"
UNDO = "undo"
REDO = "redo"

MAX_DEPTH = 64
MAX_CLOCK = 2**53
MAX_INSTANT = 253_370_764_800_000  # The year 9999: `datetime` stops there.
HORIZON = 500 * 365 * 86_400_000


class Event(NamedTuple):
    """One recorded fact. `clock` orders recording; `at` is when it happened, in ms since the epoch.

    `data` is shared with the journal: read it, never change it.
    """

    id: str
    device: str
    clock: int
    at: int
    stream: str
    kind: str
    data: dict[str, Any]


class Draft(NamedTuple):
    """An event to record. Without `at` it replays last in its stream; an earlier `at` back-dates it."""

    stream: str
    kind: str
    data: Mapping[str, Any]
    at: int | None = None
    needs: "tuple[Draft, ...]" = ()
    """Recorded just before it, each unless its stream already has an event."""
    after: Mapping[str, int] | None = None
    """Events of its stream that it follows although the journal lacks them: a clock for each device."""


replay_order = itemgetter(3, 2, 0)
recording_order = itemgetter(2, 0)

# ASCII output lets lone surrogates through as escapes.
to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def checked(event: Event) -> Event:
    """A private copy of `event`, exactly as it will read back from the store, or a refusal."""
    try:
        text = to_json(event)
        copy = Event(*json.loads(text))
    except (TypeError, ValueError, RecursionError) as error:
        raise Refusal("storage.bad_event") from error
    if not well_formed(copy) or (text.count("{") + text.count("[") > MAX_DEPTH and _too_deep(copy.data)):
        raise Refusal("storage.bad_event")
    return copy


def well_formed(event: Event) -> bool:
    """Whether each field has its type and range. Any field may hold anything."""
    return (
        type(event.id) is type(event.device) is type(event.stream) is type(event.kind) is str
        and type(event.clock) is type(event.at) is int
        and type(event.data) is dict
        and abs(event.clock) < MAX_CLOCK
        and abs(event.at) < MAX_INSTANT
    )


def admitted(event: Event, now: int) -> Event:
    """`checked`, for an event from elsewhere.

    Later events must be numbered and dated above it, so one that is centuries away is refused: near the
    top of the range it would leave no room for them.
    """
    event = checked(event)
    if max(abs(event.clock), abs(event.at)) > now + HORIZON:
        raise Refusal("storage.absurd_date")
    if (names := event.id + event.device + event.stream + event.kind) != encodable(names):
        raise Refusal("storage.bad_event")
    return event


def prevails(event: Event, rival: Event) -> bool:
    """Whether `event` replaces a `rival` that has its id. Every device gives the same answer."""
    return to_json(event) < to_json(rival)


def id_check(id: str) -> int:
    return crc32(id.encode(errors="replace"))


def _too_deep(data: object) -> bool:
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
        if not level:
            return False
    return True
