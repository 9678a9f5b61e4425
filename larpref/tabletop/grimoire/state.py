"""A Conflit: its actors, their wounds, and the Actions of the round in order."""

from typing import Literal, Self

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen, Name
from larpref.tabletop.grimoire.dice import Pool
from larpref.tabletop.grimoire.tables import Range, Reach, Region, Tables

MAX_ACTORS = 30
Status = Literal["waiting", "reserved", "acted", "contested", "stroke", "lost"]


class Wound(Frozen):
    """A blow taken. It is `pending` until the game master has said what came of it."""

    region: Region | Literal["none"] = "none"
    power: int = Field(0, ge=0, le=99)
    resistance: int = Field(0, ge=0, le=99)
    injury: str = Field("", max_length=80)
    trauma: str = Field("", max_length=80)
    pending: bool = False


class Actor(Frozen):
    """The Attribut, Compétence and Talent are those usually fought with; any roll may use others.

    One with no `side` is everybody's opponent.
    """

    name: Name
    side: Literal["none", "players", "foes"] = "none"
    attribute: int = Field(0, ge=-5, le=15)
    skill: bool = False
    talent: int = Field(0, ge=0, le=10)
    reach: Reach = "short"
    damage: int = Field(0, ge=-5, le=20)
    range: Range = "near"
    shot_damage: int = Field(0, ge=-5, le=20)
    celerity: int = Field(1, ge=1, le=4)
    able: bool = True
    wounds: tuple[Wound, ...] = ()

    @property
    def pool(self) -> Pool:
        return Pool(attribute=self.attribute, skill=self.skill, talent=self.talent)

    def opposes(self, other: "Actor") -> bool:
        return other.name != self.name and (self.side == "none" or other.side != self.side)

    def rested(self) -> Self:
        return self.but(able=True, wounds=())


class Turn(Frozen):
    """One initiative die, worth one Action."""

    actor: str
    initiative: int
    status: Status = "waiting"

    @property
    def unspent(self) -> bool:
        return self.status in ("waiting", "reserved")


class Conflict(Frozen):
    """`turns` is in playing order, highest initiative first. Round 0 is before the first initiative."""

    combatants: tuple[Actor, ...] = ()
    round: int = 0
    turns: tuple[Turn, ...] = ()
    tables: Tables = Field(default_factory=Tables)

    @property
    def current(self) -> int | None:
        """The place in `turns` of whoever is called to act."""
        return next((i for i, turn in enumerate(self.turns) if turn.status == "waiting"), None)

    def actor(self, name: str) -> Actor:
        for actor in self.combatants:
            if actor.name == name:
                return actor
        raise Refusal("grimoire.unknown_actor", name=name)

    def unspent(self, name: str) -> list[int]:
        """The places of an actor's remaining Actions, highest initiative first."""
        return [i for i, turn in enumerate(self.turns) if turn.actor == name and turn.unspent]

    def playable(self, place: int) -> Turn:
        """The Action at `place`, which must be the current one or a reserved one."""
        if place >= len(self.turns) or not self.turns[place].unspent:
            raise Refusal("grimoire.action_spent")
        turn = self.turns[place]
        if place != self.current and turn.status != "reserved":
            raise Refusal("grimoire.not_their_turn", name=turn.actor)
        return turn

    def rivals(self, place: int) -> list[int]:
        """The Actions of other actors that could meet this one in a Coup de Maître."""
        own = self.turns[place]
        return [
            i
            for i, turn in enumerate(self.turns)
            if own.unspent and turn.unspent and turn.initiative == own.initiative and turn.actor != own.actor
        ]

    def pending(self) -> list[tuple[str, int]]:
        """Who took a blow whose outcome is not noted yet, and its place among their wounds."""
        return [(a.name, i) for a in self.combatants for i, wound in enumerate(a.wounds) if wound.pending]

    def with_actor(self, name: str, actor: Actor) -> Self:
        return self.but(combatants=tuple(actor if a.name == name else a for a in self.combatants))

    def with_status(self, status: Status, *places: int) -> Self:
        turns = (turn.but(status=status) if i in places else turn for i, turn in enumerate(self.turns))
        return self.but(turns=tuple(turns))
