"""Which pools stand in the way of a blow. The engine and the referee's table both ask here."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from larpref.basis import Basis
from larpref.larp.basis import Section
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.larp.keywords import ARMOUR_POOLS, POOLS, QUALIFIERS, Pool

RULE, RULING = Basis.RULE, Basis.INTERPRETATION


class Passage(NamedTuple):
    """What one pool does to a blow.

    It `absorbs` point for point, `blocks` it whole at no cost, is `bypassed`, or is `untouched`
    because the blow is aimed at PS.
    """

    pool: Pool
    does: Literal["absorbs", "blocks", "bypassed", "untouched"]
    section: Section
    basis: Basis
    because: str | None = None
    """The qualifier that makes the blow bypass armour."""


def bypassing(qualifiers: Sequence[str], rules: HouseRules) -> str | None:
    """The qualifier through which a blow ignores armour, the rulebook's own ones first."""
    keys = [key for key in qualifiers if QUALIFIERS[key].ignores_armour]
    keys += [key for key in qualifiers if QUALIFIERS[key].element and rules.elements_ignore_armour]
    return keys[0] if keys else None


def route(qualifiers: Sequence[str], rules: HouseRules, *, head: bool = False) -> tuple[Passage, ...]:
    """The five pools in loss order, as a blow with these qualifiers meets them."""
    passages = _route(qualifiers, rules, head)
    if rules is DEFAULT_RULES:
        return passages
    return tuple(
        passage if passage.does == usual.does else passage._replace(basis=Basis.HOUSE)
        for passage, usual in zip(passages, _route(qualifiers, DEFAULT_RULES, head), strict=True)
    )


def _route(qualifiers: Sequence[str], rules: HouseRules, head: bool) -> tuple[Passage, ...]:
    if any(QUALIFIERS[key].breaks for key in qualifiers):
        return tuple(Passage(pool, "untouched", Section.QUALIFIERS, RULE) for pool in POOLS)
    return (
        _magic_shield(qualifiers, rules),
        *(_armour(pool, qualifiers, rules, head) for pool in ARMOUR_POOLS),
        Passage(Pool.PV_TEMP, "absorbs", Section.PV, RULE),
        Passage(Pool.PV, "absorbs", Section.PV, RULE),
    )


def bypass_chart(rules: HouseRules) -> dict[str | None, tuple[Passage, ...]]:
    """Every qualifier against every pool. The first row, None, is the plain blow."""
    return {None: route((), rules)} | {key: route((key,), rules) for key in QUALIFIERS}


def _magic_shield(qualifiers: Sequence[str], rules: HouseRules) -> Passage:
    if "magique" in qualifiers:
        return Passage(Pool.MAGIC_SHIELD, "absorbs", Section.PV, RULE)
    if any(QUALIFIERS[key].half_magic for key in qualifiers):
        return Passage(
            Pool.MAGIC_SHIELD, "absorbs" if rules.wide_magic_shield else "bypassed", Section.PV, RULING
        )
    return Passage(Pool.MAGIC_SHIELD, "bypassed", Section.PV, RULE)


def _armour(pool: Pool, qualifiers: Sequence[str], rules: HouseRules, head: bool) -> Passage:
    because = bypassing(qualifiers, rules)
    temporaire = "temporaire" in qualifiers
    if temporaire and head:
        return Passage(pool, "bypassed", Section.TEMPORARY, RULING)
    if because and not (pool is Pool.PA_TEMP and rules.bypass_worn_armour_only):
        in_text = pool is Pool.PA and QUALIFIERS[because].ignores_armour and not temporaire
        return Passage(pool, "bypassed", Section.PA, RULE if in_text else RULING, because)
    if temporaire and rules.temporaire_costs_armour:
        return Passage(pool, "absorbs", Section.TEMPORARY, RULING)
    if temporaire:
        return Passage(pool, "blocks", Section.TEMPORARY, RULE if pool is Pool.PA else RULING)
    return Passage(pool, "absorbs", Section.PA, RULE if set(qualifiers) <= {"poison"} else RULING)
