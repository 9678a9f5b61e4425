"""A live-action rulebook's reference: what its entries say, and what its data says of itself."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from larpref.basis import Basis
from larpref.locale import Translator
from larpref.reference.entries import Entry, Group, Point
from larpref.reference.facts import body, game, keywords
from larpref.reference.facts.teller import Fact, Teller
from larpref.rulebook import Rulebook, Text, entries
from larpref.rulebook.adaptations import WORDS_ONLY
from larpref.rulebook.cases import Row
from larpref.wording.terms import capital, figures, say

MAX_LINKS = 12


class Kind(NamedTuple):
    group: str
    facts: Callable[[Teller, Any], Iterator[Fact]]


_KINDS = {
    "calls": Kind("calls", keywords.of_call),
    "effects": Kind("effects", keywords.of_effect),
    "pools": Kind("basics", body.of_pool),
    "resources": Kind("basics", body.of_resource),
    "states": Kind("states", body.of_state),
    "protections": Kind("protections", body.of_protection),
    "treatments": Kind("treatments", body.of_treatment),
    "skills": Kind("skills", body.of_skill),
    "blows": Kind("basics", game.of_blows),
    "durations": Kind("basics", game.of_durations),
    "combat": Kind("basics", game.of_combat),
    "phases": Kind("basics", game.of_phases),
    "lutte": Kind("basics", game.of_lutte),
    "forge": Kind("basics", game.of_forge),
}
_GROUPS = (*dict.fromkeys(kind.group for kind in _KINDS.values()), "other", "house")


class Subject(NamedTuple):
    """A row of one of the rulebook's tables, or one of its features."""

    table: str
    key: str

    def part(self, rules: Rulebook) -> Any:
        table = getattr(rules, self.table)
        return table if self.table in entries.FEATURES else table[self.key]


@dataclass
class Page:
    key: str
    written: entries.Entry
    subjects: list[Subject] = field(default_factory=list)
    """Rows of several tables may have the same key, and then share a page."""
    repeated: list[tuple[entries.Entry, entries.Point]] = field(default_factory=list)
    links: list[str] = field(default_factory=list)


def groups(t: Translator, rules: Rulebook) -> list[Group]:
    writer = _Writer(t, rules)
    found: dict[str, list[Entry]] = {key: [] for key in (*rules.entry_groups, *_GROUPS)}
    for page, entry in writer.write():
        found.setdefault(writer.group_of(page), []).append(entry)
    return [
        Group(id=key, title=writer.group_title(key), entries=tuple(members))
        for key, members in found.items()
        if members
    ]


def homes(rules: Rulebook) -> dict[str, str]:
    """Where the keys that an entry takes in lead, unless they have an entry of their own."""
    written = rules.entries
    return {key: home for home, entry in written.items() for key in entry.describes if key not in written}


