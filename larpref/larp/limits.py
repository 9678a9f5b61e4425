"""Calls over the game's limits are flagged, and applied as called unless a house rule clamps them."""

from larpref.basis import Basis
from larpref.larp.actions import Blow
from larpref.larp.basis import Section
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits
from larpref.larp.keywords import EFFECTS, QUALIFIERS, Category
from larpref.larp.steps import Turn


def check_call(turn: Turn, blow: Blow) -> dict[str, int]:
    """Flags the call, sets `turn.damage`, and gives each effect's duration in seconds."""
    call = blow.call
    _check_words(turn, call)
    _check_damage(turn, call)
    durations = {key: _check_duration(turn, blow, key) for key in call.effects}
    if turn.rules.clamp_calls and {"damage-above-max", "duration-above-max"} & set(turn.warnings):
        turn.note("clamped", Section.QUALIFIERS, Basis.HOUSE)
    elif turn.warnings:
        turn.ruling("applied_anyway", Section.QUALIFIERS)
    return durations


def _check_words(turn: Turn, call: Call) -> None:
    rules = turn.rules
    if len(call.qualifiers) > rules.max_qualifiers:
        turn.warnings.append("too-many-qualifiers")
        turn.rule("too_many_qualifiers", Section.STACKING, limit=rules.max_qualifiers)
    for category in Category if len(call.qualifiers) > 1 else ():
        alike = [call.name(key) for key in call.qualifiers if QUALIFIERS[key].category is category]
        if len(alike) > 1:
            turn.warnings.append("same-category")
            turn.ruling("same_category", Section.QUALIFIERS, first=alike[0], second=alike[1])
    if len(call.effects) > rules.max_effects:
        turn.warnings.append("too-many-effects")
        turn.rule("too_many_effects", Section.STACKING, limit=rules.max_effects)
    for key in call.effects if call.wrong_family else ():
        row = EFFECTS[key]
        turn.rule("wrong_family", row.section, effect=key, family=row.family, called=call.wrong_family)


def _check_damage(turn: Turn, call: Call) -> None:
    turn.damage = call.damage
    limits = [
        (getattr(turn.rules, name), key) for key in call.qualifiers if (name := QUALIFIERS[key].maximum)
    ]
    limit, key = min(limits, default=(call.damage, ""))
    if call.damage > limit:
        turn.warnings.append("damage-above-max")
        turn.rule("damage_above_max", QUALIFIERS[key].section, limit=limit, qualifier=call.name(key))
        turn.damage = limit if turn.rules.clamp_calls else call.damage


def _check_duration(turn: Turn, blow: Blow, key: str) -> int:
    rules, row, called = turn.rules, EFFECTS[key], blow.call.seconds(key)
    base, most = duration_limits(row, rules, in_combat=turn.sheet.in_combat or blow.call.damage > 0)
    if row.own_duration and not blow.own_maximum:
        most = max(most, rules.combat_effect_max_s)
    if called and called > most:
        turn.warnings.append("duration-above-max")
        if row.own_duration:
            turn.ruling("duration_above_max", row.section, seconds=most)
        else:
            turn.rule("duration_above_max", Section.DURATIONS, seconds=most)
        return most if rules.clamp_calls else called
    if called and called % base and row.timed:
        turn.ruling("duration_off_step", Section.DURATIONS, seconds=base)
    return called or base
