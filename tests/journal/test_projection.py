import weakref
from asyncio import run

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.journal import Journal, MemoryStore, Projection
from tests.journal.support import START, FullStore, Wall, note, numbers


def listing(state, event):
    return (*state, event.data["n"])


step = st.sampled_from(["undo", "redo", "merge", "refused", "burst", 0, -1, -7])


@given(st.lists(st.tuples(step, st.booleans()), max_size=20))
def test_a_projection_equals_a_plain_replay(steps):
    store, wall = FullStore(), Wall()
    journal = Journal(store, wall=wall)
    projection = Projection(journal, (), listing)
    for n, (action, look) in enumerate(steps):
        wall.now += 1
        if action in ("undo", "redo"):
            journal.append(*filter(None, [getattr(journal, action)("note/a")]))
        elif action == "merge":
            journal.merge(Journal(MemoryStore(), wall=Wall(wall.now - 4)).append(note(n)))
        elif action == "burst":
            journal.append(*(note(100 * n + k) for k in range(9)))
        elif action == "refused":
            store.room = 0
            with pytest.raises(Refusal):
                run(journal.save(note(n)))
            store.room = 99
        else:
            journal.append(note(n, at=wall.now + action))
        if look:
            assert projection.state("note/a") == tuple(numbers(journal))
    for position, event in enumerate(journal.live("note/a")):
        assert projection.before("note/a", event.id) == tuple(numbers(journal)[:position])


def test_only_a_short_tail_is_replayed_and_few_states_are_kept():
    class Total:
        def __init__(self, value):
            self.value = value

    folds, alive = [], weakref.WeakSet()

    def fold(state, event):
        folds.append(event)
        alive.add(total := Total(state.value + event.data["n"]))
        return total

    def after(*drafts):
        folds.clear()
        journal.append(*drafts)
        return projection.state("note/a").value, len(folds)

    journal = Journal(MemoryStore(), wall=Wall())
    journal.append(*(note(1, at=START - 2000 + n) for n in range(2000)))
    projection = Projection(journal, Total(0), fold)
    assert folds == []
    assert after(note(1, stream="note/b")) == (2000, 2000)
    assert after() == (2000, 0)
    assert after(note(5)) == (2005, 1)
    assert after(journal.undo("note/a")) == (2000, 0)
    total, replayed = after(note(7, at=START - 50))
    assert total == 2007
    assert replayed < 100
    assert len(alive) < 30


def test_before_places_an_undone_event_and_rejects_a_stranger():
    journal = Journal(MemoryStore())
    _, undone, stranger = journal.append(note(1), note(2), note(3, stream="note/b"))
    journal.append(journal.undo("note/a"), note(4))
    projection = Projection(journal, (), listing)
    assert projection.before("note/a", undone.id) == (1,)
    with pytest.raises(KeyError):
        projection.before("note/a", stranger.id)
