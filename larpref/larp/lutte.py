"""A lutte between two characters, each with helpers (section « Point de force »)."""

from typing import Literal, NamedTuple

from larpref.basis import Basis
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules


class Wrestler(NamedTuple):
    pf: int = 0
    helpers: int = 0
    faiblesse: bool = False


class Lutte(NamedTuple):
    winner: Literal["first", "second"] | None
    """None when both are neutralised."""
    reason: Literal["stronger", "tie", "outnumbered", "both_outnumbered"]
    totals: tuple[int, int]
    basis: Basis


def resolve_lutte(first: Wrestler, second: Wrestler, rules: HouseRules) -> Lutte:
    """Each helper adds 1, past the PF maximum too. Enough opponents neutralise, whatever the PF."""
    lutte, usual = (_resolve(first, second, each) for each in (rules, DEFAULT_RULES))
    same = (lutte.winner, lutte.reason, lutte.totals) == (usual.winner, usual.reason, usual.totals)
    recounted = lutte.reason.endswith("outnumbered") and "opponents_to_neutralise" in rules.changes()
    return lutte if same and not recounted else lutte._replace(basis=Basis.HOUSE)


def _resolve(first: Wrestler, second: Wrestler, rules: HouseRules) -> Lutte:
    one, two = ((0 if w.faiblesse else min(w.pf, rules.max_pf)) + w.helpers for w in (first, second))
    crowds = [1 + wrestler.helpers >= rules.opponents_to_neutralise for wrestler in (first, second)]
    if all(crowds):
        return Lutte(None, "both_outnumbered", (one, two), Basis.INTERPRETATION)
    if any(crowds):
        return Lutte("first" if crowds[0] else "second", "outnumbered", (one, two), Basis.RULE)
    basis = Basis.INTERPRETATION if max(one, two) > rules.max_pf else Basis.RULE
    if one == two:
        return Lutte(None, "tie", (one, two), basis)
    return Lutte("first" if one > two else "second", "stronger", (one, two), basis)
