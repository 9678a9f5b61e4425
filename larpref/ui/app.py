"""The running app: one per page. Screens reach everything through it."""

import asyncio
import contextlib
import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

import flet as ft

from larpref.errors import Refusal
from larpref.journal import Draft, FolderStore, Journal, MemoryStore, Store
from larpref.locale import Translator
from larpref.ui.device import Device
from larpref.ui.look import Look
from larpref.ui.router import SCREENS, TABS, BrowserHistory, resolve, split, tab_of
from larpref.ui.screen import Screen
from larpref.ui.screens import check
from larpref.ui.shell import Shell
from larpref.ui.taps import TapGuard, unsettle
from larpref.ui.theme import FONTS, PALETTES, TEXT_SCALES
from larpref.ui.ticker import Ticker
from larpref.ui.widgets.base import Action, is_shown
from larpref.ui.widgets.kit import Kit

log = logging.getLogger(__name__)
T = TypeVar("T")

WATCHERS = (f"{SCREENS}.sheets.watcher",)
"""Modules whose `watch(app)` runs once the first screen shows, then after each change to the journal."""


class Place(NamedTuple):
    route: str
    screen: Screen


async def start(
    page: ft.Page,
    store: Store | Callable[[], Awaitable[Store]],
    *,
    device: Device | None = None,
    on_launch: Callable[["App"], None] | None = None,
) -> None:
    """Run the app on a page, wherever Python runs. `store` may be a function that opens one."""
    ft.context.disable_auto_update()
    page.title = "larpref"
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    if not page.web:
        page.fonts = dict(FONTS)
    try:
        journal = Journal(await store() if callable(store) else store)
    except Exception as error:
        from larpref.ui.screens.unopened import UnopenedScreen

        if not isinstance(error, Refusal):
            log.exception("The journal did not open")
        app = App(page, Journal(MemoryStore()), device)
        retry = partial(start, page, store, device=device, on_launch=on_launch)
        app.open(UnopenedScreen(app, error, retry=retry))
        return
    app = App(page, journal, device)
    await app.launch()
    if page.web and isinstance(store, FolderStore):
        from larpref.ui.windows import follow_folder

        follow_folder(app, store)
    if on_launch:
        on_launch(app)


