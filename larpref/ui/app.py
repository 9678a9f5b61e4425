"""The running app: one per page and game. It ties the journal to the screens, which reach all through it."""

import contextlib
import logging
from collections.abc import Callable, Collection, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

import flet as ft

from larpref.errors import Refusal
from larpref.game.games import check_open
from larpref.journal import Draft, Journal
from larpref.ui.actions import ActionQueue
from larpref.ui.device import Device
from larpref.ui.interests import PAUSE_MS, concerns, is_crowded
from larpref.ui.look import Look
from larpref.ui.messages import Messages
from larpref.ui.navigator import Navigator, Place
from larpref.ui.router import SCREENS, BrowserHistory, resolve, tab_of
from larpref.ui.shell import Shell
from larpref.ui.ticker import Ticker
from larpref.ui.view import View

log = logging.getLogger(__name__)
T = TypeVar("T")

WATCHERS = (f"{SCREENS}.sheets.watcher", f"{SCREENS}.announcements")
"""Modules whose `watch(app)` runs once the first screen shows, then after each change to the journal."""


async def start(page: ft.Page, store: Any, **options: Any) -> None:
    """The first release's name for `launch.start`, which lies above this module."""
    await import_module("larpref.ui.launch").start(page, store, **options)


class Sequel(NamedTuple):
    """The game that the page goes on to, with the route to open and what to tell the user there."""

    journal: Journal
    route: str
    text: str
    then: "Callable[[App], object] | None" = None
    """The new app's first action."""


class App:
    def __init__(self, page: ft.Page, journal: Journal, device: Device | None = None) -> None:
        self.page = page
        self.journal = journal
        self.device = device or Device()
        self.device.flash = lambda: self.shell.flash.start()
        self.device.warn = lambda key: self.toast(self.t(key))
        self.history = BrowserHistory()
        self.sequel: Sequel | None = None
        """Set by an action that has made another game current: a new app takes over when it ends."""
        self.hand_over: Callable[[App], object] = lambda _: None
        self.permit: Callable[[Sequence[Draft]], None] = lambda _: None
        """Refuses what a hub's role forbids."""
        self.comebacks = 0
        """How many times the app has come back into view."""
        self._next_news = 0
        self._services: dict[object, Any] = {}
        self._watchers: list[Callable[[App], object]] = []
        self._followers: list[Callable[[App], object]] = []
        self._watchers_stale = False

        self.queue: ActionQueue = ActionQueue(
            before=self._pull,
            after=self._wrap_up,
            report=lambda error: self.messages.report(error),
            scene=lambda: self.navigator.scene,
        )
        self.tap, self.taps = self.queue.tap, self.queue.taps
        self.handle, self.handler = self.queue.handle, self.queue.handler
        self.ticker = Ticker(journal.now, self.handle)
        self._wear(Look.read(journal.preferences))

        self.navigator: Navigator = Navigator(
            page,
            self.kit,
            resolve=partial(resolve, self),
            on_tab=self._remember_tab,
            on_deeper=self._add_history_entry,
        )
        self.go, self.open, self.back = self.navigator.go, self.navigator.open, self.navigator.back
        self.restore = self.navigator.show
        self.panel, self.close_panel = self.navigator.panel, self.navigator.close_panel

        self.messages: Messages = Messages(self.navigator)
        self.toast, self.hint = self.messages.toast, self.messages.hint
        self.alert, self.confirm = self.messages.alert, self.messages.confirm

    @property
    def places(self) -> Sequence[Place]:
        return self.navigator.places

    @property
    def screen(self) -> View:
        return self.places[-1].screen

    @property
    def route(self) -> str:
        return self.places[-1].route

    @property
    def shell(self) -> Shell:
        return self.navigator.shell

    def now(self) -> int:
        """The journal's time, in milliseconds."""
        return self.journal.now()

    def service(self, factory: Callable[[Journal], T]) -> T:
        """This app's one `factory(journal)`, made on first use."""
        if factory not in self._services:
            self._services[factory] = factory(self.journal)
        service: T = self._services[factory]
        return service

    async def save(self, *drafts: Draft) -> bool:
        """Record durably, or show why not and return False. The screen refreshes when the action ends."""
        self.navigator.stale = self._watchers_stale = True
        try:
            check_open(self.journal, drafts)
            self.permit(drafts)
            await self.journal.save(*drafts)
        except Refusal as refusal:
            self.messages.report(refusal)
            return False
        return True

    def watch(self, watcher: Callable[["App"], object]) -> None:
        """Call `watcher(app)` when this action ends, then after each change to the journal."""
        self._watchers.append(watcher)
        self._watchers_stale = True

    def load_watchers(self) -> None:
        for name in WATCHERS:
            self.watch(import_module(name).watch)

    def after_each_action(self, follower: Callable[["App"], object]) -> None:
        """For checks that cost next to nothing."""
        self._followers.append(follower)

    def follow_streams(self, streams: Collection[str]) -> None:
        """Events have come from elsewhere. The screen refreshes only if it can show them."""
        self._watchers_stale |= bool(streams)
        if not (self.places and concerns(self.route, streams)):
            return
        live = self.device.office or self.journal.preferences.get("hub")
        if live and is_crowded(self.route) and self.now() < self._next_news:
            screen = self.screen
            self.ticker.at(App, self._next_news, lambda: self._show_news() if self.screen is screen else None)
        else:
            self._show_news()

    def _show_news(self) -> None:
        self.navigator.stale, self._next_news = True, self.now() + PAUSE_MS

    async def catch_up(self) -> None:
        """Show what other windows have changed."""
        await self.handle(self._follow_look)

    async def come_back(self) -> None:
        """The app is in view again, perhaps after the phone slept."""
        self.device.in_view = True
        self.comebacks += 1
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

    async def _pull(self) -> None:
        if streams := await self.journal.pull():
            self.follow_streams(streams)

    async def _wrap_up(self) -> None:
        """After each action, the screen, the watchers and the device follow what it changed."""
        await self.queue.attempt(partial(self.hand_over, self))
        if self.queue.closed:
            return
        await self.queue.attempt(self.navigator.refresh)
        if self._watchers_stale:
            self._watchers_stale = False
            for watcher in self._watchers:
                await self.queue.attempt(partial(watcher, self))
        if self.journal.notices and self.places:
            self.alert("\n\n".join(notice.message(self.t) for notice in self.journal.notices))
            self.journal.notices.clear()
        depth = self.navigator.depth
        self.device.set_depth(depth)
        self.device.allow_dimming(not self.places or self.screen.dims)
        self.device.follow(self.journal.preferences)
        # A hint waits for a tab's first screen, and keeps off the referee's once it is in use.
        if self.places and not depth and not (self.queue.tapped and tab_of(self.route) == "referee"):
            self.messages.give_hint()
        for follower in self._followers:
            follower(self)

    def _wear(self, look: Look) -> None:
        self.look = look
        self.kit = look.kit(self.ticker, self.queue)
        self.kit.app = self
        self.t, self.palette = self.kit.t, self.kit.palette

    def _follow_look(self) -> None:
        if (look := Look.read(self.journal.preferences)) != self.look:
            self._wear(look)
            self.navigator.dress(self.kit)

    def _remember_tab(self, tab: str) -> None:
        async def store() -> None:
            try:
                await self.journal.set_preferences(tab=tab)
            except Refusal as refusal:
                log.info("The tab was not remembered: %s", refusal)

        self.page.run_task(store)

    def _add_history_entry(self) -> None:
        if self.page.web and not self.device.is_web_app:
            self.page.run_task(self.page.push_route, self.history.next_entry())
