"""The calls in a cell. A call holds commas, so they part two calls only where nothing else can be meant."""

import re
from functools import lru_cache

from larpref.errors import Refusal
from larpref.exchange.bestiary_lists.columns import READERS
from larpref.exchange.lists.columns import words
from larpref.game.bestiary import MAX_CALLS, MAX_NOTE, Shout
from larpref.larp.calls import NO_COMMAND, Call
from larpref.larp.parser import MAX_LENGTH, AmbiguousCall, parse_call
from larpref.larp.sheet import PLAIN
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.text import fold
from larpref.wording.bestiary import call_text

_BRACKETS = re.compile(r"\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\]")
_DURATION = r" ?\d+ ?(?:s|sec|secondes?|seconds?|mn|min|minutes?)\b"
_AFTER_NOTE = rf"(?:(?<=\0)|(?<=[x×]\d))(?:,| ?/ | o[ur] )(?!{_DURATION})|(?<=\0)/"
_APART = re.compile(rf"[\n;|•]|(?<=[»”\"]) ?,? ?(?=[«“\"])|{_AFTER_NOTE}")
_EITHER = re.compile(r" ?/ ?| o[ur] ", re.IGNORECASE)
_COMMA = re.compile(",")
_BULLET = re.compile(r"^(?:[-–—*·](?!\d)|\d{1,2}[.)] )")
_ASIDE = re.compile(r" ?: | [-–—] ")
_HOW_OFTEN = re.compile(
    r"[ ,]+(?=[x×] ?\d+\b|\d+ ?(?:[x×](?![a-z])|fois\b|times?\b)|\d+/[a-z])", re.IGNORECASE
)


def read_shouts(cell: str, rules: Rulebook) -> list[Shout]:
    """`cell` is tidied line by line."""
    pieces = [_BULLET.sub("", piece.strip()).strip(" ,") for piece in _split(cell, _APART)]
    if len(pieces := [piece for piece in pieces if words(piece)]) > MAX_CALLS:
        raise too_many_calls()
    shouts = []
    for piece in pieces:
        try:
            shouts += _shouts(piece, rules)
        except Refusal as cause:
            several = isinstance(cause, AmbiguousCall) and cause.key.startswith("calls.two_")
            key = "roster.bad_calls" if several else "roster.bad_call"
            raise Refusal(key, call=excerpt(piece), cause=cause) from None
    return shouts


def too_many_calls() -> Refusal:
    return Refusal("roster.too_many_calls", limit=MAX_CALLS)


def noted(call: Call, note: str) -> Shout:
    if len(note) > MAX_NOTE:
        raise Refusal("roster.long_note", limit=MAX_NOTE)
    return Shout(call=call, note=note)


def might_be_several(cell: str, shouts: list[Shout], rules: Rulebook) -> bool:
    """Whether a cell that was read as one call could be a list, each of its parts being a call too."""
    parts = [part.strip() for part in _BRACKETS.sub("", cell).split(",")]
    parts = [part for part in parts if part and fold(part) not in map(fold, rules.families)]
    return len(shouts) == 1 and len(parts) > 1 and all(_are_calls(part, rules) for part in parts)


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """What stands in brackets is never cut."""
    masked = _BRACKETS.sub(lambda found: found[0] if found[0] == NO_COMMAND else "\0" * len(found[0]), text)
    edges = [0, *(edge for found in separator.finditer(masked) for edge in found.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _shouts(piece: str, rules: Rulebook) -> list[Shout]:
    """What follows a call is its note, unless it reads as a part of the call, as a duration does."""
    if len(piece) > MAX_LENGTH + MAX_NOTE:
        raise Refusal("calls.too_long", limit=MAX_LENGTH)
    *longer, (text, note) = _readings(piece)
    for words_called, aside in longer:
        if _are_calls(words_called, rules):
            text, note = words_called, aside
            break
    later = _split(note, _COMMA)[1:] if note and piece.endswith(note) else []
    if _are_calls(text, rules) and any(_are_calls(_readings(part)[-1][0], rules) for part in later):
        raise Refusal("roster.call_in_note")
    if len(_split(piece, _ASIDE)) == 2 and not _are_calls(text, rules) and _are_calls(note, rules):
        text, note = note, text  # A spell's name, then its call.
    return [noted(call, note) for call in _calls(text, rules)]


def _readings(piece: str) -> list[tuple[str, str]]:
    """Each way to part a call from its note, the longest call first."""
    readings = {}
    for found in _BRACKETS.finditer(piece):
        if found[0] != NO_COMMAND:
            text, inside = f"{piece[: found.start()]} {piece[found.end() :]}", found[0][1:-1].strip()
            if inside.isdecimal():
                return [(text, inside)]
            readings[found.start()] = (text, inside)
    for separator in (_ASIDE, _HOW_OFTEN):
        head, *rest = _split(piece, separator)
        if rest:
            readings[len(head)] = (head, piece[len(head) :].lstrip(" ,:-–—"))
    return [(piece, ""), *(readings[at] for at in sorted(readings, reverse=True)[-4:])]


def _calls(text: str, rules: Rulebook) -> list[Call]:
    if len(options := _split(text, _EITHER)) > MAX_CALLS:
        raise too_many_calls()
    if len(options) > 1:
        calls = [_call(option, rules) for option in options]
        if any(call.number for call in calls) and any(_lacks_number(call) for call in calls):
            raise Refusal("roster.shared_number")
        return calls
    try:
        return [_call(text, rules)]
    except AmbiguousCall:
        parts = re.split(r", |,(?!\d)|(?<!\d),", text)
        if len(parts) > 1 and all(_are_calls(part, rules) and _call(part, rules).number for part in parts):
            return [_call(part, rules) for part in parts]
        raise


def _lacks_number(call: Call) -> bool:
    return bool(call.qualifiers) and not call.number and not call.effects


def _call(text: str, rules: Rulebook) -> Call:
    if not words(text):
        raise Refusal("roster.no_call")
    try:
        return parse_call(text.strip(), rules)
    except Refusal:
        if words(text) in _plain_blow(rules):
            return Call()
        raise


def _are_calls(text: str, rules: Rulebook) -> bool:
    try:
        _calls(text, rules)
    except Refusal:
        return False
    return True


@lru_cache(maxsize=4)
def _plain_blow(rules: Rulebook) -> set[str]:
    return {PLAIN, *(words(call_text(t, rules, Call())) for t in READERS)}
