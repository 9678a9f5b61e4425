"""What a file of events would change here, worked out on a copy so that nothing is stored."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters
from larpref.game.editions import record_count
from larpref.game.games import Game, game_of
from larpref.game.records import Record
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.game.updates import update_needed
from larpref.journal import Event, Journal, MemoryStore
from larpref.rulebook import Rulebook
from larpref.text import fold


class Names(NamedTuple):
    """`gone` were put away, removed or joined on the other phone. Their records stay in the journal."""

    added: list[str]
    changed: list[str]
    gone: list[str]


class RuleChange(NamedTuple):
    name: str
    old: int
    new: int


class Preview(NamedTuple):
    """`conflicts` names the people about whom there will be a new choice to make."""

    records: int
    people: Names
    sheets: Names
    rules: list[RuleChange]
    conflicts: list[str]
    old_rules: Rulebook
    new_rules: Rulebook
    """`rules` compares the new rulebook's variants with the old one's, or with its own defaults."""
    updates: list[Refusal]
    """What this version will not be able to read."""
    game: Game


def preview_merge(journal: Journal, events: Sequence[Event], *, private: bool = True) -> Preview:
    merged = Journal(MemoryStore(), wall=journal.now)
    merged.merge(journal.all_events())
    new = merged.merge(events)
    before, after = Registry(journal), Registry(merged)
    old_rules, known = current_rules(journal), open_conflicts(before)
    new_rules = current_rules(merged)
    former = new_rules.usual.settings() | (old_rules.settings() if old_rules.name == new_rules.name else {})
    return Preview(
        record_count(merged) - record_count(journal) or new,
        _people(before, after),
        _sheets(journal, merged),
        [
            RuleChange(name, former[name], value)
            for name, value in new_rules.settings().items()
            if value != former[name]
        ],
        _sorted({name for key, name in open_conflicts(after, private=private).items() if key not in known}),
        old_rules,
        new_rules,
        update_needed(merged),
        game_of(merged),
    )


def open_conflicts(registry: Registry, *, private: bool = True) -> dict[object, str]:
    """Each choice that waits, edits and namesakes alike, with the name of the person it is about."""
    found: dict[object, str] = {
        (record.id, conflict.slot): record.person.name
        for record in registry.records()
        for conflict in record.choices(private=private)
    }
    return found | {frozenset((a.id, b.id)): a.person.name for a, b in registry.namesakes()}


def _people(before: Registry, after: Registry) -> Names:
    old, new = ({record.id: record for record in registry.records()} for registry in (before, after))
    return _compare(
        {id: record.person.name for id, record in old.items()},
        {id: record.person.name for id, record in new.items()},
        {id for id in old.keys() & new.keys() if _shown(old[id]) != _shown(new[id])},
    )


def _shown(record: Record) -> object:
    return record.person, record.checks, record.conflicts


def _sheets(before: Journal, after: Journal) -> Names:
    old, new = ({row.id: row.name for row in Characters(journal).listings()} for journal in (before, after))
    return _compare(old, new, {id for id in old if before.live(SHEETS + id) != after.live(SHEETS + id)})


def _compare(old: dict[str, str], new: dict[str, str], touched: set[str]) -> Names:
    return Names(
        _sorted(name for id, name in new.items() if id not in old),
        _sorted(name for id, name in new.items() if id in touched),
        _sorted(name for id, name in old.items() if id not in new),
    )


def _sorted(names: Iterable[str]) -> list[str]:
    return sorted(names, key=fold)
