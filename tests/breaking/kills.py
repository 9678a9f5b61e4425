"""Kills a writer at random moments: `python -m tests.breaking.kills FOLDER COUNT`.

Each writer is forked from this process, so that it is killed while it works and not while Python starts.
"""

import asyncio
import os
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from larpref.exchange.event_file import read_events, write_events
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.journal import Draft, FolderStore, Journal, MemoryStore
from larpref.larp.gear import Person

BATCH = 25
KILLS_PER_FOLDER = 20
TASKS = ("save", "save", "preference", "event_file", "list", "compact", "open")


def work(folder, random, pipe):
    """Reports `doing TASK` before each task, then `stored IDS` once its events are confirmed, or `done`."""
    os.write(pipe, b"doing open\n")
    journal = Journal(FolderStore(folder))
    while True:
        task, name, events = random.choice(TASKS), f"{random.getrandbits(64):x}", []
        os.write(pipe, f"doing {task}\n".encode())
        if task == "save":
            events = asyncio.run(journal.save(Draft("note/a", "write", {})))
        elif task == "preference":
            asyncio.run(journal.set_preferences(last=name))
        elif task == "event_file":
            events = Journal(MemoryStore()).append(*[Draft(f"batch/{name}", "write", {})] * BATCH)
            journal.merge(read_events(write_events(events)))
        elif task == "list":
            people = [Person(name=f"{name} {n}") for n in range(BATCH)]
            events = journal.append(*plan_import(Registry(Journal(MemoryStore())), people).drafts)
        elif task == "compact":
            journal.compact()
        else:
            journal = Journal(FolderStore(folder))
        ids = " ".join(event.id for event in events)
        os.write(pipe, f"stored {ids}\n".encode() if ids else b"done\n")


def killed(work, folder, seed, delay, *, once_stored=False):
    """The whole lines that a writer reported before its death.

    `once_stored` counts the delay from its first `stored`, which a slow disk may otherwise never let come.
    """
    source, pipe = os.pipe()
    if (child := os.fork()) == 0:
        try:
            work(folder, Random(seed), pipe)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(pipe)
    with os.fdopen(source) as reports:
        output = reports.readline()
        if once_stored:
            while "stored" not in output and (line := reports.readline()):
                output += line
        elif seed % 10:
            output += reports.readline()
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return [line.split() for line in (output + reports.read()).split("\n")[:-1]]


def main(root, kills):
    random, moments, total = Random(1), Counter(), 0
    for seed in range(int(kills)):
        if seed % KILLS_PER_FOLDER == 0:
            folder, confirmed = Path(root) / str(seed), set()
            asyncio.run(Journal(FolderStore(folder)).set_preferences(language="en"))
            plan_import(Registry(Journal(MemoryStore())), [Person(name="warm")])
        lines = killed(work, folder, seed, random.uniform(0, 0.02), once_stored=seed % 10 == 5)
        moments[lines[-1][1] if lines[-1][0] == "doing" else "between"] += 1
        ids = [id for line in lines if line[0] == "stored" for id in line[1:]]
        confirmed.update(ids)
        total += len(ids)

        journal = Journal(FolderStore(folder))
        assert journal.notices == []
        assert confirmed <= {event.id for event in journal.all_events()}
        assert journal.preferences["language"] == "en"
        batches = Counter(map(_batch, journal.all_events()))
        assert {size for name, size in batches.items() if name != "note/a"} <= {BATCH}
    assert total
    print(f"{kills} kills, {total} confirmed events, none lost. Killed during: {dict(moments)}")


def _batch(event):
    return event.data["slots"]["name"]["value"].split()[0] if "slots" in event.data else event.stream


if __name__ == "__main__":
    main(*sys.argv[1:])
