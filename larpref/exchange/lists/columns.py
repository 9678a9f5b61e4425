"""The headers that a list may have: those that any language writes, and their French and English synonyms."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.exchange.lists.table import MAX_COLUMNS, MAX_TITLE_ROWS, Row, tidy
from larpref.locale import LANGUAGES, Translator, area
from larpref.reading import excerpt

REQUIRED = ("person", "name", "kind")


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
        "pv": "pv, pv max, points de vie, hp, hit points, life points, health",
        "pe": "pe, points d energie, energie, energy, energy points",
        "pf": "pf, points de force, force, strength, strength points",
        "pa_limit": "limite pa, limite de pa, pa max, max pa, pa limit, armour limit, armor limit",
        "name": "objet, nom de l objet, nom objet, equipement, article, item, item name, "
        "object, equipment, gear",
        "kind": "type, type d objet, categorie, genre, kind, category, item type",
        "size": "taille, longueur, mesure, dimension, diametre, size, length, measure, diameter",
        "unit": "unite, unit",
        "material": "materiau, materiaux, matiere, material",
        "torso": "torse, torso",
        "limbs": "membre, membres couverts, limb, limbs covered, covered limbs",
        "full_limbs": "membres entiers, membres complets, full limbs",
        "ps": "ps, solidite, points de solidite, sp, solidity, solidity points, durability",
        "enchantment": "enchantement, enchante, enchantment, enchanted, magie, magic",
        "foam_safe": "mousse sure, mousse conforme, securite, foam safe, foam safety, safety",
        "computed": "classe, class, ps de base, base ps, pa, constats, findings",
        "status": "statut accueil, check in status",
    }
)
_UNIT = re.compile(
    r"(?:(?:[cm]?m|po|pi|in|ft)2?|pouces?|pieds?|inch(?:es)?|feet|(?:centi|milli)?met(?:re|er)s?)"
)


class Header(NamedTuple):
    row: Row
    places: dict[str, int]
    unit: str | None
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


@cache
def _known_headers() -> dict[str, str]:
    columns = [key.removeprefix("column.") for key in area("lists") if key.startswith("column.")]
    read = set(_FIELDS.values())
    headers = written("column", columns).items()
    return {header: column if column in read else "computed" for header, column in headers} | _FIELDS


def header_score(cells: Sequence[str]) -> int:
    return len({_column(cell)[0] for cell in cells[:MAX_COLUMNS]} - {None})


def is_header(cells: Sequence[str]) -> bool:
    return set(REQUIRED) <= set(_fields(cells))


def find_header(rows: Sequence[Row]) -> Header:
    """The first row that names the required columns. What stands above it is a title."""
    top = rows[:MAX_TITLE_ROWS]
    row = next((row for row in top if is_header(row.cells)), None)
    if row is None:
        row = max(top, key=lambda row: header_score(row.cells), default=None)
        if row is None or header_score(row.cells) < 2:
            raise Refusal("lists.no_header")
        missing = next(field for field in REQUIRED if field not in _fields(row.cells))
        raise Refusal("lists.no_column", row=row.number, column=label(missing))
    places: dict[str, int] = {}
    ignored = []
    for place, (cell, field) in enumerate(zip(row.cells, _fields(row.cells), strict=False)):
        if field in (None, "either", "player"):
            ignored += [excerpt(tidy(cell))] if tidy(cell) else []
        elif field in places:
            first, second = excerpt(row.cells[places[field]]), excerpt(cell)
            raise Refusal("lists.column_twice", row=row.number, first=first, second=second)
        elif field and field != "computed":
            places[field] = place
    return Header(row, places, _column(row.cells[places["size"]])[1] if "size" in places else None, ignored)


def label(field: str) -> Refusal:
    """A column's name, worded later in the reader's language."""
    return Refusal(f"lists.column.{field}")


def _fields(cells: Sequence[str]) -> list[str | None]:
    """« Nom » is the person or the item, whichever has no column; « joueur » stands in for the person."""
    fields = [_column(cell)[0] for cell in cells[:MAX_COLUMNS]]
    for vague, field in (("either", "name"), ("either", "person"), ("player", "person")):
        if vague in fields and field not in fields:
            fields[fields.index(vague)] = field
    return fields


def _column(cell: str) -> tuple[str | None, str | None]:
    """A header's field, and the unit that follows it. Other remarks in brackets are dropped."""
    cell = tidy(cell[:200])
    text = words(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", cell))
    first, _, rest = text.partition(" ")
    known = _known_headers()
    if known.get(first) == "size" and rest:
        units = [word for word in rest.removeprefix("in ").split() if _UNIT.fullmatch(word)]
        if units:
            return "size", " / ".join(units)
    for each in (text, words(cell), words(re.split(r"[(\[]", cell)[0])):
        if field := known.get(each) or known.get(each.removesuffix("s")):
            return field, None
    return None, None
