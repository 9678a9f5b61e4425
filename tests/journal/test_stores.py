import errno
import os
from asyncio import run

import pytest

from larpref.errors import Refusal
from larpref.journal import FolderStore, Journal
from tests.journal.support import contents, note, numbers


def test_pieces_are_written_replaced_and_deleted(connect):
    store = connect()
    assert (store.names(), store.read("a")) == ([], None)
    store.delete("a")
    for name, content in [("a", b"1"), ("b", b""), ("c", b"3"), ("a", b"\xff\r\n")]:
        store.write(name, content)
    store.delete("c")
    assert contents(store) == {"a": b"\xff\r\n", "b": b""}


def test_another_window_sees_what_was_flushed(connect):
    first, second = connect(), connect()
    first.write("a", b"1")
    run(first.flush())
    run(second.pull())
    assert contents(second) == {"a": b"1"}


def test_reading_creates_no_folder(tmp_path):
    journal = Journal(FolderStore(tmp_path / "a" / "b"))
    run(journal.pull())
    run(journal.save())
    assert list(tmp_path.iterdir()) == []
    journal.append(note(1))
    assert len(list((tmp_path / "a" / "b").iterdir())) == 1


@pytest.mark.parametrize("path", ["file", "file/below"])
def test_a_file_is_no_data_folder(tmp_path, path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(Refusal, match="is not a folder"):
        Journal(FolderStore(tmp_path / path)).append(note(1))
    assert (tmp_path / "file").read_text() == "mine"


@pytest.mark.parametrize("failing_sync", [0] if os.name == "nt" else [0, 1])
@pytest.mark.parametrize(
    ("code", "words"), [(errno.ENOSPC, "is full"), (errno.EROFS, "is denied"), (errno.EIO, "failed")]
)
def test_a_failed_write_leaves_the_folder_as_it_was(tmp_path, monkeypatch, code, words, failing_sync):
    journal = Journal(FolderStore(tmp_path))
    journal.append(note(1))
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    calls = iter(range(9))

    def fsync(descriptor):
        if next(calls) == failing_sync:
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(Refusal, match=words):
        journal.append(note(2))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
    journal.append(note(3))
    assert numbers(journal) == numbers(Journal(FolderStore(tmp_path))) == [1, 3]


def test_only_our_old_temporary_files_are_swept(tmp_path):
    for name in (".larpref-old.tmp", ".larpref-busy.tmp", "mine.tmp"):
        (tmp_path / name).touch()
        if "busy" not in name:
            os.utime(tmp_path / name, (0, 0))
    FolderStore(tmp_path).write("a", b"")
    assert {file.name for file in tmp_path.iterdir()} == {".larpref-busy.tmp", "mine.tmp", "a"}
