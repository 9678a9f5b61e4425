"""One combatant at a glance."""

from functools import partial

import flet as ft

from larpref.tabletop.lud.combat import Flee, Return
from larpref.tabletop.lud.forum import bonus_list
from larpref.tabletop.lud.model import Combatant, Encounter
from larpref.tabletop.lud.rules import NEEDED, damage_bonuses, die_bonuses
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.lud import rolls, sheets


def card(screen: EncounterScreen[Encounter], who: Combatant) -> ft.Control:
    kit, t, palette = screen.kit, screen.t, screen.palette
    ink = palette.red if who.fighting else palette.muted
    marks = [kit.caption(t(f"lud.nature.{who.nature}"))]
    if not who.pv:
        marks.append(kit.text(t(f"lud_screen.ko.{who.fate}"), color=palette.danger, bold=True))
    elif who.fled:
        marks.append(kit.text(t("lud_screen.fled"), color=palette.warning, bold=True))
    spoken = t("lud_screen.pv", name=who.name, pv=who.pv, top=who.pv_max)
    head = kit.row(
        kit.column(kit.title(who.name, size=26), kit.wrap(marks), spacing=0, expand=True),
        kit.numeral(who.pv, color=ink, semantics_label=spoken),
        kit.caption(f"/ {who.pv_max} PV", semantics_label=""),
    )
    pips = [ft.Container(height=8, bgcolor=ink if n < who.pv else palette.line) for n in range(who.pv_max)]
    return kit.card(head, kit.grid(pips, spacing=3), *_bonuses(screen, who), _buttons(screen, who), spacing=6)


def _bonuses(screen: EncounterScreen[Encounter], who: Combatant) -> list[ft.Control]:
    t = screen.t
    held = {"die": die_bonuses(who, who.but(nature="divin")), "damage": damage_bonuses(who)}
    lines = [t(f"lud_screen.{kind}_bonus", list=bonus_list(each, t)) for kind, each in held.items() if each]
    for boost, left in who.timers.items():
        lines.append(t("lud_screen.timer", why=t(f"lud.bonus.{boost}").capitalize(), n=left))
    return [screen.kit.caption("\n".join(lines))] if lines else []


def _buttons(screen: EncounterScreen[Encounter], who: Combatant) -> ft.Control:
    kit, t = screen.kit, screen.t
    button = partial(kit.button, expand=True, height=48, size=18)
    if who.fighting:
        actions = {"bonuses": partial(sheets.bonuses, screen, who)}
        if NEEDED[who.nature]:
            actions["power"] = partial(rolls.power, screen, who)
        buttons = [
            button(t(f"lud_screen.{key}"), action, name=t(f"lud_screen.{key}_of", name=who.name))
            for key, action in actions.items()
        ]
        flee = partial(screen.perform, Flee(who=who.name))
        buttons.append(button(t("lud_screen.flee"), flee, name=t("lud_screen.flee_of", name=who.name)))
    elif who.fled:
        buttons = [button(t("lud_screen.return"), partial(screen.perform, Return(who=who.name), quiet=True))]
    else:
        name = t("lud_screen.fate_of", name=who.name)
        buttons = [button(t("lud_screen.fate"), partial(sheets.fate, screen, who), name=name)]
    more = kit.icon_button(
        "more_horiz", t("lud_screen.more", name=who.name), partial(sheets.manage, screen, who)
    )
    return kit.row(*buttons, more, spacing=6)
