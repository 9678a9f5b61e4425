"""What must be known of a blow before it is recorded: only what would change its result."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Literal, NamedTuple

from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.effects import endings_of
from larpref.larp.engine import apply
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook

MAX_CROSSED = 16
"""Up to this many answers in all, each question is also tried under every answer to another."""


class Question(NamedTuple):
    """Where it landed, which circumstance of a `group` held, or whether one that has no group did."""

    kind: Literal["place", "group", "circumstance"]
    key: str
    answers: tuple[str, ...]


def answered(blow: Blow, question: Question, answer: str | None) -> Blow:
    if answer is None:
        return blow
    if question.kind == "place":
        return blow.but(on=answer)
    return blow.but(circumstances=(*blow.circumstances, answer))


def toggled(rules: Rulebook, given: Sequence[str], key: str) -> tuple[str, ...]:
    """The circumstances with `key` added or taken away. Those of one group exclude each other."""
    rows, group = rules.circumstances, rules.circumstances[key].group
    kept = tuple(other for other in given if other != key and not (group and rows[other].group == group))
    return kept if key in given else (*kept, key)


def caster_matters(rules: Rulebook) -> bool:
    """Whether any effect ends at a blow from its caster."""
    return any(each.startswith("caster") for row in rules.effects.values() for each in endings_of(row, rules))


def open_questions(
    blow: Blow, sheet: Sheet, now: int, rules: Rulebook, settled: Collection[Question] = ()
) -> list[Question]:
    """In the order in which to ask them. `settled` are those that were answered with none.

    Nobody enters a blow that missed: a place or a lone circumstance that only voids it is not worth asking.
    """
    unknown = [each for each in _unknown(blow, rules) if each not in settled] if rules.blows.asks else []
    if not unknown:
        return []
    crossed = sum(len(each.answers) for each in unknown) <= MAX_CROSSED

    @cache
    def result(on: str | None, circumstances: frozenset[str]) -> tuple[Sheet, str | None] | None:
        """None if nothing comes of it."""
        try:
            outcome = apply(sheet, blow.but(on=on, circumstances=tuple(circumstances)), now, rules)
        except Refusal:
            return None
        idle = outcome.sheet.but(combat_ends=outcome.before.combat_ends) == outcome.before
        return None if idle and not outcome.say else (outcome.sheet, outcome.say)

    def matters(question: Question, setting: Blow) -> bool:
        tried = (setting, *(answered(setting, question, answer) for answer in question.answers))
        usual, *others = (result(each.on, frozenset(each.circumstances)) for each in tried)
        return any(other != usual and (other or question.kind == "group") for other in others)

    def settings(question: Question) -> Sequence[Blow]:
        others = [each for each in unknown if crossed and each is not question]
        return [blow, *(answered(blow, each, answer) for each in others for answer in each.answers)]

    return [each for each in unknown if any(matters(each, setting) for setting in settings(each))]


def _unknown(blow: Blow, rules: Rulebook) -> list[Question]:
    groups: dict[str, list[str]] = {}
    for key, row in rules.circumstances.items():
        if row.group:
            groups.setdefault(row.group, []).append(key)
    asked = [Question("group", group, tuple(keys)) for group, keys in groups.items()]
    asked += [
        Question("circumstance", key, (key,)) for key, row in rules.circumstances.items() if not row.group
    ]
    place = [Question("place", "", tuple(rules.places))] if blow.on is None and len(rules.places) > 1 else []
    return [*place, *(each for each in asked if not set(each.answers) & set(blow.circumstances))]
