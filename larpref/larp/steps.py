"""What the engine returns: the new sheet, and the steps that led to it."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Action
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook, Text
from larpref.rulebook.cases import Deed, Row, Why

Flag = Literal[
    "too-many-qualifiers",
    "same-category",
    "too-many-effects",
    "damage-above-max",
    "duration-above-max",
    "skill-forbidden",
]

FAULTS = (
    "too_many_qualifiers",
    "same_category",
    "too_many_effects",
    "damage_above_max",
    "no_numbers",
    "duration_above_max",
    "skill_forbidden",
    "skill_in_state",
)
"""The codes of the steps that tell a warning."""


class Step(NamedTuple):
    """One line of an explanation. With no `text` of the rulebook's, it is the catalogue's `steps.<code>`."""

    code: str
    section: str | None
    basis: Basis | None
    """None for bookkeeping, which no rule governs."""
    at: int
    values: Mapping[str, Any]
    pool: str | None = None
    """Set on the steps that follow damage through the pools, one for each, and on no other."""
    points: int = 0
    """The damage that this step accounts for. Over a blow they add up to its damage."""
    text: Text | None = None
    rules: Rulebook | None = None
    """Whose terms it is worded in."""


class Cause(NamedTuple):
    """What an outcome came from, to work it out again under other rules. No action is time passing."""

    action: Action | None
    now: int
    rules: Rulebook


class Outcome(NamedTuple):
    before: Sheet
    sheet: Sheet
    steps: tuple[Step, ...]
    say: str | None = None
    warnings: tuple[Flag, ...] = ()
    damage: int = 0
    """After clamping, protections, immunities and weaknesses."""
    cause: Cause | None = None

    @property
    def lost(self) -> dict[str, int]:
        """The points that the blow took from each pool, by its damage or outright. Empty if it met none."""
        lost = {step.pool: step.points for step in self.steps if step.pool}
        for values in (step.values for step in self.steps if "dropped" in step.values):
            lost[values["pool"]] = lost.get(values["pool"], 0) + values["dropped"]
        return lost


class Resolution:
    """One action being worked out. It never leaves the engine."""

    def __init__(self, sheet: Sheet, now: int, rules: Rulebook) -> None:
        self.before = self.sheet = sheet
        self.now = now
        self.rules = rules
        self.steps: list[Step] = []
        self.say: str | None = None
        self.warnings: list[Flag] = []
        self.damage = 0
        self.stoppers: list[Deed] = []
        """What has stopped the blow, or a part of it."""

    def set(self, **changes: Any) -> None:
        self.sheet = self.sheet.but(**changes)

    def put(self, figures: Mapping[str, int]) -> None:
        self.sheet = self.sheet.with_figures(figures)

    def after(self, seconds: int) -> int:
        return self.now + seconds * 1000

    def explain(
        self,
        code: str,
        about: Row | None = None,
        /,
        *,
        basis: Basis | None = Basis.RULE,
        why: Why | None = None,
        taken: int = 0,
        **values: Any,
    ) -> None:
        """Adds a step. Its section, mark and text are the first found in `why`, in the rulebook's `explain`
        for this code and row, in that for this code, then in the row. `basis` is the engine's own mark.
        """
        table = self.rules.explain
        section, mark, text = (about.section, about.mark, None) if about else (None, None, None)
        for source in (table.get(code), table.get(f"{code} {about.key}") if about else None, why):
            if source is not None:
                section, mark, text = source.section or section, source.mark or mark, source.text or text
        mark = (mark or basis) if basis else None
        self.steps.append(Step(code, section, mark, self.now, values, None, taken, text, self.rules))

    def outcome(self, cause: Cause | None = None) -> Outcome:
        flags = tuple(dict.fromkeys(self.warnings)) if self.warnings else ()
        return Outcome(self.before, self.sheet, tuple(self.steps), self.say, flags, self.damage, cause)
