"""The stack of open screens, and the panels over the last one."""

import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from larpref.ui.router import TABS, split, tab_of
from larpref.ui.shell import Shell
from larpref.ui.view import View
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.kit import Kit

log = logging.getLogger(__name__)


class Place(NamedTuple):
    route: str
    screen: View


class Navigator:
    """`resolve` makes a route's screen. `on_tab` hears of each tab chosen, `on_deeper` of each step in."""

    def __init__(
        self,
        page: ft.Page,
        kit: Kit,
        *,
        resolve: Callable[[str], View],
        on_tab: Callable[[str], None],
        on_deeper: Callable[[], None],
    ) -> None:
        self.places: tuple[Place, ...] = ()
        self.scene = 0
        """Changes whenever a screen or a panel closes."""
        self.stale = False
        """Whether the journal has changed since the screen was built or refreshed."""
        self.marks: Callable[[], Sequence[ft.Control]] = tuple
        """What the header shows before any screen's actions."""
        self._page, self._resolve, self._on_tab, self._on_deeper = page, resolve, on_tab, on_deeper
        self.dress(kit)

    @property
    def depth(self) -> int:
        """How many screens and panels `back` has to close before a tab's first screen shows."""
        return max(0, len(self.places) - 1) + len(self.shell.panels)

    def dress(self, kit: Kit) -> None:
        """Build everything again with another kit."""
        self.shell = Shell(self._page, kit, self)
        self.shell.mount()
        if self.places:
            self.show(self.places)

    def go(self, route: str, *, replace: bool = False) -> None:
        """Open a route over the current screen, or in its place. A tab's own route starts a new stack."""
        place = self._place(route)
        if route.strip("/") in TABS:
            self._leave_for([place], then=lambda: self._on_tab(tab_of(route)))
        else:
            self._push(place, replace)

    def open(self, screen: View, *, replace: bool = False) -> None:
        """Like `go`, for a screen that has no route of its own."""
        self._push(Place(self.places[-1].route if self.places else "/", screen), replace)

    def open_first(self, route: str, over: str | None = None) -> None:
        """A first screen that fails must not leave the app blank. One with another `over` it is not built."""
        if over:
            try:
                self.show([self._place(route), self._place(over)])
            except Exception:
                self.open_first(route)
                raise
            self._on_deeper()
            return
        try:
            self.show([self._place(route)])
        except Exception:
            log.exception("%s did not open", route)
            self.show([self._place("/more")])

    def follow_link(self, route: str) -> None:
        """Open a route over its own tab."""
        tab = f"/{tab_of(route)}"
        self._leave_for(
            [self._place(each) for each in ([tab] if split(route) == split(tab) else [tab, route])]
        )

    def back(self) -> None:
        """Close the open panel, or else go back one screen."""
        if self.shell.panels:
            self.close_panel()
        elif len(self.places) > 1:
            self._leave_for(self.places[:-1])

    def show(self, stack: Sequence[Place]) -> None:
        """Show a whole stack, without asking."""
        self.shell.show(stack[-1].screen, tab=tab_of(stack[0].route), root=len(stack) == 1)
        self.shell.close_panels(len(self.shell.panels))
        self.places = tuple(stack)
        self.scene += 1
        self.stale = False

    def refresh(self) -> None:
        if self.stale and self.places:
            self.stale = False
            self.places[-1].screen.refresh()

    def panel(self, title: str, *controls: ft.Control, pinned: Sequence[ft.Control] = ()) -> None:
        """Quick choices at the bottom of the screen. It stays until `close_panel` or a navigation."""
        self.shell.open_panel(title, controls, pinned)
        self._on_deeper()

    def close_panel(self) -> None:
        self.scene += 1
        self.shell.close_panels(1)

    def close_panels(self, *, keeping: int = 0) -> None:
        while len(self.shell.panels) > keeping:
            self.close_panel()

    def _place(self, route: str) -> Place:
        return Place(route, self._resolve(route))

    def _push(self, place: Place, replace: bool) -> None:
        stack = [*(self.places[:-1] if replace else self.places), place]
        self._leave_for(stack, then=self._on_deeper if stack[1:] else None)

    def _leave_for(self, stack: Sequence[Place], *, then: Action | None = None) -> None:
        """Show another stack, after asking if that drops a screen with unsaved edits."""

        def leave() -> None:
            self.show(stack)
            if then:
                then()

        dropped = {place.screen for place in self.places} - {place.screen for place in stack}
        if any(not screen.settled and screen.unsaved() for screen in dropped):
            kit, t = self.shell.kit, self.shell.kit.t
            choices = [
                kit.big(t("shell.discard"), leave, kind="danger"),
                kit.primary(t("shell.stay"), self.close_panel),
            ]
            self.panel(t("shell.unsaved"), kit.text(t("shell.unsaved_detail")), kit.grid(choices))
        else:
            leave()
