"""The headers of a bestiary: those that any language writes, the rulebook's, and their synonyms."""

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.exchange.lists.columns import FIGURE, vocabulary, words
from larpref.exchange.lists.table import MAX_COLUMNS, MAX_TITLE_ROWS, Row, column_letters, read_name, tidy
from larpref.locale import LANGUAGES, Translator
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.wording.terms import gauge_name

READERS = tuple(Translator(language) for language in LANGUAGES)
GAINED = "gained"
"""Stands for a pool that is only gained in play, which a creature cannot start with."""
_EITHER = "life or lives"
_SEVERAL = ("call", "note", "briefing", GAINED)
_OURS = ("name", "armour", "helmet", "items", "uncapped", "traits", "immunities", "weaknesses")
_OURS_LAST = ("call", "note", "briefing", "loot", "lives")
_SYNONYMS = vocabulary(
    {
        "name": "creature, monstre, monster, pnj, npc, ennemi, enemy, nom creature, nom monstre, nom pnj, "
        "creature name, monster name, npc name, name creature, name monster",
        "armour": "armor, type armure, armour type, armor type",
        "traits": "protection, defense, defence, trait",
        "immunities": "immunite, immunity, immunise, immunise a, immunise contre, immune, immune to",
        "weaknesses": "vulnerabilite, vulnerable, vulnerable a, point faible, points faibles, sensible a, "
        "vulnerability, vulnerabilities, weak to, vulnerable to",
        "call": "appel, attaque, attack, degat, damage, cri, shout, annonces possibles",
        "note": "note annonce, call note, quand, when, frequence, frequency, how often",
        "briefing": "brief, consigne, instruction, description, comportement, behaviour, behavior, roleplay",
        "loot": "tresor, treasure, fouille, recompense, reward, drop",
        _EITHER: "vie, life",
    }
)
_LIFE = ("points vie", "hit points", "hp", "health")
_PADDING = re.compile(r"\b(?:max|maximum|maxi|total|nombre|nb|nbre|number|de|du|la|l|d|of|the)\b|(?<=\w) s\b")
_NUMBERED = re.compile(r"(.*?) ?(?:\bno? ?)?(\d{1,2})")


class Column(NamedTuple):
    """`field` is None for one that is ignored. A note's `call` is the place of the call that it is about."""

    place: int
    header: str
    field: str | None
    call: int | None = None


class _Guess(NamedTuple):
    rank: int
    field: str
    number: str = ""


def titles(t: Translator, rules: Rulebook) -> dict[str, str]:
    """The header of each field that a creature has under this rulebook, in order. No two read alike."""
    equipment = rules.equipment
    wanted: dict[str, object] = {
        "armour": rules.armour_pool,
        "helmet": equipment and equipment.helmets,
        "items": equipment,
    }
    wanted |= {"uncapped": rules.limits.cap, "traits": rules.protections}
    fields = (*_OURS, *_OURS_LAST)
    ours = {field: t(f"roster.column.{field}") for field in fields if wanted.get(field, True)}
    taken = {words(each(f"roster.column.{field}")) for each in READERS for field in ours}
    figures = {}
    for key in rules.lasting_gauges:
        short = tidy(gauge_name(t, rules, key, short=True))
        figures[FIGURE + key] = title = f"{short} ({key})" if words(short) in {*taken, ""} else short
        taken.add(words(title))
    return {"name": ours["name"]} | figures | ours


def _bare(text: str) -> str:
    """« Nombre de vie(s) » and « Points max » without what any header may carry."""
    return " ".join(_PADDING.sub(lambda found: "s" * (found[0] == " s"), words(text)).split())


