"""One call received, in order: what cancels it, damage, the effects that ends, combat, its own effects."""

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.breakage import parries, strike_equipment
from larpref.larp.combat import engage
from larpref.larp.damage import Harm, take_damage
from larpref.larp.deeds import act_on_body, act_on_effects, has_cleared, has_happened
from larpref.larp.defences import against_traits, guards_against, has_charges, is_in_force, scale, stop
from larpref.larp.effects import ended_by_damage, knock_out, land
from larpref.larp.limits import check_call
from larpref.larp.route import route
from larpref.larp.scene import Applied, Scene
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Resolution
from larpref.larp.treatments import disturb
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Effect


def scene_of(blow: Blow, sheet: Sheet | None, rules: Rulebook) -> Scene:
    """Refuses a blow that names what the rulebook lacks."""
    call = blow.call
    for keys, known in (
        (call.qualifiers, rules.calls),
        (call.effects, rules.effects),
        (blow.circumstances, rules.circumstances),
    ):
        for key in keys:
            if key not in known:
                raise Refusal("larp.not_in_rulebook", key=key, rulebook=rules.heading)
    return Scene(rules, call, sheet, on=blow.on, circumstances=blow.circumstances)


def receive(res: Resolution, blow: Blow) -> None:
    call, sheet, rules = blow.call, res.sheet, res.rules
    called = scene = scene_of(blow, sheet, rules)
    item = sheet.item(blow.on)
    if item is None and blow.on is not None and blow.on not in (rules.armour, *rules.places):
        raise Refusal("larp.no_such_item", item=blow.on)
    if scene.needs_target:
        raise Refusal("larp.needs_target", call=call.text(rules))
    durations = check_call(res, blow, scene)

    guards = guards_against(res, scene)
    if (acting := [*scene.deeds(), *guards]) and stop(res, scene, acting, "call"):
        if scene.damage:
            engage(res)
        return
    harm = None
    if scene.damage:
        scene, harm = _strike(res, scene, guards)
    else:
        scene = scene.counting([key for key in call.qualifiers if key not in sheet.immunities])
        if called.is_delivery and called.tainted:
            res.explain("taint_by_contact")
    shrugged, deeds = False, []
    if acting := [*scene.deeds(), *guards]:
        shrugged = _does_more_than_damage(scene) and stop(res, scene, acting, "effects")
        acting = [each for each in (guards if shrugged else acting) if is_in_force(res, each)]
        deeds = [each for each in acting if has_happened(res, each.deed.only_if, harm)]
        act_on_body(res, scene, deeds)
    if scene.damage:
        engage(res, ended_by_damage=ended_by_damage(res, harm or Harm(), from_caster=blow.from_caster))
    elif sheet.in_combat and not all(row.beneficial for row in scene.effects):
        engage(res)
    if scene.damage or res.sheet.state != sheet.state:
        knock_out(res)
    if harm and (harm.met or harm.reached_life):
        disturb(res)

    if deeds:
        act_on_effects(res, scene, deeds)
    for row in () if shrugged else scene.effects:
        if _takes_hold(res, called, row, harm):
            if item and not row.held:
                res.explain("parry_stops_no_effect")
            name = item.name if item else None
            land(res, row, durations[row.key], tainted=called.tainted, category=blow.category, item=name)
            if call.command and row.takes == "command":
                res.explain("commanded", row, command=call.command)


def _does_more_than_damage(scene: Scene) -> bool:
    more = (d.lands or d.set or d.state or d.drains or d.strips or d.destroys for d, _ in scene.deeds())
    return bool(scene.effects) or any(more)


def _strike(res: Resolution, scene: Scene, guards: tuple[Applied, ...]) -> tuple[Scene, Harm | None]:
    """Resolves the damage. Gives the blow less what the target is immune to, and its harm if it had any."""
    sheet, rules = res.sheet, res.rules
    if guards and _is_lost_anyway(scene):
        guards = tuple(each for each in guards if not has_charges(each))
    if guards and stop(res, scene, guards, "damage"):
        return scene, None
    scene = against_traits(res, scene)
    deeds = scene.deeds()
    if deeds and stop(res, scene, [each for each in deeds if each.source is None], "damage"):
        return scene, None
    scale(res, (*deeds, *guards))
    if not res.damage:
        return scene, None
    if scene.wears:
        strike_equipment(res, scene)
        return scene, None
    if (item := sheet.item(scene.on)) and parries(res, scene, item):
        return scene, None

    stopped = deeds and stop(res, scene, deeds, "damage")
    harm = Harm() if stopped else take_damage(res, scene, route(scene, guards), res.damage)
    if scene.tainted and not scene.effects:
        if harm.reached_life:
            life = rules.life.key
            points = min(sheet.most(life), sheet.tainted_points + sheet.points(life) - res.sheet.points(life))
            res.set(poisoned=True, tainted_points=points)
        res.explain("tainted" if harm.reached_life else "taint_stopped")
    return scene, harm


def _is_lost_anyway(scene: Scene) -> bool:
    """Whether the damage will not get to the pools, so that no charge is worth spending on it."""
    item = scene.sheet.item(scene.on) if scene.sheet else None
    parried = item is not None and item.ps > 0 and not item.fragile and not scene.wears
    return parried or any(deed.stops == "damage" for deed, _ in scene.deeds())


def _takes_hold(res: Resolution, scene: Scene, row: Effect, harm: Harm | None) -> bool:
    rules, immunities = res.rules, res.sheet.immunities
    taint = rules.taint.call if rules.taint and scene.tainted else None
    deliveries = [each.key for each in scene.qualifiers if scene.is_delivery]
    if immune := next((key for key in (row.key, taint, *deliveries) if key in immunities), None):
        res.explain("immune", basis=Basis.UNCOVERED, qualifier=taint or immune)
        res.say = res.say or (None if harm and harm.lost else rules.blows.resisted)
        return False
    needs = row.only_if or rules.blows.effects_need
    missed = scene.damage and not has_happened(res, needs, harm)
    if missed or not scene.allows(row) or has_cleared(res, scene):
        res.explain("effect_missed", row, effect=row.key)
        return False
    if harm and any(pool in row.stopped_by for pool in harm.met):
        res.explain("effect_resisted", row, effect=row.key)
        res.say = rules.blows.resisted
        return False
    if taint and scene.damage and not (harm and harm.reached_life):
        res.explain("taint_stopped")
        return False
    return True
