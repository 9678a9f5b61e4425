"""What one header seems to be: a column of ours, a synonym, or a question on a registration form."""

import re
from functools import lru_cache
from typing import NamedTuple

from larpref.exchange.lists.columns import (
    FIGURE,
    IGNORE,
    KEEP,
    PRIVATE,
    SKILLS,
    exact_headers,
    is_measure,
    is_of_gear,
    known_headers,
    words,
    written,
)
from larpref.rulebook import Rulebook

MAPPED, EXACT, SYNONYM, LIKELY, VAGUE, UNKNOWN = range(6)
"""How sure a reading is. The lower wins."""


def _any_of(listed: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(listed.split(', '))})\b")


_PRIVATE = _any_of(
    r"e?mails?, courriels?, tel, telephones?, phones?, portable, mobile, gsm, whatsapp, discord, adresses?, "
    r"address(?:es)?, coordonnees, contact\w*, urgences?, emergency, prevenir, joindre, kin, allerg\w+, "
    r"medic\w+, medecin, doctor, sante, health, maladies?, illness(?:es)?, patholog\w+, traitements?, "
    r"treatments?, regimes?, diet\w*, alimentaires?, intoleran\w+, handicaps?, disabilit\w+, phobi\w+, "
    r"secours, secouristes?, first aid, infirm\w+, "
    r"asthm\w+, diabet\w+, epilep\w+, sanguin, blood, grossesse, enceinte, pregnan\w+, contre indications?"
)
_FILLER = _any_of(
    "quel(?:le)?s?, est, sont, sera, le, la, les, l, de, du, d, des, un, une, votre, vos, ton, ta, tes, mon, "
    "ma, son, sa, et, ou, vous, tu, t, il, elle, e, comment, appel[a-z]+, merci, veuillez, indique[rz]?, "
    "saisi[a-z]+, svp, si, connu, choisi, souhaite, obligatoire, facultatif, what, which, is, are, the, "
    "your, my, s, of, and, or, please, enter, called, required, optional"
)
_CHARACTER = re.compile(r"(?:personnage|perso|character|pj|pnj|en jeu|in game|ingame)s?")
_WHO = _any_of(
    "participante?s?, joueu(?:r|se)s?, euse, se, inscrite?, adherente?, detenteur, player, attendee, member, "
    "holder, reel, vrai, civil, real, legal, hors jeu, hrp, usage, complet, full"
)
_REAL_NAMES = {
    "prenom": "first_name",
    "prenoms": "first_name",
    "first name": "first_name",
    "firstname": "first_name",
    "given name": "first_name",
    "forename": "first_name",
    "nom famille": "last_name",
    "last name": "last_name",
    "lastname": "last_name",
    "family name": "last_name",
    "surname": "last_name",
    "nom prenom": "player",
    "prenom nom": "player",
    "first last name": "player",
    "first name last name": "player",
    "name surname": "player",
}
_FIRST_NAME = _any_of("prenom, first name, given name")
_NUMBER = "(?:numero|num|no?|nr|number|id|identifiant|code|ref|reference)"
_TICKET = "(?:billet|ticket|inscription|registration|badge|dossard)"
_TICKET_NUMBER = re.compile(rf"{_NUMBER} {_TICKET}|{_TICKET} {_NUMBER}")
_BARCODE = re.compile(r"(?:code (?:a )?barres?|bar ?code)(?: billet)?")
_GROUP = re.compile(r"(?:nom )?(?:groupe?|camp|maison|house|nation|equipe|team|compagnie)(?: name| jeu)?")
_FACTION = _any_of("factions?, clans?, guildes?, guilds?")
_CHOSEN = _any_of(
    r"choisie?s?, connue?s?, apprise?s?, liste, list, known, chosen, depart, starting, jeu, no?, \d{1,2}"
)
_THING = _any_of("objet, arme, item, weapon")
_MARKED = re.compile(r"(.+) \[([^\[\]]+)\]")
_UNIT = re.compile(r"(?:[cm]?m|po|pi|in|ft|pouces?|pieds?|inch(?:es)?|feet|(?:centi|milli)?met(?:re|er)s?)2?")
_INCH_MARK = re.compile(r"""(?:^|(?<=[\s(\[]))(?:["”″]|''|′′|’’)(?=\s*(?:[)\]]|$))""")
_FOOT_MARK = re.compile(r"(?:^|(?<=[\s(\[]))['′’](?=\s*(?:[)\]]|$))")


class Guess(NamedTuple):
    field: str
    rank: int


