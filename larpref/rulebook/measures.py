"""Lengths and areas as people write them: « 110,5 cm », « 1 m 20 », « 44 po », « 3 pi 11 po », 3'11"."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.reading import excerpt
from larpref.text import fold

INCH = Fraction(254, 100)
FOOT = 12 * INCH
CENTIMETRES = {"mm": Fraction(1, 10), "cm": Fraction(1), "m": Fraction(100), "po": INCH, "pi": FOOT}
MAX_METRES = 10
SMALLEST_BARE = 5
"""A number with no unit is in cm from here up. Below, it could as well be metres or feet."""

_SPELLINGS = {
    "mm": "mm millimetre millimeter",
    "cm": "cm centimetre centimeter",
    "m": "m metre meter",
    "po": 'po pouce in inch inches "',
    "pi": "pi pied ft foot feet '",
}
_UNITS = {name: unit for unit, names in _SPELLINGS.items() for name in names.split()}
_SUBUNITS = {"m": "cm", "pi": "po"}
_NUMBER = r"([0-9]{1,9}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20})"
_UNIT = r"([a-z]+|['\"])\.?"
_SIMPLE = re.compile(rf"{_NUMBER} ?(?:{_UNIT}(\^?2| carres?)?)?")
_COMPOUND = re.compile(rf"([0-9]{{1,2}}) ?{_UNIT} ?{_NUMBER} ?(?:{_UNIT})?")


class Measure(NamedTuple):
    """The unit is kept, since the rulebook's figures in inches are not its figures in cm converted."""

    value: Decimal
    unit: str
    area: bool = False

    @property
    def cm(self) -> Fraction:
        """Exactly, in cm, or in cm² for an area. A plain number is itself."""
        return Fraction(self.value) * CENTIMETRES.get(self.unit, Fraction(1)) ** (2 if self.area else 1)

    @property
    def plain(self) -> bool:
        """Neither a length nor an area: a weight or a count, which is never converted."""
        return self.unit not in CENTIMETRES

    @property
    def imperial(self) -> bool:
        return self.unit in ("po", "pi")

    def __str__(self) -> str:
        number = f"{self.value.normalize():f}".replace(".", ",")
        return f"{number} {self.unit}{'²' * self.area}".strip()


def unit_named(word: str) -> str | None:
    """The unit ("mm", "cm", "m", "po" or "pi") that a word stands for."""
    word = fold(word)
    return _UNITS.get(word) or _UNITS.get(word.removesuffix("s"))


@lru_cache(maxsize=1024)
def parse_measure(text: str, unit: str | None = None) -> Measure:
    """`unit` is that of a bare number. Refuses what is unreadable, ambiguous, zero or over 10 m."""
    plain = re.sub(r"''|′′|[”“]", '"', " ".join(fold(text[:100]).split())).replace("′", "'")
    plain = re.sub(r"^([1-9][0-9]?) (?=[0-9]{3}(?![0-9]))", r"\1", plain)
    plain = re.sub(r"(?<![a-z])(?:sq\.? ?(?!uare)|square )([a-z]+)\.?$", r"\g<1>2", plain)
    measure = None
    if simple := _SIMPLE.fullmatch(plain):
        number, word, squared = simple.groups()
        if not (word or unit) and 0 < _decimal(number) < SMALLEST_BARE:
            raise Refusal("audit.needs_unit", value=excerpt(text))
        found = unit_named(word or unit or "cm")
        if found == "mm" and re.fullmatch(r"[1-9][.,][0-9]{3}", number):
            raise Refusal("audit.thousands", value=excerpt(text))
        measure = found and Measure(_decimal(number), found, bool(squared))
    elif compound := _COMPOUND.fullmatch(plain):
        measure = _compound(*compound.groups())
    if not measure or len(text) > 100:
        raise Refusal("audit.bad_measure", value=excerpt(text))
    if not 0 < measure.cm <= (MAX_METRES * 100) ** (2 if measure.area else 1):
        raise Refusal("audit.absurd_measure", value=excerpt(text), limit=MAX_METRES)
    return measure


@lru_cache(maxsize=64)
def one(unit: str | None) -> Measure:
    """One of a rulebook's unit, which may be a length, an area, any other word, or none."""
    try:
        return parse_measure(f"1 {unit or '?'}")
    except Refusal:
        return Measure(Decimal(1), unit or "")


@lru_cache(maxsize=1024)
def read_measure(text: str, unit: str | None) -> Measure:
    """A measure that a rulebook takes in `unit`, which is that of a bare number."""
    usual, number = one(unit), re.fullmatch(rf"{_NUMBER} ?(.*)", fold(text).strip())
    if not usual.plain:
        return parse_measure(f"{text} {unit}" if re.fullmatch(r"[\d\s.,]+", fold(text)) else text)
    if not number or number[2].rstrip("s.") not in ("", fold(usual.unit).rstrip("s.")):
        raise Refusal("audit.bad_number", value=excerpt(text), example=usual._replace(value=Decimal(30)))
    return usual._replace(value=_decimal(number[1]))


def _decimal(number: str) -> Decimal:
    """Rounded, so that a spreadsheet's 110.49999999999999 is the 110.5 that was typed."""
    return round(Decimal(number.replace(",", ".")), 6)


def _compound(whole: str, word: str, rest: str, small_word: str | None) -> Measure | None:
    big = unit_named(word) or ""
    small = _SUBUNITS.get(big)
    if small is None or (small_word and unit_named(small_word) != small):
        return None
    if big == "m" and not small_word and len(rest) != 2:
        return None  # « 1 m 5 » is 105 cm to some and 150 cm to others.
    ratio = int(CENTIMETRES[big] / CENTIMETRES[small])
    return Measure(int(whole) * ratio + _decimal(rest), small) if _decimal(rest) < ratio else None
