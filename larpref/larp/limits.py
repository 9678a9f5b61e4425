"""Calls over the game's limits are flagged, and applied as called unless a house rule clamps them."""

from larpref.larp.basis import Section
from larpref.larp.calls import Call
from larpref.larp.effects import BROKEN_LIMB, duration_limits
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.steps import Turn


def check_call(turn: Turn, call: Call) -> dict[str, int]:
    """Flags the call, sets `turn.damage`, and gives each effect's duration in seconds."""
    rules = turn.rules
    if len(call.qualifiers) > rules.max_qualifiers:
        turn.warnings.append("too-many-qualifiers")
        turn.rule("too_many_qualifiers", Section.STACKING, limit=rules.max_qualifiers)
    if len(call.effects) > rules.max_effects:
        turn.warnings.append("too-many-effects")
        turn.rule("too_many_effects", Section.STACKING, limit=rules.max_effects)

    turn.damage = call.damage
    limits = [(rules.max_spell_damage, key) for key in call.qualifiers if QUALIFIERS[key].limited]
    limits += [(rules.max_temporaire_damage, key) for key in call.qualifiers if key == "temporaire"]
    limit, key = min(limits, default=(call.damage, ""))
    if call.damage > limit:
        turn.warnings.append("damage-above-max")
        turn.rule("damage_above_max", QUALIFIERS[key].section, limit=limit, qualifier=key)
        turn.damage = limit if rules.clamp_calls else call.damage

    durations = {}
    for key in call.effects:
        row = EFFECTS[key]
        base, most = duration_limits(row, rules, in_combat=turn.sheet.in_combat or call.damage > 0)
        seconds = call.seconds(key) or base
        if call.seconds(key) and seconds > most:
            turn.warnings.append("duration-above-max")
            turn.rule("duration_above_max", Section.DURATIONS, seconds=most)
            seconds = most if rules.clamp_calls else seconds
        elif seconds % base and not row.instant and key != BROKEN_LIMB:
            turn.ruling("duration_off_step", Section.DURATIONS, seconds=base)
        durations[key] = seconds
    if turn.warnings:
        turn.ruling("clamped" if rules.clamp_calls else "applied_anyway", Section.QUALIFIERS)
    return durations
