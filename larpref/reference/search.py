"""Search as you type: accents, case, unfinished words, typos and whole questions are all accepted."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice, takewhile
from math import log
from typing import NamedTuple

from larpref.reference.entries import Entry, Point
from larpref.text import by_ear, fold, slips

MAX_CHARACTERS = 200
MAX_WORDS = 12

# What a word is worth in each place of an entry, and what each kind of match keeps of that.
_TITLE, _NAME, _ANSWER, _POINT = 10.0, 7.0, 2.0, 1.0
_EXACT, _SOUND, _PREFIX, _TYPO = 1.0, 0.8, 0.7, 0.6
_LIKENESS = 0.78
# A result worth less than this share of the best one is noise.
_FLOOR = 0.07

_FILLERS = frozenset(
    re.findall(
        r"\w+",
        """a au aux avec c ca ce ces cet cette combien comment d dans de des du elle en est et fait
        faire faut il ils j je l la le les lui m ma me mes moi mon n ne on ou par pas peut peux pour
        qu quand que quel quelle qui quoi s sa se ses si son sont suis sur t tu un une y
        am an and are at be by can do does for happen happens how i if in is it its many much my of
        or the to what when which who with you""",
    )
)


class Hit(NamedTuple):
    """An entry found, with the point that speaks of the query better than its answer, if one does."""

    entry: Entry
    point: Point | None


def words(text: str) -> list[str]:
    """The folded words of a text, without the s of plurals (« ps » and « pvs » keep their sense)."""
    found = re.findall(r"[a-z0-9]+", fold(text))
    return [w if w in _FILLERS or len(w) < 3 or w.endswith("ss") else w.removesuffix("s") for w in found]


def _asked(query: str) -> list[str]:
    """The words to look for. A filler is kept only when alone: « de » may become « dégât »."""
    typed = words(query[:MAX_CHARACTERS])
    kept = [word for word in typed if word not in _FILLERS] or typed[-1:]
    return list(dict.fromkeys(kept))[:MAX_WORDS]


class Index:
    """The words of some entries. Building it is the slow part: keep it."""

    def __init__(self, entries: Sequence[Entry], translations: Iterable[Sequence[Entry]] = ()) -> None:
        """`translations` are the same entries, in the same order, in other languages."""
        self._entries = entries
        self._worth: dict[str, dict[int, float]] = {}
        self._names: dict[str, set[int]] = {}
        self._points = [[set(words(p.text)) for p in (e.answer, *e.points)] for e in entries]
        for number, entry in enumerate(entries):
            self._add_names(number, entry, 1.0)
            for place, point in enumerate(self._points[number]):
                self._add(number, point, _POINT if place else _ANSWER)
        for translation in translations:
            for number, entry in enumerate(translation):
                self._add_names(number, entry, 0.9)
                self._add(number, words(entry.answer.text), _POINT)
        self._ids = {fold(entry.id): number for number, entry in enumerate(entries)}
        self._sorted = sorted(self._worth)
        self._by_initial: dict[str, list[tuple[str, str]]] = {}
        self._matches = lru_cache(maxsize=512)(self._find)

    def _add(self, number: int, found: Iterable[str], worth: float) -> None:
        for word in found:
            if word not in _FILLERS:
                places = self._worth.setdefault(word, {})
                places[number] = max(places.get(number, 0), worth)

    def _add_names(self, number: int, entry: Entry, share: float) -> None:
        for place, name in enumerate((entry.title, *entry.names)):
            found = [word for word in words(name) if word not in _FILLERS]
            if found:
                # A word that is the whole name says more than a word among several.
                worth = (_NAME if place else _TITLE) * (0.5 + 0.5 / len(found))
                self._add(number, found, worth * share)
                self._names.setdefault(" ".join(found), set()).add(number)

    def _starting(self, prefix: str) -> Iterator[str]:
        following = islice(self._sorted, bisect_left(self._sorted, prefix), None)
        return takewhile(lambda word: word.startswith(prefix), following)

    def _sounds(self, initial: str) -> list[tuple[str, str]]:
        """The words worth comparing with a misspelt one: those with its initial, and all names."""
        if initial not in self._by_initial:
            named = (word for name in self._names for word in name.split())
            self._by_initial[initial] = [(w, by_ear(w)) for w in {*self._starting(initial), *named}]
        return self._by_initial[initial]

    def _find(self, typed: str) -> dict[str, float]:
        """The indexed words that `typed` may stand for. A word that is spelt right is never corrected."""
        found = {word: _EXACT if word == typed else _PREFIX for word in self._starting(typed)}
        if typed in found or len(typed) < (6 if found else 3) or not typed.isalpha():
            return found
        heard = by_ear(typed)
        matcher = SequenceMatcher(b=heard, autojunk=False)
        letters = set(heard)
        for word, sound in self._sounds(typed[0]):
            if word in found:
                continue
            if sound == heard:
                found[word] = _SOUND
            elif (len(heard) >= 4 and sound.startswith(heard)) or (
                len(typed) >= 4 and slips(typed, word) == 1
            ):
                found[word] = _TYPO
            elif len(typed) >= 4 and len(letters.difference(sound)) <= 2:
                likeness = _likeness(matcher, heard, sound)
                if likeness >= _LIKENESS:
                    found[word] = _TYPO * likeness**2
        return found

    def search(self, query: str) -> list[Hit]:
        """The entries that best match, best first. A word that matches nothing is passed over."""
        typed = " ".join(re.findall(r"[a-z0-9]+", fold(query[:MAX_CHARACTERS])))
        meant = self._slipped(typed)
        asked = _asked(query)
        if meant and typed not in _FILLERS and not any(any(self._starting(word)) for word in asked):
            asked = _asked(self._entries[meant[0]].id)
        matches = [found for word in asked if (found := self._matches(word))]
        scores: dict[int, float] = {}
        matched: dict[int, int] = {}
        for found in matches:
            best: dict[int, float] = {}
            for word, quality in found.items():
                for number, worth in self._worth[word].items():
                    best[number] = max(best.get(number, 0), worth * quality)
            rarity = 1 + log(len(self._entries) / len(best))
            for number, worth in best.items():
                scores[number] = scores.get(number, 0) + worth * rarity
                matched[number] = matched.get(number, 0) + 1
        # A word on its own may be a whole name that is unfinished or misspelt.
        names = matches[0] if len(matches) == 1 and asked[0] not in self._names else [" ".join(asked)]
        named = {number for name in names for number in self._names.get(name, ())}
        for number in scores:
            scores[number] *= (matched[number] / len(matches)) * (2 if number in named else 1)
        floor = max(scores.values(), default=0) * _FLOOR
        ranked = sorted((n for n in scores if scores[n] >= floor), key=lambda n: (-scores[n], n))
        hits = [Hit(self._entries[number], None) for number in meant]
        return hits + [Hit(self._entries[n], self._point(n, matches)) for n in ranked if n not in meant]

    def _slipped(self, typed: str) -> list[int]:
        """The entries that the whole query names but for one letter, unless it names one outright.

        An entry's own keyword counts however short it is. Its other names count when they are long, and
        the query is not the start of a word of the book.
        """
        if typed in self._ids or typed in self._names:
            return []
        keywords = [key for key in self._ids if len(key) >= 3 and slips(typed, key) == 1]
        found = [self._ids[key] for key in keywords if " ".join(words(key)) in self._names]
        if " ".join(_asked(typed)) in self._names:
            found = [number for number in found if number in self._names[" ".join(_asked(typed))]]
        elif not found and not any(self._starting(typed)):
            near = (name for name in self._names if len(name) >= 5 and slips(typed, name) == 1)
            found += [number for name in near for number in sorted(self._names[name])]
        return list(dict.fromkeys(found))

    def _point(self, number: int, matches: list[dict[str, float]]) -> Point | None:
        entry = self._entries[number]
        title = words(entry.title)
        wanted = [found for found in matches if found.keys().isdisjoint(title)]
        counts = [sum(not p.isdisjoint(found) for found in wanted) for p in self._points[number]]
        place = counts.index(max(counts))
        return entry.points[place - 1] if place else None


def _likeness(matcher: "SequenceMatcher[str]", heard: str, sound: str) -> float:
    """How close a word is to what was typed, from 0 to 1. A long word may still be unfinished."""
    if len(heard) >= 5 and len(sound) > len(heard) + 1:
        sound = sound[: len(heard)]
    if abs(len(sound) - len(heard)) > 2:
        return 0
    matcher.set_seq1(sound)
    quick = matcher.quick_ratio()
    if quick < _LIKENESS:
        return 0
    ratio = matcher.ratio()
    # Two swapped letters cost a short word too much by the ratio alone.
    return max(ratio, _LIKENESS) if quick == 1 and ratio >= 0.7 else ratio
