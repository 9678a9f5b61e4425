"""A list that follows live data without building again, or moving, the rows that stay."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

import flet as ft

from larpref.ui.screen import Screen
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.kit import Kit

T = TypeVar("T", bound=Hashable)
C = TypeVar("C", bound=ft.Control)


class Kept(Generic[T, C]):
    """The controls built for the last values asked for."""

    def __init__(self, build: Callable[[T], C]) -> None:
        self._build = build
        self.controls: dict[T, C] = {}

    def of(self, values: Iterable[T]) -> list[C]:
        old = self.controls
        self.controls = {value: old[value] if value in old else self._build(value) for value in values}
        return list(self.controls.values())


class Rows(Generic[T, C]):
    """A page of values, each drawn once, above a pager. `turned` is called when the page changes."""

    def __init__(
        self, kit: Kit, build: Callable[[T], C], turned: Callable[[], object], *, size: int, empty: str
    ) -> None:
        self._kit, self._turned, self._size = kit, turned, size
        self._kept, self._empty = Kept(build), kit.caption(empty, margin=ft.Margin.symmetric(vertical=8))
        self._pager = Kept[tuple[int, int], ft.Control](lambda at: kit.column(*kit.pager(*at, self._turn)))
        self.turned_to = 0
        self.slot = kit.slot(spacing=0)

    def show(self, values: Sequence[T]) -> dict[T, C]:
        """Gives those in view, with their controls."""
        shown, self.turned_to, pages = self._kit.page_of(values, self.turned_to, self._size)
        rows: list[ft.Control] = [*self._kept.of(shown)]
        controls = [*(rows or [self._empty]), *self._pager.of([(self.turned_to, pages)])]
        if [*map(id, controls)] != [*map(id, self.slot.controls)]:
            self.slot.show(*controls)
        return self._kept.controls

    def _turn(self, page: int) -> None:
        self.turned_to = page
        self._turned()


class Freshness(ft.Row):
    """How old some news is. Stale news has another icon and says so."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._marks = kit.icon("sensors", color=kit.palette.good, size=16), kit.icon("history", size=16)
        self._text = kit.caption(expand=True, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
        super().__init__([*self._marks, self._text], spacing=4)

    def set(self, text: str, *, stale: bool, urgent: bool = True) -> None:
        palette = self._kit.palette
        color = palette.warning if stale and urgent else palette.muted
        text = self._kit.t("hq.stale", news=text) if stale else text
        fresh, old = self._marks
        changed = assign(fresh, visible=not stale) | assign(old, visible=stale, color=color)
        if assign(self._text, value=text, color=color) or changed:
            redraw(self, same_size=True)


def line(kit: Kit, *cells: ft.Control, vertical: float = 6) -> ft.Container:
    return ft.Container(
        kit.row(*cells),
        padding=ft.Padding.symmetric(vertical=vertical),
        border=ft.Border.only(bottom=ft.BorderSide(1, kit.palette.line)),
    )


def cell(kit: Kit, text: str, share: int | None = None, *, bold: bool = False) -> ft.Text:
    """One line, cut short if need be."""
    return kit.text(text, size=15, bold=bold, expand=share, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)


def abreast(*controls: ft.Control) -> ft.Control:
    return ft.Row(list(controls), spacing=0, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)


def framed(screen: Screen, width: float) -> ft.Control:
    """A screen as a pane, with a rule on its left."""
    edge = ft.Border.only(left=ft.BorderSide(1, screen.palette.line))
    return ft.Container(screen.as_pane(width - 1), width=width, border=edge)
