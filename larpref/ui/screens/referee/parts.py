"""The pieces of an answer."""

import flet as ft

from larpref.basis import Basis
from larpref.larp.steps import Outcome
from larpref.rulebook import Rulebook
from larpref.ui.widgets.kit import Kit
from larpref.wording.larp import step_text
from larpref.wording.terms import capital, say
from larpref.wording.trials import Case
from larpref.wording.verdict import Line, Standing, Verdict, objections

LONG = 40
"""A headline of more letters than this is set smaller."""


def lead(kit: Kit, verdict: Verdict, *, call: bool = True) -> list[ft.Control]:
    """What is said aloud comes first: the headline if the call is wrong, or else the target's answer."""
    t, basis, outcome, standings = kit.t, verdict.basis, verdict.outcome, verdict.standings
    wrong = objections(outcome)
    ink = kit.palette.danger if outcome.warnings else None
    title = kit.title(verdict.headline, size=26 if wrong or len(verdict.headline) > LONG else 30, color=ink)
    marks = [kit.basis(basis), *([_legality(kit, outcome)] if call else [])]
    if basis is not Basis.HOUSE and verdict.by_house_rule:
        marks.insert(0, kit.basis(Basis.HOUSE))
    return [
        *([title, *_shout(kit, outcome)] if wrong else [*_shout(kit, outcome), title]),
        *([kit.column(*(_standing(kit, each) for each in standings), spacing=0)] if standings else []),
        kit.wrap(marks),
        *(kit.banner(step_text(t, step), "danger") for step in wrong[1:]),
    ]


def case_table(kit: Kit, cases: list[Case]) -> list[ft.Control]:
    """Each setting beside what the call does in it."""
    rule = ft.Border.only(top=ft.BorderSide(1, kit.palette.line))
    rows = [
        ft.Container(
            kit.row(
                kit.text(setting, size=15, bold=True, expand=2),
                kit.text(result, size=15, expand=3),
                vertical_alignment=ft.CrossAxisAlignment.START,
            ),
            padding=ft.Padding.symmetric(vertical=3),
            border=rule,
        )
        for setting, result in cases
    ]
    return [kit.column(*rows, spacing=0)] if rows else []


def source(kit: Kit, rules: Rulebook, basis: Basis, section: str | None) -> str:
    if section is None:
        key = "referee.section.added" if basis is Basis.HOUSE else "referee.section.none"
        return kit.t(key, rulebook=say(kit.t, rules.heading))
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
    word = kit.shout(
        capital(outcome.say),
        size=46 if len(outcome.say) <= 10 else 32,
        max_lines=2,
        expand=2,
        text_align=ft.TextAlign.END,
    )
    return [kit.card(kit.row(label, word), edge=kit.palette.accent, padding=6)]


def _standing(kit: Kit, standing: Standing) -> ft.Control:
    color = kit.palette.good if standing.legal else kit.palette.danger
    mark = kit.icon("check" if standing.legal else "warning", color=color, size=20)
    return kit.row(mark, kit.text(standing.text, size=15, bold=True, expand=True), spacing=6)


def _legality(kit: Kit, outcome: Outcome) -> ft.Control:
    if outcome.warnings:
        return kit.badge(kit.t("referee.over"), color=kit.palette.danger, icon="warning")
    return kit.badge(kit.t("referee.legal"), icon="check")
