"""How a request reaches a hub, and what its answer means."""

import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

from larpref.errors import Refusal
from larpref.locale import Translator
from larpref.sync.link import Door
from larpref.sync.wire import PREFIX

PATIENCE_S = 20

Transport = Callable[[Door, str, bytes, float], Awaitable[tuple[int, bytes]]]
"""Posts a body to a path behind a door, within so many seconds. Gives the status and the answer."""


class OutOfReach(Refusal):
    """Nothing is wrong with the request: it may be made again later, or of another hub."""


def default_transport() -> Transport:
    if sys.platform == "emscripten":
        from larpref.sync.by_fetch import post

        return post
    from larpref.sync.by_httpx import Http

    return Http().post


@asynccontextmanager
async def opened_transport() -> AsyncIterator[Transport]:
    """The default one, whose connections end with the block."""
    transport = default_transport()
    try:
        yield transport
    finally:
        if close := getattr(getattr(transport, "__self__", None), "close", None):
            await close()


async def ask(transport: Transport, door: Door, name: str, body: bytes, wait: float = 0) -> dict[str, Any]:
    """The hub's answer, or its refusal in our own words. Anything else, like a portal's page, is no hub."""
    status, content = await transport(door, PREFIX + name, body, PATIENCE_S + wait)
    try:
        answer = json.loads(content)
    except (ValueError, RecursionError):
        answer = None
    match answer:
        case {"larpref": "hub", "refusal": str(key), "values": dict(values)}:
            t = Translator()
            known = key.startswith("hub.") and t.has(key) and t.fields(key) == set(values)
            kind = OutOfReach if status in (429, 503) else Refusal
            raise kind(key, **values) if known else kind("hub.refused", status=status)
        case {"larpref": "hub"} if status == 200:
            return dict(answer)
    raise OutOfReach("hub.not_a_hub", url=door.url, status=status)
