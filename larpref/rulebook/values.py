"""The plain values of a rulebook file: keys, texts, durations and lists."""

import re
import unicodedata
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, PlainValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from larpref.locale import Translator
from larpref.model import Frozen

MAX_NUMBER = 9_999
MAX_SECONDS = 31 * 86_400
MAX_KEY = 40
MAX_WORDS = 6
MAX_TEXT = 2_000
MAX_ROWS = 300

T = TypeVar("T")
_UNITS = {"s": 1, "sec": 1, "second": 1, "seconde": 1, "mn": 60, "min": 60, "minute": 60}
_UNITS |= {"h": 3600, "hour": 3600, "heure": 3600, "day": 86_400, "jour": 86_400}
_SPAN = re.compile(r"\s*(\d{1,7})\s*([a-z]+)\s*", re.ASCII)
_KEY = re.compile(r"\w[\w '’-]*")


class Part(Frozen):
    """A table of the file. Each field's docstring is its description in the JSON Schema."""

    model_config = ConfigDict(validate_by_name=True)


class Text(dict[str, str]):
    """A rulebook's own words, by language. A plain string is kept under "" and serves for all."""

    def __call__(self, language: str) -> str:
        return self.get(language) or self.get("") or self.get("en") or next(iter(self.values()), "")

    def __bool__(self) -> bool:
        """An empty text gives way to whatever stands in for a missing one."""
        return any(self.values())

    def message(self, t: Translator) -> str:
        """As a `Refusal` words its values."""
        return self(t.language)

    @classmethod
    def plain(cls, words: str) -> "Text":
        return cls({"": words})


class Seconds(int):
    """A number that the file gave as a duration."""


def tidy_key(key: str) -> str:
    """Keys are the same in any case."""
    return " ".join(unicodedata.normalize("NFC", key).lower().split())


def is_key(key: str) -> bool:
    return len(key) <= MAX_KEY and bool(_KEY.fullmatch(key))


def _key(value: str) -> str:
    key = tidy_key(value)
    if not is_key(key):
        raise PydanticCustomError("bad_key", "not a key", {"le": MAX_KEY})
    return key


def _text(value: Any) -> Text:
    versions = {"": value} if isinstance(value, str) else value
    if not (isinstance(versions, dict) and versions and all(isinstance(v, str) for v in versions.values())):
        raise PydanticCustomError("bad_text", "not a text")
    if not all(re.fullmatch(r"([a-z]{2,3}([_-]\w{2,8})?)?", language) for language in versions):
        raise PydanticCustomError("bad_text", "not a text")
    if any(len(words) > MAX_TEXT for words in versions.values()):
        raise PydanticCustomError("string_too_long", "too long", {"max_length": MAX_TEXT})
    return Text(
        {language: re.sub(r"\s+", " ", words.strip(), flags=re.ASCII) for language, words in versions.items()}
    )


def _duration(value: Any) -> Seconds:
    """A bare number is refused: it could be seconds or minutes."""
    if isinstance(value, Seconds):
        return value
    text = " ".join(value.lower().split()) if isinstance(value, str) and len(value) < 60 else "?"
    spans = [
        (int(count), _UNITS.get(unit) or _UNITS.get(unit[:-1], 0)) for count, unit in _SPAN.findall(text)
    ]
    seconds = sum(count * unit for count, unit in spans)
    if _SPAN.sub("", text) or not all(unit for _, unit in spans) or not 1 <= seconds <= MAX_SECONDS:
        raise PydanticCustomError("bad_duration", "not a duration")
    return Seconds(seconds)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


_STRING = {"type": "string"}
Key = Annotated[str, AfterValidator(_key)]
Keys = Annotated[
    tuple[Key, ...],
    Field(max_length=MAX_ROWS),
    BeforeValidator(_listed),
    WithJsonSchema({"anyOf": [_STRING, {"type": "array", "items": _STRING}]}),
]
"""A list of keys, or one alone."""
Several = Annotated[tuple[T, ...], Field(max_length=MAX_ROWS), BeforeValidator(_listed)]
Table = Annotated[dict[Key, T], Field(max_length=MAX_ROWS)]
Words = Annotated[
    Text,
    PlainValidator(_text),
    WithJsonSchema({"anyOf": [_STRING, {"type": "object", "additionalProperties": _STRING}]}),
]
Duration = Annotated[
    int, PlainValidator(_duration), WithJsonSchema({"type": "string", "examples": ["10 s", "1 min 30 s"]})
]
Line = Annotated[str, Field(min_length=1, max_length=80)]
Level = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER, strict=True)]
Points = Annotated[int, Field(ge=0, le=MAX_NUMBER, strict=True)]
Amount = Annotated[int, Field(ge=1, le=MAX_NUMBER, strict=True)]
