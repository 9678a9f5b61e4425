"""The start and end of a character's combat."""

from collections.abc import Sequence

from larpref.larp.actions import Combat, EndCombat
from larpref.larp.basis import Section
from larpref.larp.effects import curable, end_all
from larpref.larp.sheet import ActiveEffect
from larpref.larp.steps import Turn


def engage(turn: Turn, *, ended_by_damage: Sequence[ActiveEffect] = ()) -> None:
    """Starts a combat or restarts its countdown.

    The effects that the blow's damage ends are ended here, once the combat has begun, so that what
    follows them (faiblesse) is not cancelled as if it had been cast beforehand.
    """
    starting = not turn.sheet.in_combat
    cancelled = [effect for effect in turn.sheet.effects if effect.calm and starting]
    turn.set(combat_ends=turn.after(turn.rules.combat_end_s))
    end_all(turn, ended_by_damage, "by_damage")
    if starting:
        turn.rule("combat_starts", Section.COMBAT, seconds=turn.rules.combat_end_s)
        end_all(turn, cancelled, "by_combat", Section.DURATIONS)


def fight(turn: Turn, action: Combat) -> None:
    if turn.sheet.in_combat:
        turn.rule("combat_goes_on", Section.COMBAT, seconds=turn.rules.combat_end_s)
    engage(turn)
    if action.attacking:
        end_all(turn, curable(turn, ["intangible"]), "by_attacking")


def end_combat(turn: Turn, _: EndCombat | None = None) -> None:
    turn.set(combat_ends=None)
    turn.rule("combat_ends", Section.COMBAT)
    if "spécial" in turn.sheet.reminders:
        turn.rule("see_organisers", Section.QUALIFIERS)
