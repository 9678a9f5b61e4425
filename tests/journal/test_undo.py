from hypothesis import given
from hypothesis import strategies as st

from larpref.journal import Draft, Journal, MemoryStore
from tests.journal.support import START, Wall, note, numbers


@given(st.lists(st.sampled_from(["undo", "undo", "redo", "restart", 0, -1, -5]), max_size=30))
def test_undo_and_redo_behave_as_in_an_editor(steps):
    store = MemoryStore()
    journal = Journal(store, wall=Wall())
    created = journal.append(Draft("note/a", "create", {}, START - 9))
    done, undone = [], []
    for step in steps:
        if step == "restart":
            journal = Journal(store, wall=Wall())
        elif step in ("undo", "redo"):
            source, target = (done, undone) if step == "undo" else (undone, done)
            draft = getattr(journal, step)("note/a")
            assert (draft is not None) == bool(source)
            if draft:
                journal.append(draft)
                target.append(source.pop())
        else:
            done += journal.append(note(0, at=START + step))
            undone.clear()
        assert journal.live("note/a") == created + sorted(done, key=lambda event: event.at)
        assert journal.undoable("note/a") == (done[-1] if done else None)
        assert journal.redoable("note/a") == (undone[-1] if undone else None)


def test_undo_erases_nothing_and_keeps_to_its_stream():
    journal = Journal(MemoryStore())
    journal.append(note(1), note(2, stream="note/b"))
    revisions = journal.revision("note/a"), journal.revision("note/b")
    journal.append(journal.undo("note/a"))
    assert [event.kind for event in journal.events("note/a")] == ["write", "undo"]
    assert (numbers(journal), numbers(journal, "note/b")) == ([], [2])
    assert journal.revision("note/a") > revisions[0]
    assert journal.revision("note/b") == revisions[1]


def test_an_unknown_stream_is_empty_and_stays_unlisted():
    journal = Journal(MemoryStore())
    assert (journal.live("x"), journal.undo("x"), journal.redo("x")) == ([], None, None)
    assert journal.streams() == []
