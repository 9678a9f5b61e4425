"""The app, served to a browser on the computer that runs it."""

import asyncio
import contextlib
import socket
import webbrowser
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import flet as ft
import flet_web.fastapi
import uvicorn
from starlette.datastructures import Headers
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from larpref.exchange.event_file import MAX_MEGABYTES
from larpref.hub.sockets import listen, url_of
from larpref.journal import FolderStore
from larpref.paths import assets_dir
from larpref.sync.wire import is_loopback
from larpref.ui.device import Device, HubOffice
from larpref.ui.launch import start
from larpref.ui.web_fonts import fallback_font, font_manifest

NO_FRAMES = ((b"content-security-policy", b"frame-ancestors 'none'"), (b"x-frame-options", b"DENY"))
LARGEST_MESSAGE = 4 * MAX_MEGABYTES * 1_000_000
"""A chosen file comes in one message, and a larger one only drops the connection. There is room for a file
past the limit, so that it is refused in words. Reading one may also outlast the wait for a ping's answer.
"""


def serve(*, data: Path, host: str = "127.0.0.1", port: int, open_browser: bool) -> None:
    """Print the address and serve until interrupted. Port 0 picks a free one."""
    with listen(host, port) as listener:
        url = f"{url_of(listener)}/"
        server = app_server(data, loopback=is_loopback(listener.getsockname()[0]))
        print(f"larpref: {url}", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_run(server, listener, url if open_browser else None))


def app_server(data: Path, *, loopback: bool, office: HubOffice | None = None) -> uvicorn.Server:
    """`office` is the hub that this very process runs."""

    async def main(page: ft.Page) -> None:
        device = Device()
        device.office = office
        await start(page, FolderStore(data), device=device)

    flet_app = flet_web.fastapi.app(
        main, assets_dir=str(assets_dir()), route_url_strategy=ft.RouteUrlStrategy.HASH, no_cdn=True
    )
    config = uvicorn.Config(
        Gate(flet_app, loopback=loopback),
        log_level="warning",
        timeout_graceful_shutdown=2,
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_timeout=None,
    )
    return uvicorn.Server(config)


async def _run(server: uvicorn.Server, listener: socket.socket, url: str | None) -> None:
    if url is not None:
        # A text-mode browser would not return until it is closed.
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, url)
    await server.serve(sockets=[listener])


def is_trusted(host: str, origin: str | None, *, loopback: bool) -> bool:
    """Whether a request comes from our own page, and not from another site open in the same browser.

    On loopback the Host must be a loopback name too, or a site could point its own name here.
    """
    try:
        if origin is not None and urlsplit(origin).netloc != host:
            return False
        name = urlsplit(f"//{host}").hostname or ""
        return not loopback or is_loopback(name)
    except ValueError:
        return False


class Gate:
    """Stands before Flet: turns other sites away, and answers for fonts."""

    def __init__(self, app: ASGIApp, *, loopback: bool) -> None:
        self.app = app
        self.loopback = loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] != "lifespan":
            headers = Headers(scope=scope)
            if not is_trusted(headers.get("host", ""), headers.get("origin"), loopback=self.loopback):
                answer = (
                    WebSocketClose() if scope["type"] == "websocket" else PlainTextResponse("Forbidden", 403)
                )
            elif scope["path"] == "/assets/FontManifest.json":
                answer = JSONResponse(font_manifest())
            elif font := fallback_font(scope["path"]):
                answer = FileResponse(assets_dir() / font)
        await answer(scope, receive, partial(_unframed, send))


async def _unframed(send: Send, message: Message) -> None:
    """A page that framed ours would pass the test of origin, and could steer clicks onto it."""
    if message["type"] == "http.response.start":
        message = {**message, "headers": [*message.get("headers", ()), *NO_FRAMES]}
    await send(message)
