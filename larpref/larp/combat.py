"""The start and end of a character's combat, in a rulebook that has a combat clock."""

from collections.abc import Sequence

from larpref.larp.actions import Combat, EndCombat
from larpref.larp.effects import end_all, ended_by
from larpref.larp.sheet import ActiveEffect
from larpref.larp.steps import Resolution
from larpref.larp.treatments import disturb


def engage(res: Resolution, *, ended_by_damage: Sequence[ActiveEffect] = ()) -> None:
    """Starts a combat or restarts its countdown.

    The effects that the blow's damage ends are ended here, once the combat has begun, so that what
    follows them is not cancelled as if it had been cast beforehand.
    """
    combat = res.rules.combat
    starting = not res.sheet.in_combat
    cancelled = [effect for effect in res.sheet.effects if effect.calm and starting]
    if combat:
        res.set(combat_ends=res.after(combat.lasts))
    if ended_by_damage:
        end_all(res, ended_by_damage, "by_damage")
    if combat and starting:
        res.explain("combat_starts", seconds=combat.lasts)
        end_all(res, cancelled, "by_combat")


def fight(res: Resolution, action: Combat) -> None:
    if res.rules.combat and res.sheet.in_combat:
        res.explain("combat_goes_on", seconds=res.rules.combat.lasts)
    engage(res)
    if action.attacking:
        end_all(res, ended_by(res, "attacking"), "by_attacking")
        disturb(res, attacking=True)


def end_combat(res: Resolution, _: EndCombat | None = None) -> None:
    res.set(combat_ends=None)
    res.explain("combat_ends")
    for key, reminder in res.rules.reminders.items():
        if reminder.in_combat and key in res.sheet.reminders:
            res.explain("reminded", reminder, reminder=reminder.title)
