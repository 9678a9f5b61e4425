"""Éther as the Table section sees it."""

from larpref.tabletop.ether import actions, checks, combat, experience, health, magic, roster
from larpref.tabletop.ether.state import Encounter, Fighter
from larpref.tabletop.play import System

SYSTEM = System(
    "ether",
    Encounter,
    Fighter,
    (
        *(actions.Walk, actions.OtherAction, actions.Reload, actions.Reserve),
        *(actions.ChangePosture, actions.EndSide),
        *(checks.StatTest, checks.Confrontation, checks.OwedTest, checks.Waive),
        *(combat.Attack, combat.Parry, combat.Esquive, combat.TakeBlow),
        *(health.Damage, health.Hurt, health.Heal),
        *(magic.Cast, magic.Incant, magic.Release, magic.DropSpell, magic.Rest),
        *(experience.GainXp, experience.Invest, experience.Grow),
        *(roster.Join, roster.Edit, roster.Leave, roster.Adjust),
        *(roster.NewFight, roster.EndScenario, roster.SetRulings),
    ),
    roster.ending,
)
