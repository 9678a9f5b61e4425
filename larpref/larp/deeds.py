"""What a call, a case or a protection does besides changing the damage."""

from collections.abc import Mapping, Sequence

from larpref.larp.actions import Treat
from larpref.larp.breakage import set_solidity
from larpref.larp.damage import Harm, spend_grants
from larpref.larp.defences import is_used_up_by_acting, spend
from larpref.larp.effects import curable, end_all, inflict, remind
from larpref.larp.recovery import give
from larpref.larp.scene import Applied, Scene
from larpref.larp.states import fall, worsen
from larpref.larp.status import charges
from larpref.larp.steps import Resolution
from larpref.larp.treatments import treat
from larpref.rulebook.cases import Deed, Row


def has_happened(res: Resolution, only_if: str | None, harm: Harm | None) -> bool:
    """Whether the damage did what a deed or an effect needs. No harm is damage that met no pool."""
    if only_if is None or harm is None:
        return only_if is None
    down = harm.reached_life and res.sheet.points(res.rules.life.key) <= 0
    return {"hit": True, "loss": harm.lost > 0, "wound": harm.wounds > 0, "down": down}[only_if]


def act_on_body(res: Resolution, scene: Scene, deeds: Sequence[Applied]) -> None:
    """Everything but effects, which wait until the blow has ended those that it breaks."""
    rules = res.rules
    for applied in deeds:
        deed, source = applied
        told = deed.stops or deed.add or deed.multiply != 1
        if deed.text and not told:
            res.explain("told", source, why=deed)
        if deed.gives:
            give(res, deed.gives, _amount(scene, applied))
        if deed.treats:
            treat(res, Treat(key=deed.treats))
        if deed.drains:
            level = res.sheet.points(deed.drains) - _amount(scene, applied)
            lower(res, scene, {deed.drains: max(level, rules.floor(deed.drains))}, source, deed)
        if deed.set:
            lower(res, scene, deed.set, source, deed)
        if deed.state:
            worsen(res, deed.state)
        for key in (key for key in deed.strips if key in res.sheet.traits):
            if left := charges(res.sheet, key, rules):
                res.set(spent=(*res.sheet.spent, *[key] * left))
                res.explain("charge_spent", source, source=rules.protections[key].title, left=0)
        if deed.destroys:
            if item := res.sheet.item(scene.on):
                set_solidity(res, item, 0)
            else:
                res.explain("destroys", source)
        if deed.remind:
            remind(res, deed.remind)
        if not told or deed.only_if:
            res.say = deed.answer or res.say
        if is_used_up_by_acting(applied):
            spend(res, applied)


def _amount(scene: Scene, applied: Applied) -> int:
    """What a deed gives or drains: the number, its `damage`, that of its call, or that of any blow."""
    deed, source = applied
    figures = (scene.call.number, deed.damage, source.damage if isinstance(source, Deed) else None)
    return next((figure for figure in figures if figure is not None), scene.rules.blows.damage)


def act_on_effects(res: Resolution, scene: Scene, deeds: Sequence[Applied]) -> None:
    for deed, _ in deeds:
        end_all(res, curable(res, deed.cures), "dispelled")
        if deed.state or not has_cleared(res, scene):
            inflict(res, scene, deed.lands)


def has_cleared(res: Resolution, scene: Scene) -> bool:
    """Whether this blow has led to a state that ends every effect, and so its own too."""
    state = res.rules.states.get(res.sheet.state)
    return bool(state and state.clears and scene.sheet and scene.sheet.state != state.key)


def lower(
    res: Resolution, scene: Scene, levels: Mapping[str, int], source: Row | None, deed: Deed | None = None
) -> None:
    """Drops to its level each gauge that is above it."""
    lost = {key: res.sheet.points(key) - n for key, n in levels.items() if res.sheet.points(key) > n}
    for key in lost:
        res.put({key: levels[key]})
        why = deed and deed.but(text=None)
        res.explain("pool_set", source, why=why, pool=key, left=levels[key], dropped=lost[key])
    res.set(grants=spend_grants(res.sheet.grants, lost))
    fall(res, scene, lost)
