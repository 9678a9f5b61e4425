"""A list's rows and the desk's people in one flat form, so that they compare field by field."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from larpref.game.items import flat
from larpref.game.records import GEAR, OWN, PRESENCE, Record, slot_values
from larpref.game.registry import name_key
from larpref.journal import Event
from larpref.larp.gear import Gear, Person

Facts = dict[str, Any]
"""A person's by slot, or an item's by field. What is not said is not there."""

PLAYER, TICKET = OWN + "player", OWN + "ticket"
USUAL: Facts = {"torso": True, "limbs": 0, "full_limbs": 0, "forged": 0, "aside": False}
"""What an item has without storing it."""


class Row(NamedTuple):
    """One person of a list. `number` is theirs among namesakes, if the list numbers them."""

    facts: Facts
    items: list[Facts]
    number: int | None


class Held(NamedTuple):
    """A person by id, or an item by key: as it is `now`, and as lists last gave it."""

    key: str
    now: Facts
    listed: Facts
    removed: bool
    items: Sequence["Held"] = ()
    number: int | None = None


def rows_of(people: Sequence[Person], numbers: Sequence[int | None] = ()) -> list[Row]:
    """Those whom nothing tells apart are numbered in order."""
    marks = [(name_key(each.name), each.player, each.ticket) for each in people]
    shared, seen, rows = Counter(marks), Counter[object](), []
    for place, (person, mark) in enumerate(zip(people, marks, strict=True)):
        number = numbers[place] if numbers else None
        if number is None and shared[mark] > 1:
            seen[mark] += 1
            number = seen[mark]
        rows.append(Row(dict(slot_values(person)), [item_facts(g, said=True) for g in person.gear], number))
    return rows


def item_facts(gear: Gear, *, said: bool = False) -> Facts:
    """With `said`, only the fields that were given."""
    names = gear.model_fields_set if said else Gear.model_fields
    fields = {name: value for name, value in vars(gear).items() if name in names and value is not None}
    return flat({name: dict(v) if isinstance(v, Mapping) else v for name, v in fields.items()})


def held_of(record: Record, shown: Record, events: Sequence[Event]) -> Held:
    """`shown` is the record with what its sheet has changed since."""
    listed, items, carried = {}, [], record.carried | shown.carried
    for name, slot in record.slots.items():
        if name in carried:
            items.append(Held(name, item_facts(carried[name]), _given(slot.imported), removed=False))
        elif name.startswith(GEAR):
            if slot.value is None and (given := _given(slot.imported)):
                items.append(Held(name, given, given, removed=True))
        elif name != PRESENCE and isinstance(slot.imported, str | int):
            listed[name] = slot.imported
    number = namesake_number(events)
    return Held(record.id, dict(slot_values(shown.person)), listed, record.removed, items, number)


def namesake_number(events: Sequence[Event]) -> int | None:
    stated = (event.data.get("namesake") for event in reversed(events))
    return next((each for each in stated if type(each) is int and each > 0), None)


def agreement(facts: Facts, held: Held) -> int:
    """How many more fields agree than differ."""
    return sum(
        1 if value in (held.now.get(field), held.listed.get(field)) else -(field in held.now)
        for field, value in facts.items()
    )


def is_measure(field: str) -> bool:
    return field == "size" or field.startswith("measures.")


def _given(item: Any) -> Facts:
    fields = {name: value for name, value in flat(item).items() if isinstance(value, str | int)}
    return USUAL | fields if fields else {}
