"""The smith's work. Its cost is the organisers' business: `resources` is only noted."""

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import DropItem, Recycle, Repair, Upgrade, Upkeep
from larpref.larp.basis import Section
from larpref.larp.edits import drop_item
from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import Pool
from larpref.larp.recovery import under_cap
from larpref.larp.sheet import ARMOUR, Armour, Item, Sheet
from larpref.larp.steps import Turn

Job = Upkeep | Repair | Upgrade | Recycle


def offers(sheet: Sheet, rules: HouseRules) -> list[Job]:
    """All that a smith can do for this sheet. An item is upgraded only once it is whole."""
    jobs: list[Job] = (
        [Upkeep()] if sheet.pa < sheet.pa_max and not (sheet.armour and sheet.armour.ps == 0) else []
    )
    for name, piece in _pieces(sheet).items():
        if piece.ps == 0 and (name != ARMOUR or rules.no_repair_at_zero):
            jobs.append(Recycle(item=name))
        elif piece.ps < piece.ps_max:
            jobs.append(Repair(item=name, points=piece.ps_max - piece.ps))
        elif piece.ps < rules.max_ps:
            jobs.append(Upgrade(item=name))
    return jobs


def upkeep(turn: Turn, job: Upkeep) -> None:
    if not any(isinstance(offer, Upkeep) for offer in offers(turn.sheet, turn.rules)):
        raise Refusal("larp.no_upkeep")
    points = under_cap(turn, Pool.PA, turn.sheet.pa_max - turn.sheet.pa)
    turn.set(pa=turn.sheet.pa + points)
    turn.rule("upkept", Section.ARMOUR, points=points, left=turn.sheet.pa)
    _note_resources(turn, job)


def repair(turn: Turn, job: Repair) -> None:
    piece = _offered(turn, job)
    ps = min(piece.ps_max, piece.ps + job.points)
    _put(turn, piece, ps=ps)
    turn.note(
        "repaired", Section.PS, Basis.RULE if piece.ps else Basis.INTERPRETATION, item=job.item, left=ps
    )
    _note_resources(turn, job)


def upgrade(turn: Turn, job: Upgrade) -> None:
    piece = _offered(turn, job)
    _put(turn, piece, ps=piece.ps + 1, ps_max=piece.ps + 1)
    basis = Basis.RULE if job.item == ARMOUR else Basis.INTERPRETATION
    turn.note("upgraded", Section.PS, basis, item=job.item, left=piece.ps + 1, limit=turn.rules.max_ps)
    _note_resources(turn, job)


def recycle(turn: Turn, job: Recycle) -> None:
    if isinstance(_offered(turn, job), Armour):
        turn.set(armour=None, pa=0, pa_max=0)
    else:
        drop_item(turn, DropItem(name=job.item))
    turn.rule("recycled", Section.PS, item=job.item)
    _note_resources(turn, job)


def _pieces(sheet: Sheet) -> dict[str, Armour | Item]:
    worn: dict[str, Armour | Item] = {ARMOUR: sheet.armour} if sheet.armour else {}
    return worn | {item.name: item for item in sheet.items}


def _offered(turn: Turn, job: Repair | Upgrade | Recycle) -> Armour | Item:
    if (piece := _pieces(turn.sheet).get(job.item)) is None:
        raise Refusal("larp.no_such_item", item=job.item)
    if not any(
        type(o) is type(job) and getattr(o, "item", None) == job.item for o in offers(turn.sheet, turn.rules)
    ):
        raise Refusal(f"larp.no_{job.kind}", item=job.item, limit=turn.rules.max_ps)
    return piece


def _put(turn: Turn, piece: Armour | Item, **changes: int) -> None:
    if isinstance(piece, Armour):
        turn.set(armour=piece.but(**changes))
    else:
        turn.set(items=tuple(item.but(**changes) if item is piece else item for item in turn.sheet.items))


def _note_resources(turn: Turn, job: Job) -> None:
    if job.resources:
        turn.record("resources", resources=job.resources.rstrip("."))
