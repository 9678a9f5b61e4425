"""Lists that open rightly in French Excel and read back the same."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import Any

from larpref.exchange.lists.reader import PROFILE
from larpref.exchange.lists.table import csv_name, xlsx_name
from larpref.game.registry import Registry, name_key
from larpref.journal.stores import refusing
from larpref.larp.audit import GearAudit, audit_person
from larpref.larp.gear import Gear, Person
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.locale import Translator
from larpref.wording.audit import finding_text

Cells = dict[str, str | int | None]
Entry = tuple[Person, str]
"""A person and their check-in status."""

_READ = ("person", *PROFILE, *Gear.model_fields)
_COMPUTED = ("class", "base_ps", "pa", "findings", "status")
_WIDTHS = {"person": 26, "name": 26, "findings": 60, "size": 12, "material": 12, "kind": 11, "class": 11}


def entries(registry: Registry) -> list[Entry]:
    return [(record.person, registry.status(record)) for record in registry.records()]


def write_list(people: Iterable[Entry], rules: HouseRules, t: Translator, extension: str) -> bytes:
    """`extension` is "csv" or "xlsx". People who share a name get a column that keeps them apart."""
    rows = list(_rows(people, rules, t))
    namesakes = ("namesake",) if any(row["namesake"] for row in rows) else ()
    return _written(extension, (*_READ, *namesakes, *_COMPUTED), rows, t)


def write_template(t: Translator, extension: str) -> bytes:
    """The columns that are read, and an example to overwrite."""
    gear = (
        Gear(name=t("lists.example.sword"), kind="arme", size="95,5 cm", material="metal", foam_safe=True),
        Gear(name=t("lists.example.shield"), kind="bouclier", size="24 po", material="wood", ps=2),
        Gear(name=t("lists.example.armour"), kind="armure", material="leather", limbs=2),
        Gear(name=t("lists.example.ring"), kind="objet", enchantment="passif"),
    )
    person = Person(name=t("lists.example.person"), pv=5, gear=gear)
    return _written(extension, _READ, list(_rows([(person, "waiting")], DEFAULT_RULES, t)), t)


def _rows(people: Iterable[Entry], rules: HouseRules, t: Translator) -> Iterator[Cells]:
    seen: Counter[str] = Counter()
    for person, status in people:
        key = name_key(person.name)
        seen[key] += 1
        audit = audit_person(person, rules)
        shared: Cells = {field: getattr(person, field) for field in PROFILE}
        shared |= {"person": person.name, "status": t(f"lists.status.{status}")}
        shared["namesake"] = seen[key] if seen[key] > 1 else None
        own = audit.findings
        for item in audit.items or (None,):
            findings, own = (*(item.findings if item else ()), *own), ()
            text = t("common.semicolon").join(finding_text(t, finding, rules) for finding in findings)
            yield shared | (_item(item, t) if item else {}) | {"findings": text}


def _item(audit: GearAudit, t: Translator) -> Cells:
    gear = audit.gear
    armour = gear.kind == "armure"

    def word(value: str | bool | None) -> str | None:
        return None if value is None else t(f"lists.value.{str(value).lower()}")

    return {
        "name": gear.name,
        "kind": word(gear.kind),
        "size": gear.size,
        "material": word(gear.material),
        "torso": word(gear.torso) if armour or not gear.torso else None,
        "limbs": gear.limbs if armour or gear.limbs else None,
        "full_limbs": gear.full_limbs or None,
        "ps": gear.ps,
        "enchantment": word(gear.enchantment),
        "foam_safe": word(gear.foam_safe),
        "class": audit.size_class,
        "base_ps": audit.base_ps,
        "pa": audit.pa if armour else None,
    }


def _table(
    columns: tuple[str, ...], rows: list[Cells], t: Translator, guard: Callable[[str], str]
) -> Iterator[list[str | int | None]]:
    yield [t(f"lists.column.{column}") for column in columns]
    for row in rows:
        yield [guard(cell) if isinstance(cell, str) else cell for cell in map(row.get, columns)]


def _csv(columns: tuple[str, ...], rows: list[Cells], t: Translator) -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(_table(columns, rows, t, csv_name))
    return file.getvalue().encode("utf-8-sig")


def _xlsx(columns: tuple[str, ...], rows: list[Cells], t: Translator) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book: Any = Workbook(write_only=True)
    sheet = book.create_sheet(t("lists.sheet"))
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows) + 1}"
    for place, column in enumerate(columns, 1):
        width = _WIDTHS.get(column) or len(t(f"lists.column.{column}")) + 5
        sheet.column_dimensions[get_column_letter(place)].width = width

    def text(value: str, *, bold: bool = False) -> Any:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"
        cell.quotePrefix = not bold
        if bold:
            cell.font = Font(name="Calibri", size=11, bold=True)
        return cell

    table = _table(columns, rows, t, xlsx_name)
    with closing(sheet):
        sheet.append([text(str(name), bold=True) for name in next(table)])
        for cells in table:
            sheet.append([text(c) if isinstance(c, str) and c and not c[0].isalpha() else c for c in cells])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _written(extension: str, columns: tuple[str, ...], rows: list[Cells], t: Translator) -> bytes:
    """openpyxl goes through a temporary file, so a full disk is met here already."""
    with refusing():
        return {"csv": _csv, "xlsx": _xlsx}[extension](columns, rows, t)
