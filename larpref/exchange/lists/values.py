"""What a cell may say, in any language on offer. Each reader gives None for a cell that says nothing."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.exchange.lists.columns import vocabulary, words, written
from larpref.locale import LANGUAGES, Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.checkin import Listed
from larpref.wording.audit import kind_name, material_name
from larpref.wording.terms import say

_SPELLINGS = {"passif": "passif, passive", "actif": "actif, active"}
_ENCHANTMENTS = written("value", _SPELLINGS) | vocabulary(_SPELLINGS)
_YES = {"oui", "o", "yes", "y", "vrai", "true", "1", "x", "ok", *written("value", ["true"])}
_NO = {"non", "n", "no", "faux", "false", "0", *written("value", ["false"])}
_NOTHING = {
    "",
    "-",
    "--",
    "–",
    "—",
    "/",
    "n/a",
    "na",
    "s/o",
    "null",
    "none",
    "nan",
    "aucun",
    "aucune",
    "néant",
}
_UNTICKED = {"false", "faux", "☐"}
_NEGATED = re.compile(r"\b(?:non|sans|pas|ni|not|no|without)\b.*|\w+ free\b")
_QUALIFIER = re.compile(
    r"^(?:(?:une?|an?|petite?|grande?|moyen(?:ne)?|small|large|big|great|short|long|medium|light|heavy|"
    r"round|(?:one|two|1|2) handed) )+"
)
_EVERYDAY_KINDS = vocabulary(
    {
        "weapon": "hache, hachette, masse, marteau, gourdin, massue, sabre, rapiere, espadon, glaive court, "
        "couteau, poignard, cimeterre, katana, axe, mace, hammer, club, knife, rapier, saber, longsword, "
        "shortsword, greatsword",
        "polearm": "lance, pique, hallebarde, spear, pike, halberd",
        "shield": "targe, rondache, ecu, pavois, bocle, buckler",
        "armour": "cotte, cuirasse, broigne, brigandine, haubert, harnois, breastplate, hauberk",
    }
)
"""What people call a kind, in a rulebook that has it and does not use the word otherwise."""
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?[eE]\+?0{0,2}\d")
_SCIENTIFIC_SIZE = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][+-]?0{0,2}[0-9](?![0-9])")
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,](?:0{1,2}|0{4,}))?")


def is_blank(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def is_unticked(cell: str) -> bool:
    return cell.strip().casefold() in _UNTICKED


def names_something(cell: str) -> bool:
    """Neither a blank, a yes, a no, nor a mere number."""
    return any(map(str.isalpha, cell)) and not is_blank(cell) and words(cell) not in (*_YES, *_NO, "rien")


def is_no(cell: str) -> bool:
    return is_unticked(cell) or words(cell) in _NO


def in_full(measure: str) -> str:
    """« 1.105E+02 cm » as « 110.5 cm »."""
    if found := _SCIENTIFIC_SIZE.match(measure):
        return f"{Decimal(found[0].replace(',', '.')).normalize():f}{measure[found.end() :]}"
    return measure


def ticket(cell: str) -> str:
    """Undoes what a spreadsheet does to a number. Empty if digits were lost, as in « 1,23E+12 »."""
    cell = unicodedata.normalize("NFKC", cell)
    if found := re.fullmatch(r"([1-9])[.,]([0-9]{1,20})E\+([0-9]{2})", cell):
        power = int(found[3])
        return found[1] + found[2][:power] if len(found[2]) >= power else ""
    if re.fullmatch(r"[1-9][0-9]{0,2}(?:[ .,][0-9]{3})+", cell):
        return re.sub("[ .,]", "", cell)
    return re.sub(r"^([0-9]+)[.,]00?$", r"\1", cell)


def whole(cell: str) -> int:
    """« 2 », « 2,0 » or « 2,00E+00 ». « 2,000 » may be two thousand, and is refused."""
    if found := _WHOLE.fullmatch(cell.removeprefix("'")):
        return int(found[1])
    if _SCIENTIFIC.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    raise Refusal("lists.not_whole")


def yes_or_no(cell: str) -> bool:
    if cell in ("☐", "☑", "☒", "✓", "✔"):
        return not is_unticked(cell)
    if words(cell) not in _YES | _NO:
        raise Refusal("lists.not_yes_or_no")
    return words(cell) in _YES


def enchantment(cell: str) -> str | None:
    if words(cell) in _NO:
        return None
    if found := _meaning(_ENCHANTMENTS, words(cell)):
        return found
    raise Refusal("lists.not_an_enchantment")


def _meaning(known: dict[str, str], text: str) -> str | None:
    return known.get(text) or known.get(text.removesuffix("s"))


def kind_word(t: Translator, rules: Rulebook, key: str) -> str:
    kind = rules.checkin.kinds.get(key)
    return say(t, kind.listed) if kind and kind.listed else kind_name(t, rules, key).lower()


class _Among(NamedTuple):
    """The cause of a bad cell: what it could have said, worded later in the reader's language."""

    word: Callable[[Translator, Rulebook, str], str]
    rules: Rulebook
    keys: Collection[str]

    def message(self, t: Translator) -> str:
        *others, last = (self.word(t, self.rules, key) for key in self.keys)
        return t("lists.not_among" if others else "lists.not_this", others=", ".join(others), last=last)


