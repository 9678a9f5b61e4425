"""The signal that every phone can give."""

import asyncio

import flet as ft

from larpref.ui.theme import Palette
from larpref.ui.widgets.base import change

FLASHES = 3
HALF_PERIOD_S = 0.3
"""Under two flashes a second: more than three can set off a seizure."""
OPACITY = 0.7


class Flash(ft.TransparentPointer):
    """A sheet of the theme's own colour, so that a red night stays red. Taps go through it."""

    def __init__(self, palette: Palette) -> None:
        sheet = ft.Container(bgcolor=palette.accent, opacity=OPACITY, ignore_interactions=True)
        super().__init__(sheet, visible=False)
        self._blinking: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Signals that overlap share their flashes, which therefore never come faster."""
        if self._blinking is None or self._blinking.done():
            self._blinking = asyncio.create_task(self._blink())

    async def _blink(self) -> None:
        for lit in (True, False) * FLASHES:
            change(self, visible=lit)
            await asyncio.sleep(HALF_PERIOD_S)
