from asyncio import run

from tinydb import TinyDB

from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.journal.shelf import CROWD, TAIL_BYTES
from tests.journal.support import note, numbers


class Watched(MemoryStore):
    """Logs its calls, keeps every state it goes through, and runs `before_read` once."""

    def __init__(self):
        super().__init__()
        self.calls, self.states, self.before_read = [], [], None

    def names(self):
        self.calls.append(("names", 0))
        return super().names()

    def read(self, name):
        self.calls.append(("read", 0))
        interruption, self.before_read = self.before_read, None
        if interruption:
            interruption()
        return super().read(name)

    def write(self, name, content):
        self.calls.append(("write", len(content)))
        super().write(name, content)
        self.states.append(dict(self.pieces))

    def delete(self, name):
        super().delete(name)
        self.states.append(dict(self.pieces))


def test_stock_tinydb_reads_a_piece(tmp_path):
    Journal(FolderStore(tmp_path)).append(note(1), note(2))
    with TinyDB(next(tmp_path.iterdir()), access_mode="r") as database:
        assert [document["data"] for document in database.table("events")] == [{"n": 1}, {"n": 2}]


def test_a_tap_costs_one_small_write_however_large_the_journal():
    store = Watched()
    journal = Journal(store)
    journal.append(*map(note, range(2000)))
    store.calls.clear()
    for n in range(150):
        run(journal.save(note(n)))
    assert [call for call, _ in store.calls] == ["write"] * 150
    assert max(size for _, size in store.calls) < TAIL_BYTES + 300
    assert len(store.pieces) < 8


def test_an_idle_pull_only_lists():
    store = Watched()
    journal = Journal(store)
    journal.append(note(1))
    store.calls.clear()
    run(journal.pull())
    assert store.calls == [("names", 0)]


def test_many_short_runs_leave_few_pieces():
    store = MemoryStore()
    for n in range(100):
        Journal(store).append(note(n))
    assert len(store.names()) <= CROWD
    assert numbers(Journal(store)) == list(range(100))


def test_pull_folds_what_has_piled_up(connect):
    journal = Journal(connect())
    for n in range(CROWD):
        run(journal.save(note([n, "x" * TAIL_BYTES])))
    run(journal.pull())
    run(journal.save(note([CROWD])))
    assert len(connect().names()) < 6
    assert [n[0] for n in numbers(Journal(connect()))] == list(range(CROWD + 1))


def test_stopping_at_any_step_of_a_write_or_a_compaction_loses_nothing():
    store = Watched()
    for n in range(6):
        journal = Journal(store)
        journal.append(note(n))
    store.states.clear()
    journal.append(note(6))
    Journal(store).compact()
    assert len(store.pieces) == 1
    for state in store.states:
        stopped = MemoryStore()
        stopped.pieces = state
        assert numbers(Journal(stopped)) == list(range(7))


def test_a_piece_replaced_between_listing_and_reading_is_followed():
    store = Watched()
    writer = Journal(store)
    writer.append(note(1))
    store.before_read = lambda: writer.append(note(2))
    assert numbers(Journal(store)) == [1, 2]


def test_two_compactions_and_a_writer_lose_nothing():
    store = Watched()
    windows = [Journal(store) for _ in range(4)]
    for n, window in enumerate(windows):
        window.append(note(n))
    windows[0].refresh()
    store.before_read = windows[1].compact
    windows[0].compact()
    windows[2].append(note(4))
    assert sorted(numbers(Journal(store))) == list(range(5))


def test_a_store_that_cannot_delete_still_works():
    class Locked(MemoryStore):
        def delete(self, name):
            raise PermissionError(name)

    store = Locked()
    journal = Journal(store)
    for n in range(4):
        journal.append(note(n))
    journal.compact()
    assert numbers(Journal(store)) == [0, 1, 2, 3]
