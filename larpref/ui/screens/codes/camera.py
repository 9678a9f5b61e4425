"""What the page lays over a screen: the camera's picture, or a moving code."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from typing import Any

import flet as ft

from larpref.journal import Journal
from larpref.ui.app import App
from larpref.ui.screen import Screen


class Overlaid(Screen):
    """A screen that leaves a gap at the top of its body for one of the page's handlers."""

    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if app.device.is_web_app:
            app.service(Camera).attach(app)

    def handler(self) -> str | None:
        """The one to run now. It is called again after each answer."""
        raise NotImplementedError

    def request(self) -> object:
        """What the handler is given."""
        return None

    def on_camera(self, answer: dict[str, Any]) -> object:
        raise NotImplementedError

    def gap(self, more: int = 0) -> ft.Control:
        """As high as `SIDE` in assets/camera.js."""
        page = self.app.page
        return ft.Container(height=max(96, min((page.width or 0) - 24, (page.height or 0) - 340, 436)) + more)


class Camera:
    """Keeps a handler on exactly while the screen in view wants it and nothing covers that screen."""

    def __init__(self, _: Journal) -> None:
        self._attached = False
        self._use: tuple[Overlaid, str] | None = None
        self._turn = 0
        self._running: set[asyncio.Task[object]] = set()

    def attach(self, app: App) -> None:
        if not self._attached:
            self._attached = True
            app.after_each_action(self._review)

    def _review(self, app: App) -> None:
        screen, use = app.screen, None
        if isinstance(screen, Overlaid) and not app.shell.panels and (handler := screen.handler()):
            use = screen, handler
        if use == self._use:
            return
        self._use = use
        self._turn += 1
        self._start(app.device.ask("stop_scan"))
        if use:
            self._start(self._watch(*use, self._turn))

    async def _watch(self, screen: Overlaid, handler: str, turn: int) -> None:
        def deliver(answer: dict[str, Any] | None) -> object:
            return screen.on_camera(answer or {"fault": "failed"}) if turn == self._turn else None

        while turn == self._turn:
            await screen.app.handle(partial(deliver, await screen.app.device.ask(handler, screen.request())))

    def _start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
