"""The headers that a list may have: those that any language writes, the rulebook's, and their synonyms."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from larpref.locale import LANGUAGES, Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.checkin import LIMIT, SIZE
from larpref.rulebook.skills import KINDS
from larpref.wording.terms import gauge_name, say, terms

KEEP, PRIVATE, IGNORE = "keep", "private", "ignore"
NAMES = ("person", "player", "first_name", "last_name")
ABOUT = ("player", "ticket", "faction")
FIGURE, MEASURE, QUESTION, GRANT = "figure:", "measure:", "question:", "grant:"
"""What the field of a column starts with, when the rest is a key of the rulebook."""
SKILLS = {f"{kind}s": kind for kind in KINDS}
"""The kind of skill that each of these columns holds."""


def vocabulary(spellings: dict[str, str]) -> dict[str, str]:
    """Turns `{meaning: "one spelling, another"}` into the meaning of each spelling."""
    return {word: meaning for meaning, listed in spellings.items() for word in listed.split(", ")}


_FIELDS = vocabulary(
    {
        "person": "personnage, perso, pj, personne, nom du personnage, nom personnage, nom perso, character, "
        "character name, person, owner, proprietaire, porteur",
        "player": "joueur, joueuse, joueur euse, joueur se, participant, participant e, player",
        "skills": "competence, habilete, capacite speciale, capacites speciales, talent, ability, "
        "abilities, skill",
        "spells": "sorts, sortilege, spell",
        "potions": "potion, elixir, philtre",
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
        "forged": "ameliorations de forge, forge upgrades",
        "enchantment": "enchantement, enchante, enchantment, enchanted, magie, magic",
        "foam_safe": "mousse sure, mousse conforme, securite, foam safe, foam safety, safety",
        "computed": "classe, class, constats, findings",
        "status": "statut accueil, check in status",
    }
)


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


class Target(NamedTuple):
    """What a column may be read as. `key` is what a mapping holds."""

    rules: Rulebook
    key: str

    def label(self, t: Translator) -> str:
        text = Title(self.rules, self.key).message(t)
        return text[:1].upper() + text[1:]


def targets(rules: Rulebook) -> list[Target]:
    """All that a column may be read as under this rulebook: people, what to do with the rest, then gear."""
    read = [key for key in titles(Translator(), rules) if not is_computed(key) and key != "status"]
    sizes = (SIZE, "unit") if rules.checkin.measures else ()
    keys = dict.fromkeys((*NAMES, *ABOUT, KEEP, PRIVATE, IGNORE, *read, *sizes))
    return [Target(rules, key) for key in keys]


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
        fixed("person", *ABOUT)
        | {FIGURE + key: figure(key) for key in rules.asked_figures}
        | fixed(*SKILLS, "name", "kind")
    )
    for row in desk.measures.values():
        title = t("lists.column.size") if row.slot == SIZE else say(t, row.title)
        found.setdefault(measure_field(row.slot), title)
    found |= {QUESTION + key: say(t, row.title) for key, row in desk.questions.items()}
    found |= fixed("material", wanted=desk.materials)
    found |= fixed("torso", "limbs", "full_limbs", wanted=any(kind.coverage for kind in desk.kinds.values()))
    found |= {"ps": solidity} if equipment else {}
    found |= fixed("forged", wanted=equipment and rules.forge)
    found |= fixed("enchantment", wanted=equipment and equipment.max_enchanted)
    found |= fixed("foam_safe", "aside", "namesake")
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
    ours = [field for field in found if ":" not in field and field not in ("ps", "base", *SKILLS)]
    taken, titles = set(written("column", ours)), dict(found)
    for field in sorted((field for field in found if field not in ours), key=SKILLS.__contains__):
        numbered = chain([found[field]], (f"{found[field]} {n}" for n in count(2)))
        titles[field] = next(title for title in numbered if words(title) not in taken)
        taken.add(words(titles[field]))
    return titles


def measure_field(slot: str) -> str:
    return SIZE if slot == SIZE else MEASURE + slot


def is_measure(field: str) -> bool:
    return field == SIZE or field.startswith(MEASURE)


def is_of_gear(field: str) -> bool:
    personal = (*NAMES, *ABOUT, *SKILLS, KEEP, PRIVATE, IGNORE, "namesake", "status", "computed", "either")
    return field not in personal and not field.startswith(FIGURE)


def is_computed(field: str) -> bool:
    return field in ("class", "base", "note", "findings") or field.startswith(GRANT)


@lru_cache(maxsize=4)
def exact_headers(rules: Rulebook) -> dict[str, str]:
    """The field of each header that an export writes, in any language."""
    return {
        words(title): "computed" if is_computed(field) else field
        for language in LANGUAGES
        for field, title in titles(Translator(language), rules).items()
    }


@lru_cache(maxsize=4)
def known_headers(rules: Rulebook) -> dict[str, str]:
    """What an export writes comes first, then the rulebook's synonyms, then ours."""
    desk, fields = rules.checkin, titles(Translator(), rules)
    sizes = ("unit", SIZE) if desk.measures else ()
    always = ("either", "computed", *sizes)
    known = written("column", (*sizes, "first_name", "last_name"))
    known |= {word: field for word, field in _FIELDS.items() if field in fields or field in always}
    names = {FIGURE + key: (key, *desk.headers.get(key, ())) for key in rules.asked_figures}
    names |= {QUESTION + key: (key, *row.names) for key, row in desk.questions.items()}
    for key, row in desk.measures.items():
        field = measure_field(row.slot)
        names[field] = (*names.get(field, ()), *([key] if key == row.slot else []), *row.names)
    names |= {"ps": desk.headers.get("solidity", ())} if rules.equipment else {}
    known |= {words(name): field for field, listed in names.items() for name in listed}
    return known | exact_headers(rules)
