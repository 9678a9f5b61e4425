"""A fighter at a glance."""

import flet as ft

from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import actions_left, has_movement, pool_size
from larpref.tabletop.ether.state import Encounter, Fighter
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.kit import Kit


def fighter_card(kit: Kit, state: Encounter, fighter: Fighter, on_tap: Action) -> ft.Control:
    t, palette = kit.t, kit.palette
    standing, left = fighter.condition == "standing", actions_left(fighter)
    low = fighter.pv <= rules.courage_threshold(fighter)
    pv = t("ether.ui.pv", pv=fighter.pv, most=fighter.pv_max)
    pips = [
        kit.icon("circle" if n < left else "circle_outlined", color=palette.accent, size=16)
        for n in range(pool_size(fighter))
    ]
    walk = kit.icon("directions_run", color=palette.accent, size=18, label=t("ether.ui.can_move"))
    walk.visible = has_movement(fighter, state.rulings)
    badges = _badges(kit, fighter)
    return kit.card(
        kit.row(
            kit.title(fighter.name, color=None if standing else palette.muted, expand=True),
            kit.numeral(pv, size=24, color=palette.danger if low else None),
        ),
        ft.Row(
            [
                ft.Container(height=5, expand=share, bgcolor=color)
                for share, color in (
                    (max(0, fighter.pv), palette.red),
                    (fighter.pv_max - max(0, fighter.pv), palette.line),
                )
                if share > 0
            ],
            spacing=0,
        ),
        kit.row(
            *pips,
            walk,
            kit.caption(t("ether.ui.actions", n=left), expand=True),
            spacing=3,
        ),
        kit.caption(t("ether.ui.scores", att=fighter.att, parade=fighter.parade, ad=fighter.ad)),
        *([kit.wrap(badges)] if badges else []),
        on_tap=on_tap,
        edge=palette.accent if standing and fighter.side == state.side else None,
        spacing=6,
    )


def _badges(kit: Kit, fighter: Fighter) -> list[ft.Control]:
    t, palette, turn, spell = kit.t, kit.palette, fighter.turn, fighter.spell
    warnings = {
        "off_balance": turn.off_balance,
        "stumbled": turn.stumbled,
        "dodged": turn.dodge is not None,
        "untrained": not rules.is_trained(fighter),
    }
    counts = {
        "reserved": fighter.reserved,
        "to_load": fighter.to_load,
        "bol": fighter.bol,
        "manque": fighter.manque,
        "destin": fighter.destin,
        "growth": rules.growth_left(fighter),
    }
    badges = []
    if fighter.condition != "standing":
        label = t(f"ether.field.condition.{fighter.condition}")
        badges.append(kit.badge(label, color=palette.danger, icon="dangerous"))
    if fighter.posture != "classique":
        badges.append(kit.badge(t(f"ether.field.posture.{fighter.posture}"), color=palette.accent))
    badges += [
        kit.badge(t(f"ether.badge.{key}"), color=palette.warning) for key, on in warnings.items() if on
    ]
    if spell:
        key = "ether.badge.incanting" if spell.turns else "ether.badge.ready"
        label = t(key, n=spell.turns) + (f" · {spell.name[:16]}" if spell.name else "")
        badges.append(kit.badge(label, color=palette.accent, icon="auto_awesome"))
    if fighter.mana_max:
        badges.append(kit.badge(t("ether.badge.mana", n=fighter.mana, most=fighter.mana_max)))
    return badges + [kit.badge(t(f"ether.badge.{key}", n=n)) for key, n in counts.items() if n]
