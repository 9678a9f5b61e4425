"""What can be read off a sheet: what it forbids, what is counting down, what is out of bounds."""

from operator import itemgetter
from typing import Any, Literal, NamedTuple

from larpref.larp.sheet import ActiveEffect, Category, Grant, Sheet
from larpref.rulebook import Rulebook, Text
from larpref.rulebook.rows import Effect, Resource


class Timer(NamedTuple):
    ends: int
    kind: Literal["bruise", "tick", "effect", "grant", "care", "state", "combat"]
    subject: ActiveEffect | Grant | None = None


class Problem(NamedTuple):
    """A way in which a sheet is outside the rules. `code` names the text `larp.problem.<code>`."""

    code: str
    values: dict[str, Any]


def timers(sheet: Sheet) -> list[Timer]:
    """Everything that will fall due, soonest first, and at one instant in the order of `Timer.kind`."""
    due = [Timer(sheet.bruise_heals, "bruise")] if sheet.bruise_heals is not None else []
    if sheet.effects:
        due += [Timer(effect.ticks, "tick", effect) for effect in sheet.effects if effect.ticks is not None]
        due += [Timer(effect.ends, "effect", effect) for effect in sheet.effects if effect.ends is not None]
    due += [Timer(grant.ends, "grant", grant) for grant in sheet.grants]
    if sheet.care is not None:
        due.append(Timer(sheet.care.ends, "care"))
    if sheet.state_ends is not None:
        due.append(Timer(sheet.state_ends, "state"))
    if sheet.combat_ends is not None:
        due.append(Timer(sheet.combat_ends, "combat"))
    return sorted(due, key=itemgetter(0)) if len(due) > 1 else due


def state_left(sheet: Sheet, now: int) -> int | None:
    """The milliseconds that the state has left, whether its countdown runs or is paused."""
    return sheet.state_paused if sheet.state_ends is None else max(0, sheet.state_ends - now)


def row_of(effect: ActiveEffect, rules: Rulebook) -> Effect | None:
    """None for a benefit that the user named, and for an effect that the rulebook no longer has."""
    return None if effect.named else rules.effects.get(effect.key)


def is_beneficial(effect: ActiveEffect, rules: Rulebook) -> bool:
    row = row_of(effect, rules)
    return row.beneficial if row else effect.named


def total(sheet: Sheet, rules: Rulebook) -> int:
    """The sum that the cap applies to."""
    return sum(sheet.points(pool) for pool in rules.pools)


def exhausted(sheet: Sheet, rules: Rulebook) -> list[Resource]:
    """The resources that are all spent. A character who has none to begin with is not short of it."""
    return [
        row for key, row in rules.resources.items() if row.spent and sheet.points(key) == 0 < sheet.most(key)
    ]


def charges(sheet: Sheet, key: str, rules: Rulebook) -> int | None:
    """What is left of a protection. None if it has no limit."""
    each = rules.protections[key].charges
    return None if each is None else max(0, each * sheet.traits.count(key) - sheet.spent.count(key))


def bans(sheet: Sheet, rules: Rulebook) -> dict[str, Text]:
    """What the character cannot do now, each with what forbids it, in the order of the rulebook's `bans`."""
    found = {ban: row.exhausted or row.title for row in exhausted(sheet, rules) for ban in row.forbids}
    rows = (row for effect in sheet.effects if (row := row_of(effect, rules)))
    found |= {ban: Text.plain(row.key) for row in rows for ban in row.forbids}
    if state := rules.states.get(sheet.state):
        found |= dict.fromkeys(state.forbids, state.title)
    return {ban: found[ban] for ban in (*rules.bans, *found) if ban in found}


def value(sheet: Sheet, key: str, rules: Rulebook) -> int:
    """A gauge as it counts now: effects may zero a score, and benefits raise that of a lutte."""
    if any(key in row.zeroes and sheet.under(row.key) for e in sheet.effects if (row := row_of(e, rules))):
        return 0
    if rules.lutte and rules.lutte.score == key:
        return min(rules.lutte.max, sheet.points(key) + sum(effect.strength for effect in sheet.effects))
    return sheet.points(key)


def armour_condition(sheet: Sheet, rules: Rulebook) -> Literal["intact", "damaged", "destroyed"] | None:
    """Armour is damaged once it has lost points or solidity, and destroyed at 0. None without armour."""
    if sheet.armour is None or not (rules.equipment and rules.equipment.armour):
        return None
    if sheet.armour.ps == 0:
        return "destroyed"
    pool = rules.equipment.armour.pool
    worn = sheet.points(pool) < sheet.most(pool) or sheet.armour.ps < sheet.armour.ps_max
    return "damaged" if worn else "intact"


def problems(sheet: Sheet, rules: Rulebook) -> list[Problem]:
    """Every way in which the sheet is outside the rules. None of them stops it from being played."""
    found = []
    if (cap := rules.limits.cap) and total(sheet, rules) > cap and not sheet.uncapped:
        found.append(Problem("above-cap", {"cap": cap}))
    for key, gauge in rules.gauges.items():
        lutte = rules.lutte if rules.lutte and rules.lutte.score == key else None
        most = lutte.max if lutte and (sheet.monster or gauge.max is None) else gauge.max
        if most is not None and max(sheet.points(key), sheet.most(key)) > most:
            details = {"gauge": gauge.title, "limit": gauge.max or most, "most": lutte and lutte.max}
            found.append(Problem("score-above-max" if lutte else "above-max", details))
    if equipment := rules.equipment:
        enchantments = [item.enchantment for item in sheet.items if item.enchantment]
        permanent = [e for e in sheet.effects if e.category is Category.PERMANENT and not e.item]
        solidities = [item.ps for item in sheet.items] + ([sheet.armour.ps] if sheet.armour else [])
        if equipment.max and max(solidities, default=0) > equipment.max:
            found.append(Problem("ps-above-max", {"limit": equipment.max}))
        if equipment.max_enchanted and len(enchantments) > equipment.max_enchanted:
            found.append(Problem("too-many-enchantments", {"limit": equipment.max_enchanted}))
        passive = enchantments.count("passif") + sum(is_beneficial(each, rules) for each in permanent)
        if equipment.max_enchanted and passive > 1:
            found.append(Problem("passifs-do-not-stack", {}))
    return found
