"""The launch screen: a call, and its verdict at once."""

from functools import partial

import flet as ft

from larpref.basis import Basis
from larpref.ui.router import route_to
from larpref.ui.screens.holder.welcome import welcome
from larpref.ui.screens.log import note_buttons
from larpref.ui.screens.referee import parts
from larpref.ui.screens.referee.composer import Composer
from larpref.ui.widgets.flow import flow
from larpref.wording.headline import setting_names
from larpref.wording.terms import capital, mention, say
from larpref.wording.trials import cases, example_target
from larpref.wording.verdict import Line, Verdict, judge, passage_lines

TOOLS = (
    ("referee.scratch.short", "/referee/scratch", "track_changes"),
    ("referee.table.short", "/referee/table", "grid_on"),
    ("referee.lutte.short", "/referee/lutte", "sports_kabaddi"),
    ("sheets.find.short", "/sheets/find", "person_search"),
    ("codes.scan.short", "/codes", "qr_code_scanner"),
)


class VerdictScreen(Composer):
    def title(self) -> str:
        return self.t("referee.title")

    def actions(self) -> list[ft.Control]:
        self.follow_rules()
        return [
            self.kit.button(
                self.t(label),
                partial(self.app.go, route),
                icon=icon,
                kind="quiet",
                stacked=True,
                size=14,
                height=48,
                width=50,
            )
            for label, route, icon in TOOLS
            if self.rules.lutte or route != "/referee/lutte"
        ]

    def clear(self) -> None:
        self.target = example_target(self.t, self.rules)
        super().clear()

    def answer(self) -> list[ft.Control]:
        kit, t, rules = self.kit, self.t, self.rules
        verdict = judge(t, self.blow, self.target, rules, self.now)
        outcome = verdict.outcome
        controls = [*parts.lead(kit, verdict), *self.durations()]
        table = parts.case_table(kit, cases(t, self.blow, self.target, rules, self.now))
        if verdict.passages or outcome.before.figures != outcome.sheet.figures:
            controls.append(flow(kit, rules, outcome.before, outcome.sheet, verdict.notable))
        lines = [
            *map(Line, passage_lines(t, rules, verdict.notable)),
            *self._rulings(verdict),
            *verdict.lines,
        ]
        told = kit.column(*(parts.line(kit, line, verdict.basis) for line in lines), spacing=3)
        controls += [*table, told] if any(row.cases for row in self.scene.qualifiers) else [told, *table]
        source = kit.caption(f"{parts.source(kit, rules, verdict.basis, verdict.section)} {self._example()}")
        links = [
            kit.button(
                capital(self.call.word(key, rules)),
                partial(self.app.go, route_to("reference", key)),
                icon="menu_book",
                name=t("referee.look_up", keyword=key),
                hug=True,
                height=48,
                size=18,
            )
            for key in (*self.call.qualifiers, *self.call.effects)
        ]
        noted = t("log.verdict", call=self.call.text(rules) or t("larp.title.blow"), verdict=verdict.headline)
        note = note_buttons(self.app, text=noted, hug=True, height=48, size=18)
        return [*welcome(self, busy=bool(self.phrase.text)), *controls, source, kit.wrap([*links, *note])]

    def _rulings(self, verdict: Verdict) -> list[Line]:
        """The pools whose part is not the rulebook's, when the headline's badge does not say so."""
        t, lines = self.t, []
        for basis, key in ((Basis.HOUSE, "referee.changed"), (Basis.INTERPRETATION, "referee.ruled")):
            pools = [mention(t, self.rules.pools[p.pool]) for p in verdict.notable if p.basis is basis]
            if pools and verdict.basis is not basis:
                lines.append(Line(t(key, pools=", ".join(pools)), basis))
        return lines

    def _example(self) -> str:
        t, target, rules = self.t, self.target, self.rules
        held = (pool for pool in rules.pools.values() if target.points(pool.key) or pool is rules.life)
        *first, last = (f"{target.points(pool.key)} {say(t, pool.brief)}" for pool in held)
        points = t("referee.and", first=", ".join(first), last=last) if first else last
        facts = [t("referee.example", points=points)]
        if target.helmet:
            facts.append(t("referee.helmeted"))
        facts += [mention(t, rules.protections[key]) for key in target.traits]
        if setting := setting_names(t, rules, self.on, self.circumstances):
            facts.append(t("referee.hit_on", place=", ".join(setting)))
        return ", ".join(facts) + "."
