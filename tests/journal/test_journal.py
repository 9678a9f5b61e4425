import asyncio
import subprocess
import sys
from asyncio import run

import pytest

from larpref.errors import Refusal
from larpref.journal import Draft, Journal, MemoryStore
from tests.journal.support import START, FullStore, TabStore, Wall, note, numbers


async def together(*saves):
    return await asyncio.gather(*saves, return_exceptions=True)


def nested(depth):
    data = {}
    for _ in range(depth):
        data = {"a": [data]}
    return data


def test_data_of_the_first_run_survives(connect):
    journal = Journal(connect())
    saved = run(journal.save(note(1), note(2, stream="other/b")))
    reopened = Journal(connect())
    assert reopened.all_events() == saved
    assert reopened.device == journal.device == saved[0].device
    assert (reopened.streams(), reopened.streams("note/")) == (["note/a", "other/b"], ["note/a"])
    assert reopened.notices == []


def test_200_rapid_taps_record_200_events_in_order(connect):
    journal = Journal(connect(), wall=Wall())

    async def tap(n):
        for _ in range(n):
            await asyncio.sleep(0)
        await journal.save(note(n))

    assert run(together(*map(tap, range(200)))) == [None] * 200
    assert numbers(journal) == numbers(Journal(connect())) == list(range(200))


def test_two_rapid_undos_take_back_two_events(connect):
    journal = Journal(connect())
    run(journal.save(note(1), note(2), note(3)))

    async def undo():
        await journal.save(journal.undo("note/a"))

    run(together(undo(), undo()))
    assert numbers(Journal(connect())) == [1]


def test_back_dated_events_replay_in_their_place():
    journal = Journal(MemoryStore(), wall=Wall())
    journal.append(note(1), note(2, at=START + 50), note(3), note(0, at=START - 1))
    assert numbers(journal) == [0, 1, 2, 3]
    assert [event.at - START for event in journal.live("note/a")] == [-1, 0, 50, 50]


def test_two_windows_never_overwrite_each_other(connect):
    first, second = Journal(connect()), Journal(connect())
    for n in range(5):
        run(first.save(note(n)))
        run(second.save(note(n, stream="note/b")))
    assert (run(first.pull()), run(second.pull())) == ({"note/b"}, {"note/a"})
    assert run(first.pull()) == first.refresh() == set()
    reopened = Journal(connect())
    assert first.all_events() == second.all_events() == reopened.all_events()
    assert len(reopened.all_events()) == 10
    assert first.device == second.device == reopened.device


def test_a_window_opened_before_the_first_write_adopts_its_device():
    store = MemoryStore()
    windows = [Journal(store) for _ in range(20)]
    assert len({window.append(note(1))[0].device for window in windows}) == 1


def test_preferences_are_kept_key_by_key_and_stay_out_of_events(connect):
    first, second = Journal(connect()), Journal(connect())
    run(first.set_preferences(language="en", theme="red"))
    run(second.pull())
    run(together(second.set_preferences(theme="sun"), first.set_preferences(self=[1, None])))
    run(together(first.mark_time(), first.set_preferences(a=1), first.set_preferences(b=2)))
    reopened = Journal(connect())
    assert reopened.preferences == {"language": "en", "theme": "sun", "self": [1, None], "a": 1, "b": 2}
    assert reopened.all_events() == []


def test_preferences_and_time_marks_do_not_pile_up():
    store = MemoryStore()
    for n in range(5):
        journal = Journal(store)
        run(journal.set_preferences(n=n))
        run(journal.mark_time())
    assert (len(store.names()), Journal(store).preferences) == (1, {"n": 4})


def test_any_text_reads_back(connect):
    text = 'Cœur \ud83d \x00 \u2028 \U0001f409 "format":9 {"crc":1}\n'
    saved = run(Journal(connect()).save(Draft(text, text, {text: text, "format": 9})))
    assert Journal(connect()).all_events() == saved
    assert saved[0].data[text] == text


def test_an_event_holds_its_own_copy_as_it_will_read_back():
    data = {"tags": ["a"], "pair": (1, 2)}
    [event] = Journal(MemoryStore()).append(Draft("note/a", "write", data))
    data["tags"].append("b")
    assert event.data == {"tags": ["a"], "pair": [1, 2]}


@pytest.mark.parametrize(
    "draft",
    [
        note(float("nan")),
        note({1}),
        note(1, at=1.5),
        note(1, at=10**18),
        note(nested(40)),
        note(nested(3000)),
    ],
    ids=["nan", "set", "fraction", "far", "deep", "abyssal"],
)
def test_one_bad_draft_refuses_the_batch(draft):
    store = MemoryStore()
    journal = Journal(store)
    with pytest.raises(Refusal, match="malformed"):
        journal.append(note(1), draft)
    assert (journal.all_events(), store.names()) == ([], [])


def test_a_full_store_changes_nothing():
    store = FullStore()
    journal = Journal(store)
    journal.append(note(1))
    run(journal.set_preferences(theme="red"))
    foreign = Journal(MemoryStore()).append(note(9))
    before, store.room = dict(store.pieces), 0
    for attempt in (
        lambda: journal.append(note(2)),
        lambda: journal.merge(foreign),
        lambda: run(journal.save(note(2, stream="note/new"), journal.undo("note/a"))),
        lambda: run(journal.save_merged(foreign)),
        lambda: run(journal.set_preferences(theme="sun")),
    ):
        with pytest.raises(Refusal, match="is full"):
            attempt()
        assert (numbers(journal), journal.streams(), journal.redo("note/a")) == ([1], ["note/a"], None)
        assert (store.pieces, journal.preferences) == (before, {"theme": "red"})
    store.room = 1
    run(journal.save(note(3)))
    assert numbers(Journal(store)) == [1, 3]


def test_a_failed_flush_withdraws_the_saves_that_built_on_it():
    store = TabStore({})
    journal = Journal(store)
    run(journal.save(note(1)))
    store.failures = 1

    async def late():
        await asyncio.sleep(0)
        await journal.save(note(3))

    outcomes = run(together(journal.save(note(2)), late()))
    assert [outcome.key for outcome in outcomes] == ["storage.full"] * 2
    assert numbers(journal) == numbers(Journal(TabStore(store.database))) == [1]
    run(journal.save(note(4)))
    assert numbers(journal) == numbers(Journal(TabStore(store.database))) == [1, 4]


def test_a_cancelled_caller_interrupts_no_save():
    database = {}
    journal = Journal(TabStore(database))

    async def play():
        first, second = (asyncio.create_task(journal.save(note(n))) for n in (1, 2))
        await asyncio.sleep(0)
        first.cancel()
        await second

    run(play())
    assert numbers(Journal(TabStore(database))) == [1, 2]


def test_the_journal_needs_neither_pydantic_nor_flet():
    code = "import sys, larpref.journal; print({'pydantic', 'flet'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
