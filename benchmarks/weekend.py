"""A seeded weekend: people checked in, then their characters' blows, effects, healing and undos."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters
from larpref.game.editions import EDITIONS
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.journal import UNDO, Draft, Event, Journal, MemoryStore, Store
from larpref.journal.clock import system_time
from larpref.larp import actions
from larpref.larp.audit import sheet_for
from larpref.larp.gear import Gear, Person
from larpref.larp.parser import parse_call
from larpref.rulebook import builtin

PEOPLE = 150
EVENTS = 10_000
LENGTH_MS = 44 * 3_600_000
SEED = 2026
AGO_MS = 6 * 3_600_000

_CALLS = [""] * 10 + ["2", "2", "critique", "2 critique", "2 de feu", "magique", "poison", "temporaire"]
_CALLS += ["mental peur 20 s", "mental rage 30 s", "paralysie", "poison ralentissement", "brise armure"]
_SYLLABLES = ["al", "bé", "cor", "dri", "el", "fan", "gau", "hé", "ise", "lo", "mor", "nœ", "ry", "vain"]


class Weekend(NamedTuple):
    people: list[Person]
    ids: list[str]
    """Of each person, and of their sheet."""
    events: list[Event]


def people(count: int = PEOPLE, seed: int = SEED) -> list[Person]:
    random = Random(seed)
    found: dict[str, Person] = {}
    while len(found) < count:
        name = " ".join("".join(random.choices(_SYLLABLES, k=k)).capitalize() for k in (2, 3))
        gear = (
            Gear(name="Épée", kind="arme", size=f"{random.randint(60, 130)} cm", material="metal"),
            Gear(
                name="Dague",
                kind="arme",
                size=f"{random.randint(20, 35)} cm",
                ps=random.choice([None] * 9 + [2]),
            ),
            Gear(name="Écu", kind="bouclier", size=f"{random.randint(10, 38)} po", material="wood"),
            Gear(
                name="Armure",
                kind="armure",
                material=random.choice(["leather", "metal"]),
                limbs=random.randint(0, 4),
            ),
        )
        figures = {"pv": random.randint(4, 7), "pe": random.randint(0, 4)}
        found[name] = Person(name=name, figures=figures, gear=gear)
    return list(found.values())


@cache
def weekend(scale: int = 1, seed: int = SEED) -> Weekend:
    """`scale` times 150 characters and 10,000 events, the last of which happen about now."""
    random, total = Random(seed), EVENTS * scale
    now = system_time() - LENGTH_MS
    journal = Journal(MemoryStore(), wall=lambda: now)
    registry, characters, crowd = Registry(journal), Characters(journal), people(PEOPLE * scale, seed)
    count = len(journal.append(*plan_import(registry, crowd).drafts))
    records = registry.records()
    for record in records:
        _, creation = characters.create(sheet_for(record.person, builtin()), record.id)
        count += len(journal.append(registry.check(record.id, "accepted", "Accueil"), creation))
    ids = [record.id for record in records]
    drafts = _skirmishes(random, journal, characters, ids)
    while count < total:
        now += LENGTH_MS // total
        count += len(journal.append(next(drafts)))
    return Weekend(crowd, ids, journal.all_events())


def quiet_weekend(scale: int = 1) -> list[Event]:
    """Its events some hours later, when no timer is left running."""
    return [e._replace(clock=e.clock - AGO_MS, at=max(0, e.at - AGO_MS)) for e in weekend(scale).events]


def copies(events: list[Event], count: int) -> Iterator[Event]:
    """`count` times as many people and events, each copy on a device of its own. Quicker than playing."""
    yield from events
    own = [event for event in events if not event.stream.startswith(EDITIONS)]
    for number in range(1, count):
        mark = f"{number:04x}"
        for event in own:
            data = event.data | {"target": mark + event.data["target"]} if event.kind == UNDO else event.data
            id, device, stream = mark + event.id, mark + event.device[4:], event.stream + mark
            yield event._replace(id=id, device=device, stream=stream, data=data)


def store_weekend(store: Store, scale: int = 1) -> Journal:
    """Fills a store in pieces of the size that compaction leaves."""
    journal, events = Journal(store), weekend(scale).events
    for start in range(0, len(events), 1000):
        asyncio.run(journal.save_merged(events[start : start + 1000]))
    return journal


def _skirmishes(random: Random, journal: Journal, characters: Characters, ids: list[str]) -> Iterator[Draft]:
    while True:
        id = random.choice(ids)
        blows = [
            actions.Blow(call=parse_call(call, builtin()))
            for call in random.choices(_CALLS, k=random.randint(2, 6))
        ]
        gain = actions.Gain(pool="pa_temp", points=2, seconds=600)
        care: list[actions.Action] = [actions.Treat(key="antidote"), actions.Heal(points=6), actions.Upkeep()]
        for action in [*[gain] * (random.random() < 0.2), *blows, *care]:
            with suppress(Refusal):
                yield characters.act(id, action)
            if random.random() < 0.03 and (undo := journal.undo(SHEETS + id)):
                yield undo
