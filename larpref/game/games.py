"""Which game a journal is: its id, name, dates and closed mark, from the events of one stream."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.journal import Draft, Event, Journal, MemoryStore
from larpref.journal.timeline import CLOCKS
from larpref.locale import Translator
from larpref.text import encodable

STREAM = "game"
MAX_NAME = 80
NOBODY = "nobody"
"""The device of the events that a phone makes up for itself."""


class Game(NamedTuple):
    """A game that was never named merges with any other. It has no id, unless a hub gave it one."""

    id: str | None = None
    name: str = ""
    starts: date | None = None
    ends: date | None = None
    closed: bool = False
    ids: frozenset[str] = frozenset()
    """Its id, and those of the games that were merged into it on purpose."""

    def message(self, t: Translator) -> str:
        """What to call it."""
        return self.name or t("games.unnamed")

    def stored(self) -> dict[str, Any]:
        days = {"starts": self.starts and str(self.starts), "ends": self.ends and str(self.ends)}
        return {"id": self.id, "name": self.name, **days, "closed": self.closed}


def game_of(journal: Journal) -> Game:
    """Field by field, the last to be set is in force."""
    fields: dict[str, Any] = {}
    for event in journal.live(STREAM):
        fields |= event.data if event.kind == "set" else {}
    return read_game(fields, (event.data.get("id") for event in journal.stored(STREAM)))


def game_in(events: Iterable[Event]) -> Game:
    """The game that a file's events come from."""
    journal = Journal(MemoryStore())
    journal.merge(event for event in events if event.stream in (STREAM, CLOCKS))
    return game_of(journal)


def read_game(fields: Mapping[str, Any], ids: Iterable[object] = ()) -> Game:
    id, name = fields.get("id"), fields.get("name")
    return Game(
        id if isinstance(id, str) else None,
        encodable(name)[:MAX_NAME] if isinstance(name, str) else "",
        _day(fields.get("starts")),
        _day(fields.get("ends")),
        fields.get("closed") is True,
        frozenset(each for each in (id, *ids) if isinstance(each, str)),
    )


def describe(
    game: Game, name: str, starts: date | None = None, ends: date | None = None, *, id: str | None = None
) -> Draft:
    """Names and dates a game, which gets `id` or a new one if it had none."""
    if starts and ends and ends < starts:
        raise Refusal("games.ends_first")
    id = game.id or id or os.urandom(8).hex()
    return change(game, game._replace(id=id, name=checked_name(name), starts=starts, ends=ends))


def placeholder(id: str) -> Event:
    """Gives a game its id until its own events arrive. It is nobody's, so no hub is ever asked to take it
    from a player, and the same on every phone.
    """
    return Event(f"game{id}-1", NOBODY, 0, 0, STREAM, "set", {"id": id})


def change(old: Game, new: Game) -> Draft:
    """Only what differs is written, so two phones may each change one thing."""
    before = old.stored()
    return Draft(STREAM, "set", {key: value for key, value in new.stored().items() if value != before[key]})


def close(*, closed: bool = True) -> Draft:
    return Draft(STREAM, "set", {"closed": closed})


def check_open(journal: Journal, drafts: Sequence[Draft] | None = None) -> None:
    """A closed game records nothing until it is reopened, but for what concerns the game itself."""
    exempt = drafts is not None and all(draft.stream in (STREAM, CLOCKS) for draft in drafts)
    if not exempt and journal.stored(STREAM) and (game := game_of(journal)).closed:
        raise Refusal("games.is_closed", name=game)


def checked_name(text: str) -> str:
    name = " ".join("".join(char if char >= " " else " " for char in encodable(text)).split())
    if not name:
        raise Refusal("games.needs_name")
    if len(name) > MAX_NAME:
        raise Refusal("games.long_name", limit=MAX_NAME)
    return name


def parse_day(text: str) -> date | None:
    """2027-05-14, or the day first: 14/05/2027. None for a blank."""
    parts = text.replace("/", " ").replace("-", " ").replace(".", " ").split()
    if not parts:
        return None
    with suppress(ValueError, OverflowError):
        year, month, day = map(int, parts if len(parts[0]) == 4 else parts[::-1])
        if (year := year + 2000 * (year < 100)) >= 1900:
            return date(year, month, day)
    raise Refusal("games.bad_date", text=encodable(text)[:40])


def _day(value: object) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(value) if isinstance(value, str) else None
    return None
