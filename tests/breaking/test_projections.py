"""Stored projections under kills, a full disk and damage. `python -m` runs the kills: FOLDER COUNT."""

import asyncio
import os
import shutil
import sys
from pathlib import Path
from random import Random

import pytest

from larpref.exchange.event_file import write_journal
from larpref.journal import FolderStore, Journal, MemoryStore, derived
from larpref.journal.derived import is_projection
from tests.breaking.kills import killed
from tests.breaking.mutations import garbled
from tests.breaking.support import ROOT, run_module, size
from tests.journal.projections import batch, kept, plainly, projected, told
from tests.journal.support import Wall, contents, note

FROZEN = ROOT / "tests" / "fixtures" / "projection-1"
KILLS_PER_FOLDER = 10


def with_memos(store):
    journal = Journal(store, wall=Wall())
    for stream in journal.streams():
        journal.memos.put("size", stream, [journal.size(stream)])
    asyncio.run(kept(journal))
    return store


def assert_sound(store, random=None):
    plain, journal = plainly(store), Journal(store, wall=Wall())
    assert all(journal.memos.get("size", each) in (None, [plain.size(each)]) for each in plain.streams())
    assert told(journal, plain, random) == told(plain, plain)
    assert journal.notices == []
    return journal


def work(folder, random, pipe):
    while True:
        events = batch(f"{random.getrandbits(64):x}", 40)
        Journal(FolderStore(folder), wall=Wall()).merge(events)
        os.write(pipe, f"stored {events[-1].id}\n".encode())
        with_memos(FolderStore(folder))


def kill_writers(root, kills):
    random = Random(1)
    for seed in range(int(kills)):
        folder = Path(root) / str(seed // KILLS_PER_FOLDER)
        lines = killed(work, folder, seed, random.uniform(0, 0.04), once_stored=True)
        confirmed = [id for _, id in lines]
        assert all(map(assert_sound(FolderStore(folder), random).recorded, confirmed))
    assert sum(map(is_projection, with_memos(FolderStore(folder)).names())) >= 2
    print(f"{kills} kills while projections were stored, no event lost or changed")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.slow
def test_a_kill_while_projections_are_stored_changes_no_event(tmp_path):
    run_module("test_projections", tmp_path, size(20, 500))


def test_a_full_disk_leaves_the_former_projections_and_the_next_start_makes_up_for_it(tmp_path):
    from tests.breaking.test_full_disk import full

    journal = Journal(store := with_memos(projected(FolderStore(tmp_path / "data"))), wall=Wall())
    journal.merge(batch("d", 40))
    before = contents(store)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tests.breaking.test_full_disk.SMALL_DISK", None)
        with full(tmp_path):
            asyncio.run(kept(journal))
    assert (contents(store), len(os.listdir(store.path)), journal.notices) == (before, len(before), [])  # noqa: PTH208
    journal.append(note(1))
    asyncio.run(kept(assert_sound(store)))
    assert len(assert_sound(store)._shelf.catalogue.pieces) == 4


def test_garbled_projections_are_discarded_in_silence_and_made_again():
    random, sound = Random(1), with_memos(projected()).pieces
    names = sorted(filter(is_projection, sound))
    for _ in range(size(60, 3000)):
        (store := MemoryStore()).pieces = dict(sound)
        for name in random.sample(names, random.randint(1, 2)):
            store.pieces[name] = garbled(random, sound[name])
        assert_sound(store, random)
        journal = assert_sound(with_memos(store), random)
        assert (len(journal._shelf.catalogue.pieces), journal.memos.get("size", "note/1")) == (3, [12])
        assert sum(map(is_projection, store.names())) == 2


def test_projections_of_a_newer_version_are_ignored(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(derived, "FORMAT", derived.FORMAT + 1)
        store = with_memos(projected())
    journal = assert_sound(store)
    assert (journal._shelf.catalogue, journal.memos.get("size", "note/1")) == (None, None)


def test_the_frozen_projections_open_or_are_discarded_and_enter_no_backup(tmp_path):
    store = FolderStore(shutil.copytree(FROZEN, tmp_path / "data"))
    journal = assert_sound(store)
    assert [journal.size(f"note/{n}") for n in range(10)] == [4] * 10
    assert [event.data["n"] for event in journal.live("note/a")] == [1]
    assert write_journal(journal) == write_journal(plainly(store))
    if derived.FORMAT == 1:
        assert (len(journal._shelf.catalogue.pieces), journal.memos.get("size", "note/1")) == (1, [4])


if __name__ == "__main__":
    kill_writers(*sys.argv[1:])
