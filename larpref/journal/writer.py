"""The one path of every write: into the index, onto the shelf, and back out if the store refuses."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from larpref.journal.events import Event
from larpref.journal.index import Change, Index
from larpref.journal.preferences import Preferences
from larpref.journal.shelf import Shelf


class Batch(NamedTuple):
    """Stored whole or not at all. `changes` are already in the index; no `settings`, no local piece."""

    changes: Sequence[Change] = ()
    settings: Sequence[Event] | None = None


class Writer:
    def __init__(self, shelf: Shelf, index: Index, preferences: Preferences) -> None:
        self._shelf, self._index, self._preferences = shelf, index, preferences
        self._waiting: list[tuple[Batch, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    async def idle(self) -> None:
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    def write(self, batch: Batch) -> None:
        """Store at once, with no flush."""
        try:
            with self._storing([batch]):
                pass
        except BaseException:
            self._withdraw([batch])
            raise

    async def save(self, batch: Batch) -> None:
        """Store in turn, and flush. One task does it all, so a caller that is cancelled stops nothing."""
        loop = asyncio.get_running_loop()
        self._waiting.append((batch, outcome := loop.create_future()))
        if not self.busy:
            self._task = loop.create_task(self._drain())
        await outcome

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                with self._storing([batch for batch, _ in group]):
                    await self._shelf.flush()
            except Exception as error:
                # Those that came meanwhile may build on what is withdrawn.
                group, self._waiting = group + self._waiting, []
                self._withdraw([batch for batch, _ in group])
                for _, outcome in group:
                    if not outcome.done():
                        outcome.set_exception(error)
            else:
                for _, outcome in group:
                    if not outcome.done():
                        outcome.set_result(None)

    @contextmanager
    def _storing(self, batches: Sequence[Batch]) -> Iterator[None]:
        events = [event for batch in batches for event, _ in batch.changes]
        local = None
        if any(batch.settings is not None for batch in batches):
            local = self._preferences.after(event for batch in batches for event in batch.settings or ())
        with self._shelf.adding(events, local):
            yield
        if local:
            self._preferences.remember(local)

    def _withdraw(self, batches: Sequence[Batch]) -> None:
        for batch in reversed(batches):
            self._index.revert(batch.changes)
