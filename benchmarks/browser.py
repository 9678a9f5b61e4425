"""The offline build beside a bare Flet counter, in Chromium: start, tap, memory and redraws.

Each sample has a new browser and no server, and the two apps take turns. Timings are taken in the page by
`probe.js`, with no screen reader; one is turned on afterwards to check what the screen shows.
Memory is read from /proc, so this needs Linux.
"""

# mypy: allow-untyped-calls

import asyncio
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.report import HEADER, Row
from benchmarks.weekend import quiet_weekend, weekend
from larpref.game.characters import Characters
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Edit
from larpref.ui.screens.sheets.watcher import SIGNALLED
from larpref.webapp.build import build_web
from tests.browser.driver import START_TIMEOUT
from tests.browser.offline import PACKAGES, OfflinePhone, Site

HERE = Path(__file__).resolve().parent
ROUNDS = 15
TAPS = 6
PV = 99
"""Enough for every tap to take one."""
LAUNCH_MS = 700
COMPILE_MS = 4000
SETTLE_MS = 2500
PRESS_MS = 60
TAP_PAUSE_MS = 450
WATCH_SECONDS = 8
DIGITS_ONLY = re.compile(r"^.{0,24}value.\d+:\d\d$", re.DOTALL)

STORE = """([name, pieces]) => new Promise((done, fail) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("pieces");
    request.onsuccess = () => {
        const transaction = request.result.transaction("pieces", "readwrite");
        const table = transaction.objectStore("pieces");
        for (const [key, text] of pieces) table.put(new TextEncoder().encode(text), key);
        transaction.oncomplete = () => done(request.result.close());
        transaction.onabort = () => fail(transaction.error);
    };
})"""
BETWEEN_TICKS = """() => new Promise((done) =>
    setTimeout(done, probe.packets.at(-1).at + 1500 - performance.now()))"""
COMPILED = (
    """async () => (await (await caches.open(`larpref:${larpref.base}:bytecode`)).keys()).length === 3"""
)


def weekend_pieces() -> tuple[dict[str, str], str]:
    """The stored weekend, and the id of one of its characters, who is given `PV` and no armour."""
    store = MemoryStore()
    journal, id = Journal(store), weekend().ids[0]
    events = quiet_weekend()
    for start in range(0, len(events), 1000):
        journal.merge(events[start : start + 1000])
    journal.append(Characters(journal).act(id, Edit(figures={"pv": PV, "pv_max": PV, "pa": 0})))
    asyncio.run(journal.set_preferences(told_ready=True, **{SIGNALLED: journal.now()}))
    return {name: (store.read(name) or b"").decode() for name in store.names()}, id


class Installed:
    """One app on a phone of its own, whose browser runs only within `started`."""

    def __init__(self, playwright: Playwright, folder: Path, entry: Path | None = None) -> None:
        build_web(folder / "site", entry=entry, cache=PACKAGES)
        self.site, self.profile, self.playwright = Site(folder / "site"), folder / "profile", playwright
        self.button = (0.0, 0.0)

    def install(self, routes: list[str], button: str, pieces: dict[str, str]) -> None:
        """A first visit, to each of `routes`. `button` is found on the last."""
        self.site.start()
        phone = OfflinePhone(self.playwright, self.site, self.profile)
        try:
            phone.page.goto(f"{self.site.url}licenses/README.txt")
            phone.page.evaluate(STORE, [f"larpref:{self.site.path}", list(pieces.items())])
            phone.open(routes[0])
            for route in routes[1:]:
                phone.goto(route)
                phone.settle(SETTLE_MS)
            box = phone.button(button).bounding_box()
            self.button = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            while not phone.page.evaluate(COMPILED):
                phone.settle()
            phone.settle(COMPILE_MS)
        finally:
            phone.close()
            self.site.stop()

    @contextmanager
    def started(self, route: str = "") -> Iterator[OfflinePhone]:
        phone = OfflinePhone(self.playwright, self.site, self.profile)
        try:
            phone.context.add_init_script(path=HERE / "probe.js")
            phone.page.wait_for_timeout(LAUNCH_MS)
            phone.page.goto(self.site.url + (f"#{route}" if route else ""))
            phone.page.wait_for_function("probe.usable", polling=200, timeout=START_TIMEOUT)
            yield phone
        finally:
            phone.close()
        if "Traceback" in self.site.log:
            raise RuntimeError(self.site.log)

    def tap(self, phone: OfflinePhone, expected: str) -> float:
        """Milliseconds from the release of the button to `expected` on screen."""
        phone.page.mouse.click(*self.button, delay=PRESS_MS)
        phone.page.wait_for_timeout(TAP_PAUSE_MS)
        delay: float = phone.page.wait_for_function("probe.tap", arg=expected, polling=200).json_value()
        return delay

    def megabytes(self) -> float:
        """The proportional set size of all the browser's processes."""
        parents, family, kilobytes = {}, set(), 0
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                parents[process.name] = (process / "stat").read_text().rpartition(")")[2].split()[1]
                if f"--user-data-dir={self.profile}".encode() in (process / "cmdline").read_bytes():
                    family.add(process.name)
        while children := {pid for pid, parent in parents.items() if parent in family} - family:
            family |= children
        for pid in family:
            with suppress(OSError, IndexError):
                kilobytes += int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
        return kilobytes / 1000


