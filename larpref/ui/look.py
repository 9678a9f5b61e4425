"""The preferences that change how every screen looks."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from larpref.locale import LANGUAGES, Language, Translator
from larpref.ui.theme import BUTTON_STYLES, PALETTES, TEXT_SCALES
from larpref.ui.ticker import Ticker
from larpref.ui.widgets.context import Context, Runner
from larpref.ui.widgets.kit import Kit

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

    def kit(self, ticker: Ticker, runner: Runner) -> Kit:
        """The widgets in this look."""
        t, scale = Translator(self.language, typeset=True), TEXT_SCALES[self.text_size]
        return Kit(Context(t, PALETTES[self.theme], ticker, runner, scale, lit=self.buttons == "lit"))


def _one_of(choices: Iterable[T], wanted: object) -> T:
    return next((choice for choice in choices if choice == wanted), next(iter(choices)))
