"""Exact odds, from the functions that judge the rolls."""

from fractions import Fraction
from functools import partial

from larpref.errors import Refusal
from larpref.tabletop.ardri.action import DICE, outcome_odds, reussites
from larpref.tabletop.ardri.model import Settings
from larpref.tabletop.odds import chances

SEUILS = range(-40, 41)


def damage_odds(vd: int) -> dict[str, Fraction]:
    """The chance of each number of réussites, "0" to "3"."""
    if not 1 <= vd <= 12:
        raise Refusal("ardri.bad_vd", vd=vd)
    found = chances(partial(reussites, vd), *DICE)
    return {str(count): found.get(count, Fraction(0)) for count in range(4)}


def action_odds(seuil: int, settings: Settings | None = None) -> dict[str, Fraction]:
    """The chance of each outcome. Modifiers can push a seuil beyond the die's faces."""
    if seuil not in SEUILS:
        raise Refusal("ardri.bad_seuil", seuil=seuil, low=SEUILS[0], high=SEUILS[-1])
    return outcome_odds(seuil, settings or Settings())
