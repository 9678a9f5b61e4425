"""A tap on a referee's phone that is syncing with a busy hub, beside one on a phone that has no hub.

Both hold the same weekend in the offline build, and take turns as in `browser.py`.
"""

# mypy: allow-untyped-calls

import asyncio
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.browser import PV, TAPS, weekend_pieces
from benchmarks.installed import SETTLE_MS, Installed
from benchmarks.report import HEADER, Row
from benchmarks.weekend import weekend
from larpref.exchange.codes import read_code
from larpref.exchange.invitations import Invitation
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.larp.actions import Edit
from larpref.sync.client import Client
from larpref.sync.joining import join
from larpref.sync.transport import opened_transport
from tests.browser.live_hub import LiveHub

ROUNDS = 7
NEWS_EVERY_S = 0.5
"""How often the rest of the game records something: 200 players, each once in 100 seconds."""


def store_of(pieces: dict[str, str]) -> MemoryStore:
    store = MemoryStore()
    for name, text in pieces.items():
        store.write(name, text.encode())
    return store


async def joined(hub: LiveHub, store: MemoryStore) -> GameJournal:
    invitation = read_code(hub.invite("referee"), 0)
    assert isinstance(invitation, Invitation)
    async with opened_transport() as transport:
        journal = await join(Games(GameJournal(store)), invitation, transport)
        client = Client(journal, transport)
        await client.exchange()
        await client.keep()
    return journal


@contextmanager
def busy(journal: Journal) -> Iterator[None]:
    """Another referee keeps correcting another sheet. It does for both phones, so they share the load."""
    over, other = threading.Event(), weekend().ids[1]

    async def play() -> None:
        async with opened_transport() as transport:
            client, characters = Client(journal, transport), Characters(journal)
            while not over.wait(NEWS_EVERY_S):
                journal.append(characters.act(other, Edit(figures={"pv_max": 10 + journal.clock % 80})))
                await client.exchange()

    thread = threading.Thread(target=lambda: asyncio.run(play()))
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def rows(rounds: int = ROUNDS) -> Iterator[Row]:
    pieces, id = weekend_pieces()
    samples: dict[str, list[float]] = {"alone": [], "syncing": []}
    with tempfile.TemporaryDirectory() as scratch:
        hub = LiveHub(Path(scratch, "hub"))
        Journal(FolderStore(hub.data)).merge(Journal(store_of(pieces)).all_events())
        try:
            asyncio.run(joined(hub.start(), store := store_of(pieces)))
            other = asyncio.run(joined(hub, MemoryStore()))
            held = {"alone": pieces, "syncing": {n: (store.read(n) or b"").decode() for n in store.names()}}
            with sync_playwright() as playwright:
                apps = {name: Installed(playwright, Path(scratch, name)) for name in samples}
                for name, app in apps.items():
                    app.install({f"/play/{id}": "Coup simple"}, held[name])
                for round, (name, app) in ((n, each) for n in range(rounds) for each in apps.items()):
                    with busy(other), app.started(f"/play/{id}", growing=True) as phone:
                        phone.page.wait_for_timeout(2 * SETTLE_MS)
                        left = [PV - round * TAPS - n - 1 for n in range(TAPS)]
                        samples[name] += [app.tap(phone, f"/play/{id}", f"PV {pv}/{PV}") for pv in left]
                        phone.page.wait_for_timeout(SETTLE_MS)
        finally:
            hub.kill()
        if Characters(Journal(FolderStore(hub.data))).sheet(id).points("pv") != PV - rounds * TAPS:
            raise RuntimeError("The hub did not get every tap.")
    yield Row("A tap while syncing", median(samples["syncing"]), median(samples["alone"]), "ms", 1.2)


if __name__ == "__main__":
    print(HEADER, *rows(), sep="\n")
