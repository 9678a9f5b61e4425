"""LUD, as the Table section sees it."""

from larpref.tabletop.lud.combat import Attack, Flee, Return, Settle
from larpref.tabletop.lud.model import Combatant, Encounter
from larpref.tabletop.lud.powers import ActionDie, Cast
from larpref.tabletop.lud.roster import Edit, Join, Leave, SetEdge, SetOptions, SetPv
from larpref.tabletop.play import System

ROSTER = (Join, Edit, Leave, SetEdge, SetPv, SetOptions)
SYSTEM = System("lud", Encounter, Combatant, (*ROSTER, Attack, Flee, Return, Settle, Cast, ActionDie))
