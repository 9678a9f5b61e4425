"""The one object that screens build their controls with."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, TypeVar

import flet as ft

from larpref.ui.theme import BODY_FONT
from larpref.ui.widgets.base import Action, Slot, change, plate, underline
from larpref.ui.widgets.buttons import BIG, SMALL, Button, Tappable
from larpref.ui.widgets.inputs import Segmented, Stepper, Switch, labelled
from larpref.ui.widgets.text import TextKit, icon_data

T = TypeVar("T")
Tone = Literal["accent", "good", "warning", "danger", "muted"]

TONE_ICONS = {"good": "check_circle", "warning": "warning", "danger": "dangerous"}
BASES = {
    "rule": ("good", "menu_book"),
    "interpretation": ("warning", "balance"),
    "uncovered": ("danger", "help_outline"),
    "house": ("accent", "tune"),
}


class Kit(TextKit):
    """Icons are Material names in lower case. Extra keywords of buttons go to `Button`."""

    set = staticmethod(change)

    # Buttons

    def button(self, label: str, on_tap: Action, **more: Any) -> Button:
        return Button(self, label, on_tap, **more)

    def primary(self, label: str, on_tap: Action, **more: Any) -> Button:
        return self.big(label, on_tap, kind="primary", **more)

    def danger(self, label: str, on_tap: Action, **more: Any) -> Button:
        return Button(self, label, on_tap, kind="danger", **more)

    def big(self, label: str, on_tap: Action, **more: Any) -> Button:
        """A main button, for gloves."""
        return Button(self, label, on_tap, **{"height": BIG, "size": 22, **more})

    def icon_button(self, icon: str, name: str, on_tap: Action, **more: Any) -> Button:
        options = {"kind": "quiet", "height": SMALL, "width": SMALL, **more}
        return Button(self, "", on_tap, icon=icon, name=name, **options)

    def chip(self, label: str, on_change: Callable[[bool], object], **more: Any) -> Button:
        """A button that stays filled until tapped again. Its state is `.selected`."""

        def toggle() -> object:
            button.set(selected=not button.selected)
            return on_change(bool(button.selected))

        options = {"selected": False, "hug": True, "height": SMALL, "size": 18, **more}
        button = Button(self, label, toggle, **options)
        return button

    def tappable(self, content: ft.Control, on_tap: Action, *, name: str | None = None) -> Tappable:
        return Tappable(self, ft.Container(content), on_tap, name)

    # Values

    def segmented(
        self, options: Mapping[T, str], value: T, on_change: Callable[[T], object], *, columns: int = 0
    ) -> Segmented[T]:
        return Segmented(self, options, value, on_change, columns or len(options))

    def stepper(
        self,
        label: str,
        value: int,
        on_change: Callable[[int], object] | None = None,
        *,
        low: int = 0,
        high: int = 99,
        step: int | Sequence[int] = 1,
        detail: str = "",
        show: Callable[[int], str] = str,
        worded: bool = False,
    ) -> Stepper:
        return Stepper(
            self,
            label,
            value,
            on_change,
            low=low,
            high=high,
            step=step,
            detail=detail,
            show=show,
            worded=worded,
        )

    def switch(
        self, label: str, value: bool, on_change: Callable[[bool], object] | None = None, *, detail: str = ""
    ) -> Switch:
        """Its state is `.on`."""
        return Switch(self, label, value, on_change, detail)

    def field(
        self,
        label: str,
        value: str = "",
        *,
        on_change: Callable[[str], object] | None = None,
        on_submit: Callable[[str], object] | None = None,
        hint: str | None = None,
        icon: str | None = None,
        **more: Any,
    ) -> ft.TextField:
        """A text field; callbacks get its text. Extra keywords go to `ft.TextField`."""
        palette, size = self.palette, 17 * self.scale
        faint = ft.TextStyle(color=palette.muted, size=size, font_family=BODY_FONT)
        field = ft.TextField(
            value=value,
            label=label,
            hint_text=hint,
            prefix_icon=ft.Icon(icon_data(icon), color=palette.muted) if icon else None,
            text_style=ft.TextStyle(color=palette.text, size=size, font_family=BODY_FONT),
            label_style=faint,
            hint_style=faint,
            cursor_color=palette.accent,
            filled=True,
            fill_color=palette.surface,
            border={
                ft.ControlState.FOCUSED: underline(2, palette.accent),
                ft.ControlState.DEFAULT: underline(1, palette.outline),
            },
            **more,
        )
        if on_change:
            field.on_change = self.runner.handler(lambda: on_change(field.value))
        if on_submit:
            field.on_submit = self.runner.handler(lambda: on_submit(field.value))
        return field

    # Layout

    def slot(self, *controls: ft.Control, spacing: float = 10) -> Slot:
        return Slot(controls, spacing=spacing)

    def column(self, *controls: ft.Control, spacing: float = 8, **more: Any) -> ft.Column:
        more.setdefault("horizontal_alignment", ft.CrossAxisAlignment.STRETCH)
        return ft.Column(list(controls), spacing=spacing, tight=True, **more)

    def row(self, *controls: ft.Control, spacing: float = 8, **more: Any) -> ft.Row:
        return ft.Row(list(controls), spacing=spacing, **more)

    def wrap(self, controls: Sequence[ft.Control], *, spacing: float = 6) -> ft.Row:
        """Chips or badges, over as many lines as they need."""
        return ft.Row(list(controls), spacing=spacing, run_spacing=spacing, wrap=True)

    def grid(self, controls: Sequence[ft.Control], columns: int = 0, *, spacing: float = 6) -> ft.Column:
        """Cells of equal width, on one line unless `columns` is given."""
        columns = columns or len(controls) or 1
        cells = [*controls, *(ft.Container() for _ in range(-len(controls) % columns))]
        for cell in cells:
            cell.expand = True
        rows = (ft.Row(cells[i : i + columns], spacing=spacing) for i in range(0, len(cells), columns))
        return self.column(*rows, spacing=spacing)

    def word_grid(self, buttons: Sequence[Button], columns: int, *, spacing: float = 6) -> ft.Column:
        """A grid in which a long word takes room from its neighbours, so that it fits on a small phone."""
        grid = self.grid(buttons, columns, spacing=spacing)
        for cell in (cell for row in grid.controls if isinstance(row, ft.Row) for cell in row.controls):
            words = (cell.caption.value or "").split() if isinstance(cell, Button) else []
            cell.expand = min(15, max([9, *map(len, words)])) + 2
        return grid

    def card(
        self,
        *controls: ft.Control,
        edge: str | None = None,
        on_tap: Action | None = None,
        name: str | None = None,
        padding: float = 12,
        spacing: float = 8,
    ) -> ft.Control:
        box = ft.Container(self.column(*controls, spacing=spacing), padding=padding)
        content = Tappable(self, box, on_tap, name) if on_tap else box
        edge = edge or (self.palette.outline if on_tap else self.palette.line)
        return plate(content, fill=self.palette.surface, edge=edge, cut=12)

    def section(self, label: str) -> ft.Control:
        """A heading in small capitals, followed by a thin rule."""
        style = ft.TextStyle(letter_spacing=1.6)
        text = self.title(
            label.upper(), color=self.palette.accent, size=15, style=style, semantics_label=label
        )
        rule = ft.Container(height=1, bgcolor=self.palette.line, expand=True)
        return ft.Row([text, rule], spacing=10, margin=ft.Margin.only(top=8))

    def list_row(
        self,
        label: str,
        on_tap: Action | None = None,
        *,
        detail: str = "",
        icon: str | None = None,
        trailing: ft.Control | None = None,
    ) -> ft.Control:
        parts: list[ft.Control] = [labelled(self, label, detail)]
        if icon:
            parts.insert(0, self.icon(icon, color=self.palette.accent, size=26))
        if trailing or on_tap:
            parts.append(trailing or self.icon("chevron_right", color=self.palette.muted))
        box = ft.Container(
            ft.Row(parts, spacing=12),
            padding=ft.Padding.symmetric(vertical=9 if detail else 14),
            border=ft.Border.only(bottom=ft.BorderSide(1, self.palette.line)),
        )
        return Tappable(self, box, on_tap) if on_tap else box

    @staticmethod
    def page_of(entries: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int, int]:
        """The entries of that page or else of the last one, its number, and how many pages there are."""
        pages = max(1, -(-len(entries) // size))
        page = max(0, min(page, pages - 1))
        return entries[page * size : (page + 1) * size], page, pages

    def pager(self, page: int, pages: int, turn: Callable[[int], object]) -> list[ft.Control]:
        """Nothing when there is a single page."""
        if pages < 2:
            return []
        t = self.t
        button = partial(self.button, kind="quiet", height=SMALL, width=80, size=15, stacked=True)
        back, on = (
            button(t(word), partial(turn, (page + by) % pages), icon=icon, name=t(key))
            for icon, key, word, by in (
                ("chevron_left", "sheets.previous", "sheets.previous_word", -1),
                ("chevron_right", "sheets.next", "sheets.next_word", 1),
            )
        )
        label = t("sheets.page", page=page + 1, pages=pages)
        return [self.row(back, self.title(label, size=18, expand=True, text_align=ft.TextAlign.CENTER), on)]

    # Messages

    def empty(self, icon: str, label: str, detail: str = "") -> ft.Control:
        """What a screen shows while it has nothing to list."""
        return self.column(
            self.icon(icon, color=self.palette.accent, size=56),
            self.title(label, text_align=ft.TextAlign.CENTER),
            self.text(detail, color=self.palette.muted, text_align=ft.TextAlign.CENTER),
            margin=ft.Margin.symmetric(vertical=32, horizontal=16),
        )

    def banner(self, text: str, tone: Tone = "warning", *, icon: str | None = None) -> ft.Control:
        color = getattr(self.palette, tone)
        mark = self.icon(icon or TONE_ICONS.get(tone, "info_outline"), color=color)
        return ft.Container(
            ft.Row([mark, self.text(text, size=15, expand=True)], spacing=10),
            padding=10,
            bgcolor=self.palette.surface,
            border=ft.Border.only(left=ft.BorderSide(3, color)),
        )

    def badge(self, label: str, *, color: str | None = None, icon: str | None = None) -> ft.Control:
        color = color or self.palette.muted
        parts: list[ft.Control] = [self.title(label, color=color, size=15)]
        if icon:
            parts.insert(0, self.icon(icon, color=color, size=15))
        return ft.Container(
            ft.Row(parts, spacing=4, tight=True),
            padding=ft.Padding.symmetric(horizontal=7, vertical=3),
            border=ft.Border.all(1, color),
        )

    def basis(self, basis: str) -> ft.Control:
        """The badge of a `larpref.basis.Basis`: rule, interpretation, not covered or house rule."""
        tone, icon = BASES[basis]
        return self.badge(self.t("common." + basis), color=getattr(self.palette, tone), icon=icon)
