"""A measure typed with gloves on: digits, a comma and the unit, without the phone's keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from larpref.ui.widgets.buttons import SMALL
from larpref.ui.widgets.kit import Kit

LENGTHS = ("cm", "m", "po", "pi")
AREAS = ("cm²", "m²", "po²", "pi²")
ERASE = "erase"
ROWS = (("1", "2", "3"), ("4", "5", "6"), ("7", "8", "9"), (",", "0", ERASE))
MAX_DIGITS = 7


def typed(digits: str, key: str) -> str:
    """`digits` after one key. A second comma and digits past the limit change nothing."""
    if key == ERASE:
        return digits[:-1]
    if len(digits) >= MAX_DIGITS or (key == "," and "," in digits):
        return digits
    return (digits or "0") + key if key == "," else (key if digits == "0" else digits + key)


class Keypad:
    """Opened on a stored measure, the first digit replaces it."""

    def __init__(self, size: str | None, units: Sequence[str], on_change: Callable[[], object]) -> None:
        self.digits, _, unit = (size or "").partition(" ")
        self.unit, self.units = unit or units[0], units
        self.changed, self.untouched = on_change, True

    @property
    def text(self) -> str | None:
        return f"{self.digits.rstrip(',')} {self.unit}" if self.digits else None

    def build(self, kit: Kit, label: str) -> list[ft.Control]:
        self.kit = kit
        self.label = kit.title(label, size=18, color=kit.palette.muted, expand=True)
        self.display = kit.numeral(self._shown(), size=34, color=kit.palette.accent)
        self.unit_buttons = {
            unit: kit.button(
                self._unit_name(unit), partial(self._pick, unit), selected=unit == self.unit, height=SMALL
            )
            for unit in self.units
        }
        cells: list[ft.Control] = []
        for row, unit in zip(ROWS, self.unit_buttons.values(), strict=True):
            cells += [*map(self._key, row), unit]
        return [kit.row(self.label, self.display), kit.grid(cells, 4, spacing=4)]

    def _key(self, key: str) -> ft.Control:
        kit, press = self.kit, partial(self._press, key)
        if key == ERASE:
            return kit.button(
                "", press, icon="backspace", name=kit.t("desk.erase"), height=SMALL, repeats=True
            )
        name = kit.t("desk.comma") if key == "," else None
        return kit.button(key, press, name=name, height=SMALL, size=28, repeats=True)

    def _unit_name(self, unit: str) -> str:
        t, key = self.kit.t, f"desk.unit.{unit.rstrip('²')}"
        return t(key) + "²" * unit.endswith("²") if t.has(key) else unit

    def _shown(self) -> str:
        return f"{self.digits or '–'} {self._unit_name(self.unit)}"

    def _press(self, key: str) -> None:
        self.digits = typed("" if self.untouched and key.isdecimal() else self.digits, key)
        self.untouched = False
        self._show()

    def _pick(self, unit: str) -> None:
        self.unit = unit
        for each, button in self.unit_buttons.items():
            button.set(selected=each == unit)
        self._show()

    def _show(self) -> None:
        self.kit.set(self.display, value=self._shown())
        self.changed()
