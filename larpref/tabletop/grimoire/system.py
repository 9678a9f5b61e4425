"""Grimoire, as the Table section loads it."""

from larpref.tabletop.grimoire.attack import Attack, MasterStroke
from larpref.tabletop.grimoire.defi import Attempt
from larpref.tabletop.grimoire.roster import Amend, EraseWound, Join, Leave, RecordWound, SetTables, ending
from larpref.tabletop.grimoire.rounds import Delay, GoFirst, NewRound, Spend
from larpref.tabletop.grimoire.state import Actor, Conflict
from larpref.tabletop.play import System

ROSTER = (Join, Amend, Leave, RecordWound, EraseWound, SetTables)
ROUND = (NewRound, Delay, Spend, GoFirst, Attempt, Attack, MasterStroke)
SYSTEM = System("grimoire", Conflict, Actor, (*ROSTER, *ROUND), ending)
