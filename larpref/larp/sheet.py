"""A character's sheet, in any rulebook. Instants are milliseconds since the epoch."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    StringConstraints,
    model_serializer,
    model_validator,
)

from larpref.larp import legacy
from larpref.larp.calls import Amount, Keyword, Level, Points
from larpref.model import Frozen, Name
from larpref.rulebook.rows import OK
from larpref.rulebook.skills import Doses, Kind, skill_key

PLAIN = "normal"
"""Stands for a blow with no qualifier among immunities and weaknesses."""
MAX_ITEMS = 100
MAX_LISTED = 400
MAX_SKILLS = 60
MAX_SHOUT = 80
MAX_SKILL_NOTE = 200

Instant = Annotated[int, Field(ge=0, le=2**53)]
Material = Literal["metal", "leather"]
Keywords = Annotated[tuple[Keyword, ...], Field(max_length=MAX_LISTED)]
Figures = Annotated[dict[Keyword, Level], Field(max_length=40)]
ALIASED = ConfigDict(validate_by_name=True, serialize_by_alias=True)
"""For the models that store a field under its name of format 1."""


class Category(StrEnum):
    """Where an effect comes from, for stacking."""

    PERMANENT = "permanent"
    SPELL = "spell"
    SKILL = "skill"


class Armour(Frozen):
    material: Material = "leather"
    ps: Points = 1
    ps_max: Points = 1


class Item(Frozen):
    """A weapon, a shield or another object. Its name is unique on its sheet."""

    name: Name
    kind: Literal["weapon", "shield", "object"] = "weapon"
    ps: Points = 1
    ps_max: Points = 1
    metal: bool = False
    fragile: bool = False
    enchantment: Literal["passif", "actif"] | None = None

    @property
    def condition(self) -> Literal["intact", "damaged", "destroyed"]:
        return "destroyed" if self.ps == 0 else "damaged" if self.ps < self.ps_max else "intact"


class Weakness(Frozen):
    """A blow with this qualifier deals `factor` times its damage, plus `extra`."""

    qualifier: Keyword
    factor: Annotated[int, Field(ge=1, le=10)] = 2
    extra: Annotated[int, Field(ge=0, le=99)] = 0


class ActiveEffect(Frozen):
    """An effect that is running: a keyword of the rulebook or, if `named`, a benefit the user named."""

    model_config = ALIASED

    key: Name
    ends: Instant | None = None
    named: bool = False
    tainted: bool = Field(False, validation_alias=legacy.TAINTED, serialization_alias=legacy.TAINTED)
    """Delivered by the rulebook's taint."""
    calm: bool = False
    """Harmful and cast out of combat, so the start of one cancels it."""
    category: Category | None = None
    item: str | None = None
    """The object that bears it, rather than the character. Empty for an object that is not on the sheet."""
    held: bool = False
    """It comes from keeping hold of an object that is under an effect."""
    strength: Points = Field(0, validation_alias=legacy.STRENGTH, serialization_alias=legacy.STRENGTH)
    """What it adds to the score that a lutte compares."""
    ticks: Instant | None = None
    """When it next deals its damage or its healing."""


class Grant(Frozen):
    """What is left of temporary points that lapse at `ends`."""

    pool: Keyword
    points: Amount
    ends: Instant


class Care(Frozen):
    """A treatment under way."""

    key: Keyword
    ends: Instant


class OwnSkill(Frozen):
    """A skill, spell or potion. What it leaves out is that of the rulebook's skill of this name, if any."""

    name: Name
    kind: Kind = "skill"
    cost: Annotated[dict[Keyword, Amount], Field(max_length=4)] | None = None
    """Empty if it is free."""
    doses: Doses | None = None
    shout: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_SHOUT)] = ""
    gain: Annotated[dict[Keyword, Amount], Field(max_length=10)] = Field(default_factory=dict)
    """The points that its user gets."""
    note: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_SKILL_NOTE)] = ""
    """What a list said of it that the app does not apply."""

    @property
    def key(self) -> str:
        return skill_key(self.name)


