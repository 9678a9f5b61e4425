"""Finds a list's header, and settles what each column is read as: the mapping first, then our guesses."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import count, islice, zip_longest
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.exchange.lists import values
from larpref.exchange.lists.columns import (
    ABOUT,
    FIGURE,
    IGNORE,
    KEEP,
    NAMES,
    PRIVATE,
    SKILLS,
    Title,
    is_measure,
    is_of_gear,
    targets,
    words,
)
from larpref.exchange.lists.guessing import (
    EXACT,
    LIKELY,
    MAPPED,
    SYNONYM,
    UNKNOWN,
    Guess,
    guess,
    is_first_name,
    is_private,
    is_unit,
)
from larpref.exchange.lists.table import MAX_COLUMNS, MAX_TITLE_ROWS, Row, column_letters, read_name, tidy
from larpref.reading import excerpt
from larpref.rulebook import Rulebook

MAX_HEADER = 300
SAMPLES = 3
_ALIASES = {"character": "person", "item": "name", "type": "kind"}
_UNREAD = ("status", "computed")
_DROPPED = Guess(IGNORE, UNKNOWN)


class Column(NamedTuple):
    """`header` is unique in its file, and is the column's key in a mapping."""

    header: str
    target: str
    samples: tuple[str, ...]


class Unmapped(Refusal):
    """The file was opened, but its columns do not make a list. Another mapping of `columns` may."""

    def __init__(self, cause: Refusal, columns: Sequence[Column]) -> None:
        super().__init__(cause.key, **cause.values)
        self.columns = tuple(columns)


class Header(NamedTuple):
    row: Row
    body: list[Row]
    columns: tuple[Column, ...]
    places: dict[str, list[int]]
    """By field. Where there are several, no row fills two, unless they are kept, private, skills, or the
    first and last names of a character, which come in that order."""
    ignored: list[str]


class Columns:
    """Reads headers under one rulebook and one mapping."""

    def __init__(self, rules: Rulebook, mapping: Mapping[str, str] | None = None) -> None:
        self.rules, self.terms = rules, values.Terms(rules)
        self.mapping = _checked({} if mapping is None else mapping, rules)
        self._loosely = {words(header): header for header in self.mapping if words(header)}

    def score(self, cells: Sequence[str]) -> int:
        """How much a row looks like a header. What a cell of data could pass for counts less."""
        ranks: dict[str, int] = {}
        for header in filter(None, map(_text, cells[:MAX_COLUMNS])):
            found = guess(header, self.rules)
            field, rank = (header, MAPPED) if self._key(header) else found
            ranks[field] = min(rank, ranks.get(field, UNKNOWN))
        return sum(
            2 if rank <= SYNONYM or field in NAMES else rank < UNKNOWN for field, rank in ranks.items()
        )

    def fitness(self, rows: Sequence[Row]) -> tuple[bool, bool, bool]:
        """Whether a sheet names people, has rows under that header, and lists gear."""
        if not rows:
            return False, False, False
        row, last = self._header_row(rows)
        fields = self._fields(row.cells)
        named = bool(fields & {*NAMES, "either"})
        return named, named and rows[-1].number > last, named and self._lists_gear(row.cells)

    def find_header(self, rows: Sequence[Row]) -> Header:
        """What stands above the header is a title."""
        row, last = self._header_row(rows)
        repeats = [each.cells for each in rows[: MAX_TITLE_ROWS + 1] if row.number <= each.number <= last]
        body = [each for each in rows if each.number > last and each.cells not in repeats]
        headers = _unique(row.cells[:MAX_COLUMNS])
        keys = [header if header in self.mapping else self._key(header, headers) for header in headers]
        found = [
            Guess(self.mapping[key], MAPPED) if key else guess(_text(cell), self.rules)
            for key, cell in zip(keys, row.cells, strict=False)
        ]
        layout = _Layout(self, row, headers, body, found)
        fault = layout.settle()
        columns = tuple(
            Column(header, IGNORE if field in _UNREAD else field, layout.samples(place))
            for place, (header, (field, _)) in enumerate(zip(headers, found, strict=True))
        )
        if absent := [key for key in self.mapping if key not in keys]:
            listed = ", ".join(map(excerpt, headers))
            fault = Refusal("lists.mapping.no_column", header=excerpt(absent[0]), headers=listed)
        shown = tuple(
            each for each, cell in zip(columns, row.cells, strict=False) if tidy(cell) or each.samples
        )
        if fault:
            raise Unmapped(fault, shown)
        places = defaultdict(list)
        for place, (field, _) in enumerate(found):
            if field not in (IGNORE, "computed"):
                places[field].append(place)
        if "person" in places:
            places["person"].sort(key=lambda place: not is_first_name(headers[place]))
        ignored = [
            excerpt(header)
            for header, cell, each in zip(headers, row.cells, found, strict=False)
            if each == _DROPPED and tidy(cell)
        ]
        return Header(
            row._replace(cells=headers + row.cells[MAX_COLUMNS:]), body, shown, dict(places), ignored
        )

    def _key(self, header: str, taken: Sequence[str] = ()) -> str | None:
        """A header's entry in the mapping, whatever its case and accents, unless it is another column's."""
        key = header if header in self.mapping else self._loosely.get(words(header))
        return None if key in taken else key

    def _fields(self, cells: Sequence[str]) -> set[str]:
        headers = filter(None, map(_text, cells[:MAX_COLUMNS]))
        return {self.mapping[key] if (key := self._key(h)) else guess(h, self.rules).field for h in headers}

    def _lists_gear(self, cells: Sequence[str]) -> bool:
        fields = self._fields(cells)
        return "kind" in fields and len(fields & {*NAMES, "either", "name"}) > 1

    def _header_row(self, rows: Sequence[Row]) -> tuple[Row, int]:
        """The header, made of two rows if need be, and the number of the last row that it takes."""
        top = rows[:MAX_TITLE_ROWS]
        place = next((place for place, row in enumerate(top) if self._lists_gear(row.cells)), None)
        if place is None:
            scores = [self.score(row.cells) for row in top]
            widths = [sum(map(bool, map(str.strip, row.cells))) for row in top]
            if max(scores) < 2:
                place = next(place for place, width in enumerate(widths) if width * 2 > max(widths))
            else:
                place = scores.index(max(scores))
        for upper in (place, place - 1):
            if 0 <= upper < len(rows) - 1 and (cells := self._joined(rows[upper], rows[upper + 1])):
                return Row(rows[upper].number, cells), rows[upper + 1].number
        return top[place], top[place].number

    def _joined(self, upper: Row, lower: Row) -> list[str] | None:
        """The header that two rows make, if the lower gives the upper's units or its subheadings."""
        pairs = [
            (up, "" if low == up else low) for up, low in zip_longest(upper.cells, lower.cells, fillvalue="")
        ]
        below = [(guess(_text(up), self.rules).field, low) for up, low in pairs[:MAX_COLUMNS] if low.strip()]
        if any(is_measure(field) and is_unit(low) for field, low in below) and not any(
            field in (*NAMES, "either", "name") for field, _ in below
        ):
            return [f"{up} ({low.strip('()[] ')})" if is_unit(low) else up for up, low in pairs]
        cells = [low if low.strip() else up for up, low in pairs]
        known = sum(guess(_text(low), self.rules).rank <= LIKELY for _, low in below)
        score = self.score(cells)
        better = score > self.score(upper.cells) and score >= self.score(lower.cells)
        completes = lower.number == upper.number + 1 and (
            score > self.score(lower.cells) or any(up and not low for up, low in pairs[:1])
        )
        return cells if better and completes and known * 2 > len(below) and len(upper.cells) > 1 else None


