"""Events as CouchDB documents. An `_id` settles all that its document holds, so none ever changes.

The event is kept as a text: CouchDB would rewrite its numbers, and refuse a lone surrogate.
"""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote

from larpref.errors import Refusal
from larpref.game.games import STREAM
from larpref.journal import Event
from larpref.journal.events import admitted, to_json
from larpref.sync.wire import hashed

FORMAT = 1
GAME, PLAY, ACCESS = "game", "play", "access"
"""The parts of a database: the stream that names the game, its other streams, and the journal of grants."""
_ID = re.compile(rf"larpref{FORMAT}:({GAME}|{PLAY}|{ACCESS}):([0-9a-f]{{16}}):[^:]*:([0-9a-f]{{32}})")
_ANY_FORMAT = re.compile(r"larpref\d+:")


class Label(NamedTuple):
    """What an `_id` says. `tag` stands for the id of the game."""

    part: str
    tag: str
    digest: str


class Entry(NamedTuple):
    part: str
    event: Event

    @property
    def digest(self) -> str:
        return _digest(self.part, to_json(self.event))

    def document(self, tag: str) -> dict[str, Any]:
        text, name = to_json(self.event), quote(self.event.id[:80], safe="", errors="replace")
        return {"_id": f"{prefix(self.part, tag)}{name}:{_digest(self.part, text)}", "event": text}


def of_game(event: Event) -> Entry:
    return Entry(GAME if event.stream == STREAM else PLAY, event)


def tag_of(game: str) -> str:
    return hashed(game)[:16]


def prefix(part: str, tag: str | None = None) -> str:
    return f"larpref{FORMAT}:{part}:" + (f"{tag}:" if tag else "")


def label_of(id: str) -> Label | None:
    found = _ID.fullmatch(id)
    return Label(*found.groups()) if found else None


def is_larprefs(id: str) -> bool:
    return bool(_ANY_FORMAT.match(id))


def entry_in(document: dict[str, Any], now: int) -> Entry | None:
    """None unless it is a sound event, and the one that its `_id` says."""
    with suppress(Refusal, KeyError, TypeError, ValueError, RecursionError):
        if label := label_of(document["_id"]):
            event = admitted(Event(*json.loads(document["event"])), now)
            entry = Entry(ACCESS, event) if label.part == ACCESS else of_game(event)
            return entry if entry.digest == label.digest else None
    return None


def _digest(part: str, text: str) -> str:
    return hashed(part + text)[:32]
