"""What one phone tells another in a moving code. docs/nearby.md has the format."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.game.games import Game, read_game
from larpref.journal import Event
from larpref.journal.drift import Reading
from larpref.journal.events import to_json
from larpref.names import MAX_NAME
from larpref.sync.access import ROLES, Rights
from larpref.sync.summary import Summary, read_summary
from larpref.text import encodable

FORMAT = 1
MAGIC = b"LN"
MAX_BYTES = 64_000
"""`assets/moving.js` holds the same limit."""
MAX_INFLATED = 2_000_000
MAX_EVENTS = 5000
MAX_ID = 200

_NUMBERED = re.compile(r"(.*-)([1-9][0-9]{0,14})", re.DOTALL)


class Party(NamedTuple):
    """What a phone says of itself. Nothing vouches for it. It is `blank` if nothing was ever recorded."""

    device: str
    rights: Rights
    name: str = ""
    game: Game = Game()
    blank: bool = False


class Message(NamedTuple):
    """The first of an exchange is `to` nobody, and holds no event."""

    party: Party
    sent: Reading
    summaries: Mapping[str, Summary]
    """For each audience that the two may share."""
    to: str | None = None
    answers: int | None = None
    """The `identity` of the last message that its writer read."""
    events: Sequence[Event] = ()
    left: int = 0
    """How many more events it has for the next rounds."""
    waits: bool = False
    """Whether it needs an answer, even one with no event."""
    editions: Sequence[str] = ()
    """The streams of the rulebooks that it holds, which no summary counts: one copy of each is enough."""


def identity(sealed: bytes) -> int:
    return zlib.crc32(sealed)


def seal(message: Message) -> bytes:
    """Refuses what `unseal` would find too large."""
    party, game = message.party, message.party.game
    fields = {
        **{
            name: getattr(message, name)
            for name in ("summaries", "to", "answers", "left", "waits", "editions")
        },
        **message.sent._asdict(),
        **party.rights._asdict(),
        "name": party.name,
        "blank": party.blank,
        "game": {"id": game.id, "name": game.name, "ids": sorted(game.ids)},
        "events": _columns(message.events),
    }
    text = to_json(fields).encode()
    if len(text) <= MAX_INFLATED and len(message.events) <= MAX_EVENTS:
        sealed = MAGIC + bytes([FORMAT]) + zlib.compress(text, 9)
        if len(sealed) <= MAX_BYTES:
            return sealed
    raise Refusal("nearby.too_large")


def unseal(sealed: bytes) -> Message:
    """Its events have their fields, but any field may hold anything."""
    if len(sealed) > MAX_BYTES:
        raise Refusal("nearby.too_large")
    head = len(MAGIC) + 1
    if not sealed.startswith(MAGIC) or len(sealed) < head:
        raise Refusal("nearby.foreign")
    if sealed[head - 1] > FORMAT:
        raise Refusal("nearby.newer")
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(sealed[head:], MAX_INFLATED + 1)
        if len(text) > MAX_INFLATED:
            raise Refusal("nearby.too_large")
        if inflater.eof and not inflater.unused_data and sealed[head - 1] == FORMAT:
            return _message(json.loads(text))
    except (zlib.error, ValueError, TypeError, KeyError, OverflowError, RecursionError):
        pass
    raise Refusal("nearby.damaged")


def _message(fields: Any) -> Message:
    match fields:
        case {
            "device": str(device),
            "at": int(at),
            "sure": bool(sure),
            "role": role,
            "sheet": str() | None as sheet,
            "name": str(name),
            "blank": bool(blank),
            "game": {"id": id, "name": title, "ids": list(ids)},
            "summaries": dict(summaries),
            "to": str() | None as to,
            "answers": int() | None as answers,
            "left": int(left),
            "waits": bool(waits),
            "editions": list(editions),
            "events": dict(columns),
        } if role in ROLES and 0 <= left < 10**9 and _is_id(device) and (sheet is None or _is_id(sheet)):
            rights = Rights(role, sheet if role == "player" else None)
            shown = " ".join(encodable(name).split())[:MAX_NAME]
            party = Party(device, rights, shown, read_game({"id": id, "name": title}, ids), blank)
            read = {audience: read_summary(summary) for audience, summary in summaries.items()}
            sent, held = Reading(device, at, sure), tuple(each for each in editions if isinstance(each, str))
            return Message(party, sent, read, to, answers, _events(columns), left, waits, held)
    raise ValueError


def _is_id(text: str) -> bool:
    return 0 < len(text) <= MAX_ID and text == encodable(text)


def _columns(events: Sequence[Event]) -> dict[str, list[Any]]:
    """Like next to like, and numbers as steps, which is what DEFLATE needs."""
    ids = [(m[1], int(m[2])) if (m := _NUMBERED.fullmatch(e.id)) else (e.id, 0) for e in events]
    return {
        "prefix": [prefix for prefix, _ in ids],
        "number": _steps([number for _, number in ids]),
        "clock": _steps([event.clock for event in events]),
        "at": [event.at - event.clock for event in events],
        **{name: [getattr(e, name) for e in events] for name in ("device", "stream", "kind", "data")},
    }


def _steps(numbers: list[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *numbers])]


def _events(columns: dict[str, Any]) -> list[Event]:
    names = ("prefix", "number", "device", "clock", "at", "stream", "kind", "data")
    table = {name: columns[name] for name in names}
    if not all(isinstance(column, list) for column in table.values()):
        raise ValueError
    if len(table["prefix"]) > MAX_EVENTS:
        raise Refusal("nearby.too_large")
    if any(type(n) is not int or abs(n) >= 2**60 for name in ("number", "clock", "at") for n in table[name]):
        raise ValueError
    table |= {name: accumulate(table[name]) for name in ("number", "clock")}
    return [
        Event(prefix + str(number or ""), device, clock, clock + at, *rest)
        for prefix, number, device, clock, at, *rest in zip(*table.values(), strict=True)
    ]