class _Layout:
    """Weighs the guesses against each other and against the cells. It changes `found` in place."""

    def __init__(self, columns: Columns, row: Row, headers: list[str], body: list[Row], found: list[Guess]):
        self.rules, self.terms = columns.rules, columns.terms
        self.row, self.headers, self.body, self.found = row, headers, body, found

    def settle(self) -> Refusal | None:
        self._doubt_figures()
        self._doubt_skills()
        self._place_names()
        faults = [self._place_gear(), *map(self._choose, dict.fromkeys(field for field, _ in self.found))]
        if not any(map(self._at, NAMES)):
            return Refusal("lists.no_header")
        return next(filter(None, faults), None)

    def samples(self, place: int, most: int = SAMPLES) -> tuple[str, ...]:
        cells = (row.cells[place] for row in islice(self.body, 500) if place < len(row.cells))
        filled = (read_name(tidy(cell[:80])) for cell in dict.fromkeys(cells) if cell.strip())
        return tuple(islice(filled, most))

    def _at(self, field: str) -> list[int]:
        """The surest first."""
        places = (place for place, each in enumerate(self.found) if each.field == field)
        return sorted(places, key=lambda place: self.found[place].rank)

    def _rank(self, field: str) -> int:
        return min((each.rank for each in self.found if each.field == field), default=UNKNOWN)

    def _drop(self, place: int) -> None:
        self.found[place] = Guess(PRIVATE, LIKELY) if is_private(self.headers[place]) else _DROPPED

    def _doubt_figures(self) -> None:
        """« Health » is a pool only if it holds numbers. So is any synonym, on a registration list."""
        surest = SYNONYM if self._at("kind") else EXACT
        for place, (field, rank) in enumerate(self.found):
            doubtful = rank > surest or (rank > MAPPED and is_private(self.headers[place]))
            cells = self.samples(place, 20) if field.startswith(FIGURE) and doubtful else ()
            if cells and not any(cell[:1].isdigit() for cell in cells):
                self._drop(place)

    def _doubt_skills(self) -> None:
        """A column of counts or of ticks names no skill."""
        for place, (field, rank) in enumerate(self.found):
            cells = self.samples(place, 20) if field in SKILLS and rank > MAPPED else ()
            if cells and not any(map(values.names_something, cells)) and not all(map(values.is_blank, cells)):
                self._drop(place)

    def _holds_kinds(self) -> bool:
        """Whether the type column is an item's: it names a kind, or stands beside what only gear has."""
        if self._at("kind") and any(
            self._rank(key) == EXACT for key in ("material", "limbs", "ps", "foam_safe")
        ):
            return True
        cells = [cell for place in self._at("kind") for cell in self.samples(place, 50)]
        return any(map(self.terms.names_a_kind, cells))

    def _place_names(self) -> None:
        """A bare « nom » is the surname, the item, the character or the player: the first that lacks one."""
        found, halves = self.found, ("first_name", "last_name")
        for place in self._at("either"):
            is_gear = self._at("kind") and (self._holds_kinds() or not self.body)
            if self._at("first_name") and not self._at("last_name"):
                field = "last_name"
            elif self._at("last_name") and not self._at("first_name"):
                field = "first_name"
            elif is_gear and not self._at("name") and (any(map(self._at, NAMES)) or self._at("either")[1:]):
                field = "name" if any(map(self._at, NAMES)) else "person"
            else:
                field = "player" if self._at("person") else "person"
            found[place] = Guess(field, LIKELY)
        whole = [place for place in self._at("player") if found[place].rank > MAPPED]
        if whole and self._at("first_name") and not self._at("last_name"):
            found[whole[0]] = Guess("last_name", LIKELY)
        if self._rank("player") == MAPPED:
            for place in (place for half in halves for place in self._at(half) if found[place].rank > MAPPED):
                self._drop(place)
        elif all(map(self._at, halves)):
            for place in self._at("player"):
                self._drop(place)

    def _place_gear(self) -> Refusal | None:
        """On a registration list, « type » and « taille » are a ticket's and a T-shirt's."""
        gear = [place for place, (field, _) in enumerate(self.found) if is_of_gear(field)]
        asked = any(self.found[place].rank == MAPPED for place in gear)
        declined = any(
            each.rank == MAPPED and guess(header, self.rules).field in {"name", "kind"} - {each.field}
            for header, each in zip(self.headers, self.found, strict=True)
        )
        missing = [field for field in ("name", "kind") if not self._at(field)]
        meant = self._rank("name") <= EXACT or self._holds_kinds() or not (missing or self.body)
        if asked or (meant and not (declined and missing)):
            column = Title(self.rules, missing[0]) if missing else None
            return Refusal("lists.no_column", row=self.row.number, column=column) if column else None
        for place in gear:
            self._drop(place)
        return None

    def _choose(self, field: str) -> Refusal | None:
        """Columns that no row fills twice are one. Otherwise the surest wins, and a tie is refused."""
        if field in (KEEP, PRIVATE, IGNORE, *SKILLS, *_UNREAD) or len(places := self._at(field)) < 2:
            return None
        if field == "person" and sorted(is_first_name(self.headers[p]) for p in places) == [False, True]:
            return None
        first, *others = places
        filled = self._filled(first)
        for place in others:
            rank, rows = self.found[place].rank, self._filled(place)
            tie = rank == self.found[first].rank
            if filled.isdisjoint(rows) and (tie or is_measure(field) or (field in ABOUT and not filled)):
                filled |= rows
            elif tie and (rank == MAPPED or (rank <= SYNONYM and field not in ABOUT)):
                one, other = excerpt(self.headers[first]), excerpt(self.headers[place])
                return Refusal("lists.column_twice", row=min(filled & rows), first=one, second=other)
            else:
                self._drop(place)
        return None

    def _filled(self, place: int) -> set[int]:
        rows = (row for row in self.body if place < len(row.cells))
        return {row.number for row in rows if not values.is_blank(row.cells[place].strip())}


