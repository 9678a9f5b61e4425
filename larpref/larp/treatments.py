"""Named healing, cures and repairs, at once or after a time."""

from larpref.errors import Refusal
from larpref.larp.actions import Interrupt, Treat
from larpref.larp.effects import curable, end_all, inflict
from larpref.larp.recovery import cure_taint, give, trim_bruises
from larpref.larp.scene import Scene
from larpref.larp.sheet import Care, Sheet
from larpref.larp.states import force, set_levels, settle
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Treatment
from larpref.rulebook.values import MAX_NUMBER


def is_possible(row: Treatment, sheet: Sheet, rules: Rulebook) -> bool:
    return not (row.when or row.unless) or Scene(rules, sheet=sheet).allows(row)


def treat(res: Resolution, action: Treat) -> None:
    """A timed treatment takes the place of one under way."""
    if (row := res.rules.treatments.get(action.key)) is None:
        raise Refusal("larp.not_in_rulebook", key=action.key, rulebook=res.rules.heading)
    if not row.lasts or action.done or not is_possible(row, res.sheet, res.rules):
        if res.sheet.care and res.sheet.care.key == row.key:
            _leave_off(res)
        _take_effect(res, row)
        return
    _leave_off(res)
    sheet = res.sheet
    res.set(care=Care(key=row.key, ends=res.after(row.lasts)))
    res.explain("treatment_starts", row, treatment=row.title, seconds=row.lasts)
    if row.pauses and sheet.state_ends is not None:
        res.set(state_ends=None, state_paused=sheet.state_ends - res.now)
        res.explain("countdown_paused", row, seconds=-((res.now - sheet.state_ends) // 1000))


def interrupt(res: Resolution, _: Interrupt | None = None) -> None:
    if (care := res.sheet.care) is None:
        raise Refusal("larp.no_treatment")
    row = res.rules.treatments.get(care.key)
    _leave_off(res)
    res.explain("treatment_stops", row, treatment=row.title if row else care.key)


def disturb(res: Resolution, *, attacking: bool = False) -> None:
    """The patient has been hit, or has attacked."""
    row = res.rules.treatments.get(res.sheet.care.key) if res.sheet.care else None
    outcome = row and (row.when_attacking if attacking else row.when_hit)
    if outcome == "stops":
        interrupt(res)
    elif row and outcome == "restarts":
        treat(res, Treat(key=row.key))


def complete(res: Resolution) -> None:
    """The treatment's time is up."""
    row = res.rules.treatments.get(res.sheet.care.key) if res.sheet.care else None
    _leave_off(res)
    if row:
        _take_effect(res, row)


def _leave_off(res: Resolution) -> None:
    paused = res.sheet.state_paused
    res.set(
        care=None, state_paused=None, state_ends=res.sheet.state_ends if paused is None else res.now + paused
    )


def _take_effect(res: Resolution, row: Treatment) -> None:
    sheet, rules = res.sheet, res.rules
    if not is_possible(row, sheet, rules):
        res.explain("treatment_refused", row, treatment=row.title)
        return
    doses = [effect for effect in sheet.effects if effect.tainted and row.cures_taint]
    cured = curable(res, row.cures)[: 1 if row.cures_one else None]
    acts = row.state or row.set or row.heal or row.fills or row.gain or row.mends or row.restores
    useful = (acts or row.lands or cured or doses or (row.cures_taint and sheet.poisoned)) or not (
        row.cures or row.cures_taint
    )
    res.explain("treated" if useful else "treatment_useless", row, treatment=row.title)
    if row.cures_taint:
        cure_taint(res)
    if doses or cured:
        end_all(res, [*doses, *cured], "by_treatment", treatment=row.title)
    if row.state:
        force(res, row.state)
    if row.set:
        set_levels(res, row.set)
    for key in row.set:
        res.explain("pool_set", row, pool=key, left=res.sheet.points(key))
    gains = {rules.life.key: row.heal} if row.heal else {}
    for key, points in (gains | row.gain | dict.fromkeys(row.fills, MAX_NUMBER)).items():
        give(res, key, points)
    if row.mends:
        armour = sheet.armour and sheet.armour.but(ps=sheet.armour.ps_max)
        res.set(items=tuple(item.but(ps=item.ps_max) for item in sheet.items), armour=armour)
    if row.restores:
        res.set(spent=tuple(key for key in sheet.spent if key not in row.restores))
    if row.state or row.set:
        trim_bruises(res)
        settle(res, healed=not row.state and res.sheet.points(rules.life.key) > sheet.points(rules.life.key))
    inflict(res, Scene(rules, sheet=sheet), row.lands)
