"""Surveys an ods, in which one element may stand for a million rows."""

import re
from itertools import product

from larpref.exchange.lists.table import MAX_COLUMNS, UNCOMPUTED
from larpref.exchange.lists.workbook.survey import (
    ERROR,
    LAST_ROW,
    Place,
    Sheet,
    Survey,
    unit_shown,
    xml_parser,
)

_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = {
    f"office:{kind}"
    for kind in ("value", "value-type", "string-value", "date-value", "time-value", "boolean-value")
}
_AFTER_NUMBER = re.compile(r"[\d\s.,]*\d(\D.{0,20})")


def survey_ods(content: bytes) -> Survey:
    return _Scan(content).survey


class _Scan:
    def __init__(self, xml: bytes) -> None:
        self.survey, self._sheet = Survey(), Sheet()
        self._rows = self._columns = range(0)
        self._cell: dict[str, str] = {}
        self._texts: list[str] = []
        self._in_comment = False
        parser = xml_parser(self._start)
        parser.EndElementHandler, parser.CharacterDataHandler = self._end, self._text
        parser.buffer_text = True
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(name: str) -> int:
            return max(int(attributes.get(name, 1)), 1)

        if tag in _CELLS:
            after = self._columns.stop
            self._columns = range(after, after + count("table:number-columns-repeated"))
            self._cell, self._texts = attributes, []
            if (spanned := count("table:number-rows-spanned")) > 1:
                row = self._rows.start
                self._sheet.merged.append(((row, after), (row + spanned - 1, after)))
        elif tag == "table:table-row":
            after = self._rows.stop
            self._rows, self._columns = range(after, after + count("table:number-rows-repeated")), range(0)
            if attributes.get("table:visibility", "visible") != "visible":
                self._sheet.hidden.update(range(after, min(self._rows.stop, LAST_ROW)))
        elif tag == "table:table":
            self._sheet = self.survey.sheets[attributes.get("table:name", "")] = Sheet()
            self._rows = range(0)
        elif tag == "text:s":
            self._spend(count("text:c"))
        elif tag == "office:annotation":
            self._in_comment = True

    def _text(self, text: str) -> None:
        if self._cell and not self._in_comment:
            self._texts.append(text)

    def _end(self, tag: str) -> None:
        if tag == "office:annotation":
            self._in_comment = False
        if tag not in _CELLS:
            return
        cell, self._cell, sheet = self._cell, {}, self._sheet
        has_value = not _VALUES.isdisjoint(cell)
        if not has_value and "table:formula" not in cell:
            return
        self.survey.reach(sheet, self._rows.stop - 1, self._columns.stop - 1)
        text = "".join(self._texts).strip()
        self._spend(len(text) + len(cell.get("office:string-value", "")) + len(cell.get("table:formula", "")))
        if cell.get("calcext:value-type") == "error":
            sheet.marks |= self._all(ERROR)
        elif not has_value and not self._texts and "calcext:value-type" not in cell:
            sheet.marks |= self._all(UNCOMPUTED)
        elif (
            "office:value" in cell
            and (n := _AFTER_NUMBER.fullmatch(text[:60]))
            and (unit := unit_shown(n[1]))
        ):
            sheet.units |= self._all(unit)

    def _spend(self, letters: int) -> None:
        rows, columns = self._rows, self._columns
        self.survey.spend(letters * (rows.stop - rows.start) * (columns.stop - columns.start))

    def _all(self, text: str) -> dict[Place, str]:
        """For each cell that this element stands for."""
        columns = range(self._columns.start, min(self._columns.stop, MAX_COLUMNS))
        self._spend(100)
        return dict.fromkeys(product(self._rows, columns), text)
