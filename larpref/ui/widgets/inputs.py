"""Controls that hold a value. `set(value)` shows another; only a change made by the user calls back."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

import flet as ft

from larpref.ui.widgets.base import Slot, assign, redraw
from larpref.ui.widgets.buttons import SMALL, Button, Tappable
from larpref.ui.widgets.fit import fitted_size
from larpref.ui.widgets.text import TextKit, icon_data

T = TypeVar("T")


def labelled(kit: TextKit, label: str, detail: str = "") -> ft.Column:
    """A row's name, with its explanation below, taking the width that is left."""
    lines: list[ft.Control] = [kit.text(label, bold=True)]
    if detail:
        lines.append(kit.caption(detail))
    return ft.Column(lines, spacing=1, tight=True, expand=True)


class Segmented(Slot, Generic[T]):
    """One choice among a few, all in view."""

    def __init__(
        self, kit: TextKit, options: Mapping[T, str], value: T, on_change: Callable[[T], object], columns: int
    ) -> None:
        self.value = value
        self.changed = on_change
        self.buttons = {
            key: Button(kit, label, partial(self._pick, key), selected=key == value, size=18, expand=True)
            for key, label in options.items()
        }
        cells: list[ft.Control] = list(self.buttons.values())
        rows = [ft.Row(cells[i : i + columns], spacing=6) for i in range(0, len(cells), columns)]
        super().__init__(rows, spacing=6)

    def set(self, value: T) -> None:
        self.value = value
        for key, button in self.buttons.items():
            button.set(selected=key == value)

    def _pick(self, value: T) -> object:
        self.set(value)
        return self.changed(value)


class Stepper(ft.Row):
    """A label, then `- n +`. The buttons are named "<label> : moins" and "<label> : plus".

    `step` is a number, or the values to walk through, in rising order. `worded` puts a word under each sign.
    """

    def __init__(
        self,
        kit: TextKit,
        label: str,
        value: int,
        on_change: Callable[[int], object] | None,
        *,
        low: int,
        high: int,
        step: int | Sequence[int],
        detail: str,
        show: Callable[[int], str],
        worded: bool = False,
    ) -> None:
        self.value, self.low, self.high = value, low, high
        self.changed, self.show, self.step = on_change, show, step
        self.digits = kit.numeral(show(value), size=26, text_align=ft.TextAlign.CENTER)
        self._size, self._room = 26 * kit.scale, (46 if show is str else 84) * kit.scale
        self.digits.width = self._room
        self.set(value)
        less, more = (
            Button(
                kit,
                kit.t(word) if worded else "",
                partial(self._move, by),
                icon=icon,
                name=kit.t(key, label=label),
                width=SMALL + 4,
                size=15,
                stacked=worded,
                repeats=True,
            )
            for by, icon, key, word in (
                (-1, "remove", "common.less_of", "common.less_word"),
                (1, "add", "common.more_of", "common.more_word"),
            )
        )
        super().__init__([labelled(kit, label, detail), less, self.digits, more], spacing=4)

    def set(self, value: int) -> None:
        self.value = value
        text = self.show(value)
        if assign(self.digits, value=text, size=fitted_size(text, self._size, self._room, lines=1)):
            redraw(self.digits, same_size=True)

    def _move(self, by: int) -> object:
        if isinstance(self.step, int):
            wanted = self.value + by * self.step
        else:
            wanted = next((rung for rung in self.step[::by] if (rung - self.value) * by > 0), self.value)
        value = max(self.low, min(self.high, wanted))
        if value == self.value:
            return None
        self.set(value)
        return self.changed(value) if self.changed else None


class Switch(Tappable):
    """A whole row that turns something on or off."""

    def __init__(
        self, kit: TextKit, label: str, value: bool, on_change: Callable[[bool], object] | None, detail: str
    ) -> None:
        self.changed = on_change
        self.mark = kit.icon("check_box", size=32)
        row = ft.Row([labelled(kit, label, detail), self.mark], spacing=12)
        super().__init__(kit, ft.Container(row, padding=ft.Padding.symmetric(vertical=8)), self._flip)
        self.button = None
        self.set(value)

    @property
    def on(self) -> bool:
        return bool(self.checked)

    def set(self, value: bool) -> None:
        if assign(self, checked=value):
            self.mark.icon = icon_data("check_box" if value else "check_box_outline_blank")
            self.mark.color = self.kit.palette.accent if value else self.kit.palette.muted
            redraw(self)

    def _flip(self) -> object:
        self.set(not self.on)
        return self.changed(self.on) if self.changed else None
