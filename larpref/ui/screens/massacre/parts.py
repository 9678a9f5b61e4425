"""What the answer is drawn with: a side at a glance, a call's card, and the panels of detail."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from larpref.larp.sides import Side, Volley, heads
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.screens.massacre.creatures import paged
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.kit import Kit
from larpref.wording import massacre as words
from larpref.wording.bestiary import fault_lines
from larpref.wording.massacre import Group, Line, call_title

REMARKS = 4
NAMED_IN_FULL = 40
MARKS = {
    "alarm": ("warning", "danger"),
    "calm": ("check_circle", "good"),
    "weakest": ("heart_broken", "muted"),
    "deadliest": ("campaign", "muted"),
    "total": ("functions", "muted"),
    "stops": ("shield", "warning"),
    "useless": ("block", "warning"),
    "later": ("hourglass_bottom", "danger"),
    "does": ("flare", "accent"),
    "changes": ("swap_horiz", "muted"),
    "fault": ("warning", "warning"),
    "setting": ("tune", "muted"),
}
CENTRE = ft.TextAlign.CENTER


def line(kit: Kit, said: Line, size: float = 14) -> ft.Control:
    icon, tone = MARKS.get(said.kind, ("info_outline", "muted"))
    text = f"{said.text} ({said.whom})" if said.whom else said.text
    return kit.row(
        kit.icon(icon, color=getattr(kit.palette, tone), size=18),
        kit.text(text, size=size, bold=said.kind == "alarm", expand=True),
        vertical_alignment=ft.CrossAxisAlignment.START,
    )


def tile(kit: Kit, label: str, side: Side) -> ft.Control:
    """The plain blows that one of this side takes to fall."""
    plain = side.volleys[0]
    if span := plain.span:
        unit = kit.t("massacre.one_to_fall" if span[1] == 1 else "massacre.several_to_fall")
    else:
        unit = kit.t("massacre.no_plain_fall" if side.standing else "massacre.nobody")
    return kit.card(
        kit.title(label, size=18, text_align=CENTRE, max_lines=1),
        kit.numeral(
            words.figure(plain) or "–", size=48, color=kit.palette.accent, text_align=CENTRE, max_lines=1
        ),
        kit.caption(unit, text_align=CENTRE),
        padding=8,
        spacing=0,
    )


def volley_card(
    kit: Kit, rules: Rulebook, volley: Volley, elsewhere: Sequence[Volley], on_tap: Action
) -> ft.Control:
    t = kit.t
    call = kit.title(call_title(t, rules, volley.blow.call), size=21, expand=3)
    colour = kit.palette.accent if volley.span else kit.palette.muted
    blows = kit.title(
        words.blows_text(t, volley), size=21, color=colour, expand=2, text_align=ft.TextAlign.END
    )
    remarks = words.remarks(t, rules, volley)
    lines = [Line("fault", text) for text in fault_lines(t, rules, volley.blow.call)] + remarks[:REMARKS]
    lines += words.settings(t, rules, volley, elsewhere)
    by = [kit.caption(words.names(t, volley.by))] if volley.by else []
    more = [kit.caption(t("massacre.more", n=len(remarks) - REMARKS))] if remarks[REMARKS:] else []
    controls = [kit.row(call, blows), *by, *(line(kit, each) for each in lines), *more]
    return kit.card(*controls, on_tap=on_tap, spacing=4, padding=10)


def open_volley(app: App, rules: Rulebook, volley: Volley, *pinned: ft.Control) -> None:
    """Everyone, by what the call does to them."""
    kit, t = app.kit, app.t

    def card(group: Group) -> ft.Control:
        count = kit.title(f"×{heads(group.contenders)}", size=21, color=kit.palette.muted)
        return kit.card(
            kit.row(kit.title(group.result, size=21, color=kit.palette.accent, expand=True), count),
            kit.text(words.named(t, group.contenders, NAMED_IN_FULL), size=15),
            *(line(kit, note) for note in group.notes),
            spacing=4,
        )

    cards = paged(app, [partial(card, group) for group in words.groups(t, rules, volley)])
    close = kit.big(t("common.back"), app.close_panel)
    app.panel(call_title(t, rules, volley.blow.call), cards, pinned=[kit.grid([*pinned, close])])


def open_book(app: App, rules: Rulebook, name: str, volleys: Sequence[Volley]) -> None:
    """Each call of the rulebook, shouted alone at one creature."""
    kit, t = app.kit, app.t
    cards = [
        kit.card(kit.text(heading, bold=True), kit.text(", ".join(calls), size=15), spacing=2)
        for heading, calls in words.by_result(t, rules, volleys).items()
    ]
    close = kit.big(t("common.back"), app.close_panel)
    app.panel(name, kit.caption(t("massacre.book.help")), *cards, pinned=[close])