class App:
    def __init__(self, page: ft.Page, journal: Journal, device: Device | None = None) -> None:
        self.page = page
        self.journal = journal
        self.device = device or Device()
        self.device.flash = lambda: self.shell.flash.start()
        self.device.warn = lambda key: self.toast(self.t(key))
        self.ticker = Ticker(journal.now, self.handle)
        self.taps = TapGuard()
        self._stack: list[Place] = []
        self._history = BrowserHistory()
        self._services: dict[object, Any] = {}
        self._watchers: list[Callable[[App], object]] = []
        self._followers: list[Callable[[App], object]] = []
        self._hints: list[Callable[[], str]] = []
        self._turn = asyncio.Lock()
        self._scene = 0
        self._screen_stale = self._watchers_stale = self._tapped = False
        self._dress(Look.read(journal.preferences))

    async def launch(self) -> None:
        page = self.page
        page.on_route_change = self._on_route_change
        if not self.device.is_web_app:
            page.on_app_lifecycle_state_change = self._on_lifecycle
        page.on_connect = self.come_back
        page.on_disconnect = page.on_close = self.ticker.pause
        if not page.web:
            page.views[0].can_pop = False
            page.views[0].on_confirm_pop = self._on_system_back
        page.update()
        tab = self.journal.preferences.get("tab")
        if self._history.arrive(page.route) == "link":
            await self.handle(partial(self._follow_link, page.route))
        if not self._stack:
            await self.handle(partial(self._open_first, f"/{tab}" if tab in list(TABS) else "/referee"))
        await self.handle(self._load_watchers)
        await self.handle(partial(check.carry_on, self))

    def now(self) -> int:
        """The journal's time, in milliseconds."""
        return self.journal.now()

    def service(self, factory: Callable[[Journal], T]) -> T:
        """This app's one `factory(journal)`, made on first use."""
        if factory not in self._services:
            self._services[factory] = factory(self.journal)
        service: T = self._services[factory]
        return service

    # Handlers

    async def tap(self, control: ft.Control, action: Action, *, repeats: bool = False) -> None:
        """Run a tap's action, unless the tap was not meant for this control: see `larpref.ui.taps`."""
        if not self.taps.admits(control):
            return
        self._tapped = True
        with self.taps.working():
            if not repeats:
                unsettle(control)
            await self.handle(action, source=control)

    async def handle(self, action: Action, *, source: ft.Control | None = None) -> None:
        """Run an action in its turn, with other windows' writes pulled first. Never call it from an action.

        It is dropped if the screen or the panel of its `source` closed while it waited.
        """
        scene = self._scene
        with self.taps.working():
            async with self._turn:
                if source is None or scene == self._scene or is_shown(source):
                    await self._take_turn(action)

    def handler(self, action: Action) -> Callable[[], Awaitable[None]]:
        """An action, as the `on_...` of a raw Flet control."""

        async def run() -> None:
            await self.handle(action)

        return run

    async def save(self, *drafts: Draft) -> bool:
        """Record durably, or show why not and return False. The screen refreshes when the action ends."""
        self._screen_stale = self._watchers_stale = True
        try:
            await self.journal.save(*drafts)
        except Refusal as refusal:
            self._refuse(refusal)
            return False
        return True

    def watch(self, watcher: Callable[["App"], object]) -> None:
        """Call `watcher(app)` when this action ends, then after each change to the journal."""
        self._watchers.append(watcher)
        self._watchers_stale = True

    def after_each_action(self, follower: Callable[["App"], object]) -> None:
        """For checks that cost next to nothing."""
        self._followers.append(follower)

    async def catch_up(self) -> None:
        """Show what other windows have changed."""
        await self.handle(self._follow_look)

    async def come_back(self) -> None:
        """The app is in view again, perhaps after the phone slept."""
        self.device.in_view = True
        await self.catch_up()
        self.ticker.resume()

    async def step_away(self) -> None:
        """The app is out of view, and may be killed without notice."""
        self.device.in_view = False
        with contextlib.suppress(Refusal):
            await self.journal.mark_time()

    async def restyle(self, **changes: str) -> None:
        """Store a language, a theme or a text size, and show it."""
        await self.journal.set_preferences(**changes)
        self._follow_look()

    # Navigation

    @property
    def screen(self) -> Screen:
        return self._stack[-1].screen

    @property
    def route(self) -> str:
        return self._stack[-1].route

    @property
    def places(self) -> Sequence[Place]:
        return tuple(self._stack)

    def restore(self, stack: Sequence[Place]) -> None:
        """Show a whole stack, as it was before a reload."""
        self._show(stack)

    def go(self, route: str, *, replace: bool = False) -> None:
        """Open a route over the current screen, or in its place. A tab's own route starts a new stack."""
        place = Place(route, resolve(self, route))
        if route.strip("/") in TABS:
            self._leave_for([place], then=self._remember_tab)
        else:
            self._push(place, replace)

    def open(self, screen: Screen, *, replace: bool = False) -> None:
        """Like `go`, for a screen that has no route of its own."""
        self._push(Place(self.route if self._stack else "/", screen), replace)

    def back(self) -> None:
        """Close the open panel, or else go back one screen."""
        if self.shell.panels:
            self.close_panel()
        elif len(self._stack) > 1:
            self._leave_for(self._stack[:-1])

    # Messages

    def toast(self, text: str) -> None:
        self.shell.toast.show(text)

    def hint(self, text: Callable[[], str]) -> None:
        """A toast that waits for a tab's first screen, and keeps off the referee's once it is in use."""
        self._hints.append(text)

    def panel(self, title: str, *controls: ft.Control, pinned: Sequence[ft.Control] = ()) -> None:
        """Quick choices at the bottom of the screen. It stays until `close_panel` or a navigation."""
        self.shell.open_panel(title, controls, pinned)
        self._add_history_entry()

    def close_panel(self) -> None:
        self._scene += 1
        self.shell.close_panels(1)

    def alert(self, text: str, *, title: str | None = None) -> None:
        ok = self.kit.primary(self.t("common.ok"), self.close_panel)
        self.panel(title or self.t("shell.notice"), self.kit.text(text), ok)

    def confirm(
        self, title: str, text: str, on_yes: Action, *, yes: str | None = None, danger: bool = False
    ) -> None:
        """Ask, and return at once. `on_yes` runs if the user agrees."""

        def agree() -> object:
            self.close_panel()
            return on_yes()

        kit = self.kit
        no = kit.big(self.t("common.cancel"), self.close_panel)
        ok = kit.big(yes or self.t("common.confirm"), agree, kind="danger" if danger else "primary")
        self.panel(title, kit.text(text), kit.grid([no, ok]))

    # Inner workings

    async def _take_turn(self, action: Action) -> None:
        await self._guard(self._pull)
        await self._guard(action)
        if self._screen_stale and self._stack:
            self._screen_stale = False
            await self._guard(self.screen.refresh)
        if self._watchers_stale:
            self._watchers_stale = False
            for watcher in self._watchers:
                await self._guard(partial(watcher, self))
        if self.journal.notices and self._stack:
            self.alert("\n\n".join(notice.message(self.t) for notice in self.journal.notices))
            self.journal.notices.clear()
        self._wrap_up()

    async def _guard(self, action: Action) -> None:
        try:
            if inspect.isawaitable(result := action()):
                await result
        except Refusal as refusal:
            self._refuse(refusal)
        except Exception:
            log.exception("An action failed")
            self.alert(self.t("shell.failed_detail"), title=self.t("shell.failed"))

    def _wrap_up(self) -> None:
        depth = max(0, len(self._stack) - 1) + len(self.shell.panels)
        self.device.set_depth(depth)
        self.device.allow_dimming(not self._stack or self.screen.dims)
        self.device.follow(self.journal.preferences)
        if self._hints and not depth and not (self._tapped and tab_of(self.route) == "referee"):
            self.toast(self._hints.pop(0)())
        for follower in self._followers:
            follower(self)

    def _refuse(self, refusal: Refusal) -> None:
        self.alert(refusal.message(self.t), title=self.t("shell.refused"))

    async def _pull(self) -> None:
        if await self.journal.pull():
            self._screen_stale = self._watchers_stale = True

    def _dress(self, look: Look) -> None:
        self.look = look
        self.t = Translator(look.language, typeset=True)
        self.palette = PALETTES[look.theme]
        self.kit = Kit(self, self.palette, TEXT_SCALES[look.text_size], lit=look.buttons == "lit")
        self.shell = Shell(self)
        self.shell.mount()

    def _follow_look(self) -> None:
        if (look := Look.read(self.journal.preferences)) != self.look:
            self._dress(look)
            self._show(self._stack)

    def _show(self, stack: Sequence[Place]) -> None:
        self.shell.show(stack[-1].screen, tab=tab_of(stack[0].route), root=len(stack) == 1)
        self.shell.close_panels(len(self.shell.panels))
        self._stack = list(stack)
        self._scene += 1
        self._screen_stale = False

    def _push(self, place: Place, replace: bool) -> None:
        stack = [*(self._stack[:-1] if replace else self._stack), place]
        self._leave_for(stack, then=self._add_history_entry if stack[1:] else None)

    def _leave_for(self, stack: Sequence[Place], *, then: Action | None = None) -> None:
        """Show another stack, after asking if that drops a screen with unsaved edits."""

        def leave() -> None:
            self._show(stack)
            if then:
                then()

        dropped = {place.screen for place in self._stack} - {place.screen for place in stack}
        if any(not screen.settled and screen.unsaved() for screen in dropped):
            kit, t = self.kit, self.t
            choices = [
                kit.big(t("shell.discard"), leave, kind="danger"),
                kit.primary(t("shell.stay"), self.close_panel),
            ]
            self.panel(t("shell.unsaved"), kit.text(t("shell.unsaved_detail")), kit.grid(choices))
        else:
            leave()

    def _open_first(self, route: str) -> None:
        try:
            self._show([Place(route, resolve(self, route))])
        except Exception:
            log.exception("%s did not open", route)
            self._show([Place("/more", resolve(self, "/more"))])

    def _follow_link(self, route: str) -> None:
        tab = f"/{tab_of(route)}"
        stack = [
            Place(each, resolve(self, each))
            for each in ([tab] if split(route) == split(tab) else [tab, route])
        ]
        self._leave_for(stack)

    def _load_watchers(self) -> None:
        for name in WATCHERS:
            self.watch(import_module(name).watch)

    def _remember_tab(self) -> None:
        async def store(tab: str) -> None:
            try:
                await self.journal.set_preferences(tab=tab)
            except Refusal as refusal:
                log.info("The tab was not remembered: %s", refusal)

        self.page.run_task(store, tab_of(self.route))

    def _add_history_entry(self) -> None:
        if self.page.web and not self.device.is_web_app:
            self.page.run_task(self.page.push_route, self._history.next_entry())

    async def _on_route_change(self, event: ft.RouteChangeEvent) -> None:
        match self._history.arrive(event.route):
            case "back":
                await self.handle(self.back)
            case "link":
                await self.handle(partial(self._follow_link, event.route))

    async def _on_system_back(self) -> None:
        leave = len(self._stack) == 1 and not self.shell.panels
        await self.handle(self.back)
        await self.page.views[0].confirm_pop(leave)

    async def _on_lifecycle(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state in (ft.AppLifecycleState.RESUME, ft.AppLifecycleState.SHOW):
            await self.come_back()
        elif event.state is ft.AppLifecycleState.HIDE:
            await self.step_away()
