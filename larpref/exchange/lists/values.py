"""What a cell may say, in any language on offer. Each reader gives None for a cell that says nothing."""

import re

from larpref.errors import Refusal
from larpref.exchange.lists.columns import vocabulary, words, written


def _values(spellings: dict[str, str]) -> dict[str, str]:
    return written("value", spellings) | vocabulary(spellings)


_KINDS = _values(
    {
        "arme": "arme, weapon, arme courte, arme moyenne, grande arme, epee, sword, dague, dagger",
        "hast": "hast, arme d hast, armes d hast, polearm, pole arm, pole weapon",
        "arc": "arc, arbalete, bow, crossbow",
        "bouclier": "bouclier, shield",
        "armure": "armure, armour, armor",
        "casque": "casque, heaume, helmet, helm",
        "objet": "objet, accessoire, autre, object, item, accessory, other",
    }
)
_MATERIALS = _values(
    {
        "metal": "metal, metallique, maille, plaque, plate, acier, fer, bronze, "
        "mail, chain, chainmail, steel, iron",
        "leather": "cuir, leather",
        "padded": "matelasse, matelassee, gambison, rembourre, rembourree, padded, gambeson, quilted",
        "wood": "bois, wood, wooden",
        "other": "autre, other",
    }
)
_ENCHANTMENTS = _values({"passif": "passif, passive", "actif": "actif, active"})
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
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,](?:0{1,2}|0{4,}))?(?: ?(?:p[vefas]|hp|membres?|limbs?))?", re.I)


def is_blank(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def whole(cell: str) -> int:
    """« 2 », « 2,0 », « 2,00E+00 » or « 2 PS ». « 2,000 » may be two thousand, and is refused."""
    if found := _WHOLE.fullmatch(cell.removeprefix("'")):
        return int(found[1])
    if _SCIENTIFIC.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    raise Refusal("lists.not_whole")


def yes_or_no(cell: str) -> bool:
    if words(cell) not in _YES | _NO:
        raise Refusal("lists.not_yes_or_no")
    return words(cell) in _YES


def kind(cell: str) -> str:
    if found := _meaning(_KINDS, words(cell)):
        return found
    raise Refusal("lists.not_a_kind")


def material(cell: str) -> str | None:
    """The one material that the words name (« cuir bouilli »), or None if they name none."""
    found = {_meaning(_MATERIALS, word) for word in (words(cell), *words(cell).split())} - {None}
    if len(found) > 1:
        raise Refusal("lists.two_materials")
    if any(map(str.isdigit, cell)) and not found:
        raise Refusal("lists.not_a_material")
    return found.pop() if found else None


def enchantment(cell: str) -> str | None:
    if words(cell) in _NO:
        return None
    if found := _meaning(_ENCHANTMENTS, words(cell)):
        return found
    raise Refusal("lists.not_an_enchantment")


def _meaning(known: dict[str, str], text: str) -> str | None:
    return known.get(text) or known.get(text.removesuffix("s"))