class Headers:
    """Reads headers under one rulebook."""

    def __init__(self, rules: Rulebook) -> None:
        self._life = FIGURE + rules.life.key
        self._exact = {words(title): field for t in READERS for field, title in titles(t, rules).items()}
        fields = {*self._exact.values(), _EITHER}
        known = {word: field for word, field in _SYNONYMS.items() if field in fields}
        known |= dict.fromkeys(_LIFE, self._life)
        known |= {_bare(t("roster.weak_points")): "weaknesses" for t in READERS}
        for key, gauge in rules.gauges.items():
            names = (key, *gauge.title.values(), *gauge.brief.values(), *rules.checkin.headers.get(key, ()))
            field = GAINED if key in rules.temporary_pools else FIGURE + key
            known |= dict.fromkeys(map(_bare, names), field)
        self._known = known | {_bare(title): field for title, field in self._exact.items()}
        self._known.pop("", None)

    def score(self, cells: Sequence[str]) -> int:
        return len({found.field for found in map(self._guess, cells[:MAX_COLUMNS]) if found})

    def fitness(self, rows: Sequence[Row]) -> tuple[bool, bool, bool]:
        """Whether a sheet has names, rows under that header, and what only creatures have."""
        if not rows:
            return False, False, False
        header = self._header(rows)
        fields = {found.field for found in map(self._guess, header.cells) if found}
        named = "name" in fields and len(fields) > 1
        own = bool(fields & {"call", "loot", "lives", "immunities"})
        return named, named and rows[-1].number > header.number, named and own

    def read(self, rows: Sequence[Row]) -> tuple[list[Column], list[Row]]:
        """The columns, and the rows under them. What stands above is a title."""
        header = self._header(rows)
        cells = [read_name(tidy(cell[:300])) for cell in header.cells]
        guesses = {place: found for place, cell in enumerate(cells) if (found := self._guess(cell))}
        if "name" not in (fields := {each.field for each in guesses.values()}) or len(fields) < 2:
            raise Refusal("roster.no_header")
        either = _Guess(2, "lives" if self._life in fields else self._life)
        guesses = {place: either if each.field == _EITHER else each for place, each in guesses.items()}
        calls = {place: each.number for place, each in guesses.items() if each.field == "call"}
        columns = []
        for place, cell in enumerate(cells):
            column = Column(place, cell or f"({column_letters(place)})", None)
            if (found := guesses.get(place)) and found.field == "note":
                call = _call_of(place, found, calls)
                column = column if call is None else column._replace(field="note", call=call)
            elif found and _wins(place, guesses, cells, header.number):
                column = column._replace(field=found.field)
            columns.append(column)
        again = next(row.cells for row in rows if row.number == header.number)
        return columns, [row for row in rows if row.number > header.number and row.cells != again]

    def _header(self, rows: Sequence[Row]) -> Row:
        """The row that is most like one. In a header on two rows, a gap takes the word above it."""
        first = rows[:MAX_TITLE_ROWS]
        single = [Row(row.number, row.cells[:MAX_COLUMNS]) for row in first]
        double = [
            Row(row.number, _over(above.cells, row.cells))
            for above, row in itertools.pairwise(single)
            if above.number + 1 == row.number and self.score(row.cells) > 1
        ]
        return max([*single, *double], key=lambda row: self.score(row.cells))

    def _guess(self, cell: str) -> _Guess | None:
        text = tidy(cell[:300])
        if field := self._exact.get(words(text)):
            return _Guess(0, field)
        outside, _, inside = text.partition("(")
        for name in map(_bare, (text, outside, inside)):
            stem, number = found.groups() if (found := _NUMBERED.fullmatch(name)) else (name, "")
            if field := self._known.get(name) or self._known.get(name.removesuffix("s")):
                return _Guess(1, field)
            if (field := self._known.get(stem) or self._known.get(stem.removesuffix("s"))) in _SEVERAL:
                return _Guess(1, field, number)
        return None


def _over(above: list[str], below: list[str]) -> list[str]:
    padded = below + [""] * (len(above) - len(below))
    return [cell if cell.strip() else "".join(above[at : at + 1]) for at, cell in enumerate(padded)]


def _call_of(place: int, note: _Guess, calls: dict[int, str]) -> int | None:
    """The call with the note's number, or else the one just before it."""
    numbered = [at for at, number in calls.items() if number and number == note.number]
    return numbered[0] if numbered else place - 1 if place - 1 in calls else None


def _wins(place: int, guesses: dict[int, _Guess], cells: list[str], row: int) -> bool:
    """Of two columns for one field, the exact header is read. A tie is refused."""
    own = guesses[place]
    rivals = {at: each.rank for at, each in guesses.items() if each.field == own.field and at != place}
    if own.field in _SEVERAL or own.rank < min(rivals.values(), default=own.rank + 1):
        return True
    if min(rivals.values()) < own.rank:
        return False
    other = min(rivals, key=rivals.__getitem__)
    raise Refusal("roster.two_columns", row=row, first=excerpt(cells[place]), second=excerpt(cells[other]))
