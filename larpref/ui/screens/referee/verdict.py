"""The launch screen: a call, and its verdict at once."""

from functools import partial

import flet as ft

from larpref.basis import Basis
from larpref.transitional import ARMOUR, HEAD
from larpref.ui.router import route_to
from larpref.ui.screens.referee import parts
from larpref.ui.screens.referee.composer import Composer
from larpref.ui.widgets.flow import flow
from larpref.wording.larp import capital
from larpref.wording.verdict import Line, Verdict, example_target, judge, passage_lines

TOOLS = (
    ("referee.scratch.short", "/referee/scratch", "track_changes"),
    ("referee.table.short", "/referee/table", "grid_on"),
    ("referee.lutte.short", "/referee/lutte", "sports_kabaddi"),
    ("codes.scan.short", "/codes", "qr_code_scanner"),
)


class VerdictScreen(Composer):
    def title(self) -> str:
        return self.t("referee.title")

    def actions(self) -> list[ft.Control]:
        return [
            self.kit.button(
                self.t(label),
                partial(self.app.go, route),
                icon=icon,
                kind="quiet",
                stacked=True,
                size=14,
                height=48,
                width=56,
            )
            for label, route, icon in TOOLS
        ]

    def clear(self) -> None:
        self.target = example_target(self.t)
        super().clear()

    def answer(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        verdict = judge(t, self.blow, self.target, self.rules, self.now)
        outcome = verdict.outcome
        controls = [*parts.lead(kit, verdict), *self.durations()]
        if verdict.passages:
            controls.append(flow(kit, outcome.before, outcome.sheet, verdict.passages))
        lines = [*map(Line, passage_lines(t, verdict.passages)), *self._rulings(verdict), *verdict.lines]
        controls.append(kit.column(*(parts.line(kit, line, verdict.basis) for line in lines), spacing=3))
        source = kit.caption(f"{parts.source(kit, verdict.basis, verdict.section)} {self._example()}")
        links = [
            kit.button(
                capital(self.call.name(key)),
                partial(self.app.go, route_to("reference", key)),
                icon="menu_book",
                name=t("referee.look_up", keyword=key),
                hug=True,
                height=48,
                size=18,
            )
            for key in (*self.call.qualifiers, *self.call.effects)
        ]
        return [*controls, source, kit.wrap(links)]

    def _rulings(self, verdict: Verdict) -> list[Line]:
        """The pools whose part is not the rulebook's, when the headline's badge does not say so."""
        t, lines = self.t, []
        for basis, key in ((Basis.HOUSE, "referee.changed"), (Basis.INTERPRETATION, "referee.ruled")):
            pools = [t(f"referee.pool.{p.pool}") for p in verdict.passages if p.basis is basis]
            if pools and verdict.basis is not basis:
                lines.append(Line(t(key, pools=", ".join(pools)), basis))
        return lines

    def _example(self) -> str:
        t, target = self.t, self.target
        facts = [t("referee.example", pa=target.pa, pv=target.pv)]
        if target.helmet:
            facts.append(t("referee.helmeted"))
        if self.on:
            place = {HEAD: t("referee.head"), ARMOUR: t("larp.field.armour")}.get(self.on, self.on)
            facts.append(t("referee.hit_on", place=place.lower()))
        return ", ".join(facts) + "."
