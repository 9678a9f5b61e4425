"""Actions run one at a time, in the order of their taps, and none that fails stops the next."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable

import flet as ft

from larpref.errors import Refusal
from larpref.ui.taps import TapGuard, unsettle
from larpref.ui.widgets.base import Action, is_shown

log = logging.getLogger(__name__)


class ActionQueue:
    """`before` and `after` surround each action, within its turn. `report` tells the user of a failure.

    `scene` gives a number that changes whenever a screen or a panel closes.
    """

    def __init__(
        self,
        *,
        before: Action,
        after: Callable[[], Awaitable[None]],
        report: Callable[[Exception], None],
        scene: Callable[[], int],
    ) -> None:
        self.taps = TapGuard()
        self.tapped = False
        """Whether the user has tapped anything yet."""
        self.last_tap = 0.0
        """When, on the event loop's time."""
        self.closed = False
        """Once it is set, no further action runs."""
        self._before, self._after, self._report, self._scene = before, after, report, scene
        self._turn = asyncio.Lock()

    async def tap(self, control: ft.Control, action: Action, *, repeats: bool = False) -> None:
        """Run a tap's action, unless the tap was not meant for this control: see `larpref.ui.taps`."""
        if not self.taps.admits(control):
            return
        self.tapped, self.last_tap = True, asyncio.get_running_loop().time()
        with self.taps.working():
            if not repeats:
                unsettle(control)
            await self.handle(action, source=control)

    async def handle(self, action: Action, *, source: ft.Control | None = None) -> None:
        """Run an action in its turn. Never call it from an action.

        It is dropped if the screen or the panel of its `source` closed while it waited.
        """
        scene = self._scene()
        with self.taps.working():
            async with self._turn:
                if not self.closed and (source is None or scene == self._scene() or is_shown(source)):
                    await self.attempt(self._before)
                    await self.attempt(action)
                    await self._after()

    def handler(self, action: Action) -> Callable[[], Awaitable[None]]:
        """An action, as the `on_...` of a raw Flet control."""

        async def run() -> None:
            await self.handle(action)

        return run

    async def attempt(self, action: Action) -> None:
        """Run a part of the present turn, and report its failure."""
        try:
            if inspect.isawaitable(result := action()):
                await result
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("An action failed")
            self._report(error)
