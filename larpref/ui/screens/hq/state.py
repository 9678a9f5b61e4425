"""What the panes share, and what outlives a visit: the board, the counts, and the hub's last answers."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from larpref.errors import Refusal
from larpref.game.board import Board
from larpref.game.characters import ARCHIVE, SHEETS, Characters
from larpref.game.editions import EDITIONS
from larpref.game.games import game_of
from larpref.game.identity import LASTING
from larpref.game.log import LOG, PRIVATE_LOG, Log
from larpref.game.news import News
from larpref.game.records import Record
from larpref.game.registry import LINKS, PEOPLE, PRIVATE, Registry
from larpref.game.rules import current_rules
from larpref.journal import REDO, Journal
from larpref.locale import Translator
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.device import HubOffice
from larpref.ui.office import office_of

T = TypeVar("T")
MINUTE = 60_000
STALE_MS = 5 * MINUTE
_DESK = (PEOPLE, PRIVATE, LINKS, EDITIONS, "rules")


class Counts:
    """Each is worked out again only when a stream that it rests on has changed."""

    def __init__(self, journal: Journal) -> None:
        self._journal, self._news = journal, News(journal)
        self.statuses: Counter[str] = Counter()
        self.awaited: list[Record] = []
        self.entries = self.waiting = self.sheets = 0
        self.desk_revision = self.log_revision = 0

    def follow(self, app: App) -> None:
        events, journal = self._news.events(), self._journal

        def changed(*prefixes: str) -> bool:
            return events is None or any(event.stream.startswith(prefixes) for event in events)

        if changed(*_DESK):
            registry, rules = app.service(Registry), current_rules(journal)
            records = registry.records()
            self.statuses = Counter(registry.status(record, rules) for record in records)
            awaited = (record for record in records if record.presence == "expected")
            self.awaited = sorted(awaited, key=lambda record: (fold(record.person.name), record.id))
            self.desk_revision += 1
        elif any(event.kind in LASTING or event.kind == REDO for event in events or ()):
            self.desk_revision += 1
        if changed(*_DESK, LOG, PRIVATE_LOG, SHEETS, ARCHIVE):
            entries = app.service(Log).entries()
            self.entries, self.waiting = len(entries), sum(entry.waiting for entry in entries)
            self.sheets = len(app.service(Characters).listings())
            self.log_revision += 1


class Roll:
    """The hub's devices, as last told. No tap waits for the hub: its answers are actions of their own."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.devices: list[dict[str, Any]] | None = None
        self.aside: list[dict[str, Any]] = []
        self.heard: dict[str, int] = {}
        """By sheet, when its own phone was last heard."""
        self.failure: Refusal | None = None
        self.busy: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def ask(self, app: App, name: str, work: Callable[[], Awaitable[T]], then: Callable[[T], object]) -> None:
        """One request of a `name` at a time. A refusal is kept in `failure` for a poll, and else shown."""

        async def run() -> None:
            try:
                answer = await work()
            except Exception as error:
                await app.handle(lambda error=error: finish(error))  # type: ignore[misc]
            else:
                await app.handle(lambda: finish(None) or then(answer))

        def finish(error: Exception | None) -> bool:
            self.busy.discard(name)
            app.navigator.stale |= app.screen.wide
            if name in ("devices", "uses") and isinstance(error, Refusal | None):
                self.failure = error
            elif error:
                raise error
            return False

        if name not in self.busy:
            self.busy.add(name)
            self._tasks.add(task := asyncio.create_task(run()))
            task.add_done_callback(self._tasks.discard)

    def poll(self, app: App) -> None:
        if office := serving(app):
            self.ask(app, "devices", lambda: office.call("devices"), self._told)

    def _told(self, answer: dict[str, Any]) -> None:
        lead = self._journal.leads.own
        rows = (row | {"heard": row["heard"] and row["heard"] + lead} for row in answer["devices"])
        self.devices = sorted(rows, key=lambda row: (row["joined"], row["device"]))
        self.aside = answer["aside"]
        phones = (row for row in self.devices if row["sheet"] and row["heard"])
        self.heard = {row["sheet"]: row["heard"] for row in sorted(phones, key=lambda row: row["heard"])}


def serving(app: App) -> HubOffice | None:
    """The hub, if it serves the game on screen."""
    office = office_of(app)
    return office if office and office.game == game_of(app.journal).id else None


def board_of(app: App) -> Board:
    held = app.service(_Held)
    held.board = held.board or Board(app.journal, app.service(Characters))
    return held.board


class _Held:
    def __init__(self, _: Journal) -> None:
        self.board: Board | None = None


def age(t: Translator, milliseconds: int) -> str:
    """To the minute, then to the day."""
    hours, minutes = divmod(max(0, milliseconds) // MINUTE, 60)
    if hours >= 48:
        return t("hq.days", n=hours // 24)
    return f"{hours} h {minutes:02}" if hours else f"{minutes or '< 1'} min"
