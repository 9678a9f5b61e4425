"""Every call against every pool or, in a game where none goes through any, what each call does."""

from functools import partial

import flet as ft

from larpref.basis import Basis
from larpref.game.rules import current_rules
from larpref.larp.route import Passage
from larpref.rulebook import Rulebook
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.widgets.flow import DOES_ICONS, passage_mark, passage_words
from larpref.wording.bypass_chart import call_name, chart, crib
from larpref.wording.terms import say

NAME_WIDTH = 96


class BypassChartScreen(Screen):
    tabs = False

    @property
    def rules(self) -> Rulebook:
        return current_rules(self.app.journal)

    def title(self) -> str:
        return self.t("referee.table.title" if chart(self.rules) else "referee.table.calls")

    def body(self) -> list[ft.Control]:
        if rows := chart(self.rules):
            lines = [self._heads(), *(self._row(key, passages) for key, passages in rows.items())]
        else:
            lines = [
                self.kit.list_row(
                    line.name, partial(self._judge, line.key) if line.called else None, detail=line.text
                )
                for line in crib(self.t, self.rules)
            ]
        return [self.kit.column(*lines, spacing=0)]

    def refresh(self) -> None:
        self.rebuild()

    def dock(self) -> list[ft.Control]:
        """The columns' names again and the key, in view however far the chart is scrolled."""
        kit, t = self.kit, self.t
        if not (rows := chart(self.rules).values()):
            return []
        used = {passage.does for passages in rows for passage in passages}
        key = [
            kit.badge(t(f"larp.does.{does}"), icon=icon) for does, icon in DOES_ICONS.items() if does in used
        ]
        bases = {passage.basis for passages in rows for passage in passages} - {Basis.RULE}
        key += [kit.basis(basis) for basis in Basis if basis in bases]
        return [self._heads(), kit.wrap(key, spacing=4)]

    def _heads(self) -> ft.Control:
        kit = self.kit
        heads = [
            kit.column(
                kit.pool_icon(pool, size=18),
                kit.title(say(self.t, pool.brief), size=13, max_lines=2, text_align=ft.TextAlign.CENTER),
                spacing=2,
                horizontal_alignment=ft.CrossAxisAlignment.CENTER,
                expand=True,
            )
            for pool in self.rules.pools.values()
        ]
        return kit.row(
            ft.Container(width=NAME_WIDTH), *heads, spacing=0, vertical_alignment=ft.CrossAxisAlignment.START
        )

    def _row(self, key: str | None, passages: tuple[Passage, ...]) -> ft.Control:
        kit, t, rules = self.kit, self.t, self.rules
        label = call_name(t, rules, key)
        cells = [ft.Container(passage_mark(kit, passage), expand=True) for passage in passages]
        box = ft.Container(
            kit.row(
                kit.title(
                    label,
                    size=18,
                    width=NAME_WIDTH,
                    max_lines=2,
                    overflow=ft.TextOverflow.ELLIPSIS,
                    semantics_label="",
                ),
                *cells,
                spacing=0,
            ),
            height=48,
            border=ft.Border.only(bottom=ft.BorderSide(1, self.palette.line)),
        )
        words = ", ".join(f"{say(t, rules.pools[p.pool].title)} {passage_words(kit, p)}" for p in passages)
        return kit.tappable(box, partial(self._judge, key), name=f"{label}. {words}")

    def _judge(self, key: str | None) -> object:
        return self.app.go(route_to("referee", "call", key) if key else "/referee/call")
