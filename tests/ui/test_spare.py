import asyncio
import random

import pytest

from larpref.errors import Refusal
from larpref.journal import Journal
from larpref.ui.browser.spare import SparedDatabase
from larpref.ui.browser.store import BrowserStore, Stalled
from tests.journal.projections import batch, kept
from tests.journal.support import apply, note, numbers


class Browser:
    """IndexedDB and the page's handlers. A write that stalls is put in `hung`, and may commit later."""

    def __init__(self):
        self.pieces, self.spare, self.hung, self.tasks = {}, {}, [], []
        self.stalls = self.spare_full = False
        self.writes = self.deaths = 0

    async def load(self, wanted):
        await asyncio.sleep(0)
        if self.stalls:
            raise Stalled("offline.store_failed", cause="TimeoutError")
        return {name: content if wanted(name) else None for name, content in self.pieces.items()}

    async def apply(self, changes):
        self.writes += 1
        await asyncio.sleep(0)
        if self.stalls:
            self.hung.append(dict(changes))
            raise Stalled("offline.store_failed", cause="TimeoutError")
        apply(changes.items(), self.pieces)

    async def call(self, name, value=None):
        await asyncio.sleep(0)
        if name == "read_spare":
            return dict(self.spare)
        if self.spare_full and any(value.values()):
            return False
        apply(value.items(), self.spare)
        return True

    def spawn(self, work):
        self.tasks.append(asyncio.ensure_future(work))

    async def settle(self):
        while self.tasks:
            await self.tasks.pop()

    def commit_hung(self):
        while self.hung:
            apply(self.hung.pop(0).items(), self.pieces)

    async def start(self):
        async def on_dead():
            self.deaths += 1

        self.database = SparedDatabase(self, self, dict(self.spare), on_spare=lambda: None, on_dead=on_dead)
        self.store = BrowserStore(self.database)
        await self.store.pull()
        return Journal(self.store)


@pytest.mark.parametrize("seed", range(20))
def test_each_save_lasts_once_whatever_stalls_hides_or_restarts(seed):
    async def scenario():
        draw, browser = random.Random(seed), Browser()
        journal = await browser.start()
        for n in range(80):
            match draw.randrange(10):
                case 0 | 1:
                    browser.stalls = not browser.stalls
                case 2:
                    browser.commit_hung()
                case 3:
                    browser.hung.clear()
                case 4 | 5:
                    browser.store.outdate()
                    browser.database.set_visible(draw.random() < 0.6)
                case 6:
                    for task in browser.tasks:
                        task.cancel()
                    await asyncio.gather(*browser.tasks, return_exceptions=True)
                    browser.tasks, browser.stalls = [], False
                    journal = await browser.start()
            await journal.pull()
            await journal.save(note(n))
            assert numbers(journal) == list(range(n + 1))
        await browser.settle()
        browser.stalls = False
        await browser.start()
        await browser.settle()
        browser.commit_hung()
        journal = await browser.start()
        assert (numbers(journal), journal.notices, browser.spare) == (list(range(80)), [], {})

    asyncio.run(scenario())


@pytest.mark.parametrize("hidden", [False, True])
def test_a_projection_takes_no_room_in_the_spare(hidden):
    async def scenario():
        browser = Browser()
        journal = await browser.start()
        await journal.save_merged(batch("a", 40))
        browser.stalls = not hidden
        browser.database.set_visible(not hidden)
        await kept(journal)
        await journal.save(note(1))
        assert [name.partition("-")[0] for name in (*browser.pieces, *browser.spare)] == ["events"] * 2

    asyncio.run(scenario())


def test_a_restart_is_asked_for_only_if_a_second_try_stalls_too():
    async def scenario():
        browser = Browser()
        journal = await browser.start()
        for lasting in (False, True):
            browser.stalls = True
            await browser.database.apply({"piece": bytes(range(256))})
            browser.stalls = lasting
            await browser.settle()
            assert (browser.deaths, browser.database.dead, bool(browser.spare)) == (lasting,) * 3
            assert browser.pieces["piece"] == bytes(range(256))
        writes = browser.writes
        await journal.save(note(1))
        assert browser.writes == writes

    asyncio.run(scenario())


def test_a_connection_that_died_in_the_pocket_is_replaced_with_no_restart():
    async def scenario():
        browser = Browser()
        journal = await browser.start()
        browser.database.set_visible(False)
        await journal.save(note(1))
        assert (browser.writes, len(browser.spare)) == (0, 1)
        browser.stalls = True
        browser.database.set_visible(True)
        while not browser.hung:
            await asyncio.sleep(0)
        browser.stalls = False
        await browser.settle()
        assert (browser.deaths, browser.spare) == (0, {})
        assert numbers(await browser.start()) == [1]

    asyncio.run(scenario())


def test_with_no_room_to_spare_a_stalled_write_is_not_called_saved_and_is_taken_back():
    async def scenario():
        browser = Browser()
        journal = await browser.start()
        await journal.save(note(1))
        browser.stalls = browser.spare_full = True
        with pytest.raises(Refusal, match="may not have been saved"):
            await journal.save(note(2))
        with pytest.raises(Refusal, match="nothing was saved"):
            await journal.save(note(3))
        browser.commit_hung()
        browser.stalls = False
        await browser.settle()
        await browser.database.mend()
        assert numbers(journal) == numbers(await browser.start()) == [1]

    asyncio.run(scenario())


def test_a_fold_that_stalls_with_no_room_to_spare_and_commits_later_loses_nothing():
    async def scenario():
        browser = Browser()
        for n in range(3):
            journal = await browser.start()
            await journal.save(note(n))
        journal = await browser.start()
        journal.compact()
        browser.stalls = browser.spare_full = True
        for n in (3, 4):
            with pytest.raises(Refusal):
                await journal.save(note(n))
        browser.commit_hung()
        browser.stalls = False
        await browser.settle()
        await browser.database.mend()
        assert numbers(await browser.start()) == [0, 1, 2]

    asyncio.run(scenario())
