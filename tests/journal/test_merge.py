from asyncio import run

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.journal import Event, Journal, MemoryStore
from tests.journal.support import MINUTE, START, Wall, note, numbers

ids = st.sampled_from("abcdef")
events = st.builds(
    Event,
    ids,
    st.just("phone"),
    st.integers(0, 5),
    st.integers(0, 5),
    st.sampled_from(["note/a", "note/b"]),
    st.sampled_from(["create", "write", "write", "undo", "redo"]),
    st.fixed_dictionaries({"target": ids | st.just([])}),
)


def view(journal):
    return [
        (stream, journal.events(stream), journal.live(stream), journal.undo(stream), journal.redo(stream))
        for stream in journal.streams()
    ]


@given(st.lists(events, max_size=12), st.randoms(use_true_random=False))
def test_any_order_and_repetition_give_the_same_journal(batch, random):
    store = MemoryStore()
    at_once, one_by_one = Journal(MemoryStore()), Journal(store)
    assert at_once.merge(batch) == len({event.id for event in batch})
    for event in random.sample(batch * 2, len(batch) * 2):
        one_by_one.merge([event])
        view(one_by_one)
    assert view(one_by_one) == view(Journal(store)) == view(at_once)
    assert one_by_one.merge(batch) == 0


def test_a_fast_clock_elsewhere_moves_neither_our_time_nor_our_next_event(connect):
    foreign = Journal(MemoryStore(), wall=Wall(START + 90 * MINUTE)).append(note(1))
    assert run(Journal(connect(), wall=Wall()).save_merged(foreign)) == 1
    journal = Journal(connect(), wall=Wall())
    [own] = journal.append(note(2))
    assert (numbers(journal), journal.undoable("note/a"), journal.now()) == ([1, 2], own, START)
    assert own.clock > foreign[0].clock
    assert own.device != foreign[0].device


def test_two_phones_that_undo_one_event_undo_it_once():
    first, second = Journal(MemoryStore()), Journal(MemoryStore())
    second.merge(first.append(note(1), note(2)))
    first.append(first.undo("note/a"))
    first.merge(second.append(second.undo("note/a")))
    assert numbers(first) == [1]
    first.append(first.redo("note/a"))
    assert (numbers(first), first.redo("note/a")) == ([1, 2], None)


@pytest.mark.parametrize("flaw", [{"id": 1}, {"clock": "1"}, {"at": True}, {"clock": 2**80}, {"data": []}])
def test_one_malformed_event_refuses_the_merge(flaw):
    good, other = Journal(MemoryStore()).append(note(1), note(2))
    journal = Journal(MemoryStore())
    with pytest.raises(Refusal, match="malformed"):
        journal.merge([good, other._replace(**flaw)])
    assert journal.all_events() == []
