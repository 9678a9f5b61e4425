"""Calls over the game's limits are flagged, and applied as called unless the rulebook clamps them."""

from larpref.basis import Basis
from larpref.larp.actions import Blow
from larpref.larp.effects import duration_limits
from larpref.larp.scene import Scene
from larpref.larp.steps import Resolution
from larpref.rulebook.rows import Effect


def check_call(res: Resolution, blow: Blow, scene: Scene) -> dict[str, int | None]:
    """Flags the call, sets `res.damage`, and gives each effect's duration in seconds."""
    if scene.qualifiers or scene.effects:
        _check_words(res, scene)
    _check_damage(res, scene)
    durations = {row.key: _check_duration(res, blow, scene, row) for row in scene.effects}
    if res.rules.limits.clamp and {"damage-above-max", "duration-above-max"} & set(res.warnings):
        res.explain("clamped", basis=Basis.RULE if res.rules.usual.limits.clamp else Basis.HOUSE)
    elif res.warnings:
        res.explain("applied_anyway", basis=Basis.INTERPRETATION)
    return durations


def _check_words(res: Resolution, scene: Scene) -> None:
    rules, call, limits = res.rules, scene.call, res.rules.limits
    if limits.calls and len(call.qualifiers) > limits.calls:
        res.warnings.append("too-many-qualifiers")
        res.explain("too_many_qualifiers", limit=limits.calls)
    for category in dict.fromkeys(row.category for row in scene.qualifiers if row.category):
        alike = [call.word(row.key, rules) for row in scene.qualifiers if row.category == category]
        if len(alike) > 1:
            res.warnings.append("same-category")
            res.explain("same_category", first=alike[0], second=alike[1])
    if limits.effects and len(call.effects) > limits.effects:
        res.warnings.append("too-many-effects")
        res.explain("too_many_effects", limit=limits.effects)
    called = rules.families.get(call.wrong_family or "")
    for row in scene.effects:
        if called and row.family:
            family = rules.families[row.family].title
            res.explain("wrong_family", row, effect=row.key, family=family, called=called.title)


def _check_damage(res: Resolution, scene: Scene) -> None:
    rules, call = res.rules, scene.call
    res.damage = scene.damage
    if not (scene.qualifiers or call.number):
        return
    maxima = [(row.max_damage, row.key) for row in scene.qualifiers if row.max_damage]
    limit, key = min(maxima, default=(scene.damage, ""))
    if scene.damage > limit:
        res.warnings.append("damage-above-max")
        res.explain("damage_above_max", rules.calls[key], limit=limit, qualifier=call.word(key, rules))
        res.damage = limit if rules.limits.clamp else scene.damage
    elif call.number and scene.damage > rules.blows.damage and not rules.blows.numbers:
        res.warnings.append("damage-above-max")
        res.explain("no_numbers", limit=rules.blows.damage)
        res.damage = rules.blows.damage if rules.limits.clamp else scene.damage


def _check_duration(res: Resolution, blow: Blow, scene: Scene, row: Effect) -> int | None:
    rules, called = res.rules, blow.call.seconds(row.key)
    limits = duration_limits(row, rules, in_combat=res.sheet.in_combat or scene.damage > 0)
    if limits is None:
        return called
    base, most = limits
    if row.lasts and rules.durations and not blow.own_maximum:
        most = max(most, rules.durations.combat.max)
    if called and called > most:
        res.warnings.append("duration-above-max")
        res.explain("duration_above_max", row, seconds=most)
        return most if rules.limits.clamp else called
    if called and called % base and not (row.instant or row.until_cured):
        res.explain("duration_off_step", basis=Basis.INTERPRETATION, seconds=base)
    return called or base
