"""Blows aimed at solidity, and those that land on an item."""

from larpref.basis import Basis
from larpref.larp.scene import Scene
from larpref.larp.sheet import Item
from larpref.larp.steps import Resolution


def strike_equipment(res: Resolution, scene: Scene) -> None:
    """Takes `res.damage` from the solidity of what was struck. No pool is touched."""
    wears, damage = [row.wears for row in scene.qualifiers if row.wears], res.damage
    if scene.aims_at_armour or (scene.on is not None and scene.on == res.rules.armour):
        _strike_armour(res, {each.armour for each in wears})
    elif scene.on is None:
        res.explain("no_armour", taken=damage)
    elif (item := res.sheet.item(scene.on)) is None:
        res.explain("place_has_no_solidity", basis=Basis.UNCOVERED, taken=damage)
    elif item.metal or any(each.items == "all" for each in wears):
        set_solidity(res, item, max(0, item.ps - damage), taken=damage)
    else:
        res.explain("spares_all_but_metal", taken=damage)


def parries(res: Resolution, scene: Scene, item: Item) -> bool:
    """Whether the item that was struck spares its bearer."""
    if item.ps == 0:
        res.explain("destroyed_cannot_parry", item=item.name)
    elif item.fragile:
        res.explain("fragile", item=item.name)
        set_solidity(res, item, 0)
    else:
        basis = Basis.RULE if item.kind == "shield" and not scene.qualifiers else Basis.INTERPRETATION
        res.explain("parried", basis=basis, taken=res.damage, item=item.name)
        return True
    return False


def set_solidity(res: Resolution, item: Item, ps: int, *, taken: int = 0) -> None:
    res.set(items=tuple(other.but(ps=ps) if other is item else other for other in res.sheet.items))
    if equipment := res.rules.equipment:
        res.say = equipment.damaged if ps else equipment.destroyed
    res.explain(
        "item_damaged" if ps else "item_destroyed", taken=taken, item=item.name, held=item.ps, left=ps
    )


def _strike_armour(res: Resolution, reach: set[str]) -> None:
    armour, damage, equipment = res.sheet.armour, res.damage, res.rules.equipment
    if armour is None or equipment is None or equipment.armour is None:
        res.explain("no_armour", taken=damage)
    elif reach == {"none"}:
        res.explain("spares_armour", taken=damage)
    elif "all" not in reach and armour.material != "metal":
        res.explain("spares_all_but_metal", taken=damage)
    elif left := max(0, armour.ps - damage):
        res.set(armour=armour.but(ps=left))
        res.say = equipment.armour.holds
        res.explain("armour_holds", taken=damage, held=armour.ps, left=left)
    else:
        res.explain("armour_destroyed", taken=damage, points=res.sheet.points(equipment.armour.pool))
        res.set(armour=armour.but(ps=0))
        res.put({equipment.armour.pool: 0})
        res.say = equipment.destroyed
