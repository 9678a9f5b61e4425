"""The numbers of a sheet, to be read at arm's length."""

from functools import partial

import flet as ft

from larpref.larp import status
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook
from larpref.ui.widgets.kit import Kit
from larpref.wording.terms import say

HUGE = 72
COMPACT = 46
PER_LINE = 5


class Gauge:
    """One value. Screen readers get it whole: its name, then « 3/5 »."""

    def __init__(
        self, kit: Kit, rules: Rulebook, key: str, *, huge: bool = False, compact: bool = False
    ) -> None:
        pool = rules.gauges[key]
        label = say(kit.t, pool.brief)
        self.kit, self.label, self.ink = kit, label, kit.palette.pool(pool)
        self.empty_ink = kit.palette.danger if pool is rules.life else kit.palette.muted
        self.value = kit.numeral(size=28)
        self.most = kit.numeral(size=26 if huge else 15, color=kit.palette.muted, semantics_label="")
        name = kit.title(label, size=22 if huge else 13, color=self.ink, semantics_label="", max_lines=1)
        name.overflow = ft.TextOverflow.ELLIPSIS
        if huge:
            name.expand = name.expand_loose = True
        figures = kit.row(
            self.value,
            self.most,
            spacing=2,
            alignment=ft.MainAxisAlignment.CENTER,
            vertical_alignment=ft.CrossAxisAlignment.END,
        )
        box = partial(ft.Container, bgcolor=kit.palette.surface, border=ft.Border.all(1, self.ink))
        self.control: ft.Control
        if huge and compact:
            self.value.size, self.most.size, name.size = COMPACT, 22, 20
            self.most.margin = ft.Margin.only(bottom=4)
            line = kit.row(
                kit.pool_icon(pool, size=18), name, figures, spacing=4, alignment=ft.MainAxisAlignment.CENTER
            )
            self.control = box(line, padding=ft.Padding.symmetric(vertical=2, horizontal=6))
        elif huge:
            self.value.size = HUGE
            self.most.margin = ft.Margin.only(bottom=8)
            heading = kit.row(kit.pool_icon(pool), name, spacing=6, alignment=ft.MainAxisAlignment.CENTER)
            self.control = box(kit.column(heading, figures, spacing=0), padding=ft.Padding.only(top=6))
        else:
            if len(rules.gauges) - len(rules.main_pools) < PER_LINE - 1:
                name.size = 16 * kit.scale
            name.text_align = ft.TextAlign.CENTER
            self.control = kit.column(figures, name, spacing=0)

    def set(self, value: int, most: int | None = None) -> None:
        out_of = "" if most is None else f"/{most}"
        ink = self.ink if value > 0 else self.empty_ink
        self.kit.set(self.value, value=str(value), color=ink, semantics_label=f"{self.label} {value}{out_of}")
        self.kit.set(self.most, value=out_of)


class Gauges:
    def __init__(self, kit: Kit, rules: Rulebook, *, compact: bool = False) -> None:
        self.rules, main = rules, rules.main_pools
        self.gauges = {key: Gauge(kit, rules, key, huge=key in main, compact=compact) for key in rules.gauges}
        self.controls = [kit.grid([self.gauges[key].control for key in main], spacing=8)]
        if small := [gauge.control for key, gauge in self.gauges.items() if key not in main]:
            columns = len(small) if len(small) <= PER_LINE else -(-len(small) // 2)
            self.controls.append(kit.grid(small, columns, spacing=2))

    def set(self, sheet: Sheet) -> None:
        rules = self.rules
        for key, gauge in self.gauges.items():
            gauge.set(status.value(sheet, key, rules), sheet.most(key) if key in rules.bounded else None)
