"""What people bring to check-in, as declared and measured."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from larpref.errors import Refusal
from larpref.larp.calls import Points
from larpref.model import Frozen, Name
from larpref.rulebook.measures import parse_measure

GearKind = Literal["arme", "hast", "arc", "bouclier", "armure", "casque", "objet"]
GearMaterial = Literal["metal", "leather", "padded", "wood", "other"]

WEAPON_PS = {"courte": 1, "moyenne": 2, "grande": 3, "hast": 3}
SHIELD_PS = {"petit": 1, "moyen": 2, "grand": 3}
TORSO_PA = {"leather": 1, "padded": 1, "metal": 2}
BASE_PS = WEAPON_PS | SHIELD_PS | {"armure": 1}


def _canonical(size: str) -> str:
    try:
        return str(parse_measure(size))
    except Refusal as refusal:
        raise ValueError(str(refusal)) from refusal


class Gear(Frozen):
    name: Name
    kind: GearKind
    size: Annotated[str, AfterValidator(_canonical)] | None = None
    """A weapon's length; a shield's largest diameter, or its area."""
    material: GearMaterial | None = None
    """For armour, that of the torso piece or, with none, of more than 51 % of it."""
    torso: bool = True
    limbs: Annotated[int, Field(ge=0, le=4)] = 0
    """Covered by half or more."""
    full_limbs: Annotated[int, Field(ge=0, le=4)] = 0
    """Those among `limbs` that are covered whole."""
    ps: Points | None = None
    """What the item's card claims. None means its base."""
    enchantment: Literal["passif", "actif"] | None = None
    foam_safe: bool | None = None
    """Whether it is safe to hit people with, which has nothing to do with PS. None until checked."""

    @model_validator(mode="after")
    def _limbs_agree(self) -> Self:
        if self.full_limbs > self.limbs:
            raise ValueError("more limbs fully covered than covered")
        return self


class Person(Frozen):
    """A value left at None is not known: the rulebook gives no default for any of them."""

    name: Name
    pv: Points | None = None
    pe: Points | None = None
    pf: Points | None = None
    pa_limit: Points | None = None
    """The PA that the wearer's armour skills allow."""
    gear: tuple[Gear, ...] = ()
