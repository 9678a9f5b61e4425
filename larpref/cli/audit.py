"""`larpref audit`."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from larpref.cli.files import print_json, print_notes, printable
from larpref.cli.stored import copy_of, read_list_or_event
from larpref.exchange.event_file import read_events
from larpref.exchange.lists.reader import EquipmentList, Line, is_event_file, read_list
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import Journal, MemoryStore
from larpref.larp.audit import PersonAudit, audit_person
from larpref.larp.gear import Person
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.locale import Translator
from larpref.wording.audit import finding_text, gear_summary


def run(args: Namespace, t: Translator) -> None:
    content = read_list_or_event(args.file)
    if is_event_file(content):
        journal = Journal(MemoryStore())
        journal.merge(read_events(content))
        listed = _as_list([record.person for record in Registry(journal).records()])
        rules = current_rules(journal)
    else:
        listed, rules = read_list(content), DEFAULT_RULES
    if "data" in args:
        rules = current_rules(copy_of(args.data, t))
    audits = [audit_person(person, rules) for person in listed.people]
    print_notes(t, listed.notes)
    if args.json:
        characters = [{"name": each.person.name, "findings": list(each.findings)} for each in audits]
        print_json({"items": list(_items(t, listed, audits)), "characters": characters})
    else:
        for line in _lines(t, listed, audits, rules):
            print(printable(line))


def _as_list(people: list[Person]) -> EquipmentList:
    lines = [Line(0, place, gear.name, gear, None) for place, each in enumerate(people) for gear in each.gear]
    return EquipmentList(people, lines, [])


def _items(t: Translator, listed: EquipmentList, audits: list[PersonAudit]) -> Iterator[dict[str, Any]]:
    remaining = [iter(audit.items) for audit in audits]
    for line in listed.lines:
        owner = None if line.owner is None else listed.people[line.owner].name
        item: dict[str, Any] = {
            "character": owner,
            "name": line.name,
            "class": None,
            "base_ps": None,
            "pa": None,
        }
        if line.fault:
            yield item | {"findings": ["unreadable"], "row": line.row, "cause": line.fault.message(t)}
        elif line.owner is not None:
            audit = next(remaining[line.owner])
            findings = list(audit.findings)
            yield item | {
                "class": audit.size_class,
                "base_ps": audit.base_ps,
                "pa": audit.pa,
                "findings": findings,
            }


def _lines(
    t: Translator, listed: EquipmentList, audits: list[PersonAudit], rules: HouseRules
) -> Iterator[str]:
    for audit in audits:
        yield audit.person.name
        for item in audit.items:
            yield f"  {item.gear.name} · {gear_summary(t, item)}"
            yield from (f"    ! {finding_text(t, finding, rules)}" for finding in item.findings)
        yield from (f"  ! {finding_text(t, finding, rules)}" for finding in audit.findings)
    if faults := listed.faults:
        yield t("lists.bad_rows", n=len(faults))
        yield from (f"  ! {fault.message(t)}" for fault in faults)
    yield t("lists.findings", n=sum(len(audit.all_findings) for audit in audits) + len(faults))
