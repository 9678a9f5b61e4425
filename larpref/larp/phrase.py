"""A call in the making. Buttons edit its text and the parser reads it, so a tap means what its word means."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from larpref.errors import Refusal
from larpref.larp.calls import NO_COMMAND, Call, spoken
from larpref.larp.parser import MAX_LENGTH, AmbiguousCall, parse_call
from larpref.larp.words import Word, is_damage, normalised, read_words
from larpref.rulebook import Rulebook


@dataclass(frozen=True)
class Phrase:
    """An edit touches its own words only: what the parser cannot read stays as it was typed."""

    rules: Rulebook
    text: str = ""

    def call(self) -> Call:
        """Raises the parser's refusal."""
        return parse_call(self.text, self.rules)

    @cached_property
    def reading(self) -> Call | Refusal:
        try:
            return self.call()
        except Refusal as refusal:
            return refusal

    @property
    def keywords(self) -> list[str]:
        return [word.text for word in self._words if word.kind in ("qualifier", "effect")]

    @property
    def number(self) -> int | None:
        """The damage that is written out, if any."""
        return next((int(word.value) for word in self._numbers), None)

    @property
    def question(self) -> str:
        """The words that a search of the rules can use."""
        return self._without(word for word in self._words if word.kind == "number").text

    def adding(self, key: str) -> "Phrase":
        """An effect goes last, and a qualifier before the first effect."""
        if key in self.keywords:
            return self
        effects = [word.start for word in self._words if word.kind == "effect"]
        at = effects[0] if effects and key not in self.rules.called_effects else len(self._text)
        return Phrase(self.rules, f"{self._text[:at]} {key} {self._text[at:]}")._tidy()

    def toggling(self, key: str) -> "Phrase":
        """An effect that goes takes its command, duration and distance with it."""
        if key not in self.keywords:
            return self.adding(key)
        if key in self.rules.called_effects and [
            each for each in self.keywords if each in self.rules.called_effects
        ] == [key]:
            return self._without_effects()._tidy()
        commands = key in self.rules.called_effects and self.rules.effects[key].takes == "command"
        gone = (word for word in self._words if (commands if word.kind == "command" else word.text == key))
        return self._without(gone)._tidy()

    def choosing(self, effect: str) -> "Phrase":
        """`effect` in place of any other, or no effect if it was there already."""
        bare = self._without_effects()
        return bare._tidy() if effect in self.keywords else bare.adding(effect)

    def with_number(self, number: int | None) -> "Phrase":
        return Phrase(self.rules, f"{number or ''} {self._without(self._numbers).text}")._tidy()

    def lasting(self, seconds: int) -> "Phrase":
        return Phrase(
            self.rules,
            f"{self._without(self._measures('unit')).text.rstrip(' ,')}, {spoken(seconds, self.rules)}",
        )._tidy()

    def completing(self, effect: str, command: str, metres: int | None) -> "Phrase":
        """With the command or the distance that was shouted after one of its effects."""
        word = next((word for word in self._words if (word.kind, word.text) == ("effect", effect)), None)
        ending = f"{metres} m" if metres else command.strip()
        if word is None or not ending:
            return self
        rest = self._text[word.end :].removeprefix(f" {NO_COMMAND}")
        return Phrase(self.rules, f"{self._text[: word.end]} {ending}{rest}")

    def mending(self, typed: str, keyword: str) -> "Phrase":
        """`keyword` in place of a word that was refused."""
        refused = (word for word in self._words if word.kind in ("unknown", "half") and word.text == typed)
        if (word := next(refused, None)) is None:
            return self
        return Phrase(self.rules, self._text[: word.start] + keyword + self._text[word.end :])

    def joining(self, *, number: int | None, keywords: Iterable[str], seconds: int | None) -> "Phrase":
        """With what was tapped beside it. A figure that contradicts the text makes it ambiguous."""
        phrase = self
        for key in keywords:
            phrase = phrase.adding(key)
        if number and number != phrase.number:
            phrase = Phrase(self.rules, f"{number}, {phrase.text}")
        if seconds and not phrase._measures("unit"):
            return phrase.lasting(seconds)
        if seconds and isinstance(call := phrase.reading, Call) and call.durations != (seconds,):
            raise AmbiguousCall("calls.two_durations")
        return phrase

    @cached_property
    def _text(self) -> str:
        return normalised(self.text)

    @cached_property
    def _words(self) -> list[Word]:
        readable = self._text if len(self.text) <= MAX_LENGTH else ""
        return [word for word in read_words(readable, self.rules) if word.kind != "filler"]

    @property
    def _numbers(self) -> list[Word]:
        return [word for index, word in enumerate(self._words) if is_damage(self._words, index)]

    def _measures(self, *units: str) -> list[Word]:
        """The words of these kinds of unit, with their numbers."""
        words, damage = self._words, self._numbers
        kinds = [*(word.kind for word in words[1:]), "unit"]
        return [
            word
            for word, following in zip(words, kinds, strict=False)
            if word.kind in units or (word.kind == "number" and word not in damage and following in units)
        ]

    def _without_effects(self) -> "Phrase":
        own = [word for word in self._words if word.kind in ("effect", "command", "family")]
        return self._without([*own, *self._measures("unit", "metres")])

    def _without(self, words: Iterable[Word]) -> "Phrase":
        text = self._text
        for word in sorted(words, key=lambda word: -word.start):
            text = f"{text[: word.start]} {text[word.end :]}"
        return Phrase(self.rules, text)

    def _tidy(self) -> "Phrase":
        """As it would be shouted, if it can be read. A qualifier stays when it is only the effect's type."""
        if not isinstance(call := self.reading, Call):
            return Phrase(self.rules, re.sub(r"\s+", " ", self.text).strip(" ,"))
        types = [key for key in self.keywords if key in self.rules.families and key in self.rules.calls]
        unprinted = [key for key in types if key not in (*call.qualifiers, call.wrong_family)]
        return Phrase(self.rules, ", ".join([*unprinted, call.text(self.rules)]))
