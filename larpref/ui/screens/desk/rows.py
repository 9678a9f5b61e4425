"""The cards of a person's screen: an item with its foam, and a past decision."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.basis import Basis
from larpref.game.records import Check
from larpref.larp.audit import UNSAFE, GearAudit
from larpref.larp.gear import Gear
from larpref.ui.screens.desk.parts import DeskScreen, headline
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.buttons import NORMAL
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


def item_row(kit: Kit, audit: GearAudit, edit: Action | None, change: Callable[..., object]) -> ft.Control:
    """`change` takes fields of the item. One that is plainly in order keeps its reason for its own screen.

    With no `edit`, it is only shown.
    """
    t, gear, rules = kit.t, audit.gear, audit.rules
    summary, note = headline(t, audit), note_text(t, audit)
    facts = [
        *([] if summary.startswith(gear.name) else [gear.name]),
        *measure_texts(t, gear, rules),
        *([capital(material_name(t, rules, gear.material))] if gear.material else []),
        *([t(f"desk.{gear.enchantment}")] if gear.enchantment else []),
    ]
    label, icon, tone = ("aside", "do_not_disturb_on", "warning") if gear.aside else FOAMS[gear.foam_safe]
    color = getattr(kit.palette, tone)
    foam = kit.icon(icon, color=color, size=16), kit.title(t(f"desk.{label}"), size=15, color=color)
    head = [kit.text(" · ".join(facts), bold=True, size=15)] if facts else []
    head.insert(int(not summary.startswith(gear.name)), kit.title(summary, size=20, color=kit.palette.accent))
    told = kit.column(*head, kit.row(*foam, spacing=4), spacing=0)
    opener = ft.Container(kit.tappable(told, edit) if edit else told, expand=True)
    buttons = _buttons(kit, gear, change) if edit else []
    below: list[ft.Control] = [kit.text(note, size=15)] if note else []
    if (basis := audit.reason.basis) != Basis.RULE or {*audit.findings} - {UNSAFE}:
        below += [kit.caption(reason_text(t, audit)), *([kit.wrap([kit.basis(basis)])] if basis else [])]
    edge = kit.palette.danger if audit.findings else kit.palette.outline
    return kit.card(kit.row(opener, *buttons, spacing=6), *below, edge=edge, padding=8, spacing=3)


def _buttons(kit: Kit, gear: Gear, change: Callable[..., object]) -> list[ft.Control]:
    """A second tap on the lit button changes nothing, since gloves tap twice."""
    t = kit.t
    if gear.aside:
        name = t("desk.take_back", name=gear.name)
        return [kit.button("", partial(change, aside=False), icon="undo", name=name, width=NORMAL)]
    return [
        kit.button(
            "",
            partial(change, foam_safe=safe),
            icon=FOAMS[safe][1],
            name=t("desk.of", name=t(f"desk.{FOAMS[safe][0]}"), what=gear.name),
            width=NORMAL,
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
