"""The pieces of one store, shared between processes with no lock.

A piece never changes, its name is never reused, and it is deleted only once another holds all its events.
Readers take the union. So a kill or a rival process can leave an event twice, but never lose it.
"""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.journal.catalogue import Catalogue, Source
from larpref.journal.events import Event, to_json
from larpref.journal.piece import Piece, Stamp, read_piece, write_piece
from larpref.journal.stores import Store, refusing

EVENTS = "events"
LOCAL = "local"

TAIL_BYTES = 8_000
SMALL_BYTES = 64_000
FOLDED_BYTES = 256_000
CROWD = 32

_NAME = re.compile(rf"({EVENTS}|{LOCAL})-.*\.json")
_LISTINGS = 100


class _Tail(NamedTuple):
    name: str
    events: Sequence[Event]


class Shelf:
    """Reads, writes, repairs and folds pieces. `stamp` gives what each new piece says of this device."""

    def __init__(self, store: Store, stamp: Callable[[], Stamp]) -> None:
        self.notices: list[Refusal] = []
        self.tidied = False
        self.catalogue: Catalogue | None = None
        self.uncovered: dict[str, Source] = {}
        """The large pieces that the catalogue lacks."""
        self._store = store
        self._stamp = stamp
        self._writer = os.urandom(8).hex()
        self._numbers = count(1)
        self._sizes: dict[str, int] = {}
        self._tail: _Tail | None = None
        self._damaged: dict[str, tuple[bytes, Piece]] = {}
        self._stuck: set[str] = set()
        self._reported: set[str] = set()
        self._newer: Refusal | None = None

    @property
    def empty(self) -> bool:
        return not self._sizes

    @property
    def loose_bytes(self) -> int:
        """The size of the small pieces, which no catalogue covers."""
        return sum(size for size in self._sizes.values() if size < SMALL_BYTES)

    def cover(self, catalogue: Catalogue) -> None:
        """Its pieces count as met."""
        self.catalogue = catalogue
        self._sizes |= catalogue.pieces
        self.uncovered = {name: each for name, each in self.uncovered.items() if name not in catalogue.pieces}

    def forget(self, name: str) -> None:
        self._sizes.pop(name, None)
        self.uncovered.pop(name, None)

    def scan(self) -> list[tuple[str, Piece]]:
        """The pieces not met before, each with its family. It writes nothing.

        A piece that is gone by the time it is read has a successor, so the store is listed again.
        """
        found: dict[str, tuple[bytes, Piece]] = {}
        unreadable: dict[str, Refusal] = {}
        listed: set[str] = set()
        for attempt in range(_LISTINGS):
            with refusing():
                listed = {name for name in self._store.names() if _NAME.fullmatch(name)}
            unread = sorted(listed - self._sizes.keys() - found.keys() - unreadable.keys())
            settled = True
            for name in unread:
                try:
                    with refusing():
                        content = self._store.read(name)
                except Refusal as cause:
                    unreadable[name], content = cause, None
                if content is None:
                    settled = False
                else:
                    found[name] = content, self._parse(name, content)
            # One listing of a large folder can miss both a piece and its successor.
            if settled and (attempt or not unread):
                break
        self._newer = None
        for name in self._sizes.keys() - listed:
            self.forget(name)
        for name, (content, piece) in found.items():
            self._sizes[name] = len(content)
            if not piece.intact:
                self._damaged[name] = content, piece
            elif piece.stamp:
                self._note(name, piece.stamp, piece.events)
        for name in sorted(unreadable.keys() & listed):
            self._report(name, Refusal("storage.unreadable", name=name, cause=unreadable[name]))
        return [(_family(name), piece) for name, (_, piece) in found.items()]

    def repair(self) -> None:
        """Copy each damaged piece aside and replace it with what was readable, if the store allows."""
        while self._damaged:
            name, (content, piece) = self._damaged.popitem()
            aside = f"damaged-{name}"
            saved = len(piece.events)
            if _family(name) == LOCAL:
                outcome = Refusal("storage.settings_hit")
            elif piece.written is None:
                outcome = Refusal("storage.some_saved", saved=saved)
            elif saved < piece.written:
                outcome = Refusal("storage.some_lost", saved=saved, lost=piece.written - saved)
            else:
                outcome = Refusal("storage.none_lost")
            try:
                with refusing():
                    self._store.write(aside, content)
                self._put(_family(name), piece.events)
            except Refusal:
                self._report(name, Refusal("storage.damaged_in_place", name=name, outcome=outcome))
                self._stuck.add(name)
            else:
                self._drop([name])
                self.tidied = True
                self._report(name, Refusal("storage.damaged", name=aside, outcome=outcome))

    @contextmanager
    def adding(self, events: Sequence[Event], local: Sequence[Event] | None) -> Iterator[None]:
        """Add events, and replace the local pieces unless `local` is None.

        The new pieces are written before the block, which may `flush`, and removed if it fails. Those that
        they replace go only after it.
        """
        # While the flush is awaited, another write must not build on a tail that may yet be withdrawn.
        tail, self._tail = self._tail, None
        outdated = [] if local is None else self._replaceable(LOCAL)
        written: list[str] = []
        extended = None
        try:
            if events:
                held = [*tail.events, *events] if tail else events
                extended = _Tail(self._put(EVENTS, held), held)
                written.append(extended.name)
            if local is not None:
                written.append(self._put(LOCAL, local))
            yield
        except Exception:
            self._drop(written)
            self._tail = tail
            raise
        self._drop(outdated)
        if extended:
            self._tail = extended if self._sizes.get(extended.name, TAIL_BYTES) < TAIL_BYTES else None
            self._drop([tail.name] if tail else [])
        elif self._tail is None:
            self._tail = tail

    async def flush(self) -> None:
        """Make the writes, repairs and folds so far durable. One call at a time."""
        self.tidied = False
        with refusing():
            await self._store.flush()

    def fold(self, crowd: int = CROWD) -> bool:
        """If there are `crowd` small pieces, fold some into one, and say whether that was done."""
        own = self._tail.name if self._tail else None
        small = [
            name for name in self._replaceable(EVENTS) if self._sizes[name] < SMALL_BYTES and name != own
        ]
        if len(small) < crowd:
            return False
        events: dict[str, Event] = {}
        sources: list[str] = []
        size = 0
        for name in small:
            if size + self._sizes[name] > FOLDED_BYTES:
                break
            with refusing():
                content = self._store.read(name)
            piece = None if content is None else self._parse(name, content)
            if piece and piece.intact:
                events.update((to_json(event), event) for event in piece.events)
                sources.append(name)
                size += self._sizes[name]
            else:
                del self._sizes[name]
        if len(sources) < 2:
            return False
        self._put(EVENTS, list(events.values()))
        self.tidied = True
        return self._drop(sources)

    def _replaceable(self, family: str) -> list[str]:
        """The pieces met so far, but for damaged ones that have no copy aside."""
        return [name for name in self._sizes if _family(name) == family and name not in self._stuck]

    def _parse(self, name: str, content: bytes) -> Piece:
        try:
            return read_piece(self._store, name, content)
        except Refusal as newer:
            self._newer = newer
            raise

    def _put(self, family: str, events: Sequence[Event]) -> str:
        if self._newer:
            raise Refusal(self._newer.key, **self._newer.values)
        name = f"{family}-{self._writer}-{next(self._numbers):06}.json"
        stamp = self._stamp()
        try:
            with refusing():
                self._sizes[name] = write_piece(self._store, name, events, stamp)
        except Refusal:
            self._drop([name])
            raise
        self._note(name, stamp, events)
        return name

    def _note(self, name: str, stamp: Stamp, events: Sequence[Event]) -> None:
        if self._sizes[name] >= SMALL_BYTES and _family(name) == EVENTS:
            self.uncovered[name] = Source(self._sizes[name], stamp, events)

    def _drop(self, names: Sequence[str]) -> bool:
        """Whether all went. One that stays, as an open file does on Windows, is folded away later."""
        gone = 0
        for name in names:
            with suppress(Refusal, OSError):
                self._store.delete(name)
                self.forget(name)
                gone += 1
        return gone == len(names)

    def _report(self, name: str, notice: Refusal) -> None:
        if name not in self._reported:
            self._reported.add(name)
            self.notices.append(notice)


def _family(name: str) -> str:
    return name.partition("-")[0]
