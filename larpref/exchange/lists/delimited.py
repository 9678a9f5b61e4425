"""CSV in any of the encodings and dialects that spreadsheets save."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from larpref.errors import Refusal
from larpref.exchange.lists.table import MAX_ROWS, MAX_TITLE_ROWS, Headings, Row, too_many_rows
from larpref.reading import decode

_SEP = re.compile(r'"?sep=(.)"?[;,\t ]*(?=[\r\n])', re.IGNORECASE)
_END = "\0"


def read_csv(content: bytes, columns: Headings) -> list[Row]:
    """The separator is the one that `sep=` names, or else the one that gives the best header."""
    # In a list of a few rows, the header tells the encoding better than a handful of names.
    text = decode(content, sample=min(len(content) // 2, 512)).lstrip("\ufeff").rstrip("\0\x1a")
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


def _score(text: str, separator: str, columns: Headings) -> int:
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
