"""Ardri as the Table section knows it."""

from larpref.tabletop.ardri import combat, hazards, turns
from larpref.tabletop.ardri.model import Character, Encounter
from larpref.tabletop.ardri.peace import MOVES
from larpref.tabletop.play import System

SYSTEM = System(
    "ardri",
    Encounter,
    Character,
    (
        turns.Add,
        turns.Edit,
        turns.Rename,
        turns.Remove,
        turns.Configure,
        turns.Initiative,
        turns.Promote,
        turns.Pass,
        turns.NextRound,
        turns.NewCombat,
        combat.ActionRoll,
        combat.Attack,
        combat.Assault,
        combat.Shot,
        combat.Ambush,
        combat.Surprise,
        hazards.Blow,
        hazards.Fall,
        hazards.Exposure,
        *MOVES,
    ),
    turns.ending,
)