Skills = Annotated[tuple[OwnSkill, ...], Field(max_length=MAX_SKILLS)]


def _without_zeros(figures: Mapping[str, int]) -> dict[str, int]:
    return {name: value for name, value in figures.items() if value}


class Sheet(Frozen):
    model_config = ALIASED

    name: Name = "?"
    rulebook: Keyword = legacy.RULEBOOK
    """The `name` of the rulebook that it is played under, whatever its edition."""
    monster: bool = False
    uncapped: bool = False
    immunities: Keywords = ()
    weaknesses: tuple[Weakness, ...] = ()
    traits: Keywords = ()
    """Its protections. One that is listed twice has twice the charges."""
    spent: Keywords = ()
    """A protection's key for each charge that is gone."""
    skills: Skills = ()
    used: Annotated[dict[Name, Amount], Field(max_length=MAX_SKILLS)] = Field(default_factory=dict)
    """How many doses are gone, by the skill's name."""

    figures: Annotated[Figures, AfterValidator(_without_zeros)]
    """Each pool and resource by its key, and its maximum by `<key>_max`. What is missing is 0."""

    armour: Armour | None = None
    helmet: Material | None = None
    items: Annotated[tuple[Item, ...], Field(max_length=MAX_ITEMS)] = ()

    state: Keyword = OK
    state_ends: Instant | None = None
    state_paused: Instant | None = None
    """The milliseconds that the state has left, while a treatment holds its countdown."""
    care: Care | None = None
    effects: tuple[ActiveEffect, ...] = ()
    grants: tuple[Grant, ...] = ()
    poisoned: bool = False
    """Under the rulebook's taint."""
    tainted_points: Points = Field(
        0, validation_alias=legacy.TAINTED_POINTS, serialization_alias=legacy.TAINTED_POINTS
    )
    bruises: Points = 0
    """Points that will return by themselves."""
    bruise_heals: Instant | None = None
    combat_ends: Instant | None = None
    phase: Points = 0
    """The number of the last phase that this character was given."""
    reminders: Keywords = ()
    creature: Name | None = None
    """The id of the bestiary's creature that it plays."""
    respawns: Points = 0
    """How many times that creature has come back after a fall."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        return legacy.read_sheet(data) if isinstance(data, dict) else data

    @model_serializer(mode="wrap")
    def _in_format_1(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return legacy.write_sheet(dump(self))

    def __hash__(self) -> int:
        return hash((self.name, self.state, self.effects, frozenset(self.figures.items())))

    @property
    def in_combat(self) -> bool:
        return self.combat_ends is not None

    def points(self, figure: str) -> int:
        return self.figures.get(figure, 0)

    def most(self, gauge: str) -> int:
        return self.figures.get(f"{gauge}_max", 0)

    def with_figures(self, changes: Mapping[str, int]) -> Self:
        figures = {**self.figures, **changes}
        return self.but(figures=_without_zeros(figures) if 0 in changes.values() else figures)

    def retimed(self, convert: Callable[[int], int]) -> Self:
        """With each of its instants converted. A paused countdown is a length, and stays."""

        def moved(instant: int | None) -> int | None:
            return None if instant is None else convert(instant)

        return self.but(
            effects=tuple(each.but(ends=moved(each.ends), ticks=moved(each.ticks)) for each in self.effects),
            grants=tuple(grant.but(ends=moved(grant.ends)) for grant in self.grants),
            care=self.care and self.care.but(ends=convert(self.care.ends)),
            bruise_heals=moved(self.bruise_heals),
            state_ends=moved(self.state_ends),
            combat_ends=moved(self.combat_ends),
        )

    def item(self, name: str | None) -> Item | None:
        return None if name is None else next((item for item in self.items if item.name == name), None)

    def under(self, key: str) -> bool:
        """Whether the character, not one of their objects, is under this effect of the rulebook."""
        return any(e.key == key and not e.named and e.item is None for e in self.effects)


legacy.keep_sheet_fields(Sheet)
