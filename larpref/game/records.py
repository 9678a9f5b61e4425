"""One person at check-in, read from their events."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from larpref.game.decisions import DECISIONS, read_check, unreplaced
from larpref.game.decisions import Check as Check
from larpref.game.decisions import Decision as Decision
from larpref.game.items import ItemSlot
from larpref.game.versions import Slot, Version, digest, read_slots
from larpref.journal import Event
from larpref.larp.gear import ABOUT, Gear, Person
from larpref.text import encodable

FORMAT = 2
"""Of a person's events. Those of the first state none."""
NAME = "name"
GEAR, OWN, DETAIL, SECRET = "gear:", "about:", "detail:", "private:"
"""What a slot starts with: an item, one of `ABOUT`, a kept column, a private one. Any other is a figure."""
SKILL = "skill:"
TEXTS = (OWN, SKILL, DETAIL, SECRET)
PRESENCE = "at:presence"
Presence = Literal["expected", "present", "gone"]
PRESENCES: tuple[Presence, ...] = ("expected", "present", "gone")
"""Between desks that have not met, the furthest along is true."""


class Conflict(NamedTuple):
    """Values are a text, a number, a `Gear`, or None."""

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
    decision: Check | None = None
    """The one that stands, which after a merge need not be the last."""
    covered: bool = False
    """Whether that decision saw the figures and the gear as they are now."""
    presence: Presence = "expected"
    unread: bool = False
    """Whether part of it comes from a newer version."""

    @property
    def refused(self) -> bool:
        return self.decision is not None and self.decision.decision == "refused"

    def choices(self, *, private: bool) -> list[Conflict]:
        """The conflicts that someone may settle, who does or does not see `private` notes."""
        return [each for each in self.conflicts if private or not each.slot.startswith(SECRET)]

    @property
    def carried(self) -> dict[str, Gear]:
        return dict(zip(self.keys, self.person.gear, strict=True))

    @property
    def digests(self) -> list[str]:
        return [digest(self.slots[key].value) for key in self.keys]


def read_record(id: str, events: Sequence[Event], known: Collection[str]) -> Record | None:
    """`events` are in the order of their recording. None if they do not even name the person.

    A figure that is not `known` to the rulebook is kept, but nobody is asked to settle it.
    """
    slots = read_slots(events, new_slot)
    values = {name: _parsed(name, slot.value) for name, slot in slots.items()}
    if values.get(NAME) is None:
        return None
    keys = tuple(name for name, value in values.items() if isinstance(value, Gear))
    about: dict[str, Any] = {field: text for field in ABOUT if (text := values.get(OWN + field))}
    person = Person.model_construct(
        name=values[NAME],
        figures=_figures(values),
        gear=tuple(values[key] for key in keys),
        skills=_texts(values, SKILL),
        details=_texts(values, DETAIL),
        private=_texts(values, SECRET),
        **about,
    )
    conflicts = tuple(
        Conflict(name, tuple(version._replace(value=_parsed(name, version.value)) for version in versions))
        for name, slot in slots.items()
        if len(versions := slot.candidates) > 1
        and (
            name.startswith(GEAR)
            or (values[name] is not None and (name in (NAME, *known) or name.startswith(TEXTS)))
        )
    )
    checks = tuple(check for event in events if event.kind == "check" and (check := read_check(event)))
    record = Record(id, person, keys, checks, conflicts, slots, events[0].clock, _removed(events))
    ranked = [
        (check.decision == "refused", _covers(check, record, events), place, check)
        for place, check in enumerate(unreplaced(checks))
    ]
    _, covered, _, decision = max(ranked, default=(False, False, 0, None))
    unread = any(map(is_newer, events)) or any(
        name.startswith(GEAR) and values[name] is None and isinstance(slot.value, dict)
        for name, slot in slots.items()
    )
    return record._replace(decision=decision, covered=covered, presence=_presence(record), unread=unread)


def new_slot(name: str) -> Slot:
    return ItemSlot() if name.startswith(GEAR) else Slot()


def is_newer(event: Event) -> bool:
    """Whether it says something about a person that this version does not know how to read."""
    return (
        event.data.get("format", FORMAT) not in (1, FORMAT)
        or event.kind not in ("set", "check", "remove")
        or (event.kind == "check" and event.data.get("decision") not in DECISIONS)
    )


def slot_values(person: Person) -> Iterator[tuple[str, Any]]:
    """What is known of `person` by slot, but for their gear."""
    yield NAME, person.name
    yield from person.figures.items()
    yield from ((OWN + field, text) for field in ABOUT if (text := getattr(person, field)))
    yield from ((SKILL + key, text) for key, text in person.skills.items() if text)
    yield from ((DETAIL + header, text) for header, text in person.details.items() if text)
    yield from ((SECRET + header, text) for header, text in person.private.items() if text)


def _parsed(slot: str, value: Any) -> Any:
    if slot == PRESENCE or slot.startswith(TEXTS):
        return encodable(value) if isinstance(value, str) else None
    with suppress(ValidationError):
        if value is not None and slot.startswith(GEAR):
            return Gear.model_validate(value)
        if value is not None and slot == NAME:
            return Person(name=value).name
        if value is not None:
            return Person(name="?", figures={slot: value}).figures[slot]
    return None


def _figures(values: Mapping[str, Any]) -> dict[str, int]:
    return {name: value for name, value in values.items() if isinstance(value, int)}


def _texts(values: Mapping[str, Any], prefix: str) -> dict[str, str]:
    found = ((name, text) for name, text in values.items() if text and name.startswith(prefix))
    return {encodable(name.removeprefix(prefix)): text for name, text in found}


def _presence(record: Record) -> Presence:
    said = [each.value for each in record.slots[PRESENCE].candidates] if PRESENCE in record.slots else []
    accepted = any(check.decision != "refused" for check in record.checks)
    usual: Presence = "present" if accepted else "expected"
    return next((each for each in reversed(PRESENCES) if each in said), usual)


def _covers(check: Check, record: Record, events: Sequence[Event]) -> bool:
    """The first format kept no figures, and let its own desk change them and drop items afterwards."""
    if check.id in _seen_by_removals(events):
        return False  # Whoever comes back after a removal is checked again.
    now = Counter(record.digests)
    if check.figures is not None:
        return check.figures == record.person.figures and now == Counter(check.gear)
    place = next(n for n, event in enumerate(events) if event.id == check.id)
    later = [e for e in events[place:] if e.device == check.device and "format" not in e.data]
    slots = read_slots([*events[:place], *later], new_slot)
    then = {name: _parsed(name, slot.value) for name, slot in slots.items()}
    keys = {name for name, value in then.items() if isinstance(value, Gear)}
    return _figures(then) == record.person.figures and keys <= {*record.keys} and now <= Counter(check.gear)


def _removed(events: Sequence[Event]) -> bool:
    """A removal covers only the events that its phone had seen, so it never hides another desk's work.

    The same list, imported at another desk, is no such work.
    """
    if not (covered := _seen_by_removals(events)):
        return False
    writes = [event for event in events if event.kind in ("set", "check")]
    listed = [e.data.get("slots") for e in writes if e.id in covered and e.data.get("imported")]
    return all(
        e.id in covered
        or (e.data.get("imported") and "listed" not in e.data and e.data.get("slots") in listed)
        for e in writes
    )


def _seen_by_removals(events: Sequence[Event]) -> set[str]:
    lists = (event.data.get("seen") for event in events if event.kind == "remove")
    return {str(id) for seen in lists if isinstance(seen, list) for id in seen}
