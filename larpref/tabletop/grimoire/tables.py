"""What the chapter leaves out, as the game master may set it for an encounter."""

from typing import Annotated, Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen

Reach = Literal["short", "medium", "long", "great"]
Range = Literal["near", "far", "distant"]
Region = Literal["head", "shoulders", "torso", "arms", "hands", "legs", "feet"]
Sides = Literal[4, 6, 8, 10, 12]

MAX_OPPOSITION = 40
BANDS = (5, 10, 15, 20, 25, 30, 35, 40)
"""The upper bound, in metres, of each column of the range table."""
OUT_OF_RANGE = 0

RangeRow = Annotated[
    tuple[Annotated[int, Field(ge=0, le=MAX_OPPOSITION)], ...],
    Field(min_length=len(BANDS), max_length=len(BANDS)),
]


class Tables(Frozen):
    base_die: Sides = 10
    skill_die: Sides = 6
    tool_die: Sides = 4
    edge_die: Sides = 8
    zero_succeeds: bool = True
    passive_floor: bool = True

    equal_reach: int = Field(6, ge=1, le=20)
    reach_step: int = Field(2, ge=0, le=6)
    longer_reach: int = Field(4, ge=1, le=20)
    aiming: int = Field(2, ge=0, le=10)

    percutante: int = Field(1, ge=1, le=30)
    brutale: int = Field(5, ge=1, le=30)
    redoutable: int = Field(7, ge=1, le=30)
    devastatrice: int = Field(10, ge=1, le=30)
    ease_dice: int = Field(2, ge=1, le=3)

    reserve_lapses: bool = True
    stroke_lands: bool = True

    near: RangeRow = (8, 12, 14, 0, 0, 0, 0, 0)
    far: RangeRow = (8, 8, 10, 12, 14, 0, 0, 0)
    distant: RangeRow = (8, 8, 8, 8, 10, 12, 14, 14)
    locations: tuple[Region, ...] = Field(
        ("feet", "legs", "hands", "arms", "torso", "torso", "shoulders", "head"), min_length=8, max_length=8
    )

    def check(self) -> None:
        """Refuse levels of Puissance whose margins do not rise."""
        if not self.percutante < self.brutale < self.redoutable < self.devastatrice:
            raise Refusal("grimoire.levels_disordered")
