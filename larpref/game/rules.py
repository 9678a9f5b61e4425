"""House rules in the journal: each change is an event, and the latest one is in force."""

from typing import Any

from larpref.errors import Refusal
from larpref.journal import Draft, Journal
from larpref.rulebook import Rulebook, builtin

STREAM = "rules"


def rules_from(changes: Any) -> Rulebook | None:
    """The rules that differ from the defaults by `changes`, or None if those cannot be read."""
    try:
        return builtin().varied(changes) if changes else builtin()
    except (Refusal, AttributeError, TypeError):
        return None


def current_rules(journal: Journal) -> Rulebook:
    """A change that cannot be read leaves the one before it in force."""
    changes = (rules_from(event.data) for event in reversed(journal.live(STREAM)))
    return next(filter(None, changes), builtin())


def change_rules(rules: Rulebook) -> Draft:
    return Draft(STREAM, "set", rules.changes())


import larpref.transitional  # noqa: E402, F401
