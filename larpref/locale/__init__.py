"""French and English texts.

The key `"steps.healed"` is the entry `"healed"` of `texts/steps.py`. An area loads on first use, so a
screen that is never opened costs nothing at start-up.
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Literal

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")
Texts = dict[str, tuple[str, str]]
_LOOSE_SPACE = re.compile(r" (?=[:;?!»%])|(?<=«) ")


@cache
def area(name: str) -> Texts:
    """The table of one module of `texts/`."""
    texts: Texts = import_module(f"{__name__}.texts.{name}").TEXTS
    return texts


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
        return (_LOOSE_SPACE.sub("\u00a0", text) if self.typeset else text).format_map(values)

    def has(self, key: str) -> bool:
        module, _, name = key.partition(".")
        return name in area(module)
