"""Panels in which the tap on a number is the answer."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.rulebook.values import MAX_NUMBER
from larpref.ui.app import App

ROUND_NUMBERS = (5, 10, 15, 20, 30, 40, 50, 80)
SMALL_NUMBERS = range(1, 13)


def type_number(
    app: App, title: str, accept: Callable[[int], object], *, low: int = 1, high: int = MAX_NUMBER
) -> None:
    """Round numbers, and a field for any other. `accept` closes the panel."""

    def submit(_: str = "") -> object:
        text = entry.value.strip()
        if not (text.removeprefix("-").isdecimal() and len(text) < 9 and low <= int(text) <= high):
            raise Refusal("sheets.bad_number", low=low, high=high)
        return accept(int(text))

    kit = app.kit
    entry = kit.field(app.t("sheets.number"), on_submit=submit, keyboard_type=ft.KeyboardType.NUMBER)
    quick = kit.grid([kit.button(str(n), partial(accept, n)) for n in ROUND_NUMBERS if n <= high], 4)
    app.panel(title, quick, entry, kit.primary(app.t("common.confirm"), submit))


def number_grid(
    app: App, title: str, accept: Callable[[int], object], *, columns: int = 4
) -> Sequence[ft.Control]:
    kit = app.kit
    numbers = [kit.big(str(n), partial(accept, n), size=30) for n in SMALL_NUMBERS]
    other = kit.button(app.t("sheets.number"), partial(type_number, app, title, accept), height=48, size=18)
    return kit.grid(numbers, columns), other
