import random
import subprocess
import sys
import time

import pytest

from larpref.journal import FolderStore, Journal
from tests.journal import writer

KILLS = 10


def start(folder, seed, batches):
    command = [sys.executable, writer.__file__, str(folder), str(seed), str(batches)]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline() == "ready\n"
    return process


def ids(journal):
    return {event.id for event in journal.all_events()}


@pytest.mark.slow
def test_two_processes_write_and_compact_at_once_under_a_reader(tmp_path):
    reader = Journal(FolderStore(tmp_path))
    with start(tmp_path, 1, 60) as first, start(tmp_path, 2, 60) as second:
        first.stdin.close()
        second.stdin.close()
        confirmed = set()
        for line in first.stdout:
            confirmed.update(line.split())
            reader.refresh()
            assert confirmed <= ids(reader)
        confirmed.update(second.stdout.read().split())
    assert (first.returncode, second.returncode) == (0, 0)
    reader.refresh()
    reopened = Journal(FolderStore(tmp_path))
    assert ids(reader) == ids(reopened) == confirmed
    assert (len(reopened.events("note/a")) + len(reopened.streams("batch/")), reader.notices) == (120, [])


@pytest.mark.slow
def test_a_kill_loses_no_confirmed_event_and_splits_no_batch(tmp_path):
    chance = random.Random(1)
    confirmed = set()
    for seed in range(KILLS):
        with start(tmp_path, seed, 10**6) as process:
            process.stdin.close()
            output = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.03))
            process.kill()
            output += process.stdout.read()
        confirmed.update(output.rpartition("\n")[0].split())
        journal = Journal(FolderStore(tmp_path))
        assert confirmed
        assert confirmed <= ids(journal)
        assert journal.notices == []
        assert all(len(journal.events(stream)) == writer.BATCH for stream in journal.streams("batch/"))
