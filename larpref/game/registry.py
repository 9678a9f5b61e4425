"""The people at check-in. Methods that change something give drafts, which the caller saves."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, count
from typing import Any, Literal

from larpref.errors import Refusal
from larpref.game.records import (
    FORMAT,
    GEAR,
    NAME,
    PRESENCE,
    SECRET,
    Decision,
    Presence,
    Record,
    is_newer,
    new_slot,
    read_record,
    slot_values,
)
from larpref.game.rules import current_rules
from larpref.game.versions import Slot, digest
from larpref.journal import Draft, Event, Journal
from larpref.journal.events import recording_order
from larpref.larp.audit import audit_person
from larpref.larp.gear import Gear, Person
from larpref.rulebook import Rulebook
from larpref.text import fold

PEOPLE = "person/"
PRIVATE = "private/"
"""A person's private notes have a stream of their own, which need not go where the rest goes."""
LINKS = "people-links"
"""What was decided about namesakes: events of kind "same" or "apart", each with their ids."""

Status = Literal["waiting", "done", "flagged"]


def name_key(name: str) -> str:
    """Two names with one key are the same name."""
    return " ".join(fold(name).split())


class Registry:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._records: dict[str, tuple[object, Record | None]] = {}
        self._linked: tuple[int, dict[str, tuple[str, ...]]] = (0, {})
        self._statuses: dict[str, tuple[Record, Rulebook, Status]] = {}

    def records(self, *, removed: bool = False) -> list[Record]:
        """Everyone, in the order in which they were added. Those who were `removed` only if asked."""
        ids = (stream.removeprefix(PEOPLE) for stream in self._journal.streams(PEOPLE))
        rules = current_rules(self._journal)
        found = (self._read(id, rules) for id in dict.fromkeys(self._group(id)[0] for id in ids))
        return sorted(
            (r for r in found if r and (removed or not r.removed)),
            key=lambda record: (record.created, record.id),
        )

    def record(self, id: str) -> Record:
        """`id` may be that of a namesake who was joined to this person."""
        if (record := self._read(id)) is None:
            raise Refusal("audit.no_such_person")
        return record

    def unread(self) -> list[str]:
        """The names of those whom a newer version wrote about, or "?" if not even that can be read."""
        ids = (stream.removeprefix(PEOPLE) for stream in self._journal.streams(PEOPLE))
        nameless = any(self._read(id) is None and any(map(is_newer, self._events(id))) for id in ids)
        return [record.person.name for record in self.records() if record.unread] + ["?"] * nameless

    def status(self, record: Record, rules: Rulebook | None = None) -> Status:
        """Flagged: refused, in conflict, partly unread, or with a finding that the decision did not see.

        Someone whose figures or gear change after their decision is waiting again.
        """
        rules = rules or current_rules(self._journal)
        held = self._statuses.get(record.id)
        if held is None or held[0] is not record or held[1] is not rules:
            held = self._statuses[record.id] = (record, rules, _status(record, rules))
        return held[2]

    def add(self, person: Person) -> tuple[str, Draft]:
        id = os.urandom(8).hex()
        public, *private = self.write(id, dict(_values(person)))
        return id, public._replace(needs=tuple(private))

    def write(
        self,
        id: str,
        values: Mapping[str, Any],
        *,
        listed: Mapping[str, Any] | None = None,
        seen: Record | None = None,
    ) -> list[Draft]:
        """Sets slots, each in its stream. None clears one, and of a `Gear` only what differs is written.

        `listed` is what an imported list says of each slot, written or not: `Slot.imported` gives it back.
        For an item it holds the stored fields that the list has. `seen` is the record that was on screen:
        what has changed since then is not replaced unseen.
        """
        record = seen or self._read(id)
        drafts = []
        for stream, secret in ((PEOPLE, False), (PRIVATE, True)):
            own, given = (
                {name: _stored(value) for name, value in each.items() if name.startswith(SECRET) == secret}
                for each in (values, listed or {})
            )
            marks = {} if listed is None else {"imported": True, "listed": given}
            if own or given or not (secret or values or listed):
                draft = _set(id, record.slots if record else {}, own, **marks)
                drafts.append(draft._replace(stream=stream + id))
        return drafts

    def update(self, id: str, /, **fields: Any) -> Draft:
        """Changes the name or figures. Raises pydantic's error for a value that a `Person` cannot have."""
        record = self.record(id)
        figures = {key: value for key, value in fields.items() if key != NAME and value is not None}
        person = Person(name=fields.get(NAME, record.person.name), figures=figures)
        known = dict(_values(person))
        return _set(id, record.slots, {key: known.get(key) for key in fields})

    def mark(self, id: str, presence: Presence) -> Draft:
        return _set(id, self.record(id).slots, {PRESENCE: presence})

    def put_gear(self, id: str, gear: Gear, key: str | None = None) -> Draft:
        """Adds an item, or changes the one that has `key`."""
        return self.change_gear(id, [(key, gear)])

    def change_gear(
        self, id: str, changes: Iterable[tuple[str | None, Gear | None]], seen: Record | None = None
    ) -> Draft:
        """Several items in one event, so in one undo. No key adds an item, and no item drops the key's.

        Only the fields that differ from `seen`, the record as its editor opened it, are written.
        """
        slots, values = self.record(id).slots, dict[str, Gear | None]()
        for key, gear in changes:
            if key:
                values[key] = gear
            elif gear:
                values[next(k for k in _keys(gear.name) if k not in slots and k not in values)] = gear
        return _set(id, seen.slots if seen else slots, values)

    def choose(self, id: str, slot: str, value: Any, seen: Record | None = None) -> Draft:
        """Settles a conflict."""
        write = ((seen or self.record(id)).slots.get(slot) or new_slot(slot)).settle(_stored(value))
        stream = PRIVATE if slot.startswith(SECRET) else PEOPLE
        return Draft(stream + id, "set", {"slots": {slot: write}, "format": FORMAT})

    def remove(self, id: str) -> Draft:
        return Draft(PEOPLE + id, "remove", {"seen": [event.id for event in self._events(id)]})

    def check(
        self,
        id: str,
        decision: Decision,
        by: str,
        reason: str = "",
        *,
        seen: Record | None = None,
        gear: Mapping[str, Gear] | None = None,
    ) -> Draft:
        """A decision on the record that was `seen`. An override needs its reason.

        `gear` changes items, by key, in the same event. Whoever is not refused is marked present.
        """
        if not by.strip():
            raise Refusal("audit.needs_who")
        if decision == "overridden" and not reason.strip():
            raise Refusal("audit.needs_reason")
        record, changes = seen or self.record(id), dict(gear or {})
        if record.unread:
            raise Refusal("update.people", names=record.person.name)
        person = record.person.but(gear=tuple((record.carried | changes).values()))
        held = zip(record.keys, record.digests, strict=True)
        arrives = {PRESENCE: "present"} if decision != "refused" and record.presence != "present" else {}
        data = {
            "decision": decision,
            "by": by.strip(),
            "reason": reason.strip(),
            "findings": audit_person(person, current_rules(self._journal)).all_findings,
            "gear": [digest(_stored(changes[key])) if key in changes else old for key, old in held],
            "figures": person.figures,
            "over": [check.id for check in record.checks],
        }
        return Draft(PEOPLE + id, "check", {**data, **_set(id, record.slots, {**changes, **arrives}).data})

    def namesakes(self) -> list[tuple[Record, Record]]:
        """Pairs with one name, about whom nothing has been decided. Two real names make two people."""
        apart = defaultdict(set)
        for link, ids in enumerate(self._links("apart")):
            for id in ids:
                apart[self._group(id)[0]].add(link)
        by_name = defaultdict(list)
        for record in self.records():
            by_name[name_key(record.person.name)].append(record)
        pairs = (pair for records in by_name.values() for pair in combinations(records, 2))
        return [
            (a, b)
            for a, b in pairs
            if apart[a.id].isdisjoint(apart[b.id]) and not _two_players(a.person, b.person)
        ]

    def join(self, a: str, b: str) -> Draft:
        """Makes one person of two. All is kept, and what differs becomes a conflict."""
        return Draft(LINKS, "same", {"ids": sorted((a, b))})

    def events(self, id: str) -> list[Event]:
        """What counts of this person, in the order of its recording."""
        return self._events(id)

    def group(self, id: str) -> tuple[str, ...]:
        """This id and those that were joined to it, sorted."""
        return self._group(id)

    @property
    def journal(self) -> Journal:
        return self._journal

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

    def _streams(self, id: str) -> list[str]:
        return [stream + each for each in self._group(id) for stream in (PEOPLE, PRIVATE)]

    def _events(self, id: str) -> list[Event]:
        journal = self._journal
        streams = filter(journal.stored, self._streams(id))
        return sorted((event for stream in streams for event in journal.live(stream)), key=recording_order)

    def _read(self, id: str, rules: Rulebook | None = None) -> Record | None:
        first, rules = self._group(id)[0], rules or current_rules(self._journal)
        stamp = rules.digest, [(stream, self._journal.revision(stream)) for stream in self._streams(id)]
        if (cached := self._records.get(first)) is None or cached[0] != stamp:
            known = rules.asked_figures + rules.figures
            cached = self._records[first] = (stamp, read_record(first, self._events(id), known))
        return cached[1]


