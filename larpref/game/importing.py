"""What importing a list changes at the desk."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any, NamedTuple

from larpref.game.records import NAME, Record
from larpref.game.registry import Registry, _keys, _set, _stored, name_key
from larpref.journal import Draft
from larpref.larp.gear import Gear, Person


class ImportPlan(NamedTuple):
    drafts: list[Draft]
    added: list[str]
    changed: list[str]
    unchanged: list[str]


def plan_import(registry: Registry, people: Iterable[Person]) -> ImportPlan:
    """What a list would add and change. It removes nothing, and a blank in it erases nothing.

    A value that the list already gave is not given again, so a desk's correction outlives a second
    import. Ids come from names, so one list imported at three desks merges with no conflict.
    The second person of a name in the list is the second of that name in the event, and so on.
    """
    plan = ImportPlan([], [], [], [])
    held = defaultdict(list)
    for each in registry.records():
        held[name_key(each.person.name)].append(each.id)
    ids: dict[str, Iterator[str]] = {}
    for person in people:
        if (key := name_key(person.name)) not in ids:
            ids[key] = _ids_for(registry, key, held[key])
        record = registry._read(id := next(ids[key]))
        slots = record.slots if record else {}
        changes = dict(_news(person, record))
        absent = record is None or record.removed
        (plan.added if absent else plan.changed if changes else plan.unchanged).append(person.name)
        if absent or changes:
            plan.drafts.append(_set(id, slots, changes, imported=True))
    return plan


def _ids_for(registry: Registry, key: str, held: list[str]) -> Iterator[str]:
    """Those who have this name, then ids that come from the name and a rank. Nobody comes twice."""
    yield from held
    given = set(held)
    for rank in count(len(held)):
        seed = f"{key}\n{rank}" if rank else key
        id = registry._group(hashlib.blake2s(seed.encode(errors="replace"), digest_size=8).hexdigest())[0]
        if id not in given:
            given.add(id)
            yield id


def _values(person: Person, record: Record | None = None) -> Iterator[tuple[str, Any]]:
    """What is known of `person`, by slot. Items take the keys of `record`'s items of the same name."""
    yield NAME, person.name
    yield from person.figures.items()
    held = defaultdict(list)
    for key, gear in zip(record.keys, record.person.gear, strict=True) if record else ():
        held[name_key(gear.name)].append(key)
    used: set[str] = set()
    fresh: dict[str, Iterator[str]] = {}
    for gear in person.gear:
        name = name_key(gear.name)
        if name not in fresh:
            fresh[name] = chain(held[name], _keys(name))
        used.add(key := next(key for key in fresh[name] if key not in used))
        yield key, gear


def _news(person: Person, record: Record | None) -> Iterator[tuple[str, Any]]:
    for name, value in _values(person, record):
        slot = record.slots.get(name) if record else None
        if slot is None:
            yield name, value
        elif not (name == NAME and slot.value) and _stored(value) != slot.imported:
            if isinstance(value, Gear) and value.foam_safe is None and isinstance(slot.value, dict):
                value = value.but(foam_safe=slot.value.get("foam_safe"))
            if _stored(value) != slot.value:
                yield name, value
