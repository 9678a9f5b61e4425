"""The hub as a process on loopback: a blow's journey, a crowd under cuts and kills, and catching up.

Memory is read from /proc, so this needs Linux.
"""

# mypy: allow-untyped-calls

import asyncio
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

import httpx

from benchmarks.report import Row
from larpref.game.characters import SHEETS, Characters
from larpref.game.collection import Games
from larpref.hub.office import Office
from larpref.hub.site import open_site
from larpref.journal import Draft, FolderStore, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.larp.creation import new_sheet
from larpref.rulebook import builtin
from larpref.sync.access import Rights
from larpref.sync.by_httpx import Http
from larpref.sync.client import Client
from larpref.sync.joining import join
from larpref.sync.link import Door
from larpref.sync.transport import OutOfReach, Transport
from tests.hub.couch_node import Node

CONNECTED, STAFF, BLOWS = 200, 20, 300
PAUSE_S = 0.05
PHONES, EVENTS_EACH, VISITS, KILLS = 2000, 75, 3, 2
CUT = 0.1
"""The share of requests that are lost, half of them after the hub has acted."""
AT_ONCE = 8


class Site:
    """A data folder with so many sheets, and its hub."""

    def __init__(self, folder: Path, sheets: int, *options: str) -> None:
        self.folder, self.options, self.port, self.megabytes = folder, options, 0, 0.0
        journal, grants = open_site(folder)
        characters, sheet = Characters(journal), new_sheet(builtin(), "Ana", {"pv": 6})
        journal.append(*(characters.create(sheet, str(n))[1] for n in range(sheets)))
        self.office, self.grants = Office(journal, grants), grants
        self.start()
        self.idle = self.peak()

    def start(self) -> None:
        options = ["--data", str(self.folder), "--port", str(self.port), "--no-browser", *self.options]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "larpref", "hub", *options], stdout=-1, text=True
        )
        assert self.process.stdout
        self.url = self.process.stdout.readline().split()[1].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])

    def peak(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1000

    def kill(self) -> None:
        self.megabytes = max(self.megabytes, self.peak() - self.idle)
        self.process.kill()
        self.process.wait()

    async def phone(self, rights: Rights, transport: Transport) -> tuple[Journal, Client]:
        invitation, games = self.office.invite(rights, self.url), Games(GameJournal(MemoryStore()))
        self.grants.journal.tidy()
        journal: Journal = await persist(lambda: join(games, invitation, transport))  # type: ignore[assignment]
        client = Client(journal, transport)
        await persist(client.exchange)
        return journal, client


async def persist(work: Callable[[], Awaitable[object]]) -> object:
    while True:
        with suppress(OutOfReach):
            return await work()
        await asyncio.sleep(0.01)


def blow(sheet: object) -> Draft:
    return Draft(f"{SHEETS}{sheet}", "blow", {"call": {}, "rulebook": builtin().digest})


def p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20)[-1] * 1000


async def bystander(door: Door, cursor: str) -> None:
    """Listens as a phone does, at the least cost to the machine that the hub shares with it."""
    reader, writer = await asyncio.open_connection("127.0.0.1", int(door.url.rpartition(":")[2]))
    head = f"POST /api/1/sync HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer {door.token}\r\nContent-Length: "
    try:
        while True:
            body = f'{{"cursor":"{cursor}","wait":25}}'
            writer.write(f"{head}{len(body)}\r\n\r\n{body}".encode())
            length = (await reader.readuntil(b"\r\n\r\n")).split(b"content-length:")[1].split()[0]
            cursor = (await reader.readexactly(int(length))).split(b'"cursor":"')[1].split(b'"')[0].decode()
    finally:
        writer.close()


async def journeys(site: Site, database: str) -> tuple[float, float]:
    """From a referee's saved blow to the player's journal, and from a bare write to its feed, in turn."""
    http, ours, bare = Http(), list[float](), list[float]()
    referee, sender = await site.phone(Rights("referee"), Http().post)
    player, listener = await site.phone(Rights("player", "0"), Http().post)
    rights = [Rights("referee")] * (STAFF - 1) + [
        Rights("player", str(n + 1)) for n in range(CONNECTED - STAFF - 1)
    ]
    links = [(await site.phone(each, http.post))[1].link for each in rights]
    crowd = [asyncio.create_task(bystander(link.doors[0], str(link.cursor))) for link in links]

    async def hear(id: str) -> float:
        while player.event(id) is None:
            await listener.listen()
        return perf_counter()

    async with httpx.AsyncClient(trust_env=False) as writer, httpx.AsyncClient(trust_env=False) as follower:

        async def change() -> float:
            (await follower.get(f"{database}/_changes?feed=longpoll&since=now&include_docs=true")).json()
            return perf_counter()

        (await writer.put(f"{database}?q=1")).raise_for_status()
        for _ in range(BLOWS):
            (event,) = referee.append(blow(0))
            for times, waiting, write in (
                (ours, hear(event.id), sender.exchange),
                (
                    bare,
                    change(),
                    lambda event=event: writer.put(f"{database}/{event.id}", json=event._asdict()),
                ),
            ):
                heard = asyncio.create_task(waiting)
                await asyncio.sleep(PAUSE_S)
                began = perf_counter()
                await write()
                times.append(await heard - began)
    if any(task.done() for task in crowd):
        raise RuntimeError("A listener was cut off.")
    return p95(ours), p95(bare)


