"""From a file to people and their gear. A bad row spoils only itself; a bad file is refused."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.exchange.lists import values
from larpref.exchange.lists.columns import Header, find_header, label, words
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
from larpref.rulebook.measures import parse_measure

PROFILE = ("pv", "pe", "pf", "pa_limit")
_GEAR: dict[str, Callable[[str], object]] = {
    "torso": values.yes_or_no,
    "limbs": values.whole,
    "full_limbs": values.whole,
    "ps": values.whole,
    "enchantment": values.enchantment,
    "foam_safe": values.yes_or_no,
}
_ITEM = ("kind", "size", "material", *_GEAR)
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


def read_list(content: bytes) -> EquipmentList:
    """CSV or xlsx, told by content."""
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise Refusal("reading.too_big", limit=MAX_MEGABYTES)
    if content.startswith(_OLD_OFFICE):
        raise Refusal("lists.other_format")
    if is_event_file(content):
        raise Refusal("lists.event_file")
    is_workbook = content.startswith(b"PK\3\4")
    rows, notes = read_xlsx(content) if is_workbook else (read_csv(content), [])
    header = find_header(rows)
    body = [row for row in rows if row.number > header.row.number and row.cells != header.row.cells]
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    if header.ignored:
        notes.append(Refusal("lists.ignored_columns", names=", ".join(header.ignored)))
    reader = _Reader(header, may_shift=not is_workbook)
    footer = _footer_start(body)
    for row in body[:footer]:
        reader.read(row)
    reader.remarks["skipped"] = [*reader.remarks.get("skipped", ()), *(row.number for row in body[footer:])]
    notes += [Refusal(f"lists.{key}", rows=_few(found)) for key, found in reader.remarks.items() if found]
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
    def __init__(self, header: Header, *, may_shift: bool) -> None:
        """`may_shift`: a stray separator or quote can move cells, as in CSV."""
        self.may_shift = may_shift
        self.header = header
        self.owners: dict[tuple[str, str], _Owner] = {}
        self.lines: list[Line] = []
        self.remarks: dict[str, list[int]] = {}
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
            self._remark("skipped", row)
            return
        name, owner = read_name(said.get("name", "")), None
        try:
            owner = self._owner(said)
            self._check_cells(row, said)
            self._fill_profile(owner, row, said)
            if name or any(key in said for key in _ITEM):
                owner.gear.append(self._gear(row, name, said))
                self.lines.append(Line(row.number, owner.place, owner.gear[-1].name, owner.gear[-1], None))
            elif len(said) == 1:
                self._remark("name_alone", row)
        except Refusal as fault:
            place = owner.place if owner else None
            self.lines.append(Line(row.number, place, name, None, fault.with_traceback(None)))

    def _remark(self, key: str, row: Row) -> None:
        self.remarks.setdefault(key, []).append(row.number)

    def _owner(self, said: dict[str, str]) -> _Owner:
        """A blank cell means the person above, unless that one was being named on each row."""
        if "person" not in said:
            if self._above is None or self._named_again:
                raise Refusal("lists.no_person")
            return self._above
        above, self._above = self._above, None
        _check_result("person", said["person"])
        name = read_name(said["person"])
        key = (name_key(name), said.get("namesake", "1"))
        if key not in self.owners:
            self.owners[key] = _Owner(len(self.owners), _build(Person, {"name": name}, said, name="person"))
        self._above = self.owners[key]
        self._named_again = self._above is above
        return self._above

    def _check_cells(self, row: Row, said: dict[str, str]) -> None:
        if any(map(str.strip, row.cells[len(self.header.row.cells) :])):
            if self.may_shift:
                raise Refusal("lists.extra_cells")
            self._remark("untitled_cells", row)
        for key in {"person", "name"} & said.keys() if self.may_shift else ():
            cell = row.cells[self.header.places[key]]
            if ("\n" in cell or "\r" in cell) and len(re.findall(r"[;,\t|]", cell)) > 1:
                raise Refusal("lists.swallowed_rows")
        for key, cell in said.items():
            _check_result(key, cell)

    def _fill_profile(self, owner: _Owner, row: Row, said: dict[str, str]) -> None:
        for key in filter(said.__contains__, PROFILE):
            value, known = _cell(key, said, values.whole), getattr(owner.person, key)
            if known is None:
                owner.person = _build(Person, {**dict(owner.person), key: value}, said)
                owner.said_on[key] = row.number
            elif value != known:
                first = owner.said_on[key]
                raise Refusal("lists.differs", column=label(key), value=value, known=known, row=first)

    def _gear(self, row: Row, name: str, said: dict[str, str]) -> Gear:
        for key in ("name", "kind"):
            if key not in said:
                raise Refusal("lists.empty_cell", column=label(key))
        fields = {"name": name, "kind": _cell("kind", said, values.kind)}
        fields |= {key: _cell(key, said, read) for key, read in _GEAR.items() if key in said}
        if "full_limbs" in fields and fields["full_limbs"] > fields.setdefault("limbs", fields["full_limbs"]):
            raise Refusal("lists.more_full_limbs")
        if "material" in said:
            fields["material"] = _cell("material", said, values.material)
            if fields["material"] is None:
                if fields["kind"] in ("armure", "casque"):
                    raise _bad_cell("material", said, Refusal("lists.not_a_material"))
                fields["material"] = "other"
                self._remark("other_material", row)
        if "size" in said:
            unit = said.get("unit") or self.header.unit
            bare = re.fullmatch(r"'?[\d .,]+", said["size"])
            text = said["size"].removeprefix("'") + (f" {unit}" if bare and unit else "")
            fields["size"] = str(parse_measure(text))
            if bare and not unit:
                self._remark("assumed_cm", row)
        return _build(Gear, fields, said)


def _is_aside(row: Row, said: dict[str, str]) -> bool:
    """A `#` comment, a line of dashes or a row of totals. An exported row has a status, and is never one."""
    if "kind" in said or "status" in said:
        return False
    first = next(filter(None, map(str.strip, row.cells)))
    if not any(map(words, said.values())) and not any(key in said for key in _ITEM):
        return True
    return words(first) in _TOTALS or (first.startswith("#") and not CELL_ERROR.fullmatch(first))


def _check_result(key: str, cell: str) -> None:
    if cell == UNCOMPUTED:
        raise Refusal("lists.uncomputed", column=label(key))
    if CELL_ERROR.fullmatch(cell):
        raise _bad_cell(key, {key: cell}, Refusal("lists.cell_error"))


def _cell(key: str, said: dict[str, str], read: Callable[[str], Any]) -> Any:
    try:
        return read(said[key])
    except Refusal as cause:
        raise _bad_cell(key, said, cause) from None


def _bad_cell(key: str, said: dict[str, str], cause: Refusal) -> Refusal:
    return Refusal("lists.cell", column=label(key), value=excerpt(said.get(key, "")), cause=cause)


def _build(model: type[T], fields: dict[str, Any], said: dict[str, str], name: str = "name") -> T:
    """Words the model's bounds with the file's column. `name` is the column of the field `name`."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        key = name if first["loc"] == ("name",) else "".join(map(str, first["loc"][:1]))
        for bound, limit in first.get("ctx", {}).items():
            if key in said and bound in ("ge", "le", "max_length"):
                raise _bad_cell(key, said, Refusal(f"lists.bound.{bound}", limit=limit)) from None
        raise invalid(error) from None
