"""A lutte between two characters, each with helpers, in a rulebook that has one."""

from typing import Literal, NamedTuple

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.rulebook import Rulebook, features


class Wrestler(NamedTuple):
    score: int = 0
    helpers: int = 0
    weakened: bool = False
    """Under an effect that zeroes the score."""


class Lutte(NamedTuple):
    winner: Literal["first", "second"] | None
    """None when both are neutralised."""
    reason: Literal["stronger", "tie", "outnumbered", "both_outnumbered"]
    totals: tuple[int, int]
    basis: Basis


def resolve_lutte(first: Wrestler, second: Wrestler, rules: Rulebook) -> Lutte:
    """Each helper adds 1, past the maximum too. Enough opponents neutralise, whatever the scores."""
    if rules.lutte is None or rules.usual.lutte is None:
        raise Refusal("larp.not_in_rulebook", key="lutte", rulebook=rules.heading)
    lutte, usual = (_resolve(first, second, each) for each in (rules.lutte, rules.usual.lutte))
    same = (lutte.winner, lutte.reason, lutte.totals) == (usual.winner, usual.reason, usual.totals)
    recounted = lutte.reason.endswith("outnumbered") and rules.lutte.crowd != rules.usual.lutte.crowd
    return lutte if same and not recounted else lutte._replace(basis=Basis.HOUSE)


def _resolve(first: Wrestler, second: Wrestler, rules: features.Lutte) -> Lutte:
    one, two = ((0 if w.weakened else min(w.score, rules.max)) + w.helpers for w in (first, second))
    crowds = [1 + wrestler.helpers >= rules.crowd for wrestler in (first, second)]
    if all(crowds):
        return Lutte(None, "both_outnumbered", (one, two), Basis.INTERPRETATION)
    if any(crowds):
        return Lutte("first" if crowds[0] else "second", "outnumbered", (one, two), Basis.RULE)
    basis = Basis.INTERPRETATION if max(one, two) > rules.max else Basis.RULE
    if one == two:
        return Lutte(None, "tie", (one, two), basis)
    return Lutte("first" if one > two else "second", "stronger", (one, two), basis)
