"""A table as a file that opens rightly in French Excel, and in which text stays text."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any

from larpref.exchange.lists.table import csv_name, xlsx_name
from larpref.journal.stores import refusing

Cells = dict[str, str | int | None]


class Lines(str):
    """A text whose line breaks stay line breaks in its cell."""


def write_table(
    extension: str, columns: Mapping[str, str], rows: Sequence[Cells], name: str, widths: Mapping[str, int]
) -> bytes:
    """`extension` is "csv" or "xlsx". `columns` gives each field its header, and `name` is the tab's."""
    with refusing():  # openpyxl goes through a temporary file, so a full disk is met here already.
        return _csv(columns, rows) if extension == "csv" else _xlsx(columns, rows, name, widths)


def _table(
    columns: Mapping[str, str], rows: Sequence[Cells], guard: Callable[[str], str]
) -> Iterator[list[str | int | None]]:
    def guarded(text: str) -> str:
        if not isinstance(text, Lines):
            return guard(text)
        first, *others = text.split("\n")
        return Lines("\n".join([guard(first), *map(xlsx_name, others)]))

    yield [guard(title) for title in columns.values()]
    for row in rows:
        yield [guarded(cell) if isinstance(cell, str) else cell for cell in map(row.get, columns)]


def _csv(columns: Mapping[str, str], rows: Sequence[Cells]) -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(_table(columns, rows, csv_name))
    return file.getvalue().encode("utf-8-sig")


def _xlsx(columns: Mapping[str, str], rows: Sequence[Cells], name: str, widths: Mapping[str, int]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book: Any = Workbook(write_only=True)
    sheet = book.create_sheet(name)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows) + 1}"
    for place, column in enumerate(columns, 1):
        width = widths.get(column) or len(columns[column]) + 5
        sheet.column_dimensions[get_column_letter(place)].width = width

    def text(value: str, *, bold: bool = False) -> Any:
        cell = WriteOnlyCell(sheet, str(value))
        cell.data_type = "s"
        cell.quotePrefix = not bold
        if bold:
            cell.font = Font(name="Calibri", size=11, bold=True)
        if isinstance(value, Lines):
            cell.alignment = Alignment(wrap_text=True)
        return cell

    def written(cell: str | int | None) -> Any:
        styled = isinstance(cell, str) and cell and (isinstance(cell, Lines) or not cell[0].isalpha())
        return text(cell) if styled and isinstance(cell, str) else cell

    table = _table(columns, rows, xlsx_name)
    with closing(sheet):
        sheet.append([text(str(title), bold=True) for title in next(table)])
        for cells in table:
            sheet.append([*map(written, cells)])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
