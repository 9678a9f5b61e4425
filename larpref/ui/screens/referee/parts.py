"""The pieces of an answer."""

import flet as ft

from larpref.larp.basis import Basis
from larpref.larp.steps import Outcome
from larpref.ui.widgets.kit import Kit
from larpref.wording.larp import capital
from larpref.wording.verdict import Line, faults


def shout(kit: Kit, outcome: Outcome) -> list[ft.Control]:
    """What the target must say, if anything."""
    if outcome.say is None:
        return []
    label = kit.caption(kit.app.t("referee.says"), text_align=ft.TextAlign.CENTER)
    word = kit.shout(capital(outcome.say), size=48)
    return [kit.card(label, word, edge=kit.palette.accent, padding=4, spacing=0)]


def legality(kit: Kit, outcome: Outcome) -> ft.Control:
    if outcome.warnings:
        return kit.badge(kit.app.t("referee.over"), color=kit.palette.danger, icon="warning")
    return kit.badge(kit.app.t("referee.legal"), icon="check")


def fault_banners(kit: Kit, outcome: Outcome) -> list[ft.Control]:
    return [kit.banner(text, "danger") for text in faults(kit.app.t, outcome)]


def line(kit: Kit, told: Line, headline: Basis = Basis.RULE) -> ft.Control:
    """A sentence and its badge, which only a rule under a headline marked as a rule does without."""
    if told.basis is None or told.basis is headline is Basis.RULE:
        return kit.text(told.text, size=15)
    return kit.row(kit.text(told.text, size=15, expand=True), kit.basis(str(told.basis)))
