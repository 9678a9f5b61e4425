"""A body whose head, torso and limbs are tapped to say what armour covers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import flet as ft

from larpref.ui.widgets.base import redraw
from larpref.ui.widgets.buttons import Tappable
from larpref.ui.widgets.kit import Kit
from larpref.ui.widgets.text import icon_data

BARE, COVERED, FULL = range(3)
LIMBS = ("right_arm", "left_arm", "right_leg", "left_leg")
WIDTH, HEIGHT = 216, 252
MARKS = ("add", "check", "done_all")


class Shape(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    corners: tuple[int, int, int, int]
    """Top left, top right, bottom left, bottom right."""
    tilt: float = 0


# The wearer faces the desk, so their right is on the left.
SHAPES = {
    "helmet": Shape(81, 0, 54, 54, (27, 27, 16, 16)),
    "torso": Shape(62, 58, 92, 92, (20, 20, 6, 6)),
    "right_arm": Shape(7, 60, 48, 100, (30, 10, 22, 22), 0.1),
    "left_arm": Shape(161, 60, 48, 100, (10, 30, 22, 22), -0.1),
    "right_leg": Shape(56, 155, 48, 95, (8, 4, 20, 14), 0.04),
    "left_leg": Shape(112, 155, 48, 95, (4, 8, 14, 20), -0.04),
}


class Diagram:
    """Shows the parts in `cover`, and changes it. With `full_limbs`, a limb is half covered, then whole."""

    def __init__(
        self, kit: Kit, cover: dict[str, int], on_change: Callable[[], object], *, full_limbs: bool
    ) -> None:
        self.kit, self.cover, self.changed, self.full_limbs = kit, cover, on_change, full_limbs
        shapes = {part: shape for part, shape in SHAPES.items() if part in cover}
        self.marks = {part: kit.icon("add", size=26) for part in shapes}
        self.parts = {part: self._part(part, shape) for part, shape in shapes.items()}
        placed: list[ft.Control] = []
        for part, shape in shapes.items():
            self._paint(part)
            placed.append(ft.Container(self.parts[part], left=shape.left, top=shape.top, rotate=shape.tilt))
        self.control = ft.Stack(placed, width=WIDTH, height=HEIGHT)

    def _part(self, part: str, shape: Shape) -> Tappable:
        box = ft.Container(
            self.marks[part],
            width=shape.width,
            height=shape.height,
            alignment=ft.Alignment.CENTER,
            border_radius=ft.BorderRadius(*shape.corners),
            border=ft.Border.all(1.5, self.kit.palette.outline),
        )
        return Tappable(self.kit, box, partial(self._tap, part))

    def _paint(self, part: str) -> None:
        palette, t, target = self.kit.palette, self.kit.t, self.parts[part]
        graded = self.full_limbs and part in LIMBS
        level = self.cover[part] if graded else min(self.cover[part], COVERED)
        target.selected = level != BARE
        target.label = t(f"desk.{part}") + (f" ({t(f'desk.cover.{level}')})" if graded and level else "")
        target.box.bgcolor = palette.accent if level else palette.raised
        self.marks[part].icon = icon_data(MARKS[level])
        self.marks[part].color = palette.on_accent if level else palette.muted

    def _tap(self, part: str) -> None:
        most = FULL if self.full_limbs and part in LIMBS else COVERED
        self.cover[part] = BARE if self.cover[part] >= most else self.cover[part] + 1
        self._paint(part)
        redraw(self.parts[part])
        self.changed()
