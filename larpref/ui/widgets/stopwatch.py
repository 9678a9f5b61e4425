"""A clock that counts up, and one as large as its room."""

from typing import Any

import flet as ft

from larpref.ui.theme import DISPLAY_FONT
from larpref.ui.ticker import SECOND, clock_text
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.fit import text_width
from larpref.ui.widgets.text import Countdown, TextKit

FAR = 10**9 * SECOND
"""The ticker beats towards a deadline. This one never comes, and falls on the stopwatch's own second."""


class Stopwatch(Countdown):
    """Time spent since `start`, rounded down. It shrinks when the hours need the room."""

    def __init__(self, kit: TextKit, start: int, *, size: float, room: float, **more: Any) -> None:
        super().__init__("", font_family=DISPLAY_FONT, style=ft.TextStyle(height=1), **more)
        self.ticker, self.deadline = kit.ticker, start + FAR
        self._start, self._largest, self._room = start, size, room
        self.tick(self.ticker.now())

    def tick(self, now: int) -> None:
        text = clock_text((now - self._start) // SECOND * SECOND)
        if assign(self, value=text, size=clock_size(text, self._largest, self._room)):
            redraw(self, same_size=True)


def clock_size(text: str, largest: float, room: float) -> float:
    """The same for every time of that many digits."""
    widest = "".join("4" if letter.isdigit() else letter for letter in text)
    return min(largest, room * 100 // text_width(widest, 100))