def _status(record: Record, rules: Rulebook) -> Status:
    if record.conflicts or record.refused or record.unread:
        return "flagged"
    if record.decision is None:
        return "waiting"
    if Counter[str](audit_person(record.person, rules).all_findings) - Counter(record.decision.findings):
        return "flagged"
    return "done" if record.covered else "waiting"


def _two_players(a: Person, b: Person) -> bool:
    """The order of first and last name tells nothing."""
    one, other = (sorted(name_key(person.player).split()) for person in (a, b))
    return bool(one and other and one != other)


def _keys(name: str) -> Iterator[str]:
    """An item's key comes from its name, so that two desks that add the same item hold one item."""
    return (f"{GEAR}{name_key(name)}#{number}" for number in count(1))


def _stored(value: Any) -> Any:
    return value.model_dump(mode="json", exclude_defaults=True) if isinstance(value, Gear) else value


def _set(id: str, slots: Mapping[str, Slot], values: Mapping[str, Any], **marks: Any) -> Draft:
    writes = {name: (slots.get(name) or Slot()).write(_stored(value)) for name, value in values.items()}
    return Draft(PEOPLE + id, "set", {"slots": writes, "format": FORMAT, **marks})


def _values(person: Person) -> Iterator[tuple[str, Any]]:
    """What is known of `person`, by slot."""
    yield from slot_values(person)
    used: set[str] = set()
    for gear in person.gear:
        used.add(key := next(key for key in _keys(gear.name) if key not in used))
        yield key, gear
