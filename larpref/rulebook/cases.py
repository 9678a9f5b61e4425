"""The one conditional of a rulebook: when something holds, a blow does something else."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from larpref.basis import Basis
from larpref.rulebook.values import Key, Keys, Level, Line, Part, Points, Several, Table, Text, Words


class Sourced(Part):
    section: Line | None = None
    """The heading of the game's book that says so."""
    mark: Basis | None = None
    """How firm it is: the book's rule (the default), an interpretation, uncovered, or a house rule."""


class Why(Sourced):
    text: Words | None = None
    """The sentence that explains it, in place of the app's own."""


@lru_cache(maxsize=500)
def _titled(key: str) -> Text:
    return Text.plain(key[:1].upper() + key[1:])


class Row(Sourced):
    """What a rulebook names. Its key is the name of its table."""

    key: SkipJsonSchema[str] = ""
    label: Words | None = None
    """What screens call it. The key, by default."""
    mention: Words | None = None
    """What it is called in the middle of a sentence, such as "a bandage". Its label, by default."""

    @property
    def title(self) -> Text:
        return self.label or _titled(self.key)


class When(Part):
    """Every key that is given must hold. A list holds if any one of its items does."""

    calls: Keys = ()
    """The blow carries one of these calls, effects or groups."""
    only_calls: Keys | None = None
    """The blow carries no call but these. Its effects do not count."""
    bypasses: Keys = ()
    """One of the blow's calls bypasses one of these pools."""
    on: Keys = ()
    """It landed on one of these places."""
    circumstances: Keys = Field((), alias="with")
    """One of these circumstances was given."""
    numbered: bool | None = None
    """A number was shouted."""
    damaging: bool | None = None
    """It deals damage, rather than an effect alone."""
    trait: Keys = ()
    """The target has one of these protections."""
    state: Keys = ()
    """The target is in one of these states, or "ok"."""
    under: Keys = ()
    """The target is under one of these effects."""
    at_most: Table[Level] = {}
    """Each of these pools is at or below its figure."""
    helmet: tuple[Literal["metal", "leather"], ...] = ()
    """The target wears such a helmet."""
    variant: Keys = ()
    """One of these switches is on."""


class Conditional(Part):
    when: When | None = None
    """It applies only if this holds."""
    unless: Several[When] = ()
    """It does not apply if this holds, or any of a list."""


class Deed(Why):
    """What a call, a case or a protection does to a blow."""

    damage: Points | None = None
    """The damage when no number is shouted."""
    add: Level = 0
    """Extra damage, or less if negative."""
    multiply: Annotated[float, Field(ge=0, le=100)] = 1
    """A factor on the damage, after `add`. The result is rounded up."""
    stops: Literal["damage", "effects", "call"] | None = None
    """Cancels the damage alone, all that the call does besides its damage, or the whole call."""
    bypasses: Keys = ()
    """The pools that the damage goes through."""
    gives: Key | None = None
    """The number shouted, or else `damage`, is given to this pool instead of being damage."""
    drains: Key | None = None
    """The number shouted, or else `damage`, is taken from this pool or resource alone, and is not damage."""
    only_if: Literal["hit", "loss", "wound", "down"] | None = None
    """What the keys below need: the damage got to the pools, took any point, took life, or left none."""
    set: Table[Level] = {}
    """Pools that drop to a figure."""
    state: Key | None = None
    """A state that the target enters."""
    lands: Keys = ()
    """Effects that the target gets."""
    cures: Keys = ()
    """Effects that end."""
    treats: Key | None = None
    """A treatment that the target gets."""
    strips: Keys = ()
    """Protections whose charges are all lost."""
    destroys: bool = False
    """The item that was struck is destroyed."""
    remind: Key | None = None
    """A reminder that stays on the sheet until it is lifted."""
    answer: Line | None = None
    """What the target shouts back."""


class Case(Deed, Conditional):
    """Of a list of cases, only the first that applies is used."""

    continues: bool = False
    """The cases after this one are tried as well."""
