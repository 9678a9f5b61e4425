"""What a list would change in the event, namesakes included."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from larpref.exchange.lists.reader import PROFILE
from larpref.game.records import GEAR, Record
from larpref.game.registry import ImportPlan, Registry, name_key
from larpref.journal import Draft
from larpref.larp.gear import Person


def plan_list(registry: Registry, people: Iterable[Person]) -> ImportPlan:
    """The second person of a name in the list is the second of that name in the event, and so on."""
    seen: Counter[str] = Counter()
    ranked = []
    for person in people:
        ranked.append((person, seen[key := name_key(person.name)]))
        seen[key] += 1
    plan = registry.plan_import(person for person, rank in ranked if not rank)
    held = defaultdict(list)
    for record in registry.records():
        held[name_key(record.person.name)].append(record)
    for person, rank in filter(lambda pair: pair[1], ranked):
        records = held[name_key(person.name)]
        if rank >= len(records):
            plan.added.append(person.name)
            plan.drafts.append(registry.add(person)[1])
        else:
            drafts = list(_changes(registry, records[rank], person))
            (plan.changed if drafts else plan.unchanged).append(person.name)
            plan.drafts.extend(drafts)
    return plan


def _changes(registry: Registry, record: Record, person: Person) -> Iterator[Draft]:
    given = {key: getattr(person, key) for key in PROFILE}
    if news := {k: value for k, value in given.items() if value not in (None, getattr(record.person, k))}:
        yield registry.update(record.id, **news)
    held = defaultdict(list)
    for key, gear in zip(record.keys, record.person.gear, strict=True):
        held[name_key(gear.name)].append((key, gear))
    for gear in person.gear:
        same = held[name_key(gear.name)]
        slot, old = same.pop(0) if same else (None, None)
        if gear != old:
            yield registry.put_gear(record.id, gear, slot or f"{GEAR}{os.urandom(8).hex()}")
