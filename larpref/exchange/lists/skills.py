"""The columns of a list that hold skills, spells and potions."""

from collections.abc import Callable, Iterator

from larpref.errors import Refusal
from larpref.exchange.lists import values
from larpref.exchange.lists.columns import SKILLS
from larpref.exchange.lists.header import Header
from larpref.exchange.lists.owners import Owner
from larpref.exchange.lists.table import CELL_ERROR, UNCOMPUTED, Row, read_name, tidy
from larpref.larp.sheet import MAX_SKILLS
from larpref.larp.skill_text import MAX_ENTRY, read_skill, slot_of, split_lines, split_skills
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.rulebook.skills import Kind

MAX_CELL = MAX_SKILLS * MAX_ENTRY
MAX_DOUBTS = 20


class SkillColumns:
    def __init__(self, header: Header, rules: Rulebook) -> None:
        self.rules, self.titles = rules, header.row.cells
        self.kinds = {place: kind for field, kind in SKILLS.items() for place in header.places.get(field, ())}
        self._doubts: dict[str, tuple[Refusal, dict[int, None]]] = {}

    def fill(self, row: Row) -> bool:
        """Whether a row has anything in them."""
        return any(self._cells(row))

    def read(self, owner: Owner, row: Row) -> None:
        """A person's rows add up. What is not understood gets a note, and never spoils the row."""
        for title, kind, cell in self._cells(row):
            if cell == UNCOMPUTED:
                raise Refusal("lists.uncomputed", column=title)
            if CELL_ERROR.fullmatch(cell):
                raise Refusal("lists.cell", column=title, value=cell, cause=Refusal("lists.cell_error"))
            if len(cell) > MAX_CELL:
                cause = Refusal("lists.bound.max_length", limit=MAX_CELL)
                raise Refusal("lists.cell", column=title, value="…", cause=cause)
            for line in split_lines(cell):
                for text in split_skills(read_name(tidy(line))):
                    if values.names_something(text) or not (values.is_blank(text) or values.is_no(text)):
                        self._take(owner, row, kind, text)

    def notes(self, few: Callable[[list[int]], str]) -> list[Refusal]:
        doubts = list(self._doubts.values())
        notes = [
            Refusal("lists.skill_doubt", rows=few([*rows]), cause=doubt)
            for doubt, rows in doubts[:MAX_DOUBTS]
        ]
        return notes + [Refusal("lists.more_doubts", n=len(doubts) - MAX_DOUBTS)] * (len(doubts) > MAX_DOUBTS)

    def _cells(self, row: Row) -> Iterator[tuple[str, Kind, str]]:
        for place, kind in self.kinds.items():
            if place < len(row.cells) and not values.is_blank(cell := row.cells[place].strip()):
                yield excerpt(self.titles[place]), kind, cell

    def _take(self, owner: Owner, row: Row, kind: Kind, text: str) -> None:
        try:
            own, doubts = read_skill(text, kind, self.rules)
        except Refusal as refusal:
            self._doubt(row, Refusal("lists.skill_left_out", cause=refusal), text)
            return
        for number, doubt in enumerate(doubts):
            self._doubt(row, doubt, f"{number} {text}")
        slot = slot_of(own, self.rules)
        first = owner.skills.setdefault(slot, text)
        if first != text or (owner.said_on.get(slot), own.kind) == (row.number, "potion"):
            self._doubt(
                row, Refusal("lists.skill_twice", skill=own.name, text=excerpt(first)), f"twice {first}"
            )
        owner.said_on[slot] = row.number
        if len(owner.skills) > MAX_SKILLS:
            del owner.skills[slot]
            raise Refusal("skills.too_many", limit=MAX_SKILLS)

    def _doubt(self, row: Row, doubt: Refusal, key: str) -> None:
        self._doubts.setdefault(key, (doubt, {}))[1][row.number] = None
