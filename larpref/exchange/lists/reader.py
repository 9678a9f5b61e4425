"""From a file to people and their gear. A bad row spoils only itself; a bad file is refused."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.exchange.lists import values
from larpref.exchange.lists.columns import (
    FIGURE,
    KEEP,
    NAMES,
    PRIVATE,
    QUESTION,
    SKILLS,
    Title,
    is_measure,
    is_of_gear,
    measure_field,
    words,
)
from larpref.exchange.lists.delimited import read_csv
from larpref.exchange.lists.guessing import unit_in, unmarked
from larpref.exchange.lists.header import Column, Columns, Header
from larpref.exchange.lists.owners import Owner, Owners, Who
from larpref.exchange.lists.skills import SkillColumns
from larpref.exchange.lists.table import (
    CELL_ERROR,
    MAX_MEGABYTES,
    MAX_ROWS,
    UNCOMPUTED,
    Headings,
    Row,
    read_name,
    tidy,
    too_many_rows,
)
from larpref.exchange.lists.workbook import is_workbook, read_workbook
from larpref.larp.gear import Gear, Person
from larpref.reading import excerpt, invalid
from larpref.rulebook import Rulebook, builtin
from larpref.rulebook.checkin import SIZE, Kind
from larpref.rulebook.measures import one, parse_measure, read_measure

OTHER = "other"
"""The material that stands for any unknown one, in a rulebook that has it."""
MAX_NOTE = 5000
_NUMBERED = re.compile(r"^#\d+ +(?=\S)")
_CANCELLED = re.compile(r"(?:annul|rembours)ee?|cancell?ed|refunded")
_TOTALS = {"total", "totaux", "totals", "total general", "grand total", "sous total", "subtotal"}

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
    columns: tuple[Column, ...] = ()
    given: frozenset[str] = frozenset()
    """The targets that some column has. What a row says is in its model's `model_fields_set`."""
    namesakes: tuple[int | None, ...] = ()
    """For each of `people`, their number among those of their name, if the file gives it."""

    @property
    def faults(self) -> list[Refusal]:
        return [Refusal("lists.row", row=line.row, cause=line.fault) for line in self.lines if line.fault]


def read_list(
    content: bytes, rules: Rulebook | None = None, mapping: Mapping[str, str] | None = None
) -> EquipmentList:
    """A file read with the columns of `rules` or else of the default rulebook.

    `mapping` gives headers a key of `targets`, in place of our guess.
    Columns that make no list raise `Unmapped`, which holds them.
    """
    columns = Columns(rules or builtin(), mapping)
    rows, notes = read_rows(content, columns)
    header = columns.find_header(rows)
    body = [row for row in header.body if not all(map(values.is_unticked, filter(str.strip, row.cells)))]
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    if header.ignored:
        notes.append(Refusal("lists.ignored_columns", names=", ".join(header.ignored)))
    reader = _Reader(header, columns, may_shift=not is_workbook(content))
    footer = _footer_start(body) if len(header.columns) > 1 else len(body)
    for row in body[:footer]:
        reader.read(row)
    for row in body[footer:]:
        reader.remark("skipped", row)
    for (key, unit), found in reader.remarks.items():
        notes.append(Refusal(f"lists.{key}", rows=_few([*found]), unit=unit))
    notes += reader.skills.notes(_few)
    people = [owner.person() for owner in reader.owners.all]
    given = frozenset(column.target for column in header.columns)
    return EquipmentList(people, reader.lines, notes, header.columns, given, reader.owners.namesakes())


def read_rows(content: bytes, headings: Headings) -> tuple[list[Row], list[Refusal]]:
    """Those of a CSV file or a workbook, told by content, and notes on what was left out."""
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise Refusal("reading.too_big", limit=MAX_MEGABYTES)
    if is_event_file(content):
        raise Refusal("lists.event_file")
    workbook = is_workbook(content)
    rows, notes = read_workbook(content, headings) if workbook else (read_csv(content, headings), [])
    if not rows:
        raise Refusal("reading.empty")
    return rows, notes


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


