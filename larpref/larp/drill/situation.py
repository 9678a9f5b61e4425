"""A call received by an imaginary target, and what the engine makes of it."""

from collections.abc import MutableSequence, Sequence
from typing import Annotated, Any, NamedTuple, Protocol, TypeVar

from pydantic import Field

from larpref.larp.actions import Blow
from larpref.larp.engine import apply
from larpref.larp.sheet import Sheet
from larpref.larp.status import charges
from larpref.larp.steps import Outcome
from larpref.model import Frozen, Name
from larpref.rulebook import Rulebook

T = TypeVar("T")
NOW = 0
MAX_BLOWS = 4


class Chance(Protocol):
    """What the drill needs of a `random.Random`."""

    def random(self) -> float: ...

    def randint(self, a: int, b: int) -> int: ...

    def choice(self, seq: Sequence[T]) -> T: ...

    def shuffle(self, x: MutableSequence[Any]) -> None: ...


class Situation(Frozen):
    """It holds no answer, so that one kept for later is marked by the rules of that day."""

    target: Sheet
    blow: Blow
    times: Annotated[int, Field(ge=1, le=MAX_BLOWS + 1)] = 1
    topic: str = ""
    creature: Name | None = None
    """The name of the bestiary's creature that shouts it."""
    judged: bool = False
    """The question is a referee's: whether the call is legal."""

    def outcomes(self, rules: Rulebook) -> list[Outcome]:
        """One for each blow. Raises the engine's refusal."""
        found = [apply(self.target, self.blow, NOW, rules)]
        while len(found) < self.times:
            found.append(apply(found[-1].sheet, self.blow, NOW, rules))
        return found

    def calling(self, **changes: object) -> "Situation":
        return self.but(blow=self.blow.but(call=self.blow.call.but(**changes)))

    def landing(self, **changes: object) -> "Situation":
        return self.but(blow=self.blow.but(**changes))

    def against(self, **changes: object) -> "Situation":
        return self.but(target=self.target.but(**changes))

    def holding(self, figures: dict[str, int]) -> "Situation":
        return self.but(target=self.target.with_figures(figures))


class Toll(NamedTuple):
    """What a call did to its target. Each figure is a loss, and a gain is negative."""

    points: tuple[tuple[str, int], ...] = ()
    solidity: int = 0
    charges: tuple[tuple[str, int], ...] = ()
    effects: tuple[str, ...] = ()
    ended: tuple[str, ...] = ()
    tainted: bool = False
    state: str | None = None

    @property
    def size(self) -> int:
        """How many things there are to say."""
        return sum(len(part) if isinstance(part, tuple) else bool(part) for part in self)


def toll_of(outcomes: Sequence[Outcome], rules: Rulebook) -> Toll:
    before, after = outcomes[0].before, outcomes[-1].sheet
    points = ((key, before.points(key) - after.points(key)) for key in (*rules.pools, *rules.resources))
    used = (
        (key, (charges(before, key, rules) or 0) - (charges(after, key, rules) or 0))
        for key in dict.fromkeys(before.traits)
    )
    played = [step.values["effect"] for step in outcomes[-1].steps if step.code == "effect_played"]
    landed = [effect.key for effect in after.effects if effect not in before.effects]
    return Toll(
        tuple(pair for pair in points if pair[1]),
        _solidity(before) - _solidity(after),
        tuple(pair for pair in used if pair[1]),
        tuple(sorted({*played, *landed})),
        tuple(effect.key for effect in before.effects if not after.under(effect.key)),
        after.poisoned and not before.poisoned,
        after.state if after.state != before.state else None,
    )


def _solidity(sheet: Sheet) -> int:
    return sum(item.ps for item in sheet.items) + (sheet.armour.ps if sheet.armour else 0)
