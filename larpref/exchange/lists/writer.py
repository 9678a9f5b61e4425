"""Lists that open rightly in French Excel and read back the same."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from larpref.exchange.lists.columns import (
    ABOUT,
    FIGURE,
    GRANT,
    KEEP,
    PRIVATE,
    QUESTION,
    SKILLS,
    is_computed,
    measure_field,
    titles,
)
from larpref.exchange.lists.spreadsheet import Cells, write_table
from larpref.exchange.lists.table import tidy
from larpref.exchange.lists.values import kind_word
from larpref.game.identity import Identity
from larpref.game.registry import Registry, name_key
from larpref.larp.audit import GearAudit, audit_person
from larpref.larp.classing import measures_of
from larpref.larp.gear import Gear, Person
from larpref.larp.skill_text import slot_kind
from larpref.locale import Translator
from larpref.names import MAX_NAME
from larpref.rulebook import Rulebook, builtin
from larpref.rulebook.checkin import Example
from larpref.rulebook.measures import read_measure
from larpref.wording.audit import finding_text, kind_name, material_name, measure_text, note_text
from larpref.wording.terms import say

Entry = tuple[Person, str]
"""A person and their check-in status."""

EXAMPLE_LIFE = 5
_WIDTHS = {
    "person": 26,
    "name": 26,
    "findings": 60,
    **dict.fromkeys(SKILLS, 40),
    "size": 12,
    "material": 12,
    "kind": 11,
    "class": 11,
}


def entries(registry: Registry) -> list[Entry]:
    shown = Identity(registry.journal, registry).shown
    return [(shown(record).person, registry.status(record)) for record in registry.records()]


def write_list(
    people: Iterable[Entry], rules: Rulebook, t: Translator, extension: str, *, private: bool = False
) -> bytes:
    """`extension` is "csv" or "xlsx". Medical notes and contacts are left out, unless `private`.

    People who share a name get a column that keeps them apart.
    """
    rows, columns = list(_rows(people, rules, t)), _titles(t, rules)
    for field in ("namesake", "forged", "aside", *ABOUT, *SKILLS):
        if not any(row.get(field) for row in rows):
            columns.pop(field, None)
    for target in (KEEP, PRIVATE) if private else (KEEP,):
        mark, start = t(f"lists.mark.{target}"), f"{target}:"
        fields = dict.fromkeys(field for row in rows for field in row if field.startswith(start))
        columns |= {field: f"{field.removeprefix(start)} [{mark}]" for field in fields}
    return _written(extension, columns, rows, t)


def write_template(t: Translator, extension: str, rules: Rulebook | None = None) -> bytes:
    """The columns that are read, and an example to overwrite."""
    rules = rules or builtin()
    desk, life = rules.checkin, rules.life
    gear = [_example(t, example, rules) for example in desk.template]
    gear = gear or [Gear(name=kind_name(t, rules, key)[:MAX_NAME], kind=key) for key in desk.kinds]
    figures = {life.key: desk.usual.get(life.key, EXAMPLE_LIFE)}
    person = Person(name=t("lists.example.person"), figures=figures, gear=tuple(gear))
    columns = {
        field: title
        for field, title in _titles(t, rules).items()
        if not is_computed(field) and field not in ("namesake", "forged", "aside", "status")
    }
    return _written(extension, columns, list(_rows([(person, "waiting")], rules, t)), t)


def _titles(t: Translator, rules: Rulebook) -> dict[str, str]:
    return {field: tidy(title) for field, title in titles(t, rules).items()}


def _example(t: Translator, example: Example, rules: Rulebook) -> Gear:
    rows = rules.checkin.measures
    taken = {
        rows[key].slot: str(read_measure(text, rows[key].unit)) for key, text in example.measures.items()
    }
    fields = {
        name: getattr(example, name) for name in ("kind", "material", "limbs", "enchantment", "foam_safe")
    }
    return Gear(name=say(t, example.name)[:MAX_NAME] or "?", ps=example.solidity, **fields).with_taken(taken)


def _rows(people: Iterable[Entry], rules: Rulebook, t: Translator) -> Iterator[Cells]:
    seen: Counter[str] = Counter()
    for person, status in people:
        key = name_key(person.name)
        seen[key] += 1
        audit = audit_person(person, rules)
        shared: Cells = {FIGURE + key: value for key, value in person.figures.items()}
        shared |= {"person": person.name, "status": tidy(t(f"desk.is.{status}"))}
        shared |= {field: _plain(getattr(person, field)) or None for field in ABOUT}
        for field, kind in SKILLS.items():
            shared[field] = (
                " ; ".join(text for slot, text in person.skills.items() if slot_kind(slot) == kind) or None
            )
        for target, texts in ((KEEP, person.details), (PRIVATE, person.private)):
            shared |= {f"{target}:{header}": _plain(text) for header, text in texts.items()}
        shared["namesake"] = seen[key] if seen[key] > 1 else None
        own = audit.findings
        for item in audit.items or (None,):
            findings, own = (*(item.findings if item else ()), *own), ()
            text = t("common.semicolon").join(finding_text(t, finding, rules) for finding in findings)
            yield shared | (_item(item, t) if item else {}) | {"findings": tidy(text)}


def _plain(text: str) -> str | int:
    """A number that a spreadsheet shows as it is needs no apostrophe."""
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,9}", text) else text


def _item(audit: GearAudit, t: Translator) -> Cells:
    gear, rules = audit.gear, audit.rules
    covers = audit.kind and audit.kind.coverage

    def word(value: str | bool | None) -> str | None:
        return None if value is None else t(f"lists.value.{str(value).lower()}")

    cells: Cells = {
        "kind": kind_word(t, rules, gear.kind),
        **{
            measure_field(slot): int(text) if text.isdecimal() else measure_text(t, rules, text)
            for slot, text in measures_of(gear, rules).items()
        },
        **{QUESTION + key: word(answer) for key, answer in gear.answers.items()},
        "material": gear.material and material_name(t, rules, gear.material),
        "torso": word(gear.torso) if covers or not gear.torso else None,
        "limbs": gear.limbs if covers or gear.limbs else None,
        "full_limbs": gear.full_limbs or None,
        "ps": gear.ps,
        "forged": gear.forged or None,
        "enchantment": word(gear.enchantment),
        "foam_safe": word(gear.foam_safe),
        "aside": word(gear.aside or None),
        "class": audit.size_class,
        "base": audit.base_ps,
        **{GRANT + key: points for key, points in audit.grants.items()},
        "note": note_text(t, audit),
    }
    # Our own words lose their typographic spaces, which only a name needs to keep.
    return {key: tidy(c) if isinstance(c, str) else c for key, c in cells.items()} | {"name": gear.name}


def _written(extension: str, columns: dict[str, str], rows: list[Cells], t: Translator) -> bytes:
    return write_table(extension, columns, rows, t("lists.sheet"), _WIDTHS)
