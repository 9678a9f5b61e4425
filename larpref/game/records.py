"""One person at check-in, read from their events."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from larpref.game.versions import Slot, Version, read_slots
from larpref.journal import Event
from larpref.larp.gear import Gear, Person
from larpref.text import encodable

NAME, GEAR = "name", "gear:"
"""The slot of a name, and what that of an item starts with. Any other slot is a figure."""
Decision = Literal["accepted", "refused", "overridden"]


class Check(NamedTuple):
    decision: Decision
    by: str
    reason: str
    at: int
    findings: tuple[str, ...]
    device: str
    gear: tuple[str, ...]
    """A digest of each item as it was when checked."""


class Conflict(NamedTuple):
    """`slot` is `NAME`, a figure or an item's key. Values are a name, a number, a `Gear`, or None."""

    slot: str
    versions: tuple[Version, ...]


class Record(NamedTuple):
    id: str
    person: Person
    keys: tuple[str, ...]
    """The key of each item of `person.gear`."""
    checks: tuple[Check, ...]
    """All of them, oldest first."""
    conflicts: tuple[Conflict, ...]
    slots: dict[str, Slot]
    created: int
    removed: bool


def read_record(id: str, events: Sequence[Event], known: Collection[str]) -> Record | None:
    """`events` are in the order of their recording. None if they do not even name the person.

    A figure that is not `known` to the rulebook is kept, but nobody is asked to settle it.
    """
    slots = read_slots(events)
    values = {name: _parsed(name, slot.value) for name, slot in slots.items()}
    if values.get(NAME) is None:
        return None
    keys = tuple(name for name, value in values.items() if isinstance(value, Gear))
    figures = {name: value for name, value in values.items() if isinstance(value, int)}
    person = Person.model_construct(
        name=values[NAME], figures=figures, gear=tuple(values[key] for key in keys)
    )
    conflicts = tuple(
        Conflict(name, tuple(version._replace(value=_parsed(name, version.value)) for version in versions))
        for name, slot in slots.items()
        if len(versions := slot.candidates) > 1
        and (name.startswith(GEAR) or (values[name] is not None and name in (NAME, *known)))
    )
    checks = tuple(check for event in events if event.kind == "check" and (check := _check(event)))
    return Record(id, person, keys, checks, conflicts, slots, events[0].clock, _removed(events))


def _parsed(slot: str, value: Any) -> Any:
    with suppress(ValidationError):
        if value is not None and slot.startswith(GEAR):
            return Gear.model_validate(value)
        if value is not None and slot == NAME:
            return Person(name=value).name
        if value is not None:
            return Person(name="?", figures={slot: value}).figures[slot]
    return None


def _check(event: Event) -> Check | None:
    data = event.data
    findings, gear = data.get("findings", []), data.get("gear", [])
    if data.get("decision") not in ("accepted", "refused", "overridden") or not (
        isinstance(findings, list) and isinstance(gear, list)
    ):
        return None
    by, reason = encodable(data.get("by", "")), encodable(data.get("reason", ""))
    findings, gear = tuple(map(encodable, findings)), tuple(map(encodable, gear))
    return Check(data["decision"], by, reason, event.at, findings, event.device, gear)


def _removed(events: Sequence[Event]) -> bool:
    """A removal covers only the events that its phone had seen, so it never hides another desk's work."""
    covered: set[str] = set()
    for event in events:
        if event.kind == "remove" and isinstance(seen := event.data.get("seen"), list):
            covered.update(map(str, seen))
    return all(event.id in covered for event in events if event.kind in ("set", "check"))
