"""Stand-ins for clocks and for stores that flush or fail."""

import asyncio
import errno

from larpref.journal import Draft, MemoryStore

START = 1_800_000_000_000
MINUTE = 60_000


class Wall:
    def __init__(self, now=START):
        self.now = now

    def __call__(self):
        return self.now


class TabStore(MemoryStore):
    """Like a browser tab: it works on a copy of `database`, and a flush takes a while and may fail."""

    def __init__(self, database):
        self.database = database
        self.pieces = dict(database)
        self.pending = []
        self.failures = 0

    def write(self, name, content):
        super().write(name, content)
        self.pending.append((name, content))

    def delete(self, name):
        super().delete(name)
        self.pending.append((name, None))

    async def flush(self):
        changes, self.pending = self.pending, []
        for _ in range(3):
            await asyncio.sleep(0)
        if self.failures:
            self.failures -= 1
            await self.pull()
            raise OSError(errno.EDQUOT, "Quota exceeded")
        apply(changes, self.database)

    async def pull(self):
        self.pieces = apply(self.pending, dict(self.database))


class FullStore(MemoryStore):
    """Accepts `room` more writes."""

    room = float("inf")

    def write(self, name, content):
        if self.room <= 0:
            raise OSError(errno.ENOSPC, "No space left on device")
        self.room -= 1
        super().write(name, content)


def apply(changes, pieces):
    for name, content in changes:
        if content is None:
            pieces.pop(name, None)
        else:
            pieces[name] = content
    return pieces


def note(n, at=None, stream="note/a"):
    return Draft(stream, "write", {"n": n}, at)


def numbers(journal, stream="note/a"):
    return [event.data["n"] for event in journal.live(stream)]


def contents(store):
    return {name: store.read(name) for name in store.names()}
