"""What the engine returns: the new sheet, and the steps that led to it."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Action
from larpref.larp.basis import Section
from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import POOLS, Pool
from larpref.larp.sheet import Sheet

Answer = Literal["résiste", "brisé", "détruit", "intangible"]
Flag = Literal[
    "too-many-qualifiers", "same-category", "too-many-effects", "damage-above-max", "duration-above-max"
]

FAULTS = (
    "too_many_qualifiers",
    "same_category",
    "too_many_effects",
    "damage_above_max",
    "duration_above_max",
)
"""The codes of the steps that tell a warning."""


class Step(NamedTuple):
    """One line of an explanation. `code` names its text in the locale area `steps`."""

    code: str
    section: Section | None
    basis: Basis | None
    """None for bookkeeping, which no rule governs."""
    at: int
    values: Mapping[str, Any]
    pool: Pool | None = None
    """Set on the five steps that follow damage through the pools, and on no other."""
    points: int = 0
    """The damage that this step accounts for. Over a blow they add up to its damage."""


class Cause(NamedTuple):
    """What an outcome came from, to work it out again under other rules. No action is time passing."""

    action: Action | None
    now: int
    rules: HouseRules


class Outcome(NamedTuple):
    before: Sheet
    sheet: Sheet
    steps: tuple[Step, ...]
    say: Answer | None = None
    warnings: tuple[Flag, ...] = ()
    damage: int = 0
    """After clamping, immunities and weaknesses."""
    cause: Cause | None = None

    @property
    def basis(self) -> Basis:
        """The least firm basis among the steps."""
        used = {step.basis for step in self.steps}
        return next((basis for basis in reversed(Basis) if basis in used), Basis.RULE)

    @property
    def lost(self) -> dict[Pool, int]:
        """The points that the damage took from each pool."""
        return dict.fromkeys(POOLS, 0) | {step.pool: step.points for step in self.steps if step.pool}


class Turn:
    """The scratch pad of one resolution. It never leaves the engine."""

    def __init__(self, sheet: Sheet, now: int, rules: HouseRules) -> None:
        self.before = self.sheet = sheet
        self.now = now
        self.rules = rules
        self.steps: list[Step] = []
        self.say: Answer | None = None
        self.warnings: list[Flag] = []
        self.damage = 0

    def set(self, **changes: Any) -> None:
        self.sheet = self.sheet.but(**changes)

    def after(self, seconds: int) -> int:
        return self.now + seconds * 1000

    def note(
        self, code: str, section: Section | None, basis: Basis | None, *, taken: int = 0, **values: Any
    ) -> None:
        self.steps.append(Step(code, section, basis, self.now, values, points=taken))

    def rule(self, code: str, section: Section, **values: Any) -> None:
        self.note(code, section, Basis.RULE, **values)

    def ruling(self, code: str, section: Section, **values: Any) -> None:
        self.note(code, section, Basis.INTERPRETATION, **values)

    def record(self, code: str, **values: Any) -> None:
        self.note(code, None, None, **values)

    def outcome(self, cause: Cause | None = None) -> Outcome:
        flags = tuple(dict.fromkeys(self.warnings))
        return Outcome(self.before, self.sheet, tuple(self.steps), self.say, flags, self.damage, cause)
