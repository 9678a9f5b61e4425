"""Exact odds, from icepool."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

T = TypeVar("T")
Odds = Mapping[Any, Fraction]


def chances(judge: Callable[..., T], *sides: int) -> dict[T, Fraction]:
    """The odds of each answer of `judge`, which gets one face of each die.

    Answers are hashable, and come sorted if they can be. Those that cannot happen are left out.
    """
    import icepool

    # icepool wants outcomes that sort, and reads tuples as its own; a judge's answers need not comply.
    answers: dict[T, int] = {}
    die = icepool.map(
        lambda *faces: answers.setdefault(judge(*faces), len(answers)), *map(icepool.d, sides), star=False
    )
    odds = {answer: die.probability(number) for answer, number in answers.items()}
    try:
        return {answer: odds[answer] for answer in sorted(odds)}  # type: ignore[type-var]
    except TypeError:
        return odds


def from_die(die: Any) -> dict[Any, Fraction]:
    """The odds of an icepool die's outcomes."""
    return {outcome: Fraction(quantity, die.denominator()) for outcome, quantity in die.items() if quantity}


def in_order(odds: Odds, outcomes: Iterable[T]) -> dict[T, Fraction]:
    """The chance of each of `outcomes`, with 0 for those that cannot happen."""
    return {outcome: odds.get(outcome, Fraction(0)) for outcome in outcomes}
