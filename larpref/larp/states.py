"""Falling into a state, getting out of it, and what follows when its time is up."""

from collections.abc import Mapping

from larpref.larp.scene import Scene
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK, State


def resting_state(sheet: Sheet, rules: Rulebook, scene: Scene | None = None) -> State | None:
    """The state that the pools alone call for: the lowest of those reached. `scene` may rule some out."""
    reached = [state for state in rules.states.values() if not state.when and _reached(sheet, state)]
    allowed = (state for state in reached if scene is None or scene.allows(state))
    return min(allowed, key=_depth, default=None)


def fall(res: Resolution, scene: Scene, lost: Mapping[str, int], *, overkill: bool = False) -> None:
    """After a loss of points."""
    sheet, rules = res.sheet, res.rules
    current = rules.states.get(sheet.state)
    if not (lost or overkill):
        return

    if not any(_reached(sheet, state) for state in rules.states.values()):
        return

    def hurt(state: State) -> bool:
        return any(pool in lost for pool in state.at)

    caused = (
        s for s in rules.states.values() if s.when and hurt(s) and _reached(sheet, s) and scene.allows(s)
    )
    state = next(caused, None) or resting_state(sheet, rules, scene)
    if state is None or (current and _is_past(current, state, rules)):
        return
    if state.when or (state is not current and (overkill or hurt(state))):
        enter(res, state, "state_entered" if hurt(state) else "state_worsens")


def _is_past(current: State, state: State, rules: Rulebook) -> bool:
    """Damage never takes anyone back up a chain of countdowns, nor out of what healing cannot lift."""
    if state is current:
        return False
    if any(each is current for each in rules.chain(state)):
        return True
    if current.healed == "fails" and current.at:
        return _depth(state) >= _depth(current)
    if current.healed == "fails":
        return not any(each is state for each in rules.chain(current))
    origins = (each for each in rules.states.values() if each.at and current in rules.chain(each))
    depths = [_depth(each) for each in ([current] if current.at else origins)]
    return current.healed == "works" and _depth(state) > max(depths, default=_depth(state))


def _depth(state: State) -> int:
    return sum(state.at.values())


def set_levels(res: Resolution, levels: Mapping[str, int]) -> None:
    """Up or down, but not above the sheet's own maximum."""
    sheet, bounded = res.sheet, res.rules.bounded
    res.put({key: min(level, sheet.most(key)) if key in bounded else level for key, level in levels.items()})


def settle(res: Resolution, *, quietly: bool = False, healed: bool = False) -> None:
    """After a gain or a correction: the state follows the pools, unless it is one that healing leaves."""
    current = res.rules.states.get(res.sheet.state)
    if current and current.healed != "ends":
        return
    if current and not current.at and (not healed or resting_state(res.sheet, res.rules)):
        return
    state = current if current and current.when and _reached(res.sheet, current) else None
    state = state or resting_state(res.sheet, res.rules)
    if state is not current or (state is None and res.sheet.state != OK):
        if current and not quietly:
            res.explain("state_lifted", current, state=current.title)
        enter(res, state, None if quietly else "state_entered")


def force(res: Resolution, key: str, code: str | None = "state_entered") -> None:
    """Puts the character in a state, or in none, whatever the pools say."""
    if key != res.sheet.state:
        current = res.rules.states.get(res.sheet.state)
        if key == OK and current and code:
            res.explain("state_lifted", current, state=current.title)
        enter(res, res.rules.states.get(key), code)


def worsen(res: Resolution, key: str) -> None:
    """As a blow or an effect puts someone in a state: never back up a chain of countdowns."""
    current, state = res.rules.states.get(res.sheet.state), res.rules.states.get(key)
    if current and state and current is not state:
        milder = current.healed == "fails" and state.healed != "fails"
        if milder or any(each is current for each in res.rules.chain(state)):
            return
    force(res, key)
    settle(res)


def enter(res: Resolution, state: State | None, code: str | None) -> None:
    """`code` is that of the step that tells it."""
    ends = res.after(state.lasts) if state and state.lasts else None
    res.set(state=state.key if state else OK, state_ends=ends, state_paused=None)
    if state is None:
        return
    if code:
        res.explain(
            f"{code}_for" if state.lasts else code, state, state=state.title, seconds=state.lasts or 0
        )
        res.say = state.answer or res.say
    if state.clears:
        sheet, protections = res.sheet, res.rules.protections
        charges = [
            key for key in sheet.traits if key in protections for _ in range(protections[key].charges or 0)
        ]
        res.set(effects=(), grants=(), care=None, spent=tuple(charges))
        res.put(dict.fromkeys(res.rules.temporary_pools, 0))


def time_out(res: Resolution) -> None:
    """The state's countdown has reached 0."""
    rules = res.rules
    over = rules.states.get(res.sheet.state)
    set_levels(res, over.then_set if over else {})
    following = rules.states.get(over.then or OK) if over else None
    following = following or resting_state(res.sheet, rules)
    if following is None or following is over:
        res.explain("state_over", over, state=over.title if over else res.sheet.state)
        res.set(state=following.key if following else OK, state_ends=None)
    else:
        enter(res, following, "state_follows")


def _reached(sheet: Sheet, state: State) -> bool:
    for pool, level in state.at.items():
        if sheet.points(pool) > level:
            return False
    return bool(state.at)
