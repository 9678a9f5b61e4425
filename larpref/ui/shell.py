"""What surrounds a screen: header, dock, tabs, panels and the toast, in a phone-wide column."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import flet as ft

from larpref.ui.router import TABS
from larpref.ui.taps import Anchor, Region, unsettle
from larpref.ui.theme import BODY_FONT, Palette
from larpref.ui.toast import Toast
from larpref.ui.view import View
from larpref.ui.widgets.base import Action, Slot, assign, change, redraw
from larpref.ui.widgets.buttons import CLEAR, Button
from larpref.ui.widgets.fit import fit, fitted_size, natural_width
from larpref.ui.widgets.flash import Flash
from larpref.ui.widgets.kit import Kit

WIDTH = 460
NARROWEST = 360
LAPTOP = 1200
"""From this width, a screen that asks for it gets the whole window."""
GUTTER = 12
PANEL_MARGIN = 200
"""A panel that leaves less of the screen than this may be scrolling, and so not rest on the bottom."""
STRETCH = ft.CrossAxisAlignment.STRETCH
Marks = Callable[[], Sequence[ft.Control]]


class Exits(Protocol):
    """Where the shell's own buttons lead."""

    def go(self, route: str) -> None: ...

    def back(self) -> None: ...

    def close_panel(self) -> None: ...

    @property
    def marks(self) -> Marks: ...


def screen_width(page: ft.Page) -> float:
    return min(WIDTH, page.width or NARROWEST)


def whole_width(page: ft.Page) -> float | None:
    """The width of a laptop's window. None on anything narrower."""
    return page.width if page.width and page.width >= LAPTOP else None


def flet_theme(palette: Palette) -> Any:
    """Colours for the few Material parts that show: text fields, their menus and the scrollbar.

    The fields of an `ft.Theme`, as a plain dict: importing that class slows the start on a phone.
    """
    glow = "#90" + palette.outline.removeprefix("#")
    return {
        "font_family": BODY_FONT,
        "color_scheme": {
            "primary": palette.accent,
            "on_primary": palette.on_accent,
            "surface": palette.ground,
            "on_surface": palette.text,
            "on_surface_variant": palette.muted,
            "outline": palette.outline,
            "error": palette.danger,
        },
        "hover_color": CLEAR,
        "splash_color": CLEAR,
        "highlight_color": glow,
        "focus_color": glow,
        "scrollbar_theme": {"thumb_color": palette.line, "thickness": 3},
    }


