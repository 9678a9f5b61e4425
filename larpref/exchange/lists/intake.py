"""A list on its way into a journal: read with the columns that this device remembers, then planned."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from larpref.exchange.lists.columns import PRIVATE, targets, words, written
from larpref.exchange.lists.header import Column, Unmapped
from larpref.exchange.lists.reader import EquipmentList, read_list
from larpref.game.import_questions import Answers
from larpref.game.importing import ImportPlan, plan_import
from larpref.game.registry import Registry
from larpref.journal import Journal
from larpref.rulebook import Rulebook

PREFERENCE = "list_columns"
FORMAT = 1
REMEMBERED = 20


def read_as_before(
    content: bytes, rules: Rulebook, journal: Journal | None, chosen: Mapping[str, str]
) -> tuple[EquipmentList | Unmapped, dict[str, str]]:
    """The list, or why its columns make none, and the mapping used: `chosen` over what is remembered."""
    found = _read(content, rules, chosen)
    known, said = {target.key for target in targets(rules)}, set(map(words, chosen))
    taken = set(chosen.values()) - {PRIVATE, "keep", "ignore"}
    recalled = {
        header: target
        for header, target in (_recall(journal, found.columns) if journal else {}).items()
        if target in known - taken and words(header) not in said
    }
    mapping = recalled | dict(chosen)
    return _read(content, rules, mapping) if recalled else found, mapping


async def remember(journal: Journal, columns: Sequence[Column], mapping: Mapping[str, str]) -> None:
    headers = sorted(_headers(columns))
    entry = {"format": FORMAT, "headers": headers, "mapping": {words(h): t for h, t in mapping.items()}}
    if mapping and (entries := _entries(journal))[-1:] != [entry]:
        kept = [each for each in entries if each["headers"] != headers]
        await journal.set_preferences(**{PREFERENCE: [*kept, entry][-REMEMBERED:]})


def plan_list(registry: Registry, listed: EquipmentList, answers: Answers) -> ImportPlan:
    """Only our exports have a column for the check-in's status or its findings."""
    exported = not _headers(listed.columns).isdisjoint(written("column", ("status", "findings")))
    numbers = listed.namesakes
    if "namesake" in listed.given:  # A blank there is the first, unless something else tells who it is.
        pairs = zip(listed.people, numbers, strict=True)
        numbers = tuple(n or (None if each.player or each.ticket else 1) for each, n in pairs)
    return plan_import(registry, listed.people, answers, numbers=numbers, exported=exported)


def _read(content: bytes, rules: Rulebook, mapping: Mapping[str, str]) -> EquipmentList | Unmapped:
    try:
        return read_list(content, rules, mapping)
    except Unmapped as unmapped:
        return unmapped


def _headers(columns: Iterable[Column]) -> set[str]:
    return {words(column.header) for column in columns}


def _recall(journal: Journal, columns: Sequence[Column]) -> dict[str, str]:
    """From the file that had the most of these headers. A header once private is private in any file."""
    headers, entries = _headers(columns), _entries(journal)

    def overlap(entry: dict[str, Any]) -> float:
        theirs = set(map(str, entry["headers"]))
        return len(headers & theirs) / max(1, len(headers | theirs))

    mapping = {h: t for entry in entries for h, t in entry["mapping"].items() if t == PRIVATE}
    if entries and overlap(best := max(reversed(entries), key=overlap)) >= 0.5:
        mapping |= best["mapping"]
    return {
        c.header: str(mapping[words(c.header)]) for c in columns if words(c.header) in mapping.keys() - {""}
    }


def _entries(journal: Journal) -> list[dict[str, Any]]:
    stored = journal.preferences.get(PREFERENCE)
    return [
        entry
        for entry in (stored if isinstance(stored, list) else ())
        if isinstance(entry, dict)
        and entry.get("format") == FORMAT
        and isinstance(entry.get("headers"), list)
        and isinstance(entry.get("mapping"), dict)
    ]
