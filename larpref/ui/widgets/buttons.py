"""Everything that is tapped. Material's buttons are left aside: their ripple draws frames after each tap."""

from typing import Literal

import flet as ft

from larpref.ui.taps import unsettle
from larpref.ui.widgets.base import Action, assign, chamfer, redraw
from larpref.ui.widgets.fit import Fitted, fitted_size
from larpref.ui.widgets.text import TextKit, icon_data

Kind = Literal["primary", "secondary", "danger", "quiet"]
BIG = 64
NORMAL = 52
SMALL = 48
CLEAR = "#00000000"


class Tappable(ft.Semantics):
    """Any content as one button for fingers and screen readers, which read `name`, then its texts."""

    repeats = False
    """Whether quick taps all count. Otherwise a double tap is one."""

    def __init__(self, kit: TextKit, box: ft.Container, on_tap: Action, name: str | None = None) -> None:
        super().__init__(content=box, button=True, container=True, label=name)
        self.kit = kit
        self.action = on_tap
        self.box = box
        box.on_click = self._tapped
        if kit.lit:
            box.ink = True
        box.bgcolor = box.bgcolor or CLEAR

    def did_mount(self) -> None:
        unsettle(self)

    async def _tapped(self) -> None:
        await self.kit.runner.tap(self, self.action, repeats=self.repeats)


class Button(ft.Card, Fitted):
    """A label, an icon or both on a plate. Change it with `set`, never by building another."""

    def __init__(
        self,
        kit: TextKit,
        label: str,
        on_tap: Action,
        *,
        kind: Kind = "secondary",
        icon: str | None = None,
        name: str | None = None,
        height: float = NORMAL,
        size: float = 20,
        stacked: bool = False,
        selected: bool | None = None,
        enabled: bool = True,
        expand: bool | int | None = None,
        width: float | None = None,
        hug: bool = False,
        repeats: bool = False,
        ticked: bool | None = None,
        corner: str | None = None,
        square: bool = False,
    ) -> None:
        """`hug` makes it as wide as its label, for a wrapping row. With `repeats`, quick taps count.

        `ticked` puts a tick in a corner, among keys of which only some record. `corner` adds an icon to it.
        `square` is for the lesser keys of a screen that takes flurries of taps: a chamfer is slow to draw.
        """
        self.kind, self._edge, self._square = kind, "", square
        self._size, self._room, self._stacked, self._hug = size * kit.scale, 0.0, stacked, hug
        self.caption = kit.title(label, size=size, text_align=ft.TextAlign.CENTER, max_lines=2)
        self.caption.overflow = ft.TextOverflow.ELLIPSIS
        self.caption.semantics_label = None if name is None else ""
        self.symbol = kit.icon(icon, size=22 if label else 26) if icon else None
        box = ft.Container(self._face(stacked, hug), height=height, width=width)
        box.padding = ft.Padding.symmetric(horizontal=(14 if hug else 4) - square)
        box.alignment = None if hug else ft.Alignment.CENTER
        self.tick = None if ticked is None else kit.icon("check", size=13)
        if self.tick is not None:
            self.tick.visible, self.tick.top, self.tick.right = bool(ticked), 2, 0
            box.content = ft.Stack([ft.Container(box.content, alignment=ft.Alignment.CENTER), self.tick])
            if corner:
                mark = kit.icon(corner, size=13, color=kit.palette.accent)
                mark.top, mark.left = 3, 2
                box.content.controls.append(mark)
        self.kit, self.box = kit, box
        self.target = Tappable(kit, box, lambda: None if self.disabled else on_tap(), name)
        self.target.selected, self.target.repeats = selected, repeats
        super().__init__(content=self.target, elevation=0, margin=0, semantic_container=False)
        self.disabled, self.expand = not enabled, expand
        self._paint()

    @property
    def selected(self) -> bool | None:
        return self.target.selected

    def is_isolated(self) -> bool:
        return True

    def fit(self, width: float) -> None:
        self._room = width
        if self._hug or not self.caption.value:
            return
        width, height = (self.box.width or width) - 9, (self.box.height or NORMAL) - 4
        if self.symbol is not None:
            width, height = (width, height - 24) if self._stacked else (width - 28, height)
        self.caption.size = fitted_size(self.caption.value, self._size, width, lines=2, height=height)

    def set(
        self,
        *,
        label: str | None = None,
        name: str | None = None,
        icon: str | None = None,
        selected: bool | None = None,
        enabled: bool | None = None,
        visible: bool | None = None,
        ticked: bool | None = None,
    ) -> None:
        """Redraw if anything given differs. `name`, `icon` and `ticked` need a button built with them."""
        same_size = visible in (None, self.visible) and not self._hug
        changed = assign(self.target, **_given(label=name, selected=selected))
        changed |= assign(self, **_given(visible=visible, disabled=None if enabled is None else not enabled))
        if label is not None and assign(self.caption, value=label):
            changed = True
            if self._room:
                self.fit(self._room)
        if icon is not None and self.symbol is not None:
            changed |= assign(self.symbol, icon=icon_data(icon))
        if ticked is not None and self.tick is not None:
            changed |= assign(self.tick, visible=ticked)
        if changed:
            self._paint()
            redraw(self, same_size=same_size)

    def _face(self, stacked: bool, hug: bool) -> ft.Control:
        if self.symbol is not None and not self.caption.value:
            return self.symbol
        parts: list[ft.Control] = [self.symbol, self.caption] if self.symbol else [self.caption]
        if stacked:
            return ft.Column(parts, spacing=2, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        if self.symbol is None and not hug:
            return self.caption
        if not hug:
            self.caption.expand = self.caption.expand_loose = True
        return ft.Row(parts, spacing=6, tight=hug, alignment=ft.MainAxisAlignment.CENTER)

    def _paint(self) -> None:
        palette = self.kit.palette
        fill, ink = palette.raised, palette.danger if self.kind == "danger" else palette.text
        if self.kind == "quiet":
            fill, ink = CLEAR, palette.accent if self.selected else palette.text
        elif self.kind == "primary" or self.selected:
            fill, ink = palette.accent, palette.on_accent
        edges = {"primary": palette.accent, "danger": palette.danger, "quiet": CLEAR}
        edge = edges.get(self.kind, palette.outline)
        if self.disabled:
            fill, ink, edge = (_faded(colour, palette.ground) for colour in (fill, ink, edge))
        if edge != self._edge:
            self._edge = edge
            if self._square:
                self.shape, self.box.border = ft.RoundedRectangleBorder(radius=0), ft.Border.all(1, edge)
            else:
                self.shape = chamfer(edge, 9)
        if self.tick is not None:
            self.tick.color = ink
        self.caption.color = ink
        if self.symbol is not None:
            self.symbol.color = ink
        self.bgcolor = fill


def _faded(colour: str, ground: str) -> str:
    """Opacity would look the same, but be drawn apart at every frame."""
    if colour == CLEAR:
        return colour
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(0.4 * own + 0.6 * under) for own, under in channels).hex()


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}
