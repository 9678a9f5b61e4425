"""The smith's work. Its cost is the organisers' business: `resources` is only noted."""

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import DropItem, Recycle, Repair, Upgrade, Upkeep
from larpref.larp.edits import drop_item
from larpref.larp.recovery import under_cap
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_NUMBER

Job = Upkeep | Repair | Upgrade | Recycle


def offers(sheet: Sheet, rules: Rulebook) -> list[Job]:
    """All that a smith can do for this sheet. An item is upgraded only once it is whole."""
    if rules.forge is None:
        return []
    jobs: list[Job] = [Upkeep()] if _needs_upkeep(sheet, rules) else []
    for name, piece in pieces(sheet, rules).items():
        if piece.ps == 0 and not (isinstance(piece, Armour) and rules.forge.repairs_destroyed_armour):
            jobs.append(Recycle(item=name))
        elif piece.ps < piece.ps_max:
            jobs.append(Repair(item=name, points=piece.ps_max - piece.ps))
        elif piece.ps < max_solidity(rules):
            jobs.append(Upgrade(item=name))
    return jobs


def _needs_upkeep(sheet: Sheet, rules: Rulebook) -> bool:
    pool = rules.armour_pool if rules.forge else None
    return bool(
        pool and sheet.points(pool) < sheet.most(pool) and not (sheet.armour and sheet.armour.ps == 0)
    )


def pieces(sheet: Sheet, rules: Rulebook) -> dict[str, Armour | Item]:
    """Whatever has a solidity, by the name that a blow or a job gives it."""
    worn: dict[str, Armour | Item] = {rules.armour: sheet.armour} if sheet.armour and rules.armour else {}
    return worn | {item.name: item for item in sheet.items}


def max_solidity(rules: Rulebook) -> int:
    return (rules.equipment and rules.equipment.max) or MAX_NUMBER


def upkeep(res: Resolution, job: Upkeep) -> None:
    sheet, pool = res.sheet, res.rules.armour_pool
    if pool is None or not _needs_upkeep(sheet, res.rules):
        raise Refusal("larp.no_upkeep", armour=res.rules.pools[pool].brief if pool else "—")
    points = under_cap(res, pool, sheet.most(pool) - sheet.points(pool))
    res.put({pool: sheet.points(pool) + points})
    res.explain("upkept", points=points, left=res.sheet.points(pool))
    _note_resources(res, job)


def repair(res: Resolution, job: Repair) -> None:
    piece = _offered(res, job)
    ps = min(piece.ps_max, piece.ps + job.points)
    _put(res, piece, ps=ps)
    res.explain("repaired", basis=Basis.RULE if piece.ps else Basis.INTERPRETATION, item=job.item, left=ps)
    _note_resources(res, job)


def upgrade(res: Resolution, job: Upgrade) -> None:
    piece = _offered(res, job)
    _put(res, piece, ps=piece.ps + 1, ps_max=piece.ps + 1)
    basis = Basis.RULE if isinstance(piece, Armour) else Basis.INTERPRETATION
    res.explain("upgraded", basis=basis, item=job.item, left=piece.ps + 1, limit=max_solidity(res.rules))
    _note_resources(res, job)


def recycle(res: Resolution, job: Recycle) -> None:
    if isinstance(_offered(res, job), Armour):
        pool = res.rules.armour_pool
        res.set(armour=None)
        res.put({f"{pool}": 0, f"{pool}_max": 0})
    else:
        drop_item(res, DropItem(name=job.item))
    res.explain("recycled", item=job.item)
    _note_resources(res, job)


def _offered(res: Resolution, job: Repair | Upgrade | Recycle) -> Armour | Item:
    sheet, rules = res.sheet, res.rules
    if (piece := pieces(sheet, rules).get(job.item)) is None:
        raise Refusal("larp.no_such_item", item=job.item)
    if not any(type(o) is type(job) and getattr(o, "item", None) == job.item for o in offers(sheet, rules)):
        solidity = rules.equipment.solidity if rules.equipment else ""
        raise Refusal(f"larp.no_{job.kind}", item=job.item, limit=max_solidity(rules), solidity=solidity)
    return piece


def _put(res: Resolution, piece: Armour | Item, **changes: int) -> None:
    if isinstance(piece, Armour):
        res.set(armour=piece.but(**changes))
    else:
        res.set(items=tuple(item.but(**changes) if item is piece else item for item in res.sheet.items))


def _note_resources(res: Resolution, job: Job) -> None:
    if job.resources:
        res.explain("resources", basis=None, resources=job.resources.rstrip("."))