def redraws(phone: OfflinePhone) -> tuple[float, list[str]]:
    """Frames a second while nobody touches the phone, and the updates that Python sent meanwhile."""
    phone.page.evaluate("() => { probe.frames = []; probe.packets = []; }")
    phone.page.wait_for_timeout(WATCH_SECONDS * 1000)
    seen = phone.page.evaluate("({ frames: probe.frames.length, packets: probe.packets })")
    return seen["frames"] / WATCH_SECONDS, [packet["text"] for packet in seen["packets"]]


def start_time(phone: OfflinePhone, text: str) -> float:
    """Milliseconds until a screen with `text` is drawn and the loading page is lifted from it."""
    drawn = phone.page.wait_for_function("probe.drawn", arg=text, polling=200).json_value()
    return float(max(drawn, phone.page.evaluate("probe.usable")))


def check(phone: OfflinePhone, text: str) -> None:
    """Fails unless a screen reader finds `text`."""
    phone.wait_started().see(text)


def rows() -> Iterator[Row]:
    pieces, id = weekend_pieces()
    samples: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        bare = Installed(playwright, Path(scratch, "bare"), HERE / "counter.py")
        ours = Installed(playwright, Path(scratch, "ours"))
        bare.install([""], "Add", {})
        ours.install(["/referee", "/sheets", f"/play/{id}"], "Coup simple", pieces)
        with ours.started(f"/play/{id}") as phone:
            phone.page.wait_for_timeout(SETTLE_MS)
            idle, _ = redraws(phone)
        for round in range(ROUNDS):
            with bare.started() as phone:
                samples["bare start"].append(start_time(phone, "Count 0"))
                phone.page.wait_for_timeout(SETTLE_MS)
                samples["bare tap"] += [bare.tap(phone, f"Count {n + 1}") for n in range(TAPS)]
                samples["bare memory"].append(bare.megabytes())
                check(phone, f"Count {TAPS}")
            with ours.started() as phone:
                samples["referee"].append(start_time(phone, "critique"))
                samples["table"].append(phone.page.evaluate("probe.table"))
            with ours.started("/sheets") as phone:
                samples["sheets"].append(start_time(phone, "Nouvelle fiche"))
                phone.goto(f"/play/{id}")
                phone.page.wait_for_timeout(SETTLE_MS)
                left = [PV - round * TAPS - n - 1 for n in range(TAPS)]
                samples["tap"] += [ours.tap(phone, f"PV {pv}/{PV}") for pv in left]
                samples["memory"].append(ours.megabytes())
                if round == ROUNDS - 1:
                    phone.page.evaluate(BETWEEN_TICKS)
                    ticking, updates = redraws(phone)
                check(phone, f"PV {left[-1]}/{PV}")
    found = {name: median(values) for name, values in samples.items()}
    others = [update for update in updates if not DIGITS_ONLY.search(update)]
    yield Row("Tap to updated sheet", found["tap"], found["bare tap"], "ms", 1.5)
    yield Row("Offline start to the referee's screen", found["referee"], found["bare start"], "ms", 1.25)
    yield Row("Offline start to the list of sheets", found["sheets"], found["bare start"], "ms", 1.25)
    yield Row("Offline start to the loading page's table", found["table"], found["bare start"], "ms", 0.1)
    yield Row("Browser memory", found["memory"], found["bare memory"], "MB", 1.5)
    yield Row("Redraws with no timer running", idle, 0, "frames/s", 0)
    yield Row("Redraws with a timer running", ticking, 1, "frames/s", 1)
    yield Row("Updates other than its digits", len(others), 0, "updates", 0)


if __name__ == "__main__":
    print(HEADER, *rows(), sep="\n")
