"""How many blows it takes to fall. The engine deals one blow again and again, and nothing is worked out here.

Every blow lands at the same instant, in combat, and nobody heals.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from larpref.errors import Refusal
from larpref.larp.actions import Blow, Combat
from larpref.larp.blows import scene_of
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.sheet import Sheet
from larpref.larp.status import timers
from larpref.larp.steps import Step
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK

MAX_BLOWS = 500
MAX_DEADLINES = 500

Upshot = Literal["falls", "endless", "affected", "item", "helps", "useless", "unread", "down"]
"""`endless` still stands after `MAX_BLOWS`. A call that never fells leaves its target `affected`, aims at an
`item`, `helps`, or is `useless`. It is `unread` if the rulebook lacks one of its words. The target may be
`down` already."""
Role = Literal["stops", "changes", "does"]

_ROLES: dict[Role, str] = {
    "stops": "call_stopped damage_stopped effects_stopped pool_blocks immune effect_resisted effect_missed "
    "taint_stopped no_armour spares_armour spares_all_but_metal place_has_no_solidity",
    "changes": "damage_changed weakness pool_bypassed too_few_charges clamped",
    "does": "effect_lands taint_lands effect_stays effect_played pool_set armour_destroyed tainted destroys "
    "charge_spent",
}
_ROLE_OF = {code: role for role, codes in _ROLES.items() for code in codes.split()}
_MET_BY_BLOWS = (
    *("rulebook", "uncapped", "immunities", "weaknesses", "traits", "spent", "armour", "helmet", "state"),
    *("state_ends", "state_paused", "care", "effects", "grants", "poisoned", "bruises", "bruise_heals"),
    *("tainted_points", "combat_ends"),
)
_NAMING_GAUGES = ("drains", "gives", "set", "at", "at_most")


class Note(NamedTuple):
    """One of the engine's steps, with the first blow that had it and how many did."""

    role: Role
    step: Step
    first: int
    times: int = 1


class Lingering(NamedTuple):
    """What time alone does, if the attacker stops after `blows`."""

    blows: int
    seconds: int
    lost: int
    fells: bool


class Toll(NamedTuple):
    """What one blow, repeated, does to one target. `blows` were dealt, and left them in `state`."""

    upshot: Upshot
    blows: int = 0
    state: str = OK
    notes: tuple[Note, ...] = ()
    lingering: Lingering | None = None


def is_felled(sheet: Sheet, rules: Rulebook) -> bool:
    """In any state of the rulebook or, since it may have none, with no life left to lose."""
    return sheet.state != OK or sheet.points(rules.life.key) <= rules.life.floor


def toll(sheet: Sheet, blow: Blow, now: int, rules: Rulebook) -> Toll:
    """Deals `blow` until the target falls, or until one more changes nothing."""
    if is_felled(sheet, rules):
        return Toll("down", state=sheet.state)
    try:
        if upshot := _no_attack(sheet, blow, rules):
            return Toll(upshot)
        return _repeated(sheet, blow, now, rules)
    except Refusal:
        return Toll("unread")


def _no_attack(sheet: Sheet, blow: Blow, rules: Rulebook) -> Upshot | None:
    scene = scene_of(blow.but(on=None), sheet, rules)
    if scene.needs_target:
        return "item"
    gives = any(deed.gives or deed.treats for deed, _ in scene.deeds())
    kind = all(row.beneficial for row in scene.effects) and (gives or scene.effects)
    return "helps" if kind and not scene.damage else None


