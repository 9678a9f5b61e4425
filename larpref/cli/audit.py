"""`larpref audit`."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from larpref.cli.arguments import chosen_rulebook
from larpref.cli.files import print_json, print_notes, printable
from larpref.cli.listing import read_mapped
from larpref.cli.stored import copy_of, read_list_or_event
from larpref.exchange.event_file import read_events
from larpref.exchange.lists.reader import EquipmentList, Line, is_event_file
from larpref.game.identity import Identity
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import Journal, MemoryStore
from larpref.larp.audit import PersonAudit, audit_person
from larpref.larp.gear import Person
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.audit import finding_text, gear_summary, note_text, reason_text

_TAKEN = ("character", "class", "base_ps", "findings", "note", "row", "cause")
"""The keys of an item that a pool cannot have."""


def run(args: Namespace, t: Translator) -> None:
    content = read_list_or_event(args.file)
    event = Journal(MemoryStore()) if is_event_file(content) else None
    if event is not None:
        event.merge(read_events(content))
    stored = None if args.rulebook is not None else copy_of(args.data, t) if "data" in args else event
    rules = chosen_rulebook(args) if stored is None else current_rules(stored)
    if event is None:
        listed = read_mapped(
            args, content, rules, stored or (copy_of(args.data) if "data" in args else None), t
        )[0]
    else:
        listed = _as_list([record.person for record in map(Identity(event).shown, Registry(event).records())])
    audits = [audit_person(person, rules) for person in listed.people]
    print_notes(t, listed.notes)
    if args.json:
        characters = [{"name": each.person.name, "findings": list(each.findings)} for each in audits]
        print_json({"items": list(_items(t, listed, audits, rules)), "characters": characters})
    else:
        for line in _lines(t, listed, audits, rules):
            print(printable(line))


def _as_list(people: list[Person]) -> EquipmentList:
    lines = [Line(0, place, gear.name, gear, None) for place, each in enumerate(people) for gear in each.gear]
    return EquipmentList(people, lines, [])


def _items(
    t: Translator, listed: EquipmentList, audits: list[PersonAudit], rules: Rulebook
) -> Iterator[dict[str, Any]]:
    remaining = [iter(audit.items) for audit in audits]
    for line in listed.lines:
        owner = None if line.owner is None else listed.people[line.owner].name
        item: dict[str, Any] = {
            "character": owner,
            "name": line.name,
            "class": None,
            "base_ps": None,
        }
        granted = [key for key in rules.granted if key not in _TAKEN]
        item |= dict.fromkeys(granted)
        if line.fault:
            yield item | {"findings": ["unreadable"], "row": line.row, "cause": line.fault.message(t)}
        elif line.owner is not None:
            audit = next(remaining[line.owner])
            findings = list(audit.findings)
            yield item | {
                "class": audit.size_class,
                "base_ps": audit.base_ps,
                **{key: audit.grants.get(key) for key in granted},
                **({"note": note} if (note := note_text(t, audit)) else {}),
                "findings": findings,
            }


def _lines(t: Translator, listed: EquipmentList, audits: list[PersonAudit], rules: Rulebook) -> Iterator[str]:
    for audit in audits:
        yield audit.person.name
        for item in audit.items:
            yield f"  {item.gear.name} · {gear_summary(t, item)}"
            if note := note_text(t, item):
                yield f"    {note}"
            if item.row is None and item.findings and not item.reason.text and item.reason.values:
                yield f"    {reason_text(t, item)}"
            yield from (f"    ! {finding_text(t, finding, rules)}" for finding in item.findings)
        yield from (f"  ! {finding_text(t, finding, rules)}" for finding in audit.findings)
    if faults := listed.faults:
        yield t("lists.bad_rows", n=len(faults))
        yield from (f"  ! {fault.message(t)}" for fault in faults)
    yield t("lists.findings", n=sum(len(audit.all_findings) for audit in audits) + len(faults))
