"""A whole event in one JSON file: the backup, and what phones merge. docs/storage.md has the format."""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.exchange.legacy_events import suits_first_release
from larpref.journal import Event, Journal
from larpref.journal.collector import collector_paused
from larpref.journal.drift import Reading, reading
from larpref.journal.events import to_json, well_formed
from larpref.reading import load_json

FORMAT = 2
"""The same structure as 1. It makes the first release ask for an update rather than misread the events."""
MAX_MEGABYTES = 250
"""For writing and reading alike, so that whatever is written can be read."""
_FOREIGN_MEGABYTES = 60
"""For a file that does not start as ours do, and so is unlikely to be worth parsing."""

_canonical = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


class Parcel(NamedTuple):
    """Events from another device, and what its clock said as it `sent` them."""

    events: Sequence[Event]
    sent: Reading | None = None


def write_journal(journal: Journal) -> bytes:
    return write_events(journal.all_events(), reading(journal))


def write_events(events: Sequence[Event], sent: Reading | None = None) -> bytes:
    """One event to a line."""
    version = 1 if all(map(suits_first_release, events)) else FORMAT
    fields = {"larpref": "event", "format": version, "count": len(events), "check": _check(events)}
    head = to_json(fields | ({"sent": sent._asdict()} if sent else {}))
    lines = ",\n".join(to_json(event._asdict()) for event in events)
    content = f'{head[:-1]},"events":[\n{lines}\n]}}\n'.encode()
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise Refusal("backup.too_big", limit=MAX_MEGABYTES)
    return content


def _megabytes_allowed(content: bytes) -> int:
    """The limit for a file that starts so."""
    return MAX_MEGABYTES if b'"larpref"' in content[:200].replace(b"\0", b"") else _FOREIGN_MEGABYTES


def read_events(content: bytes) -> list[Event]:
    return list(read_parcel(content).events)


@collector_paused()
def read_parcel(content: bytes) -> Parcel:
    """All of a file's events, or a refusal. Indenting or re-encoding the file does no harm."""
    if len(content) > (limit := _megabytes_allowed(content)) * 1_000_000:
        raise Refusal("reading.too_big", limit=limit)
    try:
        file = load_json(content, exact=True)
    except Refusal as refusal:
        if refusal.key == "reading.no_memory":
            raise
        if b'"larpref"' in content[:100]:
            raise Refusal("backup.cut", cause=refusal) from refusal
        raise Refusal("backup.not_json", cause=refusal) from refusal
    if not isinstance(file, dict) or file.get("larpref") != "event" or type(file.get("format")) is not int:
        raise Refusal("backup.foreign")
    if file["format"] > FORMAT:
        raise Refusal("backup.newer", found=file["format"], known=FORMAT)
    try:
        events = [Event(**fields) for fields in file.pop("events")]
    except (KeyError, TypeError):
        raise Refusal("backup.damaged") from None
    if not all(map(well_formed, events)) or (len(events), _check(events)) != (
        file.get("count"),
        file.get("check"),
    ):
        raise Refusal("backup.damaged")
    match file.get("sent"):
        case {"device": str(device), "at": int(at), **rest}:
            return Parcel(events, Reading(device, at, rest.get("sure") is True))
    return Parcel(events)


def _check(events: Iterable[Event]) -> int:
    check = 0
    for event in events:
        check = zlib.crc32(_canonical(event).encode(), check)
    return check
