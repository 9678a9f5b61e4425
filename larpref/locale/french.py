"""What French texts get by themselves: « de {name} » becomes « d’Orc », and punctuation keeps to its word."""

import re
from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Any

_LOOSE_SPACE = re.compile(r" (?=[:;?!»%])|(?<=«) ")
_ELIDES = re.compile(r"\b(de|que) {(\w+)}")
_VOWEL = re.compile(r"[aàâäæeéèêëiîïoôöœuùûü]\w|y[^\Waeéèiou]", re.IGNORECASE)


class _Elision(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("de", "que"):
            return f"{format_spec[:-1]}’{value}" if _VOWEL.match(str(value)) else f"{format_spec} {value}"
        return format(value, format_spec)


def spaced(text: str) -> str:
    return _LOOSE_SPACE.sub("\u00a0", text)


@cache
def _template(text: str, typeset: bool) -> tuple[str, int]:
    """A text ready to be filled, and how many of its words may be elided."""
    return _ELIDES.subn(r"{\2:\1}", spaced(text) if typeset else text)


def fill(text: str, values: Mapping[str, object], *, typeset: bool) -> str:
    text, elides = _template(text, typeset)
    return _Elision().vformat(text, (), values) if elides else text.format_map(values)
