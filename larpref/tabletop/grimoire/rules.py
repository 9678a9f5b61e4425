"""The arithmetic of a Défi and of a blow. Rolls and odds both go through these functions."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from larpref.tabletop.grimoire.tables import BANDS, OUT_OF_RANGE, Range, Reach, Region, Tables

Level = Literal["miss", "molle", "percutante", "brutale", "redoutable", "devastatrice"]
LEVELS: tuple[Level, ...] = get_args(Level)
Winner = Literal["first", "both", "second"]
VITAL: dict[Region | None, int] = {"torso": 1, "head": 2}
INITIATIVE_DIE = 12
LOCATION_DIE = 8


def has_tie(initiatives: Sequence[int]) -> bool:
    return len(set(initiatives)) < len(initiatives)


def reach_gap(own: Reach, other: Reach) -> int:
    """How many steps shorter `own` is; negative when it is longer."""
    reaches = get_args(Reach)
    return reaches.index(other) - reaches.index(own)


def melee_opposition(own: Reach, other: Reach, tables: Tables) -> int:
    gap = reach_gap(own, other)
    return tables.longer_reach if gap < 0 else tables.equal_reach + gap * tables.reach_step


def range_opposition(weapon: Range, metres: int, tables: Tables) -> int | None:
    """None when the shot is impossible. A distance between two columns takes the farther one."""
    row: tuple[int, ...] = getattr(tables, weapon)
    value = next((value for band, value in zip(BANDS, row, strict=True) if metres <= band), OUT_OF_RANGE)
    return None if value == OUT_OF_RANGE else value


def mastery_modifier(opposition: int) -> int:
    return opposition // 2


class Obstacle(NamedTuple):
    """What a Défi is measured against. With `lands`, only a Contestation can make it fail."""

    passive: int
    tables: Tables
    lands: bool = False

    def opposition(self, active: int | None = None) -> int:
        """`active` is the total of the Contestation, if there is one."""
        if active is None:
            return self.passive
        return max(active, self.passive) if self.tables.passive_floor else active

    def succeeds(self, total: int, active: int | None = None) -> bool:
        against = active if self.lands else self.opposition(active)
        return against is None or total > against or (total == against and self.tables.zero_succeeds)

    def level(self, total: int, active: int | None = None) -> Level:
        if not self.succeeds(total, active):
            return "miss"
        tables, margin = self.tables, total - self.opposition(active)
        steps = (tables.percutante, tables.brutale, tables.redoutable, tables.devastatrice)
        return LEVELS[1 + sum(margin >= step for step in steps)]

    def outcome(self, total: int, active: int | None = None) -> str:
        return "success" if self.succeeds(total, active) else "failure"


def stroke_winner(first: int, second: int) -> Winner:
    """Whose attack goes through in a Coup de Maître."""
    return "both" if first == second else "first" if first > second else "second"


def power_dice(level: Level, tables: Tables) -> tuple[int, ...]:
    eights = {"brutale": 1, "redoutable": tables.ease_dice, "devastatrice": 2}
    return (4, *[8] * eights.get(level, 0))


def power(level: Level, faces: Sequence[int], modifier: int, region: Region | None) -> int:
    """The Puissance of a blow, never below 0. A Molle ignores the damage modifier, but not the region."""
    dice = faces[0] + max(faces[1:]) if level == "redoutable" else sum(faces)
    return max(0, dice + (0 if level == "molle" else modifier) + VITAL.get(region, 0))
