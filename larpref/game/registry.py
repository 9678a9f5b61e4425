"""The people at check-in. Methods that change something give drafts, which the caller saves."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, count
from typing import Any, Literal

from larpref.errors import Refusal
from larpref.game.records import GEAR, NAME, Decision, Record, read_record
from larpref.game.rules import current_rules
from larpref.game.versions import Slot, digest
from larpref.journal import Draft, Event, Journal
from larpref.journal.events import recording_order
from larpref.larp.audit import audit_person
from larpref.larp.gear import Gear, Person
from larpref.text import fold

PEOPLE = "person/"
LINKS = "people-links"
"""What was decided about namesakes: events of kind "same" or "apart", each with two ids."""

Status = Literal["waiting", "done", "flagged"]


def name_key(name: str) -> str:
    """Two names with one key are the same name."""
    return " ".join(fold(name).split())


class Registry:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._records: dict[str, tuple[object, Record | None]] = {}
        self._linked: tuple[int, dict[str, tuple[str, ...]]] = (0, {})

    def records(self) -> list[Record]:
        """Everyone, in the order in which they were added."""
        ids = (stream.removeprefix(PEOPLE) for stream in self._journal.streams(PEOPLE))
        found = (self._read(id) for id in dict.fromkeys(self._group(id)[0] for id in ids))
        return sorted(
            (r for r in found if r and not r.removed), key=lambda record: (record.created, record.id)
        )

    def record(self, id: str) -> Record:
        """`id` may be that of a namesake who was joined to this person."""
        if (record := self._read(id)) is None:
            raise Refusal("audit.no_such_person")
        return record

    def status(self, record: Record) -> Status:
        """Flagged: refused, in conflict, or with a finding that no check-in has covered.

        Someone who adds or changes an item after their check-in is waiting again.
        """
        last = record.checks[-1] if record.checks else None
        if record.conflicts or (last and last.decision == "refused"):
            return "flagged"
        if last is None:
            return "waiting"
        findings = audit_person(record.person, current_rules(self._journal)).all_findings
        if Counter[str](findings) - Counter(last.findings):
            return "flagged"
        return "waiting" if Counter(_digests(record)) - Counter(last.gear) else "done"

    def add(self, person: Person) -> tuple[str, Draft]:
        id = os.urandom(8).hex()
        return id, _set(id, {}, dict(_values(person)))

    def update(self, id: str, /, **fields: Any) -> Draft:
        """Changes the name or figures. Raises pydantic's error for a value that a `Person` cannot have."""
        record = self.record(id)
        figures = {key: value for key, value in fields.items() if key != NAME and value is not None}
        person = Person(name=fields.get(NAME, record.person.name), figures=figures)
        known = dict(_values(person))
        return _set(id, record.slots, {key: known.get(key) for key in fields})

    def put_gear(self, id: str, gear: Gear, key: str | None = None) -> Draft:
        """Adds an item, or replaces the one that has `key`."""
        return self.change_gear(id, [(key, gear)])

    def change_gear(self, id: str, changes: Iterable[tuple[str | None, Gear | None]]) -> Draft:
        """Several items in one event, so in one undo. No key adds an item, and no item drops the key's."""
        slots, values = self.record(id).slots, dict[str, Gear | None]()
        for key, gear in changes:
            if key:
                values[key] = gear
            elif gear:
                values[next(k for k in _keys(gear.name) if k not in slots and k not in values)] = gear
        return _set(id, slots, values)

    def drop_gear(self, id: str, key: str) -> Draft:
        return self.choose(id, key, None)

    def choose(self, id: str, slot: str, value: Any) -> Draft:
        """Settles a conflict."""
        return _set(id, self.record(id).slots, {slot: value})

    def remove(self, id: str) -> Draft:
        return Draft(PEOPLE + id, "remove", {"seen": [event.id for event in self._events(id)]})

    def check(self, id: str, decision: Decision, by: str, reason: str = "") -> Draft:
        """A check-in, added to the earlier ones. An override needs its reason."""
        if not by.strip():
            raise Refusal("audit.needs_who")
        if decision == "overridden" and not reason.strip():
            raise Refusal("audit.needs_reason")
        findings = audit_person(self.record(id).person, current_rules(self._journal)).all_findings
        data = {"decision": decision, "by": by.strip(), "reason": reason.strip(), "findings": findings}
        return Draft(PEOPLE + id, "check", {**data, "gear": _digests(self.record(id))})

    def namesakes(self) -> list[tuple[Record, Record]]:
        """Pairs of people with one name, about whom nothing has been decided."""
        apart = {frozenset(self._group(id)[0] for id in ids) for ids in self._links("apart")}
        by_name = defaultdict(list)
        for record in self.records():
            by_name[name_key(record.person.name)].append(record)
        pairs = (pair for records in by_name.values() for pair in combinations(records, 2))
        return [(a, b) for a, b in pairs if frozenset((a.id, b.id)) not in apart]

    def join(self, a: str, b: str) -> Draft:
        """Makes one person of two. All is kept, and what differs becomes a conflict."""
        return Draft(LINKS, "same", {"ids": sorted((a, b))})

    def keep_apart(self, a: str, b: str) -> Draft:
        return Draft(LINKS, "apart", {"ids": sorted((a, b))})

    def _links(self, kind: str) -> list[list[str]]:
        pairs = (event.data.get("ids") for event in self._journal.live(LINKS) if event.kind == kind)
        return [list(map(str, ids)) for ids in pairs if isinstance(ids, list)]

    def _group(self, id: str) -> tuple[str, ...]:
        """The ids that were joined to this one, sorted. The first stands for them all."""
        if self._linked[0] != (revision := self._journal.revision(LINKS)):
            groups: dict[str, tuple[str, ...]] = {}
            for ids in self._links("same"):
                group = tuple(sorted({member for each in ids for member in groups.get(each, (each,))}))
                groups |= dict.fromkeys(group, group)
            self._linked = (revision, groups)
        return self._linked[1].get(id, (id,))

    def _events(self, id: str) -> list[Event]:
        return sorted(
            (e for each in self._group(id) for e in self._journal.live(PEOPLE + each)), key=recording_order
        )

    def _read(self, id: str) -> Record | None:
        group, rules = self._group(id), current_rules(self._journal)
        known = rules.asked_figures + rules.figures
        stamp = known, [(each, self._journal.revision(PEOPLE + each)) for each in group]
        if (cached := self._records.get(group[0])) is None or cached[0] != stamp:
            cached = self._records[group[0]] = (stamp, read_record(group[0], self._events(id), known))
        return cached[1]


def _keys(name: str) -> Iterator[str]:
    """An item's key comes from its name, so that two desks that add the same item hold one item."""
    return (f"{GEAR}{name_key(name)}#{number}" for number in count(1))


def _stored(value: Any) -> Any:
    return value.model_dump(mode="json", exclude_defaults=True) if isinstance(value, Gear) else value


def _digests(record: Record) -> list[str]:
    return [digest(record.slots[key].value) for key in record.keys]


def _set(id: str, slots: Mapping[str, Slot], values: Mapping[str, Any], **marks: bool) -> Draft:
    writes = {name: (slots.get(name) or Slot()).write(_stored(value)) for name, value in values.items()}
    return Draft(PEOPLE + id, "set", {"slots": writes, **marks})


def _values(person: Person) -> Iterator[tuple[str, Any]]:
    """What is known of `person`, by slot."""
    yield NAME, person.name
    yield from person.figures.items()
    used: set[str] = set()
    for gear in person.gear:
        used.add(key := next(key for key in _keys(gear.name) if key not in used))
        yield key, gear
