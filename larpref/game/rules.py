"""House rules in the journal: each change is an event, and the latest one is in force."""

from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from larpref.journal import Draft, Journal
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules

STREAM = "rules"


@lru_cache(maxsize=32)
def _parse(changes: tuple[tuple[str, Any], ...]) -> HouseRules:
    return HouseRules.model_validate(dict(changes))


def rules_from(changes: Any) -> HouseRules | None:
    """The house rules that differ from the defaults by `changes`, or None if those cannot be read."""
    try:
        return _parse(tuple(changes.items())) if changes else DEFAULT_RULES
    except (ValidationError, AttributeError, TypeError):
        return None


def current_rules(journal: Journal) -> HouseRules:
    """A change that cannot be read leaves the one before it in force."""
    changes = (rules_from(event.data) for event in reversed(journal.live(STREAM)))
    return next(filter(None, changes), DEFAULT_RULES)


def change_rules(rules: HouseRules) -> Draft:
    return Draft(STREAM, "set", rules.changes())