def _text(cell: str) -> str:
    return tidy(cell[:MAX_HEADER])


def _unique(cells: Sequence[str]) -> list[str]:
    """A column with no header takes its letter, and a second of one name a number."""
    headers: dict[str, None] = {}
    seen: Counter[str] = Counter()
    for place, cell in enumerate(cells):
        header = text = _text(cell) or f"({column_letters(place)})"
        seen[text] += 1
        numbers = count(max(seen[text], 2))
        while header in headers:
            header = f"{text} ({next(numbers)})"
        headers[header] = None
    return list(headers)


def _checked(mapping: object, rules: Rulebook) -> dict[str, str]:
    """The mapping with each target under its key. A figure, measure or question may go by its bare key."""
    if not isinstance(mapping, Mapping):
        raise Refusal("lists.mapping.not_a_table")
    keys = [target.key for target in targets(rules)]
    known = {key.partition(":")[2]: key for key in keys if ":" in key} | _ALIASES | {key: key for key in keys}
    checked = {}
    for header, target in mapping.items():
        if isinstance(target, str) and (key := known.get(target) or known.get(target.strip().lower())):
            checked[_text(str(header))] = key
        else:
            raise Refusal(
                "lists.mapping.no_target",
                header=excerpt(header),
                target=excerpt(target),
                targets=", ".join(keys),
            )
    return checked
