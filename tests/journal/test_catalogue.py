"""A journal that is opened through its projections is the one that its pieces alone give."""

import asyncio
from random import Random

import pytest

from larpref.errors import Refusal
from larpref.journal import Draft, Event, Journal, MemoryStore
from larpref.journal.catalogue import Catalogue
from larpref.journal.compartments import GameJournal, key_of, open_game
from larpref.journal.derived import is_projection
from larpref.journal.drift import measure
from larpref.journal.shelf import LOCAL
from larpref.journal.timeline import Lead
from larpref.ui.browser.store import BrowserStore
from tests.journal.projections import batch, kept, large_pieces, plainly, projected, told
from tests.journal.support import MINUTE, START, FullStore, Wall, note
from tests.ui.test_browser_store import Database


@pytest.fixture
def streams_read(monkeypatch):
    read, events = [], Catalogue.events
    monkeypatch.setattr(Catalogue, "events", lambda self, name: read.append(name) or events(self, name))
    return read


def test_opening_counting_and_saving_read_only_the_stream_at_hand(streams_read):
    journal = Journal(projected(), wall=Wall())
    assert journal.streams("note/") == [f"note/{n}" for n in range(10)]
    assert (len(journal.stored()), len(journal.arrivals), journal.size("note/3")) == (120, 120, 12)
    assert (measure(journal).drafts, journal.recorded("unknown"), streams_read) == ((), None, [])
    saved = journal.append(note(1, stream="note/3"))
    assert [event.id for event in journal.arrivals[120:]] == [saved[0].id]
    assert journal.recorded("a-7").stream == "note/7"
    assert streams_read == ["note/3", "note/7"]


def test_an_event_from_the_future_is_found_in_a_stream_that_nobody_read(streams_read):
    store = projected(events=[Event("fast-1", "fast", 5, START + 10 * MINUTE, "note/4", "write", {})])
    assert measure(Journal(store, wall=Wall())).drafts == (Lead("fast", 10 * MINUTE).draft(),)
    assert streams_read == ["note/4"]


def test_a_small_journal_gets_no_projection():
    journal = Journal(store := MemoryStore())
    for n in range(20):
        journal.append(note(n, stream=f"note/{n}"))
        journal.memos.put("topic", f"note/{n}", [n])
    asyncio.run(kept(journal))
    assert not journal.upkeep.worthwhile
    assert not any(map(is_projection, store.names()))


def test_a_memo_lasts_until_its_stream_changes_even_by_an_event_of_the_same_id():
    journal = Journal(store := projected(), wall=Wall())
    for n in range(10):
        journal.memos.put("topic", f"note/{n}", [n])
    asyncio.run(kept(journal))
    journal.append(note(0, stream="note/1"))
    journal.merge([journal.recorded("a-2")._replace(data={"a": 0})])
    for each in (journal, Journal(store), plainly(store, keep="memos")):
        assert [each.memos.get("topic", f"note/{n}") for n in range(4)] == [[0], None, None, [3]]


class Churn:
    """Two windows on one store, and what may befall it."""

    def __init__(self, seed):
        self.random, self.store, self.wall = Random(seed), FullStore(), Wall()
        self.windows = [Journal(self.store, wall=self.wall) for _ in range(2)]
        self.steps = [self.write, self.merge, self.merge, self.rival, self.undo, self.refused, self.lead]
        self.steps += [
            self.reopen,
            self.reopen,
            Journal.compact,
            self.keep,
            self.keep,
            self.keep,
            self.damage,
        ]

    def step(self):
        self.wall.now += self.random.randint(-MINUTE, 5 * MINUTE)
        journal = self.random.choice(self.windows)
        journal.refresh()
        self.random.choice(self.steps)(journal)

    def stream(self):
        return f"note/{self.random.randrange(12)}"

    def write(self, journal):
        journal.append(Draft(self.stream(), "write", {"text": "é\ud800" * self.random.choice([1, 3000])}))

    def merge(self, journal):
        journal.merge(batch(self.random.choice("abcdef"), self.random.choice([5, 25, 40, 60])))

    def rival(self, journal):
        if events := journal.all_events():
            data = {self.random.choice("az"): "x" * self.random.choice([1, 70_000])}
            journal.merge([self.random.choice(events)._replace(stream=self.stream(), data=data)])

    def undo(self, journal):
        journal.append(*filter(None, [journal.undo(self.stream())]))

    def lead(self, journal):
        journal.append(
            Lead(self.random.choice("ab"), self.random.randint(-9, 9) * MINUTE, exact=True).draft()
        )

    def refused(self, journal):
        self.store.room = 0
        for attempt in (self.write, self.rival, self.merge, self.keep):
            try:
                attempt(journal)
            except Refusal as refusal:
                assert refusal.key == "storage.full"  # noqa: PT017
        self.store.room = float("inf")

    def reopen(self, journal):
        self.windows[self.windows.index(journal)] = Journal(self.store, wall=self.wall)

    def keep(self, journal):
        asyncio.run(kept(journal))

    def damage(self, _):
        pieces = self.store.pieces
        if pieces:
            name = self.random.choice(sorted(pieces, key=lambda name: len(pieces[name]))[-6:])
            content, at = pieces.pop(name), self.random.randrange(300, 2000)
            if harmed := self.random.choice([content[:at], content[:at] + b"#" + content[at + 1 :], None]):
                pieces[name] = harmed


