"""A piece: one immutable TinyDB file of events, with checksums.

    {"meta":{"1":{"crc":…,"format":1,"count":2,"device":"…","seen":…,"offset":0}},"events":{
    "1":{"crc":…,"id":"…","device":"…","clock":…,"at":…,"stream":"…","kind":"…","data":{}},
    "2":{…}
    },"end":{"1":{"format":1,"check":…}}}

Each `crc` covers the rest of its document, and `check` every byte before the last line.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from sys import intern
from typing import Any, NamedTuple
from zlib import crc32

from tinydb import Storage, TinyDB

from larpref.errors import Refusal
from larpref.journal.events import Event, to_json, well_formed
from larpref.journal.stores import Store

FORMAT = 1

# To change what events hold: raise FORMAT, and add the step from the old number to the next.
MIGRATIONS: dict[int, Callable[[Event], Event]] = {}

Tables = dict[str, dict[str, Any]]

_FIRST_FORMAT = re.compile(rb'"format"\s*:\s*(\d{1,9})')
_END = re.compile(rb'\},"end":\{"1":\{"format":(\d{1,9}),"check":(\d{1,10})\}\}\}\n')
_SEALED = re.compile(r'\{\s*"crc"')


class Stamp(NamedTuple):
    """What a piece tells of the device that wrote it: its id, its time, and its lead on the wall clock."""

    device: str
    seen: int
    offset: int


class Piece(NamedTuple):
    """What was read. Damage may take the `stamp` and the number of events `written`."""

    events: list[Event]
    stamp: Stamp | None
    written: int | None
    intact: bool


class PieceStorage(Storage):
    """TinyDB storage for one piece: it reads `content`, and writes atomically to the store."""

    def __init__(self, store: Store, name: str, content: bytes | None, stamp: Stamp | None = None) -> None:
        self.store = store
        self.name = name
        self.content = content
        self.stamp = stamp
        self.intact = True
        self._tables: Tables | None = None

    def read(self) -> Tables | None:
        """The tables; of a damaged piece, the documents whose own checksum holds."""
        if self._tables is None and self.content is not None:
            self._refuse_newer(self.content)
            self._tables = _whole(self.content)
            if self._tables is None:
                self.intact = False
                self._tables = _salvaged(self.content)
        return self._tables

    def write(self, data: Tables) -> None:
        events = data.get("events", {})
        meta = {"format": FORMAT, "count": len(events), **(self.stamp._asdict() if self.stamp else {})}
        lines = ",\n".join(f'"{number}":{_sealed(event)}' for number, event in events.items())
        body = f'{{"meta":{{"1":{_sealed(meta)}}},"events":{{\n{lines}\n'.encode("ascii")
        content = body + b'},"end":{"1":{"format":%d,"check":%d}}}\n' % (FORMAT, crc32(body))
        self.store.write(self.name, content)
        self.content, self._tables = content, None

    def _refuse_newer(self, content: bytes) -> None:
        if (found := _format(content)) > FORMAT:
            raise Refusal("storage.newer", name=self.name, found=found, known=FORMAT)


def write_piece(store: Store, name: str, events: Iterable[Event], stamp: Stamp) -> int:
    """Write a new piece, and give its size in bytes."""
    database = TinyDB(store, name, None, stamp, storage=PieceStorage)
    database.table("events").insert_multiple(event._asdict() for event in events)
    return len(_storage(database).content or b"")


def read_piece(store: Store, name: str, content: bytes) -> Piece:
    """All that is readable in `content`, in today's format. Only a newer format is refused."""
    database = TinyDB(store, name, content, storage=PieceStorage)
    meta: Mapping[str, Any] = next(iter(database.table("meta")), {})
    found = [_event(document) for document in database.table("events")]
    events = [event for event in found if event]
    for version in range(meta.get("format") or _format(content), FORMAT):
        events = [MIGRATIONS[version](event) for event in events]
    stamp = Stamp(meta["device"], meta["seen"], meta["offset"]) if "device" in meta else None
    return Piece(events, stamp, meta.get("count"), _storage(database).intact and len(events) == len(found))


def is_intact(content: bytes | None, size: int) -> bool:
    """Whether a piece is still as it was written, found without parsing it."""
    end = _checked_end(content) if content and len(content) == size else None
    return end is not None and int(end[1]) <= FORMAT


def _storage(database: TinyDB) -> PieceStorage:
    assert isinstance(database.storage, PieceStorage)
    return database.storage


def _event(document: Mapping[str, Any]) -> Event | None:
    try:
        event = Event(
            document["id"],
            intern(document["device"]),
            document["clock"],
            document["at"],
            intern(document["stream"]),
            intern(document["kind"]),
            document["data"],
        )
    except (KeyError, TypeError):
        return None
    return event if well_formed(event) else None


def _sealed(document: Mapping[str, Any]) -> str:
    text = to_json(document)
    return f'{{"crc":{crc32(text.encode("ascii"))},{text[1:]}'


def _end(content: bytes) -> re.Match[bytes] | None:
    return _END.fullmatch(content, content.rfind(b"\n", 0, -1) + 1)


def _format(content: bytes) -> int:
    """The lower of what the first and last lines say, so that one flipped digit is not a newer format."""
    claims = (_FIRST_FORMAT.search(content, 0, 120), _end(content))
    return max(1, min((int(claim[1]) for claim in claims if claim), default=FORMAT))


def _checked_end(content: bytes) -> re.Match[bytes] | None:
    end = _end(content)
    return end if end and crc32(memoryview(content)[: end.start()]) == int(end[2]) else None


def _whole(content: bytes) -> Tables | None:
    if not (end := _checked_end(content)):
        return None
    tables: Tables = json.loads(content)
    return tables if tables["meta"]["1"]["format"] == int(end[1]) else None


def _salvaged(content: bytes) -> Tables:
    tables: Tables = {"meta": {}, "events": {}}
    for document in _sound_documents(content.decode("ascii", "replace")):
        table = tables["meta" if "format" in document else "events"]
        table[str(len(table) + 1)] = document
    return tables


def _sound_documents(text: str) -> Iterator[dict[str, Any]]:
    """Documents are found by how they start, so a lost line break or a reindented file costs nothing."""
    decode = json.JSONDecoder().raw_decode
    position = 0
    while start := _SEALED.search(text, position):
        position = start.end()
        try:
            document, end = decode(text, start.start())
            sound = document.pop("crc") == crc32(to_json(document).encode("ascii"))
        except (ValueError, RecursionError):
            continue
        if sound:
            position = end
            yield document
