"""From a file to people and their gear. A bad row spoils only itself; a bad file is refused."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.exchange.lists import values
from larpref.exchange.lists.columns import (
    FIGURE,
    MEASURE,
    QUESTION,
    Columns,
    Header,
    Title,
    measure_field,
    words,
)
from larpref.exchange.lists.delimited import read_csv
from larpref.exchange.lists.table import (
    CELL_ERROR,
    MAX_MEGABYTES,
    MAX_ROWS,
    UNCOMPUTED,
    Row,
    read_name,
    tidy,
    too_many_rows,
)
from larpref.exchange.lists.workbook import read_xlsx
from larpref.game.registry import name_key
from larpref.larp.gear import Gear, Person
from larpref.reading import excerpt, invalid
from larpref.rulebook import Rulebook, builtin
from larpref.rulebook.checkin import SIZE, Kind
from larpref.rulebook.measures import one, parse_measure, read_measure

OTHER = "other"
"""The material that stands for any unknown one, in a rulebook that has it."""
_PERSONAL = ("person", "namesake", "status", "unit")
_TOTALS = {"total", "totaux", "totals", "total general", "grand total", "sous total", "subtotal"}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

T = TypeVar("T", Gear, Person)


class Line(NamedTuple):
    """An item's row: `gear` or else `fault`. `owner` is a place in `people`, None if nobody is named."""

    row: int
    owner: int | None
    name: str
    gear: Gear | None
    fault: Refusal | None


class EquipmentList(NamedTuple):
    """People and lines in file order. `notes` tell what was assumed or left out."""

    people: list[Person]
    lines: list[Line]
    notes: list[Refusal]

    @property
    def faults(self) -> list[Refusal]:
        return [Refusal("lists.row", row=line.row, cause=line.fault) for line in self.lines if line.fault]


def read_list(content: bytes, rules: Rulebook | None = None) -> EquipmentList:
    """CSV or xlsx, told by content, with the columns of `rules` or else of the default rulebook."""
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise Refusal("reading.too_big", limit=MAX_MEGABYTES)
    if content.startswith(_OLD_OFFICE):
        raise Refusal("lists.other_format")
    if is_event_file(content):
        raise Refusal("lists.event_file")
    is_workbook = content.startswith(b"PK\3\4")
    columns = Columns(rules or builtin())
    rows, notes = read_xlsx(content, columns) if is_workbook else (read_csv(content, columns), [])
    header = columns.find_header(rows)
    body = [row for row in rows if row.number > header.row.number and row.cells != header.row.cells]
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    if header.ignored:
        notes.append(Refusal("lists.ignored_columns", names=", ".join(header.ignored)))
    reader = _Reader(header, columns.rules, may_shift=not is_workbook)
    footer = _footer_start(body)
    for row in body[:footer]:
        reader.read(row)
    for row in body[footer:]:
        reader.remark("skipped", row)
    for (key, unit), found in reader.remarks.items():
        notes.append(Refusal(f"lists.{key}", rows=_few([*found]), unit=unit))
    people = [owner.person.but(gear=tuple(owner.gear)) for owner in reader.owners.values()]
    return EquipmentList(people, reader.lines, notes)


def is_event_file(content: bytes) -> bool:
    """Whether it starts as a JSON object does, in UTF-8 or UTF-16."""
    return re.match(rb'[\xef\xbb\xbf\xff\xfe\s]*\{\s*["}]', content[:400].replace(b"\0", b"")) is not None


def _footer_start(body: list[Row]) -> int:
    """Lone cells that end the list after an empty row are a footnote, not people without gear."""
    start = len(body)
    for place in range(len(body) - 1, 0, -1):
        if sum(bool(cell.strip()) for cell in body[place].cells) > 1:
            break
        if body[place].number > body[place - 1].number + 1:
            start = place
    return start


def _few(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[:8])) + ("…" if numbers[8:] else "")


@dataclass
class _Owner:
    place: int
    person: Person
    gear: list[Gear] = field(default_factory=list)
    said_on: dict[str, int] = field(default_factory=dict)


