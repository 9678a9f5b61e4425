"""The events of the large pieces, regrouped so that one stream can be read without the others.

Large pieces are never folded, so a catalogue holds good for as long as they are all there. Its parts, each
after its length: a head, the table of streams, the buckets of ids, and the streams, each compressed apart.
"""

import json
import zlib
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, count
from sys import intern
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.journal import derived
from larpref.journal.events import Event, id_check, prevails, to_json
from larpref.journal.piece import Stamp, is_intact
from larpref.journal.stores import LazyStore, Store

KIND = "catalogue"
BUCKETS = 256
_STEP = 100
"""How many events are dealt with between two chances to pause."""


class Source(NamedTuple):
    """A large piece that was read or written whole."""

    size: int
    stamp: Stamp
    events: Sequence[Event]


class Row(NamedTuple):
    """A stream: its number of events, the sums of the checksums of their `ids` and of their JSON `texts`,
    and their highest clock or instant.
    """

    events: int = 0
    ids: int = 0
    texts: int = 0
    top: int = 0


class Catalogue:
    def __init__(self, content: memoryview, name: str = "") -> None:
        self.name = name
        head, self._table, self._ids, self._streams = _split(content)
        fields = json.loads(bytes(head))
        self.pieces: dict[str, int] = dict(fields["pieces"])
        """The size of each piece that it covers."""
        self.stamp = Stamp(*fields["stamp"])
        self.clocks: dict[str, int] = dict(fields["clocks"])
        """The highest of each device."""

    @cached_property
    def names(self) -> list[str]:
        return list(self._columns["names"])

    @cached_property
    def counts(self) -> dict[str, int]:
        return dict(zip(self.names, self._columns["events"], strict=True))

    def row(self, stream: str) -> Row:
        if (number := self._numbers.get(stream)) is None:
            return Row()
        of = self._columns
        return Row(of["events"][number], of["ids"][number], of["texts"][number], of["top"][number])

    def beyond(self, instant: int) -> list[str]:
        """The streams that have a higher clock or instant."""
        return [name for name, top in zip(self.names, self._columns["top"], strict=True) if top > instant]

    def events(self, stream: str) -> list[Event]:
        rows = json.loads(b"[%b]" % zlib.decompress(self.packed(stream)))
        return [
            Event(id, intern(device), clock, at, stream, intern(kind), data)
            for id, device, clock, at, _, kind, data in rows
        ]

    def packed(self, stream: str) -> memoryview:
        number = self._numbers[stream]
        return self._streams[self._starts[number] : self._starts[number + 1]]

    def suspects(self, id: str) -> Iterator[str]:
        """The streams that may hold an event. A bucket pairs ids' checksums with streams' numbers."""
        check = id_check(id)
        bucket, key, at = self.buckets[check % BUCKETS], check.to_bytes(4), -1
        while (at := bucket.find(key, at + 1)) >= 0:
            if at % 8 == 0:
                yield self.names[int.from_bytes(bucket[at + 4 : at + 8])]

    def fits(self, names: Iterable[str]) -> bool:
        return self.pieces.keys() <= set(names)

    @cached_property
    def buckets(self) -> list[bytes]:
        return list(map(bytes, _split(self._ids)))

    @cached_property
    def _columns(self) -> dict[str, list[Any]]:
        return dict(json.loads(bytes(self._table)))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.names, count()))

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(self._columns["sizes"])]


def find_catalogue(store: Store) -> Catalogue | None:
    """The fullest that holds good. Pieces that a store has at hand are checked now, and the others later."""
    found = []
    for name, content in derived.readable(store, KIND):
        with suppress(ValueError, TypeError, KeyError, Refusal, OSError):
            if (catalogue := Catalogue(content, name)).fits(store.names()):
                found.append(catalogue)
    best = max(found, key=lambda each: len(each.pieces), default=None)
    if best is None or isinstance(store, LazyStore):
        return best
    with suppress(Refusal, OSError):
        if all(is_intact(store.read(name), size) for name, size in best.pieces.items()):
            return best
    return None


