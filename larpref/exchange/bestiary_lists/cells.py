"""What a creature's cells may say, in any language on offer, and how an export says it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from larpref.errors import Refusal
from larpref.exchange.bestiary_lists.columns import READERS
from larpref.exchange.lists import values
from larpref.exchange.lists.columns import words
from larpref.exchange.lists.table import read_name, tidy
from larpref.game.bestiary import MAX_LIVES
from larpref.larp.sheet import MAX_ITEMS, MAX_LISTED, PLAIN, Armour, Item, Weakness
from larpref.larp.words import nearest_keyword
from larpref.locale import Translator
from larpref.names import MAX_NAME
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_NUMBER
from larpref.wording.terms import terms

_NONE = {"aucun", "aucune", "none", "neant", "rien", "nothing", "non", "no", "sans", "0"}
_ENDLESS = re.compile(
    r"illimitee?s?|infinie?s?|inf|a volonte|sans limite|unlimited|infinite|endless|no limit"
)
_LIVES = re.compile(r"(?<=\d) ?(?:vies?|lives|life)$", re.IGNORECASE)
_LISTED = re.compile(r"[\n,;/|•&]| (?:et|and) ", re.IGNORECASE)
_FILLERS = {"a", "au", "aux", "le", "la", "les", "l", "de", "d", "tous", "to", "all", "degats", "damage"}
_FACTOR = re.compile(r"(?<![^\W\d])[x×*] ?(\d{1,9})|(\d{1,9}) ?[x×](?![^\W\d])", re.IGNORECASE)
_EXTRA = re.compile(r"\+ ?(\d{1,9})")
_COUNT = re.compile(r"^(\d{1,9}) |[ (](\d{1,9})\)?$")
_ITEM = re.compile(r"(.+?) ?\(([^()]*)\)")
_ITEM_WORDS: dict[str, dict[str, Any]] = {
    **{f"sheets.kind.{kind}": {"kind": kind} for kind in ("weapon", "shield", "object")},
    "larp.material.metal": {"metal": True},
    "roster.fragile": {"fragile": True},
    **{f"lists.value.{kind}": {"enchantment": kind} for kind in ("passif", "actif")},
}

T = TypeVar("T")


def tidy_lines(cell: str) -> str:
    return "\n".join(map(tidy, cell.splitlines())).strip()


def prose(cell: str) -> str:
    return "\n".join(map(read_name, cell.split("\n"))).strip()


def says_nothing(cell: str) -> bool:
    """Unlike « aucun », which empties a list."""
    return values.is_blank(cell) and not says_none(cell)


def says_none(cell: str) -> bool:
    return words(cell[:20]) in _NONE


def within(number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise Refusal("lists.bound.ge", limit=low) if number < low else Refusal("lists.bound.le", limit=high)
    return number


def short(text: str, limit: int) -> str:
    if len(text) > limit:
        raise Refusal("lists.bound.max_length", limit=limit)
    return text


def lives(cell: str) -> int | None:
    endless = {words(t(key)) for t in READERS for key in ("roster.endless", "bestiary.lives.endless")}
    if cell == "∞" or words(cell) in endless or _ENDLESS.fullmatch(words(cell)):
        return None
    try:
        return within(values.whole(_LIVES.sub("", cell)), 1, MAX_LIVES)
    except Refusal:
        raise Refusal("roster.not_lives", limit=MAX_LIVES) from None


def weakness_cell(weakness: Weakness) -> str:
    factor = f" ×{weakness.factor}" if weakness.factor > 1 or not weakness.extra else ""
    return weakness.qualifier + factor + (f" +{weakness.extra}" if weakness.extra else "")


def armour_cell(t: Translator, rules: Rulebook, armour: Armour) -> str:
    material = t(f"larp.material.{armour.material}")
    return material if armour.ps_max == 1 else f"{material}, {armour.ps_max} {terms(t, rules)['solidity']}"


def item_cell(t: Translator, rules: Rulebook, item: Item) -> str:
    kind, *others = (t(key) for key, said in _ITEM_WORDS.items() if said.items() <= vars(item).items())
    about = [kind.lower(), f"{item.ps_max} {terms(t, rules)['solidity']}", *others]
    return f"{item.name} ({', '.join(about)})"


class Words:
    """Reads the cells whose words are a rulebook's."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules, self.terms = rules, values.Terms(rules)
        self._qualifiers = {PLAIN: PLAIN} | {
            words(name): key
            for key, row in rules.calls.items()
            for name in (*row.title.values(), *row.names, *row.variants, key)
        }
        self._immunities: dict[str, tuple[str, ...]] = {}
        for key, family in rules.families.items():
            harmful = tuple(k for k, row in rules.effects.items() if row.family == key and not row.beneficial)
            names = [key, *family.names, *family.title.values(), *(family.heading or {}).values()]
            names += [t("sheets.effects", family=name) for t in READERS for name in family.title.values()]
            self._immunities |= dict.fromkeys(map(words, names), harmful)
        for key, row in rules.effects.items():
            self._immunities |= dict.fromkeys(map(words, (*row.title.values(), *row.names, key)), (key,))
        self._immunities |= {name: (key,) for name, key in self._qualifiers.items()}
        self._protections = {
            words(name): key for key, row in rules.protections.items() for name in (*row.title.values(), key)
        }
        self._materials = {
            words(t(f"larp.material.{key}")): key for t in READERS for key in ("leather", "metal")
        }
        self._item_words = {words(t(key)): said for t in READERS for key, said in _ITEM_WORDS.items()}
        units = "|".join(re.escape(terms(t, rules)["solidity"]) for t in READERS)
        self._solidity = re.compile(rf"(\d{{1,9}}) ?(?:{units})(?!\w)", re.IGNORECASE)

    def figure(self, key: str, cell: str) -> int:
        number = 0 if says_none(cell) else self.terms.whole(cell)
        return within(number, int(key == self.rules.life.key), MAX_NUMBER)

    def immunities(self, cell: str) -> tuple[str, ...]:
        found = (keys for part in _parts(cell) for keys in self._named(part, self._immunities))
        return tuple(dict.fromkeys(key for keys in found for key in keys))

    def weaknesses(self, cell: str) -> tuple[Weakness, ...]:
        """A word alone doubles the damage."""
        found = {}
        for part in _parts(cell):
            part, factor = _taken(_FACTOR, part)
            part, extra = _taken(_EXTRA, part)
            factor = (2 if extra is None else 1) if factor is None else within(factor, 1, 10)
            for key in self._named(part, self._qualifiers, "roster.not_a_weakness"):
                found[key] = Weakness(qualifier=key, factor=factor, extra=within(extra or 0, 0, 99))
        return tuple(found.values())

    def traits(self, cell: str) -> tuple[str, ...]:
        found: list[str] = []
        for part in _parts(cell):
            times = None
            for pattern in (_FACTOR, _COUNT):
                if times is None and words(part) not in self._protections:
                    part, times = _taken(pattern, part)
            keys = list(self._named(part, self._protections, "roster.not_a_protection"))
            found += keys * (1 if times is None else within(times, 0, MAX_LISTED))
            within(len(found), 0, MAX_LISTED)
        return tuple(found)

    def helmet(self, cell: str) -> str | None:
        if says_none(cell):
            return None
        if found := self._materials.get(words(short(cell, MAX_NAME))):
            return found
        key, materials = self.terms.material(cell), self.rules.checkin.materials
        if key is None:
            raise Refusal("roster.not_a_material")
        return "metal" if materials[key].metal else "leather"

    def armour(self, cell: str) -> tuple[int | None, dict[str, Any]]:
        """Its points if a bare number is there, and what is said of the armour itself."""
        if says_none(cell):
            return 0, {}
        cell, solidity = _taken(self._solidity, cell)
        said: dict[str, Any] = {} if solidity is None else _solid(solidity)
        points = None
        if found := re.search(r"[-+]?\d(?:[\d.,eE+]*\d)?", cell):
            points = within(values.whole(found[0]), 0, MAX_NUMBER)
            cell = cell.replace(found[0], " ", 1)
        units = {words(name) for name in self.rules.gauges[self.rules.armour_pool or ""].brief.values()}
        if words(cell) not in ("", *units):
            said["material"] = self.helmet(cell) or "leather"
        return points, said

    def items(self, cell: str) -> tuple[Item, ...]:
        """One a line, as an export writes them."""
        lines = [] if says_none(cell) else list(filter(None, prose(cell).split("\n")))
        within(len(lines), 0, MAX_ITEMS)
        items = {}
        for line in lines:
            name, about = found.groups() if (found := _ITEM.fullmatch(line[:300])) else (line, "")
            about, solidity = _taken(self._solidity, about)
            fields = {"name": short(name, MAX_NAME)} | ({} if solidity is None else _solid(solidity))
            for said in self._named(about, self._item_words, "roster.not_of_an_item"):
                fields |= said
            items[name.casefold()] = Item.model_validate(fields)
        return tuple(items.values())

    def _named(self, part: str, known: Mapping[str, T], unknown: str = "") -> Iterator[T]:
        """The longest names first, so that words may follow each other with no comma."""
        left = words(short(part, 300)).split()
        while left:
            starts = ((n, " ".join(left[:n])) for n in range(len(left), 0, -1))
            spellings = ((n, each) for n, name in starts for each in (name, name.removesuffix("s")))
            length, name = next(((n, name) for n, name in spellings if name in known), (1, None))
            if name is not None:
                yield known[name]
            elif left[0] not in _FILLERS:
                near = nearest_keyword(left[0], self.rules)
                if near and words(near) in known:
                    raise Refusal("calls.unknown_near", word=excerpt(left[0]), keyword=near)
                raise Refusal(unknown or "calls.unknown", word=excerpt(" ".join(left)))
            del left[:length]


def _parts(cell: str) -> list[str]:
    parts = [] if says_none(cell) else [part.strip() for part in _LISTED.split(cell)]
    within(len(parts), 0, MAX_LISTED)
    if lone := next((part for part in parts if part and not re.search(r"[^\W\dxX]", part)), None):
        raise Refusal("calls.unknown", word=excerpt(lone))
    return list(filter(None, parts))


def _taken(pattern: re.Pattern[str], text: str) -> tuple[str, int | None]:
    """The text without the first number that the pattern finds, and that number."""
    if found := pattern.search(text):
        return pattern.sub(" ", text, count=1), int(next(filter(None, found.groups())))
    return text, None


def _solid(points: int) -> dict[str, Any]:
    return dict.fromkeys(("ps", "ps_max"), within(points, 0, MAX_NUMBER))
