"""House rules in the journal: each change is an event, and the latest one is in force."""

from functools import lru_cache
from typing import Any

from larpref.journal import Draft, Journal
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules

STREAM = "rules"


@lru_cache(maxsize=32)
def _parse(changes: tuple[tuple[str, Any], ...]) -> HouseRules:
    return HouseRules.model_validate(dict(changes))


def rules_from(changes: dict[str, Any]) -> HouseRules:
    """The house rules that differ from the defaults by `changes`."""
    return _parse(tuple(changes.items())) if changes else DEFAULT_RULES


def current_rules(journal: Journal) -> HouseRules:
    events = journal.live(STREAM)
    return rules_from(events[-1].data) if events else DEFAULT_RULES


def change_rules(rules: HouseRules) -> Draft:
    return Draft(STREAM, "set", rules.changes())
