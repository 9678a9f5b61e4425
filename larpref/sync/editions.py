"""A rulebook's file outweighs thousands of blows, and each phone that played alone has a copy."""

from larpref.game.editions import edition
from larpref.journal import Event, Journal, MemoryStore
from larpref.sync.access import EDITIONS


def is_wanted_edition(event: Event, journal: Journal) -> bool:
    """A rulebook that the hub lacks, and that is what its stream and its name say."""
    if journal.stored(event.stream):
        return False
    alone = Journal(MemoryStore())
    alone.merge([event, *journal.stored(f"{EDITIONS}{event.data.get('base')}")])
    rules = edition(alone, event.stream.removeprefix(EDITIONS))
    return rules is not None and rules.name == event.data.get("name")
