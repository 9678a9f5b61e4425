"""The exact chances of an exchange, of a power and of a whole fight."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from typing import Any

from larpref.errors import Refusal
from larpref.tabletop.lud.model import Options
from larpref.tabletop.lud.rules import Duel, Side, power_works
from larpref.tabletop.odds import chances

MAX_PV = 200
"""Keeps a fraction's terms under 1,000 digits, well within what Python agrees to print."""
MAX_BONUS = 99


def exchange_die(duel: Duel) -> Any:
    """The icepool die of `Duel.damage`."""
    import icepool

    dice = [icepool.d6] * (3 if duel.options.weapon_save else 2)
    return icepool.map(duel.damage, *dice, star=False)


def power_odds(bonus: int, need: int) -> dict[bool, Fraction]:
    if not need:
        return {True: Fraction(1)}
    return chances(lambda face: power_works(face, bonus, need), 6)


def fight_odds(
    pv: tuple[int, int], die_bonus: tuple[int, int] = (0, 0), damage_bonus: tuple[int, int] = (0, 0)
) -> dict[str, Fraction]:
    """Who knocks the other out, under the default interpretations."""
    if any(abs(bonus) > MAX_BONUS for bonus in (*die_bonus, *damage_bonus)):
        raise Refusal("lud.refused.bonus", top=MAX_BONUS)
    first, second = map(Side, die_bonus, damage_bonus)
    return duel_odds(Duel(first, second, Options()), pv)


def duel_odds(duel: Duel, pv: tuple[int, int]) -> dict[str, Fraction]:
    """The same exchange, repeated until a KO. `first` is the attacker.

    An exchange hurts one side at most, and one that hurts nobody can be left out. So the first wins when
    their n-th hit is the KO, the second's k hits were not, and these fall in any order that ends with the
    KO. Everything is counted in integers, with one division at the end.
    """
    if not all(1 <= points <= MAX_PV for points in pv):
        raise Refusal("lud.refused.pv", top=MAX_PV)
    ways = dict(exchange_die(duel).items())
    dealt = {damage: count for damage, count in ways.items() if damage > 0}
    taken = {-damage: count for damage, count in ways.items() if damage < 0}
    hits = sum(dealt.values())
    decisive = hits + sum(taken.values())
    if not decisive:
        raise Refusal("lud.refused.endless")
    first_stands, second_stands = _survivals(pv[0], taken), _survivals(pv[1], dealt)
    knockouts = [
        was * hits - still for was, still in zip(second_stands, [*second_stands[1:], 0], strict=True)
    ]
    longest = len(knockouts) + len(first_stands) - 1
    wins_by_length = [0] * longest
    for earlier, knockout in enumerate(knockouts):
        if knockout:
            for suffered, stands in enumerate(first_stands):
                wins_by_length[earlier + suffered] += comb(earlier + suffered, earlier) * knockout * stands
    wins = 0
    for count in wins_by_length:
        wins = wins * decisive + count
    first = Fraction(wins, decisive**longest)
    return {"first": first, "second": 1 - first}


def _survivals(pv: int, hit: Mapping[int, int]) -> list[int]:
    """In how many ways 0, 1, 2... hits leave someone standing, for as long as some do."""
    counts, left = [], {pv: 1}
    while left:
        counts.append(sum(left.values()))
        before, left = left, {}
        for points, count in before.items():
            for damage, ways in hit.items():
                if damage < points:
                    left[points - damage] = left.get(points - damage, 0) + count * ways
    return counts
