"""What all lists share: numbered rows of text, their limits, and how a name survives a spreadsheet."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from larpref.errors import Refusal

MAX_MEGABYTES = 10
MAX_UNZIPPED_MEGABYTES = 100
MAX_ROWS = 50_000
MAX_TITLE_ROWS = 100
MAX_COLUMNS = 100

UNCOMPUTED = "#FORMULA!"
"""Stands in a cell whose formula was saved without its result."""
CELL_ERROR = re.compile(r"#[A-Z][A-Z/0]+[!?]|#N/A")

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff]")
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠#]|[\s.,(€$]*\d[\d\s.,/:%€$)eE+-]*\Z|(?i:vrai|faux|true|false)\Z")
_ESCAPE = re.compile(r"_x(?!D[89A-F])([0-9A-F]{4})_")


class Row(NamedTuple):
    """A row that is not empty, under the number that a spreadsheet shows."""

    number: int
    cells: list[str]
    hidden: bool = False


class Headings(Protocol):
    """What a kind of list knows of its headers, by which a separator or a workbook's sheet is chosen."""

    def score(self, cells: Sequence[str]) -> int:
        """How much a row looks like a header."""

    def fitness(self, rows: Sequence[Row]) -> tuple[bool, bool, bool]:
        """Whether a sheet has the header, rows under it, and the columns that suit best."""


def too_many_rows() -> Refusal:
    return Refusal("lists.too_many_rows", limit=MAX_ROWS)


def column_letters(place: int) -> str:
    """« A » for 0, « AA » for 26."""
    return (column_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def tidy(cell: str) -> str:
    """Composed accents, no invisible character, and single plain spaces between words."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split()))


def read_name(cell: str) -> str:
    """The name in a tidied cell: the reverse of `csv_name` and `xlsx_name`."""
    if cell.startswith("'") and _NOT_TEXT.match(cell.lstrip("'")):
        cell = cell[1:]
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), cell)


def csv_name(name: str) -> str:
    """An apostrophe goes before what a spreadsheet would run as a formula, or turn into a number."""
    cell = _escaped(name)
    return f"'{cell}" if _NOT_TEXT.match(cell.lstrip("'")) else cell


def xlsx_name(name: str) -> str:
    """A text cell needs no apostrophe. Only what reading would take for one, or for an error, is escaped."""
    cell = _escaped(name)
    if CELL_ERROR.fullmatch(cell) or (cell.startswith("'") and _NOT_TEXT.match(cell.lstrip("'"))):
        return _escape(cell[0]) + cell[1:]
    return cell


def _escaped(name: str) -> str:
    """Characters that XML forbids or `tidy` would change take xlsx's own notation, such as `_x0009_`."""
    cell = re.sub(r"_(?=x[0-9A-F]{4})", _escape("_"), name)
    if tidy(cell) == cell:
        return cell
    cell = re.sub(rf"{_INVISIBLE.pattern}|[^\S ]|\A | \Z|(?<= ) ", lambda found: _escape(found[0]), cell)
    return cell if tidy(cell) == cell else re.sub("[\x80-\uffff]", lambda found: _escape(found[0]), cell)


def _escape(char: str) -> str:
    return f"_x{ord(char):04X}_"
