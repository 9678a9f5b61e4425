"""Two ways to reach the first screen sooner."""

from collections.abc import Iterable
from typing import Any

import flet as ft
from flet.controls.object_patch import DiffBuilder

from larpref.ui.theme import DARK, FONTS
from larpref.ui.widgets.base import plate

PLAIN = frozenset({type(None), bool, int, float, str})


def sampler() -> ft.Control:
    """A little of all that screens are made of, to lie under the loading page.

    Flutter is slow the first time it draws each kind of thing. It does so while Python reads the journal.
    """
    style, cut = ft.TextStyle(height=1.1), ft.TextOverflow.ELLIPSIS
    parts: list[ft.Control] = [
        *(ft.Text("larpref 1/2", font_family=font, size=20, style=style, overflow=cut) for font in FONTS),
        ft.Icon(ft.Icons.SHIELD, color=DARK.text),
        ft.Image(
            "icons/mark.png",
            width=32,
            color=DARK.accent,
            color_blend_mode=ft.BlendMode.SRC_IN,
            filter_quality=ft.FilterQuality.MEDIUM,
        ),
    ]
    line = ft.Border.only(top=ft.BorderSide(1, DARK.line))
    box = ft.Container(ft.Row(parts, wrap=True), border=line, bgcolor=DARK.surface, on_click=lambda: None)
    faded = plate(ft.Row([ft.Text("larpref", expand=True)]), fill=DARK.accent, edge=DARK.accent)
    faded.opacity = 0.4
    field = ft.TextField(label="larpref", prefix_icon=ft.Icons.SEARCH, filled=True)
    column = ft.Column(
        [plate(box, fill=DARK.raised, edge=DARK.outline), faded, field, ft.Container(height=400)],
        scroll=ft.ScrollMode.AUTO,
        height=300,
    )
    return ft.Semantics(content=column, exclude_semantics=True)


def skip_plain_values() -> None:
    """Flet looks for children in each of the sixty fields of a new control. Spare it those that hold none."""
    search = DiffBuilder._configure_dataclass

    def search_unless_plain(builder: DiffBuilder, item: Any, *details: Any) -> Iterable[Any]:
        return () if type(item) in PLAIN else search(builder, item, *details)

    DiffBuilder._configure_dataclass = search_unless_plain  # type: ignore[method-assign, assignment]
