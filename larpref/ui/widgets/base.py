"""What every widget is built on: actions, cheap updates and the chamfered plate."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import flet as ft

from larpref.ui.taps import note_redrawn, unsettle
from larpref.ui.widgets.fit import Fitted, fit

Action = Callable[[], object]
"""What a tap does: a function without arguments, plain or async."""


def redraw(control: ft.Control, *, same_size: bool = False) -> None:
    """Send a control's changes, if it is on screen. Otherwise they leave with it when it is shown."""
    if is_shown(control):
        if not same_size:
            note_redrawn(control)
        control.update()


def is_shown(control: ft.BaseControl) -> bool:
    try:
        return control.page.get_control(control._i) is control
    except RuntimeError:
        return False


def assign(control: ft.Control, **properties: object) -> bool:
    """Set properties without sending them, and tell whether any differed."""
    changed = {name: value for name, value in properties.items() if getattr(control, name) != value}
    for name, value in changed.items():
        setattr(control, name, value)
    if changed.get("visible") and is_shown(control):
        unsettle(control)
    return bool(changed)


def change(control: ft.Control, **properties: object) -> None:
    """Set properties and redraw the control, only if one of them differs."""
    if assign(control, **properties):
        redraw(control)


def give_focus(page: ft.Page, field: ft.TextField) -> None:
    """Where `autofocus` would give way to whatever had it. The field may be gone by then."""

    async def focus() -> None:
        with suppress(RuntimeError, TimeoutError):
            await field.focus()

    page.run_task(focus)


def chamfer(edge: str, cut: int) -> ft.BeveledRectangleBorder:
    """A rectangle with two corners cut off."""
    corners = ft.BorderRadius(top_left=cut, top_right=0, bottom_left=0, bottom_right=cut)
    return ft.BeveledRectangleBorder(radius=corners, side=ft.BorderSide(0.6, edge))


def underline(width: int, color: str) -> ft.UnderlineInputBorder:
    """With square corners: round ones would be the only ones on the first screen, and cost it a shader."""
    return ft.UnderlineInputBorder(side=ft.BorderSide(width, color), border_radius=0)


def plate(content: ft.Control, *, fill: str, edge: str, cut: int = 9) -> ft.Card:
    """A flat, chamfered surface."""
    shape = chamfer(edge, cut)
    return ft.Card(
        content=content, bgcolor=fill, shape=shape, elevation=0, margin=0, semantic_container=False
    )


class Slot(ft.Column, Fitted):
    """A column whose content is replaced as a whole. Redrawing its parent does not look inside it."""

    _room = 0.0

    def __init__(self, controls: Sequence[ft.Control] = (), *, spacing: float = 10) -> None:
        super().__init__(
            controls=list(controls),
            spacing=spacing,
            tight=True,
            horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        )

    def is_isolated(self) -> bool:
        return True

    def fit(self, width: float) -> None:
        """What it shows later is fitted to the same width."""
        self._room = width
        for control in self.controls:
            fit(control, width)

    def show(self, *controls: ft.Control) -> None:
        if controls or self.controls:
            places = {id(control): place for place, control in enumerate(self.controls)}
            for place, control in enumerate(controls):
                if places.get(id(control), place) != place:
                    unsettle(control)
            self.controls = list(controls)
            if self._room:
                self.fit(self._room)
            redraw(self)
