"""The offline build beside a bare Flet counter, in Chromium: starts, vitals, taps, memory and redraws.

Each sample has a new browser and no server, and the apps take turns. Timings are taken in the page by
`probe.js`, with no screen reader; one is turned on at the end to check what the screen shows.
LARPREF_ROUNDS sets the number of rounds. A third as many are run with the processor slowed.
"""

# mypy: allow-untyped-calls

import asyncio
import os
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.installed import HERE, SETTLE_MS, Installed, start_time
from benchmarks.report import HEADER, Row
from benchmarks.weekend import EVENTS, copies, quiet_weekend, weekend
from larpref.game.characters import Characters
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Edit
from larpref.ui import holder
from larpref.ui.screens.play.live import VERDICT_MS
from larpref.ui.screens.sheets.watcher import SIGNALLED
from tests.browser.offline import OfflinePhone
from tests.crypt import compose

ROUNDS = int(os.environ.get("LARPREF_ROUNDS", "9"))
SLOWDOWN = 4
SCALES = (1, 15)
TAPS = 6
PV = 999
"""Enough for every tap to take one."""
WAVE = "/waves/crypt"
WATCH_SECONDS = 8
DIGITS_ONLY = re.compile(r"^.{0,24}value.\d+:\d\d$", re.DOTALL)
BETWEEN_TICKS = """() => new Promise((done) =>
    setTimeout(done, probe.packets.at(-1).at + 1500 - performance.now()))"""
BUSY = """const begun = performance.now();
    let sum = 0;
    for (let n = 0; n < 1e8; n++) sum = (sum * 31 + n) | 0;
    return [performance.now() - begun, sum][0];"""

Stored = tuple[dict[str, str], str]


def weekend_pieces(scale: int = 1, *, player: bool = False) -> Stored:
    """The stored weekend, and the id of one of its characters, who is given `PV` and no armour.

    A `player`'s phone opens on that sheet, and holds a running wave too.
    """
    store = MemoryStore()
    journal, id = Journal(store), weekend().ids[0]
    events = list(copies(quiet_weekend(), scale))
    for start in range(0, len(events), 1000):
        journal.merge(events[start : start + 1000])
    journal.append(Characters(journal).act(id, Edit(figures={"pv": PV, "pv_max": PV, "pa": 0})))
    if player:
        compose(journal, pv=PV, start=True)
    role = {holder.ROLE: "player", holder.ASKED: True, holder.SHEET: id} if player else {}
    asyncio.run(journal.set_preferences(told_ready=True, **{SIGNALLED: journal.now()}, **role))
    return {name: (store.read(name) or b"").decode() for name in store.names()}, id


def redraws(phone: OfflinePhone) -> tuple[float, list[str]]:
    """Frames a second while nobody touches the phone, and the updates that Python sent meanwhile."""
    phone.page.evaluate("() => { probe.frames = []; probe.packets = []; }")
    phone.page.wait_for_timeout(WATCH_SECONDS * 1000)
    seen = phone.page.evaluate("({ frames: probe.frames.length, packets: probe.packets })")
    return seen["frames"] / WATCH_SECONDS, [packet["text"] for packet in seen["packets"]]


def vitals_time(phone: OfflinePhone, pv: int, *, fighting: bool) -> float:
    """Milliseconds until the loading page had painted the right PV and PA, and the combat's countdown."""
    painted = phone.page.evaluate("probe.vitals")
    wanted = [f"PV {pv}/{PV}", r"PA 0/\d+", *[r".+ \d+:\d\d"] * fighting]
    times = [[each["at"] for each in painted if re.fullmatch(text, each["text"])] for text in wanted]
    if not all(times):
        raise RuntimeError(f"The loading page showed {painted}, and not {wanted}.")
    return float(max(map(min, times)))


