"""Surveys an xlsx, and makes the copy of it that calamine may load."""

import io
import re
import zipfile
from functools import lru_cache
from string import ascii_letters

from larpref.errors import Refusal
from larpref.exchange.lists.table import CELL_ERROR, MAX_COLUMNS, UNCOMPUTED
from larpref.exchange.lists.workbook.survey import ERROR, Place, Sheet, Survey, unit_of_format, xml_parser

_SHEET_DATA = re.compile(rb"<(?:[^\s<>:]{1,99}:)?sheetData\b")
_CONTENT = re.compile(rb"<[^>]*(?<!/)>([^<]*)")
_SHARED = re.compile(rb"<(?:\w{1,9}:)?si\b")
_ESCAPE = re.compile(rb"_(?=x(?!000D_\r?\n)[0-9A-Fa-f]{4}_)")


def survey_xlsx(parts: dict[str, bytes]) -> tuple[bytes, Survey]:
    survey, by_file = Survey(), {}
    named = {name.lower().replace("\\", "/"): part for name, part in parts.items()}
    styles = _styles(named.get("xl/styles.xml"))
    lengths = [len(text) for text in _SHARED.split(named.get("xl/sharedstrings.xml", b""))[1:]]
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            if _SHEET_DATA.search(part):
                scan = _Scan(part, survey, styles, lengths if max(lengths, default=0) > 100 else [])
                by_file[name.rpartition("/")[2].lower()], part = scan.sheet, scan.trimmed()
            if name.lower().endswith(".xml") and "workbook" not in name.lower():
                # Our own escapes are undone later, after the cell is tidied. A declared count may be false.
                part = _ESCAPE.sub(b"_x005F_", part).replace(b" uniqueCount=", b" declared=", 1)
            archive.writestr(name, part)
    files = {
        link.get("Id"): link.get("Target", "").rpartition("/")[2].lower()
        for link in _elements(named["xl/_rels/workbook.xml.rels"], "Relationship")
    }
    for sheet in _elements(named["xl/workbook.xml"], "sheet"):
        link = next(value for key, value in sheet.items() if key.endswith(":id"))
        if files[link] in by_file:
            survey.sheets[sheet["name"]] = by_file.pop(files[link])
    return copy.getvalue(), survey


def _elements(xml: bytes, *tags: str) -> list[dict[str, str]]:
    """The attributes of each, with its tag under the empty key."""
    found = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if (tag := name.rpartition(":")[2]) in tags:
            found.append(attributes | {"": tag})

    xml_parser(start).Parse(xml, True)
    return found


def _styles(xml: bytes | None) -> dict[str, str]:
    """The unit of each cell style that shows one, by its number."""
    found = _elements(xml, "numFmt", "cellXfs", "xf") if xml else []
    first = next((place for place, each in enumerate(found) if each[""] == "cellXfs"), len(found))
    units = {
        e.get("numFmtId"): unit_of_format(e.get("formatCode", "")) for e in found[:first] if e[""] == "numFmt"
    }
    styles = (units.get(each.get("numFmtId", "0")) for each in found[first:] if each[""] == "xf")
    return {str(number): unit for number, unit in enumerate(styles) if unit}


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,7}", letters):
        raise Refusal("lists.damaged")
    return sum((ord(char) - 64) * 26**power for power, char in enumerate(reversed(letters.upper()))) - 1


def _place(reference: str) -> Place:
    return int(reference.lstrip(ascii_letters)) - 1, _column(reference.rstrip("0123456789"))


class _Scan:
    """One pass over a sheet. `lengths` are those of the shared texts, if some are long."""

    def __init__(self, xml: bytes, survey: Survey, styles: dict[str, str], lengths: list[int]) -> None:
        self.xml, self.survey, self.styles, self.lengths = xml, survey, styles, lengths
        self.sheet = Sheet()
        self._row = self._column = -1
        self._cell: dict[str, str] = {}
        self._cell_start = 0
        self._cuts: list[tuple[int, int]] = []
        self._parser = xml_parser(self._start)
        self._parser.Parse(xml, True)

    def trimmed(self) -> bytes:
        """The sheet without its errors, and with nothing past the last column that is read."""
        edges = [0, *(edge for cut in self._cuts for edge in cut), len(self.xml)]
        return b"".join(self.xml[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            self._cell, self._cell_start = attributes, self._parser.CurrentByteIndex
            reference = attributes.get("r")
            self._column = _column(reference.rstrip("0123456789")) if reference else self._column + 1
        elif tag in ("v", "is", "f"):
            self._filled(tag)
        elif tag == "row":
            self._row, self._column = int(attributes.get("r") or self._row + 2) - 1, -1
            if attributes.get("hidden") in ("1", "true"):
                self.sheet.hidden.add(self._row)
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.sheet.merged.append((_place(first), _place(last or first)))
        elif tag == "extLst":
            self._cell, self._column = {}, -1

    def _filled(self, tag: str) -> None:
        cell, sheet, column = self._cell, self.sheet, self._column
        if column < 0:
            return
        if column >= MAX_COLUMNS:
            self._parser.EndElementHandler = self._cut
            return
        row = int(cell["r"].lstrip(ascii_letters)) - 1 if "r" in cell else self._row
        self.survey.reach(sheet, max(row, self._row), column)
        kind, place = cell.get("t", "n"), (row, column)
        if tag == "f":
            if kind != "str":
                sheet.marks[place] = UNCOMPUTED
        elif kind == "e":
            error = self._content().decode(errors="replace")
            sheet.marks[place] = error if CELL_ERROR.fullmatch(error) else ERROR
            self._parser.EndElementHandler = self._cut
        else:
            if place in sheet.marks and (tag == "is" or self._content()):
                del sheet.marks[place]
            if kind == "n" and (unit := self.styles.get(cell.get("s", "0"))):
                sheet.units[place] = unit
            elif kind == "s" and self.lengths and (number := self._content()):
                self.survey.spend(self.lengths[int(number)])

    def _content(self) -> bytes:
        found = _CONTENT.match(self.xml, self._parser.CurrentByteIndex)
        return found[1] if found else b""

    def _cut(self, name: str) -> None:
        """Empties the cell, at its end. calamine refuses a whole sheet for an error that it does not know."""
        if name.rpartition(":")[2] == "c":
            self._cuts.append((self.xml.index(b">", self._cell_start) + 1, self._parser.CurrentByteIndex))
            self._parser.EndElementHandler = None
