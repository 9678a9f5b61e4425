"""Changes that come from the user rather than from a rule: corrections, equipment, respawning."""

from typing import Any

from larpref.errors import Refusal
from larpref.larp.actions import Adopt, Dismiss, DropItem, Edit, PutItem, Respawn
from larpref.larp.creation import new_sheet
from larpref.larp.damage import spend_grants
from larpref.larp.recovery import cure_taint, trim_bruises
from larpref.larp.sheet import MAX_ITEMS, Sheet
from larpref.larp.skills import set_skills
from larpref.larp.states import force, settle
from larpref.larp.status import row_of
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.rulebook.values import MAX_NUMBER
from larpref.text import fold

_BEFORE_FIGURES = ("name", "monster", "uncapped", "immunities", "weaknesses", "traits", "spent")
_AFTER_FIGURES = ("armour", "helmet", "poisoned", "phase")
_REMOVABLE = ("armour", "helmet")
_KEPT_ON_RESPAWN = (
    "monster",
    "uncapped",
    "immunities",
    "weaknesses",
    "traits",
    "skills",
    "helmet",
    "phase",
    "creature",
)


def edit(res: Resolution, action: Edit) -> None:
    """A value corrected past its maximum raises the maximum; a maximum lowered takes the value with it."""
    sheet, rules = res.sheet, res.rules
    for key in (*action.figures, *action.states):
        if key not in (*rules.figures, *rules.states):
            raise Refusal("larp.not_in_rulebook", key=key, rulebook=rules.heading)
    for key, wanted in action.states.items():
        if wanted != (res.sheet.state == key):
            force(res, key if wanted else OK, None)
            res.explain("corrected", basis=None, field=key, old=not wanted, new=wanted)
    first, last = _given(action, _BEFORE_FIGURES), _given(action, _AFTER_FIGURES)
    if (armour := last.get("armour")) is not None:
        last["armour"] = armour.but(ps_max=max(armour.ps, armour.ps_max))
    given = {name: action.figures[name] for name in rules.figures if name in action.figures}
    figures = _consistent(res, given, last.get("armour", sheet.armour))

    def tell(changes: dict[str, Any], old: Any) -> None:
        for name, value in changes.items():
            if value != old(name):
                res.explain("corrected", basis=None, field=name, old=old(name), new=value)

    tell(first, vars(sheet).get)
    tell({name: figures[name] for name in given}, sheet.points)
    tell(last, vars(sheet).get)
    tell({name: value for name, value in figures.items() if name not in given}, sheet.points)
    res.set(**first, **last)
    res.put(figures)
    if action.skills is not None:
        set_skills(res, action.skills)
    removed = {pool: max(0, sheet.points(pool) - res.sheet.points(pool)) for pool in rules.temporary_pools}
    res.set(grants=spend_grants(res.sheet.grants, removed))
    trim_bruises(res)
    settle(res, quietly=True)
    if last.get("poisoned") is False:
        cure_taint(res)


def _given(action: Edit, names: tuple[str, ...]) -> dict[str, Any]:
    given = {name: getattr(action, name) for name in names if name in action.model_fields_set}
    return {name: value for name, value in given.items() if value is not None or name in _REMOVABLE}


def _consistent(res: Resolution, given: dict[str, int], armour: Any) -> dict[str, int]:
    sheet, rules, figures = res.sheet, res.rules, dict(given)
    for name, value in given.items():
        if value < (floor := rules.floor(name)):
            raise Refusal("reading.too_small", field=name, value=value, limit=floor)
    for key in rules.bounded:
        value, most = figures.get(key, sheet.points(key)), figures.get(f"{key}_max", sheet.most(key))
        if value > most:
            figures |= {f"{key}_max": value} if key in figures else {key: most}
    if armour is not None and armour.ps == 0 and rules.equipment and rules.equipment.armour:
        pool = rules.pools[rules.equipment.armour.pool]
        if figures.get(pool.key):
            raise Refusal("larp.destroyed_armour", armour=pool.brief, solidity=rules.equipment.solidity)
        figures[pool.key] = 0
    return figures


def reserved_names(rules: Rulebook) -> list[str]:
    """What no item may be called, since blows land there too."""
    return [*rules.places, *filter(None, [rules.armour])]


def put_item(res: Resolution, action: PutItem) -> None:
    sheet, item = res.sheet, action.item.but(ps_max=max(action.item.ps, action.item.ps_max))
    old = sheet.item(action.replaces)
    taken = [*reserved_names(res.rules), *(other.name for other in sheet.items if other is not old)]
    if fold(item.name) in map(fold, taken):
        raise Refusal("larp.item_name_taken", item=item.name)
    if old:
        res.set(
            items=tuple(item if other is old else other for other in sheet.items),
            effects=tuple(e.but(item=item.name) if e.item == old.name else e for e in sheet.effects),
        )
    elif len(sheet.items) < MAX_ITEMS:
        res.set(items=(*sheet.items, item))
    else:
        raise Refusal("larp.too_many_items", limit=MAX_ITEMS)
    res.explain("item_put", basis=None, item=item.name, left=item.ps)


def drop_item(res: Resolution, action: DropItem) -> None:
    sheet = res.sheet
    if sheet.item(action.name) is None:
        raise Refusal("larp.no_such_item", item=action.name)
    effects = [effect for effect in sheet.effects if effect.item != action.name]
    holding = any((row := row_of(effect, res.rules)) and row.held for effect in effects)
    res.set(
        items=tuple(item for item in sheet.items if item.name != action.name),
        effects=tuple(effect for effect in effects if holding or not effect.held),
    )
    res.explain("item_dropped", basis=None, item=action.name)


def dismiss(res: Resolution, action: Dismiss) -> None:
    res.set(reminders=tuple(other for other in res.sheet.reminders if other != action.reminder))
    row = res.rules.reminders.get(action.reminder)
    res.explain("dismissed", row and row.but(section=None), basis=None)


def adopt(res: Resolution, action: Adopt) -> None:
    res.sheet = action.sheet.but(phase=max(action.sheet.phase, res.sheet.phase))
    res.explain("adopted", basis=None)


def maxima(sheet: Sheet, rules: Rulebook) -> dict[str, int]:
    """What the character has of each gauge when whole and rested."""
    return {
        key: sheet.most(key) if key in rules.bounded else sheet.points(key) for key in rules.lasting_gauges
    }


def refreshed(sheet: Sheet, rules: Rulebook) -> Sheet:
    """The same character, whole and rested, with nothing running."""
    return new_sheet(
        rules,
        sheet.name,
        maxima(sheet, rules),
        **{name: getattr(sheet, name) for name in _KEPT_ON_RESPAWN},
        armour=sheet.armour and sheet.armour.but(ps=sheet.armour.ps_max),
        items=tuple(item.but(ps=item.ps_max) for item in sheet.items),
    )


def respawn(res: Resolution, _: Respawn) -> None:
    old = res.sheet
    res.sheet = refreshed(old, res.rules)
    if old.creature:
        res.set(respawns=min(MAX_NUMBER, old.respawns + (old.state != OK)))
    res.explain("respawned", basis=None)
