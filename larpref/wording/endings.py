"""What ends an effect, found by trying each thing on its bearer. For the verdict and the reference."""

from functools import lru_cache
from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Action, Blow, Boon, Combat
from larpref.larp.calls import Call
from larpref.larp.engine import apply
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.larp.keywords import EFFECTS
from larpref.larp.sheet import Sheet
from larpref.transitional import Antidote, new_sheet

_DISPELLERS = [row.key for row in EFFECTS.values() if row.dispels]
_RIVALS = {"mental": ("confusion", "provocation"), "physique": ("danse", "silence")}


class Endings(NamedTuple):
    causes: tuple[str, ...]
    """Each names a text `referee.end.<cause>`."""
    basis: Basis


def endings(key: str, bearer: Sheet, rules: HouseRules, now: int) -> Endings:
    """What ends the effect `key` that `bearer` is under."""
    causes = _causes(key, bearer, rules, now)
    if rules.changes() and causes != _causes(key, bearer, DEFAULT_RULES, now):
        return Endings(causes, Basis.HOUSE)
    return Endings(causes, Basis.INTERPRETATION if EFFECTS[key].ruled_endings else Basis.RULE)


@lru_cache(maxsize=128)
def usual_endings(key: str, rules: HouseRules) -> Endings:
    """What ends the effect when it is called alone, out of combat."""
    bearer = apply(new_sheet("?", pv=9), Blow(call=Call(effects=(key,))), 0, rules).sheet
    return endings(key, bearer, rules, 0)


def _causes(key: str, sheet: Sheet, rules: HouseRules, now: int) -> tuple[str, ...]:
    healthy = sheet.but(pv=9, pv_max=9, pa=9, pa_max=9)
    fighting = healthy.but(combat_ends=now + rules.combat_end_s * 1000)

    def ends(action: Action, code: str, bearer: Sheet = healthy) -> bool:
        steps = apply(bearer, action, now, rules).steps
        return any(step.code == code and step.values["effect"] == key for step in steps)

    blows = (
        (harm + whose, Blow(call=call, from_caster=bool(whose)), bearer)
        for whose, bearer in (("", healthy), (".caster", fighting), (".calm_caster", healthy))
        for harm, call in (("damage", Call()), ("wound", Call(qualifiers=("magique",), number=99)))
    )
    harms = (cause for cause, blow, bearer in blows if ends(blow, "ended_by_damage", bearer))
    rivals = {family: next(other for other in keys if other != key) for family, keys in _RIVALS.items()}
    trials: list[tuple[str, Action, str]] = [
        ("combat", Combat(), "ended_by_combat"),
        ("attack", Combat(attacking=True), "ended_by_attacking"),
        ("antidote", Antidote(), "ended_by_antidote"),
        *((other, Blow(call=Call(effects=(other,))), "ended_dispelled") for other in _DISPELLERS),
        *((family, Blow(call=Call(effects=(other,))), "ended_replaced") for family, other in rivals.items()),
        ("benefit", Boon(name="?"), "ended_replaced"),
    ]
    found = ["time", *filter(None, [next(harms, None)])]
    found += [cause for cause, action, code in trials if ends(action, code)]
    return (*found, *(() if "antidote" in found else EFFECTS[key].unseen_endings))
