"""Reads a call as people shout and type it. It never drops a word and never guesses."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from larpref.errors import Refusal
from larpref.larp.calls import MAX_NUMBER, MAX_SECONDS, Call
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.numbers import NUMBER_WORDS, read_number
from larpref.text import fold

MAX_LENGTH = 300


class UnknownWord(Refusal):
    """A word is not part of the game. `values` has the `word`, and the nearest `keyword` if one is near."""


class IllegalCall(Refusal):
    """Every word is known, but they do not make a call."""


class AmbiguousCall(Refusal):
    """The words can be read in more than one way."""


Kind = Literal["number", "unit", "metres", "qualifier", "effect", "half", "points", "filler", "force"]


class _Token(NamedTuple):
    kind: Kind
    text: str
    value: Fraction = Fraction(0)
    """A number's value, or a unit's length in seconds."""


def _vocabulary() -> dict[str, _Token]:
    words: dict[str, _Token] = {}
    for key, qualifier in QUALIFIERS.items():
        words |= {fold(name): _Token("qualifier", key) for name in (key, *qualifier.names)}
    for key, effect in EFFECTS.items():
        words |= {fold(name): _Token("effect", key) for name in (key, *effect.names)}
    for seconds, names in ((1, "s sec seconde second"), (60, "mn min minute"), (3600, "h heure hour")):
        words |= {name: _Token("unit", name, Fraction(seconds)) for name in names.split()}
    plain: dict[Kind, str] = {
        "metres": "m metre meter",
        "half": "armure casse membre",
        "points": "point pt degat dommage damage",
        "filler": "de d et pendant durant effet physique of and for",
        "force": "force",
    }
    for kind, names in plain.items():
        words |= {name: _Token(kind, name) for name in names.split()}
    words["brisearmure"], words["cassemembre"] = words["brise armure"], words["casse membre"]
    return words


_WORDS = _vocabulary()
_PIECES = re.compile(r"(?:(?<![^\s(«\"])[-−])?[0-9]+(?:[.,][0-9]+)?|[^\W0-9_]+")


@lru_cache(maxsize=512)
def parse_call(text: str) -> Call:
    """The call that `text` stands for; an empty text is a silent blow.

    A call over the game's limits parses: the engine flags it. Raises `UnknownWord`, `IllegalCall` or
    `AmbiguousCall`.
    """
    if len(text) > MAX_LENGTH:
        raise IllegalCall("calls.too_long", limit=MAX_LENGTH)
    tokens = _join_halves([token for token in _tokens(text) if token.kind != "filler"])
    if any(token.kind == "force" for token in tokens):
        raise IllegalCall("calls.force")
    qualifiers = list(dict.fromkeys(token.text for token in tokens if token.kind == "qualifier"))
    effects = tuple(dict.fromkeys(token.text for token in tokens if token.kind == "effect"))
    bare, durations, distances = _measures(tokens)

    if len(bare) > 1:
        raise AmbiguousCall("calls.two_numbers", first=tokens[bare[0]].text, second=tokens[bare[1]].text)
    if durations and not effects:
        raise IllegalCall("calls.duration_alone")
    if len(durations) not in (0, 1, len(effects)):
        raise AmbiguousCall("calls.two_durations")
    if distances and ("repoussement" not in effects or len(distances) > 1):
        raise AmbiguousCall("calls.metres")
    if bare and not durations and set(qualifiers) <= {"mental", "poison"}:
        _refuse_missing_unit(tokens, bare[0])
    if not bare and effects and "mental" in qualifiers:
        qualifiers.remove("mental")
    return Call(
        number=_whole(tokens[bare[0]].value, MAX_NUMBER) if bare else None,
        qualifiers=tuple(qualifiers),
        effects=effects,
        durations=tuple(_whole(seconds, MAX_SECONDS) for seconds in durations),
        metres=_whole(distances[0], MAX_NUMBER) if distances else None,
    )


def _tokens(text: str) -> list[_Token]:
    text = unicodedata.normalize("NFKC", text).replace("ʼ", "'")
    if symbol := next((char for char in text if unicodedata.category(char) in ("So", "Cs")), None):
        raise UnknownWord("calls.unknown", word=symbol if symbol.isprintable() else ascii(symbol))
    typed = _PIECES.findall(text)
    words = [fold(word) for word in typed]
    tokens = []
    index = 0
    while index < len(words):
        word, length = words[index], 1
        if word[-1:].isdigit() and word[-1:].isascii() and not typed[index][0].isalpha():
            tokens.append(_Token("number", word, Fraction(word.replace(",", ".").replace("−", "-"))))
        elif spelled := read_number(words, index):
            value, length = spelled
            tokens.append(_Token("number", str(value), Fraction(value)))
        elif token := _WORDS.get(word) or (len(word) > 2 and _WORDS.get(word.removesuffix("s"))):
            tokens.append(token)
        else:
            raise _unknown(typed[index])
        index += length
    return tokens


def _unknown(word: str) -> UnknownWord:
    from difflib import get_close_matches

    spellings = {name: token.text for name, token in _WORDS.items() if len(name) > 2}
    spellings |= {name: name for name in NUMBER_WORDS}
    if near := get_close_matches(fold(word), spellings, n=1, cutoff=0.5):
        return UnknownWord("calls.unknown_near", word=word, keyword=spellings[near[0]])
    return UnknownWord("calls.unknown", word=word)


def _join_halves(tokens: list[_Token]) -> list[_Token]:
    """Makes one token of « brise armure » and of « casse membre », in either order."""
    joined: list[_Token] = []
    for token in tokens:
        last = joined[-1].text if joined else ""
        if whole := _WORDS.get(f"{last} {token.text}") or (
            # In « brise, brise armure » the second « brise » must wait for its own « armure ».
            joined and joined[-1].kind == "half" and _WORDS.get(f"{token.text} {last}")
        ):
            joined[-1] = whole
        else:
            joined.append(token)
    if half := next((token for token in joined if token.kind == "half"), None):
        keyword = "brise armure" if half.text == "armure" else "casse membre"
        raise IllegalCall("calls.half", word=half.text, keyword=keyword)
    return joined


def _measures(tokens: list[_Token]) -> tuple[list[int], list[Fraction], list[Fraction]]:
    """The positions of the numbers that have no unit, then the durations, then the distances."""
    bare: list[int] = []
    durations: list[Fraction] = []
    distances: list[Fraction] = []
    for index, token in enumerate(tokens):
        before = tokens[index - 1] if index else None
        after = tokens[index + 1] if index + 1 < len(tokens) else None
        if token.kind in ("unit", "metres") and not (before and before.kind == "number"):
            raise IllegalCall("calls.unit_alone", word=token.text)
        if token.kind != "number":
            continue
        larger_unit = before.value if before and before.kind == "unit" else 0
        if after and after.kind == "metres":
            distances.append(token.value)
        elif after and after.kind == "unit":
            if larger_unit > after.value and token.value > 0:
                durations[-1] += token.value * after.value
            else:
                durations.append(token.value * after.value)
        elif larger_unit == 60 and after is None and 10 <= token.value < 60:
            durations[-1] += token.value  # « 1 min 30 »
        else:
            bare.append(index)
    return bare, durations, distances


def _refuse_missing_unit(tokens: list[_Token], index: int) -> None:
    """In « peur 30 » the number may be damage, seconds or minutes."""
    if 0 < index == len(tokens) - 1 and tokens[index - 1].kind == "effect":
        effect = EFFECTS[tokens[index - 1].text]
        if not effect.limb:
            key = "calls.damage_or_metres" if effect.instant else "calls.damage_or_duration"
            raise AmbiguousCall(key, number=tokens[index].text, effect=effect.key)


def _whole(value: Fraction, limit: int) -> int:
    if value.denominator != 1 or not 1 <= value <= limit:
        raise IllegalCall("calls.bad_number", number=f"{float(value):g}", limit=limit)
    return int(value)
