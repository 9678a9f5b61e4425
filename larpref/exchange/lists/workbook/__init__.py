"""Reading xlsx, xls and ods with calamine, once a survey has found that the workbook fits the limits."""

import io
import zipfile
from copy import copy
from datetime import datetime, time
from importlib.util import find_spec
from itertools import islice
from typing import Any

from larpref.errors import Refusal
from larpref.exchange.lists.table import MAX_COLUMNS, MAX_TITLE_ROWS, MAX_UNZIPPED_MEGABYTES, Headings, Row
from larpref.exchange.lists.workbook.ods import survey_ods
from larpref.exchange.lists.workbook.survey import LAST_ROW, MAX_CELLS, Sheet, Survey, too_big
from larpref.exchange.lists.workbook.xlsx import survey_xlsx

_MAX_PARTS = 2000


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def read_workbook(content: bytes, columns: Headings) -> tuple[list[Row], list[Refusal]]:
    """The rows of the sheet that is most like a list, and notes on the other lists."""
    if find_spec("python_calamine") is None:
        raise Refusal("lists.no_workbooks")
    try:
        return _read(*_surveyed(content), columns)
    except (Refusal, KeyboardInterrupt):
        raise
    except MemoryError:
        raise Refusal("reading.no_memory") from None
    except BaseException as error:  # Each library has many of its own, and a Rust panic is no `Exception`.
        raise Refusal("lists.damaged") from error


def _surveyed(content: bytes) -> tuple[bytes, Survey]:
    if not content.startswith(b"PK"):
        from larpref.exchange.lists.workbook.xls import survey_xls

        return content, survey_xls(content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = _unzipped(archive)
    if parts.keys() & {"xl/workbook.bin", "Index/Document.iwa"}:
        raise Refusal("lists.other_format")
    if any(name.lower().startswith(("xl/", "xl\\")) for name in parts):
        return survey_xlsx({name: part for name, part in parts.items() if name != "content.xml"})
    if b"spreadsheet" not in parts.get("mimetype", b""):
        raise Refusal("lists.not_a_list")
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Refusal("lists.other_format")
    return content, survey_ods(parts["content.xml"])


def _unzipped(archive: zipfile.ZipFile) -> dict[str, bytes]:
    listed, parts = archive.infolist(), {}
    left = MAX_UNZIPPED_MEGABYTES * 1_000_000
    if sum(part.file_size for part in listed) > left:
        raise too_big()
    if len(listed) > _MAX_PARTS:
        raise Refusal("lists.not_a_list")
    for part in listed:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("lists.damaged")
        # zipfile stops at the declared size, which may be false.
        unbounded = copy(part)
        unbounded.file_size = 2**62
        with archive.open(unbounded) as stream:
            parts[part.filename] = stream.read(left + 1)
        if (left := left - len(parts[part.filename])) < 0:
            raise too_big()
    return parts


def _read(content: bytes, survey: Survey, columns: Headings) -> tuple[list[Row], list[Refusal]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    best: tuple[tuple[bool, ...], str, Any] | None = None
    lists = []
    for about in book.sheets_metadata:
        if (found := survey.sheets.get(about.name)) is None or not found.height:
            continue
        sheet = book.get_sheet_by_name(about.name)
        named, filled, gear = columns.fitness(_rows(sheet, found, MAX_TITLE_ROWS + 2))
        visible = about.visible == SheetVisibleEnum.Visible
        lists += [about.name] if filled else []
        rank = (named, filled and gear, filled and visible, filled, gear, visible)
        if best is None or rank > best[0]:
            best = (rank, about.name, sheet)
    if best is None:
        raise Refusal("reading.empty")
    _, name, sheet = best
    notes = [Refusal("lists.other_sheet", read=name, sheet=other) for other in lists if other != name]
    return _rows(sheet, survey.sheets[name], LAST_ROW), notes


def _rows(sheet: Any, found: Sheet, most: int) -> list[Row]:
    """Up to `most` rows from the first that is filled, with what the survey found put back."""
    rows: dict[int, list[str]] = {}
    top, left = sheet.start or (0, 0)
    # calamine starts at the sheet's first row, but at the first column that is filled.
    for row, cells in enumerate(islice(sheet.iter_rows(), top + most) if sheet.start else ()):
        if cells.count("") < len(cells):
            kept = enumerate(cells[: max(MAX_COLUMNS - left, 0)], left)
            rows[row] = [""] * min(left, MAX_COLUMNS) + [
                cell if isinstance(cell, str) else _text(cell, found.units.get((row, column)))
                for column, cell in kept
            ]

    def put(row: int, column: int, text: str) -> None:
        if row in rows and column < MAX_COLUMNS:
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = text

    for (row, column), mark in found.marks.items():
        put(row, column, mark)
    room = MAX_CELLS
    for (first, column), (last, _) in found.merged:
        below = range(first + 1, min(last + 1, top + most, found.height))
        if (room := room - len(below)) < 0:
            raise Refusal("lists.damaged")
        for text in rows.get(first, [])[column : column + 1]:
            for row in below:
                put(row, column, text)
    for texts in rows.values():
        while texts and not texts[-1].strip():
            texts.pop()
    return [Row(row + 1, texts, row in found.hidden) for row, texts in rows.items() if texts]


def _text(value: object, unit: str | None) -> str:
    """A number keeps the unit that its format shows, and is never read as having thousands."""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    number = f"{value:.6f}".rstrip("0").removesuffix(".")
    if len(number.partition(".")[2]) == 3:
        number += "0"
    return f"{number} {unit}" if unit else number
