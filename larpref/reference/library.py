"""Opening a book. Each has its own index, so no book's entries come up in another's results."""

from functools import cached_property, lru_cache
from importlib import import_module

from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.locale import LANGUAGES, Language, Translator
from larpref.reference.entries import Entry, Group
from larpref.reference.search import Hit, Index


class Book:
    """The module `books/<name>.py`, in one language and under one set of house rules."""

    def __init__(self, name: str, language: Language, rules: HouseRules) -> None:
        self.name, self.language, self.rules = name, language, rules
        module = import_module(f"larpref.reference.books.{name}")
        self.groups: list[Group] = module.groups(Translator(language), rules)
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
