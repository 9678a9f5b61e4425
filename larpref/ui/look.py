"""The preferences that change how every screen looks."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from larpref.locale import LANGUAGES, Language
from larpref.ui.theme import BUTTON_STYLES, PALETTES, TEXT_SCALES

T = TypeVar("T")


class Look(NamedTuple):
    language: Language
    theme: str
    text_size: str
    buttons: str

    @classmethod
    def read(cls, preferences: Mapping[str, object]) -> "Look":
        """A missing or unknown value gives the default, which is the first choice."""
        return cls(
            _one_of(LANGUAGES, preferences.get("language")),
            _one_of(PALETTES, preferences.get("theme")),
            _one_of(TEXT_SCALES, preferences.get("text_size")),
            _one_of(BUTTON_STYLES, preferences.get("buttons")),
        )


def _one_of(choices: Iterable[T], wanted: object) -> T:
    return next((choice for choice in choices if choice == wanted), next(iter(choices)))
