"""Effects landing, stacking and ending."""

from collections.abc import Iterable

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Boon, EndEffect, Hold
from larpref.larp.basis import Section
from larpref.larp.damage import Harm
from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import EFFECTS, Category, Effect
from larpref.larp.sheet import ActiveEffect
from larpref.larp.steps import Turn

BROKEN_LIMB = "casse membre"


def duration_limits(row: Effect | None, rules: HouseRules, *, in_combat: bool) -> tuple[int, int]:
    """The base duration, which is also its step, and the maximum. None is a benefit the user named."""
    if row is None or row.beneficial:
        return rules.defensive_effect_s, rules.defensive_effect_max_s
    if row.own_duration:
        return getattr(rules, row.own_duration), getattr(rules, row.own_duration)
    if in_combat:
        return rules.combat_effect_s, rules.combat_effect_max_s
    return rules.calm_effect_s, rules.calm_effect_max_s


def land(
    turn: Turn, row: Effect, seconds: int, *, poison: bool, category: Category | None, item: str | None
) -> None:
    """Puts a called effect on the sheet, with all that it replaces and dispels."""
    sheet = turn.sheet
    if row.instant:
        turn.rule(f"instant_{row.key}", row.section)
        return
    if row.key == BROKEN_LIMB and sheet.under(BROKEN_LIMB):
        turn.rule("limb_already_broken", row.section)
        return
    effect = ActiveEffect(
        key=row.key,
        ends=None if row.key == BROKEN_LIMB else turn.after(seconds),
        poison=poison,
        calm=not (sheet.in_combat or poison or row.beneficial or row.key == BROKEN_LIMB),
        category=category or (Category.SPELL if row.beneficial else None),
        item=item if row.on_object else None,
    )
    end_all(turn, curable(turn, row.dispels), "dispelled", row.section)
    _add(turn, effect)
    if effect.ends is None:
        turn.rule("limb_broken", row.section)
    else:
        code = "poison_lands" if poison else "object_effect_lands" if row.on_object else "effect_lands"
        turn.rule(code, Section.QUALIFIERS if poison else row.section, effect=row.key, seconds=seconds)
    if row.key == "oubli" and not sheet.in_combat:
        turn.set(reminders=tuple(dict.fromkeys((*sheet.reminders, "oubli"))))
        turn.rule("memory_lost", row.section)
    if row.key == "sommeil":
        turn.set(combat_ends=None)
        turn.rule("asleep", row.section)
        end_all(turn, curable(turn, ["rage"]), "knocked_out", Section.MENTAL_EFFECTS, sparing=effect)


def curable(turn: Turn, keys: Iterable[str]) -> list[ActiveEffect]:
    """The running effects among `keys`, less those of a poison, which only an antidote cuts short."""
    return [e for e in turn.sheet.effects if e.key in keys and not e.named and not e.poison]


def ended_by_damage(turn: Turn, harm: Harm, *, from_caster: bool) -> list[ActiveEffect]:
    rules = turn.rules
    if not (harm.wounds if rules.only_wounds_end_effects else harm.lost):
        return []

    def ends(effect: ActiveEffect) -> bool:
        if effect.beneficial or effect.item is not None or _outside_stacking(effect):
            return False
        if EFFECTS[effect.key].family == "mental":
            return from_caster and (effect.key == "charme" or not turn.before.in_combat)
        return not (effect.key == "souffrance" and rules.souffrance_outlasts_damage)

    return [effect for effect in turn.sheet.effects if ends(effect)]


def end_all(
    turn: Turn,
    effects: Iterable[ActiveEffect],
    cause: str,
    section: Section | None = None,
    basis: Basis | None = Basis.RULE,
    *,
    sparing: ActiveEffect | None = None,
) -> None:
    """Ends those of `effects` that still run, and starts what follows them.

    `sparing` is the effect that has just caused the ending: what follows does not replace it.
    """
    for effect in list(effects):
        if not any(other is effect for other in turn.sheet.effects):
            continue
        turn.set(effects=tuple(other for other in turn.sheet.effects if other is not effect))
        row = effect.row
        turn.note(f"ended_{cause}", section or (row and row.section), basis, effect=effect.key)
        if row and row.on_object and not any(e.row is row for e in turn.sheet.effects):
            end_all(turn, [other for other in turn.sheet.effects if other.held], cause, section, basis)
        if row and row.followed_by:
            seconds = turn.rules.faiblesse_after_rage_s
            sequel = ActiveEffect(
                key=row.followed_by, ends=turn.after(seconds), calm=not turn.sheet.in_combat
            )
            _add(turn, sequel, sparing=sparing)
            turn.rule("sequel", row.section, effect=sequel.key, seconds=seconds)


