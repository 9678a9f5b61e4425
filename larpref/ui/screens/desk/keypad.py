"""A measure typed with gloves on: digits, a comma and the unit, without the phone's keyboard."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain, repeat

import flet as ft

from larpref.rulebook.checkin import Dimension
from larpref.rulebook.measures import MAX_METRES, one, read_measure
from larpref.ui.widgets.buttons import SMALL
from larpref.ui.widgets.kit import Kit
from larpref.wording.audit import unit_name
from larpref.wording.terms import say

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
    """Types an item's measures, one at a time. On a measure that has a value, the first digit replaces it."""

    def __init__(self, stored: Mapping[str, str], on_change: Callable[[], object]) -> None:
        self.digits: dict[str, str] = {}
        self.units: dict[str, str] = {}
        self.picked: set[str] = set()
        self.changed, self.untouched = on_change, True
        self.offer(stored)

    def offer(self, stored: Mapping[str, str]) -> None:
        """Measures by column, for those that nothing was typed in."""
        for slot in stored.keys() - self.digits.keys():
            self.digits[slot], _, self.units[slot] = stored[slot].partition(" ")

    def texts(self) -> dict[str, str]:
        return {
            slot: f"{digits.rstrip(',')} {self.units[slot]}".strip()
            for slot, digits in self.digits.items()
            if digits
        }

    def read(self, row: Dimension) -> str | None:
        """As it is stored. Zero of something optional is none of it. Raises a `Refusal`."""
        text = self.texts().get(row.slot)
        if text is None or (row.optional and not self.digits[row.slot].strip("0,")):
            return None
        return str(read_measure(text, row.unit))

    def build(self, kit: Kit, rows: Sequence[Dimension]) -> list[ft.Control]:
        self.kit, self.rows, self.row = kit, rows, rows[0]
        for row in rows:
            self.units.setdefault(row.slot, _usual(row))
        self.label = kit.title(size=18, color=kit.palette.muted, expand=True)
        self.display = kit.numeral("", size=34, color=kit.palette.accent)
        self.tabs = [
            kit.button("…", partial(self._turn, row), name=say(kit.t, row.title), size=16)
            for row in (rows if len(rows) > 1 else ())
        ]
        self.unit_buttons = [kit.button("…", partial(self._pick, n), height=SMALL) for n in range(len(ROWS))]
        cells: list[ft.Control] = []
        for keys, unit in zip(ROWS, self.unit_buttons, strict=True):
            cells += [*map(self._key, keys), unit]
        self._paint()
        head = (
            kit.grid(self.tabs, min(len(rows), 4), spacing=4)
            if self.tabs
            else kit.row(self.label, self.display)
        )
        return [head, kit.grid(cells, 4, spacing=4)]

    def _key(self, key: str) -> ft.Control:
        kit, press = self.kit, partial(self._press, key)
        if key == ERASE:
            return kit.button(
                "", press, icon="backspace", name=kit.t("desk.erase"), height=SMALL, repeats=True
            )
        name = kit.t("desk.comma") if key == "," else None
        return kit.button(key, press, name=name, height=SMALL, size=28, repeats=True)

    def _shown(self, row: Dimension) -> str:
        return f"{self.digits.get(row.slot) or '–'} {unit_name(self.kit.t, self.units[row.slot])}".strip()

    def _press(self, key: str) -> None:
        digits = "" if self.untouched and key.isdecimal() else self.digits.get(self.row.slot, "")
        slot = self.row.slot
        self.digits[slot], self.untouched = typed(digits, key), False
        if slot not in self.picked and self._misleads(new=not digits):
            self.units[slot] = _usual(self.row)
        self._paint()
        self.changed()

    def _misleads(self, *, new: bool) -> bool:
        """Whether the unit that came with the item is not that of the number being typed.

        No key shows the millimetres of « 1100 mm », and 112 typed over « 1,1 m » is not in metres.
        """
        slot = self.row.slot
        unit, whole = self.units[slot], self.digits[slot].partition(",")[0]
        return (new and unit not in _units(self.row)) or (
            unit == "m" and whole.isdecimal() and int(whole) > MAX_METRES
        )

    def _pick(self, place: int) -> None:
        self.units[self.row.slot] = _units(self.row)[place]
        self.picked.add(self.row.slot)
        self._paint()
        self.changed()

    def _turn(self, row: Dimension) -> None:
        self.row, self.untouched = row, True
        self._paint()

    def _paint(self) -> None:
        for button, unit in zip(self.unit_buttons, chain(_units(self.row), repeat("")), strict=False):
            lit = bool(unit) and unit == self.units[self.row.slot]
            button.set(label=unit_name(self.kit.t, unit or "·"), selected=lit, enabled=bool(unit))
        self._show()

    def _show(self) -> None:
        kit, t = self.kit, self.kit.t
        for row, tab in zip(self.rows, self.tabs, strict=False):
            tab.set(label=f"{say(t, row.title)}\n{self._shown(row)}", selected=row is self.row)
        if not self.tabs:
            kit.set(self.label, value=say(t, self.row.title))
            kit.set(self.display, value=self._shown(self.row))


def _usual(row: Dimension) -> str:
    return str(one(row.unit)).partition(" ")[2]


def _units(row: Dimension) -> Sequence[str]:
    """Millimetres take the place of metres, for what the rulebook measures in them."""
    usual = _usual(row)
    units = (usual,) if one(row.unit).plain else AREAS if one(row.unit).area else LENGTHS
    return units if usual in units else (usual, units[0], *units[2:])
