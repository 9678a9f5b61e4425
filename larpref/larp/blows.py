"""One call received, in order: damage, the effects it ends, the start of combat, its own effects."""

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.basis import Section
from larpref.larp.breakage import set_solidity, strike_equipment
from larpref.larp.combat import engage
from larpref.larp.damage import Harm, take_damage
from larpref.larp.effects import curable, end_all, ended_by_damage, land
from larpref.larp.keywords import EFFECTS, QUALIFIERS, Effect
from larpref.larp.limits import check_call
from larpref.larp.sheet import ARMOUR, HEAD, PLAIN
from larpref.larp.steps import Turn


def receive(turn: Turn, blow: Blow) -> None:
    call, sheet = blow.call, turn.sheet
    if blow.on not in (None, ARMOUR, HEAD) and sheet.item(blow.on) is None:
        raise Refusal("larp.no_such_item", item=blow.on)
    if blow.on is None and call.needs_target:
        raise Refusal("larp.needs_target", call=str(call))
    durations = check_call(turn, blow)

    harm = None
    if call.damage:
        if sheet.under("intangible") and not any(QUALIFIERS[q].pierces_intangible for q in call.qualifiers):
            turn.rule("intangible", Section.PHYSICAL_EFFECTS, taken=turn.damage)
            turn.say = "intangible"
            engage(turn)
            return
        harm = _strike(turn, blow)
        engage(turn, ended_by_damage=ended_by_damage(turn, harm or Harm(), from_caster=blow.from_caster))
        if turn.sheet.state == "inconscient":
            end_all(turn, curable(turn, ["rage"]), "knocked_out")
    else:
        if call.is_contact_poison:
            turn.ruling("contact_poison", Section.QUALIFIERS)
        if sheet.in_combat and not all(EFFECTS[key].beneficial for key in call.effects):
            engage(turn)

    item = sheet.item(blow.on)
    for key in call.effects:
        if _takes_hold(turn, blow, EFFECTS[key], harm):
            if item and not EFFECTS[key].on_object:
                turn.rule("shield_stops_no_effect", Section.SHIELDS)
            poison = "poison" in call.qualifiers
            name = item.name if item else None
            land(turn, EFFECTS[key], durations[key], poison=poison, category=blow.category, item=name)
            if call.command and EFFECTS[key].takes_command:
                turn.rule("commanded", EFFECTS[key].section, command=call.command)


def _strike(turn: Turn, blow: Blow) -> Harm | None:
    """Resolves the damage. None if it never got to the character's pools."""
    sheet = turn.sheet
    if sheet.under("pétrification"):
        turn.rule("petrified", Section.PHYSICAL_EFFECTS, taken=turn.damage)
        return None
    qualifiers = _against_traits(turn, blow.call.qualifiers)
    if not turn.damage:
        return None
    if any(QUALIFIERS[key].breaks for key in qualifiers):
        if blow.on is None and "brise armure" not in qualifiers:
            turn.rule("no_armour", Section.ARMOUR, taken=turn.damage)
        else:
            strike_equipment(turn, qualifiers, blow.on)
        return None
    if item := sheet.item(blow.on):
        if item.ps == 0:
            turn.rule("destroyed_cannot_parry", Section.PS, item=item.name)
        elif item.fragile:
            turn.rule("fragile", Section.FRAGILE, item=item.name)
            set_solidity(turn, item, 0)
        else:
            basis = Basis.RULE if item.kind == "shield" and not qualifiers else Basis.INTERPRETATION
            turn.note("parried", Section.SHIELDS, basis, taken=turn.damage, item=item.name)
            return None

    harm = take_damage(turn, qualifiers, head=blow.on == HEAD)
    if "poison" in qualifiers and not blow.call.effects:
        if harm.reached_life:
            turn.set(
                poisoned=True, poisoned_pv=min(sheet.pv_max, sheet.poisoned_pv + sheet.pv - turn.sheet.pv)
            )
            turn.ruling("poisoned", Section.QUALIFIERS)
        else:
            turn.rule("poison_stopped", Section.QUALIFIERS)
    if "spécial" in qualifiers:
        turn.set(reminders=tuple(dict.fromkeys((*sheet.reminders, "spécial"))))
        turn.rule("special", Section.QUALIFIERS)
    return harm


def _against_traits(turn: Turn, called: tuple[str, ...]) -> tuple[str, ...]:
    """Applies immunities and weaknesses to `turn.damage`, and gives the qualifiers that still count.

    An immunity removes its own qualifier only: the blow is void when nothing else carries it. Poison
    rides on a blow without carrying it.
    """
    sheet = turn.sheet
    if not sheet.immunities and not sheet.weaknesses:
        return called
    carriers = [key for key in called if key != "poison"] or [PLAIN]
    present = list(dict.fromkeys((*carriers, *called)))
    immune = [key for key in present if key in sheet.immunities]
    weaknesses = [w for w in sheet.weaknesses if w.qualifier in present and w.qualifier not in immune]
    for key in immune:
        turn.note("immune", Section.RESISTANCE, Basis.UNCOVERED, qualifier=key)
    if set(carriers) <= set(immune) and not weaknesses:
        turn.damage = 0
        turn.say = "résiste"
    for weakness in weaknesses:
        turn.damage = turn.damage * weakness.factor + weakness.extra
        turn.note(
            "weakness", Section.RESISTANCE, Basis.UNCOVERED, qualifier=weakness.qualifier, points=turn.damage
        )
    return tuple(key for key in called if key not in immune)


def _takes_hold(turn: Turn, blow: Blow, row: Effect, harm: Harm | None) -> bool:
    call, immunities = blow.call, turn.sheet.immunities
    poison = "poison" in call.qualifiers
    if row.key in immunities or (poison and "poison" in immunities):
        turn.note(
            "immune", Section.RESISTANCE, Basis.UNCOVERED, qualifier=row.key if not poison else "poison"
        )
        turn.say = turn.say or (None if harm and harm.lost else "résiste")
        return False
    if not call.damage:
        return True
    if row.limb and (harm is None or blow.on == HEAD):
        turn.rule("limb_missed", row.section, effect=row.key)
        return False
    if row.limb and harm and harm.met_armour:
        turn.rule("limb_resisted", row.section, effect=row.key)
        turn.say = "résiste"
        return False
    if poison and not (harm and harm.reached_life):
        turn.rule("poison_stopped", Section.QUALIFIERS)
        return False
    return True
