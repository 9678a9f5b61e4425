"""Starting a game, afresh or as a new edition of the current one."""

import hashlib
from collections.abc import Iterator
from datetime import date

from larpref.game import waves
from larpref.game.bestiary import Bestiary
from larpref.game.collection import Games
from larpref.game.games import Game, checked_name, describe, game_of
from larpref.game.identity import Identity
from larpref.game.importing.facts import TICKET, namesake_number
from larpref.game.records import SECRET, slot_values
from larpref.game.registry import LINKS, Registry
from larpref.game.rules import current_rules, use_rulebook
from larpref.game.updates import update_needed
from larpref.journal import Draft, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.journal.events import recording_order
from larpref.rulebook import Rulebook, builtin
from larpref.text import fold


async def start_game(
    games: Games,
    name: str,
    starts: date | None = None,
    ends: date | None = None,
    *,
    rules: Rulebook | None = None,
    carry: bool = False,
    private: bool = False,
) -> GameJournal:
    """Makes it current. `rules` replaces the default or, in a new edition, the rules that it would carry."""
    await games.recover()
    if carry and (unread := update_needed(games.journal)):
        raise unread[0]
    old, name = games.journal, checked_name(name)
    games.check_name(name)
    id = _edition_id(old, name) if carry else None
    naming = describe(Game(), name, starts, ends, id=None if games.find(id) else id)
    rules = rules or (current_rules(old) if carry else builtin())
    brought = [*_people(old, private), *_creatures(old), *waves.carried(old)] if carry else []

    async def fill(journal: Journal) -> None:
        usual = rules.digest == builtin().digest and not rules.changes()
        # Dated 0, they never replace what another desk has changed since it started the same edition.
        settings = [] if usual else [draft._replace(at=0) for draft in use_rulebook(journal, rules)]
        await journal.save(naming, *settings, *brought)

    return await games.start(fill)


def _edition_id(old: Journal, name: str) -> str | None:
    """Two desks that carry one game over under one name start the same game."""
    if not old.stored():
        return None
    game = game_of(old)
    parent = game.id if game.name else min(old.stored(), key=recording_order).id
    return hashlib.blake2s(f"{parent}\n{fold(name)}".encode(errors="replace"), digest_size=8).hexdigest()


def _people(old: Journal, private: bool) -> Iterator[Draft]:
    """Under the same ids. What a list last said comes too, so the same list undoes no measure or upgrade."""
    registry, fresh = Registry(old), Registry(Journal(MemoryStore()))
    identity = Identity(old, registry)
    for record in registry.records():
        shown = identity.shown(record)
        values = dict(slot_values(shown.person))
        values |= {key: gear.but(foam_safe=None, aside=False) for key, gear in shown.carried.items()}
        values.pop(TICKET, None)
        values = {slot: value for slot, value in values.items() if private or not slot.startswith(SECRET)}
        listed = {slot: record.slots[slot].imported for slot in values.keys() & record.slots.keys()}
        listed = {slot: _unchecked(value) for slot, value in listed.items() if value is not None}
        public, *notes = fresh.write(record.id, values, listed=listed or None)
        number = namesake_number(registry.events(record.id))
        yield public._replace(data={**public.data, "namesake": number}) if number else public
        yield from notes
    for event in old.live(LINKS):
        yield Draft(LINKS, event.kind, event.data)


def _unchecked(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {field: each for field, each in value.items() if field not in ("foam_safe", "aside")}


def _creatures(old: Journal) -> Iterator[Draft]:
    bestiary = Bestiary(old)
    for id, creature in bestiary.creatures().items():
        yield bestiary.save(creature, id)[1]._replace(at=0)