def give_boon(turn: Turn, boon: Boon) -> None:
    if boon.item is not None and turn.sheet.item(boon.item) is None:
        raise Refusal("larp.no_such_item", item=boon.item)
    base, most = duration_limits(None, turn.rules, in_combat=False)
    seconds = boon.seconds or base
    permanent = boon.category is Category.PERMANENT
    if seconds > most and not permanent:
        turn.warnings.append("duration-above-max")
        turn.rule("duration_above_max", Section.DURATIONS, seconds=most)
        seconds = most if turn.rules.clamp_calls else seconds
    ends = None if permanent else turn.after(seconds)
    _add(
        turn,
        ActiveEffect(
            key=boon.name, named=True, ends=ends, category=boon.category, item=boon.item, pf=boon.pf
        ),
    )
    if permanent:
        turn.rule("permanent_lands", Section.STACKING, effect=boon.name)
    else:
        turn.rule("effect_lands", Section.DURATIONS, effect=boon.name, seconds=seconds)


def end_by_hand(turn: Turn, action: EndEffect) -> None:
    matches = [e for e in turn.sheet.effects if e.key == action.key and e.item == action.item]
    if not matches:
        raise Refusal("larp.no_such_effect", effect=action.key)
    end_all(turn, [e for e in matches if not e.poison] or matches, "by_hand", basis=None)


def hold(turn: Turn, _: Hold) -> None:
    burning = [e for e in turn.sheet.effects if e.row and e.row.on_object]
    if not burning:
        raise Refusal("larp.no_such_effect", effect="brûlant")
    # From here on the heat is the object's: neither damage nor stacking on its bearer cools it.
    turn.set(
        effects=tuple(
            e.but(item=e.item or "") if e in burning else e for e in turn.sheet.effects if not e.held
        )
    )
    souffrance = ActiveEffect(key="souffrance", ends=max(e.ends or 0 for e in burning))
    _add(turn, souffrance)
    turn.set(effects=tuple(e.but(held=True) if e is souffrance else e for e in turn.sheet.effects))
    turn.rule("held", Section.PHYSICAL_EFFECTS)


def _add(turn: Turn, effect: ActiveEffect, *, sparing: ActiveEffect | None = None) -> None:
    others = turn.sheet.effects
    if effect.poison:
        doses = [e for e in others if e.poison and (e.key, e.item) == (effect.key, effect.item)]
        longest = max([effect, *doses], key=lambda dose: dose.ends or 0)
        turn.set(effects=(*(e for e in others if e not in doses), longest))
        return
    rivals = [e for e in others if e is not sparing and _rivals(effect, e, turn.rules)]
    turn.set(effects=(*others, effect))
    same_family = all(e.row and effect.row and e.row.family == effect.row.family for e in rivals)
    basis = Basis.RULE if same_family else Basis.INTERPRETATION
    end_all(turn, rivals, "replaced", Section.STACKING, basis, sparing=effect)


def _outside_stacking(effect: ActiveEffect) -> bool:
    return effect.poison or effect.held or (effect.key == BROKEN_LIMB and not effect.named)


def _rivals(new: ActiveEffect, old: ActiveEffect, rules: HouseRules) -> bool:
    if _outside_stacking(new) or _outside_stacking(old):
        return False
    if new.item != old.item or new.beneficial != old.beneficial:
        return False
    if new.category is not None and new.category == old.category:
        return True
    if new.beneficial:
        return new.key == old.key
    return rules.one_harmful_effect or EFFECTS[new.key].family == EFFECTS[old.key].family
