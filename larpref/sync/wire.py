"""What the hub and its clients agree on: paths, limits and pages of events."""

import hashlib
import hmac
import ipaddress
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

from larpref.errors import Refusal
from larpref.journal import Event
from larpref.journal.events import to_json
from larpref.text import encodable

PREFIX = "/api/1/"
TRUST_PATH = "/trust"
MAX_BODY = 2_000_000
MAX_EVENT = 64_000
MAX_EDITION = 700_000
"""For the event that carries a rulebook's file."""
PAGE_EVENTS, PAGE_BYTES = 2000, 1_000_000
MAX_WAIT_S = 25
MAX_URL = 200
FURTHEST_MS = 100 * 365 * 86_400_000
"""Every device counts on from the highest clock, and must stay far from what a journal refuses."""
STRIDE = 1_000_000
"""How far above the highest clock another may always be, so that none can shut the others out."""
NOT_OURS = "not_ours"
"""The reason for keeping an event that is not this device's to bring. It is no fault."""
REASONS = (NOT_OURS, "stream", "device", "undo", "id", "date", "size", "quota", "revoked", "malformed")
"""Why an event may be set aside."""


def size_limit(event: Event) -> int:
    return MAX_EDITION if event.stream.startswith("rulebook/") else MAX_EVENT


def is_too_far(event: Event, now: int, clock: int) -> bool:
    """For a journal at that time, whose highest clock is that."""
    return abs(event.at) > now + FURTHEST_MS or abs(event.clock) > max(now + FURTHEST_MS, clock + STRIDE)


def writer_of(event: Event) -> str:
    """An id is a prefix, which one run of the app draws for itself, and a counter."""
    return event.id.rpartition("-")[0] or event.id


def page(events: Iterable[Event]) -> list[str]:
    """The first events that fit in one message, as JSON. It takes no more of them than it gives."""
    texts, size = [], 0
    for event in events:
        texts.append(to_json(event))
        if (size := size + len(texts[-1])) >= PAGE_BYTES or len(texts) == PAGE_EVENTS:
            break
    return texts


def message(fields: Mapping[str, object], events: list[str]) -> bytes:
    return f"{to_json({**fields, 'events': []})[:-2]}{','.join(events)}]}}".encode()


def hashed(secret: str) -> str:
    """Secrets are random and long, so one round is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def signed(key: str, *parts: str) -> str:
    return hmac.new(key.encode(), to_json(parts).encode(), "sha256").hexdigest()[:24]


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def checked_url(text: str) -> str:
    """A hub's address, without its last slash. Plain HTTP would show tokens to the whole network."""
    url, shown = text.strip().rstrip("/"), encodable(text)[:80]
    try:
        parts = urlsplit(url)
        sound = parts.port != 0 and not (parts.query or parts.fragment or parts.username or parts.password)
    except ValueError:
        raise Refusal("hub.bad_url", url=shown) from None
    plain = url.isprintable() and " " not in url and len(url) <= MAX_URL
    if not (sound and plain and parts.hostname and parts.scheme in ("http", "https")):
        raise Refusal("hub.bad_url", url=shown)
    if parts.scheme == "http" and not is_loopback(parts.hostname):
        raise Refusal("hub.plain_http", url=shown)
    return url
