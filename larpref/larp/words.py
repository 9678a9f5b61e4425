"""Cuts a call into words, each with its place in the text. An unknown word is a word like any other."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from larpref.larp.calls import NO_COMMAND
from larpref.larp.numbers import FRENCH_NUMBERS, read_number
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_WORDS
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
    "lutte",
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


_UNITS = ((1, "s sec seconde second"), (60, "mn min minute"), (3600, "h heure hour"))
_PLAIN: dict[Kind, str] = {
    "metres": "m metre meter",
    "points": "point pt degat dommage damage",
    "filler": "de d et pendant durant effet of and for",
}
_PIECES = re.compile(r"(?:(?<![^\s(«\"])[-−])?[0-9]+(?:[.,][0-9]+)?|[^\W0-9_]+")
_COMPOUND = re.compile(r"[^\W0-9_]+(?:[-'’][^\W0-9_]+)*")


@lru_cache(maxsize=8)
def vocabulary(rules: Rulebook) -> dict[str, Word]:
    """Every word that a call may hold, by its folded spelling. The rulebook's own win over the usual ones."""
    own: dict[str, Word] = {}
    for key, family in rules.families.items():
        own |= {_spelling(name): Word("family", key) for name in (key, *family.names)}
    for key, call in rules.calls.items():
        own |= {_spelling(name): Word("qualifier", key) for name in (key, *call.names)}
        own |= {_spelling(name): Word("qualifier", key, variant=name) for name in call.variants}
    for key, effect in rules.called_effects.items():
        own |= {_spelling(name): Word("effect", key) for name in (key, *effect.names)}
    words = {part: Word("half", part) for name in own if " " in name for part in name.split()}
    words |= {
        name: Word("unit", name, Fraction(seconds)) for seconds, names in _UNITS for name in names.split()
    }
    words |= {name: Word(kind, name) for kind, names in _PLAIN.items() for name in names.split()}
    articles = (_spelling(call.article) for call in rules.calls.values() if call.article)
    words |= {name: Word("filler", name) for name in articles}
    if rules.lutte and rules.lutte.word:
        words[_spelling(rules.lutte.word)] = Word("lutte", rules.lutte.word)
    return words | {name.replace(" ", ""): word for name, word in own.items()} | own


def is_taken(name: str, rules: Rulebook) -> bool:
    """Whether calls need this word for something else than a keyword: a number, a unit, a family."""
    spelling = _spelling(name)
    word, number = vocabulary(rules.usual).get(spelling), read_number(spelling.split(), 0)
    return word.kind not in ("qualifier", "effect", "half") if word else number is not None


def normalised(text: str) -> str:
    """The text that the places of `read_words` refer to."""
    return unicodedata.normalize("NFKC", text).replace("ʼ", "'")


def read_words(text: str, rules: Rulebook) -> list[Word]:
    """The words of a `normalised` text. A keyword of several words is one."""
    words: list[Word] = []
    known = vocabulary(rules.usual)
    pending = list(_scan(text, known))
    for index, word in enumerate(pending):
        last = words[-1] if words else None
        if last and word.start < last.end:
            continue
        awaited = last and last.kind == "effect" and rules.effects[last.text].takes == "command"
        if (
            last
            and awaited
            and NO_COMMAND not in text[last.end : word.start]
            and not _is_measure(pending[index:], text)
        ):
            typed = _COMPOUND.match(text, word.start)
            end = (
                max(word.end, typed.end() if typed else 0)
                if word.kind != "number" or not typed
                else typed.end()
            )
            words.append(Word("command", text[word.start : end].lower(), start=word.start, end=end))
        else:
            words.append(word)
    return _join_halves(words, known)


def is_damage(words: Sequence[Word], index: int) -> bool:
    """Whether a word is a number without a unit. `words` has no filler."""
    word, before, after = words[index], words[max(0, index - 1)], words[index + 1 : index + 2]
    if word.kind != "number" or (after and after[0].kind in ("unit", "metres")):
        return False
    return not (before.kind == "unit" and before.value == 60 and not after and 10 <= word.value < 60)


def nearest_keyword(typed: str, rules: Rulebook) -> str | None:
    """The word of the game that `typed` is a slip or the start of. None for a word that is just another."""
    word = fold(typed)
    known = {
        name: each.variant or each.text
        for name, each in vocabulary(rules.usual).items()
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
    begun = {key for key in (*rules.calls, *rules.called_effects) if fold(key).startswith(word)}
    return begun.pop() if len(begun) == 1 and len(word) >= 3 else None


def _spelling(name: str) -> str:
    return " ".join(_PIECES.findall(fold(name)))


def _scan(text: str, known: dict[str, Word]) -> Iterator[Word]:
    pieces = list(_PIECES.finditer(text))
    folded = [fold(piece[0]) for piece in pieces]
    index = 0
    while index < len(pieces):
        name = folded[index]
        word, length = _longest(folded[index : index + MAX_WORDS], known)
        if name[-1:].isdigit() and name[-1:].isascii() and not pieces[index][0][0].isalpha():
            word = Word("number", name, Fraction(name.replace(",", ".").replace("−", "-")))
        elif not (word and word.kind in ("qualifier", "effect")) and (spelled := read_number(folded, index)):
            value, length = spelled
            word = Word("number", str(value), Fraction(value))
        word = word or Word("unknown", pieces[index][0])
        yield word._replace(start=pieces[index].start(), end=pieces[index + length - 1].end())
        index += length


def _longest(pieces: list[str], known: dict[str, Word]) -> tuple[Word | None, int]:
    """The word that the pieces start with, each perhaps in the plural, and how many it takes."""
    singular = [p.removesuffix("s") if len(p) > 2 and p not in known else p for p in pieces]
    for length in range(len(pieces), 0, -1):
        if word := known.get(" ".join(pieces[:length])) or known.get(" ".join(singular[:length])):
            return word, length
    return None, 1


def _is_measure(words: Sequence[Word], text: str) -> bool:
    """Whether the words start with figures or with a duration (« pendant dix secondes »): no command does."""
    kinds = [word.kind for word in words if word.kind != "filler"]
    return kinds[:2] == ["number", "unit"] or not text[words[0].start].isalpha()


def _join_halves(words: list[Word], known: dict[str, Word]) -> list[Word]:
    """The halves of a keyword of two words come in either order, and fillers between them go with them."""
    joined: list[Word] = []
    for word in words:
        places = (i for i in reversed(range(len(joined))) if joined[i].kind not in ("filler", "family"))
        place = next(places, None)
        last = Word("unknown", "") if place is None else joined[place]
        # A word that is a keyword by itself never completes the one before it backwards.
        reverse = known.get(fold(f"{word.text} {last.text}")) if last.kind == "half" else None
        if last.kind != "command" and (whole := known.get(fold(f"{last.text} {word.text}")) or reverse):
            joined[place:] = [whole._replace(start=last.start, end=word.end)]
        else:
            joined.append(word)
    return joined
