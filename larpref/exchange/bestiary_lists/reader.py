"""From a file to what it says of each creature. A bad row spoils only itself; a bad file is refused."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.exchange.bestiary_lists import cells
from larpref.exchange.bestiary_lists.columns import GAINED, Column, Headers
from larpref.exchange.bestiary_lists.shouts import might_be_several, noted, read_shouts, too_many_calls
from larpref.exchange.lists import values
from larpref.exchange.lists.columns import FIGURE, words
from larpref.exchange.lists.reader import read_rows
from larpref.exchange.lists.table import CELL_ERROR, UNCOMPUTED, Row, read_name, tidy
from larpref.exchange.lists.workbook import is_workbook
from larpref.game.bestiary import MAX_BRIEFING, MAX_CALLS, MAX_LOOT, Shout
from larpref.names import MAX_NAME
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.text import fold

MAX_ROWS = 1000
MAX_CELL = 15_000
_TOTAL = re.compile(r"(?:sous |sub|grand )?tota(?:l|ls|ux)(?: general)?")
_WHOLE_ROW = re.compile(r"[^;,\t]+([;,\t]) ?\d{1,4}(?:\1|$)")


@dataclass
class Entry:
    """`said` holds only what the file gives, by field. The calls of all its rows are under "call"."""

    row: int
    name: str
    said: dict[str, Any] = field(default_factory=dict)


class CreatureList(NamedTuple):
    """`faults` are by row number, and `notes` tell what was assumed or left out."""

    entries: list[Entry]
    faults: dict[int, Refusal]
    notes: list[Refusal]
    columns: list[Column]


def read_creatures(content: bytes, rules: Rulebook) -> CreatureList:
    headers = Headers(rules)
    rows, notes = read_rows(content, headers)
    columns, body = headers.read(rows)
    body = [row for row in body if not all(map(values.is_unticked, filter(str.strip, row.cells)))]
    if len(body) > MAX_ROWS:
        raise Refusal("lists.too_many_rows", limit=MAX_ROWS)
    reader, faults = _Reader(columns, rules, may_shift=not is_workbook(content)), {}
    for row in body:
        try:
            reader.read(row)
        except Refusal as fault:
            faults[row.number] = fault.with_traceback(None)
    filled = [each for each in columns if any("".join(row.cells[each.place :][:1]).strip() for row in body)]
    for key, kind in (("lists.ignored_columns", None), ("roster.gained_columns", GAINED)):
        if names := [excerpt(each.header) for each in filled if each.field == kind]:
            notes.append(Refusal(key, names=", ".join(names)))
    for (key, word), numbers in reader.remarks.items():
        listed = ", ".join(map(str, [*numbers][:8])) + "…" * (len(numbers) > 8)
        notes.append(Refusal(key, rows=listed, word=word))
    shown = [each for each in columns if each.field or each in filled]
    return CreatureList([*reader.entries.values()], faults, notes, shown)


class _Reader:
    def __init__(self, columns: list[Column], rules: Rulebook, *, may_shift: bool) -> None:
        """`may_shift`: a stray separator can move cells, as in CSV."""
        self.width, self.rules, self.may_shift = len(columns), rules, may_shift
        self.columns = [each for each in columns if each.field not in (None, GAINED)]
        self.words = cells.Words(rules)
        self.entries: dict[str, Entry] = {}
        self.remarks: dict[tuple[str, str], dict[int, None]] = defaultdict(dict)
        self._above: tuple[int, str] = (0, "")

    def read(self, row: Row) -> None:
        texts = self._texts(row)
        name = next((text for column, text in texts.items() if column.field == "name"), "")
        only_calls = bool(texts) and all(column.field in ("call", "note") for column in texts)
        if only_calls and self._above[0] == row.number - 1:
            name = self._above[1]
        elif self._is_remark(row, name, texts):
            self._remark("lists.skipped", row)
            return
        self._above = (row.number, name)
        if any(map(str.strip, row.cells[self.width :])):
            if self.may_shift:
                raise Refusal("roster.extra_cells")
            self._remark("lists.untitled_cells", row)
        if not name:
            raise Refusal("roster.no_name")
        if row.hidden:
            self._remark("lists.hidden_rows", row)
        said = self._said(row, texts)
        name = said.pop("name", None) or read_name(tidy(name)).strip()
        self._join(self.entries.setdefault(fold(name), Entry(row.number, name)), row, said)

    def _remark(self, key: str, row: Row, word: str = "") -> None:
        self.remarks[key, word][row.number] = None

    def _texts(self, row: Row) -> dict[Column, str]:
        """The cells that say something."""
        texts = {}
        for column in self.columns:
            if len(cell := "".join(row.cells[column.place : column.place + 1])) > MAX_CELL:
                raise _in_cell(column, cell, Refusal("lists.bound.max_length", limit=MAX_CELL))
            cell = cells.tidy_lines(cell)
            if cell and (column.field == "name" or not cells.says_nothing(cell)):
                texts[column] = cell
        return texts

    def _is_remark(self, row: Row, name: str, texts: dict[Column, str]) -> bool:
        """A heading, a footnote, a total or a line of dashes."""
        filled = [cell.strip() for cell in row.cells if cell.strip()]
        if len(filled) == 1 and self.may_shift and _WHOLE_ROW.match(filled[0]):
            raise Refusal("roster.other_separator")
        labels = [cell for cell in filled if any(map(str.isalpha, cell))]
        total = len(labels) == 1 and _TOTAL.fullmatch(words(labels[0][:20]))
        if not texts or total or (self.may_shift and row.cells[0].startswith("# ")):
            return True
        lone = len(filled) == 1 and (name or row.cells[0].strip())
        return bool(lone) or not any(char.isalnum() for cell in filled for char in cell)

    def _said(self, row: Row, texts: dict[Column, str]) -> dict[str, Any]:
        said: dict[str, Any] = {}
        notes = {column.call: text for column, text in texts.items() if column.field == "note"}
        for column, cell in texts.items():
            if cell == UNCOMPUTED:
                raise Refusal("lists.uncomputed", column=excerpt(column.header))
            if CELL_ERROR.fullmatch(cell):
                raise _in_cell(column, cell, Refusal("lists.cell_error"))
            if column.field == "call":
                said["call"] = [*said.get("call", ()), *self._shouts(row, cell, notes.pop(column.place, ""))]
            elif column.field and column.field != "note":
                try:
                    said[column.field] = self._value(column.field, cell, said)
                except Refusal as cause:
                    raise _in_cell(column, cell, cause) from None
        if notes:
            raise Refusal("roster.note_alone")
        if "armour" in said:
            points, said["armour"] = said["armour"]
            if points is not None and said.setdefault(f"{FIGURE}{self.rules.armour_pool}", points) != points:
                raise Refusal("roster.two_armours")
        for key in self.rules.families.keys() & set(said.get("immunities", ())):
            covered = (self.rules.effects.get(other) for other in said["immunities"])
            if not any(effect and effect.family == key for effect in covered):
                self._remark("roster.damage_only", row, key)
        return said

    def _value(self, field: str, cell: str, said: dict[str, Any]) -> Any:
        match field:
            case "name":
                if not (name := read_name(tidy(cell)).strip()):
                    raise Refusal("roster.no_name")
                return cells.short(name, MAX_NAME)
            case "briefing":
                return cells.short(f"{said.get(field, '')}\n{cells.prose(cell)}".strip(), MAX_BRIEFING)
            case "loot":
                return cells.short(cells.prose(cell), MAX_LOOT)
            case "lives":
                return cells.lives(cell)
            case "uncapped":
                return values.yes_or_no(cell)
            case "armour" | "helmet" | "items" | "traits" | "immunities" | "weaknesses":
                return getattr(self.words, field)(cell)
        return self.words.figure(field.removeprefix(FIGURE), cell)

    def _shouts(self, row: Row, cell: str, note: str) -> list[Shout]:
        shouts = [] if cells.says_none(cell) else read_shouts(cells.prose(cell), self.rules)
        if might_be_several(cell, shouts, self.rules):
            self._remark("roster.one_call", row)
        if not note:
            return shouts
        if len(shouts) != 1:
            raise Refusal("roster.note_alone")
        return [noted(shouts[0].call, ", ".join(filter(None, [shouts[0].note, read_name(tidy(note))])))]

    def _join(self, entry: Entry, row: Row, said: dict[str, Any]) -> None:
        """Rows of one name add their calls up, and must agree on the rest."""
        if entry.row != row.number:
            self._remark("roster.joined", row)
        if "call" in said:
            known = entry.said.get("call", [])
            if len(calls := [*known, *(each for each in said.pop("call") if each not in known)]) > MAX_CALLS:
                raise too_many_calls()
            entry.said["call"] = calls
        if any(entry.said.setdefault(name, value) != value for name, value in said.items()):
            raise Refusal("roster.differs", name=excerpt(entry.name), row=entry.row)


def _in_cell(column: Column, cell: str, cause: Refusal) -> Refusal:
    return Refusal("lists.cell", column=excerpt(column.header), value=excerpt(tidy(cell[:100])), cause=cause)
