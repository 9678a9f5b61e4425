"""What a LUD encounter remembers."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen, Name

Nature = Literal["divin", "creature", "humain"]
Camp = Literal["A", "B", "C", "D"]
Boost = Literal["courage", "might", "weakness"]
Fate = Literal["undecided", "abandoned", "captured", "killed"]
Threshold = Literal[0, 2, 3, 4, 5, 6]
"""The lowest face of a d6 that succeeds, or 0 when there is nothing to reach."""

PV: dict[Nature, int] = {"divin": 12, "creature": 10, "humain": 8}
MAX_COMBATANTS = 30


class Section(StrEnum):
    """The text's headings, or the words that open a passage without one."""

    PV = "Échelles de points de vie"
    KO = "KO"
    COMBAT = "Un combat"
    POWERS = "Réussite des jets de pouvoir"
    EFFECTS = "Interprétations des jets de pouvoir"
    COMBAT_BONUSES = "Bonus/malus en cas de combat"
    POWER_BONUSES = "Bonus/malus pour utiliser des pouvoirs"
    BOOSTS = "Bonus/malus donnés par des pouvoirs"
    ACTION = "Le dé action"


class Options(Frozen):
    """What the text leaves open. The defaults are interpretations."""

    gap: Literal["totals", "dice"] = "totals"
    tie: Literal["nobody", "attacker", "defender"] = "nobody"
    criticals: bool = False
    weapon_save: Threshold = 0
    power_defence: Threshold = 0
    boosts_on_powers: bool = True
    might_on_powers: bool = False


class Edge(Frozen):
    """A combatant's toggles. An exclusive group is one field, so two of a group cannot be held."""

    trained: bool = False
    weapon: Literal["none", "blade", "firearm"] = "none"
    relic: Literal["none", "fragment", "object"] = "none"
    courage: bool = False
    might: bool = False
    weakness: bool = False
    other_die: int = Field(0, ge=-9, le=9)
    other_damage: int = Field(0, ge=-9, le=9)


class Favour(Frozen):
    """The circumstances of a casting."""

    pantheon: bool = False
    faithful: bool = False
    element: bool = False
    ritual: Literal["none", "allies", "alone"] = "none"
    source: Literal["none", "abondance", "ferveur", "devoir"] = "none"
    other: int = Field(0, ge=-9, le=9)


class Bonus(Frozen):
    """`name` is worded by the locale text `lud.bonus.<name>`."""

    name: str
    value: int


class Combatant(Frozen):
    name: Name
    nature: Nature = "divin"
    camp: Camp = "A"
    edge: Edge = Field(default_factory=Edge)
    favour: Favour = Field(default_factory=Favour)
    lost: int = Field(0, ge=0, le=max(PV.values()))
    fled: bool = False
    fate: Fate = "undecided"
    timers: dict[Boost, int] = Field(default_factory=dict)
    """How many more of this combatant's exchanges a boost lasts. A boost without one stays."""

    @property
    def pv_max(self) -> int:
        return PV[self.nature]

    @property
    def pv(self) -> int:
        return max(0, self.pv_max - self.lost)

    @property
    def fighting(self) -> bool:
        return self.pv > 0 and not self.fled

    def with_pv(self, pv: int) -> Self:
        """Kept between 0 and the maximum. Whoever stands again has no fate."""
        pv = min(self.pv_max, max(0, pv))
        return self.but(lost=self.pv_max - pv, fate="undecided" if pv else self.fate)

    def rested(self) -> Self:
        """As they enter an encounter: whole, and free of what powers did to them."""
        edge = self.edge.but(courage=False, might=False, weakness=False)
        return self.but(lost=0, fled=False, fate="undecided", timers={}, edge=edge)


class Line(Frozen):
    """A line of a forum post: the locale text `lud.post.<key>`, then the bonuses counted."""

    key: str
    values: dict[str, int | str] = Field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()
    strong: bool = False


class Encounter(Frozen):
    combatants: tuple[Combatant, ...] = ()
    options: Options = Field(default_factory=Options)
    post: tuple[Line, ...] = ()
    """The last exchange, power or action die, and what came of it."""

    @property
    def winner(self) -> Camp | None:
        """The only camp still fighting, if it had an opponent."""
        standing = {c.camp for c in self.combatants if c.fighting}
        opposed = len({c.camp for c in self.combatants}) > 1
        return standing.pop() if opposed and len(standing) == 1 else None

    def get(self, name: str) -> Combatant:
        for combatant in self.combatants:
            if combatant.name == name:
                return combatant
        raise Refusal("lud.refused.unknown", name=name)

    def fighter(self, name: str) -> Combatant:
        """Refuses one who is KO or has fled."""
        combatant = self.get(name)
        if not combatant.fighting:
            raise Refusal("lud.refused.fled" if combatant.fled else "lud.refused.ko", name=name)
        return combatant

    def put(self, combatant: Combatant, name: str | None = None) -> Self:
        """Replace the combatant called `name`, by default the one of the same name."""
        name = name or combatant.name
        return self.but(combatants=tuple(combatant if c.name == name else c for c in self.combatants))
