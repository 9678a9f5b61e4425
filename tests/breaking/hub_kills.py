"""Kills a hub while it answers: `python -m tests.breaking.hub_kills FOLDER COUNT`."""

import asyncio
import json
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from larpref.hub.gate import Hub
from larpref.hub.grants import Grants
from larpref.journal import Draft, FolderStore, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.sync.access import Rights
from tests.breaking.kills import KILLS_PER_FOLDER, killed

BATCH = 10
ORGANISER = "o" * 32


def hub_in(folder):
    return Hub(GameJournal(FolderStore(folder / "data")), Grants(Journal(FolderStore(folder / "access"))))


def ask(hub, name, token, fields):
    status, content = asyncio.run(hub.answer(name, token, json.dumps(fields).encode()))
    return status, json.loads(content)


def joining(hub, device, role):
    return {"secret": hub.grants.invite(Rights(role)), "device": device}


def new_rows(device):
    events = Journal(MemoryStore()).append(*[Draft(f"batch/{os.urandom(8).hex()}", "write", {})] * BATCH)
    return [event._replace(device=device) for event in events]


def work(folder, random, pipe):
    """Reports what the hub has confirmed: events, a device that joined, or one that was revoked."""
    os.write(pipe, b"doing open\n")
    hub = hub_in(folder)
    while True:
        task, device = random.choice(["sync", "sync", "sync", "join", "revoke", "tidy"]), os.urandom(16).hex()
        os.write(pipe, f"doing {task}\n".encode())
        if task == "sync":
            rows = new_rows("one")
            assert ask(hub, task, ORGANISER, {"events": rows})[1]["new"] == BATCH
            os.write(pipe, f"stored {' '.join(row.id for row in rows)}\n".encode())
        elif task == "tidy":
            hub.journal.compact()
            hub.grants.journal.compact()
        else:
            assert ask(hub, "join", device, joining(hub, device, "crew"))[0] == 200
            assert task == "join" or ask(hub, task, ORGANISER, {"device": device})[0] == 200
            os.write(pipe, f"{task} {device}\n".encode())


def main(root, kills):
    random, total = Random(1), Counter()
    for seed in range(int(kills)):
        if seed % KILLS_PER_FOLDER == 0:
            hub, told = hub_in(folder := Path(root) / str(seed)), {"stored": [], "join": [], "revoke": []}
            ask(hub, "join", ORGANISER, joining(hub, "one", "organiser"))
        for word, *names in killed(work, folder, seed, random.uniform(0, 0.08), once_stored=seed % 10 == 5):
            if word in told:
                told[word] += names
                total[word] += len(names)

        hub = hub_in(folder)
        assert hub.journal.notices == hub.grants.journal.notices == []
        assert set(told["stored"]) <= {event.id for event in hub.log.events(Rights("organiser"))}
        assert set(Counter(event.stream for event in hub.journal.all_events()).values()) <= {BATCH}
        assert all(ask(hub, "sync", token, {})[0] == 200 for token in told["join"])
        assert all(ask(hub, "sync", token, {})[1]["refusal"] == "hub.revoked" for token in told["revoke"])
    assert total["stored"]
    print(f"{kills} kills of a hub. Confirmed, and none lost: {dict(total)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
