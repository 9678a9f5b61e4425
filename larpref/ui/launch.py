"""Starting the app on a page, and passing the page's events on to it."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.collection import Games
from larpref.game.games import game_of
from larpref.journal import FolderStore, Journal, MemoryStore, Store
from larpref.journal.compartments import CURRENT, GameJournal, open_game
from larpref.journal.drift import measure
from larpref.ui import holder, syncing
from larpref.ui.app import App, Sequel
from larpref.ui.device import Device
from larpref.ui.router import tab_of
from larpref.ui.screens import check
from larpref.ui.screens.holder import open_first
from larpref.ui.screens.sheets.upkeep import Keeper
from larpref.ui.theme import FONTS

log = logging.getLogger(__name__)

OnLaunch = Callable[[App], None] | None
"""Called with each app of the page: the first, then one for each change of game."""


async def start(
    page: ft.Page,
    store: Store | Callable[[], Awaitable[Store]],
    *,
    device: Device | None = None,
    on_launch: OnLaunch = None,
) -> None:
    """Run the app on a page, wherever Python runs. `store` may be a function that opens one."""
    ft.context.disable_auto_update()
    page.title = "larpref"
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    if not page.web:
        page.fonts = dict(FONTS)
    try:
        journal = await open_game(await store() if callable(store) else store)
    except Exception as error:
        from larpref.ui.screens.unopened import UnopenedScreen

        if not isinstance(error, Refusal):
            log.exception("The journal did not open")
        app = App(page, Journal(MemoryStore()), device)
        retry = partial(start, page, store, device=device, on_launch=on_launch)
        app.open(UnopenedScreen(app, error, retry=retry))
        return
    await _run(App(page, journal, device), on_launch)


async def _run(app: App, on_launch: OnLaunch, sequel: Sequel | None = None) -> None:
    journal = app.journal
    assert isinstance(journal, GameJournal)
    await _launch(app, sequel)
    app.hand_over = _Handover(journal, on_launch)
    if app.page.web and isinstance(journal.store, FolderStore):
        from larpref.ui.windows import follow_folder

        follow_folder(app, journal.store)
    if on_launch:
        on_launch(app)


class _Handover:
    """Gives the page to a new app once another game is current. What the old one's screens still do is
    dropped, so nothing meant for one game reaches another.
    """

    def __init__(self, journal: GameJournal, on_launch: OnLaunch) -> None:
        self._journal, self._on_launch = journal, on_launch
        self._failed_under: object = None

    async def __call__(self, old: App) -> None:
        sequel, old.sequel = old.sequel or await self._follow(old), None
        if sequel is None:
            return
        old.queue.closed = True
        _rest(old)
        old.device.set_bells([])
        old.device.timers_running(False)
        app = App(old.page, sequel.journal, old.device)
        app.history = old.history
        await _run(app, self._on_launch, sequel)

    async def _follow(self, app: App) -> Sequel | None:
        """After another window's switch. A form is first finished in its own game, if that still exists."""
        journal = self._journal
        chosen = journal.preferences.get(CURRENT)
        if not journal.left or self._failed_under == [chosen]:
            return None
        if not journal.deleted and any(not each.settled and each.unsaved() for _, each in app.places):
            return None
        self._failed_under = [chosen]
        with suppress(Refusal):
            await Games(journal).update_card()
        current = await journal.sibling()
        told = [app.t("games.deleted_elsewhere")] * journal.deleted
        told.append(app.t("games.followed", name=game_of(current).message(app.t)))
        return Sequel(current, f"/{tab_of(app.places[0].route if app.places else '')}", " ".join(told))


async def _launch(app: App, sequel: Sequel | None) -> None:
    page, navigator = app.page, app.navigator
    page.on_route_change = partial(_on_route_change, app)
    if not app.device.is_web_app:
        page.on_app_lifecycle_state_change = partial(_on_lifecycle, app)
    page.on_connect = app.come_back
    page.on_disconnect = page.on_close = partial(_rest, app)
    app.permit, navigator.marks = partial(syncing.check_rights, app), partial(syncing.marks, app)
    if not page.web:
        page.views[0].can_pop = False
        page.views[0].on_confirm_pop = partial(_on_system_back, app)
    page.update()
    await holder.recall(app)
    if sequel:
        await app.handle(partial(navigator.follow_link, sequel.route))
        if sequel.then:
            await app.handle(partial(sequel.then, app))
        await app.handle(partial(app.toast, sequel.text))
    elif app.history.arrive(page.route) == "link":
        await app.handle(partial(navigator.follow_link, page.route))
    if not app.places:
        await app.handle(partial(open_first, app))
    if not sequel and (game := game_of(app.journal)).closed:
        app.hint(lambda: app.t("games.now_closed", name=game.message(app.t)))
    await app.handle(partial(_mend_clocks, app))
    await app.handle(app.load_watchers)
    app.after_each_action(syncing.follow)
    app.after_each_action(Keeper(app))
    await app.handle(partial(check.carry_on, app))


def _rest(app: App) -> None:
    app.ticker.pause()
    syncing.unplug(app)


async def _mend_clocks(app: App) -> None:
    """For what was merged with no measure: by the first release, or just before a kill."""
    if drafts := measure(app.journal).drafts:
        await app.save(*drafts)


async def _on_route_change(app: App, event: ft.RouteChangeEvent) -> None:
    match app.history.arrive(event.route):
        case "back":
            await app.handle(app.back)
        case "link":
            await app.handle(partial(app.navigator.follow_link, event.route))


async def _on_system_back(app: App) -> None:
    leave = not app.navigator.depth
    await app.handle(app.back)
    await app.page.views[0].confirm_pop(leave)


async def _on_lifecycle(app: App, event: ft.AppLifecycleStateChangeEvent) -> None:
    if event.state in (ft.AppLifecycleState.RESUME, ft.AppLifecycleState.SHOW):
        await app.come_back()
    elif event.state is ft.AppLifecycleState.HIDE:
        await app.step_away()
