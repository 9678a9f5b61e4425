"""The headers that a list may have: those that any language writes, the rulebook's, and their synonyms."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.exchange.lists.table import MAX_COLUMNS, MAX_TITLE_ROWS, Row, tidy
from larpref.locale import LANGUAGES, Translator
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.rulebook.checkin import LIMIT, SIZE
from larpref.wording.terms import gauge_name, say, terms

REQUIRED = ("person", "name", "kind")
FIGURE, MEASURE, QUESTION, GRANT = "figure:", "measure:", "question:", "grant:"
"""What the field of a column starts with, when the rest is a key of the rulebook."""


def vocabulary(spellings: dict[str, str]) -> dict[str, str]:
    """Turns `{meaning: "one spelling, another"}` into the meaning of each spelling."""
    return {word: meaning for meaning, listed in spellings.items() for word in listed.split(", ")}


_FIELDS = vocabulary(
    {
        "person": "personnage, perso, pj, personne, nom du personnage, nom personnage, nom perso, character, "
        "character name, person, owner, proprietaire, porteur",
        "player": "joueur, joueuse, participant, player",
        "either": "nom, name",
        "namesake": "homonyme, namesake",
        "name": "objet, nom de l objet, nom objet, equipement, article, item, item name, "
        "object, equipment, gear",
        "kind": "type, type d objet, categorie, genre, kind, category, item type",
        "size": "taille, longueur, mesure, dimension, diametre, size, length, measure, diameter",
        "unit": "unite, unit",
        "material": "materiau, materiaux, matiere, material",
        "torso": "torse, torso",
        "limbs": "membre, membres couverts, limb, limbs covered, covered limbs",
        "full_limbs": "membres entiers, membres complets, full limbs",
        "enchantment": "enchantement, enchante, enchantment, enchanted, magie, magic",
        "foam_safe": "mousse sure, mousse conforme, securite, foam safe, foam safety, safety",
        "computed": "classe, class, constats, findings",
        "status": "statut accueil, check in status",
    }
)
_UNIT = re.compile(r"(?:[cm]?m|po|pi|in|ft|pouces?|pieds?|inch(?:es)?|feet|(?:centi|milli)?met(?:re|er)s?)2?")


class Header(NamedTuple):
    row: Row
    places: dict[str, int]
    units: dict[str, str]
    ignored: list[str]


@lru_cache(maxsize=4096)
def words(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", plain.casefold()))


def written(kind: str, meanings: Iterable[str]) -> dict[str, str]:
    """The meaning of each language's texts `lists.<kind>.<meaning>`, so that an export reads back."""
    return {
        words(Translator(language)(f"lists.{kind}.{meaning}")): meaning
        for meaning in meanings
        for language in LANGUAGES
    }


class Title(NamedTuple):
    """A column's header, worded later in the reader's language."""

    rules: Rulebook
    field: str

    def message(self, t: Translator) -> str:
        return titles(t, self.rules).get(self.field) or t(f"lists.column.{self.field}")


@lru_cache(maxsize=8)
def titles(t: Translator, rules: Rulebook) -> dict[str, str]:
    """The header of each column that a list has under this rulebook, in order. No two read alike."""
    desk, equipment, solidity = rules.checkin, rules.equipment, terms(t, rules)["solidity"]

    def fixed(*fields: str, wanted: object = True) -> dict[str, str]:
        return {field: t(f"lists.column.{field}") for field in fields if wanted}

    def figure(key: str) -> str:
        pool = gauge_name(t, rules, key if key in rules.gauges else key.removesuffix(LIMIT), short=True)
        return pool if key in rules.gauges else t("lists.column.limit", pool=pool)

    found = (
        fixed("person") | {FIGURE + key: figure(key) for key in rules.asked_figures} | fixed("name", "kind")
    )
    for row in desk.measures.values():
        title = t("lists.column.size") if row.slot == SIZE else say(t, row.title)
        found.setdefault(measure_field(row.slot), title)
    found |= {QUESTION + key: say(t, row.title) for key, row in desk.questions.items()}
    found |= fixed("material", wanted=desk.materials)
    found |= fixed("torso", "limbs", "full_limbs", wanted=any(kind.coverage for kind in desk.kinds.values()))
    found |= {"ps": solidity} if equipment else {}
    found |= fixed("enchantment", wanted=equipment and equipment.max_enchanted)
    found |= fixed("foam_safe", "namesake")
    classes = [row for kind in desk.kinds.values() for row in kind.classes.values()]
    found |= fixed("class", wanted=classes)
    if any(row.solidity is not None for row in classes):
        found["base"] = t("lists.column.base", solidity=solidity)
    for key in rules.granted:
        asked = key in rules.asked_figures
        found[GRANT + key] = t("lists.column.granted", pool=figure(key)) if asked else figure(key)
    found |= fixed(
        "note", wanted=any(row.note for row in classes) or any(k.note for k in desk.kinds.values())
    ) | fixed("findings", "status")
    return _distinct(found)


