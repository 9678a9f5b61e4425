"""The journal's pieces in a database that can only be awaited, and that other tabs share."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from typing import Protocol

from larpref.errors import Refusal
from larpref.journal.derived import is_projection
from larpref.journal.shelf import EVENTS, LOCAL, SMALL_BYTES

Changes = dict[str, bytes | None]


class Stalled(Refusal):
    """The database hangs or stays closed. A write that ends so may yet commit."""


class Database(Protocol):
    """Each method is one transaction, and raises a `Refusal` if it fails."""

    async def load(self, wanted: Callable[[str], bool]) -> Mapping[str, bytes | None]:
        """Every name, with its content if it is wanted."""

    async def apply(self, changes: Mapping[str, bytes | None]) -> None:
        """Write durably, None being a deletion, and tell the other tabs."""


class BrowserStore:
    """A `Store`. It keeps the bytes of small pieces, which the journal reads again to fold them.

    A large piece is let go once it is read or written. Call `pull` before opening the journal, and `outdate`
    whenever another tab may have written. Only the pieces whose names start as `wanted` says are loaded,
    until `fetch` asks for a game's: `before_fetch` is then called.
    """

    def __init__(
        self,
        database: Database,
        wanted: tuple[str, ...] = (EVENTS, LOCAL),
        before_fetch: Callable[[], None] = lambda: None,
    ) -> None:
        self._database, self._wanted, self._before_fetch = database, wanted, before_fetch
        self._stored: dict[str, bytes | None] = {}
        self._changes: Changes = {}
        self._flushing: Changes = {}
        self._outdated = True
        self._loaded = False
        self._turn = asyncio.Lock()

    def outdate(self) -> None:
        self._outdated = True

    def names(self) -> list[str]:
        changes = self._flushing | self._changes
        kept = [name for name in self._stored if name not in changes]
        return kept + [name for name, content in changes.items() if content is not None]

    def read(self, name: str) -> bytes | None:
        for changes in (self._changes, self._flushing):
            if name in changes:
                return changes[name]
        if name not in self._stored:
            return None
        content = self._stored[name]
        if content is not None:
            self._keep(name, content)
        elif not is_projection(name):
            del self._stored[name]
            self._outdated = True
        return content

    def write(self, name: str, content: bytes) -> None:
        self._changes[name] = content

    def delete(self, name: str) -> None:
        self._changes[name] = None

    async def flush(self) -> None:
        async with self._turn:
            changes = self._flushing = self._changes
            self._changes = {}
            try:
                if changes:
                    await self._database.apply(changes)
            finally:
                self._flushing = {}
            self._applied(changes)

    async def apply_apart(self, changes: Mapping[str, bytes | None]) -> None:
        async with self._turn:
            await self._database.apply(changes)
            self._applied(changes)

    async def pull(self) -> None:
        """Once it has loaded, a stalled database only delays the news of other tabs."""
        if not self._outdated:
            return
        async with self._turn:
            try:
                await self._load(self._is_new)
            except Stalled:
                if not self._loaded:
                    raise

    async def fetch(self, prefix: str, but: Collection[str] = ()) -> None:
        """Unlike `pull` it fails if the database stalls, or a game would open with pieces missing."""

        def lacks(name: str) -> bool:
            return name.startswith(prefix) and self._stored.get(name) is None and name not in but

        if prefix not in self._wanted:
            self._wanted += (prefix,)
        if self._outdated or any(map(lacks, self._stored)):
            async with self._turn:
                self._before_fetch()
                await self._load(lambda name: lacks(name) or self._is_new(name))

    async def fetch_only(self, names: Collection[str]) -> None:
        if lacking := {name for name in names if self._stored.get(name) is None}:
            async with self._turn:
                self._before_fetch()
                await self._load(lambda name: name in lacking or self._is_new(name))

    async def _load(self, wanted: Callable[[str], bool]) -> None:
        self._outdated = False
        try:
            found = await self._database.load(wanted)
        except Refusal:
            self._outdated = True
            raise
        self._loaded = True
        stored = self._stored
        self._stored = {name: got if wanted(name) else stored.get(name, got) for name, got in found.items()}

    def _is_new(self, name: str) -> bool:
        return name not in self._stored and name.startswith(self._wanted)

    def _applied(self, changes: Mapping[str, bytes | None]) -> None:
        for name, content in changes.items():
            if content is None:
                self._stored.pop(name, None)
            else:
                self._keep(name, content)

    def _keep(self, name: str, content: bytes) -> None:
        self._stored[name] = content if len(content) < SMALL_BYTES or is_projection(name) else None
