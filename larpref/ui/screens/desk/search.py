"""Finding people by anything that is known of them."""

from collections.abc import Mapping

from larpref.larp.gear import Person
from larpref.text import fold


def searched_text(person: Person) -> str:
    """Names on the first line, and the rest on the second. Nothing private."""
    rest = (person.ticket, person.faction, *person.details.values())
    return fold(f"{person.name} {person.player}\n {' '.join(rest)}")


def matching(texts: Mapping[str, str], query: str) -> list[str]:
    """The ids whose folded text holds every word typed: names first, and a word's start before its middle.

    Within each rank they keep their order.
    """
    words = fold(query).split()
    ranks: tuple[list[str], ...] = ([], [], [], [])
    for id, text in texts.items():
        if all(word in text for word in words):
            names = text.partition("\n")[0]
            inside = not all(f" {word}" in f" {text}" for word in words)
            ranks[2 * inside + (not all(word in names for word in words))].append(id)
    return [id for rank in ranks for id in rank]
