"""CSV in any of the encodings and dialects that spreadsheets save."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from larpref.errors import Refusal
from larpref.exchange.lists.header import Columns
from larpref.exchange.lists.table import MAX_ROWS, MAX_TITLE_ROWS, Row, too_many_rows

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FRENCH_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xc5[\x92\x93]|\xe2\x80[\x80-\xbf]")
_SEP = re.compile(r'"?sep=(.)"?[;,\t ]*(?=[\r\n])', re.IGNORECASE)
_END = "\0"


def read_csv(content: bytes, columns: Columns) -> list[Row]:
    """The separator is the one that `sep=` names, or else the one that gives the best header."""
    text = _decode(content).lstrip("\ufeff").rstrip("\0\x1a")
    if not text.strip():
        raise Refusal("reading.empty")
    if _END in text:
        line = len(re.findall(r"\r\n?|\n", text[: text.index(_END)])) + 1
        raise Refusal("lists.null_byte", line=line)
    declared = _SEP.match(text)
    separators = (declared[1] if declared and declared[1] != '"' else "") + ";,\t|"
    separator = max(separators, key=lambda each: _score(text[:200_000], each, columns))
    most = MAX_ROWS + MAX_TITLE_ROWS
    rows = list(islice(_rows(text, separator), most + 1))
    if len(rows) > most:
        raise too_many_rows()
    return rows


def _decode(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    head = content[:2000]
    if encoding is None and head.count(0) > len(head) / 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise Refusal("lists.not_a_list") from None
    legacy = _legacy_encoding(content)
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(_decode_line(line, legacy) for line in lines)


def _legacy_encoding(content: bytes) -> str:
    """Windows-1252, unless the « é » are those of Excel's Macintosh or MS-DOS formats."""
    letters = {"cp1252": b"\xe9", "mac_roman": b"\x8e", "cp850": b"\x82"}
    return max(letters, key=lambda name: len(re.findall(b"[a-z]" + letters[name], content[:200_000])))


def _decode_line(line: bytes, legacy: str) -> str:
    """Lines pasted from a UTF-8 file into an older one keep their accents."""
    if _FRENCH_UTF8.search(line):
        with suppress(UnicodeDecodeError):
            return line.decode()
    return line.decode(legacy, errors="replace")


def _score(text: str, separator: str, columns: Columns) -> int:
    best = 0
    with suppress(Refusal):
        for row in islice(_rows(text, separator), MAX_TITLE_ROWS):
            best = max(best, columns.score(row.cells))
    return best


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A last line of our own shows whether a quote was left open, swallowing the rest of the file."""
    lines = chain(io.StringIO(text, newline=""), [_END])
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise Refusal("lists.open_quote", row=number)
            if any(map(str.strip, cells)):
                yield Row(number, cells)
    except csv.Error:
        raise Refusal("lists.open_quote", row=number + 1) from None
