"""`larpref hub`."""

import asyncio
import contextlib
import socket
from argparse import Namespace

import uvicorn

from larpref.cli.arguments import data_folder
from larpref.errors import Refusal
from larpref.hub.gate import Hub
from larpref.hub.site import open_site
from larpref.hub.web import web_app
from larpref.locale import Translator
from larpref.sync.wire import is_loopback
from larpref.ui.serve import listen


def run(args: Namespace, _: Translator) -> None:
    if not is_loopback(args.host):
        raise Refusal("hub.plain_http", url=args.host)
    with listen(args.host, args.port) as listener:
        hub = Hub(*open_site(data_folder(args)))
        print(f"larpref: http://{args.host}:{listener.getsockname()[1]}/", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_serve(hub, listener))


async def _serve(hub: Hub, listener: socket.socket) -> None:
    config = uvicorn.Config(web_app(hub), log_level="warning", timeout_graceful_shutdown=1, lifespan="off")
    looking = asyncio.create_task(hub.keep_looking())
    try:
        await uvicorn.Server(config).serve(sockets=[listener])
    finally:
        looking.cancel()