def extended(old: Catalogue | None, sources: Mapping[str, Source]) -> Generator[None, None, bytes]:
    """The content of a catalogue that covers `sources` too. It yields wherever the work may pause."""
    stamps = [*(source.stamp for source in sources.values()), *([old.stamp] if old else [])]
    devices, seen, offsets = zip(*stamps, strict=True)
    pieces = {**(old.pieces if old else {}), **{name: source.size for name, source in sources.items()}}
    clocks = dict(old.clocks) if old else {}
    fresh: dict[str, Event] = {}
    for source in sources.values():
        yield from _gather(fresh, source.events)
    if old and (yield from _overturns(fresh, old)):
        for stream in old.names:
            yield from _gather(fresh, old.events(stream))
        old = None

    streams: dict[str, list[Event]] = {name: [] for name in (old.names if old else ())}
    for n, event in enumerate(fresh.values()):
        streams.setdefault(event.stream, []).append(event)
        clocks[event.device] = max(event.clock, clocks.get(event.device, 0))
        if n % _STEP == 0:
            yield
    buckets = [bytearray(each) for each in (old.buckets if old else [b""] * BUCKETS)]
    rows, blobs = [], list[bytes | memoryview]()
    for number, (stream, events) in enumerate(streams.items()):
        row = old.row(stream) if old else Row()
        blob: bytes | memoryview = old.packed(stream) if old and row.events else b""
        if events:
            texts = [zlib.decompress(blob)] if blob else []
            for start in range(0, len(events), _STEP):
                row = _enter(events[start : start + _STEP], row, number, texts, buckets)
                yield
            blob = zlib.compress(b",".join(texts))
        rows.append(row)
        blobs.append(blob)
        yield
    head = {"pieces": pieces, "stamp": (min(devices), max(seen), max(offsets)), "clocks": clocks}
    table = {field: [row[n] for row in rows] for n, field in enumerate(Row._fields)}
    table |= {"sizes": list(map(len, blobs))}
    texts = [to_json(head).encode(), to_json({"names": list(streams), **table}).encode()]
    return _joined([*texts, _joined(buckets), b"".join(blobs)])


def _gather(union: dict[str, Event], events: Iterable[Event]) -> Iterator[None]:
    for n, event in enumerate(events):
        if event.id not in union or prevails(event, union[event.id]):
            union[event.id] = event
        if n % _STEP == 0:
            yield


def _overturns(fresh: dict[str, Event], old: Catalogue) -> Generator[None, None, bool]:
    """Takes out of `fresh` what `old` settles, and says whether the rest replaces any of its events."""
    suspects: set[str] = set()
    for id in fresh:
        suspects.update(old.suspects(id))
        yield
    for stream in suspects:
        for held in old.events(stream):
            if held.id in fresh and prevails(fresh[held.id], held):
                return True
            fresh.pop(held.id, None)
        yield
    return False


def _enter(
    events: Collection[Event], row: Row, number: int, texts: list[bytes], buckets: Sequence[bytearray]
) -> Row:
    _, ids, sums, top = row
    for event in events:
        texts.append(text := to_json(event).encode())
        check = id_check(event.id)
        buckets[check % BUCKETS].extend((check << 32 | number).to_bytes(8))
        ids, sums, top = ids + check, sums + zlib.crc32(text), max(top, event.clock, event.at)
    return Row(row.events + len(events), ids, sums, top)


def _joined(parts: Iterable[bytes | bytearray]) -> bytes:
    return b"".join(each for part in parts for each in (len(part).to_bytes(4), part))


def _split(content: memoryview) -> Iterator[memoryview]:
    while content:
        end = 4 + int.from_bytes(content[:4])
        yield content[4:end]
        content = content[end:]
