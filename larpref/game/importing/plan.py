"""From a list's people to the events that would import them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from larpref.game.identity import Identity
from larpref.game.import_questions import SAME, Answers, Asker, Question
from larpref.game.importing.facts import PLAYER, Facts, Held, Row, held_of, rows_of
from larpref.game.importing.fields import Merge, free_key, stored
from larpref.game.importing.likeness import people_alike
from larpref.game.importing.matching import has_character, match_people, named, new_ids
from larpref.game.records import FORMAT, NAME, PRESENCE, SECRET
from larpref.game.registry import LINKS, PEOPLE, PRIVATE, Registry
from larpref.game.versions import digest
from larpref.journal import Draft
from larpref.larp.gear import Person


class ImportPlan(NamedTuple):
    """`added`, `changed` and `unchanged` are names, as the list has them."""

    drafts: list[Draft]
    added: list[str]
    changed: list[str]
    unchanged: list[str]
    questions: list[Question]
    ids: dict[int, str]
    """Who each row is, by its place. Not those who stay removed."""
    new: list[int]
    """The places of the rows that are nobody known."""


def plan_import(
    registry: Registry,
    people: Iterable[Person],
    answers: Answers | None = None,
    *,
    numbers: Sequence[int | None] = (),
    exported: bool = False,
) -> ImportPlan:
    """Without `answers`, it erases and removes nothing. `numbers` are those of namesakes."""
    rows = rows_of(list(people), numbers)
    return _Planner(registry, rows, Asker(answers or {}), exported).plan()


class _Planner:
    def __init__(self, registry: Registry, rows: list[Row], asker: Asker, exported: bool) -> None:
        self.registry, self.rows, self.asker, self.exported = registry, rows, asker, exported
        self.records = {record.id: record for record in registry.records(removed=True)}
        self.events = {id: registry.events(id) for id in self.records}
        identity = Identity(registry.journal, registry)
        self.people = [held_of(r, identity.shown(r), self.events[id]) for id, r in self.records.items()]
        self.result = ImportPlan([], [], [], [], asker.asked, {}, [])

    def plan(self) -> ImportPlan:
        rows, result = self.rows, self.result
        found = match_people(rows, self.people, exported=self.exported)
        found |= (linked := self._links(found))
        result.new.extend(place for place in range(len(rows)) if place not in found)
        ids = new_ids(rows, result.new, lambda id: self.registry.group(id)[0] in self.records)
        has_items = any(row.items for row in rows)
        for place in self._order():
            if place in ids:
                self._add(place, ids[place])
            else:
                self._update(place, found[place], linked=place in linked, has_items=has_items)
        for held in self._absent(found):
            self._leave(held)
        result.drafts.extend(self._namesakes())
        return result

    def _order(self) -> list[int]:
        """The file's, but namesakes arrive by number, which is how an export numbers them again."""
        places, order = defaultdict(list), list(range(len(self.rows)))
        for place, row in enumerate(self.rows):
            places[named(row.facts)].append(place)
        for group in places.values():
            for at, place in zip(group, sorted(group, key=lambda p: self.rows[p].number or 1), strict=True):
                order[at] = place
        return order

    def _absent(self, found: dict[int, Held]) -> list[Held]:
        taken = {held.key for held in found.values()}
        return [held for held in self.people if held.key not in taken and not held.removed]

    def _links(self, found: dict[int, Held]) -> dict[int, Held]:
        """Those who seem renamed, or were pointed out, and whom the answers link."""
        absent, linked = self._absent(found), {}
        new = {place: row for place, row in enumerate(self.rows) if place not in found}
        pairs = {}
        for held in absent:
            if (said := self.asker.answers.get((SAME, held.key), "")).isdecimal() and int(said) in new:
                pairs[int(said)] = held
        pointed = {held.key for held in pairs.values()}
        others = {place: row for place, row in new.items() if place not in pairs}
        pairs |= people_alike(others, [held for held in absent if held.key not in pointed])
        for place, held in sorted(pairs.items()):
            old, name = _label(held.now), _label(new[place].facts)
            if self.asker.ask(("renamed", held.key), held.now[NAME], desk=old, file=name) == "link":
                linked[place] = held
        return linked

    def _add(self, place: int, id: str) -> None:
        row, values = self.rows[place], dict(self.rows[place].facts)
        for item in row.items:
            values[free_key(item, values)] = stored(item)
        self._record(self.registry.write(id, values), {"namesake": row.number} if row.number else {})
        self.result.ids[place] = id
        self.result.added.append(row.facts[NAME])

    def _update(self, place: int, held: Held, *, linked: bool, has_items: bool) -> None:
        row, result, id = self.rows[place], self.result, held.key
        if held.removed and self.asker.ask(("removed", id), _label(held.now, held.number)) == "skip":
            return
        marks: dict[str, Any] = {"export": digest(row)} if self.exported else {}
        again = marks and any(event.data.get("export") == marks["export"] for event in self.events[id])
        merge = Merge(held, self.records[id], self.asker, exported=self.exported and not again)
        merge.take(row, linked=linked, has_items=has_items)
        if held.removed:
            merge.values[PRESENCE] = "expected"
        if merge.values or merge.listed:
            self._record(self.registry.write(id, merge.values, listed=merge.listed), marks)
        for stream, secret in ((PEOPLE, False), (PRIVATE, True)):
            if own := {name: v for name, v in merge.rivals.items() if name.startswith(SECRET) == secret}:
                self._record([Draft(stream + id, "set", {"slots": own, "format": FORMAT, "listed": {}})], {})
        result.ids[place] = id
        changed = result.changed if merge.values or merge.rivals else result.unchanged
        (result.added if held.removed else changed).append(row.facts[NAME])

    def _record(self, drafts: list[Draft], marks: dict[str, Any]) -> None:
        marked = (draft._replace(data={**draft.data, "imported": True, **marks}) for draft in drafts)
        self.result.drafts.extend(marked)

    def _leave(self, held: Held) -> None:
        answer = self.asker.ask(("absent", held.key), _label(held.now, held.number))
        if answer == "remove":
            self.result.drafts.append(self.registry.remove(held.key))
        elif answer == "mark" and self.records[held.key].presence != "gone":
            self.result.drafts.append(self.registry.mark(held.key, "gone"))

    def _namesakes(self) -> Iterator[Draft]:
        """Those whom a list tells apart are never asked about."""
        groups, new = defaultdict(set), {self.result.ids[place] for place in self.result.new}
        for place, id in self.result.ids.items():
            groups[named(self.rows[place].facts)].add(id)
        numbered = {named(row.facts) for row in self.rows if row.number}
        for held in self.people:
            if held.number and named(held.now) in numbered:
                groups[named(held.now)].add(held.key)
        for ids in groups.values():
            if len(ids) > 1 and ids & new:
                yield Draft(LINKS, "apart", {"ids": sorted(ids)})


def _label(facts: Facts, number: int | None = None) -> str:
    who = facts[PLAYER] if PLAYER in facts and has_character(facts) else number != 1 and number
    return f"{facts[NAME]} ({who})" if who else str(facts[NAME])