@lru_cache(maxsize=4096)
def guess(header: str, rules: Rulebook) -> Guess:
    """`field` may also be "either" (a bare « nom »), "status" or "computed"."""
    if marked := unmarked(header)[1]:
        return Guess(marked, EXACT)
    known, exact = known_headers(rules), exact_headers(rules)
    text = words(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", header))
    short = words(re.split(r"[(\[]", header)[0])
    parts = [] if text in known else words(_spelled(header)).split()
    for length in range(min(len(parts) - 1, 5), 0, -1):
        start = " ".join(parts[:length])
        if is_measure(known.get(start, "")) and _units(" ".join(parts[length:])):
            return Guess(known[start], EXACT if start in exact else SYNONYM)
    for each in (text, words(header), short):
        for spelling in (each, each.removesuffix("s")):
            field = known.get(spelling)
            vague = each != text and field in ("either", "first_name", "last_name")
            if field and not (vague and (is_private(header) or _CHARACTER.search(text))):
                return Guess(
                    field, EXACT if spelling in exact and field != "ticket" else SYNONYM + _tier(field)
                )
    if is_private(header):
        return Guess(PRIVATE, LIKELY)
    for each in (text, short, words(re.split(r"[?:]| [-–/] ", header)[0])):
        if found := _question(_without(_FILLER, each), known):
            return found
    return Guess("faction", VAGUE) if _FACTION.search(text) else Guess(IGNORE, UNKNOWN)


def is_private(header: str) -> bool:
    """Whether it asks for a way to reach someone, or about their health."""
    return _PRIVATE.search(words(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", header))) is not None


def is_first_name(header: str) -> bool:
    return _FIRST_NAME.search(words(header)) is not None


def unmarked(header: str) -> tuple[str, str | None]:
    """« Régime [privé] », as an export writes it, is the column « Régime » and the target `PRIVATE`."""
    found = _MARKED.fullmatch(header)
    target = found and written("mark", (KEEP, PRIVATE)).get(words(found[2]))
    return (found[1], target) if found and target else (header, None)


def unit_in(header: str) -> str | None:
    """The unit that the header of a measure names. Several are joined, which no measure then accepts."""
    text = words(_spelled(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", header)))
    return " / ".join(_units(text if is_unit(header) else text.partition(" ")[2])) or None


def is_unit(cell: str) -> bool:
    text = re.sub(r"^(?:en|in) ", "", words(_spelled(cell)))
    return _UNIT.fullmatch(_squared(text)) is not None


def _tier(field: str) -> int:
    """A bare « billet » is often a price or a link: a column of numbers is preferred."""
    return VAGUE - SYNONYM if field == "ticket" else 0


def _spelled(header: str) -> str:
    return _FOOT_MARK.sub("ft", _INCH_MARK.sub("inches", header))


def _squared(text: str) -> str:
    return re.sub(r"\b(?:sq|square) (\w+)", r"\g<1>2", text)


def _units(text: str) -> list[str]:
    text = re.sub(r"\bin (?!or\b|ou\b)", "", text)
    return [word for word in _squared(text).split() if _UNIT.fullmatch(word)]


def _without(pattern: re.Pattern[str], text: str) -> str:
    return " ".join(pattern.sub("", text).split())


def _skills(text: str, known: dict[str, str]) -> str | None:
    """A column of several kinds assumes nothing of what it holds, as that of skills does."""
    fields = {known.get(w) or known.get(w.removesuffix("s")) or known.get(f"{w}s") for w in text.split()}
    if not fields or not fields <= SKILLS.keys():
        return None
    return fields.pop() if len(fields) == 1 else next(iter(SKILLS))


def _question(text: str, known: dict[str, str]) -> Guess | None:
    """`text` is what a question says, less its small words."""
    of_character = _without(re.compile(rf"\b{_CHARACTER.pattern}\b"), text)
    name, own = _without(_WHO, of_character), of_character == text
    if not own and not (of_character != name and re.search("joueu|player|participant", text)):
        if name in ("", "nom", "name") or _REAL_NAMES.get(name) == "player":
            return Guess("person", LIKELY)
        if name in _REAL_NAMES:
            return Guess("person", VAGUE)
    elif name in _REAL_NAMES:
        return Guess(_REAL_NAMES[name], LIKELY)
    elif name in ("nom", "name"):
        return Guess("either" if name == text else "player", LIKELY)
    if _TICKET_NUMBER.fullmatch(text):
        return Guess("ticket", SYNONYM)
    if _BARCODE.fullmatch(text):
        return Guess("ticket", LIKELY)
    if _GROUP.fullmatch(of_character):
        return Guess("faction", LIKELY)
    for word, field in ((word, field) for word, field in known.items() if field.startswith(FIGURE)):
        if of_character and _without(_FILLER, word) == of_character:
            return Guess(field, LIKELY)
    if skills := _skills(_without(_CHOSEN, of_character), known):
        return Guess(skills, LIKELY)
    field = known.get(text) or known.get(_without(_THING, text), "")
    return Guess(field, VAGUE) if field and is_of_gear(field) else None
