"""The offline app's start on a phone that also holds ten closed games, each a whole weekend."""

# mypy: allow-untyped-calls

import asyncio
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.browser import weekend_pieces
from benchmarks.installed import Installed, start_time
from benchmarks.report import Row
from benchmarks.weekend import weekend
from larpref.game.carrying import start_game
from larpref.game.collection import Games
from larpref.game.games import close
from larpref.journal import MemoryStore
from larpref.journal.compartments import FIRST, GameJournal

CLOSED = 10
ROUNDS = 15


async def with_closed_games(pieces: dict[str, str]) -> dict[str, str]:
    store, events = MemoryStore(), weekend().events
    store.pieces = {name: text.encode() for name, text in pieces.items()}
    journal = GameJournal(store)
    for number in range(CLOSED):
        journal = await start_game(Games(journal), f"Edition {number}")
        for start in range(0, len(events), 1000):
            journal.merge(events[start : start + 1000])
        journal.append(close())
    await Games(journal).use(FIRST)
    return {name: content.decode() for name, content in store.pieces.items()}


def rows(rounds: int = ROUNDS) -> Iterator[Row]:
    alone, _ = weekend_pieces()
    stores = {"crowded": asyncio.run(with_closed_games(alone)), "alone": alone}
    samples: dict[str, list[float]] = {name: [] for name in stores}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        phones = {name: Installed(playwright, Path(scratch, name)) for name in stores}
        for name, installed in phones.items():
            installed.install({"/referee": None}, stores[name])
        for _round in range(rounds):
            for name, installed in phones.items():
                with installed.started("/referee") as phone:
                    samples[name].append(start_time(phone, "critique"))
    crowded, usual = (median(samples[name]) for name in stores)
    yield Row("Offline start with ten closed games, against none", crowded, usual, "ms", 1.05)
