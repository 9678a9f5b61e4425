"""The dice of a Défi, from a character's means or from a formula such as `d10+d6+2`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen
from larpref.tabletop.grimoire.tables import Tables

REAL_DICE = (4, 6, 8, 10, 12, 20)
MAX_DICE = 20
MAX_BONUS = 100
MAX_FORMULA = 120
TERM = re.compile(r"(?:([0-9]*)d([0-9]+)|([0-9]+))")


class Dice(NamedTuple):
    """Dice to add up, and a flat bonus."""

    sides: tuple[int, ...]
    bonus: int = 0

    def total(self, faces: Sequence[int]) -> int:
        return sum(faces) + self.bonus

    def __str__(self) -> str:
        return "+".join(f"d{sides}" for sides in self.sides) + (f"{self.bonus:+}" if self.bonus else "")


class Pool(Frozen):
    """What an actor brings to one Défi. A Talent counts only with its Compétence."""

    attribute: int = Field(0, ge=-5, le=15)
    skill: bool = False
    talent: int = Field(0, ge=0, le=10)
    tool: bool = False
    edge: bool = False
    modifier: int = Field(0, ge=-20, le=20)

    def dice(self, tables: Tables) -> Dice:
        extras = ((self.skill, tables.skill_die), (self.tool, tables.tool_die), (self.edge, tables.edge_die))
        sides = (tables.base_die, *(die for used, die in extras if used))
        return Dice(sides, self.attribute + self.modifier + (self.talent if self.skill else 0))


def parse(formula: str) -> Dice:
    """Read dice and whole numbers joined by + or -. Case, and spaces around the signs, do not matter."""
    if len(formula) > MAX_FORMULA:
        raise Refusal("grimoire.formula_too_long", limit=MAX_FORMULA)
    text = formula.strip().lower().replace("−", "-")
    parts = re.split(r"\s*([+-])\s*", text if text.startswith(("+", "-")) else "+" + text)
    sides: list[int] = []
    bonus = 0
    for sign, term in zip(parts[1::2], parts[2::2], strict=True):
        match = TERM.fullmatch(term)
        if match is None:
            raise Refusal("grimoire.unreadable_dice", formula=formula)
        if match[3]:
            bonus += int(sign + match[3])
            continue
        count, die = int(match[1] or 1), int(match[2])
        if die not in REAL_DICE:
            raise Refusal("grimoire.impossible_die", sides=die, dice=", ".join(f"d{n}" for n in REAL_DICE))
        if sign == "-":
            raise Refusal("grimoire.subtracted_die", term=term)
        if count == 0 or len(sides) + count > MAX_DICE:
            raise Refusal("grimoire.absurd_pool", count=count and len(sides) + count, limit=MAX_DICE)
        sides += [die] * count
    if not sides:
        raise Refusal("grimoire.absurd_pool", count=0, limit=MAX_DICE)
    if abs(bonus) > MAX_BONUS:
        raise Refusal("grimoire.absurd_bonus", bonus=bonus, limit=MAX_BONUS)
    return Dice(tuple(sides), bonus)
