"""What can be read off a sheet: what it forbids, what is counting down, what is out of bounds."""

from typing import Literal, NamedTuple

from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import Ban, Category
from larpref.larp.sheet import ActiveEffect, Grant, Sheet

Problem = Literal[
    "above-cap", "pf-above-max", "ps-above-max", "too-many-enchantments", "passifs-do-not-stack"
]


class Timer(NamedTuple):
    ends: int
    kind: Literal["bruise", "effect", "grant", "inconscience", "combat"]
    subject: ActiveEffect | Grant | None = None


def timers(sheet: Sheet) -> list[Timer]:
    """Everything that will fall due, soonest first. At one instant, a PV returns before its owner wakes."""
    due = [Timer(sheet.bruise_heals, "bruise")] if sheet.bruise_heals is not None else []
    due += [Timer(effect.ends, "effect", effect) for effect in sheet.effects if effect.ends is not None]
    due += [Timer(grant.ends, "grant", grant) for grant in sheet.grants]
    if sheet.wakes is not None:
        due.append(Timer(sheet.wakes, "inconscience"))
    if sheet.combat_ends is not None:
        due.append(Timer(sheet.combat_ends, "combat"))
    return sorted(due, key=lambda timer: timer.ends)


def exhausted(sheet: Sheet) -> bool:
    """Très fatigué: out of PE. A character who has none to begin with is not."""
    return sheet.pe == 0 < sheet.pe_max


def bans(sheet: Sheet) -> dict[Ban, str]:
    """What the character cannot do now, each with the effect or state that forbids it."""
    found = {ban: effect.key for effect in sheet.effects if effect.row for ban in effect.row.bans}
    if exhausted(sheet):
        found = {Ban.PE_SKILLS: "très fatigué", Ban.INCANTATION: "très fatigué"} | found
    if sheet.state == "inconscient":
        found[Ban.ACT] = "inconscient"
    return {ban: found[ban] for ban in Ban if ban in found}


def strength(sheet: Sheet, rules: HouseRules) -> int:
    """The PF that count in a lutte."""
    if sheet.under("faiblesse"):
        return 0
    return min(rules.max_pf, sheet.pf + sum(effect.pf for effect in sheet.effects))


def armour_condition(sheet: Sheet) -> Literal["intact", "damaged", "destroyed"] | None:
    """Armour is abîmée once it has lost PA or PS, and détruite at 0 PS. None without armour."""
    if sheet.armour is None:
        return None
    if sheet.armour.ps == 0:
        return "destroyed"
    return "damaged" if sheet.pa < sheet.pa_max or sheet.armour.ps < sheet.armour.ps_max else "intact"


def problems(sheet: Sheet, rules: HouseRules) -> list[Problem]:
    """Every way in which the sheet is outside the rules. None of them stops it from being played."""
    enchantments = [item.enchantment for item in sheet.items if item.enchantment]
    permanent = sum(e.category is Category.PERMANENT and e.beneficial and not e.item for e in sheet.effects)
    solidities = [item.ps for item in sheet.items] + ([sheet.armour.ps] if sheet.armour else [])
    checks: dict[Problem, bool] = {
        "above-cap": sheet.total > rules.cap and not sheet.uncapped,
        "pf-above-max": sheet.pf > (rules.max_pf if sheet.monster else rules.max_pf_skill),
        "ps-above-max": max(solidities, default=0) > rules.max_ps,
        "too-many-enchantments": len(enchantments) > rules.max_enchanted_items,
        "passifs-do-not-stack": enchantments.count("passif") + permanent > 1,
    }
    return [problem for problem, found in checks.items() if found]
