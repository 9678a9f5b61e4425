"""Reading xlsx: the archive is measured before openpyxl sees any of it."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from copy import copy
from itertools import chain, islice, pairwise
from typing import Any

from larpref.errors import Refusal
from larpref.exchange.lists.header import Columns
from larpref.exchange.lists.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE_ROWS,
    MAX_UNZIPPED_MEGABYTES,
    UNCOMPUTED,
    Row,
    too_many_rows,
)

_LAST_ROW = MAX_ROWS + MAX_TITLE_ROWS
_MAX_PARTS = 2000
_VALUE = re.compile(rb"<(?:\w{1,9}:)?(?:v|is)>[^<]|<(?:\w{1,9}:)?is><")
_ROW = re.compile(rb'<(?:\w{1,9}:)?row\b(?:[^<>]{0,300}?\br="(\d{1,18})")?')
_SHEET_DATA = re.compile(rb"<(\w{1,9}:)?sheetData\b")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]{1,2})(\d{1,7})"(?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_SHOWN_UNIT = re.compile(r'"\s*(cm|mm|m|po|pouces?|in|pi|pieds?|ft)\s*"')


def read_xlsx(content: bytes, columns: Columns) -> tuple[list[Row], list[Refusal]]:
    """The rows of the first sheet that holds a list, visible sheets first, and notes on the other lists."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            _check(archive)
            return _read(archive, columns)
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have many of their own.
        raise Refusal("lists.damaged") from error


def _check(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    left = MAX_UNZIPPED_MEGABYTES * 1_000_000
    too_big = Refusal("lists.too_big_unzipped", limit=MAX_UNZIPPED_MEGABYTES)
    if sum(part.file_size for part in parts) > left:
        raise too_big
    names = set(archive.namelist())
    if names & {"content.xml", "xl/workbook.bin", "Index/Document.iwa"}:
        raise Refusal("lists.other_format")
    if len(parts) > _MAX_PARTS or not any(name.startswith("xl/") for name in names):
        raise Refusal("lists.not_a_list")
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("lists.damaged")
        # zipfile stops at the declared size, which may be false.
        unbounded = copy(part)
        unbounded.file_size = 2**62
        with archive.open(unbounded) as stream:
            while chunk := stream.read(1 << 20):
                left -= len(chunk)
                if left < 0:
                    raise too_big


def _read(archive: zipfile.ZipFile, columns: Columns) -> tuple[list[Row], list[Refusal]]:
    from openpyxl import load_workbook

    book: Any = load_workbook(_prepared(archive), read_only=True, data_only=True, keep_links=False)
    sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    tops = [list(_rows(sheet, MAX_TITLE_ROWS)) for sheet in sheets]
    lists = [s for s, top in zip(sheets, tops, strict=True) if columns.fitness(top)[0]]
    if not lists:
        return list(islice(sorted(chain(*tops), key=lambda row: -columns.score(row.cells)), 1)), []
    sheet, *others = sorted(lists, key=lambda s: columns.fitness(tops[sheets.index(s)]), reverse=True)
    xml = archive.read(sheet._worksheet_path)
    header = next(row for row in tops[sheets.index(sheet)] if columns.fitness([row])[0])
    filled = _filled_rows(xml)
    if sum(number > header.number for number in filled) > MAX_ROWS:
        raise too_many_rows()
    rows = list(_rows(sheet, _LAST_ROW))
    _complete({row.number: row.cells for row in rows}, xml, columns)
    return rows, [Refusal("lists.other_sheet", read=sheet.title, sheet=other.title) for other in others]


def _prepared(archive: zipfile.ZipFile) -> io.BytesIO:
    """A copy whose sheets fit the limit and declare a size, lest openpyxl parse them whole to find it."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as prepared:
        for name in archive.namelist():
            part = archive.read(name)
            if _SHEET_DATA.search(part):
                _filled_rows(part)
                part = _SHEET_DATA.sub(rb'<\1dimension ref="A1"/>\g<0>', part, count=1)
            prepared.writestr(name, part)
    return file


def _filled_rows(xml: bytes) -> list[int]:
    """The numbers of the rows that hold something, found without parsing. Styled empty rows are free."""
    filled = []
    number = 0
    for found, following in pairwise(chain(_ROW.finditer(xml), [None])):
        assert found
        number = int(found[1]) if found[1] else number + 1
        beyond = number > _LAST_ROW
        if _VALUE.search(xml, found.start(), following.start() if following and not beyond else len(xml)):
            filled.append(number)
            if beyond or len(filled) > _LAST_ROW:
                raise too_many_rows()
        if beyond:
            break
    return filled


def _rows(sheet: Any, last: int) -> Iterator[Row]:
    """Explicit bounds stand in for the sheet's declared dimensions, which may be wrong."""
    for number, cells in enumerate(sheet.iter_rows(1, last, 1, MAX_COLUMNS), 1):
        texts = ["" if cell.value is None else _text(cell) for cell in cells]
        while texts and not texts[-1].strip():
            texts.pop()
        if texts:
            yield Row(number, texts)


def _text(cell: Any) -> str:
    """A number keeps the unit that its format shows, and is never read as having thousands."""
    if isinstance(cell.value, bool) or not isinstance(cell.value, int | float):
        return str(cell.value)
    number = f"{cell.value:.6f}".rstrip("0").removesuffix(".")
    if len(number.partition(".")[2]) == 3:
        number += "0"
    unit = _SHOWN_UNIT.search(cell.number_format or "")
    return f"{number} {unit[1]}" if unit else number


def _complete(rows: dict[int, list[str]], xml: bytes, columns: Columns) -> None:
    """Marks formulas without a result, and repeats merged cells down their rows."""
    from openpyxl.utils import column_index_from_string

    def put(number: int, column: int, text: str) -> None:
        if number in rows and column < MAX_COLUMNS:
            rows[number] += [""] * (column + 1 - len(rows[number]))
            rows[number][column] = text

    for letters, number in _NO_RESULT.findall(xml):
        put(int(number), column_index_from_string(letters.decode()) - 1, UNCOMPUTED)
    left = _LAST_ROW * MAX_COLUMNS
    for letters, first, last in _MERGED.findall(xml):
        column = column_index_from_string(letters.decode()) - 1
        below = range(int(first) + 1, min(int(last), _LAST_ROW) + 1)
        top = rows.get(int(first), [])
        if (left := left - len(below)) < 0:
            raise Refusal("lists.damaged")
        if column < len(top) and not columns.fitness([Row(1, top)])[0]:
            for number in below:
                put(number, column, top[column])
