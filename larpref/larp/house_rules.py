"""What organisers may change. The defaults are the rulebook's, or docs/rulings.md where it is silent."""

from typing import Annotated, Any, NamedTuple

from pydantic import Field

from larpref.model import Frozen

Count = Annotated[int, Field(ge=1, le=99)]
Seconds = Annotated[int, Field(ge=1, le=86_400)]


class HouseRules(Frozen):
    """Every switch is off by default. Fields that end in `_s` are seconds."""

    clamp_calls: bool = False
    cap_temporary_only: bool = False
    wide_magic_shield: bool = False
    elements_ignore_armour: bool = False
    bypass_worn_armour_only: bool = False
    poison_blocks_own_points_only: bool = False
    temporaire_costs_armour: bool = False
    temporaire_returns_together: bool = False
    armour_says_brise: bool = False
    no_repair_at_zero: bool = False
    full_limb_gives_two: bool = False
    shields_by_area: bool = False
    one_harmful_effect: bool = False
    only_wounds_end_effects: bool = False
    souffrance_outlasts_damage: bool = False

    cap: Count = 12
    phase_regeneration: Annotated[int, Field(ge=0, le=99)] = 2
    max_spell_damage: Count = 3
    max_temporaire_damage: Count = 1
    max_qualifiers: Count = 2
    max_effects: Count = 1
    max_ps: Count = 5
    max_pf_skill: Count = 3
    max_pf: Count = 6
    max_enchanted_items: Count = 2
    opponents_to_neutralise: Count = 3

    combat_effect_s: Seconds = 10
    combat_effect_max_s: Seconds = 30
    calm_effect_s: Seconds = 60
    calm_effect_max_s: Seconds = 180
    defensive_effect_s: Seconds = 600
    defensive_effect_max_s: Seconds = 1800
    combat_end_s: Seconds = 900
    temporaire_recovery_s: Seconds = 300
    inconscience_s: Seconds = 600
    faiblesse_after_rage_s: Seconds = 600
    engourdissement_s: Seconds = 10

    def changes(self) -> dict[str, Any]:
        """The fields that differ from the defaults."""
        return {name: value for name, value in self if value != _DEFAULTS[name]}


_DEFAULTS = {name: field.default for name, field in HouseRules.model_fields.items()}
SWITCHES = tuple(name for name, default in _DEFAULTS.items() if isinstance(default, bool))
DURATIONS = tuple(name for name in _DEFAULTS if name.endswith("_s"))
NUMBERS = tuple(name for name in _DEFAULTS if name not in SWITCHES + DURATIONS)
DEFAULT_RULES = HouseRules.model_construct()

_CEILINGS = {
    "combat_effect_s": "combat_effect_max_s",
    "calm_effect_s": "calm_effect_max_s",
    "defensive_effect_s": "defensive_effect_max_s",
    "max_pf_skill": "max_pf",
}
_FLOORS = {"opponents_to_neutralise": 2}


class Contradiction(NamedTuple):
    """A field that is above another, its `ceiling`, or else too low to mean anything."""

    field: str
    ceiling: str | None
    limit: int
    excess: int


def contradictions(rules: HouseRules) -> list[Contradiction]:
    """The model accepts these, since stored rules may have them and must replay. Only entry refuses them."""
    values = dict(rules)
    found = [
        Contradiction(name, top, values[top], values[name] - values[top]) for name, top in _CEILINGS.items()
    ]
    found += [Contradiction(name, None, least, least - values[name]) for name, least in _FLOORS.items()]
    return [each for each in found if each.excess > 0]


def worsened(old: HouseRules, new: HouseRules) -> Contradiction | None:
    """What a change would bring in or deepen. One that stored rules have can be walked back step by step."""
    before = {each.field: each.excess for each in contradictions(old)}
    return next((each for each in contradictions(new) if each.excess > before.get(each.field, 0)), None)
