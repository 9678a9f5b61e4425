"""Where one point of damage lands: overflow, VB, inconscience and death."""

from typing import Literal, NamedTuple

from larpref.tabletop.ardri.model import Character, Settings, Weapon

Rank = Literal["fatigue", "armure", "legeres", "graves"]
RANKS: tuple[Rank, ...] = ("fatigue", "armure", "legeres", "graves")
"""In order of réussites on the damage roll, which is also the order of overflow."""

Landing = Rank | Literal["unconscious", "dead"]


class Harm(NamedTuple):
    """A source of damage. One that `pierces` ignores armour points and VB."""

    vd: int
    double: bool = False
    pierces: bool = False

    def blocked_by(self, who: Character) -> bool:
        return not self.pierces and who.armure.left > 0 and self.vd <= who.vb


WEAPONS: dict[Weapon, Harm] = {
    "none": Harm(3),
    "poing": Harm(4),
    "hast": Harm(5),
    "une_main": Harm(6),
    "deux_mains": Harm(7, double=True),
    "jet": Harm(5),
    "tir": Harm(6),
    "mecanique": Harm(7, double=True),
    "siege": Harm(10, double=True, pierces=True),
}
RANGED: tuple[Weapon, ...] = ("jet", "tir", "mecanique", "siege")


def raised(rank: Rank, settings: Settings) -> Rank:
    """One rank higher. A grave stays a grave."""
    if rank == "fatigue" and not settings.raise_through_armure:
        return "legeres"
    return RANKS[min(RANKS.index(rank) + 1, len(RANKS) - 1)]


def after_vb(who: Character, rank: Rank, harm: Harm) -> Rank:
    return "armure" if rank in ("legeres", "graves") and harm.blocked_by(who) else rank


def landing(who: Character, rank: Rank, harm: Harm) -> Landing:
    """The first track with points left, from `rank` down.

    With no grave left, a grave kills and anything else knocks out, whatever the other tracks hold.
    """
    rank = after_vb(who, rank, harm)
    if not who.graves.left:
        return "dead" if rank == "graves" else "unconscious"
    tracks = (name for name in RANKS[RANKS.index(rank) :] if name != "armure" or not harm.pierces)
    return next(name for name in tracks if who.track(name).left)
