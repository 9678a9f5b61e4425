"""The commands' input and output."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path

from larpref.atomic import write_whole
from larpref.errors import Refusal
from larpref.locale import Translator


def read_input(
    name: str, *, megabytes: int, larger: tuple[Callable[[bytes], bool], int] | None = None
) -> bytes:
    """A file, or standard input for "-". Reading stops as soon as the limit is passed.

    `larger` is a test on the start of the file, and the limit for the files that pass it.
    """
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            content = file.read(1000)
            if larger and larger[0](content):
                megabytes = larger[1]
            content += file.read(megabytes * 1_000_000 + 1 - len(content))
    except OSError as error:
        raise Refusal("reading.unreadable", path=name, cause=error.strerror) from error
    if len(content) > megabytes * 1_000_000:
        raise Refusal("reading.too_big", limit=megabytes)
    return content


def print_json(value: object) -> None:
    """Accents stay readable where the output is UTF-8, and are escaped elsewhere."""
    utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(json.dumps(value, ensure_ascii=not utf8, indent=2))


def write_output(path: Path, content: bytes) -> None:
    """Whole or not at all: a failure leaves the previous file. A link is followed, and permissions kept."""
    target = Path(os.path.realpath(path))
    try:
        write_whole(target, content, mode=target.stat().st_mode if target.is_file() else None)
    except OSError as error:
        raise Refusal("cli.unwritable", path=path, cause=error.strerror) from error


def printable(text: str) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", text)


def print_notes(t: Translator, notes: Iterable[Refusal]) -> None:
    for note in notes:
        print(f"larpref: {printable(note.message(t))}", file=sys.stderr)
