"""What a cell may say, in any language on offer. Each reader gives None for a cell that says nothing."""

import re
from collections.abc import Callable, Collection, Mapping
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
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?[eE]\+?0{0,2}\d")
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,](?:0{1,2}|0{4,}))?")


def is_blank(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def whole(cell: str) -> int:
    """« 2 », « 2,0 » or « 2,00E+00 ». « 2,000 » may be two thousand, and is refused."""
    if found := _WHOLE.fullmatch(cell.removeprefix("'")):
        return int(found[1])
    if _SCIENTIFIC.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    raise Refusal("lists.not_whole")


def yes_or_no(cell: str) -> bool:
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
        self._materials = _spellings(desk.materials)
        self._units = {"hp", "membre", "membres", "limb", "limbs"}
        self._units |= {words(name) for gauge in rules.gauges.values() for name in gauge.brief.values()}
        self._units |= set(map(words, rules.equipment.solidity.values() if rules.equipment else ()))

    def whole(self, cell: str) -> int:
        """A number, perhaps followed by what it counts."""
        counted = re.fullmatch(r"(.*\d) ?(\D+)", cell[:100])
        return whole(counted[1] if counted and words(counted[2]) in self._units else cell)

    def kind(self, cell: str) -> str:
        if found := _meaning(self._kinds, words(cell)):
            return found
        raise self.not_a_kind.with_traceback(None)

    def material(self, cell: str) -> str | None:
        """The one material that the words name (« cuir bouilli »), or None if they name none."""
        if exact := _meaning(self._materials, words(cell)):
            return exact
        found = {_meaning(self._materials, word) for word in words(cell).split()} - {None}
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
