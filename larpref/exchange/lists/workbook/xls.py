"""Surveys an xls: the records of its `Workbook` stream, as [MS-XLS] lays them out."""

import io
from collections.abc import Iterator
from struct import iter_unpack, unpack_from

import olefile

from larpref.errors import Refusal
from larpref.exchange.lists.workbook.survey import ERROR, Sheet, Survey, unit_of_format

_END, _PASSWORD, _SHEET, _FORMAT, _STYLE = 0x0A, 0x2F, 0x85, 0x41E, 0xE0
_SIZE, _ROW, _MERGED = 0x200, 0x208, 0xE5
_NUMBER, _SHORT_NUMBER, _NUMBERS, _FORMULA, _BOOLEAN_OR_ERROR = 0x203, 0x27E, 0xBD, 0x06, 0x205
_CELLS = {_NUMBER, _SHORT_NUMBER, _FORMULA, _BOOLEAN_OR_ERROR, 0xFD, 0x204, 0xD6}
_EXCEL_97 = 0x600


def survey_xls(content: bytes) -> Survey:
    with olefile.OleFileIO(io.BytesIO(content)) as file:
        name = next(filter(file.exists, ("Workbook", "Book")), None)
        if name is None:
            raise Refusal("lists.other_format")
        if file.get_size(name) > len(content):
            raise Refusal("lists.damaged")
        stream: bytes = file.openstream(name).read()
    recent = unpack_from("<H", stream, 4)[0] >= _EXCEL_97

    def text(data: bytes, start: int, length: int) -> str:
        wide, start = (data[start] & 1, start + 1) if recent else (0, start)
        return data[start : start + length * (1 + wide)].decode("utf-16-le" if wide else "cp1252", "replace")

    formats: dict[int, str | None] = {}
    styles: list[int] = []
    starts: list[tuple[str, int]] = []
    for kind, data in _records(stream, 0):
        if kind == _PASSWORD:
            raise Refusal("lists.other_format")
        if kind == _FORMAT:
            number, length = unpack_from("<HH" if recent else "<HB", data)
            formats[number] = unit_of_format(text(data, 3 + recent, length))
        elif kind == _STYLE:
            styles.append(unpack_from("<H", data, 2)[0])
        elif kind == _SHEET:
            starts.append((text(data, 7, data[6]), unpack_from("<I", data)[0]))
    if len({start for _, start in starts}) < len(starts):
        raise Refusal("lists.damaged")
    units = {style: unit for style, number in enumerate(styles) if (unit := formats.get(number))}
    survey = Survey()
    for title, start in starts:
        survey.sheets[title] = _sheet(_records(stream, start), survey, units)
    return survey


def _records(stream: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    while start + 4 <= len(stream):
        kind, length = unpack_from("<HH", stream, start)
        if kind == _END:
            return
        yield kind, stream[start + 4 : start + 4 + length]
        start += 4 + length


def _sheet(records: Iterator[tuple[int, bytes]], survey: Survey, units: dict[int, str]) -> Sheet:
    sheet = Sheet()
    for kind, data in records:
        if kind in _CELLS or kind == _NUMBERS:
            row, first, style = unpack_from("<HHH", data)
            styles = [each for each, _ in iter_unpack("<HI", data[4:-2])] if kind == _NUMBERS else [style]
            survey.reach(sheet, row, first + len(styles) - 1)
            sheet.units |= {(row, column): units[s] for column, s in enumerate(styles, first) if s in units}
            failed = kind == _FORMULA and data[6] == 2 and data[12:14] == b"\xff\xff"
            if failed or (kind == _BOOLEAN_OR_ERROR and data[7]):
                sheet.marks[row, first] = ERROR
        elif kind == _ROW and data[12] & 0x20:
            sheet.hidden.add(unpack_from("<H", data)[0])
        elif kind == _MERGED:
            sheet.merged += [((a, c), (b, d)) for a, b, c, d in iter_unpack("<HHHH", data[2:])]
        elif kind == _SIZE:
            top, bottom, left, right = unpack_from("<IIHH" if len(data) > 10 else "<HHHH", data)
            if not (top <= bottom <= 65536 and left <= right <= 257):
                raise Refusal("lists.damaged")
    return sheet