class Bench:
    """`samples` are by slowdown and name."""

    def __init__(self, playwright: Playwright, scratch: Path, stored: dict[int, Stored]) -> None:
        self.samples: dict[tuple[int, str], list[float]] = defaultdict(list)
        self._blows = Counter[object]()
        self._bare = Installed(playwright, scratch / "bare", HERE / "counter.py")
        self._bare.install({"": "Add"}, {})
        self._ours = {scale: Installed(playwright, scratch / f"ours-{scale}") for scale in SCALES}
        for scale, app in self._ours.items():
            pieces, id = stored[scale]
            self._sheet = f"/play/{id}"
            others = {"/sheets": None, WAVE: "Coup simple : Squelette 5"} if scale == 1 else {}
            app.install({"/referee": None, **others, self._sheet: "Coup simple"}, pieces)

    def idle(self) -> float:
        """Frames a second on the sheet, before any blow has started its combat."""
        with self._ours[1].started() as phone:
            phone.page.wait_for_timeout(SETTLE_MS)
            return redraws(phone)[0]

    def ticking(self) -> tuple[float, list[str]]:
        with self._ours[1].started() as phone:
            phone.page.wait_for_timeout(VERDICT_MS)  # The last blow's verdict leaves by itself.
            phone.page.evaluate(BETWEEN_TICKS)
            seen = redraws(phone)
            phone.wait_started().see(f"PV {PV - self._blows[1]}/{PV}")
        return seen

    def round(self, slowdown: int) -> None:
        def note(name: str, *values: float) -> None:
            self.samples[slowdown, name] += values

        with self._bare.started("", slowdown) as phone:
            note("bare first tap", self._bare.first_tap(phone, "", "Count 1"))
            note("bare start", start_time(phone, "Count 0"))
            phone.page.wait_for_timeout(SETTLE_MS)
            note("bare tap", *(self._bare.tap(phone, "", f"Count {n + 2}", slowdown) for n in range(TAPS)))
            note("bare memory", self._bare.megabytes())
            note("busy page", phone.page.evaluate(f"() => {{ {BUSY} }}"))
            note("busy worker", phone.in_worker(BUSY))
        for scale, app in self._ours.items():
            with app.started("/referee", slowdown) as phone:
                note(f"referee {scale}", start_time(phone, "critique"))
            with app.started("", slowdown) as phone:
                pv = PV - self._blows[scale]
                note(f"first tap {scale}", app.first_tap(phone, self._sheet, f"PV {self._hit(scale)}"))
                note(f"sheet {scale}", start_time(phone, f"PV {pv}/{PV}"))
                note(f"vitals {scale}", vitals_time(phone, pv, fighting=pv < PV))
                phone.page.wait_for_timeout(SETTLE_MS / 2)
                if scale == 1:
                    note("tap", *self._taps(phone, self._sheet, 1, slowdown))
                    note("memory", app.megabytes())
                    phone.goto(WAVE)
                    phone.page.wait_for_timeout(SETTLE_MS * slowdown**0.5)
                    note("wave tap", *self._taps(phone, WAVE, WAVE, slowdown))
        if slowdown == 1:
            with self._ours[1].started("/sheets") as phone:
                note("list", start_time(phone, "Nouvelle fiche"))

    def rows(self, slowdown: int) -> Iterator[Row]:
        def row(what: str, ours: str, reference: str, target: float | None, unit: str = "ms") -> Row:
            figures = median(self.samples[slowdown, ours]), median(self.samples[slowdown, reference])
            return Row(
                what if slowdown == 1 else f"Slowed: {what[0].lower()}{what[1:]}", *figures, unit, target
            )

        for scale, target in zip(SCALES, (1, 1.2), strict=True):
            size = f"{EVENTS * scale:,} events"
            yield row(f"Start to the referee's screen, {size}", f"referee {scale}", "bare start", target)
            yield row(f"Start to a player's sheet, {size}", f"sheet {scale}", "bare start", target)
            yield row(f"Vitals on the loading page, {size}", f"vitals {scale}", "bare start", 0.1)
            yield row(
                f"First screen to a first tap's answer, {size}", f"first tap {scale}", "bare first tap", None
            )
        yield row("A tap on a sheet", "tap", "bare tap", 1)
        yield row("A tap in a wave of twelve", "wave tap", "bare tap", 1)
        if slowdown == 1:
            yield row("Start to the list of sheets", "list", "bare start", 1.25)
            yield row("Browser memory", "memory", "bare memory", 1.5, "MB")
            return
        for place in ("page", "worker"):
            slow, usual = (median(self.samples[each, f"busy {place}"]) for each in (slowdown, 1))
            yield Row(f"Slowed: a busy loop in the {place}, against full speed", slow, usual, "ms", None)

    def _hit(self, target: object) -> str:
        """The points that one more blow leaves."""
        self._blows[target] += 1
        return f"{PV - self._blows[target]}/{PV}"

    def _taps(self, phone: OfflinePhone, route: str, target: object, slowdown: int) -> list[float]:
        return [self._ours[1].tap(phone, route, self._hit(target), slowdown) for _ in range(TAPS)]


def rows(rounds: int = ROUNDS) -> Iterator[Row]:
    stored = {scale: weekend_pieces(scale, player=True) for scale in SCALES}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        bench = Bench(playwright, Path(scratch), stored)
        idle = bench.idle()
        for _ in range(rounds):
            bench.round(1)
        yield from bench.rows(1)
        ticking, updates = bench.ticking()
        others = [update for update in updates if not DIGITS_ONLY.search(update)]
        yield Row("Redraws with no timer running", idle, 0, "frames/s", 0)
        yield Row("Redraws with a timer running", ticking, 1, "frames/s", 1)
        yield Row("Updates other than its digits", len(others), 0, "updates", 0)
        for _ in range((rounds + 2) // 3):
            bench.round(SLOWDOWN)
        yield from bench.rows(SLOWDOWN)


if __name__ == "__main__":
    print(HEADER, *rows(), sep="\n")
