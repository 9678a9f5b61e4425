"""Reading what comes from outside: bounded files, bounded JSON, and plain words for invalid values."""

import json
import math
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NoReturn

from pydantic import ValidationError

from larpref.errors import Refusal

MAX_DEPTH = 32
MAX_DIGITS = 18

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
_CAUSES = {
    "missing": "missing",
    "extra_forbidden": "unknown_key",
    "greater_than_equal": "too_small",
    "less_than_equal": "too_large",
    "literal_error": "not_among",
    "int_type": "not_whole",
    "bool_type": "not_boolean",
    "float_type": "not_number",
    "string_type": "not_text",
    "list_type": "not_list",
    "dict_type": "not_object",
    "model_type": "not_object",
    "too_long": "too_long",
    "string_too_long": "too_long",
    "string_too_short": "missing",
}


def decode(content: bytes, sample: int = 0) -> str:
    """The text of a user's file. Of the encodings that fit all its bytes, the first `sample` choose.

    A short sample leaves the choice to Unicode, and then to Windows-1252.
    """
    from charset_normalizer import from_bytes

    found = from_bytes(
        content,
        steps=1,
        chunk_size=max(sample, 32),
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
        language_threshold=1.0,
    ).best()
    if found is None:
        raise Refusal("reading.not_a_text_file")
    return str(found)


def load_json(content: bytes | str, *, exact: bool = False) -> Any:
    """Parses JSON in any encoding that `decode` knows, refusing deep nesting and absurd numbers.

    `4.0` is read as the whole number 4, unless `exact`.
    """
    with suppress(MemoryError):
        return _loaded(content if isinstance(content, str) else decode(content), exact)
    raise Refusal("reading.no_memory")


def _loaded(text: str, exact: bool) -> Any:
    if not text.strip():
        raise Refusal("reading.empty")
    try:
        value = json.loads(
            text, parse_int=_whole, parse_float=_decimal if exact else _plain, parse_constant=_absurd
        )
    except RecursionError:
        raise Refusal("reading.too_deep", limit=MAX_DEPTH) from None
    except json.JSONDecodeError as error:
        raise Refusal("reading.not_json", line=error.lineno, column=error.colno) from None
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = [child for node in level for child in _children(node) if isinstance(child, dict | list)]
        if not level:
            return value
    raise Refusal("reading.too_deep", limit=MAX_DEPTH)


def invalid(error: ValidationError) -> Refusal:
    """The first thing that a model refused, named by its key."""
    first = error.errors(include_url=False)[0]
    context = first.get("ctx", {})
    return Refusal(
        f"reading.{_CAUSES.get(first['type'], 'invalid')}",
        field=".".join(excerpt(part) for part in first["loc"]) or "JSON",
        value=excerpt(json.dumps(first["input"], ensure_ascii=False, default=str)),
        limit=next((context[key] for key in ("ge", "le", "max_length", "expected") if key in context), ""),
    )


def excerpt(value: object) -> str:
    """The start of a value, safe to put on one line of a message."""
    text = str(value)
    return "".join(char if char.isprintable() else "?" for char in text[:40]) + ("…" if text[40:] else "")


def _children(node: object) -> Iterable[object]:
    return node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()


def _absurd(text: str) -> NoReturn:
    raise Refusal("reading.absurd_number", value=excerpt(text))


def _whole(text: str) -> int:
    return int(text) if len(text) <= MAX_DIGITS else _absurd(text)


def _decimal(text: str) -> float:
    value = float(text)
    if not math.isfinite(value) or abs(value) >= 10**MAX_DIGITS:
        _absurd(text)
    return value


def _plain(text: str) -> float | int:
    value = _decimal(text)
    return int(value) if value.is_integer() else value
