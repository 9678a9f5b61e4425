"""Seeded stories in the stored form of journal 1. They name the game's words themselves, and never change."""

from random import Random

STORIES, EVENTS = 5_000, 22
QUALIFIERS = (
    *("critique", "magique", "mental", "vampirique", "béni", "sournois", "spécial", "feu", "air", "terre"),
    *("eau", "radiant", "noirceur", "brise", "brise armure", "rouille", *["temporaire", "poison"] * 4),
)
EFFECTS = (
    *("apaisement", "charme", "confusion", "oubli", "pantin", "peur", "provocation", "aveuglement", "danse"),
    *("désarmement", "casse membre", "engourdissement", "enchevêtrement", "faiblesse", "intangible"),
    *("jambette", "maladresse", "paralysie", "pétrification", "repoussement", "ralentissement", "surdité"),
    *("souffrance", "silence", "sommeil", *["rage", "brûlant"] * 3),
)
SWITCHES = (
    *("clamp_calls", "cap_temporary_only", "wide_magic_shield", "elements_ignore_armour"),
    *("bypass_worn_armour_only", "poison_blocks_own_points_only", "temporaire_costs_armour"),
    *("temporaire_returns_together", "armour_says_brise", "no_repair_at_zero", "one_harmful_effect"),
    *("only_wounds_end_effects", "souffrance_outlasts_damage"),
)
NUMBERS = (
    *("cap", "phase_regeneration", "max_spell_damage", "max_temporaire_damage", "max_qualifiers"),
    *("max_effects", "max_ps", "max_pf_skill", "max_pf", "max_enchanted_items"),
)
DURATIONS = (
    *("combat_effect_s", "combat_effect_max_s", "calm_effect_s", "calm_effect_max_s", "defensive_effect_s"),
    *("defensive_effect_max_s", "combat_end_s", "temporaire_recovery_s", "inconscience_s"),
    *("faiblesse_after_rage_s", "engourdissement_s"),
)
SECONDS = (1, 10, 20, 30, 45, 60, 180, 300, 600, 900, 2400)
TEMPORARY = ("magic_shield", "pa_temp", "pv_temp")
CATEGORIES = ("permanent", "spell", "skill")
ITEMS = ("épée", "écu", "sac")


class Dice(Random):
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def among(self, choices):
        return choices[int(self.random() * len(choices))]

    def upto(self, low, high):
        return self.among(range(low, high + 1))

    def some(self, choices, counts):
        return list(dict.fromkeys(self.among(choices) for _ in range(self.among(counts))))

    def maybe(self, chance, **fields):
        return {name: value for name, value in fields.items() if self.random() < chance}


def story(number, *, later_fields=True):
    """Each event as `(at, kind, data)`. One story in five has the fields that calls gained after f8c4afe."""
    dice, now = Dice(number), 1_000_000
    rules = _rules(dice)
    yield 0, "create", {"sheet": _sheet(dice), **rules}
    for _ in range(EVENTS):
        now += 1000 * dice.among((0, 0, 0, 1, 5, *SECONDS[: dice.upto(1, len(SECONDS))]))
        rules = _rules(dice) if dice.random() < 0.04 else rules
        if dice.random() < 0.58:
            yield now, "blow", _blow(dice, later_fields and number % 5 == 0) | rules
        else:
            kind, data = _other(dice, now)
            yield now, kind, data | rules


def _rules(dice):
    changes = dict.fromkeys(dice.some(SWITCHES, (0, 0, 1, 2, 4, 8)), True)
    changes |= {name: dice.upto(1, 14 if name == "cap" else 4) for name in dice.some(NUMBERS, (0, 0, 0, 2))}
    changes |= {name: dice.among(SECONDS) for name in dice.some(DURATIONS, (0, 0, 0, 3))}
    return {"rules": changes} if changes else {}


def _item(dice, name):
    kind = {"épée": "weapon", "écu": "shield"}.get(name, "object")
    item = {"name": name, "kind": kind, "ps": dice.upto(0, 3), "ps_max": 3, "fragile": name == "sac"}
    return item | dice.maybe(0.4, metal=True, enchantment=dice.among(("passif", "actif")))


def _armour(dice):
    return {"material": dice.among(("metal", "leather")), "ps": dice.upto(1, 2), "ps_max": 2}