@pytest.mark.parametrize("seed", range(12))
def test_whatever_happens_the_projections_change_nothing(seed):
    churn, through = Churn(seed), 0
    for _ in range(50):
        churn.step()
        copy = MemoryStore()
        copy.pieces = dict(churn.store.pieces)
        plain, lazy = plainly(copy, wall=churn.wall), Journal(copy, wall=churn.wall)
        through += lazy._shelf.catalogue is not None
        assert told(lazy, plain, churn.random) == told(plain, plain)
        assert measure(lazy) == measure(plain) or not plain.stored()
    assert through


async def tab(database):
    await (store := BrowserStore(database, (LOCAL,))).pull()
    return await open_game(store, wall=Wall())


class Watched(Database):
    def __init__(self, store):
        super().__init__()
        self.pieces, self.handed, self.meanwhile = store.pieces, set(), {}

    async def load(self, wanted):
        self.meanwhile.pop(self.loads, lambda: None)()
        found = await super().load(wanted)
        self.handed.update(name for name, content in found.items() if content)
        return found


def test_a_browser_hands_over_no_covered_piece_and_its_damage_is_told_later():
    database = Watched(store := projected())
    name = large_pieces(store)[0]
    store.pieces[name] = store.pieces[name].replace(b'"kind"', b'"kynd"', 1)

    async def scenario():
        journal = await tab(database)
        assert (len(journal.all_events()), journal.notices) == (120, [])
        assert database.handed.isdisjoint(large_pieces(store))
        assert await journal.upkeep.check_pieces()
        await journal.pull()
        assert [(each.key, each.values["outcome"].values["lost"]) for each in journal.notices] == [
            ("storage.damaged", 1)
        ]
        await kept(journal)
        assert len((await tab(database)).all_events()) == 119

    asyncio.run(scenario())


@pytest.mark.parametrize("moment", [1, 2])
def test_a_catalogue_that_goes_while_a_tab_opens_hides_no_event(moment):
    database = Watched(store := projected())
    Journal(store).append(note(1))
    database.meanwhile[moment] = lambda: store.delete(next(filter(is_projection, store.names())))
    assert len(asyncio.run(tab(database)).all_events()) == 121
    assert not database.meanwhile


def test_a_browser_that_refuses_a_catalogue_keeps_the_changes_that_await_a_flush():
    async def scenario():
        journal = await tab(database := Database())
        await journal.save_merged(batch("a", 40))
        journal.append(note(1))
        database.full = True
        await kept(journal)
        database.full = False
        await journal.save(note(2, stream="note/b"))
        assert not any(map(is_projection, database.pieces))
        assert len((await tab(database)).stored()) == 42

    asyncio.run(scenario())


def test_a_browser_that_refused_a_fold_stores_its_catalogue_once_there_is_room():
    async def scenario():
        journal = await tab(database := Database())
        for device in "abcdefg":
            await journal.save_merged(batch(device, 25))
        database.full = True
        await kept(journal)
        database.full = False
        await journal.pull()
        await kept(journal)
        assert any(map(is_projection, database.pieces))
        assert len((await tab(database)).all_events()) == 175

    asyncio.run(scenario())


def test_deleting_a_game_spares_a_file_that_only_starts_like_a_projection():
    store = projected()
    store.write("projection-du-samedi.pdf", b"%PDF")
    asyncio.run(GameJournal(store, "f" * 16).erase("first"))
    assert [name for name in store.names() if not name.startswith(LOCAL)] == ["projection-du-samedi.pdf"]


@pytest.mark.parametrize("key", ["first", "0123456789abcdef"])
def test_a_deleted_game_leaves_no_projection_even_if_a_window_was_making_one(key):
    async def scenario():
        journal = GameJournal(store := MemoryStore(), key, wall=Wall())
        journal.merge(batch("a", 40))
        await kept(journal)
        assert [key_of(name) for name in store.names() if is_projection(name)] == [key]
        journal.merge(batch("b", 40))
        other = GameJournal(store, "f" * 16, wall=Wall())
        await journal.upkeep.store_catalogue(lambda: other.erase(key))
        assert all(name.startswith(LOCAL) for name in store.names())

    asyncio.run(scenario())
