"""While nobody taps, a large journal's projections are brought up to date and the rest of it is read."""

import asyncio
import logging
from collections.abc import Generator

from larpref.game.characters import SHEETS, Characters
from larpref.journal.upkeep import in_slices
from larpref.ui.app import App

log = logging.getLogger(__name__)

FIRST_AFTER_S = 3
AGAIN_AFTER_S = 20
QUIET_S = 1.5
"""After a tap, another is likely."""
BREATH_S = 0.01


class Keeper:
    """Call it after each action. Once its work is done, nothing runs until the next."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._task: asyncio.Task[None] | None = None
        self._due = False

    def __call__(self, app: App) -> None:
        self._due = True
        if (self._task is None or self._task.done()) and app.journal.upkeep.worthwhile:
            self._task = asyncio.create_task(self._run(AGAIN_AFTER_S if self._task else FIRST_AFTER_S))

    async def _run(self, delay: float) -> None:
        while self._due:
            await asyncio.sleep(delay)
            self._due, delay = False, AGAIN_AFTER_S
            try:
                await self._round()
            except Exception:
                log.exception("The projections were not stored")

    async def _round(self) -> None:
        app, pause = self._app, self._pause
        journal, upkeep = app.journal, app.journal.upkeep
        await pause()
        await upkeep.store_catalogue(pause)
        await in_slices(self._list_sheets(), pause)
        await upkeep.store_memos(pause)
        await journal.load(pause)
        if await upkeep.check_pieces(pause):
            await asyncio.shield(app.catch_up())

    def _list_sheets(self) -> Generator[None, None, None]:
        characters = self._app.service(Characters)
        for stream in self._app.journal.streams(SHEETS):
            characters.listing(stream.removeprefix(SHEETS))
            yield

    async def _pause(self) -> None:
        """Out of view, or once the page has gone, the work is dropped until an action calls for it again."""
        app = self._app
        await asyncio.sleep(BREATH_S)
        while (wait := app.queue.last_tap + QUIET_S - asyncio.get_running_loop().time()) > 0:
            await asyncio.sleep(wait)
        if app.queue.closed or app.ticker.paused or not app.device.in_view:
            raise asyncio.CancelledError
