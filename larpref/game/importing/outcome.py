"""What an import would really give: its plan is applied to a copy, and the copy is read."""

from typing import Any, NamedTuple

from larpref.game.characters import SHEETS
from larpref.game.editions import EDITIONS
from larpref.game.identity import Identity, in_step
from larpref.game.importing.facts import Facts, item_facts
from larpref.game.importing.plan import ImportPlan
from larpref.game.records import NAME, Record, slot_values
from larpref.game.registry import LINKS, PEOPLE, PRIVATE, Registry
from larpref.game.rules import STREAM as RULES
from larpref.journal import Journal, MemoryStore
from larpref.larp.gear import Person


class Change(NamedTuple):
    """With no `field`, the whole item comes or goes, and the values are a `Gear` and None."""

    item: str
    field: str
    old: Any
    new: Any


class Changed(NamedTuple):
    """`recheck`: their check-in no longer covers them."""

    person: Person
    changes: list[Change]
    recheck: bool


class Outcome(NamedTuple):
    """The people of the list, as they would be."""

    added: list[Person]
    changed: list[Changed]
    unchanged: list[Person]

    @property
    def people(self) -> list[Person]:
        return [*self.added, *(each.person for each in self.changed), *self.unchanged]


def outcome_of(registry: Registry, plan: ImportPlan) -> Outcome:
    journal, touched = registry.journal, {draft.stream.partition("/")[2] for draft in plan.drafts}
    members = [each for id in touched for each in registry.group(id)]
    streams = [RULES, LINKS, *journal.streams(EDITIONS)]
    streams += [kind + id for id in members for kind in (PEOPLE, PRIVATE, SHEETS)]
    copy = Journal(MemoryStore(), wall=journal.now)
    copy.merge(event for stream in streams for event in journal.stored(stream))
    copy.append(*plan.drafts)
    restating = [draft.stream.partition("/")[2] for draft in plan.drafts if "export" in draft.data]
    copy.append(*in_step(copy, restating))
    later, new = Registry(copy), {plan.ids[place] for place in plan.new}
    was, becomes = Identity(journal, registry), Identity(copy, later)
    outcome = Outcome([], [], [])
    for id in plan.ids.values():
        before = None if id in new else was.shown(registry.record(id))
        after = before if before and id not in touched else becomes.shown(later.record(id))
        if before is None or before.removed:
            outcome.added.append(after.person)
        elif after is not before and (
            (changes := _changes(before, after)) or after.conflicts != before.conflicts
        ):
            checked = before.covered and not (after.covered or before.refused)
            outcome.changed.append(Changed(after.person, changes, checked))
        else:
            outcome.unchanged.append(after.person)
    return outcome


def _changes(before: Record, after: Record) -> list[Change]:
    changes = _between("", dict(slot_values(before.person)), dict(slot_values(after.person)))
    had, has = before.carried, after.carried
    for key, gear in (had | has).items():
        if key in had and key in has:
            changes += _between(had[key].name, item_facts(had[key]), item_facts(gear))
        else:
            changes.append(Change(gear.name, "", had.get(key), has.get(key)))
    return changes


def _between(item: str, old: Facts, new: Facts) -> list[Change]:
    fields = sorted(old | new, key=lambda field: field != NAME)
    return [Change(item, f, old.get(f), new.get(f)) for f in fields if old.get(f) != new.get(f)]
