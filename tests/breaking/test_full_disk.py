"""Saving, importing and exporting with no room left.

LARPREF_SMALL_DISK names a folder on a file system of a few megabytes, which is then really filled.
Without it, the system refuses to let any file grow past 100 bytes.
"""

import asyncio
import errno
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from larpref.cli import main
from larpref.errors import Refusal
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.journal import Draft, FolderStore, Journal
from larpref.larp.gear import Person
from tests.breaking.support import FROZEN, frozen_events

resource = pytest.importorskip("resource")
SMALL_DISK = os.environ.get("LARPREF_SMALL_DISK")


@pytest.fixture
def disk():
    with tempfile.TemporaryDirectory(dir=SMALL_DISK) as folder:
        shutil.copytree(FROZEN / "journal", Path(folder) / "data")
        yield Path(folder)


@contextmanager
def full(disk):
    if SMALL_DISK:
        assert shutil.disk_usage(disk).total < 50_000_000, "LARPREF_SMALL_DISK is not a small disk"
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            (disk / "filler").write_bytes(bytes(50_000_000))
        yield
        (disk / "filler").unlink()
        return
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_save_is_refused_then_works_once_there_is_room(disk):
    before, draft = files(disk), Draft("note/a", "write", {})
    with full(disk):
        journal = Journal(FolderStore(disk / "data"))
        with pytest.raises(Refusal) as refused:
            asyncio.run(journal.save(draft))
    assert refused.value.key == "storage.full"
    assert (journal.all_events(), files(disk)) == (frozen_events(), before)
    saved = asyncio.run(journal.save(draft))
    assert Journal(FolderStore(disk / "data")).events("note/a") == saved


@pytest.mark.parametrize("file", [FROZEN / "event.json", FROZEN / "list.csv"], ids=["json", "csv"])
def test_an_import_is_refused_whole(disk, file, capsys):
    command = ["import", str(file), "--data", str(disk / "new"), "--lang", "en"]
    before = files(disk)
    with full(disk):
        status = main(command)
    assert (status, files(disk)) == (2, before)
    assert "full" in capsys.readouterr().err
    assert main(command) == 0


@pytest.mark.parametrize("extension", ["json", "csv", "xlsx"])
def test_an_export_is_refused_and_leaves_the_previous_file(disk, extension, capsys, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(disk))
    target = disk / f"export.{extension}"
    target.write_bytes(b"yesterday")
    command = ["export", str(target), "--data", str(disk / "data"), "--lang", "en"]
    before = files(disk)
    with full(disk):
        status = main(command)
    assert status == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert {file: files(disk)[file] for file in before} == before
    assert not list(disk.glob(".larpref-*"))
    assert main(command) == 0


def test_a_workbook_that_fills_the_disk_halfway_gives_one_line_and_no_traceback(disk):
    journal = Journal(FolderStore(disk / "data"))
    journal.append(*plan_import(Registry(journal), (Person(name=f"P{n}") for n in range(600))).drafts)
    command = [sys.executable, "-m", "larpref", "export", disk / "a.xlsx", "--data", disk / "data"]
    with full(disk):
        done = subprocess.run(
            command,
            capture_output=True,
            env=os.environ | {"TMPDIR": str(disk), "PYTHONDONTWRITEBYTECODE": "1"},
            check=False,
        )
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