class _Reader:
    def __init__(self, header: Header, rules: Rulebook, *, may_shift: bool) -> None:
        """`may_shift`: a stray separator or quote can move cells, as in CSV."""
        self.may_shift = may_shift
        self.header, self.rules, self.terms = header, rules, values.Terms(rules)
        self.dimensions = {measure_field(row.slot): row for row in reversed(rules.checkin.measures.values())}
        units = (row.unit for row in rules.checkin.measures.values())
        self.length = next((unit for unit in units if not one(unit).plain), "cm")
        """The unit of a size that its item's kind has no use for."""
        self.plain: dict[str, Callable[[str], object]] = {
            "torso": values.yes_or_no,
            **dict.fromkeys(("limbs", "full_limbs", "ps"), self.terms.whole),
            "enchantment": values.enchantment,
            "foam_safe": values.yes_or_no,
        }
        self.owners: dict[tuple[str, str], _Owner] = {}
        self.lines: list[Line] = []
        self.remarks: dict[tuple[str, str | None], dict[int, None]] = {}
        self._above: _Owner | None = None
        self._named_again = False

    def read(self, row: Row) -> None:
        places = self.header.places
        cells = {key: tidy(row.cells[place]) for key, place in places.items() if place < len(row.cells)}
        said = {
            key: cell
            for key, cell in cells.items()
            if (cell if key in ("person", "name") else not values.is_blank(cell))
        }
        if not said or _is_aside(row, said):
            self.remark("skipped", row)
            return
        name, owner = read_name(said.get("name", "")), None
        try:
            owner = self._owner(said)
            self._check_cells(row, said)
            self._fill_figures(owner, row, said)
            if name or _has_item(said):
                owner.gear.append(self._gear(row, name, said))
                self.lines.append(Line(row.number, owner.place, owner.gear[-1].name, owner.gear[-1], None))
            elif len(said) == 1:
                self.remark("name_alone", row)
        except Refusal as fault:
            place = owner.place if owner else None
            self.lines.append(Line(row.number, place, name, None, fault.with_traceback(None)))

    def remark(self, key: str, row: Row, unit: str | None = None) -> None:
        self.remarks.setdefault((key, unit), {})[row.number] = None

    def _owner(self, said: dict[str, str]) -> _Owner:
        """A blank cell means the person above, unless that one was being named on each row."""
        if "person" not in said:
            if self._above is None or self._named_again:
                raise Refusal("lists.no_person")
            return self._above
        above, self._above = self._above, None
        self._check_result("person", said["person"])
        name = read_name(said["person"])
        key = (name_key(name), said.get("namesake", "1"))
        if key not in self.owners:
            person = self._build(Person, {"name": name}, said, name="person")
            self.owners[key] = _Owner(len(self.owners), person)
        self._above = self.owners[key]
        self._named_again = self._above is above
        return self._above

    def _check_cells(self, row: Row, said: dict[str, str]) -> None:
        if any(map(str.strip, row.cells[len(self.header.row.cells) :])):
            if self.may_shift:
                raise Refusal("lists.extra_cells")
            self.remark("untitled_cells", row)
        for key in {"person", "name"} & said.keys() if self.may_shift else ():
            cell = row.cells[self.header.places[key]]
            if ("\n" in cell or "\r" in cell) and len(re.findall(r"[;,\t|]", cell)) > 1:
                raise Refusal("lists.swallowed_rows")
        for key, cell in said.items():
            self._check_result(key, cell)

    def _fill_figures(self, owner: _Owner, row: Row, said: dict[str, str]) -> None:
        for key in self.rules.asked_figures:
            if (column := FIGURE + key) not in said:
                continue
            value, figures = self._cell(column, said, self.terms.whole), owner.person.figures
            if key not in figures:
                owner.person = self._build(
                    Person, {"name": owner.person.name, "figures": figures | {key: value}}, said
                )
                owner.said_on[key] = row.number
            elif value != figures[key]:
                title, first = Title(self.rules, column), owner.said_on[key]
                raise Refusal("lists.differs", column=title, value=value, known=figures[key], row=first)

    def _gear(self, row: Row, name: str, said: dict[str, str]) -> Gear:
        for key in ("name", "kind"):
            if key not in said:
                raise Refusal("lists.empty_cell", column=Title(self.rules, key))
        kind = self.rules.checkin.kinds[self._cell("kind", said, self.terms.kind)]
        fields: dict[str, Any] = {"name": name, "kind": kind.key}
        fields |= {key: self._cell(key, said, read) for key, read in self.plain.items() if key in said}
        if "full_limbs" in fields and fields["full_limbs"] > fields.setdefault("limbs", fields["full_limbs"]):
            raise Refusal("lists.more_full_limbs")
        if "material" in said:
            fields["material"] = self._cell("material", said, self.terms.material)
            if fields["material"] is None:
                decides = kind.acts_as in ("armour", "helmet") or any(
                    c.materials for c in kind.classes.values()
                )
                if decides or OTHER not in self.rules.checkin.materials:
                    raise self._bad_cell("material", said, self.terms.not_a_material)
                fields["material"] = OTHER
                self.remark("other_material", row)
        asked = (key for key in said if key.startswith(QUESTION))
        fields["answers"] = {k.removeprefix(QUESTION): self._cell(k, said, values.yes_or_no) for k in asked}
        taken = self._measures(row, kind, said)
        return self._build(Gear, fields, said).with_taken(taken)

    def _measures(self, row: Row, kind: Kind, said: dict[str, str]) -> dict[str, str]:
        """By column. A size goes to the first measure of a kind, in a rulebook that has no such column."""
        desk, taken = self.rules.checkin, {}
        for column in [key for key in said if key == SIZE or key.startswith(MEASURE)]:
            dimension = self.dimensions.get(column)
            if dimension is None and kind.measured:
                first = desk.measures[kind.measured[0]]
                dimension = None if measure_field(first.slot) in said else first
            usual, cell = dimension.unit if dimension else self.length, said[column].removeprefix("'")
            if dimension and dimension.optional and re.fullmatch(r"0([.,]0*)?( ?\D+)?", cell):
                continue
            unit, bare = self.header.units.get(column), re.fullmatch(r"[\d .,]+", cell)
            if one(usual).plain:
                found = read_measure(cell, usual)
            elif bare and (unit := said.get("unit") or unit):
                found = parse_measure(f"{cell} {unit}")
                found = found._replace(area=True) if one(usual).area else found
            else:
                found = parse_measure(cell) if usual == "cm" else read_measure(cell, usual)
                if bare:
                    self.remark("assumed_unit", row, usual)
            taken[dimension.slot if dimension else SIZE] = str(found)
        return taken

    def _check_result(self, key: str, cell: str) -> None:
        if cell == UNCOMPUTED:
            raise Refusal("lists.uncomputed", column=Title(self.rules, key))
        if CELL_ERROR.fullmatch(cell):
            raise self._bad_cell(key, {key: cell}, Refusal("lists.cell_error"))

    def _cell(self, key: str, said: dict[str, str], read: Callable[[str], Any]) -> Any:
        try:
            return read(said[key])
        except Refusal as cause:
            raise self._bad_cell(key, said, cause) from None

    def _bad_cell(self, key: str, said: dict[str, str], cause: Refusal) -> Refusal:
        return Refusal(
            "lists.cell", column=Title(self.rules, key), value=excerpt(said.get(key, "")), cause=cause
        )

    def _build(self, model: type[T], fields: dict[str, Any], said: dict[str, str], name: str = "name") -> T:
        """Words the model's bounds with the file's column. `name` is the column of the field `name`."""
        try:
            return model.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            path = ":".join(map(str, first["loc"][:2])).replace("figures:", FIGURE)
            key = name if path == "name" else path
            for bound, limit in first.get("ctx", {}).items():
                if key in said and bound in ("ge", "le", "max_length"):
                    raise self._bad_cell(key, said, Refusal(f"lists.bound.{bound}", limit=limit)) from None
            raise invalid(error) from None


def _has_item(said: dict[str, str]) -> bool:
    """Whether a cell other than its name is about an item."""
    return any(key not in (*_PERSONAL, "name") and not key.startswith(FIGURE) for key in said)


def _is_aside(row: Row, said: dict[str, str]) -> bool:
    """A `#` comment, a line of dashes or a row of totals. An exported row has a status, and is never one."""
    if "kind" in said or "status" in said:
        return False
    first = next(filter(None, map(str.strip, row.cells)))
    if not any(map(words, said.values())) and not _has_item(said):
        return True
    return words(first) in _TOTALS or (first.startswith("#") and not CELL_ERROR.fullmatch(first))