class Terms:
    """Reads the cells whose words are a rulebook's."""

    def __init__(self, rules: Rulebook) -> None:
        desk, readers = rules.checkin, [Translator(language) for language in LANGUAGES]
        self.not_a_kind = Refusal("lists.cause", cause=_Among(kind_word, rules, desk.kinds))
        self.not_a_material = Refusal("lists.cause", cause=_Among(material_name, rules, desk.materials))
        self._kinds = _spellings(desk.kinds)
        for name in (kind_name, kind_word):
            self._kinds |= {words(name(t, rules, key)): key for t in readers for key in desk.kinds}
        classes = defaultdict(set)
        for key, kind in desk.kinds.items():
            for label in (label for row in kind.classes.values() for label in (row.label or {}).values()):
                classes[words(label)].add(key)
        everyday = {word: self._kinds[like] for word, like in _EVERYDAY_KINDS.items() if like in self._kinds}
        self._kinds = (
            everyday | {k: keys.pop() for k, keys in classes.items() if len(keys) == 1} | self._kinds
        )
        self._materials = _spellings(desk.materials)
        self._units = {"hp", "membre", "membres", "limb", "limbs"}
        self._units |= {words(name) for gauge in rules.gauges.values() for name in gauge.brief.values()}
        self._units |= set(map(words, rules.equipment.solidity.values() if rules.equipment else ()))

    def whole(self, cell: str) -> int:
        """A number, perhaps followed by what it counts."""
        counted = re.fullmatch(r"(.*\d) ?(\D+)", cell[:100])
        return whole(counted[1] if counted and words(counted[2]) in self._units else cell)

    def kind(self, cell: str) -> str:
        if found := self.names_a_kind(cell):
            return found
        raise self.not_a_kind.with_traceback(None)

    def names_a_kind(self, cell: str) -> str | None:
        """The kind that the words are, or start with: « arme à deux mains ». Not if they go on to another."""
        if exact := _meaning(self._kinds, text := words(cell[:100])):
            return exact
        parts = _QUALIFIER.sub("", text).split()
        for length in range(min(len(parts), 4), 0, -1):
            if found := _meaning(self._kinds, " ".join(parts[:length])):
                others = {_meaning(self._kinds, word) for word in parts[length:]} - {None, found}
                return None if others else found
        return None

    def material(self, cell: str) -> str | None:
        """The one material that the words name (« cuir bouilli »), or None. « Non métallique » names none."""
        if exact := _meaning(self._materials, words(cell)):
            return exact
        found = {_meaning(self._materials, word) for word in _NEGATED.sub("", words(cell)).split()} - {None}
        if len(found) > 1:
            raise Refusal("lists.two_materials")
        if any(map(str.isdigit, cell)) and not found:
            raise self.not_a_material.with_traceback(None)
        return found.pop() if found else None


def _spellings(rows: Mapping[str, Listed]) -> dict[str, str]:
    return {
        words(name): key
        for key, row in rows.items()
        for name in (*row.names, key, *(row.label or {}).values())
    }
