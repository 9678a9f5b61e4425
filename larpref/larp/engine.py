"""The one way to change a sheet. The screens, the journal and the command line all come through here."""

from collections.abc import Callable
from typing import Any

from larpref.larp import blows, combat, edits, effects, forge, outfit, recovery, skills, treatments
from larpref.larp.actions import Action
from larpref.larp.deadlines import caught_up
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Cause, Outcome, Resolution
from larpref.rulebook import Rulebook

_RESOLVERS: dict[str, Callable[[Resolution, Any], None]] = {
    "blow": blows.receive,
    "heal": recovery.heal,
    "treat": treatments.treat,
    "interrupt": treatments.interrupt,
    "gain": recovery.gain,
    "boon": effects.give_boon,
    "end_effect": effects.end_by_hand,
    "hold": effects.hold,
    "spend": recovery.spend,
    "regain": recovery.regain,
    "use": skills.use,
    "restock": skills.restock,
    "combat": combat.fight,
    "end_combat": combat.end_combat,
    "phase": recovery.new_phase,
    "dismiss": edits.dismiss,
    "respawn": edits.respawn,
    "edit": edits.edit,
    "put_item": edits.put_item,
    "drop_item": edits.drop_item,
    "adopt": edits.adopt,
    "outfit": outfit.outfit,
    "upkeep": forge.upkeep,
    "repair": forge.repair,
    "upgrade": forge.upgrade,
    "recycle": forge.recycle,
}


def apply(sheet: Sheet, action: Action, now: int, rules: Rulebook) -> Outcome:
    """What `action` does at `now` to the sheet, once whatever fell due before has been played.

    Raises a `Refusal` when the action cannot apply, such as a call that breaks an item when none is named.
    """
    res = Resolution(caught_up(sheet, now, rules), now, rules)
    _RESOLVERS[action.kind](res, action)
    return res.outcome(Cause(action, now, rules))
