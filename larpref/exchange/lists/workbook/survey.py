"""What is learnt of a workbook before calamine loads it: how much room it takes, and what calamine drops."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat

from larpref.errors import Refusal
from larpref.exchange.lists.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE_ROWS,
    MAX_UNZIPPED_MEGABYTES,
    too_many_rows,
)
from larpref.rulebook.measures import unit_named

LAST_ROW = MAX_ROWS + MAX_TITLE_ROWS
MAX_CELLS = 2 * LAST_ROW * MAX_COLUMNS
"""In all sheets. calamine sets room aside for every cell up to the last that is filled."""
ERROR = "#VALUE!"

_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|([″′”])')

Place = tuple[int, int]
"""A row and a column, from 0."""


@dataclass
class Sheet:
    height: int = 0
    width: int = 0
    units: dict[Place, str] = field(default_factory=dict)
    """What the format of a number shows after it."""
    marks: dict[Place, str] = field(default_factory=dict)
    """Errors, and formulas with no result."""
    hidden: set[int] = field(default_factory=set)
    merged: list[tuple[Place, Place]] = field(default_factory=list)


class Survey:
    """Refuses the workbook as soon as it passes a limit."""

    def __init__(self) -> None:
        self.sheets: dict[str, Sheet] = {}
        self._cells = self._text = 0

    def reach(self, sheet: Sheet, row: int, column: int) -> None:
        """That cell is filled."""
        if row >= sheet.height or column >= sheet.width:
            if row >= LAST_ROW:
                raise too_many_rows()
            before = sheet.height * sheet.width
            sheet.height, sheet.width = max(sheet.height, row + 1), max(sheet.width, column + 1)
            self._cells += sheet.height * sheet.width - before
            if self._cells > MAX_CELLS:
                raise Refusal("lists.too_many_cells", limit=MAX_CELLS // 1_000_000)

    def spend(self, letters: int) -> None:
        """Text that the file holds once takes room in each cell that repeats it."""
        self._text += letters
        if self._text > MAX_UNZIPPED_MEGABYTES * 1_000_000:
            raise too_big()


def too_big() -> Refusal:
    return Refusal("lists.too_big_unzipped", limit=MAX_UNZIPPED_MEGABYTES)


def unit_shown(text: str) -> str | None:
    """`text`, if it is a unit of length or area."""
    text = re.sub("''|[″”]", '"', text.strip()).replace("′", "'")
    return text if unit_named(text.rstrip(".²2")) else None


def unit_of_format(code: str) -> str | None:
    r"""The unit in an Excel number format, such as `0" cm"` or `0\"`."""
    return unit_shown("".join(map("".join, _LITERAL.findall(code.split(";")[0]))))


def xml_parser(start: Callable[[str, dict[str, str]], None]) -> expat.XMLParserType:
    """Tags keep their prefix. No workbook has a document type, through which entities could swell."""

    def refuse(*_: object) -> None:
        raise Refusal("lists.damaged")

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse, start
    return parser
