"""A creature's calls, as large as the screen has room for. Short ones go two abreast."""

import re
from collections.abc import Sequence
from math import ceil

import flet as ft

from larpref.ui.theme import BOLD_FONT
from larpref.ui.widgets.base import plate
from larpref.ui.widgets.fit import LINE_HEIGHT, fitted_size, text_width
from larpref.ui.widgets.kit import Kit

SIZES = (72, 62, 54, 46, 40, 36, 32)
"""The last is still larger than the points."""
GAP, PADDING, NOTE = 6, 6, 14
Line = tuple[str, str]
"""A call and its note."""


class Shouts:
    def __init__(self, kit: Kit, calls: Sequence[Line], width: float, height: float) -> None:
        """They scroll if even the smallest size takes more than `height`. A figure stays with its word."""
        self.kit, self.width = kit, width
        self.calls = [(re.sub(r"(?<=\d) ", "\xa0", call), note) for call, note in calls]
        fitting = (size for size in SIZES if self._fits(size * kit.scale, height))
        self.size = next(fitting, SIZES[-1])
        level = {"intrinsic_height": True, "vertical_alignment": ft.CrossAxisAlignment.STRETCH}
        rows = self._rows(self.size * kit.scale)
        self.controls: list[ft.Control] = [
            kit.row(*map(self._card, row), spacing=GAP, **level) for row in rows
        ]

    def _room(self, abreast: int) -> float:
        return (self.width - GAP * (abreast - 1)) / abreast - 2 * PADDING

    def _rows(self, size: float) -> list[list[Line]]:
        def short(line: Line) -> bool:
            return text_width(line[0], size) <= self._room(2) and self._note_lines(line[1], 2) <= 2

        rows: list[list[Line]] = []
        for line in self.calls:
            lone = next((row for row in rows if len(row) == 1 and short(row[0])), None)
            if lone and short(line):
                lone.append(line)
            else:
                rows.append([line])
        return rows

    def _note_lines(self, note: str, abreast: int) -> int:
        return ceil(text_width(note, NOTE * self.kit.scale, BOLD_FONT) / self._room(abreast))

    def _fits(self, size: float, height: float) -> bool:
        for row in self._rows(size):
            room, tallest = self._room(len(row)), 0.0
            for call, note in row:
                lines = next((n for n in (1, 2) if fitted_size(call, size, room, lines=n) == size), None)
                if lines is None:
                    return False
                notes = self._note_lines(note, len(row)) * NOTE * self.kit.scale * 1.4
                tallest = max(tallest, lines * size * LINE_HEIGHT + notes)
            height -= tallest + PADDING + GAP
        return height >= 0

    def _card(self, line: Line) -> ft.Control:
        kit, (call, note) = self.kit, line
        notes = [kit.text(note, size=NOTE, text_align=ft.TextAlign.CENTER)] if note else []
        words = kit.column(kit.shout(call, size=self.size), *notes, spacing=0)
        words.alignment = ft.MainAxisAlignment.CENTER
        box = ft.Container(words, padding=ft.Padding(PADDING, 1, PADDING, PADDING - 1))
        card = plate(box, fill=kit.palette.surface, edge=kit.palette.line)
        card.expand = True
        return card
