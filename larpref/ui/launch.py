"""Starting the app on a page, and passing the page's events on to it."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.journal import FolderStore, Journal, MemoryStore, Store
from larpref.journal.drift import measure
from larpref.ui import holder
from larpref.ui.app import App
from larpref.ui.device import Device
from larpref.ui.router import TABS
from larpref.ui.screens import check
from larpref.ui.theme import FONTS

log = logging.getLogger(__name__)


async def start(
    page: ft.Page,
    store: Store | Callable[[], Awaitable[Store]],
    *,
    device: Device | None = None,
    on_launch: Callable[[App], None] | None = None,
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
    await _launch(app)
    if page.web and isinstance(store, FolderStore):
        from larpref.ui.windows import follow_folder

        follow_folder(app, store)
    if on_launch:
        on_launch(app)


async def _launch(app: App) -> None:
    page, navigator = app.page, app.navigator
    page.on_route_change = partial(_on_route_change, app)
    if not app.device.is_web_app:
        page.on_app_lifecycle_state_change = partial(_on_lifecycle, app)
    page.on_connect = app.come_back
    page.on_disconnect = page.on_close = app.ticker.pause
    if not page.web:
        page.views[0].can_pop = False
        page.views[0].on_confirm_pop = partial(_on_system_back, app)
    page.update()
    await holder.recall(app)
    tab = app.journal.preferences.get("tab")
    if app.history.arrive(page.route) == "link":
        await app.handle(partial(navigator.follow_link, page.route))
    if not app.places:
        await app.handle(partial(navigator.open_first, f"/{tab}" if tab in list(TABS) else "/referee"))
    await app.handle(partial(_mend_clocks, app))
    await app.handle(app.load_watchers)
    await app.handle(partial(check.carry_on, app))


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
