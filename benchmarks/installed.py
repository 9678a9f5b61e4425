"""An app installed on a phone of its own, and what `probe.js` measures there. It reads Linux's /proc."""

# mypy: allow-untyped-calls

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from benchmarks.slowing import slowed
from larpref.webapp.build import build_web
from tests.browser.offline import PACKAGES, OfflinePhone, Site
from tests.browser.release import build_release, release_source

HERE = Path(__file__).resolve().parent
LAUNCH_MS = 700
SETTLE_MS = 2500
PRESS_MS = 60
TAP_PAUSE_MS = 450
STAGGER_MS = (0, 500, 167, 667, 333, 833)
"""Added to the pauses. A blow restarts a countdown, whose tick would else meet every tap, or none."""
READING_MS = 500
"""For this long, a screen that has just appeared ignores taps."""
IGNORED_MS = 5000
PATIENCE_S = 300
LEFT_OPEN_MS = 12_000
"""The browser stores machine code once it has stopped making more."""
UPKEEP_S = 25
"""Projections that have not changed for this long are complete."""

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
COMPILED = (
    """async () => (await (await caches.open(`larpref:${larpref.base}:bytecode`)).keys()).length === 3"""
)
PROJECTIONS = """() => new Promise((done) => {
    indexedDB.open(`larpref:${larpref.base}`).onsuccess = ({ target: { result: database } }) => {
        const request = database.transaction("pieces").objectStore("pieces").getAllKeys();
        request.onsuccess = () => done(request.result.filter((name) => name.includes("projection-")));
        database.close();
    };
})"""
AFTER_READING = """async (wait) => {
    const left = await probe.lifted + wait - performance.now();
    await new Promise((done) => setTimeout(done, left));
}"""


class Installed:
    """Its browser runs only within `started`. It is larpref, or an `entry` as the first release starts it."""

    def __init__(self, playwright: Playwright, folder: Path, entry: Path | None = None) -> None:
        if entry:
            build_release(release_source(folder / "source"), folder / "site", entry)
        else:
            build_web(folder / "site", cache=PACKAGES)
        self.site, self.profile, self.playwright = Site(folder / "site"), folder / "profile", playwright
        self.buttons: dict[str, tuple[float, float]] = {}
        self.bare = entry is not None
        self._catalogues: list[str] = []
        self._stagger = cycle(STAGGER_MS)

    def install(self, routes: dict[str, str | None], pieces: dict[str, str]) -> None:
        """A first visit to each route, noting where its button is, until all is kept for the next start."""
        self.site.start()
        phone = OfflinePhone(self.playwright, self.site, self.profile)
        try:
            phone.page.goto(f"{self.site.url}licenses/README.txt")
            for piece in pieces.items():
                phone.page.evaluate(STORE, [f"larpref:{self.site.path}", [piece]])
            for number, (route, button) in enumerate(routes.items()):
                if number:
                    phone.goto(route)
                else:
                    phone.open(route)
                phone.settle(SETTLE_MS)
                if button:
                    box = phone.button(button).bounding_box()
                    self.buttons[route] = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self._wait_until_kept(phone)
        finally:
            phone.close()
            self.site.stop()
        for _ in range(2):
            with self.started(growing=True) as phone:
                phone.page.wait_for_timeout(LEFT_OPEN_MS)
                self._catalogues = [] if self.bare else _catalogues(phone)

    @contextmanager
    def started(self, route: str = "", slowdown: int = 1, *, growing: bool = False) -> Iterator[OfflinePhone]:
        """A `growing` journal may extend its catalogue."""
        phone = OfflinePhone(self.playwright, self.site, self.profile)
        try:
            phone.context.set_default_timeout(PATIENCE_S * 1000)
            phone.context.add_init_script(path=HERE / "probe.js")
            phone.page.wait_for_timeout(LAUNCH_MS)
            with slowed({os.getpgid(pid) for pid in self._browsers()}, slowdown):
                phone.page.goto(self.site.url + (f"#{route}" if route else ""))
                phone.page.wait_for_function("probe.usable", polling=100)
                yield phone
            if not (self.bare or phone.call("snapshot")["restored"]):
                raise RuntimeError(f"A start did without the snapshot.\n{self.site.log}")
            if not (self.bare or growing) and _catalogues(phone) != self._catalogues:
                raise RuntimeError("A start passed over the stored catalogue, and made another.")
        finally:
            phone.close()
        if "Traceback" in self.site.log:
            raise RuntimeError(self.site.log)

    def tap(self, phone: OfflinePhone, route: str, expected: str, slowdown: int = 1) -> float:
        """Milliseconds from the release of the route's button to `expected` on screen."""
        phone.page.mouse.click(*self.buttons[route], delay=PRESS_MS)
        phone.page.wait_for_timeout(TAP_PAUSE_MS * slowdown**0.5 + next(self._stagger))
        delay: float = phone.page.wait_for_function("probe.tap", arg=expected, polling=200).json_value()
        return delay

    def first_tap(self, phone: OfflinePhone, route: str, expected: str) -> float:
        """Milliseconds from the first screen to the answer of a tap, made again if it is ignored."""
        page = phone.page
        page.evaluate(AFTER_READING, READING_MS)
        for _ in range(5):
            page.mouse.click(*self.buttons[route], delay=PRESS_MS)
            with suppress(PlaywrightTimeout):
                drawn = page.wait_for_function("probe.drawn", arg=expected, polling=200, timeout=IGNORED_MS)
                return float(drawn.json_value() - page.evaluate("probe.usable"))
        raise RuntimeError(f"No tap gave {expected!r}.")

    def megabytes(self) -> float:
        """The proportional set size of all the browser's processes."""
        parents, family, kilobytes = {}, self._browsers(), 0
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                parents[int(process.name)] = int((process / "stat").read_text().rpartition(")")[2].split()[1])
        while children := {pid for pid, parent in parents.items() if parent in family} - family:
            family |= children
        for pid in family:
            with suppress(OSError, IndexError):
                kilobytes += int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
        return kilobytes / 1000

    def _browsers(self) -> set[int]:
        """The processes that were given this phone's profile."""
        found = set()
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if f"--user-data-dir={self.profile}".encode() in (process / "cmdline").read_bytes():
                    found.add(int(process.name))
        if not found:
            raise RuntimeError("The browser's processes were not found.")
        return found

    def _wait_until_kept(self, phone: OfflinePhone) -> None:
        """The bytecode, and for larpref the snapshot and the projections, which it makes when left alone."""
        names: list[str] = []
        begun = changed = time.monotonic()
        while (now := time.monotonic()) < begun + PATIENCE_S:
            phone.settle(1000)
            if self.bare:
                if phone.page.evaluate(COMPILED) and now > begun + 4:
                    return
            elif names != (names := phone.page.evaluate(PROJECTIONS)):
                changed = now
            elif "-memos-" in str(names) and now > changed + UPKEEP_S and phone.call("snapshot")["ready"]:
                return
        raise RuntimeError(f"The app did not finish installing: {names}\n{self.site.log}")


def _catalogues(phone: OfflinePhone) -> list[str]:
    """Each that is written has a new name."""
    return [name for name in phone.page.evaluate(PROJECTIONS) if "-catalogue-" in name]


def start_time(phone: OfflinePhone, text: str) -> float:
    """Milliseconds until a screen with `text` is drawn and the loading page is lifted from it."""
    drawn = phone.page.wait_for_function("probe.drawn", arg=text, polling=200).json_value()
    return float(max(drawn, phone.page.evaluate("probe.usable")))
