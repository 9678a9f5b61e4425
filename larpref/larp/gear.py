"""What people bring to check-in, as declared and measured."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from larpref.errors import Refusal
from larpref.larp import legacy
from larpref.larp.calls import Points
from larpref.model import Frozen, Name
from larpref.rulebook.checkin import SIZE
from larpref.rulebook.measures import parse_measure
from larpref.rulebook.values import Key, Line, Table

ABOUT = ("player", "ticket", "faction")
NOTES = ("skills", "details", "private")


def _canonical(size: str) -> str:
    try:
        return str(parse_measure(size))
    except Refusal as refusal:
        raise ValueError(str(refusal)) from refusal


class Gear(Frozen):
    """Its kind, material, measures and questions are keys of a rulebook's `[checkin]`."""

    name: Name
    kind: Key
    size: Annotated[str, AfterValidator(_canonical)] | None = None
    """The measure of the column `SIZE`."""
    material: Key | None = None
    torso: bool = True
    limbs: Annotated[int, Field(ge=0, le=4)] = 0
    """Covered by half or more."""
    full_limbs: Annotated[int, Field(ge=0, le=4)] = 0
    """Those among `limbs` that are covered whole."""
    ps: Points | None = None
    """The solidity that the item's card claims. None means that of its class."""
    forged: Points = 0
    """How much of `ps` was gained at the forge, and so is no mere claim."""
    enchantment: Literal["passif", "actif"] | None = None
    foam_safe: bool | None = None
    """Whether it is safe to hit people with, which has nothing to do with solidity. None until checked."""
    measures: Table[Line] = Field(default_factory=dict)
    """The other measures, by column."""
    answers: Table[bool] = Field(default_factory=dict)
    aside: bool = False
    """Left out of the game at check-in: it has no finding and no tag, and is on no sheet."""

    @model_validator(mode="after")
    def _limbs_agree(self) -> Self:
        if self.full_limbs > self.limbs:
            raise ValueError("more limbs fully covered than covered")
        return self

    @property
    def taken(self) -> dict[str, str]:
        """Every measure, by column."""
        return ({SIZE: self.size} if self.size else {}) | self.measures

    def with_taken(self, taken: Mapping[str, str | None]) -> Self:
        others = {slot: text for slot, text in taken.items() if text and slot != SIZE}
        return self.but(size=taken.get(SIZE), measures=others)


class Person(Frozen):
    name: Name
    """The character's, or the real name of someone who has no character."""
    figures: dict[str, Points] = Field(default_factory=dict)
    """Pools, resources and limits, by key. What is missing is not known."""
    gear: tuple[Gear, ...] = ()
    player: str = ""
    """The real name."""
    ticket: str = ""
    faction: str = ""
    skills: dict[str, str] = Field(default_factory=dict)
    """Each skill, spell and potion as a list has it, by "kind:name"."""
    details: dict[str, str] = Field(default_factory=dict)
    """The other columns that the organiser keeps, by header."""
    private: dict[str, str] = Field(default_factory=dict, repr=False)
    """Medical notes and contacts, by header. For staff alone: in no code, card or tag."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        return legacy.read_person(data) if isinstance(data, dict) else data

    @model_serializer(mode="wrap")
    def _in_format_1(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        said = {key: value for key, value in dump(self).items() if value or key not in (*ABOUT, *NOTES)}
        return legacy.write_person(said)
