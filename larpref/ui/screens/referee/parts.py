"""The pieces of an answer."""

import flet as ft

from larpref.basis import Basis
from larpref.larp.basis import Section
from larpref.larp.steps import Outcome
from larpref.ui.widgets.kit import Kit
from larpref.wording.larp import capital, step_text
from larpref.wording.verdict import Line, Standing, Verdict, objections


def lead(kit: Kit, verdict: Verdict) -> list[ft.Control]:
    """What is said aloud comes first: the headline if the call is wrong, or else the target's answer."""
    t, basis, outcome, standings = kit.t, verdict.basis, verdict.outcome, verdict.standings
    wrong = objections(outcome)
    ink = kit.palette.danger if outcome.warnings else None
    title = kit.title(verdict.headline, size=26 if wrong else 30, color=ink)
    marks = [kit.basis(basis), _legality(kit, outcome)]
    if basis is not Basis.HOUSE and verdict.by_house_rule:
        marks.insert(0, kit.basis(Basis.HOUSE))
    return [
        *([title, *_shout(kit, outcome)] if wrong else [*_shout(kit, outcome), title]),
        *([kit.column(*(_standing(kit, each) for each in standings), spacing=0)] if standings else []),
        kit.wrap(marks),
        *(kit.banner(step_text(t, step), "danger") for step in wrong[1:]),
    ]


def source(kit: Kit, basis: Basis, section: Section) -> str:
    return kit.t("referee.section.house" if basis is Basis.HOUSE else "referee.section", section=section)


def line(kit: Kit, told: Line, headline: Basis = Basis.RULE) -> ft.Control:
    """A sentence and its badge, which only a rule under a headline marked as a rule does without."""
    if told.basis is None or told.basis is headline is Basis.RULE:
        return kit.text(told.text, size=15)
    return kit.row(kit.text(told.text, size=15, expand=True), kit.basis(str(told.basis)))


def _shout(kit: Kit, outcome: Outcome) -> list[ft.Control]:
    if outcome.say is None:
        return []
    label = kit.caption(kit.t("referee.says"), expand=True)
    word = kit.shout(capital(outcome.say), size=46, max_lines=1)
    return [kit.card(kit.row(label, word), edge=kit.palette.accent, padding=6)]


def _standing(kit: Kit, standing: Standing) -> ft.Control:
    color = kit.palette.good if standing.legal else kit.palette.danger
    mark = kit.icon("check" if standing.legal else "warning", color=color, size=20)
    return kit.row(mark, kit.text(standing.text, size=15, bold=True, expand=True), spacing=6)


def _legality(kit: Kit, outcome: Outcome) -> ft.Control:
    if outcome.warnings:
        return kit.badge(kit.t("referee.over"), color=kit.palette.danger, icon="warning")
    return kit.badge(kit.t("referee.legal"), icon="check")