async def weekend(site: Site, phones: int) -> float:
    """Gives the time. Stops unless the hub and a referee end with each recorded event, once."""
    random, https, recorded = Random(1), [Http() for _ in range(AT_ONCE)], list[str]()

    def cutting(http: Http) -> Transport:
        async def post(door: Door, path: str, body: bytes, seconds: float) -> tuple[int, bytes]:
            luck = random.random()
            answer = await http.post(door, path, body, seconds) if luck > CUT / 2 else (0, b"")
            if luck < CUT:
                raise OutOfReach("hub.out_of_reach", url=door.url)
            return answer

        return post

    held: dict[int, tuple[Journal, Client]] = {}
    kills = {phones * VISITS * (n + 1) // (KILLS + 1) + 7 for n in range(KILLS)}

    async def visit(lane: int, turn: int) -> None:
        for n in range(lane, phones, AT_ONCE):
            if n not in held:
                held[n] = await site.phone(Rights("player", str(n)), cutting(https[lane]))
            recorded.extend(event.id for event in held[n][0].append(*[blow(n)] * (EVENTS_EACH // VISITS)))
            if turn * phones + n in kills:
                site.kill()
                site.start()
            await persist(held[n][1].exchange)

    began = perf_counter()
    referee, client = await site.phone(Rights("referee"), cutting(Http()))
    for turn in range(VISITS):
        await asyncio.gather(*(visit(lane, turn) for lane in range(AT_ONCE)))
        await persist(client.exchange)
    elapsed = perf_counter() - began
    site.kill()
    for journal in (referee, Journal(FolderStore(site.folder))):
        blows = [event for event in journal.stored() if event.kind == "blow"]
        each = Counter(event.stream for event in blows)
        if sorted(event.id for event in blows) != sorted(recorded) or set(each.values()) != {EVENTS_EACH}:
            raise RuntimeError("An event was lost or doubled.")
    return elapsed * 1000


async def catching_up(site: Site, before: int) -> float:
    """The bytes of the bodies, both ways, to get 10 events and send none."""
    http, spent = Http(), list[int]()

    async def post(door: Door, path: str, body: bytes, seconds: float) -> tuple[int, bytes]:
        status, content = await http.post(door, path, body, seconds)
        spent.append(len(body) + len(content))
        return status, content

    author, sender = await site.phone(Rights("referee"), http.post)
    journal, client = await site.phone(Rights("referee"), post)
    for count in (before, 10):
        await client.keep()
        author.append(*(blow(n % 150) for n in range(count)))
        await sender.exchange()
        spent.clear()
        client = Client(journal, post)
        if (await client.exchange()).received != count:
            raise RuntimeError("The events did not arrive.")
    return sum(spent)


def rows() -> Iterator[Row]:
    sites: list[Site] = []
    with tempfile.TemporaryDirectory() as scratch:

        def site(sheets: int, *options: str) -> Site:
            sites.append(Site(Path(scratch, str(len(sites))), sheets, *options))
            return sites[-1]

        try:
            with Node(Path(scratch, "couch")) as node:
                ours, bare = asyncio.run(
                    journeys(site(CONNECTED, "--couchdb", node.url("game")), node.url("bare"))
                )
                sites[-1].kill()
            what = f"A blow reaching another device, {CONNECTED} connected, 95th percentile"
            yield Row(f"{what}, against a bare CouchDB write reaching its feed", ours, bare, "ms", 2)
            yield Row("The same, against a second", ours, 1000, "ms", 1)
            times = [asyncio.run(weekend(site(phones), phones)) for phones in (PHONES, PHONES // 10)]
            what = (
                f"{PHONES:,} phones and {PHONES * EVENTS_EACH:,} events under cuts and kills, against a tenth"
            )
            yield Row(f"{what}: time", times[0], times[1], "ms", 12)
            yield Row(f"{what}: the hub's gain in memory", sites[-2].megabytes, sites[-1].megabytes, "MB", 12)
            large, small = (asyncio.run(catching_up(site(150), before)) for before in (10_000, 100))
            yield Row("Catching up 10 events after 10,000, against after 100", large, small, "bytes", 1.5)
        finally:
            for each in sites:
                each.process.kill()
                each.process.wait()
