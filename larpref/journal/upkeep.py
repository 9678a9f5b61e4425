"""What a journal does with idle time, in slices short enough for a tap not to wait."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Generator
from contextlib import suppress
from typing import TypeVar

from larpref.errors import Refusal
from larpref.journal import catalogue, derived, memos
from larpref.journal.catalogue import Catalogue
from larpref.journal.memos import Memos
from larpref.journal.piece import is_intact
from larpref.journal.shelf import FOLDED_BYTES, Shelf
from larpref.journal.stores import LazyStore, Store, refusing
from larpref.journal.writer import Batch, Writer

T = TypeVar("T")
Pause = Callable[[], Awaitable[object]]

SLICE_S = 0.006
MEMOS_WORTH_A_WRITE = 8


async def give_way() -> None:
    await asyncio.sleep(0.001)


async def in_slices(work: Generator[None, None, T], pause: Pause = give_way) -> T:
    while True:
        end = time.perf_counter() + SLICE_S
        try:
            while time.perf_counter() < end:
                next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        await pause()


class Upkeep:
    """Stores the projections. A store that refuses them is not asked again until there is more to store."""

    def __init__(self, store: Store, shelf: Shelf, writer: Writer, notes: Memos) -> None:
        self._store, self._shelf, self._writer, self._memos = store, shelf, writer, notes
        self._unchecked = dict(shelf.catalogue.pieces) if shelf.catalogue else {}

    @property
    def worthwhile(self) -> bool:
        """A small journal is read in no time, and has no projections."""
        shelf = self._shelf
        return bool(shelf.catalogue or shelf.uncovered or shelf.loose_bytes > FOLDED_BYTES)

    async def store_catalogue(self, pause: Pause = give_way) -> None:
        shelf = self._shelf
        with suppress(Refusal):
            while shelf.loose_bytes > FOLDED_BYTES and not self._writer.busy and shelf.fold(crowd=2):
                await self._writer.save(Batch())
                await pause()
        await self._writer.idle()
        with suppress(Refusal):
            # A flush that failed took its pieces with it.
            for name in shelf.uncovered.keys() - set(self._store.names()):
                shelf.forget(name)
        if sources := dict(shelf.uncovered):
            content = await in_slices(catalogue.extended(shelf.catalogue, sources), pause)
            await pause()
            shelf.cover(Catalogue(memoryview(content)))
            await self._keep(catalogue.KIND, content)

    async def store_memos(self, pause: Pause = give_way) -> None:
        if self._shelf.catalogue and self._memos.unsaved >= MEMOS_WORTH_A_WRITE:
            await self._keep(memos.KIND, await in_slices(self._memos.packed(), pause))

    async def check_pieces(self, pause: Pause = give_way) -> bool:
        """Whether any that opening did not read is damaged. The next `pull` then meets it like a new one."""
        store, damaged = self._store, False
        with suppress(Refusal):
            while self._unchecked and isinstance(store, LazyStore):
                name, size = next(iter(self._unchecked.items()))
                await store.fetch_only([name])
                if not is_intact(store.read(name), size):
                    await store.fetch_only([name])
                    self._shelf.forget(name)
                    damaged = True
                self._unchecked.pop(name, None)
                await pause()
        return damaged

    async def _keep(self, kind: str, content: bytes) -> None:
        """Another window may be deleting the game, whose projections must not outlive it."""
        await self._writer.idle()
        with suppress(Refusal):
            if await self._holds_good():
                await derived.replace(self._store, kind, content)
                if not await self._holds_good():
                    await derived.replace(self._store, kind, None)

    async def _holds_good(self) -> bool:
        with refusing():
            await self._store.pull()
            return self._shelf.catalogue is not None and self._shelf.catalogue.fits(self._store.names())
