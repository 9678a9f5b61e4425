"""Changes that come from the user rather than from a rule: corrections, equipment, respawning."""

from typing import Any

from larpref.errors import Refusal
from larpref.larp.actions import Adopt, Dismiss, DropItem, Edit, PutItem, Respawn
from larpref.larp.damage import spend_grants
from larpref.larp.keywords import TEMPORARY_POOLS
from larpref.larp.recovery import cure_poison, trim_bruises
from larpref.larp.sheet import ARMOUR, HEAD, MAX_ITEMS, Sheet
from larpref.larp.steps import Turn
from larpref.text import fold

_REMOVABLE = ("armour", "helmet")
_KEPT_ON_RESPAWN = ("name", "monster", "uncapped", "immunities", "weaknesses", "helmet", "pf", "phase")


def edit(turn: Turn, action: Edit) -> None:
    """A value corrected past its maximum raises the maximum; a maximum lowered takes the value with it."""
    sheet = turn.sheet
    given = action.model_fields_set - {"kind"}
    changes: dict[str, Any] = {k: v for k, v in action if k in given and (v is not None or k in _REMOVABLE)}
    unconscious = changes.pop("unconscious", None)
    if unconscious is not None and unconscious != (sheet.wakes is not None):
        turn.set(wakes=turn.after(turn.rules.inconscience_s) if unconscious else None)
        turn.record("corrected", field="unconscious", old=not unconscious, new=unconscious)
    if (armour := changes.get("armour")) is not None:
        changes["armour"] = armour.but(ps_max=max(armour.ps, armour.ps_max))
    for name in ("pv", "pa", "pe"):
        value = changes.get(name, getattr(sheet, name))
        most = changes.get(f"{name}_max", getattr(sheet, f"{name}_max"))
        if value > most:
            changes |= {f"{name}_max": value} if name in changes else {name: most}
    if (armour := changes.get("armour", sheet.armour)) is not None and armour.ps == 0:
        if changes.get("pa"):
            raise Refusal("larp.destroyed_armour")
        changes["pa"] = 0
    for name, value in changes.items():
        if value != getattr(sheet, name):
            turn.record("corrected", field=name, old=getattr(sheet, name), new=value)
    turn.set(**changes)
    removed = {pool: max(0, sheet.points(pool) - turn.sheet.points(pool)) for pool in TEMPORARY_POOLS}
    turn.set(grants=spend_grants(sheet.grants, removed))
    trim_bruises(turn)
    if changes.get("poisoned") is False:
        cure_poison(turn)


def put_item(turn: Turn, action: PutItem) -> None:
    sheet, item = turn.sheet, action.item.but(ps_max=max(action.item.ps, action.item.ps_max))
    old = sheet.item(action.replaces)
    taken = [ARMOUR, HEAD, *(other.name for other in sheet.items if other is not old)]
    if fold(item.name) in map(fold, taken):
        raise Refusal("larp.item_name_taken", item=item.name)
    if old:
        turn.set(
            items=tuple(item if other is old else other for other in sheet.items),
            effects=tuple(e.but(item=item.name) if e.item == old.name else e for e in sheet.effects),
        )
    elif len(sheet.items) < MAX_ITEMS:
        turn.set(items=(*sheet.items, item))
    else:
        raise Refusal("larp.too_many_items", limit=MAX_ITEMS)
    turn.record("item_put", item=item.name, left=item.ps)


def drop_item(turn: Turn, action: DropItem) -> None:
    sheet = turn.sheet
    if sheet.item(action.name) is None:
        raise Refusal("larp.no_such_item", item=action.name)
    effects = [effect for effect in sheet.effects if effect.item != action.name]
    burning = any(effect.row and effect.row.on_object for effect in effects)
    turn.set(
        items=tuple(item for item in sheet.items if item.name != action.name),
        effects=tuple(effect for effect in effects if burning or not effect.held),
    )
    turn.record("item_dropped", item=action.name)


def dismiss(turn: Turn, action: Dismiss) -> None:
    turn.set(reminders=tuple(other for other in turn.sheet.reminders if other != action.reminder))
    turn.record(f"dismissed_{action.reminder}")


def adopt(turn: Turn, action: Adopt) -> None:
    turn.sheet = action.sheet.but(phase=max(action.sheet.phase, turn.sheet.phase))
    turn.record("adopted")


def refreshed(sheet: Sheet) -> Sheet:
    """The same character, whole and rested, with nothing running."""
    return Sheet(
        **{name: getattr(sheet, name) for name in _KEPT_ON_RESPAWN},
        pv=sheet.pv_max,
        pv_max=sheet.pv_max,
        pa=sheet.pa_max,
        pa_max=sheet.pa_max,
        pe=sheet.pe_max,
        pe_max=sheet.pe_max,
        armour=sheet.armour and sheet.armour.but(ps=sheet.armour.ps_max),
        items=tuple(item.but(ps=item.ps_max) for item in sheet.items),
    )


def respawn(turn: Turn, _: Respawn) -> None:
    turn.sheet = refreshed(turn.sheet)
    turn.record("respawned")
