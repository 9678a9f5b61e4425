"""The commands' input and output."""

import json
import sys
from pathlib import Path

from larpref.errors import Refusal


def read_input(name: str, *, megabytes: int) -> bytes:
    """A file, or standard input for "-". Reading stops as soon as the limit is passed."""
    limit = megabytes * 1_000_000
    try:
        if name == "-":
            content = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                content = file.read(limit + 1)
    except OSError as error:
        raise Refusal("reading.unreadable", path=name, cause=error.strerror) from error
    if len(content) > limit:
        raise Refusal("reading.too_big", limit=megabytes)
    return content


def print_json(value: object) -> None:
    """Accents stay readable where the output is UTF-8, and are escaped elsewhere."""
    utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(json.dumps(value, ensure_ascii=not utf8, indent=2))