class _Reader:
    def __init__(self, header: Header, columns: Columns, *, may_shift: bool) -> None:
        """`may_shift`: a stray separator or quote can move cells, as in CSV."""
        self.may_shift = may_shift
        rules = self.rules = columns.rules
        self.header, self.terms = header, columns.terms
        titles, places = header.row.cells, header.places
        self.places = {key: found for key, found in places.items() if key not in (KEEP, PRIVATE, *SKILLS)}
        self.skills = SkillColumns(header, rules)
        self.units = {p: unit_in(titles[p]) for key in filter(is_measure, places) for p in places[key]}
        self.kept = [
            (field, read_name(unmarked(titles[place])[0]), place)
            for target, field in ((KEEP, "details"), (PRIVATE, "private"))
            for place in places.get(target, ())
        ]
        self.orders = [p for p, title in enumerate(titles) if re.search("statu[st]|etat", words(title))]
        self.dimensions = {measure_field(row.slot): row for row in reversed(rules.checkin.measures.values())}
        units = (row.unit for row in rules.checkin.measures.values())
        self.length = next((unit for unit in units if not one(unit).plain), "cm")
        """The unit of a size that its item's kind has no use for."""
        self.plain: dict[str, Callable[[str], object]] = {
            "torso": values.yes_or_no,
            **dict.fromkeys(("limbs", "full_limbs", "ps", "forged"), self.terms.whole),
            "enchantment": values.enchantment,
            **dict.fromkeys(("foam_safe", "aside"), values.yes_or_no),
        }
        self.owners = Owners()
        self.lines: list[Line] = []
        self.remarks: dict[tuple[str, str | None], dict[int, None]] = {}
        self._above: Owner | None = None
        self._from: dict[str, int] = {}
        self._named_again = False

    def read(self, row: Row) -> None:
        said = self._said(row)
        noted = any(place < len(row.cells) and row.cells[place].strip() for *_, place in self.kept)
        skilled = self.skills.fill(row)
        if not (said or noted or skilled) or _is_aside(row, said):
            self.remark("skipped", row)
            return
        if row.hidden:
            self.remark("hidden_rows", row)
        name, owner = read_name(said.get("name", "")), None
        try:
            owner = self._owner(row, said)
            self._check_cells(row, said)
            self._fill_figures(owner, row, said)
            self._fill_texts(owner, row, said)
            self.skills.read(owner, row)
            if name or _has_item(said):
                owner.gear.append(self._gear(row, name, said))
                self.lines.append(Line(row.number, owner.place, owner.gear[-1].name, owner.gear[-1], None))
            elif len(said) == 1 and not skilled and "name" in self.places:
                self.remark("name_alone", row)
        except Refusal as fault:
            place = owner.place if owner else None
            self.lines.append(Line(row.number, place, name, None, fault.with_traceback(None)))

    def remark(self, key: str, row: Row, unit: str | None = None) -> None:
        self.remarks.setdefault((key, unit), {})[row.number] = None

    def _said(self, row: Row) -> dict[str, str]:
        """The cells that say something, by field. `_from` is left holding the place of each."""
        said: dict[str, str] = {}
        self._from = {}
        for key, places in self.places.items():
            for place in places:
                cell = tidy(row.cells[place]) if place < len(row.cells) else ""
                is_name = key in ("person", "name") or (key in NAMES and cell.istitle() and cell.isalpha())
                if cell and (is_name or not values.is_blank(cell)):
                    said[key], self._from[key] = (
                        f"{said[key]} {cell}" if key == "person" and key in said else cell,
                        place,
                    )
        return said

    def _owner(self, row: Row, said: dict[str, str]) -> Owner:
        """A row that names nobody is the person's above, unless that one was being named on each row."""
        character, ticket = said.get("person", ""), said.get("ticket", "")
        halves = " ".join(said[key] for key in ("first_name", "last_name") if key in said)
        player = said.get("player") or halves
        if "status" not in said:  # Our own exports need no mending.
            unnamed = player and (values.is_blank(character) or not words(character))
            character = "" if unnamed else _NUMBERED.sub("", character)
            if ticket and not (ticket := values.ticket(ticket)):
                self.remark("lost_ticket", row)
        namesake = said.get("namesake", "")
        with suppress(Refusal):
            namesake = namesake and str(values.whole(namesake))
        texts = (character, namesake, player, ticket)
        who, above = Who(*map(read_name, texts)), self._above
        if not (who.character or who.player):
            if above is None or self._named_again or "name" not in self.places or not above.may_be(who):
                raise Refusal("lists.no_person")
            return above
        if above and who == above.who:
            self._named_again = True
            return above
        self._above = None
        for key in said.keys() & NAMES:
            self._check_result(key, said[key])
        owner = self.owners.find(who)
        if owner is None:
            column = "person" if who.character else next(key for key in NAMES[1:] if key in said)
            person = self._build(Person, {"name": who.character or who.player}, said, name=column)
            owner = self.owners.add(person.name, who)
        self.owners.meet(owner, who)
        self._above, self._named_again = owner, owner is above
        return owner

    def _fill_texts(self, owner: Owner, row: Row, said: dict[str, str]) -> None:
        owner.tell("faction", read_name(said.get("faction", "")))
        for field, header, place in self.kept:
            cell = tidy(row.cells[place]) if place < len(row.cells) else ""
            if len(cell) > MAX_NOTE:
                cause = Refusal("lists.bound.max_length", limit=MAX_NOTE)
                raise Refusal("lists.cell", column=excerpt(header), value="…", cause=cause)
            owner.tell(field, "" if cell == UNCOMPUTED else read_name(cell), header)
        if any(_CANCELLED.fullmatch(words(cell)) for p in self.orders for cell in row.cells[p : p + 1]):
            self.remark("cancelled", row)

    def _check_cells(self, row: Row, said: dict[str, str]) -> None:
        if any(map(str.strip, row.cells[len(self.header.row.cells) :])):
            if self.may_shift:
                raise Refusal("lists.extra_cells")
            self.remark("untitled_cells", row)
        for key in {"person", "name"} & said.keys() if self.may_shift else ():
            cell = row.cells[self._from[key]]
            if ("\n" in cell or "\r" in cell) and len(re.findall(r"[;,\t|]", cell)) > 1:
                raise Refusal("lists.swallowed_rows")
        for key, cell in said.items():
            self._check_result(key, cell)

    def _fill_figures(self, owner: Owner, row: Row, said: dict[str, str]) -> None:
        for key in self.rules.asked_figures:
            if (column := FIGURE + key) not in said:
                continue
            value, figures = self._cell(column, said, self.terms.whole), owner.figures
            if key not in figures:
                self._build(Person, {"name": owner.name, "figures": {key: value}}, said)
                figures[key], owner.said_on[key] = value, row.number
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
        if answers := {k.removeprefix(QUESTION): self._cell(k, said, values.yes_or_no) for k in asked}:
            fields["answers"] = answers
        taken = self._measures(row, kind, said)
        measures = {"size": taken.pop(SIZE, None), "measures": taken}
        return self._build(Gear, fields, said).but(**{key: each for key, each in measures.items() if each})

    def _measures(self, row: Row, kind: Kind, said: dict[str, str]) -> dict[str, str]:
        """By column. A size goes to the first measure of a kind, in a rulebook that has no such column."""
        desk, taken = self.rules.checkin, {}
        for column in filter(is_measure, said):
            dimension = self.dimensions.get(column)
            if dimension is None and kind.measured:
                first = desk.measures[kind.measured[0]]
                dimension = None if measure_field(first.slot) in said else first
            usual = dimension.unit if dimension else self.length
            cell = values.in_full(said[column].removeprefix("'"))
            if dimension and dimension.optional and re.fullmatch(r"0([.,]0*)?( ?\D+)?", cell):
                continue
            unit, bare = self.units[self._from[column]], re.fullmatch(r"[\d .,]+", cell)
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
    """Whether a cell other than its name is about an item. A box left unticked is not."""
    return any(
        is_of_gear(key) and key not in ("name", "unit") and not values.is_no(said[key]) for key in said
    )


def _is_aside(row: Row, said: dict[str, str]) -> bool:
    """A `#` comment, a line of dashes or a row of totals. An exported row has a status, and is never one."""
    if "kind" in said or "status" in said:
        return False
    first = next(filter(None, map(str.strip, row.cells)))
    if not any(map(words, row.cells)) and not _has_item(said):
        return True
    if said and not any(key in NAMES or not values.is_no(cell) for key, cell in said.items()):
        return True
    comment = first.startswith("#") and not (CELL_ERROR.fullmatch(first) or first[1:2].isdigit())
    return words(first) in _TOTALS or (
        comment and not (" " not in first and said.keys() & NAMES and len(said) > 1)
    )
