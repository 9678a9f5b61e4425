"""A character's sheet. Instants are milliseconds since the epoch."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from larpref.larp.calls import Amount, Points
from larpref.larp.keywords import EFFECTS, POOLS, QUALIFIERS, Category, Effect, Pool
from larpref.model import Frozen, Name

ARMOUR = "armure"
HEAD = "tête"
PLAIN = "normal"
"""Stands for a blow with no qualifier among immunities and weaknesses."""
MAX_ITEMS = 100


def _known(key: str) -> str:
    if key != PLAIN and key not in QUALIFIERS and key not in EFFECTS:
        raise ValueError(f"unknown keyword {key!r}")
    return key


Keyword = Annotated[str, AfterValidator(_known)]
Instant = Annotated[int, Field(ge=0, le=2**53)]
Material = Literal["metal", "leather"]
State = Literal["ok", "agonie", "inconscient"]
Reminder = Literal["spécial", "oubli"]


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

    key: Name
    ends: Instant | None = None
    named: bool = False
    poison: bool = False
    calm: bool = False
    """Harmful and cast out of combat, so the start of one cancels it."""
    category: Category | None = None
    item: str | None = None
    """The object that bears it, rather than the character. Empty for an object that is not on the sheet."""
    held: bool = False
    """The souffrance of holding a brûlant object."""
    pf: Points = 0

    @model_validator(mode="after")
    def _in_rulebook(self) -> Self:
        if not self.named and self.key not in EFFECTS:
            raise ValueError(f"unknown effect {self.key!r}")
        return self

    @property
    def row(self) -> Effect | None:
        return None if self.named else EFFECTS[self.key]

    @property
    def beneficial(self) -> bool:
        return self.named or EFFECTS[self.key].beneficial


class Grant(Frozen):
    """What is left of temporary points that lapse at `ends`."""

    pool: Pool
    points: Amount
    ends: Instant


class Sheet(Frozen):
    name: Name = "?"
    monster: bool = False
    uncapped: bool = False
    immunities: tuple[Keyword, ...] = ()
    weaknesses: tuple[Weakness, ...] = ()

    pv: Points
    pv_max: Points
    pv_temp: Points = 0
    pa: Points = 0
    pa_max: Points = 0
    pa_temp: Points = 0
    magic_shield: Points = 0
    pe: Points = 0
    pe_max: Points = 0
    pf: Points = 0
    """From skills. `status.strength` gives what counts in a lutte."""

    armour: Armour | None = None
    helmet: Material | None = None
    items: Annotated[tuple[Item, ...], Field(max_length=MAX_ITEMS)] = ()

    effects: tuple[ActiveEffect, ...] = ()
    grants: tuple[Grant, ...] = ()
    poisoned: bool = False
    poisoned_pv: Points = 0
    bruises: Points = 0
    """PV lost to temporaire that have yet to return."""
    bruise_heals: Instant | None = None
    wakes: Instant | None = None
    combat_ends: Instant | None = None
    phase: Points = 0
    """The number of the last phase that this character was given."""
    reminders: tuple[Reminder, ...] = ()

    @property
    def state(self) -> State:
        return "inconscient" if self.wakes is not None else "ok" if self.pv else "agonie"

    @property
    def in_combat(self) -> bool:
        return self.combat_ends is not None

    @property
    def total(self) -> int:
        """The sum that the cap applies to."""
        return sum(self.points(pool) for pool in POOLS)

    def points(self, pool: Pool) -> int:
        points: int = getattr(self, pool)
        return points

    def item(self, name: str | None) -> Item | None:
        return next((item for item in self.items if item.name == name), None)

    def under(self, key: str) -> bool:
        """Whether the character, not one of their objects, is under this effect of the rulebook."""
        return any(e.key == key and not e.named and e.item is None for e in self.effects)


def new_sheet(name: str, *, pv: int, pa: int = 0, pe: int = 0, **others: object) -> Sheet:
    """A character at full health. PA with no `armour` given come from leather of 1 PS."""
    full = {"name": name, "pv": pv, "pv_max": pv, "pa": pa, "pa_max": pa, "pe": pe, "pe_max": pe}
    return Sheet.model_validate({**full, "armour": Armour() if pa else None, **others})
