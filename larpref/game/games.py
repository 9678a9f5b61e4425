"""Which game a journal is: its id, name, dates and closed mark, from the events of one stream."""

import os
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.journal import Draft, Journal
from larpref.text import encodable

STREAM = "game"
MAX_NAME = 80


class Game(NamedTuple):
    """A game that was never named has no id, and merges with any other."""

    id: str | None = None
    name: str = ""
    starts: date | None = None
    ends: date | None = None
    closed: bool = False
    ids: frozenset[str] = frozenset()
    """Every id that it goes by: two games that were merged on purpose are one from then on."""


def game_of(journal: Journal) -> Game:
    """Field by field, the last to be set is in force."""
    fields: dict[str, Any] = {}
    for event in journal.live(STREAM):
        fields |= event.data if event.kind == "set" else {}
    ids = frozenset(id for event in journal.stored(STREAM) if isinstance(id := event.data.get("id"), str))
    name = fields.get("name")
    return Game(
        id if isinstance(id := fields.get("id"), str) else None,
        encodable(name)[:MAX_NAME] if isinstance(name, str) else "",
        _day(fields.get("starts")),
        _day(fields.get("ends")),
        fields.get("closed") is True,
        ids,
    )


def describe(game: Game, name: str, starts: date | None = None, ends: date | None = None) -> Draft:
    """Names and dates a game. Only what changes is written, so two phones may each change one thing."""
    if starts and ends and ends < starts:
        raise Refusal("games.ends_first")
    name = checked_name(name)
    data: dict[str, object] = {} if game.id else {"id": os.urandom(8).hex()}
    data |= {"name": name} if name != game.name else {}
    for key, old, new in (("starts", game.starts, starts), ("ends", game.ends, ends)):
        data |= {key: new and new.isoformat()} if new != old else {}
    return Draft(STREAM, "set", data)


def close(*, closed: bool = True) -> Draft:
    return Draft(STREAM, "set", {"closed": closed})


def checked_name(text: str) -> str:
    name = " ".join(encodable(text).split())
    if not name:
        raise Refusal("games.needs_name")
    if len(name) > MAX_NAME:
        raise Refusal("games.long_name", limit=MAX_NAME)
    return name


def _day(value: object) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(value) if isinstance(value, str) else None
    return None