class _Writer:
    def __init__(self, t: Translator, rules: Rulebook) -> None:
        self.t, self.rules = t, rules
        self.figures, self.changed = figures(rules), rules.changes()
        self.homes = homes(rules)
        self.pages = {key: Page(key, entry) for key, entry in rules.entries.items() if entry.group}
        subjects = [Subject(table, key) for table in entries.DESCRIBED for key in getattr(rules, table)]
        for subject in (
            *subjects,
            *(Subject(name, name) for name in entries.FEATURES if getattr(rules, name)),
        ):
            self._page(subject.key).subjects.append(subject)
        for key, entry in rules.entries.items():
            self._page(key)
            for point in entry.points:
                for other in point.also_in:
                    self._page(other).repeated.append((entry, point))

    def write(self) -> list[tuple[Page, Entry]]:
        """Links that the app finds go both ways, after the entry's own."""
        told = [(page, self._points(page)) for page in self.pages.values()]
        for page, mentioned in [(page, list(page.links)) for page in self.pages.values()]:
            for other in map(self._page, mentioned):
                if self._is_open(other):
                    other.links.append(page.key)
        return [(page, self._entry(page, points)) for page, points in told]

    def group_of(self, page: Page) -> str:
        if page.written.group or not page.subjects:
            return page.written.group or ("house" if page.written.mark is Basis.HOUSE else "other")
        subject = page.subjects[0]
        for kind in (getattr(subject.part(self.rules), "family", None), subject.table):
            for key, group in self.rules.entry_groups.items():
                if kind in group.holds:
                    return key
        return _KINDS[subject.table].group

    def group_title(self, key: str) -> str:
        if group := self.rules.entry_groups.get(key):
            return say(self.t, group.title)
        return self.t(f"ref_larp.group.{key}") if key in _GROUPS else capital(key)

    def _page(self, key: str) -> Page:
        key = self.homes.get(key, key)
        if key not in self.pages:
            self.pages[key] = Page(key, self.rules.entries.get(key) or entries.Entry.model_construct(key=key))
        return self.pages[key]

    def _parts(self, page: Page) -> list[Any]:
        return [subject.part(self.rules) for subject in page.subjects]

    def _is_adapted(self, page: Page) -> bool:
        """Whether organisers have changed a row under the book's words, which then no longer say it all."""
        touched = (
            self._touched(each) for each in page.subjects if _mark(each.part(self.rules)) is Basis.HOUSE
        )
        return any(keys is None or keys - WORDS_ONLY for keys in touched)

    def _touched(self, subject: Subject) -> set[str] | None:
        """The keys of a row that were changed on the phone. None if it was not."""
        rows = next((rows for table, rows in self.rules.adapted.items() if table == subject.table), {})
        return rows[subject.key].touched if subject.key in rows else None

    def _tells(self, page: Page) -> Iterator[Point]:
        """A line that organisers left alone, under the book's own words, is still the book's."""
        for subject in page.subjects:
            part, touched = subject.part(self.rules), self._touched(subject)
            if getattr(part, "tell", None):
                kept = touched is not None and "tell" not in touched and page.written.keeps is not None
                yield self._said(part.tell, page.written.mark if kept else part.mark)

    def _is_open(self, page: Page) -> bool:
        return page.written.keeps is None or self._is_adapted(page)

    def _entry(self, page: Page, points: list[Point]) -> Entry:
        t, written, parts = self.t, page.written, self._parts(page)
        row = next(part for part in (*parts, written) if isinstance(part, Row) and part.key == page.key)
        if written.label or row is not written or page.key not in entries.FEATURES or not parts:
            title = say(t, written.label or row.title)
        else:
            title = t(f"ref_larp.title.{page.key}")
        names = [name.strip() for words in written.names for name in say(t, words).split(",")]
        for part in parts:
            names += (*getattr(part, "names", ()), *getattr(part, "variants", ()))
            if isinstance(part, Row) and self._is_open(page):
                names += (say(t, words) for words in (part.title, getattr(part, "short", None)) if words)
                names.append(part.key.replace("_", " "))
        chosen = [self._page(key).key for key in written.see]
        found = [key for key in dict.fromkeys(self._page(key).key for key in page.links) if key not in chosen]
        return Entry(
            id=page.key,
            title=title,
            names=tuple({name.lower(): name for name in names if name}.values()),
            answer=points[0],
            points=tuple(points[1:]),
            section=next(filter(None, (getattr(part, "section", None) for part in (written, *parts))), None),
            related=tuple(key for key in dict.fromkeys((*chosen, *found[:MAX_LINKS])) if key != page.key),
        )

    def _points(self, page: Page) -> list[Point]:
        """The first is the answer."""
        written = page.written
        given = [(written, point) for point in written.points] + page.repeated
        shown = [(entry, point) for entry, point in given if self._is_in_force(point)]
        leading = self._written(pair for pair in shown if pair[1].leads)
        following = self._written(pair for pair in shown if not pair[1].leads)
        facts = [point for subject in page.subjects for point in self._facts(page, subject)]
        tells = list(self._tells(page))
        said = [self._said(written.text, written.mark), *tells] if written.text else tells
        if written.text and written.keeps is not None:
            said = [said[0], *(point for point in tells if point.basis is Basis.HOUSE)]
        said.sort(key=lambda point: point.basis is not Basis.HOUSE)
        if self._is_adapted(page):
            points = [*said, *facts, *following]
        elif self._is_open(page):
            points = [*said, *leading, *facts[:1], *following, *facts[1:]]
        else:
            points = [*said, *leading, *following, *facts]
        unique = list({point.text: point for point in points}.values())
        return unique or [Point(text=self.t("ref_larp.nothing"), basis=Basis.UNCOVERED)]

    def _is_in_force(self, point: entries.Point) -> bool:
        if any(map(self.rules.has_adapted, point.until_adapted)):
            return False
        return all(key in self.changed for key in point.if_on) and self.changed.keys().isdisjoint(
            point.if_off
        )

    def _written(self, points: Iterable[tuple[entries.Entry, entries.Point]]) -> list[Point]:
        return [
            self._said(
                point.text,
                point.mark or (Basis.HOUSE if entry.mark is Basis.HOUSE else None),
                switched=bool(point.if_on) and point.mark in (None, Basis.RULE),
            )
            for entry, point in points
        ]

    def _said(self, text: Text, mark: Basis | None, *, switched: bool = False) -> Point:
        words = text(self.t.language)
        varied = switched or any(f"{{{name}}}" in words for name in self.changed if name in self.figures)
        return _point(say(self.t, text, **self.figures), mark, varied=varied)

    def _facts(self, page: Page, subject: Subject) -> Iterator[Point]:
        rules, is_open = self.rules, self._is_open(page)
        if not (is_open or page.written.keeps):
            return
        teller, tell, part = Teller(self.t, rules), _KINDS[subject.table].facts, subject.part(rules)
        facts = [fact for fact in tell(teller, part) if is_open or fact.topic in (page.written.keeps or ())]
        usual = facts
        if self.changed:
            usual = list(tell(Teller(self.t, rules.usual), subject.part(rules.usual)))
        page.links += teller.mentioned if is_open else ()
        for fact in facts:
            mark = fact.mark or _mark(part)
            if _mark(part) is Basis.HOUSE:
                mark = Basis.HOUSE
            elif mark in (None, Basis.RULE) and fact.topic in rules.reference.inferred:
                mark = Basis.INTERPRETATION
            varied = all(fact.text != other.text for other in usual)
            yield _point(self._placed(page, subject, fact.text), mark, varied=varied)

    def _placed(self, page: Page, subject: Subject, text: str) -> str:
        """On a shared page, a sentence says what it is about."""
        if len(page.subjects) == 1 or subject.table in entries.FEATURES:
            return text
        if sum(other.key == subject.key for other in page.subjects) > 1:
            return self.t("ref_larp.about", name=self.t(f"ref_larp.kind.{subject.table}"), text=text)
        return self.t("ref_larp.about", name=say(self.t, subject.part(self.rules).title), text=text)


def _mark(part: object) -> Basis | None:
    return getattr(part, "mark", None)


def _point(text: str, mark: Basis | None, *, varied: bool) -> Point:
    return Point(text=text, basis=mark or Basis.RULE, house_rule=varied or mark is Basis.HOUSE)
