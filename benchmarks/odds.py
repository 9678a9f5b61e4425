"""The odds of a whole LUD fight, against icepool's general solver."""

from collections.abc import Iterator
from time import perf_counter

import icepool

from benchmarks.report import Row
from larpref.tabletop.lud.model import Options
from larpref.tabletop.lud.odds import exchange_die, fight_odds
from larpref.tabletop.lud.rules import Duel, Side

PV = (24, 24)
DIE_BONUS = (1, 0)
"""Uneven, so that the two answers cannot agree merely by symmetry."""


def rows() -> Iterator[Row]:
    start = perf_counter()
    ours = fight_odds(PV, DIE_BONUS)["first"]
    middle = perf_counter()
    damage = exchange_die(Duel(Side(DIE_BONUS[0], 0), Side(DIE_BONUS[1], 0), Options()))

    def exchange(pv: tuple[int, int]) -> object:
        return pv if 0 in pv else damage.map(lambda n: (max(0, pv[0] + min(0, n)), max(0, pv[1] - max(0, n))))

    general = icepool.Die([PV]).map(exchange, repeat="inf", star=False).marginals[1].probability(0)
    end = perf_counter()
    if ours != general:
        raise SystemExit(f"The fractions differ: {ours} and {general}")
    what = "Odds of a LUD fight at 24 PV each, against icepool; same fraction"
    yield Row(what, (middle - start) * 1000, (end - middle) * 1000, "ms", 20, "faster")
