"""Opening a book. Each has its own index, so no book's entries come up in another's results."""

from functools import cached_property, lru_cache

from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.locale import LANGUAGES, Language, Translator
from larpref.reference.books import larp, tabletop
from larpref.reference.entries import Entry, Group
from larpref.reference.search import Hit, Index

LARP = "larp"


class Book:
    """The live-action book or a tabletop system's, in one language and under one set of house rules."""

    def __init__(self, name: str, language: Language, rules: HouseRules) -> None:
        self.name, self.language, self.rules = name, language, rules
        t = Translator(language, typeset=True)
        self.groups: list[Group] = larp.groups(t, rules) if name == LARP else tabletop.groups(name, t)
        self.entries: dict[str, Entry] = {entry.id: entry for group in self.groups for entry in group.entries}

    def search(self, query: str) -> list[Hit]:
        """The first search builds the index. Names in every language are found."""
        return self._index.search(query)

    @cached_property
    def _index(self) -> Index:
        others = (open_book(self.name, other, self.rules) for other in LANGUAGES if other != self.language)
        return Index(list(self.entries.values()), [list(book.entries.values()) for book in others])


@lru_cache(maxsize=12)
def open_book(name: str, language: Language, rules: HouseRules = DEFAULT_RULES) -> Book:
    return Book(name, language, rules)
