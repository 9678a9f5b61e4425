"""An import as one whole, so that it can be taken back. Each of its events bears the same mark."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from larpref.game.records import NAME
from larpref.game.registry import LINKS, PEOPLE, PRIVATE, Registry
from larpref.journal import UNDO, Draft, Event, Journal
from larpref.journal.events import recording_order

MARK = "batch"


class Reversal(NamedTuple):
    """Of the import made `at`. `people` go back; `kept` names those whom the desk has worked on since."""

    at: int
    drafts: list[Draft]
    people: list[str]
    kept: list[str]


def as_batch(drafts: Iterable[Draft]) -> list[Draft]:
    mark = os.urandom(4).hex()
    return [draft._replace(data={**draft.data, MARK: mark}) for draft in drafts]


def people_in(drafts: Iterable[Draft]) -> list[str]:
    return list(dict.fromkeys(draft.stream.partition("/")[2] for draft in drafts if draft.stream != LINKS))


def last_import(registry: Registry) -> Reversal | None:
    """The last that this device made and has not taken back."""
    journal, batches = registry.journal, defaultdict(list)
    for event in _marked(journal):
        batches[str(event.data[MARK])].append(event)
    live = {event.id for stream in _streams(journal) for event in journal.live(stream)}
    whole = [events for events in batches.values() if _stands(events, live)]
    if not whole:
        return None
    events = max(whole, key=lambda events: recording_order(events[-1]))
    people, reversal = defaultdict(list), Reversal(journal.entered(events[0]), [], [], [])
    for event in events:
        if event.id in live:
            people[event.stream.partition("/")[2]].append(event)
    links = people.pop("", [])
    for id, own in people.items():
        if _built_on(own, registry.events(id)):
            reversal.kept.append(registry.record(id).person.name)
        else:
            reversal.people.append(id)
            reversal.drafts.extend(map(_undoing, own))
    reversal.drafts.extend(map(_undoing, () if reversal.kept else links))
    return reversal


def _streams(journal: Journal) -> list[str]:
    return [*journal.streams(PEOPLE), *journal.streams(PRIVATE), LINKS]


def _marked(journal: Journal) -> list[Event]:
    events = (event for stream in _streams(journal) for event in journal.stored(stream))
    return sorted((e for e in events if MARK in e.data and e.device == journal.device), key=recording_order)


def _stands(events: Sequence[Event], live: set[str]) -> bool:
    return all(event.kind != UNDO for event in events) and any(event.id in live for event in events)


def _undoing(event: Event) -> Draft:
    return Draft(event.stream, UNDO, {"target": event.id, MARK: event.data[MARK]})


def _built_on(own: Sequence[Event], events: Sequence[Event]) -> bool:
    """Whether taking `own` back would take someone's work along. Another desk's same import is no work."""
    ids, writes = {event.id for event in own}, [_slots(event) for event in own]
    others = [event for event in events if event.id not in ids and _slots(event) not in filter(None, writes)]
    if not any(NAME in _slots(event) and event.clock < own[0].clock for event in others):
        return bool(others)
    wrote = {name for each in writes for name in each}
    return any(wrote & _slots(event).keys() for event in others if event.clock > own[0].clock)


def _slots(event: Event) -> dict[str, object]:
    slots = event.data.get("slots")
    return slots if isinstance(slots, dict) else {}
