"""Which parts of an outcome are the house rules' doing, found by working it out again without them."""

from collections.abc import Sequence

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.steps import Cause, Outcome, Step
from larpref.rulebook import Rulebook
from larpref.wording.larp import telling

ROUTINE = ("combat_starts", "combat_goes_on")
"""The steps that nearly every blow has."""
_CONSEQUENCES = ("state_entered", "state_worsens", "state_follows", "overkill")
"""The rulebook's, however the last point was lost."""


def credited(outcome: Outcome) -> Outcome:
    """The outcome with `Basis.HOUSE` on each step that a house rule changed, and a last step naming the rule.

    A rule that only kept something from happening has nothing but that last step. So has a call that
    the organisers wrote.
    """
    cause = outcome.cause
    if cause is None or not outcome.steps:
        return outcome
    theirs = _own_words(outcome, cause)
    if cause.rules.changes():
        outcome = _with_variants(outcome, cause)
    return outcome._replace(steps=(*outcome.steps, *theirs), cause=None) if theirs else outcome


def _own_words(outcome: Outcome, cause: Cause) -> list[Step]:
    """A step for each word of a call that the organisers wrote."""
    rules, at = cause.rules, outcome.steps[-1].at
    if not isinstance(cause.action, Blow):
        return []
    call = cause.action.call
    rows = (*map(rules.calls.get, call.qualifiers), *map(rules.effects.get, call.effects))
    return [
        Step("house_word", None, Basis.HOUSE, at, {"word": row.title}, rules=rules)
        for row in rows
        if row and row.mark is Basis.HOUSE
    ]


def _with_variants(outcome: Outcome, cause: Cause) -> Outcome:
    changes = cause.rules.changes()
    usual = _again(outcome, cause, cause.rules.usual)
    told = [_gist(step) for step in usual.steps] if usual else []
    steps = [
        step._replace(basis=Basis.HOUSE)
        if step.basis and step.code not in _CONSEQUENCES and _gist(step) not in told
        else step
        for step in outcome.steps
    ]
    for name in changes:
        others = {other: value for other, value in changes.items() if other != name}
        without = _again(outcome, cause, cause.rules.varied(others))
        if without is None or _answer(without) != _answer(outcome):
            steps.append(
                Step("house_rule", None, Basis.HOUSE, steps[-1].at, {"name": name}, rules=cause.rules)
            )
    return outcome._replace(steps=tuple(steps), cause=None)


def credited_steps(outcome: Outcome, steps: Sequence[Step]) -> tuple[Step, ...]:
    """`credited` for one line of a history, which has the steps of some instants only."""
    instants = {step.at for step in steps}
    return tuple(step for step in credited(outcome).steps if step.at in instants)


def _again(outcome: Outcome, cause: Cause, rules: Rulebook) -> Outcome | None:
    """None if these rules refuse the action."""
    if cause.action is None:
        return advance(outcome.before, cause.now, rules)
    try:
        return apply(outcome.before, cause.action, cause.now, rules)
    except Refusal:
        return None


def _gist(step: Step) -> object:
    return step.code, step.pool, step.points, step.values


def _answer(outcome: Outcome) -> object:
    return outcome.say, [_gist(step) for step in telling(outcome.steps) if step.code not in ROUTINE]
