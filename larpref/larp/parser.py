"""Reads a call as people shout and type it. It never drops a word and never guesses."""

import unicodedata
from fractions import Fraction
from functools import lru_cache

from larpref.errors import Refusal
from larpref.larp.calls import MAX_COMMAND, Call
from larpref.larp.words import Word, is_damage, nearest_keyword, normalised, read_words, vocabulary
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_NUMBER, MAX_SECONDS

MAX_LENGTH = 300


class UnknownWord(Refusal):
    """A word is not part of the game. `values` has the `word`, and the nearest `keyword` if one is near."""


class IllegalCall(Refusal):
    """Every word is known, but they do not make a call."""


class AmbiguousCall(Refusal):
    """The words can be read in more than one way."""


@lru_cache(maxsize=512)
def parse_call(text: str, rules: Rulebook) -> Call:
    """The call that `text` stands for; an empty text is a silent blow.

    A call over the game's limits parses: the engine flags it. Raises `UnknownWord`, `IllegalCall` or
    `AmbiguousCall`.
    """
    if len(text) > MAX_LENGTH:
        raise IllegalCall("calls.too_long", limit=MAX_LENGTH)
    tokens = _tokens(text, rules)
    if wrestling := next((token.text for token in tokens if token.kind == "lutte"), None):
        raise IllegalCall("calls.force", word=wrestling)
    qualifiers = list(dict.fromkeys(token.text for token in tokens if token.kind == "qualifier"))
    effects = tuple(dict.fromkeys(token.text for token in tokens if token.kind == "effect"))
    called_types = {token.text for token in tokens if token.kind == "family"}
    tokens = [token for token in tokens if token.kind != "family"]
    bare, durations, distances = _measures(tokens)

    if len(bare) > 1:
        raise AmbiguousCall("calls.two_numbers", first=tokens[bare[0]].text, second=tokens[bare[1]].text)
    if durations and not effects:
        raise IllegalCall("calls.duration_alone")
    if len(durations) not in (0, 1, len(effects)):
        raise AmbiguousCall("calls.two_durations")
    pushing = [key for key, row in rules.effects.items() if row.takes == "distance"]
    if distances and (not set(pushing) & set(effects) or len(distances) > 1):
        raise AmbiguousCall("calls.metres" if pushing else "calls.no_metres", effect=", ".join(pushing))
    if (
        bare
        and not durations
        and all(key in rules.families or rules.calls[key].delivers for key in qualifiers)
    ):
        _refuse_missing_unit(tokens, bare[0], rules)
    if not bare and (needy := next((key for key in qualifiers if rules.calls[key].needs_number), None)):
        raise IllegalCall("calls.needs_number", word=needy)
    families = set[str]()
    if not bare and effects:
        families = called_types | (rules.families.keys() & qualifiers)
        qualifiers = [key for key in qualifiers if key not in families]
    extras = {
        "variants": tuple(filter(None, (_first(tokens, key).variant for key in qualifiers))),
        "command": _command(tokens),
        "wrong_family": min(families - {rules.effects[key].family for key in effects}, default=None),
    }
    parts = {
        "number": _whole(tokens[bare[0]].value, MAX_NUMBER) if bare else None,
        "qualifiers": qualifiers,
        "effects": effects,
        "durations": [_seconds(seconds) for seconds in durations],
        "metres": _whole(distances[0], MAX_NUMBER) if distances else None,
    }
    # Fields left unset are not stored, so a phone on an earlier release still reads the usual calls.
    return Call.model_validate(parts | {name: value for name, value in extras.items() if value})


def _tokens(text: str, rules: Rulebook) -> list[Word]:
    text = normalised(text)
    if symbol := next((char for char in text if unicodedata.category(char) in ("So", "Cs")), None):
        raise UnknownWord("calls.unknown", word=symbol if symbol.isprintable() else ascii(symbol))
    tokens = [token for token in read_words(text, rules) if token.kind != "filler"]
    if unknown := next((token.text for token in tokens if token.kind == "unknown"), None):
        if keyword := nearest_keyword(unknown, rules):
            raise UnknownWord("calls.unknown_near", word=unknown, keyword=keyword)
        raise UnknownWord("calls.unknown", word=unknown)
    if half := next((token.text for token in tokens if token.kind == "half"), None):
        whole = (
            word.text
            for name, word in vocabulary(rules.usual).items()
            if half in name.split() and name != half
        )
        raise IllegalCall("calls.half", word=half, keyword=next(whole))
    return tokens


def _first(tokens: list[Word], qualifier: str) -> Word:
    return next(token for token in tokens if (token.kind, token.text) == ("qualifier", qualifier))


def _command(tokens: list[Word]) -> str | None:
    commands = list(dict.fromkeys(token.text for token in tokens if token.kind == "command"))
    if len(commands) > 1:
        raise AmbiguousCall("calls.two_commands", first=commands[0], second=commands[1])
    if commands and len(commands[0]) > MAX_COMMAND:
        raise IllegalCall("calls.long_command", limit=MAX_COMMAND)
    return commands[0] if commands else None


def _measures(tokens: list[Word]) -> tuple[list[int], list[Fraction], list[Fraction]]:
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
        elif is_damage(tokens, index):
            bare.append(index)
        else:
            durations[-1] += token.value  # « 1 min 30 »
    return bare, durations, distances


def _refuse_missing_unit(tokens: list[Word], index: int, rules: Rulebook) -> None:
    """A number right after an effect may be damage, seconds or minutes."""
    before = [token for token in tokens[:index] if token.kind != "command"]
    if before and index == len(tokens) - 1 and before[-1].kind == "effect":
        effect = rules.effects[before[-1].text]
        if not effect.damage:
            key = "calls.damage_or_metres" if effect.instant else "calls.damage_or_duration"
            raise AmbiguousCall(key, number=tokens[index].text, effect=effect.key)


def _seconds(value: Fraction) -> int:
    if not 1 <= value <= MAX_SECONDS:
        raise IllegalCall("calls.bad_duration", days=MAX_SECONDS // 86_400)
    if value.denominator != 1:
        raise IllegalCall("calls.split_second")
    return int(value)


def _whole(value: Fraction, limit: int) -> int:
    if value.denominator != 1 or not 1 <= value <= limit:
        raise IllegalCall("calls.bad_number", number=f"{float(value):g}", limit=limit)
    return int(value)
