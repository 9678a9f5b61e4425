"""What the options of `larpref hub` come to: where it listens, under what name, and with which app."""

import ipaddress
import socket
import ssl
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_notes
from larpref.errors import Refusal
from larpref.hub.sockets import listen, local_address, url_of
from larpref.locale import Translator
from larpref.paths import assets_dir
from larpref.sync.wire import checked_url, is_loopback

if TYPE_CHECKING:
    from larpref.hub.certificates import Camp

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"


class Front(NamedTuple):
    """`own` is the address of the port itself, and `url` the one that phones are given."""

    own: str
    url: str
    tls: ssl.SSLContext | None = None
    camp: "Camp | None" = None


def host_of(args: Namespace) -> str:
    """The address to bind. Options that do not go together are refused here, before anything is written."""
    url = None if args.url is None else urlsplit(checked_url(args.url))
    if (args.cert is None) != (args.key is None):
        raise Refusal("serving.cert_and_key")
    if args.trust_port is not None and not args.camp:
        raise Refusal("serving.camp_only")
    if args.behind_proxy and url is None:
        raise Refusal("serving.needs_url")
    secure = args.camp or args.cert or args.behind_proxy
    if secure and url and url.scheme != "https":
        raise Refusal("serving.needs_https", url=url.geturl())
    if args.camp and url and url.path:
        raise Refusal("serving.camp_path", url=url.geturl())
    if args.host is not None:
        if not (secure or is_loopback(args.host)):
            raise Refusal("serving.needs_tls", host=args.host)
        return str(args.host)
    if not args.camp:
        return LOOPBACK
    if url is None:
        return local_address()
    name = url.hostname or ""
    return name if is_loopback(name) or ":" in name else EVERYWHERE


def front_of(args: Namespace, listener: socket.socket) -> Front:
    url = None if args.url is None else checked_url(args.url)
    if not (args.camp or args.cert):
        return Front(url_of(listener), url or url_of(listener))
    from larpref.hub import certificates

    bound = ipaddress.ip_address(listener.getsockname()[0])
    name, camp = urlsplit(url).hostname if url else None, None
    if args.camp:
        name = name or (local_address() if bound.is_unspecified else str(bound))
        camp = certificates.camp(data_folder(args), name)
        tls = camp.tls
    else:
        tls, names = certificates.given(args.cert, args.key)
        if name is None and str(bound) not in names:
            name = next((each for each in names if "*" not in each), None)
        if name is None and bound.is_unspecified:
            raise Refusal("serving.needs_url")
    own = url_of(listener, "https", name)
    return Front(own, url or own, tls, camp)


def side_port(host: str, chosen: int | None, usual: int) -> socket.socket:
    """The usual one if it is free, so that bookmarks and printed codes stay good."""
    if chosen is None:
        with suppress(Refusal):
            return listen(host, usual)
    return listen(host, chosen or 0)


def app_folder(args: Namespace, t: Translator) -> Path | None:
    """`--app` alone builds it if larpref has changed. Where that cannot be done, the last build serves."""
    if args.app is None:
        return None
    from larpref.webapp.build import MANIFEST, build_web

    folder = Path(args.app) if args.app else data_folder(args) / "hub" / "app"
    try:
        built = (folder / MANIFEST).is_file() and (folder / "index.html").is_file()
    except OSError as error:
        raise Refusal("serving.cannot_read", file=folder, cause=error.strerror or error) from error
    if args.app and not built:
        raise Refusal("serving.not_an_app", folder=folder)
    if not (args.app or (built and _is_fresh(folder / MANIFEST))):
        try:
            if getattr(sys, "frozen", False):
                raise Refusal("serving.cannot_build")
            print(t("serving.building"), file=sys.stderr)
            build_web(folder, cache=folder.with_name("packages"))
        except Refusal as refusal:
            if not built:
                raise
            print_notes(t, [Refusal("serving.last_build", cause=refusal)])
    return folder


def _is_fresh(manifest: Path) -> bool:
    """So that a restart keeps no phone waiting for a build."""
    from larpref.webapp.archives import PACKAGE, files_under

    sources = [*files_under(PACKAGE).values(), *files_under(assets_dir()).values()]
    return all(file.stat().st_mtime <= manifest.stat().st_mtime for file in sources if file.suffix != ".mo")
