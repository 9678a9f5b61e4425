"""The cards of a person's screen: an item with its foam, and a past decision."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.records import Check
from larpref.larp.audit import GearAudit
from larpref.larp.gear import Gear
from larpref.ui.screens.desk.parts import DeskScreen, headline
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.buttons import BIG
from larpref.ui.widgets.kit import Kit
from larpref.wording.audit import finding_text, material_name, measure_texts, note_text, reason_text
from larpref.wording.terms import capital

DECISIONS = {
    "accepted": ("check_circle", "good"),
    "overridden": ("gavel", "warning"),
    "refused": ("block", "danger"),
}
FOAMS = {
    True: ("foam_safe", "check", "good"),
    False: ("foam_unsafe", "dangerous", "danger"),
    None: ("foam_unchecked", "help_outline", "muted"),
}


def item_row(kit: Kit, audit: GearAudit, edit: Action, change: Callable[..., object]) -> ft.Control:
    """`change` takes fields of the item. Its height is the same whatever its foam, so that no row moves."""
    t, gear = kit.t, audit.gear
    marks = [kit.basis(audit.reason.basis)] if audit.reason.basis else []
    if gear.enchantment:
        marks.append(kit.badge(t(f"desk.{gear.enchantment}"), icon="auto_awesome"))
    if gear.material:
        marks.append(kit.badge(capital(material_name(t, audit.rules, gear.material))))
    summary, note = headline(t, audit), note_text(t, audit)
    marks = [*map(kit.badge, measure_texts(t, gear, audit.rules)), *marks]
    label, icon, tone = ("aside", "do_not_disturb_on", "warning") if gear.aside else FOAMS[gear.foam_safe]
    color = getattr(kit.palette, tone)
    text = kit.column(
        *([] if summary.startswith(gear.name) else [kit.text(gear.name, bold=True)]),
        kit.title(summary, size=20, color=kit.palette.accent),
        *([kit.text(note, size=15)] if note else []),
        kit.caption(reason_text(t, audit)),
        kit.wrap(marks),
        kit.row(
            kit.icon(icon, color=color, size=16),
            kit.title(t(f"desk.{label}"), size=15, color=color),
            spacing=4,
        ),
        spacing=3,
    )
    opener = ft.Container(kit.tappable(text, edit), expand=True)
    edge = kit.palette.danger if audit.findings else kit.palette.outline
    return kit.card(
        kit.row(opener, kit.column(*_buttons(kit, gear, change), spacing=6, width=BIG)), edge=edge, padding=8
    )


def _buttons(kit: Kit, gear: Gear, change: Callable[..., object]) -> list[ft.Control]:
    """A second tap on the lit button changes nothing, since gloves tap twice."""
    t = kit.t
    if gear.aside:
        name = t("desk.take_back", name=gear.name)
        return [kit.button("", partial(change, aside=False), icon="undo", name=name)]
    return [
        kit.button(
            "",
            partial(change, foam_safe=safe),
            icon=FOAMS[safe][1],
            name=t("desk.of", name=t(f"desk.{FOAMS[safe][0]}"), what=gear.name),
            selected=gear.foam_safe is safe,
            kind="secondary" if safe else "danger",
        )
        for safe in (True, False)
    ]


def check_row(screen: DeskScreen, check: Check) -> ft.Control:
    kit, t = screen.kit, screen.t
    icon, tone = DECISIONS[check.decision]
    heading = kit.text(t(f"desk.did.{check.decision}", by=check.by), bold=True, expand=True)
    lines = [kit.row(kit.icon(icon, color=getattr(kit.palette, tone)), heading)]
    said = [kit.text(t("desk.because", reason=check.reason), size=15)] if check.reason else []
    found = [kit.caption(finding_text(t, each, screen.rules)) for each in dict.fromkeys(check.findings)]
    return kit.card(*lines, *said, *found, kit.caption(screen.stamp(check.at, check.device)), spacing=3)
