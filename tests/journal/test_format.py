"""`fixtures/journal-1` is frozen: every later version must open it as it is."""

import shutil
from pathlib import Path

import pytest

from larpref.journal import FolderStore, Journal, piece
from tests.journal.support import MINUTE, START, Wall, note, numbers


@pytest.fixture
def store(tmp_path):
    return FolderStore(
        shutil.copytree(Path(__file__).parents[1] / "fixtures" / "journal-1", tmp_path / "data")
    )


def test_a_format_1_folder_opens(store):
    journal = Journal(store, wall=Wall(START + 10 * MINUTE))
    assert (journal.notices, journal.device) == ([], "2d009090a9c2")
    assert journal.streams() == ["note/a", "note/b", "note/merged"]
    assert journal.preferences == {"language": "en", "theme": "red"}
    assert journal.live("note/b")[0].data == {"title": "Cœur d’Or \ud83d"}
    assert (numbers(journal), journal.redoable("note/a").data) == ([0, 1, 2], {"n": 3})
    assert journal.now() == START + 15 * MINUTE
    journal.append(note(4))
    assert numbers(Journal(store)) == [0, 1, 2, 4]


def test_a_migration_applies_once_to_older_pieces(store, monkeypatch):
    def tenfold(event):
        return event._replace(data={"n": event.data["n"] * 10}) if "n" in event.data else event

    monkeypatch.setitem(piece.MIGRATIONS, piece.FORMAT, tenfold)
    monkeypatch.setattr(piece, "FORMAT", piece.FORMAT + 1)
    journal = Journal(store)
    assert numbers(journal) == [0, 10, 20]
    journal.compact()
    assert numbers(Journal(store)) == [0, 10, 20]
