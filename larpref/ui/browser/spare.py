"""Writes that last while IndexedDB hangs, is closed, or must not be touched.

They wait in the page's localStorage, which cannot hang. A piece's name is never reused and readers take the
union of events, so it does no harm if the write that hung commits after all.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from larpref.errors import Refusal
from larpref.journal.derived import is_projection
from larpref.ui.browser.store import Database, Stalled


class Page(Protocol):
    async def call(self, name: str, value: object = None) -> Any: ...

    def spawn(self, work: Awaitable[object]) -> None: ...


class SparedDatabase:
    """A `Database` over one that may stall. `kept` is what `read_spare` answered as the page started.

    `on_spare` is called when other tabs have something to read there.
    """

    def __init__(
        self,
        database: Database,
        page: Page,
        kept: Mapping[str, str] | None = None,
        *,
        on_spare: Callable[[], object],
        on_dead: Callable[[], Awaitable[object]],
    ) -> None:
        self.dead = False
        """Whether a new connection stalled too. Then only a reload is left to try."""
        self._database, self._page, self._kept = database, page, kept
        self._on_spare, self._on_dead = on_spare, on_dead
        self._visible = True
        self._stall: Stalled | None = None
        self._deleted: set[str] = set()
        self._unsure: set[str] = set()
        """Pieces that may yet commit. Only the journal withdraws one, as it may have replaced others."""
        self._mending = asyncio.Lock()

    def outdate(self) -> None:
        """From now on the page is asked. While it starts, it is too busy to answer."""
        self._kept = None

    def set_visible(self, visible: bool) -> None:
        """A transaction that is under way when WebKit suspends the page can block all the later ones."""
        self._visible = visible
        if visible:
            self._page.spawn(self.mend())

    async def load(self, wanted: Callable[[str], bool]) -> Mapping[str, bytes | None]:
        """The spare is read first, as pieces move from there to the database."""
        if self._stall:
            raise self._stall.with_traceback(None)
        kept = await self._read() if self._kept is None else _decoded(self._kept)
        try:
            found = await self._database.load(wanted)
        except Stalled as stall:
            self._stalled(stall)
            raise
        if kept:
            self._page.spawn(self.mend())
        return {**found, **kept}

    async def apply(self, changes: Mapping[str, bytes | None]) -> None:
        self._deleted.update(name for name in self._unsure & changes.keys() if changes[name] is None)
        if (self._stall or not self._visible) and await self._keep(changes):
            return
        if self._stall:
            raise Refusal(self._stall.key, **self._stall.values)
        try:
            await self._database.apply(changes)
        except Stalled as stall:
            self._stalled(stall)
            if not await self._keep(changes):
                self._unsure.update(name for name, content in changes.items() if content is not None)
                raise Refusal("offline.store_unsure") from stall

    async def mend(self) -> None:
        """Try the database again, and move to it what waits. No tap waits for this."""
        async with self._mending:
            second_try = self._stall is not None
            try:
                if second_try and self._visible:
                    await self._database.load(lambda _: False)
                while self._visible and await self._move():
                    pass
            except Stalled as stall:
                if not second_try:
                    self._stalled(stall)
                elif self._visible:
                    self.dead = True
                    self._page.spawn(self._on_dead())
                return
            except Refusal:
                pass  # It answers, if only to say that it is full. What waits can wait.
            if second_try and self._visible:
                self._stall, self.dead = None, False
                self._unsure.clear()

    def _stalled(self, stall: Stalled) -> None:
        self._stall = stall
        self._page.spawn(self.mend())

    async def _move(self) -> bool:
        """Whether there was something to move, and it has left the spare."""
        deleted = set(self._deleted)
        kept = await self._read()
        if not kept and not deleted:
            return False
        await self._database.apply({**kept, **dict.fromkeys(deleted)})
        self._deleted -= deleted
        return bool(await self._page.call("change_spare", dict.fromkeys(kept)))

    async def _read(self) -> dict[str, bytes]:
        self.outdate()
        return _decoded(await self._page.call("read_spare") or {})

    async def _keep(self, changes: Mapping[str, bytes | None]) -> bool:
        if any(data and is_projection(name) for name, data in changes.items()):
            raise Refusal("storage.full")  # The little room there is must stay free for events.
        texts = {name: None if data is None else data.decode("latin-1") for name, data in changes.items()}
        if not await self._page.call("change_spare", texts):
            return False
        self._deleted.update(name for name, content in changes.items() if content is None)
        self._on_spare()
        return True


def _decoded(texts: Mapping[str, str]) -> dict[str, bytes]:
    return {name: text.encode("latin-1", "replace") for name, text in texts.items()}
