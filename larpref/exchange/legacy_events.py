"""What the first release reads rightly. It skips the rest in silence, so a file must tell it to update.

Each list is what that release knew, and never grows. What it merely does not show, such as a log or a real
name, it keeps and passes on.
"""

from collections.abc import Callable
from typing import Any

from larpref.game.games import STREAM
from larpref.journal import CREATE, REDO, UNDO, Event
from larpref.journal.timeline import CLOCKS, CONTEXT
from larpref.rulebook import builtin


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ACTIONS = _words(
    "blow heal antidote gain boon end_effect hold spend_pe regain_pe combat end_combat phase dismiss respawn "
    "edit put_item drop_item adopt upkeep repair upgrade recycle"
)
_SHEET = _words(
    "name monster uncapped immunities weaknesses pv pv_max pv_temp pa pa_max pa_temp magic_shield pe pe_max "
    "pf armour helmet items effects grants poisoned poisoned_pv bruises bruise_heals wakes combat_ends phase "
    "reminders"
)
_SHEET_PARTS = {
    "armour": _words("material ps ps_max"),
    "items": _words("name kind ps ps_max metal fragile enchantment"),
    "weaknesses": _words("qualifier factor extra"),
    "effects": _words("key ends named poison calm category item held pf"),
    "grants": _words("pool points ends"),
}
_VARIANTS = _words(
    "clamp_calls cap_temporary_only wide_magic_shield elements_ignore_armour bypass_worn_armour_only "
    "poison_blocks_own_points_only temporaire_costs_armour temporaire_returns_together armour_says_brise "
    "no_repair_at_zero full_limb_gives_two shields_by_area one_harmful_effect only_wounds_end_effects "
    "souffrance_outlasts_damage cap phase_regeneration max_spell_damage max_temporaire_damage max_qualifiers "
    "max_effects max_ps max_pf_skill max_pf max_enchanted_items opponents_to_neutralise combat_effect_s "
    "combat_effect_max_s calm_effect_s calm_effect_max_s defensive_effect_s defensive_effect_max_s "
    "combat_end_s temporaire_recovery_s inconscience_s faiblesse_after_rage_s engourdissement_s"
)
_PROFILE = _words("name pv pe pf pa_limit")
_UNSHOWN = ("about:", "detail:", "at:")
_GEAR = _words("name kind size material torso limbs full_limbs ps enchantment foam_safe")
_GEAR_KINDS = ("arme", "hast", "arc", "bouclier", "armure", "casque", "objet")
_MATERIALS = (None, "metal", "leather", "padded", "wood", "other")


def suits_first_release(event: Event) -> bool:
    family = event.stream.partition("/")[0]
    if family in (STREAM, CLOCKS, "phases"):
        return False  # It would pour one game into another, and take wrong clocks at their word.
    if not isinstance(event.data, dict):
        return False
    if event.kind in (UNDO, REDO):
        return event.data.keys() <= {"target", CONTEXT}
    return family not in _READERS or _READERS[family](event.kind, event.data)


def _within(value: object, known: frozenset[str]) -> bool:
    return isinstance(value, dict) and value.keys() <= known


def _is_sheet(sheet: Any) -> bool:
    return _within(sheet, _SHEET) and all(
        _within(part, known)
        for field, known in _SHEET_PARTS.items()
        if (parts := sheet.get(field))
        for part in (parts if isinstance(parts, list) else [parts])
    )


def _sheet(kind: str, data: dict[str, Any]) -> bool:
    """It refuses an action that names its rulebook, as each has done since."""
    if CONTEXT in data or not _within(data.get("rules") or {}, _VARIANTS):
        return False
    if kind != CREATE:
        return kind in _ACTIONS and "rulebook" not in data
    known = data.keys() <= {"sheet", "rules", "rulebook"} and _is_sheet(data.get("sheet"))
    return known and ("rulebook" not in data or data["rulebook"] == builtin().digest)


def _person(kind: str, data: dict[str, Any]) -> bool:
    """It takes the last decision for the one that stands, whatever it saw."""
    if kind != "set":
        return kind in ("check", "remove") and "format" not in data
    slots = data.get("slots")
    return data.get("format") in (None, 2) and isinstance(slots, dict) and all(map(_write, slots.items()))


def _write(pair: tuple[str, Any]) -> bool:
    slot, write = pair
    if slot.startswith(_UNSHOWN):
        return True
    if not _within(write, frozenset(("value", "over"))):
        return False
    if not slot.startswith("gear:") or (item := write.get("value")) is None:
        return slot in _PROFILE or slot.startswith("gear:")
    return _within(item, _GEAR) and item.get("kind") in _GEAR_KINDS and item.get("material") in _MATERIALS


_READERS: dict[str, Callable[[str, dict[str, Any]], bool]] = {
    "sheet": _sheet,
    "person": _person,
    "template": lambda _, data: CONTEXT not in data and ("sheet" not in data or _is_sheet(data["sheet"])),
    "rules": lambda kind, data: kind == "set" and _within(data, _VARIANTS),
    "table": lambda _, data: CONTEXT not in data and data.get("edition", 1) == 1,
    "archive": lambda _, data: CONTEXT not in data,
    "people-links": lambda kind, _: kind in ("same", "apart"),
}
