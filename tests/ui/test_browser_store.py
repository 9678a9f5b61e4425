import asyncio

import pytest

from larpref.errors import Refusal
from larpref.journal import Journal
from larpref.journal.shelf import SMALL_BYTES
from larpref.ui.browser.store import BrowserStore
from tests.journal.support import apply, note, numbers


class Database:
    def __init__(self):
        self.pieces = {}
        self.tabs = []
        self.loads = 0
        self.full = False

    async def load(self, wanted):
        self.loads += 1
        await asyncio.sleep(0)
        return {name: content if wanted(name) else None for name, content in self.pieces.items()}

    async def apply(self, changes):
        await asyncio.sleep(0)
        if self.full:
            raise Refusal("storage.full")
        apply(changes.items(), self.pieces)

    async def tab(self):
        self.tabs.append(store := BrowserStore(self))
        await store.pull()
        return Journal(store)


def test_two_tabs_that_write_and_fold_at_once_lose_nothing():
    async def scenario():
        database = Database()
        journals = [await database.tab(), await database.tab()]

        async def play(index):
            for n in range(index, 3000, 20):
                await journals[index].save(*(note(n + 2 * step) for step in range(10)))
                database.tabs[1 - index].outdate()
                await journals[index].pull()

        await asyncio.gather(play(0), play(1))
        for journal in [*journals, await database.tab()]:
            await journal.pull()
            assert sorted(numbers(journal)) == list(range(3000))
            assert not journal.notices
        assert max(map(len, database.pieces.values())) > SMALL_BYTES

    asyncio.run(scenario())


def test_a_refused_save_is_forgotten_and_the_next_one_lasts():
    async def scenario():
        database = Database()
        journal = await database.tab()
        await journal.save(note(1))
        await journal.save(note(2))
        database.full = True
        with pytest.raises(Refusal, match="Storage is full"):
            await journal.save(note(3))
        await journal.pull()
        assert numbers(journal) == numbers(await database.tab()) == [1, 2]
        database.full = False
        await journal.save(note(4))
        assert numbers(await database.tab()) == [1, 2, 4]

    asyncio.run(scenario())


def test_a_quiet_pull_asks_nothing_and_a_large_piece_is_not_held_twice():
    async def scenario():
        database = Database()
        await (await database.tab()).save(*map(note, range(1000)))
        journal = await database.tab()
        await journal.pull()
        assert (database.loads, len(numbers(journal))) == (2, 1000)
        (name,) = database.pieces
        store = database.tabs[1]
        assert store.read(name) is None
        await store.pull()
        assert store.read(name) == database.pieces[name]

    asyncio.run(scenario())
