"""Keeps an idle window up to date with what other windows and commands write to its folder."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from larpref.errors import Refusal
from larpref.journal import Store
from larpref.ui.syncing import unplug

if TYPE_CHECKING:
    from larpref.ui.app import App

LOOK_EVERY_S = 1


def follow_folder(app: App, store: Store) -> None:
    """A folder tells nobody of a write, so its list of files is read each second until the page closes."""

    async def watch() -> None:
        known = None
        while not app.queue.closed:
            await asyncio.sleep(LOOK_EVERY_S)
            # A folder that cannot be read is reported by the user's next action.
            with suppress(Refusal):
                if not app.ticker.paused and (names := set(store.names())) != known:
                    known = names
                    await asyncio.shield(app.catch_up())

    def close() -> None:
        task.cancel()
        app.ticker.pause()
        unplug(app)

    task = asyncio.create_task(watch())
    app.page.on_close = close
