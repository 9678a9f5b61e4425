"""Every qualifier against every pool."""

from functools import partial

import flet as ft

from larpref.basis import Basis
from larpref.game.rules import current_rules
from larpref.larp.keywords import POOLS
from larpref.larp.route import Passage, bypass_chart
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.widgets.flow import DOES_ICONS, passage_mark, passage_words
from larpref.wording.larp import capital

NAME_WIDTH = 96


class BypassChartScreen(Screen):
    tabs = False

    def title(self) -> str:
        return self.t("referee.table.title")

    def body(self) -> list[ft.Control]:
        rows = bypass_chart(current_rules(self.app.journal))
        lines = [self._row(key, passages) for key, passages in rows.items()]
        return [self.kit.column(self._heads(), *lines, spacing=0)]

    def dock(self) -> list[ft.Control]:
        """The columns' names again and the key, in view however far the chart is scrolled."""
        kit, t = self.kit, self.t
        key = [kit.badge(t(f"larp.does.{does}"), icon=icon) for does, icon in DOES_ICONS.items()]
        rows = bypass_chart(current_rules(self.app.journal)).values()
        bases = {passage.basis for passages in rows for passage in passages} - {Basis.RULE}
        key += [kit.basis(basis) for basis in Basis if basis in bases]
        return [self._heads(), kit.wrap(key, spacing=4)]

    def _heads(self) -> ft.Control:
        kit = self.kit
        heads = [
            kit.column(
                kit.pool_icon(pool, size=18),
                kit.title(self.t(f"larp.short.{pool}"), size=13, max_lines=2, text_align=ft.TextAlign.CENTER),
                spacing=2,
                horizontal_alignment=ft.CrossAxisAlignment.CENTER,
                expand=True,
            )
            for pool in POOLS
        ]
        return kit.row(
            ft.Container(width=NAME_WIDTH), *heads, spacing=0, vertical_alignment=ft.CrossAxisAlignment.START
        )

    def _row(self, key: str | None, passages: tuple[Passage, ...]) -> ft.Control:
        kit, t = self.kit, self.t
        label = capital(key) if key else t("larp.title.blow")
        cells = [ft.Container(passage_mark(kit, passage), expand=True) for passage in passages]
        box = ft.Container(
            kit.row(kit.title(label, size=18, width=NAME_WIDTH, semantics_label=""), *cells, spacing=0),
            height=48,
            border=ft.Border.only(bottom=ft.BorderSide(1, self.palette.line)),
        )
        words = ", ".join(f"{t(f'larp.pool.{p.pool}')} {passage_words(kit, p)}" for p in passages)
        route = route_to("referee", "call", key) if key else "/referee/call"
        return kit.tappable(box, partial(self.app.go, route), name=f"{label}. {words}")
