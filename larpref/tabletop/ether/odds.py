"""The odds that `larpref odds ether` prints."""

from fractions import Fraction

from larpref.errors import Refusal
from larpref.tabletop.ether.combat import parade_contest
from larpref.tabletop.ether.state import Blow, Luck, Rulings

LOWEST, HIGHEST = -20, 100


def parade_odds(att: int, parade: int) -> dict[str, Fraction]:
    """`hit` and `parried` for a simple attack. Both scores include their modifiers."""
    if not (LOWEST <= att <= HIGHEST and LOWEST <= parade <= HIGHEST):
        raise Refusal("ether.no.score", low=LOWEST, high=HIGHEST)
    blow = Blow(attacker="", target="", kind="simple", score=att)
    return parade_contest(blow, parade, Luck(), Rulings()).odds()
