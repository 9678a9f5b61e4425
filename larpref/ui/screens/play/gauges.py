"""The numbers of a sheet, to be read at arm's length."""

import flet as ft

from larpref.larp.keywords import TEMPORARY_POOLS
from larpref.larp.sheet import Sheet
from larpref.ui.widgets.base import plate
from larpref.ui.widgets.kit import Kit

HUGE = 72
COMPACT = 46


class Gauge:
    """One value. Screen readers get it whole: « PV 3/5 »."""

    def __init__(self, kit: Kit, pool: str, label: str, *, huge: bool = False, compact: bool = False) -> None:
        self.kit, self.label, self.ink = kit, label, kit.palette.pool(pool)
        self.empty_ink = kit.palette.danger if pool == "pv" else kit.palette.muted
        self.value = kit.numeral(size=28)
        self.most = kit.numeral(size=26 if huge else 15, color=kit.palette.muted, semantics_label="")
        name = kit.title(label, size=22 if huge else 13, color=self.ink, semantics_label="", max_lines=1)
        figures = kit.row(
            self.value,
            self.most,
            spacing=2,
            alignment=ft.MainAxisAlignment.CENTER,
            vertical_alignment=ft.CrossAxisAlignment.END,
        )
        self.control: ft.Control
        if huge and compact:
            self.value.size, self.most.size, name.size = COMPACT, 22, 20
            self.most.margin = ft.Margin.only(bottom=4)
            line = kit.row(
                kit.pool_icon(pool, size=18), name, figures, spacing=4, alignment=ft.MainAxisAlignment.CENTER
            )
            self.control = plate(
                ft.Container(line, padding=3), fill=kit.palette.surface, edge=self.ink, cut=14
            )
        elif huge:
            self.value.size = HUGE
            self.most.margin = ft.Margin.only(bottom=8)
            heading = kit.row(kit.pool_icon(pool), name, spacing=6, alignment=ft.MainAxisAlignment.CENTER)
            box = ft.Container(kit.column(heading, figures, spacing=0), padding=ft.Padding.only(top=8))
            self.control = plate(box, fill=kit.palette.surface, edge=self.ink, cut=14)
        else:
            name.text_align = ft.TextAlign.CENTER
            self.control = kit.column(figures, name, spacing=0)

    def set(self, value: int, most: int | None = None) -> None:
        out_of = "" if most is None else f"/{most}"
        ink = self.ink if value else self.empty_ink
        self.kit.set(self.value, value=str(value), color=ink, semantics_label=f"{self.label} {value}{out_of}")
        self.kit.set(self.most, value=out_of)


class Gauges:
    def __init__(self, kit: Kit, *, compact: bool = False) -> None:
        t = kit.t
        self.pv, self.pa = (
            Gauge(kit, pool, t(f"larp.short.{pool}"), huge=True, compact=compact) for pool in ("pv", "pa")
        )
        self.pe, self.pf = (Gauge(kit, pool, t(f"larp.field.{pool}")) for pool in ("pe", "pf"))
        self.temporary = {pool: Gauge(kit, pool, t(f"larp.short.{pool}")) for pool in TEMPORARY_POOLS[::-1]}
        small = [gauge.control for gauge in (*self.temporary.values(), self.pe, self.pf)]
        self.controls = [kit.grid([self.pv.control, self.pa.control], spacing=8), kit.grid(small, spacing=2)]

    def set(self, sheet: Sheet, strength: int) -> None:
        self.pv.set(sheet.pv, sheet.pv_max)
        self.pa.set(sheet.pa, sheet.pa_max)
        self.pe.set(sheet.pe, sheet.pe_max)
        self.pf.set(strength)
        for pool, gauge in self.temporary.items():
            gauge.set(sheet.points(pool))
