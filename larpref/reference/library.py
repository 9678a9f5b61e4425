"""Opening a book. Each has its own index, so no book's entries come up in another's results."""

from functools import cached_property, lru_cache

from larpref.locale import LANGUAGES, Language, Translator
from larpref.reference.books import larp, tabletop
from larpref.reference.entries import Entry, Group
from larpref.reference.search import Hit, Index
from larpref.rulebook import Rulebook, builtin

LARP = "larp"


class Book:
    """The live-action book or a tabletop system's, in one language and under one rulebook."""

    def __init__(self, name: str, language: Language, rules: Rulebook) -> None:
        self.name, self.language, self.rules = name, language, rules
        t = Translator(language, typeset=True)
        self.groups: list[Group] = larp.groups(t, rules) if name == LARP else tabletop.groups(name, t)
        self.entries: dict[str, Entry] = {entry.id: entry for group in self.groups for entry in group.entries}

    def about(self, key: str) -> Entry:
        """The entry of a row of the rulebook, which may go by another key."""
        return self.entries[larp.homes(self.rules).get(key, key)]

    def search(self, query: str) -> list[Hit]:
        """The first search builds the index. Names in every language are found."""
        return self._index.search(query)

    @cached_property
    def _index(self) -> Index:
        others = (open_book(self.name, other, self.rules) for other in LANGUAGES if other != self.language)
        return Index(list(self.entries.values()), [list(book.entries.values()) for book in others])


@lru_cache(maxsize=12)
def open_book(name: str, language: Language, rules: Rulebook | None = None) -> Book:
    """The default rulebook, unless another is given."""
    return Book(name, language, rules or builtin())
