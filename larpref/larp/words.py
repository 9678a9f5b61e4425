"""Cuts a call into words, each with its place in the text. An unknown word is a word like any other."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from larpref.larp.calls import NO_COMMAND
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.numbers import FRENCH_NUMBERS, read_number
from larpref.text import by_ear, fold, slips

Kind = Literal[
    "number",
    "unit",
    "metres",
    "qualifier",
    "effect",
    "command",
    "family",
    "half",
    "points",
    "filler",
    "force",
    "unknown",
]


class Word(NamedTuple):
    kind: Kind
    text: str
    """A keyword's key. A command or an unknown word is as typed."""
    value: Fraction = Fraction(0)
    """A number's value, or a unit's length in seconds."""
    variant: str | None = None
    start: int = 0
    end: int = 0


def _vocabulary() -> dict[str, Word]:
    words: dict[str, Word] = {}
    for key, qualifier in QUALIFIERS.items():
        words |= {fold(name): Word("qualifier", key) for name in (key, *qualifier.names)}
        words |= {fold(name): Word("qualifier", key, variant=name) for name in qualifier.variants}
    for key, effect in EFFECTS.items():
        words |= {fold(name): Word("effect", key) for name in (key, *effect.names)}
    for seconds, names in ((1, "s sec seconde second"), (60, "mn min minute"), (3600, "h heure hour")):
        words |= {name: Word("unit", name, Fraction(seconds)) for name in names.split()}
    plain: dict[Kind, str] = {
        "metres": "m metre meter",
        "family": "physique",
        "half": "armure casse membre",
        "points": "point pt degat dommage damage",
        "filler": "de d et pendant durant effet of and for",
        "force": "force",
    }
    for kind, names in plain.items():
        words |= {name: Word(kind, name) for name in names.split()}
    return words | {name.replace(" ", ""): word for name, word in words.items()}


_WORDS = _vocabulary()
_PIECES = re.compile(r"(?:(?<![^\s(«\"])[-−])?[0-9]+(?:[.,][0-9]+)?|[^\W0-9_]+")
_COMPOUND = re.compile(r"[^\W0-9_]+(?:[-'’][^\W0-9_]+)*")


def normalised(text: str) -> str:
    """The text that the places of `read_words` refer to."""
    return unicodedata.normalize("NFKC", text).replace("ʼ", "'")


def read_words(text: str) -> list[Word]:
    """The words of a `normalised` text, with « brise armure » and « casse membre » as one each."""
    words: list[Word] = []
    pending = list(_scan(text))
    for index, word in enumerate(pending):
        last = words[-1] if words else None
        if last and word.start < last.end:
            continue
        awaited = last and _awaits_command(last, text[last.end : word.start])
        if awaited and not _is_measure(pending[index:], text):
            typed = _COMPOUND.match(text, word.start)
            end = _keyword_end(pending[index:]) or (typed.end() if typed else word.end)
            words.append(Word("command", text[word.start : end].lower(), start=word.start, end=end))
        else:
            words.append(word)
    return _join_halves(words)


def is_damage(words: Sequence[Word], index: int) -> bool:
    """Whether a word is a number without a unit. `words` has no filler."""
    word, before, after = words[index], words[max(0, index - 1)], words[index + 1 : index + 2]
    if word.kind != "number" or (after and after[0].kind in ("unit", "metres")):
        return False
    return not (before.kind == "unit" and before.value == 60 and not after and 10 <= word.value < 60)


def nearest_keyword(typed: str) -> str | None:
    """The word of the game that `typed` is a slip or the start of. None for a word that is just another."""
    word = fold(typed)
    known = {
        name: each.variant or each.text
        for name, each in _WORDS.items()
        if each.kind in ("qualifier", "effect") or len(name) > 5
    }
    known |= {name: name for name in FRENCH_NUMBERS if name[0] == word[:1] and len(word) > 3}
    most = 2 if len(word) >= 8 else 1
    near = [
        (0 if by_ear(word) == by_ear(name) else slips(word, name, most), name[0] != word[:1], meant)
        for name, meant in known.items()
        if len(word) >= 5 or name[0] == word[:1]
    ]
    distance, _, meant = min(near, default=(most + 1, False, ""))
    if distance <= most:
        return meant
    begun = {key for key in (*QUALIFIERS, *EFFECTS) if fold(key).startswith(word)}
    return begun.pop() if len(begun) == 1 and len(word) >= 3 else None


def _scan(text: str) -> Iterator[Word]:
    pieces = list(_PIECES.finditer(text))
    folded = [fold(piece[0]) for piece in pieces]
    index = 0
    while index < len(pieces):
        name, length = folded[index], 1
        if name[-1:].isdigit() and name[-1:].isascii() and not pieces[index][0][0].isalpha():
            word = Word("number", name, Fraction(name.replace(",", ".").replace("−", "-")))
        elif spelled := read_number(folded, index):
            value, length = spelled
            word = Word("number", str(value), Fraction(value))
        else:
            singular = _WORDS.get(name.removesuffix("s")) if len(name) > 2 else None
            word = _WORDS.get(name) or singular or Word("unknown", pieces[index][0])
        yield word._replace(start=pieces[index].start(), end=pieces[index + length - 1].end())
        index += length


def _awaits_command(word: Word, gap: str) -> bool:
    return word.kind == "effect" and EFFECTS[word.text].takes_command and NO_COMMAND not in gap


def _is_measure(words: Sequence[Word], text: str) -> bool:
    """Whether the words start with figures or with a duration (« pendant dix secondes »): no command does."""
    kinds = [word.kind for word in words if word.kind != "filler"]
    return kinds[:2] == ["number", "unit"] or not text[words[0].start].isalpha()


def _keyword_end(words: Sequence[Word]) -> int | None:
    """Where a keyword of two words ends, if the words start with one."""
    return words[1].end if len(words) > 1 and f"{words[0].text} {words[1].text}" in _WORDS else None


def _join_halves(words: list[Word]) -> list[Word]:
    """The halves come in either order, and fillers between them go with them."""
    joined: list[Word] = []
    for word in words:
        places = (i for i in reversed(range(len(joined))) if joined[i].kind not in ("filler", "family"))
        place = next(places, None)
        last = Word("unknown", "") if place is None else joined[place]
        # In « brise, brise armure » the second « brise » must wait for its own « armure ».
        reverse = _WORDS.get(f"{word.text} {last.text}") if last.kind == "half" else None
        if last.kind != "command" and (whole := _WORDS.get(f"{last.text} {word.text}") or reverse):
            joined[place:] = [whole._replace(start=last.start, end=word.end)]
        else:
            joined.append(word)
    return joined
