"""Where this computer listens."""

import errno
import ipaddress
import re
import socket

from larpref.errors import Refusal

_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|tailscale|.*(virtual|vmware|vpn)", re.IGNORECASE
)


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal("shell.bad_port", port=port)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Refusal("shell.port_busy", port=port) from error
        raise Refusal("shell.cannot_listen", host=host, port=port, cause=error) from error
    # asyncio sets this only on sockets that it made. Without it, an answer's body waits 40 ms for its head.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket, scheme: str = "http", name: str | None = None) -> str:
    """Under that name, or else as this computer reaches it. It has no last slash."""
    address, port = listener.getsockname()[:2]
    name = name or ("localhost" if ipaddress.ip_address(address).is_unspecified else address)
    return f"{scheme}://{f'[{name}]' if ':' in name else name}:{port}"


def local_address() -> str:
    """This computer's on the local network, read from its adapters. A wrong guess would be signed and
    installed on every phone, so between two the user chooses.
    """
    import ifaddr

    found = {
        ip.ip: bool(_VIRTUAL.match(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local(ipaddress.IPv4Address(ip.ip))
    }
    real = [address for address, virtual in found.items() if not virtual]
    if len(real) == 1:
        return real[0]
    raise (
        Refusal("serving.which_address", addresses=", ".join(found))
        if found
        else Refusal("serving.no_network")
    )


def _is_local(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)
