"""`larpref hub`."""

import asyncio
import socket
from argparse import Namespace
from contextlib import ExitStack, nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from larpref.cli.arguments import SCREENS_PORT, TRUST_PORT, data_folder
from larpref.cli.files import print_notes
from larpref.cli.hub_options import LOOPBACK, Front, app_folder, front_of, host_of, side_port
from larpref.cli.hub_screens import OwnOffice, Screens, open_in_browser
from larpref.errors import Refusal
from larpref.game.games import game_of
from larpref.hub import camp
from larpref.hub.couch import open_mirror
from larpref.hub.gate import Hub
from larpref.hub.offline_app import APP_PATH, app_routes
from larpref.hub.pages import doorstep, home_route, trust_routes
from larpref.hub.server import Port, run_until_stopped
from larpref.hub.site import open_site
from larpref.hub.sockets import listen, url_of
from larpref.hub.web import web_app
from larpref.locale import Translator
from larpref.sync.wire import checked_url

SOON = timedelta(days=7)


class _Site(NamedTuple):
    front: Front
    app: Path | None
    phones: socket.socket
    screens: socket.socket | None
    trust: socket.socket | None

    @property
    def app_url(self) -> str | None:
        return self.front.url + APP_PATH if self.app else None

    @property
    def trust_url(self) -> str | None:
        return f"{url_of(self.trust, 'http', urlsplit(self.front.url).hostname)}/" if self.trust else None

    @property
    def screens_url(self) -> str | None:
        return f"{url_of(self.screens)}/#/hq" if self.screens else None


def run(args: Namespace, t: Translator) -> None:
    host, also = host_of(args), [checked_url(url) for url in args.also]
    data = data_folder(args)
    if args.replicate is not None and args.couchdb is None:
        raise Refusal("couch.needs_couchdb")
    with ExitStack() as stack:
        phones, screens, trust = stack.enter_context(listen(host, args.port)), None, None
        if not args.no_screens:
            screens = stack.enter_context(side_port(LOOPBACK, args.screens_port, args.port and SCREENS_PORT))
        if args.camp:
            trust = stack.enter_context(side_port(host, args.trust_port, args.port and TRUST_PORT))
        app = app_folder(args, t)
        site = _Site(front_of(args, phones), app, phones, screens, trust)
        mirror = None if args.couchdb is None else open_mirror(data, args.couchdb, t, args.replicate)
        hub = Hub(*((mirror.journal, mirror.grants) if mirror else open_site(data)), also=also)
        if not args.camp:
            camp.strike(data, site.front.url)
        ports = _ports(hub, site)

        async def serve() -> None:
            async with mirror.running(hub) if mirror else nullcontext():
                await _serve(args, t, hub, site, ports)

        run_until_stopped(serve, ports)


def _ports(hub: Hub, site: _Site) -> list[Port]:
    front, ports = site.front, []
    pages = [home_route(site.app_url, site.trust_url), *(app_routes(site.app) if site.app else ())]
    if front.camp and site.trust:
        pages += trust_routes(front.camp, front.url)
        ports.append(Port(doorstep(front.camp, front.url), site.trust))
    return [Port(web_app(hub, pages), site.phones, front.tls, hub.log.wake), *ports]


async def _serve(args: Namespace, t: Translator, hub: Hub, site: _Site, ports: list[Port]) -> None:
    _announce(t, site, data_folder(args))
    screens, tasks = None, [asyncio.create_task(hub.keep_looking())]
    if site.screens and site.screens_url:
        office = _office(hub, site)
        tasks.append(asyncio.create_task(office.keep_up()))
        screens = Screens(data_folder(args), site.screens, office)
        screens.start()
        if not args.no_browser:
            open_in_browser(site.screens_url)
    try:
        await asyncio.gather(*(port.open() for port in ports))
    finally:
        for task in tasks:
            task.cancel()
        if screens:
            await screens.close()


def _office(hub: Hub, site: _Site) -> OwnOffice:
    front, loop = site.front, asyncio.get_running_loop()
    authority = camp.fingerprint(front.camp.authority) if front.camp else None
    return OwnOffice(hub, loop, game_of(hub.journal).id, front.url, authority, site.app_url, site.trust_url)


def _announce(t: Translator, site: _Site, data: Path) -> None:
    """In one write, as a script may stop reading after the first line."""
    front, own = site.front, site.front.camp
    urls = {
        "serving.at.phones": None if front.url == front.own else f"{front.url}/",
        "serving.at.screens": site.screens_url,
        "serving.at.app": site.app_url,
        "serving.at.trust": site.trust_url,
    }
    lines = [f"larpref: {front.own}/", *(t(key, url=url) for key, url in urls.items() if url)]
    if own:
        key = "serving.new_camp" if own.new else "serving.same_camp"
        lines += [t(key, date=own.ends.date()), f"SHA-256: {camp.spelt_out(own.authority)}"]
    print("\n".join([*lines, t("serving.to_stop"), ""]), end="", flush=True)
    if own and own.ends - datetime.now(UTC) < SOON:
        file = camp.key_file(data, urlsplit(front.url).hostname or "")
        print_notes(t, [Refusal("serving.ends_soon", date=own.ends.date(), file=file)])