class Frame(ft.Column):
    """One screen's header, body and dock."""

    def __init__(
        self, kit: Kit, screen: View, *, width: float, back: Action | None, marks: Marks, inner: bool = False
    ) -> None:
        """A tab's first screen has no `back`. An `inner` frame is a pane of a wide screen."""
        self._width, self._heading_size = width, 26 * kit.scale
        self._marks = marks
        self.heading = kit.title(expand=True, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        self.actions = ft.Row(spacing=0, tight=True)
        self.body = Slot()
        self.body.margin = ft.Margin(GUTTER, 8, GUTTER, GUTTER)
        self.dock = Slot(spacing=6)
        for slot in (self.body, self.dock):
            slot.fit(self._width - 2 * GUTTER)
        self.dock_box = ft.Container(
            self.dock,
            padding=ft.Padding.symmetric(horizontal=GUTTER, vertical=8),
            border=ft.Border.only(top=ft.BorderSide(1, kit.palette.line)),
        )
        lead = kit.icon_button("arrow_back", kit.t("common.back"), back) if back else kit.logo(32)
        lead.margin, lead.visible = 0 if back else 6, not inner
        header = ft.Row([lead, self.heading, self.actions], spacing=2, height=52)
        header.margin = ft.Margin(GUTTER if inner else 4, 0, 4, 0)
        scroller = ft.Column([self.body], scroll=ft.ScrollMode.AUTO, horizontal_alignment=STRETCH)
        scroller.on_scroll, scroller.scroll_interval = partial(_note_scroll, screen), 250
        if screen.wide and width > WIDTH:
            scroller.scroll, self.body.tight, self.body.expand, self.body.margin = None, False, True, 0
        self._scroller = scroller
        self.toast = Slot()
        self.toast.left, self.toast.right, self.toast.bottom = GUTTER, GUTTER + max(0, width - WIDTH), 6
        middle = ft.Stack([scroller, self.toast], fit=ft.StackFit.EXPAND, expand=True)
        Region(self.body, lambda old, new: "nowhere" if screen.scrolled and new < old else "top")
        Region(self.dock, lambda old, new: "bottom")
        super().__init__(
            [header, middle, self.dock_box], spacing=0, expand=True, horizontal_alignment=STRETCH
        )
        self.fill(screen)

    def is_isolated(self) -> bool:
        return True

    def fill(self, screen: View) -> None:
        self.body.show(*screen.body())
        self.dock.show(*screen.dock())
        self.dock_box.visible = bool(self.dock.controls)
        self.actions.controls = [*self._marks(), *screen.actions()]
        fit(self.actions, self._width)
        self.set_title(screen.title(), send=False)
        redraw(self)

    def set_title(self, title: str, *, send: bool = True) -> None:
        """A long title shrinks, and takes two lines once it is small enough."""
        room = self._width - 62 - natural_width(self.actions)
        size = fitted_size(title, self._heading_size, room, lines=2, height=46, smallest=16)
        if assign(self.heading, value=title, size=size) and send:
            redraw(self.heading)

    async def jump_to(self, offset: float) -> None:
        unsettle(self.body)
        with suppress(RuntimeError, TimeoutError):
            await self._scroller.scroll_to(offset)


def _note_scroll(screen: View, event: ft.OnScrollEvent) -> None:
    screen.scrolled = event.pixels


class Shell:
    """Built anew when the language, the theme or the text size changes."""

    frame: Frame

    def __init__(self, page: ft.Page, kit: Kit, exits: Exits) -> None:
        self.kit, self._page, self._exits = kit, page, exits
        self.panels: list[ft.Control] = []
        self._draw: Action = lambda: None
        self._drawn_for: object = None
        self._tabs = {name: self._tab(name, icon) for name, icon in TABS.items()}
        self._tab_bar = ft.Container(
            ft.Row(list(self._tabs.values()), spacing=0), bgcolor=kit.palette.surface
        )
        self._stage = Slot(spacing=0)
        self._stage.tight = False
        self._base = ft.Semantics(content=self._stage)
        self._overlay = Slot()
        self._overlay.tight = False
        self.toast = Toast(kit)
        self._over_panels = toast = Slot()
        toast.top, toast.left, toast.right = 4, GUTTER, GUTTER
        self._focus_rest = ft.KeyboardListener(ft.Container(), include_semantics=False)
        self._root = ft.Stack(
            [self._focus_rest, self._base, self._overlay, toast], fit=ft.StackFit.EXPAND, width=WIDTH
        )
        # The keyboard moves everything when it comes or goes.
        Region(self._root, lambda old, new: "nowhere")
        self.flash = Flash(kit.palette)
        self.headline = strip = Slot()
        """Lies on the header, so that it hides nothing of the body or the dock."""
        strip.top, strip.left, strip.right = 0, 52, 0
        self._root.controls.insert(self._root.controls.index(self._overlay), strip)
        self._root.controls.append(self.flash)

    def mount(self) -> None:
        page, palette = self._page, self.kit.palette
        page.theme_mode = ft.ThemeMode.DARK if palette.dark else ft.ThemeMode.LIGHT
        page.theme = page.dark_theme = flet_theme(palette)
        page.bgcolor = palette.ground
        page.padding = 0
        page.horizontal_alignment = ft.CrossAxisAlignment.CENTER
        page.controls = [ft.SafeArea(self._root, expand=True)]
        page.update()

    def show(self, screen: View, *, tab: str, root: bool) -> None:
        """If the screen fails to build, the previous one stays."""
        page = self._page
        whole = whole_width(page) if screen.wide else None
        self.frame = Frame(
            self.kit,
            screen,
            width=whole or screen_width(page),
            back=None if root else self._exits.back,
            marks=self._exits.marks,
        )
        self._tab_bar.visible = screen.tabs and not whole
        self._draw, self._drawn_for = partial(self.show, screen, tab=tab, root=root), self._window()
        on_resize = self._resized if screen.wide else None
        if assign(page, on_keyboard_event=screen.on_key, on_resize=on_resize) | assign(
            self._root, width=whole or WIDTH
        ):
            page.update()
        for name, button in self._tabs.items():
            button.set(selected=name == tab)
            edge = self.kit.palette.accent if name == tab else CLEAR
            button.box.border = ft.Border.only(top=ft.BorderSide(3, edge))
            redraw(button)
        self._stage.show(self.frame, self._tab_bar)
        self._change_scene()
        if screen.scrolled > 0:
            self._page.run_task(self.frame.jump_to, screen.scrolled)

    def open_panel(
        self, title: str, controls: Sequence[ft.Control], pinned: Sequence[ft.Control] = ()
    ) -> None:
        """A panel opened over another hides it until closed. `pinned` stays in view under what scrolls."""
        kit, close_panel = self.kit, self._exits.close_panel
        close = kit.icon_button("close", kit.t("common.close"), close_panel)
        heading = kit.title(title, expand=True)
        if pinned:  # Such a panel can fill the screen, so a long title must not push its last row out.
            room = screen_width(self._page) - 2 * GUTTER - natural_width(close) - 8
            heading.size = fitted_size(title, heading.size, room, height=46, smallest=16)
        sheet = ft.Container(
            kit.column(kit.row(heading, close), *controls),
            padding=ft.Padding(GUTTER, 4, GUTTER, GUTTER),
            bgcolor=kit.palette.surface,
            border=ft.Border.only(top=ft.BorderSide(2, kit.palette.accent)),
        )
        Region(sheet, self._panel_anchor)
        # A scrolling column takes all the height, so it is the scrim too; the sheet keeps its own taps.
        inside = ft.GestureDetector(sheet, on_tap=lambda: None, exclude_from_semantics=True)
        column = ft.Column(
            [inside],
            scroll=ft.ScrollMode.AUTO,
            alignment=ft.MainAxisAlignment.END,
            horizontal_alignment=STRETCH,
        )
        if pinned:
            column.expand = True
            foot = ft.Container(
                kit.column(*pinned),
                padding=ft.Padding(GUTTER, 4, GUTTER, GUTTER),
                bgcolor=kit.palette.surface,
            )
            Region(foot, lambda old, new: "bottom")
            held = ft.GestureDetector(foot, on_tap=lambda: None, exclude_from_semantics=True)
            column = ft.Column([column, held], spacing=0, horizontal_alignment=STRETCH)
        fit(column, screen_width(self._page))
        scrim = ft.Container(column, bgcolor="#b8000000", padding=ft.Padding.only(top=52))
        if self._root.width != WIDTH:
            column.width, scrim.alignment = WIDTH, ft.Alignment.BOTTOM_CENTER

        async def dismiss() -> None:
            await kit.runner.tap(sheet, close_panel)

        panel = ft.GestureDetector(scrim, on_tap=dismiss, exclude_from_semantics=True)
        # Without a node of its own, a panel lies under the hidden screen for a screen reader's touches.
        self.panels.append(ft.Semantics(content=panel, container=True, expand=True))
        self._show_panels()
        self._page.run_task(self._release_focus)

    def close_panels(self, count: int) -> None:
        if self.panels:
            del self.panels[-count:]
            self._show_panels()

    def _window(self) -> object:
        """A phone's keyboard changes its height, which must not build a field again."""
        return (whole := whole_width(self._page)) and (whole, self._page.height)

    async def _resized(self) -> None:
        await self.kit.runner.handler(lambda: self._draw() if self._window() != self._drawn_for else None)()

    async def _release_focus(self) -> None:
        """Close the keyboard. With a screen reader on, Flutter empties a field left focused under a panel."""
        with suppress(RuntimeError, TimeoutError):
            await self._focus_rest.focus()

    def _show_panels(self) -> None:
        for panel in self.panels:
            panel.visible = panel is self.panels[-1]
        self._overlay.show(*self.panels)
        change(self._base, exclude_semantics=bool(self.panels))
        self._change_scene()

    def _change_scene(self) -> None:
        """The toast sits above the dock or, while a panel is open, on the header that it has darkened."""
        unsettle(self._root)
        self.toast.move_to(self._over_panels if self.panels else self.frame.toast)

    def _panel_anchor(self, old: float, new: float) -> Anchor:
        return "bottom" if max(old, new) < (self._page.height or 0) - PANEL_MARGIN else "nowhere"

    def _tab(self, name: str, icon: str) -> Button:
        kit = self.kit
        label, go = kit.t(f"shell.{name}"), partial(self._exits.go, f"/{name}")
        return kit.button(label, go, icon=icon, kind="quiet", stacked=True, size=15, height=56, expand=True)