def _distinct(found: dict[str, str]) -> dict[str, str]:
    """A header of the rulebook's that reads as another, in any language, is numbered."""
    ours = [field for field in found if ":" not in field and field not in ("ps", "base")]
    taken, titles = set(written("column", ours)), dict(found)
    for field in (field for field in found if field not in ours):
        numbered = chain([found[field]], (f"{found[field]} {n}" for n in count(2)))
        titles[field] = next(title for title in numbered if words(title) not in taken)
        taken.add(words(titles[field]))
    return titles


def measure_field(slot: str) -> str:
    return SIZE if slot == SIZE else MEASURE + slot


def is_computed(field: str) -> bool:
    return field in ("class", "base", "note", "findings") or field.startswith(GRANT)


@lru_cache(maxsize=4)
def _known_headers(rules: Rulebook) -> dict[str, str]:
    """What an export writes comes first, then the rulebook's synonyms, then ours."""
    desk, fields = rules.checkin, titles(Translator(), rules)
    sizes = ("unit", SIZE) if desk.measures else ()
    always = ("player", "either", "computed", *sizes)
    known = written("column", sizes)
    known |= {word: field for word, field in _FIELDS.items() if field in fields or field in always}
    names = {FIGURE + key: (key, *desk.headers.get(key, ())) for key in rules.asked_figures}
    names |= {QUESTION + key: (key, *row.names) for key, row in desk.questions.items()}
    for key, row in desk.measures.items():
        field = measure_field(row.slot)
        names[field] = (*names.get(field, ()), *([key] if key == row.slot else []), *row.names)
    names |= {"ps": desk.headers.get("solidity", ())} if rules.equipment else {}
    known |= {words(name): field for field, listed in names.items() for name in listed}
    for language in LANGUAGES:
        for field, title in titles(Translator(language), rules).items():
            known[words(title)] = "computed" if is_computed(field) else field
    return known


class Columns:
    """Reads headers under one rulebook."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules, self.known = rules, _known_headers(rules)

    def score(self, cells: Sequence[str]) -> int:
        return len({self._column(cell)[0] for cell in cells[:MAX_COLUMNS]} - {None})

    def is_header(self, cells: Sequence[str]) -> bool:
        return set(REQUIRED) <= set(self._fields(cells))

    def find_header(self, rows: Sequence[Row]) -> Header:
        """The first row that names the required columns. What stands above it is a title."""
        top = rows[:MAX_TITLE_ROWS]
        row = next((row for row in top if self.is_header(row.cells)), None)
        if row is None:
            row = max(top, key=lambda row: self.score(row.cells), default=None)
            if row is None or self.score(row.cells) < 2:
                raise Refusal("lists.no_header")
            missing = next(field for field in REQUIRED if field not in self._fields(row.cells))
            raise Refusal("lists.no_column", row=row.number, column=Title(self.rules, missing))
        places: dict[str, int] = {}
        ignored = []
        for place, (cell, field) in enumerate(zip(row.cells, self._fields(row.cells), strict=False)):
            if field in (None, "either", "player"):
                ignored += [excerpt(tidy(cell))] if tidy(cell) else []
            elif field in places:
                first, second = excerpt(row.cells[places[field]]), excerpt(cell)
                raise Refusal("lists.column_twice", row=row.number, first=first, second=second)
            elif field and field != "computed":
                places[field] = place
        units = {
            field: unit for field, place in places.items() if (unit := self._column(row.cells[place])[1])
        }
        return Header(row, places, units, ignored)

    def _fields(self, cells: Sequence[str]) -> list[str | None]:
        """« Nom » is the person or the item, whichever has no column; « joueur » stands in for the person."""
        fields = [self._column(cell)[0] for cell in cells[:MAX_COLUMNS]]
        for vague, field in (("either", "name"), ("either", "person"), ("player", "person")):
            if vague in fields and field not in fields:
                fields[fields.index(vague)] = field
        return fields

    def _column(self, cell: str) -> tuple[str | None, str | None]:
        """A header's field, and the unit that follows a measure. Other remarks in brackets are dropped."""
        cell, known = tidy(cell[:200]), self.known
        text = words(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", cell))
        parts = [] if text in known else text.split()
        for length in range(min(len(parts) - 1, 5), 0, -1):
            field = known.get(" ".join(parts[:length]), "")
            if field == SIZE or field.startswith(MEASURE):
                rest = re.sub(
                    r"\b(?:sq|square) (\w+)", r"\g<1>2", " ".join(parts[length:]).removeprefix("in ")
                )
                if units := [word for word in rest.split() if _UNIT.fullmatch(word)]:
                    return field, " / ".join(units)
        for each in (text, words(cell), words(re.split(r"[(\[]", cell)[0])):
            if found := known.get(each) or known.get(each.removesuffix("s")):
                return found, None
        return None, None
