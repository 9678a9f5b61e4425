"""French and English texts.

The key `"steps.healed"` is the entry `"healed"` of `texts/steps.py`. An area loads on first use, so a
screen that is never opened costs nothing at start-up.

Texts agree with their values: `{n:adversaire|adversaires}` is the singular or the plural, and « de {name} »
or `{name:de}` gives « de Gaël » or « d’Orc ».
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from string import Formatter
from typing import Any, Literal

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")
Texts = dict[str, tuple[str, str]]
_LOOSE_SPACE = re.compile(r" (?=[:;?!»%])|(?<=«) ")
_AGREES = re.compile(r"\||:(de|que)}")
_ELIDES = re.compile(r"\b(de|que) {(\w+)}")
_VOWEL = re.compile(r"[aàâäæeéèêëiîïoôöœuùûü]\w|y[^\Waeéèiou]", re.IGNORECASE)


@cache
def area(name: str) -> Texts:
    """The table of one module of `texts/`."""
    texts: Texts = import_module(f"{__name__}.texts.{name}").TEXTS
    return texts


@cache
def _template(text: str, language: Language, typeset: bool) -> tuple[str, bool]:
    """A text ready to be filled, and whether that takes any grammar."""
    if language == "fr":
        text = _ELIDES.sub(r"{\2:\1}", text)
        text = _LOOSE_SPACE.sub("\u00a0", text) if typeset else text
    return text, bool(_AGREES.search(text))


class _Grammar(Formatter):
    def __init__(self, language: Language) -> None:
        self.language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            count = abs(float(value))
            return one if (count < 2 if self.language == "fr" else count == 1) else many
        if format_spec in ("de", "que"):
            return f"{format_spec[:-1]}’{value}" if _VOWEL.match(str(value)) else f"{format_spec} {value}"
        return format(value, format_spec)


@dataclass(frozen=True)
class Translator:
    """Words keys in one language: `t("larp.title.heal", points=2)`."""

    language: Language = "fr"
    typeset: bool = False
    """Bind French punctuation to its word with no-break spaces, for text that a screen wraps."""

    def __call__(self, key: str, /, **values: object) -> str:
        """Fill the text's `{fields}`. Values are inserted as they are, never read as templates."""
        module, _, name = key.partition(".")
        text = area(module)[name][LANGUAGES.index(self.language)]
        text, agrees = _template(text, self.language, self.typeset)
        return _Grammar(self.language).vformat(text, (), values) if agrees else text.format_map(values)

    def has(self, key: str) -> bool:
        module, _, name = key.partition(".")
        return name in area(module)
