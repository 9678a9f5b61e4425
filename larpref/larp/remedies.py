"""What gets a character out of a state, found by trying the rulebook on their sheet."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.larp.actions import Action, Blow, Gain, Heal, Phase, Treat
from larpref.larp.calls import alone
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Step
from larpref.larp.treatments import is_possible
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.rulebook.values import MAX_NUMBER

FORESIGHT_MS = 12 * 3600 * 1000
_TAINTED = ("taint_blocks_healing", "taint_keeps_points")


class Remedies(NamedTuple):
    named: tuple[Treat | Blow, ...]
    """The cure for what hinders healing, then what ends the state, makes it milder or holds its countdown."""
    points: tuple[Heal | Gain, ...]
    """The fewest points that end it, and the next two figures if the character has room for them."""
    tainted: bool
    """Whether the taint hinders healing."""
    phase: bool
    """Whether the next phase ends it."""


class Turn(NamedTuple):
    at: int
    state: str


def remedies(sheet: Sheet, now: int, rules: Rulebook) -> Remedies:
    tainted = any(step.code in _TAINTED for step in apply(sheet, Heal(points=MAX_NUMBER), now, rules).steps)
    ranked: list[tuple[int, Treat | Blow]] = []
    present = gravity(sheet.state, rules)
    counting = sheet.state_ends is not None or sheet.state_paused is not None
    for key, row in rules.treatments.items():
        if not is_possible(row, sheet, rules):
            continue
        after = gravity(_tried(sheet, Treat(key=key, done=True), now, rules), rules)
        if tainted and row.cures_taint:
            ranked.append((-1, Treat(key=key)))
        elif after < present or (after == present and row.lasts and row.pauses and counting):
            ranked.append((after, Treat(key=key)))
    for blow in _helping_calls(rules):
        if (after := gravity(_tried(sheet, blow, now, rules), rules)) < present:
            ranked.append((after, blow))
    phase = Phase(number=min(MAX_NUMBER, sheet.phase + 1))
    return Remedies(
        tuple(action for _, action in sorted(ranked, key=lambda pair: pair[0])),
        _points(sheet, now, rules),
        tainted,
        _tried(sheet, phase, now, rules) == OK,
    )


def gravity(key: str, rules: Rulebook) -> int:
    """From 0, for no state, to 5, for one that neither time nor healing changes."""
    if key == OK:
        return 0
    if (state := rules.states.get(key)) is None:
        return 5
    if rules.chain(state)[-1].lasts:
        return 1
    if state.healed == "fails":
        return 4 if state.lasts else 5
    return 3 if state.lasts else 2


def next_turn(sheet: Sheet, now: int, rules: Rulebook) -> Turn | None:
    """The state that time alone leads to next, by its own countdown or by anything else that runs."""
    steps = advance(sheet, sheet.state_ends or now + FORESIGHT_MS, rules).steps
    for at in sorted({step.at for step in steps if is_about_state(step)}):
        if (state := advance(sheet, at, rules).sheet.state) != sheet.state:
            return Turn(at, state)
    return None


def is_about_state(step: Step) -> bool:
    return step.code.startswith("state_")


def _tried(sheet: Sheet, action: Action, now: int, rules: Rulebook) -> str:
    try:
        return apply(sheet, action, now, rules).sheet.state
    except Refusal:
        return sheet.state


def _helping_calls(rules: Rulebook) -> Iterator[Blow]:
    """Those that no treatment stands for, and that need no number."""
    for key, row in rules.calls.items():
        helps = any(deed.gives or deed.state == OK for deed in (row, *row.cases))
        if helps and not row.needs_number and key not in rules.treatments:
            yield Blow(call=alone(key, rules))


def _points(sheet: Sheet, now: int, rules: Rulebook) -> tuple[Heal | Gain, ...]:
    state, life = rules.states.get(sheet.state), rules.life.key
    pool = next(iter(state.at)) if state and state.at and life not in state.at else life

    def giving(points: int) -> Heal | Gain:
        return Heal(points=points) if pool == life else Gain(pool=pool, points=points)

    def lifts(points: int) -> bool:
        return _tried(sheet, giving(points), now, rules) == OK

    if not lifts(MAX_NUMBER):
        return ()
    room = sheet.most(pool) - sheet.points(pool) if pool in rules.bounded else MAX_NUMBER
    figures = range(1, min(MAX_NUMBER, max(1, room)) + 1)
    least = bisect_left(figures, True, key=lifts)
    return tuple(map(giving, figures[least : least + 3]))
