"""A call: what an attacker shouts."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from larpref.model import Frozen
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_KEY, MAX_NUMBER, MAX_SECONDS

MAX_COMMAND = 40
NO_COMMAND = "(?)"
"""Written after an effect whose command is not known, so that the next keyword is not taken for it."""

Level = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Points = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Amount = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Duration = Annotated[int, Field(ge=1, le=MAX_SECONDS)]
Keyword = Annotated[str, Field(min_length=1, max_length=MAX_KEY + len("_max"))]
"""A key of some rulebook."""


class Call(Frozen):
    """The parts of a call. `Call()` is a silent blow, and `text(rules)` parses back to the same call."""

    number: Amount | None = None
    qualifiers: tuple[Keyword, ...] = ()
    effects: tuple[Keyword, ...] = ()
    durations: tuple[Duration, ...] = ()
    """In seconds: none, one for all the effects, or one for each."""
    metres: Amount | None = None
    variants: tuple[Keyword, ...] = ()
    """The other names under which qualifiers were called."""
    command: Annotated[str, Field(min_length=1, max_length=MAX_COMMAND)] | None = None
    wrong_family: Keyword | None = None
    """The type that was called, when it is that of none of the effects."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for keys in (self.qualifiers, self.effects):
            if len(set(keys)) < len(keys):
                raise ValueError(f"repeated keyword in {keys}")
        if len(self.durations) not in (0, min(1, len(self.effects)), len(self.effects)):
            raise ValueError("durations do not match the effects")
        return self

    def seconds(self, effect: str) -> int | None:
        """The duration called for one of the effects."""
        if len(self.durations) > 1:
            return self.durations[self.effects.index(effect)]
        return self.durations[0] if self.durations else None

    def word(self, key: str, rules: Rulebook) -> str:
        """A keyword as it was called."""
        variants = rules.calls[key].variants if key in rules.calls else ()
        return next((name for name in self.variants if name in variants), key)

    def text(self, rules: Rulebook) -> str:
        """As it is shouted."""
        number = self.number
        if number is None and self.effects and any(key in rules.families for key in self.qualifiers):
            number = rules.blows.damage  # Without a number, that word would be heard as the effect's type.
        names = [self.word(key, rules) for key in self.qualifiers]
        first = rules.calls.get(self.qualifiers[0]) if names else None
        if number and first and first.article:
            elided = first.article == "de" and names[0][0] in "aeéèiou"
            names[0] = ("d’" if elided else f"{first.article} ") + names[0]
        blow = " ".join([str(number), *names] if number else names)
        parts = [part for part in (blow, self.wrong_family) if part]
        for index, effect in enumerate(self.effects):
            parts.append(effect)
            takes = rules.effects[effect].takes if effect in rules.effects else None
            if takes == "command" and (self.command or effect != self.effects[-1]):
                parts[-1] += f" {self.command or NO_COMMAND}"
            if takes == "distance" and self.metres:
                parts[-1] += f" {_counted(self.metres, 'metre', rules)}"
            if len(self.durations) > 1 or (self.durations and index == len(self.effects) - 1):
                parts.append(spoken(self.durations[min(index, len(self.durations) - 1)], rules))
        return ", ".join(parts)


def alone(key: str, rules: Rulebook) -> Call:
    """A call or an effect shouted by itself, with a number if it means nothing without one."""
    if key not in rules.calls:
        return Call(effects=(key,))
    return Call(
        qualifiers=(key,), number=max(1, rules.blows.damage) if rules.calls[key].needs_number else None
    )


def spoken(seconds: int, rules: Rulebook) -> str:
    return _counted(seconds, "second", rules) if seconds % 60 else _counted(seconds // 60, "minute", rules)


def _counted(count: int, unit: str, rules: Rulebook) -> str:
    """Calls are shouted in the game's language, whatever that of the screen."""
    word = {"second": "seconde", "metre": "mètre"}.get(unit, unit) if rules.language == "fr" else unit
    return f"{count} {word}{'s' if count > 1 else ''}"
