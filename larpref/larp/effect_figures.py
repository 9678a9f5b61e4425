"""What may be shouted after an effect, as far as the rulebook can list it."""

from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Effect

MAX_STEPS = 6
METRES = (1, 2, 3, 4, 5, 6, 8, 10)
"""Ours: a rulebook lists no distances."""


def steps(base: int, most: int) -> list[int]:
    """The multiples of `base` up to `most`. Of too many, the first ones and the last."""
    every = range(base, max(base, most) + 1, base)
    return [*every[: MAX_STEPS - 1], *every[MAX_STEPS - 1 :][-1:]]


def shouted_durations(row: Effect, rules: Rulebook) -> dict[str, list[int]]:
    """In seconds, by the name of their span in `[durations]`, or "own". Empty if there is no choice."""
    if row.instant or row.until_cured:
        return {}
    if row.lasts:
        own = steps(row.lasts, row.lasts_max or row.lasts)
        return {"own": own} if len(own) > 1 else {}
    if (book := rules.durations) is None:
        return {}
    spans = {"defensive": book.defensive} if row.beneficial else {"combat": book.combat, "calm": book.calm}
    return {name: steps(span.base, span.max) for name, span in spans.items()}


def every_duration(row: Effect, rules: Rulebook) -> list[int]:
    return sorted({seconds for span in shouted_durations(row, rules).values() for seconds in span})
