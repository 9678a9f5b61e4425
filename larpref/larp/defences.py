"""What a target opposes to a blow: its effects, its state, its protections, its immunities and weaknesses."""

import math
from collections.abc import Sequence
from fractions import Fraction

from larpref.basis import Basis
from larpref.larp.scene import Applied, Scene
from larpref.larp.sheet import PLAIN
from larpref.larp.status import charges, row_of
from larpref.larp.steps import Resolution
from larpref.rulebook import Text
from larpref.rulebook.rows import OK, Protection
from larpref.rulebook.values import MAX_NUMBER


def guards_against(res: Resolution, scene: Scene) -> tuple[Applied, ...]:
    """Those that apply. The protections that have charges come last, so that they are spent last."""
    sheet, rules = res.sheet, res.rules
    if not (sheet.effects or sheet.traits) and sheet.state == OK:
        return ()
    running = {e.key: row for e in sheet.effects if e.item is None and (row := row_of(e, rules))}
    found = [Applied(case, row) for row in running.values() for case in scene.first(row.guards)]
    if state := rules.states.get(sheet.state):
        found += [Applied(case, state) for case in scene.first(state.guards)]
    held = [row for key, row in rules.protections.items() if key in sheet.traits and scene.allows(row)]
    usable = [row for row in held if charges(sheet, row.key, rules) != 0]
    return (*found, *(Applied(row, row) for row in sorted(usable, key=lambda row: row.charges is not None)))


def stop(res: Resolution, scene: Scene, among: Sequence[Applied], what: str) -> bool:
    """Whether one of these stops the "call", its "damage" or its "effects". Too few charges are kept."""
    able = [each for each in among if each.deed.stops == what]
    if not able:
        return False
    first, owed = able[0], []
    if has_charges(first):
        cost = max((row.cost for row in scene.qualifiers), default=1)
        keys = [each.source.key for each in able if each.source and has_charges(each)]
        owed = [key for key in keys for _ in range(charges(res.sheet, key, res.rules) or 0)][:cost]
        if len(owed) < cost:
            res.explain("too_few_charges", first.source, cost=cost)
            return False
    res.explain(f"{what}_stopped", first.source, why=first.deed, taken=res.damage, source=_name(first))
    res.say = first.deed.answer or res.say
    res.stoppers.append(first.deed)
    for key in owed:
        _spend(res, key)
    return True


def scale(res: Resolution, among: Sequence[Applied]) -> None:
    """Applies every addition to `res.damage`, then every factor."""
    if not among:
        return
    for each in (each for each in among if each.deed.add):
        _change(res, each, res.damage + each.deed.add)
    for each in (each for each in among if each.deed.multiply != 1):
        _change(res, each, math.ceil(res.damage * Fraction(str(each.deed.multiply))))


def against_traits(res: Resolution, scene: Scene) -> Scene:
    """Applies immunities and weaknesses to `res.damage`, and gives the blow with the qualifiers that count.

    An immunity removes its own qualifier only: the blow is void when nothing else carries it. The taint
    rides on a blow without carrying it.
    """
    sheet, called, taint = res.sheet, scene.call.qualifiers, res.rules.taint
    if not sheet.immunities and not sheet.weaknesses:
        return scene
    carriers = [key for key in called if not (taint and key == taint.call)] or [PLAIN]
    present = list(dict.fromkeys((*carriers, *called)))
    immune = [key for key in present if key in sheet.immunities]
    weaknesses = [w for w in sheet.weaknesses if w.qualifier in present and w.qualifier not in immune]
    for key in immune:
        res.explain("immune", basis=Basis.UNCOVERED, qualifier=key)
    if set(carriers) <= set(immune) and not weaknesses:
        res.damage = 0
        res.say = res.rules.blows.resisted
    for weakness in weaknesses:
        res.damage = res.damage * weakness.factor + weakness.extra
        res.explain("weakness", basis=Basis.UNCOVERED, qualifier=weakness.qualifier, points=res.damage)
    return scene.counting([key for key in called if key not in immune])


def is_in_force(res: Resolution, applied: Applied) -> bool:
    """False for what stops blows and has not stopped this one: another did, or its charges were too few."""
    return not applied.deed.stops or any(deed is applied.deed for deed in res.stoppers)


def is_used_up_by_acting(applied: Applied) -> bool:
    """Whether it has charges, and no part in the damage that has already spent one."""
    deed = applied.deed
    return has_charges(applied) and not (deed.stops or deed.add or deed.multiply != 1)


def spend(res: Resolution, applied: Applied) -> None:
    if applied.source and has_charges(applied):
        _spend(res, applied.source.key)


def _change(res: Resolution, applied: Applied, damage: int) -> None:
    if not res.damage:
        return
    res.damage = min(MAX_NUMBER, max(0, damage))
    res.explain("damage_changed", applied.source, why=applied.deed, source=_name(applied), points=res.damage)
    if applied.deed.only_if is None:
        res.say = applied.deed.answer or res.say
    spend(res, applied)


def _spend(res: Resolution, key: str) -> None:
    res.set(spent=(*res.sheet.spent, key))
    row = res.rules.protections[key]
    res.explain("charge_spent", row, source=row.title, left=charges(res.sheet, key, res.rules))


def has_charges(applied: Applied) -> bool:
    return isinstance(applied.source, Protection) and applied.source.charges is not None


def _name(applied: Applied) -> Text | None:
    return applied.source.title if applied.source else None
