"""How a move is resolved, in any system.

A move asks for dice as it goes. When none are left it is suspended with `NeedsRoll`, and the caller runs
it again with one more roll. So the app's dice, real dice and the journal's replay take the same path.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.model import Frozen
from larpref.tabletop.odds import Odds, chances

T = TypeVar("T")
Faces = tuple[int, ...]
MAX_DICE = 60
EDITION = 2
"""Of the rules. A move is stored with it and replays under it, so a corrected rule spoils no past move."""


class Word(NamedTuple):
    """A value that is itself a locale key."""

    key: str


class Step(NamedTuple):
    """One line of an explanation: the locale text `key`. A roll is a step with its `dice`."""

    key: str
    section: str | None
    basis: Basis | None
    values: Mapping[str, Any]
    dice: tuple[tuple[int, int], ...] = ()
    """Sides and face."""


class NeedsRoll(Exception):
    """`steps` are those explained before the roll."""

    def __init__(
        self,
        key: str,
        sides: Faces,
        odds: Callable[[], Odds] | None,
        values: Mapping[str, Any],
        steps: Sequence[Step],
    ) -> None:
        super().__init__(key, sides)
        self.key, self.sides, self.odds, self.values, self.steps = key, sides, odds, values, steps


class Play:
    """The dice given to one move, and the steps it has explained so far."""

    def __init__(self, rolls: Sequence[Sequence[int]] = (), edition: int = EDITION) -> None:
        self.edition = edition
        self.unused = [tuple(faces) for faces in rolls]
        self.steps: list[Step] = []

    def roll(
        self, key: str, sides: Faces, /, *, odds: Callable[[], Odds] | None = None, **values: Any
    ) -> Faces:
        """One face for each of `sides`. Refuses a face that its die does not have."""
        if len(sides) > MAX_DICE:
            raise Refusal("table.too_many_dice", limit=MAX_DICE)
        if not sides:
            return ()
        if not self.unused:
            raise NeedsRoll(key, sides, odds, values, self.steps)
        faces = self.unused.pop(0)
        if len(faces) != len(sides):
            raise Refusal("table.dice_count", wanted=len(sides), given=len(faces))
        dice = tuple(zip(sides, faces, strict=True))
        for size, face in dice:
            if type(face) is not int or not 1 <= face <= size:
                raise Refusal("table.impossible_face", sides=size, face=face)
        self.steps.append(Step(key, None, None, values, dice))
        return faces

    def judge(self, key: str, sides: Faces, judge: Callable[..., T], /, **values: Any) -> tuple[Faces, T]:
        """A roll and `judge`'s answer to it. The odds shown beforehand are those of the same `judge`."""
        faces = self.roll(key, sides, **{"odds": partial(chances, judge, *sides), **values})
        return faces, judge(*faces)

    def rule(self, key: str, section: str, /, **values: Any) -> None:
        self.steps.append(Step(key, section, Basis.RULE, values))

    def interpretation(self, key: str, section: str, /, **values: Any) -> None:
        self.steps.append(Step(key, section, Basis.INTERPRETATION, values))

    def uncovered(self, key: str, section: str, /, **values: Any) -> None:
        """Something that the text leaves to the game master."""
        self.steps.append(Step(key, section, Basis.UNCOVERED, values))

    def remark(self, key: str, /, **values: Any) -> None:
        self.steps.append(remark(key, **values))


class Move(Frozen):
    """One thing that happens in an encounter. It is stored under its class's name, with its fields."""

    def play(self, state: Any, play: Play) -> Any:
        """The encounter afterwards."""
        raise NotImplementedError

    def warnings(self, state: Any) -> list[Step]:
        """What the game master should agree to before any die is rolled."""
        return []


class Result(NamedTuple):
    state: Any
    steps: tuple[Step, ...] = ()


class System(NamedTuple):
    name: str
    encounter: type[Frozen]
    combatant: type[Frozen]
    moves: tuple[type[Move], ...]
    ending: Callable[[Any], Step | None] = lambda state: None
    """Why the fight is over, if it is."""

    def move(self, kind: str, fields: object) -> Move:
        """A stored move. Raises `KeyError` or `ValidationError` if it is none of this system's."""
        return {move.__name__: move for move in self.moves}[kind].model_validate(fields)


def remark(key: str, /, **values: Any) -> Step:
    """A line that cites no rule."""
    return Step(key, None, None, values)


def side_down(sides: Mapping[str, Sequence[bool]]) -> Step | None:
    """The ending of a fight between two sides. Each gives the text of its defeat, and who still stands."""
    down = [key for key, standing in sides.items() if not any(standing)]
    if not down or not all(sides.values()):
        return None
    return remark(down[0] if len(down) == 1 else "table.over.nobody")


def run(state: Any, move: Move, rolls: Sequence[Sequence[int]] = (), edition: int = EDITION) -> Result:
    """Raises `NeedsRoll` if rolls are missing, and a `Refusal` if some are left over."""
    play = Play(rolls, edition)
    state = move.play(state, play)
    if play.unused:
        raise Refusal("table.dice_left_over")
    return Result(state, tuple(play.steps))


@cache
def load_system(name: str) -> System:
    system: System = import_module(f"larpref.tabletop.{name}.system").SYSTEM
    return system
