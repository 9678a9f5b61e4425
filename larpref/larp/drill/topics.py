"""What there is to learn in a rulebook, the commonest first."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from larpref.basis import Basis
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Effect, Keyword

Kind = Literal["plain", "call", "effect", "protection", "guard", "circumstance", "creature", "limit"]


class Topic(NamedTuple):
    kind: Kind
    key: str = ""
    """A row of the rulebook, a kind of limit, or a creature's name."""
    call: Call | None = None
    """What that creature shouts."""

    def id(self, rules: Rulebook) -> str:
        return f"{self.kind}:{self.call.text(rules) if self.call else self.key}"


def book_topics(rules: Rulebook, shouted: Sequence[Call] = ()) -> list[Topic]:
    """The plain blow, then calls, effects and defences in turns of two, two and one.

    No book says what is common. First come the organisers' own words, then those that creatures shout,
    then those that the book's examples use, then the book's order.
    """
    heard = [key for call in shouted for key in (*call.qualifiers, *call.effects)]
    examples = " ".join(str(example.steps) for example in rules.examples).lower()

    def rarity(row: Keyword) -> tuple[bool, int, bool]:
        shown = re.search(rf"\b{re.escape(row.key)}\b", examples)
        return row.mark is not Basis.HOUSE, -heard.count(row.key), not shown

    calls = [Topic("call", row.key) for row in sorted(rules.calls.values(), key=rarity)]
    effects = [Topic("effect", row.key) for row in sorted(rules.called_effects.values(), key=rarity)]
    defences = [Topic("protection", key) for key in rules.protections]
    defences += [Topic("circumstance", key) for key in rules.circumstances]
    defences += [Topic("guard", key) for key, row in rules.effects.items() if row.guards]
    turns = [(rank, topic) for lane in (calls, effects) for rank, topic in enumerate(lane)]
    turns += [(2 * rank + 2, topic) for rank, topic in enumerate(defences)]
    return [Topic("plain"), *(topic for _, topic in sorted(turns, key=lambda turn: turn[0]))]


def limit_topics(rules: Rulebook) -> list[Topic]:
    """The limits that a call can keep or break in this game."""
    calls, limits = rules.calls.values(), rules.limits
    categories = [row.category for row in calls if row.category]
    found = {
        "damage": any(row.max_damage for row in calls),
        "duration": timed_effects(rules),
        "calls": limits.calls and len(calls) > limits.calls,
        "category": len(set(categories)) < len(categories),
        "effects": limits.effects and len(rules.called_effects) > limits.effects,
        "numbers": not rules.blows.numbers and calls,
    }
    return [Topic("limit", key) for key, exists in found.items() if exists]


def timed_effects(rules: Rulebook) -> list[Effect]:
    rows = (row for row in rules.called_effects.values() if not (row.instant or row.until_cured))
    return [row for row in rows if duration_limits(row, rules, in_combat=True)]
