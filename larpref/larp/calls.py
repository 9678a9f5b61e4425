"""A call: what an attacker shouts."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from larpref.larp.keywords import EFFECTS, QUALIFIERS, Family
from larpref.model import Frozen

MAX_NUMBER = 9_999
MAX_SECONDS = 31 * 86_400
MAX_COMMAND = 40
NO_COMMAND = "(?)"
"""Written after an effect whose command is not known, so that the next keyword is not taken for it."""

Points = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Amount = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Duration = Annotated[int, Field(ge=1, le=MAX_SECONDS)]


class Call(Frozen):
    """The parts of a call. `Call()` is a silent blow, and `str(call)` parses back to the same call."""

    number: Amount | None = None
    qualifiers: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    durations: tuple[Duration, ...] = ()
    """In seconds: none, one for all the effects, or one for each."""
    metres: Amount | None = None
    variants: tuple[str, ...] = ()
    """The other names under which qualifiers were called."""
    command: Annotated[str, Field(min_length=1, max_length=MAX_COMMAND)] | None = None
    wrong_family: Family | None = None
    """The type that was called, when it is that of none of the effects."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for keys, table in ((self.qualifiers, QUALIFIERS), (self.effects, EFFECTS)):
            if len(set(keys)) < len(keys) or not set(keys) <= set(table):
                raise ValueError(f"unknown or repeated keyword in {keys}")
        if len(self.durations) not in (0, min(1, len(self.effects)), len(self.effects)):
            raise ValueError("durations do not match the effects")
        return self

    @property
    def is_contact_poison(self) -> bool:
        return self.number is None and self.qualifiers == ("poison",) and bool(self.effects)

    @property
    def damage(self) -> int:
        """The points called. 0 for an effect alone, which is not a blow."""
        if self.number is not None:
            return self.number
        if self.is_contact_poison:
            return 0
        return int(bool(self.qualifiers) or not self.effects or any(EFFECTS[e].limb for e in self.effects))

    @property
    def breaks(self) -> bool:
        return any(QUALIFIERS[key].breaks for key in self.qualifiers)

    @property
    def needs_target(self) -> bool:
        """Whether the call means nothing until the struck item is known."""
        return self.breaks and "brise armure" not in self.qualifiers

    def name(self, key: str) -> str:
        """A keyword as it was called."""
        variants = QUALIFIERS[key].variants if key in QUALIFIERS else ()
        return next((name for name in self.variants if name in variants), key)

    def seconds(self, effect: str) -> int | None:
        """The duration called for one of the effects."""
        if len(self.durations) > 1:
            return self.durations[self.effects.index(effect)]
        return self.durations[0] if self.durations else None

    def __str__(self) -> str:
        number = self.number
        if number is None and self.effects and "mental" in self.qualifiers:
            number = 1  # Without a number, « mental » would be heard as the effect's type.
        blow = [str(number)] if number else []
        names = [self.name(key) for key in self.qualifiers]
        if number and names and QUALIFIERS[self.qualifiers[0]].element:
            names[0] = ("d’" if names[0][0] in "ae" else "de ") + names[0]
        parts = [part for part in (" ".join(blow + names), self.wrong_family) if part]
        for index, effect in enumerate(self.effects):
            parts.append(effect)
            if EFFECTS[effect].takes_command and (self.command or effect != self.effects[-1]):
                parts[-1] += f" {self.command or NO_COMMAND}"
            if self.metres and effect == "repoussement":
                parts[-1] += f" {_counted(self.metres, 'mètre')}"
            if len(self.durations) > 1 or (self.durations and index == len(self.effects) - 1):
                parts.append(spoken(self.durations[min(index, len(self.durations) - 1)]))
        return ", ".join(parts)


def spoken(seconds: int) -> str:
    return _counted(seconds, "seconde") if seconds % 60 else _counted(seconds // 60, "minute")


def _counted(count: int, unit: str) -> str:
    return f"{count} {unit}{'s' if count > 1 else ''}"
