"""Texts, from gettext catalogues: `en.po` holds them all, and each other `.po` is a language on offer.

The key `"steps.healed"` is the entry with that `msgctxt`, in the area `steps`. An area loads on first use, so
a screen that is never opened costs nothing at start-up. docs/translating.md has the format.
"""

from dataclasses import dataclass

from larpref.locale import french
from larpref.locale.catalogues import SOURCE, Catalogue, fields, languages, load

__all__ = ["DEFAULT", "LANGUAGES", "SOURCE", "Language", "Translator", "area", "language_name"]

Language = str
DEFAULT: Language = "fr"
LANGUAGES: tuple[Language, ...] = tuple(
    sorted(languages(), key=lambda language: (language != DEFAULT, language != SOURCE, language))
)


def area(name: str) -> tuple[str, ...]:
    """The keys of an area, without its name, in the order of `en.po`."""
    return tuple(key.partition(".")[2] for key in load(SOURCE, name).counts)


def language_name(language: Language) -> str:
    """What a language calls itself, or its code if its catalogue does not say."""
    said = "common.language" in load(language, "common").counts
    return Translator(language)("common.language") if said else language


@dataclass(frozen=True)
class Translator:
    """Words keys in one language, or in English where it lacks them: `t("larp.title.heal", points=2)`."""

    language: Language = DEFAULT
    typeset: bool = False
    """Bind French punctuation to its word with no-break spaces, for text that a screen wraps."""

    def __call__(self, key: str, /, **values: object) -> str:
        """Fill the text's `{fields}`. Values are inserted as they are, never read as templates."""
        catalogue = self._catalogue(key)
        text = catalogue.text(key, values)
        if catalogue.language == "fr":
            return french.fill(text, values, typeset=self.typeset)
        return text.format_map(values)

    def has(self, key: str) -> bool:
        return key in self._catalogue(key).counts

    def fields(self, key: str) -> set[str]:
        """The names of the values that a text takes."""
        return fields(self._catalogue(key).gettext(key))

    def _catalogue(self, key: str) -> Catalogue:
        name = key.partition(".")[0]
        catalogue = load(self.language, name)
        return catalogue if key in catalogue.counts else load(SOURCE, name)
