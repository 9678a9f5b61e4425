"""Reaching a hub from a computer or a native app."""

import hashlib
import ssl
from urllib.parse import urlsplit

import httpx

from larpref.errors import Refusal
from larpref.sync.link import Door
from larpref.sync.transport import PATIENCE_S, OutOfReach
from larpref.sync.wire import is_loopback

CONNECT_S = 5
AUTHORITY_PATH = "/camp.crt"


class Http:
    """Keeps its connections open. Use it within one event loop."""

    def __init__(self) -> None:
        self._clients: dict[tuple[str, str | None], httpx.AsyncClient] = {}

    async def post(self, door: Door, path: str, body: bytes, seconds: float) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {door.token}", "Content-Type": "application/json"}
        timeout = httpx.Timeout(seconds, connect=CONNECT_S)
        try:
            answer = await self._client(door).post(
                door.url + path, content=body, headers=headers, timeout=timeout
            )
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            raise OutOfReach("hub.untrusted" if untrusted else "hub.out_of_reach", url=door.url) from error
        return answer.status_code, answer.content

    async def close(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].aclose()

    def _client(self, door: Door) -> httpx.AsyncClient:
        if (key := (door.url, door.authority)) not in self._clients:
            trust: ssl.SSLContext | bool = False
            if door.authority:
                trust = ssl.create_default_context(cadata=door.authority)
            elif door.url.startswith("https:"):
                # Made apart, so that SSL_CERT_FILE counts even where the system's proxy does not.
                trust = httpx.create_ssl_context()
            self._clients[key] = httpx.AsyncClient(
                verify=trust, trust_env=_by_proxy(door.url, door.authority)
            )
        return self._clients[key]


async def fetch_authority(url: str, fingerprint: str) -> str:
    """A camp's certificate. Nothing vouches for this connection, but the invitation does for its answer."""
    try:
        async with httpx.AsyncClient(verify=False, trust_env=False, timeout=PATIENCE_S) as client:
            content = (await client.get(url + AUTHORITY_PATH)).content
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        raise OutOfReach("hub.out_of_reach", url=url) from error
    if not hashlib.sha256(content).hexdigest().startswith(fingerprint):
        raise Refusal("hub.untrusted", url=url)
    return ssl.DER_cert_to_PEM_cert(content)


def _by_proxy(url: str, authority: str | None) -> bool:
    """The system's proxy is no way to this computer, nor to a camp."""
    return authority is None and not is_loopback(urlsplit(url).hostname or "")
