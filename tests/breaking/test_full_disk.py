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
from larpref.game.carrying import start_game
from larpref.game.collection import Games
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.game.rules import current_rules, use_rulebook
from larpref.journal import Draft, FolderStore, Journal
from larpref.journal.compartments import GameJournal
from larpref.larp.gear import Person
from larpref.rulebook import read_rulebook
from larpref.sync.access import Rights
from tests.breaking.hub_kills import ask, hub_in, joining, new_rows
from tests.breaking.support import FROZEN, SEASON, frozen_events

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


CHANGES = {
    "start": lambda games: start_game(games, "Suite", carry=True),
    "delete": lambda games: games.delete(games.journal.key),
    "delete another": lambda games: games.delete("first"),
    "rulebook": lambda games: games.journal.save(
        *use_rulebook(games.journal, read_rulebook((SEASON / "rulebook.toml").read_bytes()))
    ),
}


@pytest.mark.parametrize(
    ("change", "names", "rulebook"),
    [
        ("start", ["Lande", "Brumes", "Suite"], "default"),
        ("delete", ["Lande"], "empire"),
        ("delete another", ["Brumes"], "default"),
        ("rulebook", ["Lande", "Brumes"], "heath"),
    ],
)
def test_a_change_of_game_or_rulebook_is_refused_then_works(disk, change, names, rulebook):
    folder = shutil.copytree(SEASON / "device", disk / "device")
    games, before = Games(GameJournal(FolderStore(folder))), files(disk)
    with full(disk), pytest.raises(Refusal) as refused:
        asyncio.run(CHANGES[change](games))
    assert (refused.value.key, files(disk)) == ("storage.full", before)
    asyncio.run(CHANGES[change](games))
    journal = GameJournal(FolderStore(folder))
    assert sorted(each.game.name for each in Games(journal).held()) == sorted(names)
    assert current_rules(journal).name == rulebook


def test_a_hub_confirms_nothing_still_serves_and_takes_it_all_later(disk):
    hub, token, other = hub_in(disk), "a" * 32, "b" * 32
    assert ask(hub, "join", token, joining(hub, "one", "organiser"))[0] == 200
    requests = [
        ("join", other, joining(hub, "two", "crew")),
        ("sync", token, {"events": new_rows("one")}),
        ("invite", token, {"role": "crew", "sheet": None, "uses": 1}),
        ("revoke", token, {"device": "one"}),
    ]
    before = files(disk)
    with full(disk):
        answers = [ask(hub, *request) for request in requests]
        served = ask(hub, "sync", token, {"summary": {}})[1]["events"]
    assert [(status, answer["refusal"]) for status, answer in answers] == [(503, "hub.log_down")] * 4
    assert (len(served), files(disk)) == (252, before)
    assert [ask(hub, *request)[0] for request in requests] == [200] * 4
    again = hub_in(disk)
    assert (len(again.journal.all_events()), again.grants.holder(other).rights) == (262, Rights("crew"))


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
