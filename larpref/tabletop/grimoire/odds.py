"""Exact odds: icepool sums the dice, and the functions of `rules` judge the totals."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from larpref.errors import Refusal
from larpref.tabletop.grimoire.dice import Dice, parse
from larpref.tabletop.grimoire.rules import INITIATIVE_DIE, Obstacle, has_tie
from larpref.tabletop.grimoire.tables import Tables
from larpref.tabletop.odds import from_die, in_order

OUTCOMES = ("success", "failure")
MAX_ASKED_OPPOSITION = 200


def totals_odds(judge: Callable[..., str], outcomes: Sequence[str], *rolls: Dice) -> dict[str, Fraction]:
    """The chance of each of `outcomes`, in that order, when `judge` is given one total for each roll."""
    import icepool

    def total(dice: Dice) -> Any:
        return sum((icepool.d(sides) for sides in dice.sides), icepool.Die([dice.bonus]))

    return in_order(from_die(icepool.map(judge, *map(total, rolls), star=False)), outcomes)


def defi_odds(dice: str, opposition: int) -> dict[str, Fraction]:
    """A Défi such as `d10+d6+2` against a passive Opposition."""
    parsed = parse(dice)
    if not 0 <= opposition <= MAX_ASKED_OPPOSITION:
        raise Refusal("grimoire.absurd_opposition", opposition=opposition, limit=MAX_ASKED_OPPOSITION)
    return totals_odds(Obstacle(opposition, Tables()).outcome, OUTCOMES, parsed)


def tie_odds(count: int) -> dict[bool, Fraction]:
    """Whether any two of `count` initiatives are equal.

    Faces are interchangeable, so each new die is judged against as many distinct faces as came before it.
    """
    apart = Fraction(1)
    for before in range(min(count, INITIATIVE_DIE + 1)):
        faces = range(1, INITIATIVE_DIE + 1)
        apart *= Fraction(sum(not has_tie([*faces[:before], face]) for face in faces), INITIATIVE_DIE)
    return {True: 1 - apart, False: apart}
