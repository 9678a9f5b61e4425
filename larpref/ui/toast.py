"""A passing message. It keeps the taps that land on it, and the first one sends it away."""

import asyncio

import flet as ft

from larpref.ui.taps import SETTLE_S, unsettle
from larpref.ui.widgets.base import Slot, change, plate
from larpref.ui.widgets.kit import Kit


class Toast:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._text = ""
        self._place = Slot()
        self._note: ft.Semantics | None = None
        self._timer: asyncio.TimerHandle | None = None

    def move_to(self, place: Slot) -> None:
        """It outlives the screen or the panel that it came with."""
        if place is not self._place:
            self._place.show()
            self._place = place
            self._draw()

    def show(self, text: str) -> None:
        self._text = text
        self._draw()
        self._plan(3 + len(text) / 25)

    def _draw(self) -> None:
        if not self._text:
            return
        kit = self._kit
        padding = ft.Padding.symmetric(vertical=11, horizontal=14)
        box = ft.Container(kit.text(self._text, bold=True, size=15), padding=padding)
        face = plate(box, fill=kit.palette.raised, edge=kit.palette.accent)
        note = ft.Semantics(live_region=True, container=True)
        note.content = ft.GestureDetector(face, on_tap=self._tapped)
        unsettle(note)
        self._note = note
        self._place.show(note)

    def _tapped(self) -> None:
        if self._text and self._note is not None and self._kit.runner.taps.admits(self._note):
            self._fade()

    def _plan(self, seconds: float) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._fade)

    def _fade(self) -> None:
        """Unseen, it stays for a moment: a finger on its way to it must not hit what it hid."""
        if not self._text:
            self._place.show()
        elif self._note is not None:
            self._text = ""
            change(self._note, opacity=0.0, exclude_semantics=True)
            self._plan(SETTLE_S)
