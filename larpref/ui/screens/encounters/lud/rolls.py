"""The panels that lead to a roll, each with its odds."""

from functools import partial
from typing import get_args

import flet as ft

from larpref.tabletop.lud import rules
from larpref.tabletop.lud.combat import Attack
from larpref.tabletop.lud.model import Combatant, Encounter
from larpref.tabletop.lud.odds import duel_odds, exchange_die, power_odds
from larpref.tabletop.lud.powers import ActionDie, Cast, Effect
from larpref.tabletop.odds import from_die
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.form import UNCHOSEN
from larpref.ui.screens.encounters.lud.sheets import thresholds

ICONS = {
    "offensive": "bolt",
    "courage": "local_fire_department",
    "might": "fitness_center",
    "weakness": "sick",
    "heal": "healing",
    "story": "auto_awesome",
}
GODS_ONLY = {"faithful", "element", "ritual", "source"}


def _first_pair(screen: EncounterScreen[Encounter]) -> dict[str, object]:
    """The last exchange's while both still fight, or else two opponents. Winners are not paired."""
    state = screen.state
    fighters = {c.name: c for c in state.combatants if c.fighting}
    _, last = next(screen.encounters.recent(screen.system, screen.id, Attack), (None, None))
    if last and not state.winner and {last.attacker, last.defender} <= fighters.keys():
        return dict(last)
    first, *others = fighters.values()
    return {
        "attacker": first.name,
        "defender": next((c.name for c in others if c.camp != first.camp), UNCHOSEN),
    }


def attack(screen: EncounterScreen[Encounter]) -> None:
    names = {c.name: c.name for c in screen.state.combatants if c.fighting}
    screen.form(
        screen.t("lud_screen.fight"),
        Attack,
        screen.perform,
        prefix="lud_screen.attack",
        values=_first_pair(screen),
        choices={"attacker": names, "defender": names},
        preview=partial(_attack_odds, screen),
        submit=screen.t("lud_screen.to_dice"),
    )


def _attack_odds(screen: EncounterScreen[Encounter], move: Attack) -> list[ft.Control]:
    """Without a riposte the attacker cannot lose, so the whole fight is not shown."""
    kit, t = screen.kit, screen.t
    state = screen.state
    duel, first, second = move.duel(state), move.attacker, move.defender
    sides = [
        t("lud_screen.side", name=name, die=f"{side.die:+d}", damage=f"{side.damage + side.weapon:+d}")
        for name, side in ((first, duel.attacker), (second, duel.defender))
    ]
    losses = "lud_screen.losses" if move.riposte else "lud_screen.losses_one_way"
    controls = [
        kit.section(t("lud_screen.exchange")),
        kit.text("\n".join(sides), size=15),
        screen.chart(from_die(exchange_die(duel)), "lud.damage"),
        kit.caption(t(losses, attacker=first, defender=second)),
    ]
    if not move.riposte:
        return controls
    odds = duel_odds(duel, (state.get(first).pv, state.get(second).pv))
    whole = {
        t("lud_screen.knocks_out", winner=first, loser=second): odds["first"],
        t("lud_screen.knocks_out", winner=second, loser=first): odds["second"],
    }
    note = kit.caption(t("lud_screen.whole_note"))
    return [*controls, kit.section(t("lud_screen.whole")), screen.chart(whole, "lud.whole"), note]


def power(screen: EncounterScreen[Encounter], caster: Combatant) -> None:
    kit, t = screen.kit, screen.t
    buttons = [
        kit.button(
            t(f"lud_screen.effect.{effect}"), partial(_cast, screen, caster, effect), icon=ICONS[effect]
        )
        for effect in get_args(Effect)
    ]
    screen.app.panel(t("lud_screen.power_of", name=caster.name), *buttons)


def _cast(screen: EncounterScreen[Encounter], caster: Combatant, effect: Effect) -> None:
    t = screen.t
    unasked = {
        "targets": effect == "story",
        "points": effect != "heal",
        "duration": effect not in ("courage", "might", "weakness"),
        **dict.fromkeys(GODS_ONLY, caster.nature != "divin"),
    }
    screen.form(
        f"{caster.name} · {t(f'lud_screen.effect.{effect}')}",
        Cast,
        screen.perform,
        prefix="lud_screen.cast",
        values={"caster": caster.name, "effect": effect, **dict(caster.favour)},
        hidden={"caster", "effect", *(name for name, hidden in unasked.items() if hidden)},
        choices={
            "level": {level: str(level) for level in range(1, len(rules.NEEDED[caster.nature]) + 1)},
            "targets": {c.name: c.name for c in screen.state.combatants if not c.fled},
        },
        preview=partial(_power_odds, screen, caster),
    )


def _power_odds(screen: EncounterScreen[Encounter], caster: Combatant, move: Cast) -> list[ft.Control]:
    kit, t = screen.kit, screen.t
    need = rules.needed(caster, move.level)
    bonus = rules.total(rules.power_bonuses(caster, move, screen.state.options))
    heading = t("lud_screen.need", need=need, bonus=f"{bonus:+d}") if need else t("lud_screen.automatic")
    return [kit.card(kit.text(heading, bold=True), screen.chart(power_odds(bonus, need), "lud.roll.power"))]


def action_die(screen: EncounterScreen[Encounter]) -> None:
    screen.form(
        screen.t("lud_screen.action"),
        ActionDie,
        screen.perform,
        prefix="lud_screen.die",
        choices={"need": thresholds(screen)},
        submit=screen.t("lud_screen.to_dice"),
    )