def _sheet(dice):
    pv, pa, pe = dice.among((0, 1, 2, 3, 4, 6, 9, 12, 20)), dice.among((0, 0, 1, 3)), dice.upto(0, 3)
    sheet = {"name": "A", "pv": pv, "pv_max": pv + dice.upto(0, 2), "pa": pa, "pa_max": pa}
    sheet |= {"pe": pe, "pe_max": pe, "items": [_item(dice, name) for name in dice.some(ITEMS, (1, 6, 6))]}
    sheet |= dice.maybe(0.3, **{pool: dice.upto(1, 3) for pool in TEMPORARY}, pf=dice.upto(1, 4))
    sheet |= dice.maybe(0.7, armour=_armour(dice), helmet=dice.among(("metal", "leather")))
    weak = {"qualifier": dice.among(("normal", *QUALIFIERS)), "factor": dice.upto(1, 3), "extra": 1}
    immune = dice.some(("normal", *QUALIFIERS, *EFFECTS[::3]), (2, 6))
    return sheet | dice.maybe(0.2, monster=True, uncapped=True, immunities=immune, weaknesses=[weak])


def _blow(dice, later_fields):
    qualifiers, effects = dice.some(QUALIFIERS, (0, 0, 1, 1, 1, 2, 3)), dice.some(EFFECTS, (0, 0, 1, 1, 1, 2))
    call = {"qualifiers": qualifiers, "effects": effects} | dice.maybe(0.3, number=dice.upto(1, 5))
    call |= dice.maybe(0.4, durations=[dice.among(SECONDS) for _ in effects])
    blow = dice.maybe(0.3, on=dice.among(("tête", "tête", "armure", *ITEMS)), from_caster=True)
    if later_fields:
        call |= {"variants": ["glace"]} if "eau" in qualifiers else {}
        call |= {"command": "marche"} if "pantin" in effects else {}
        call |= {"wrong_family": "mental"} if effects == ["paralysie"] else {}
        blow |= {"own_maximum": True}
    return {"call": call} | blow | dice.maybe(0.15, category=dice.among(CATEGORIES))


def _other(dice, now):
    points, piece = dice.upto(1, 5), dice.among(("armure", *ITEMS))
    lasting = dice.maybe(0.6, seconds=dice.among(SECONDS))
    figures = {name: dice.upto(0, 6) for name in ("pv", "pv_max", "pa", "pa_max", "pe", "pf", *TEMPORARY)}
    flags = {name: dice.random() < 0.5 for name in ("poisoned", "unconscious")}
    gear = {"armour": dice.among((None, _armour(dice))), "helmet": dice.among((None, "metal"))}
    boon = {"name": dice.among(("force", "rage")), "category": dice.among(CATEGORIES), "pf": points}
    running = {"effects": [{"key": "peur", "ends": now + 9000, "poison": True}], "wakes": now + 20_000}
    return dice.among(
        (
            *[("heal", {"points": points, "magic": dice.random() < 0.5})] * 4,
            *[("gain", {"pool": dice.among(TEMPORARY), "points": points} | lasting)] * 2,
            *[("edit", dice.maybe(0.15, **figures, **flags, **gear))] * 2,
            ("antidote", {}),
            ("boon", boon | lasting | dice.maybe(0.2, item=dice.among(ITEMS))),
            ("end_effect", {"key": dice.among(("rage", "brûlant", "souffrance", "casse membre"))}),
            *[("hold", {})] * 2,
            ("spend_pe", dice.maybe(0.3, points=2)),
            ("regain_pe", dice.maybe(0.3, points=2)),
            ("combat", {"attacking": dice.random() < 0.5}),
            ("end_combat", {}),
            ("phase", {"number": points}),
            ("dismiss", {"reminder": dice.among(("spécial", "oubli"))}),
            ("respawn", {}),
            ("put_item", {"item": _item(dice, dice.among((*ITEMS, "Tête"))), "replaces": dice.among(ITEMS)}),
            ("drop_item", {"name": dice.among(ITEMS)}),
            ("adopt", {"sheet": _sheet(dice) | dice.maybe(0.4, **running, poisoned=True, poisoned_pv=1)}),
            ("upkeep", dice.maybe(0.5, resources="2 fers")),
            ("repair", {"item": piece, "points": dice.upto(1, 2)}),
            (dice.among(("upgrade", "recycle")), {"item": piece}),
        )
    )
