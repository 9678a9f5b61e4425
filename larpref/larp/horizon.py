"""How long a rulebook's countdowns can follow one another, worked out without playing anything."""

from collections.abc import Iterable
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from larpref.larp.effects import usual_duration
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Deed
from larpref.rulebook.rows import State, Treatment


class Horizon(NamedTuple):
    seconds: int | None
    """The longest chain, besides durations that are shouted and bruises. None if it may never end."""
    endless: frozenset[str]
    """The calls and effects that may start something that ticks until it is cured."""


@lru_cache(maxsize=16)
def horizon(rules: Rulebook) -> Horizon:
    """At worst a treatment ends, an effect and its sequels run, and their last tick starts every state."""
    effects, states = rules.effects.values(), rules.states.values()
    lasting = {
        row.key: max(usual_duration(row, rules, in_combat=fighting) or 0 for fighting in (True, False))
        for row in effects
    }
    spans = [
        max((row.lasts or 0 for row in rules.treatments.values()), default=0),
        max([rules.durations.defensive.base if rules.durations else 0, *lasting.values()]),
        *(row.then.lasts or lasting[row.then.effect] for row in effects if row.then),
        *(row.lasts or 0 for row in states),
        rules.combat.lasts if rules.combat else 0,
    ]
    endless = {row.key for row in effects if row.every and not lasting[row.key]}
    leads = {row.key: {row.then and row.then.effect, row.held} for row in effects}
    while more := {key for key, following in leads.items() if following & endless} - endless:
        endless |= more

    def start(deeds: Iterable[Deed | Treatment]) -> bool:
        return any(key in endless for deed in deeds for key in deed.lands)

    guards = [case for rows in (effects, states) for row in rows for case in row.guards]
    sequels = {row.key: [row.then.effect] for row in effects if row.then}
    unbounded = (
        start([*rules.blows.cases, *rules.protections.values(), *rules.treatments.values(), *guards])
        or _loops(sequels)
        or _loops({row.key: _following(row, rules) for row in states if row.lasts})
    )
    calls = {row.key for row in rules.calls.values() if start([row, *row.cases])}
    return Horizon(None if unbounded else sum(spans), frozenset(endless | calls))


def _following(state: State, rules: Rulebook) -> list[str]:
    """With no state named to follow it, the pools decide."""
    if state.then in rules.states:
        return [str(state.then)]
    resting = (row for row in rules.states.values() if row.at and not row.when and row is not state)
    return [row.key for row in resting if all(state.then_set.get(k, n) <= n for k, n in row.at.items())]


def _loops(graph: dict[str, list[str]]) -> bool:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        return True
    return False
