"""CouchDB as a hub's log: a database and the folder's two journals are kept the same. See docs/couchdb.md."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import islice
from pathlib import Path
from time import monotonic
from typing import Any

from larpref.atomic import write_whole
from larpref.errors import Refusal
from larpref.game.collection import Games
from larpref.game.games import game_of
from larpref.hub.couch_database import BATCH, Database
from larpref.hub.couch_documents import ACCESS, Entry, entry_in, is_larprefs, label_of, tag_of
from larpref.hub.couch_games import meet, tags, take
from larpref.hub.couch_ledger import Ledger
from larpref.hub.couch_replication import Replication
from larpref.hub.gate import LOOK_EVERY_S, Hub
from larpref.hub.grants import Grants
from larpref.hub.site import site_of
from larpref.journal import FolderStore
from larpref.journal.compartments import GameJournal
from larpref.journal.events import to_json
from larpref.locale import Translator
from larpref.sync.wire import page

log = logging.getLogger(__name__)

FLUSH_S = 4
"""How long a phone waits for a CouchDB that hangs."""
POLL_S, RETRY_S, KEEP_EVERY_S = 10, 0.5, 5
GATHER_S = 0.1
"""Between two readings of the feed, which mostly tells of our own writes."""


def open_mirror(data: Path, address: str, t: Translator, remote: str | None = None) -> "CouchMirror":
    """Makes the folder and the database the same. Build the hub on its `journal` and `grants`."""
    database = Database(address)
    replication = None if remote is None else Replication(database, remote)

    async def start() -> CouchMirror:
        try:
            journal = GameJournal(FolderStore(data))
            await database.mark()
            others = await meet(database, data, journal, starting=True)
            mirror = CouchMirror(database, data, *site_of(data, journal), t, replication)
            for game in others:
                mirror.warn(Refusal("couch.left_alone", url=database.url, theirs=game))
            await mirror.catch_up()
            await Games(journal).update_card()
            if replication:
                await replication.set_up()
            return mirror
        finally:
            await database.close()

    return asyncio.run(start())


class CouchMirror:
    def __init__(
        self,
        database: Database,
        data: Path,
        journal: GameJournal,
        grants: Grants,
        t: Translator,
        replication: Replication | None = None,
    ) -> None:
        self.journal, self.grants = journal, grants
        self._database, self._data, self._t, self._replication = database, data, t, replication
        self._ledger = Ledger(journal, grants.journal)
        self._bookmark = data / "hub" / "couchdb.json"
        self._mark, self._since, self._tags = "", "0", tags(game_of(journal))
        self._kept_at = 0.0
        self._said: set[str] = set()
        self._failures: set[str] = set()
        self._waiters: list[asyncio.Future[bool]] = []
        self._wanted = asyncio.Event()

    async def catch_up(self) -> None:
        self._resume()
        await self._check()
        while await self._pull(0):
            pass
        await self._push()
        self._keep()

    @asynccontextmanager
    async def running(self, hub: Hub) -> AsyncIterator[None]:
        """For as long as the hub serves."""
        hub.mirror, self._wanted = self, asyncio.Event()
        jobs = [self._keep_pushing(), self._keep_pulling(hub.follow)]
        if self._replication:
            jobs.append(self._replication.watch(self._say))
        tasks = list(map(asyncio.create_task, jobs))
        try:
            yield
        finally:
            with suppress(Refusal):
                hub.look()
                await self.flush()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            self._keep()
            await self._database.close()

    async def flush(self) -> None:
        """Those who ask while a write is under way share the next one."""
        if not self._ledger.unsent():
            return
        self._waiters.append(stored := asyncio.get_running_loop().create_future())
        self._wanted.set()
        await asyncio.wait([stored], timeout=FLUSH_S)
        if not (stored.done() and stored.result()):
            raise Refusal("hub.log_down")

    def warn(self, notice: Refusal) -> None:
        """Once."""
        if (text := notice.message(self._t)) not in self._said:
            self._said.add(text)
            self._say(notice)

    def _say(self, notice: Refusal) -> None:
        log.warning("larpref: %s", notice.message(self._t))

    def _failed(self, job: str, error: Exception) -> None:
        """Only the start and the end of an outage are told. Whatever its cause, the job tries again."""
        if not self._failures:
            cause = self._database.shown(repr(error))
            unknown = Refusal("couch.failed", url=self._database.url, cause=cause)
            self._say(error if isinstance(error, Refusal) else unknown)
        self._failures.add(job)

    def _worked(self, job: str) -> None:
        if self._failures == {job}:
            self._say(Refusal("couch.back", url=self._database.url))
        self._failures.discard(job)

    async def _keep_pushing(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY_S):
                    await self._wanted.wait()
            self._wanted.clear()
            waiters, self._waiters = self._waiters, []
            try:
                await self._push()
            except Exception as error:
                self._failed("push", error)
            else:
                self._worked("push")
            for waiter in waiters:
                waiter.set_result("push" not in self._failures)

    async def _keep_pulling(self, follow: Callable[[], None]) -> None:
        more = False
        while True:
            try:
                await self._check(closely="pull" in self._failures)
                more = await self._pull(0 if more or "pull" in self._failures else POLL_S)
                follow()
            except Exception as error:
                self._failed("pull", error)
                await asyncio.sleep(RETRY_S)
                continue
            self._worked("pull")
            if monotonic() > self._kept_at + KEEP_EVERY_S:
                self._keep()
            await asyncio.sleep(0 if more else GATHER_S)

    async def _push(self) -> None:
        """All that is unsent now. What comes meanwhile is for the next time."""
        ledger = self._ledger
        due = iter(list(ledger.unsent().items()))
        while batch := list(islice(due, BATCH)):
            while batch := [each for each in batch if not ledger.is_held(each[0])]:
                size = len(page(entry.event for _, entry in batch))
                sent, batch = batch[:size], batch[size:]
                tag, era = tag_of(game_of(self.journal).id or ""), ledger.era
                await self._database.write([entry.document(tag) for _, entry in sent])
                if era != ledger.era:
                    return await self._push()
                ledger.hold(digest for digest, _ in sent)
        return None

    async def _check(self, *, closely: bool = True) -> None:
        """A database that is not the one we knew is compared from its start."""
        mark = await self._database.mark()
        if mark != self._mark or (closely and not await self._database.has_reached(self._since)):
            self._mark, self._since = mark, "0"
            self._ledger.forget()

    async def _pull(self, wait_s: float) -> bool:
        """One page of the feed, which gives only ids: we fetch what we lack. True if there may be more."""
        database, ledger = self._database, self._ledger
        rows, since, more = await database.changes(self._since, wait_s)
        wanted, foreign = self._sort(rows)
        entries: list[Entry] = []
        for document in await database.read(wanted):
            if entry := entry_in(document, self.journal.now()):
                entries.append(entry)
            else:
                self.warn(Refusal("couch.unreadable", url=database.url))
        if entries:
            take(self._data, self.journal, [event for part, event in entries if part != ACCESS])
            self.grants.journal.merge(event for part, event in entries if part == ACCESS)
            self.grants.follow()
            ledger.hold(entry.digest for entry in entries)
        for game in await meet(database, self._data, self.journal) if foreign else ():
            self.warn(Refusal("couch.left_alone", url=database.url, theirs=game))
        if (known := tags(game_of(self.journal))) != self._tags:
            # Documents that we passed over may be ours after all.
            self._tags, since, more = known, "0", True
        self._since = since
        return more

    def _sort(self, rows: list[dict[str, Any]]) -> tuple[list[str], bool]:
        """The ids to fetch, and whether any was another game's."""
        ledger, wanted, foreign = self._ledger, [], False
        unsent = ledger.unsent()
        for row in rows:
            if (label := label_of(row["id"])) is None:
                if is_larprefs(row["id"]) and not row.get("deleted"):
                    self.warn(Refusal("couch.unreadable", url=self._database.url))
            elif label.tag not in self._tags:
                foreign = True
            elif row.get("deleted"):
                ledger.release(label.digest)
            elif label.digest in unsent:
                ledger.hold([label.digest])
            elif not ledger.is_held(label.digest):
                wanted.append(row["id"])
        return wanted, foreign

    def _resume(self) -> None:
        """From the stored sequence, if the folder is just as it was then."""
        with suppress(OSError, ValueError):
            match json.loads(self._bookmark.read_bytes()):
                case {"format": 1, "mark": str(mark), "since": str(since), "folder": folder}:
                    if folder == self._ledger.fingerprint():
                        self._mark, self._since = mark, since
                        self._ledger.hold(list(self._ledger.unsent()))

    def _keep(self) -> None:
        """Losing it only costs a comparison."""
        if self._ledger.unsent() or self._tags != tags(game_of(self.journal)):
            return
        fields = {"format": 1, "mark": self._mark, "since": self._since, "folder": self._ledger.fingerprint()}
        self._kept_at, content = monotonic(), to_json(fields).encode()
        with suppress(OSError):
            if not self._bookmark.exists() or self._bookmark.read_bytes() != content:
                self._bookmark.parent.mkdir(exist_ok=True)
                write_whole(self._bookmark, content)
