"""Blows aimed at solidity: brise, brise armure and rouille."""

from collections.abc import Sequence

from larpref.basis import Basis
from larpref.larp.basis import Section
from larpref.larp.sheet import ARMOUR, Item
from larpref.larp.steps import Turn


def strike_equipment(turn: Turn, qualifiers: Sequence[str], on: str | None) -> None:
    """Takes `turn.damage` from the PS of what was struck. No pool is touched."""
    if "brise armure" in qualifiers or on == ARMOUR:
        _strike_armour(turn, qualifiers)
    elif (item := turn.sheet.item(on)) is None:
        turn.note("helmet_has_no_ps", Section.PS, Basis.UNCOVERED, taken=turn.damage)
    elif "brise" in qualifiers or item.metal:
        set_solidity(turn, item, max(0, item.ps - turn.damage), taken=turn.damage)
    else:
        turn.rule("rust_spares", Section.QUALIFIERS, taken=turn.damage)


def set_solidity(turn: Turn, item: Item, ps: int, *, taken: int = 0) -> None:
    turn.set(items=tuple(other.but(ps=ps) if other is item else other for other in turn.sheet.items))
    turn.say = "brisé" if ps else "détruit"
    if ps:
        turn.ruling("item_damaged", Section.PS, taken=taken, item=item.name, held=item.ps, left=ps)
    else:
        turn.rule("item_destroyed", Section.PS, taken=taken, item=item.name)


def _strike_armour(turn: Turn, qualifiers: Sequence[str]) -> None:
    armour, damage = turn.sheet.armour, turn.damage
    if armour is None:
        turn.rule("no_armour", Section.ARMOUR, taken=damage)
    elif "brise armure" not in qualifiers and "rouille" not in qualifiers:
        turn.rule("brise_spares_armour", Section.QUALIFIERS, taken=damage)
    elif "brise armure" not in qualifiers and armour.material != "metal":
        turn.rule("rust_spares", Section.QUALIFIERS, taken=damage)
    elif left := max(0, armour.ps - damage):
        turn.set(armour=armour.but(ps=left))
        turn.say = "brisé" if turn.rules.armour_says_brise else "résiste"
        turn.ruling("armour_holds", Section.ARMOUR, taken=damage, held=armour.ps, left=left)
    else:
        turn.rule("armour_destroyed", Section.ARMOUR, taken=damage, points=turn.sheet.pa)
        turn.set(armour=armour.but(ps=0), pa=0)
        turn.say = "détruit"
