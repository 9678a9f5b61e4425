"""The organiser's screens beside a running hub: on a port, a thread and an event loop of their own."""

import asyncio
import os
import socket
import sys
import threading
import webbrowser
from dataclasses import dataclass
from pathlib import Path
from select import select
from typing import Any

import uvicorn

from larpref.game.games import game_of
from larpref.hub.gate import Hub
from larpref.hub.grants import Grant
from larpref.sync.access import Rights

LOOK_EVERY_S, PATIENCE_S = 0.2, 3


@dataclass
class OwnOffice:
    """The `HubOffice` of the computer that runs the hub. Only `loop` ever touches `hub`."""

    hub: Hub
    loop: asyncio.AbstractEventLoop
    game: str | None
    url: str
    authority: str | None = None
    app_url: str | None = None
    trust_url: str | None = None

    async def call(self, name: str, **fields: Any) -> dict[str, Any]:
        return await asyncio.wrap_future(
            asyncio.run_coroutine_threadsafe(self._answer(name, fields), self.loop)
        )

    async def keep_up(self) -> None:
        """A hub that started empty takes the id of the game that CouchDB brings."""
        while True:
            self.game = game_of(self.hub.journal).id
            await asyncio.sleep(LOOK_EVERY_S)

    async def _answer(self, name: str, fields: dict[str, Any]) -> dict[str, Any]:
        answer = self.hub.office.answer(name, Grant("", self.hub.journal.device, Rights("organiser")), fields)
        if name == "revoke":
            self.hub.log.wake()
        return answer


class Screens(threading.Thread):
    """They have no login, so `listener` must be on loopback, and never the one that a proxy forwards to."""

    def __init__(self, data: Path, listener: socket.socket, office: OwnOffice) -> None:
        super().__init__(name="screens", daemon=True)
        self._data, self._listener, self._office = data, listener, office
        self._closing = threading.Event()
        self._server: uvicorn.Server | None = None

    def run(self) -> None:
        # A hub that nobody looks at never loads Flet.
        while not select([self._listener], [], [], LOOK_EVERY_S)[0]:
            if self._closing.is_set():
                return
        from larpref.ui.serve import app_server

        self._server = app_server(self._data, loopback=True, office=self._office)
        if not self._closing.is_set():
            asyncio.run(self._server.serve(sockets=[self._listener]))

    async def close(self) -> None:
        """The hub's loop goes on meanwhile, for a last call to its office."""
        self._closing.set()
        if self._server:
            self._server.should_exit = True
        await asyncio.to_thread(self.join, PATIENCE_S)


def open_in_browser(url: str) -> None:
    """With no display, a text-mode browser would take over the terminal. Some only return once closed."""
    if sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    ):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