def _repeated(sheet: Sheet, blow: Blow, now: int, rules: Rulebook) -> Toll:
    notes: dict[object, Note] = {}
    seen: set[Sheet] = set()
    lingering, whole = None, sheet.figures
    for blows in range(1, MAX_BLOWS + 1):
        before, outcome = sheet, apply(sheet, blow, now, rules)
        sheet = outcome.sheet
        for role, step in _telling(outcome.steps):
            values = step.values
            key = step.code, step.pool, *(str(values.get(name)) for name in ("source", "qualifier", "effect"))
            old = notes.get(key)
            notes[key] = old._replace(times=old.times + 1) if old else Note(role, step, blows)
        if is_felled(sheet, rules):
            return Toll("falls", blows, sheet.state, tuple(notes.values()), lingering)
        if not lingering and any(_wears_down(e.key, rules) for e in sheet.effects if e not in before.effects):
            lingering = _left_alone(sheet, blows, now, rules)
        if sheet.figures == before.figures:
            # An effect that piles up changes the sheet for ever, but not what the next blow meets.
            if (met := sheet.but(effects=tuple(dict.fromkeys(sheet.effects)))) in seen:
                acted = sheet.figures != whole or any(note.role == "does" for note in notes.values())
                return Toll("affected" if acted else "useless", blows, OK, tuple(notes.values()), lingering)
            seen.add(met)
    return Toll("endless", MAX_BLOWS, OK, tuple(notes.values()), lingering)


def _telling(steps: Sequence[Step]) -> Iterator[tuple[Role, Step]]:
    """A charge is told only if the call strips it, and a bypass only if a word gets past some points."""
    defended = False
    for step in steps:
        if (role := _ROLE_OF.get(step.code)) is None:
            continue
        if step.code == "pool_bypassed" and not (step.values["held"] > 0 and step.values["qualifier"]):
            continue
        defended |= role != "does"
        if not (defended and step.code == "charge_spent"):
            yield role, step


def _wears_down(key: str, rules: Rulebook) -> bool:
    """Whether an effect, or one that follows it, does harm as time passes."""
    for _ in rules.effects:
        if (row := rules.effects.get(key)) is None:
            break
        if row.runs_out or (row.every and row.every.damage):
            return True
        key = row.then.effect if row.then else ""
    return False


def _left_alone(sheet: Sheet, blows: int, now: int, rules: Rulebook) -> Lingering | None:
    def points(sheet: Sheet) -> int:
        return sum(map(sheet.points, rules.pools))

    start, at = points(sheet), now
    for _ in range(MAX_DEADLINES):
        running = any(_wears_down(effect.key, rules) for effect in sheet.effects)
        if is_felled(sheet, rules) or not running or not (due := timers(sheet)):
            break
        at = due[0].ends
        sheet = advance(sheet, at, rules).sheet
    lost, fells = start - points(sheet), is_felled(sheet, rules)
    return Lingering(blows, (at - now) // 1000, lost, fells) if fells or lost > 0 else None


def as_target(sheet: Sheet, now: int, rules: Rulebook) -> Sheet:
    """In combat at `now`, and without what no blow meets, so that those who are alike become equal."""
    sheet = apply(sheet, Combat(), now, rules).sheet if rules.combat else advance(sheet, now, rules).sheet
    unmet = _unmet_resources(rules)
    figures = {name: n for name, n in sheet.figures.items() if name.removesuffix("_max") not in unmet}
    return _NOBODY.but(figures=figures, **{name: getattr(sheet, name) for name in _MET_BY_BLOWS})


_NOBODY = Sheet.model_construct(figures={})


@lru_cache(maxsize=8)
def _unmet_resources(rules: Rulebook) -> frozenset[str]:
    """Those that no blow reads or changes."""

    def named(part: Any) -> Iterator[str]:
        if isinstance(part, BaseModel):
            for field, value in vars(part).items():
                if field in _NAMING_GAUGES and value:
                    yield from [value] if isinstance(value, str) else value
                else:
                    yield from named(value)
        elif isinstance(part, dict | tuple):
            for each in part.values() if isinstance(part, dict) else part:
                yield from named(each)

    tables = (rules.pools, rules.blows, rules.calls, rules.effects, rules.states, rules.protections)
    return frozenset(rules.resources) - set(named(tables))
