"""The real server in its own process, and Chromium held like a phone. `docs/screens.md` shows their use."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
START_TIMEOUT = 90_000
TIMEOUT = 20_000
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
CHROMIUM_ARGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=TIMEOUT)

# The server's wall clock runs ahead by the milliseconds written in a file.
LAUNCHER = """
import sys, time
from pathlib import Path

data, port, shift = Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3])
real_ns = time.time_ns
time.time_ns = lambda: real_ns() + int(shift.read_text()) * 1_000_000
time.time = lambda: time.time_ns() / 1e9
if not {guarded}:
    from larpref.ui.taps import TapGuard
    TapGuard.admits = lambda *_: True
{prelude}
from larpref.ui.serve import serve
serve(data=data, port=port, open_browser=False)
"""


class Server:
    """`prelude` is Python that runs in the server before it starts."""

    guarded = False
    """`Phone.tap` is quicker than any finger, so the tap guard is off unless this is set before a start."""

    def __init__(self, folder, prelude=""):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.prelude = prelude
        self.port = 0
        self.process = None
        self._shift = self.folder / "clock-shift"
        self._shift.write_text("0")
        self._log = self.folder / "server.log"
        self._log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def log(self):
        return self._log.read_text()

    def take_log(self):
        """Read the log and empty it, when a traceback is what the test expects."""
        log = self.log
        self._log.write_text("")
        return log

    def start(self):
        code = LAUNCHER.format(prelude=self.prelude, guarded=self.guarded)
        command = [sys.executable, "-c", code, self.data, str(self.port), self._shift]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=log, text=True)
        address = re.search(r"http://\S+", self.process.stdout.readline())
        assert address, f"The server did not start:\n{self.log}"
        self.port = urlsplit(address[0]).port
        return self

    def kill(self):
        """Without warning, as a flat battery would."""
        if self.process is not None:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def restart(self):
        self.kill()
        self.start()

    def advance(self, *, seconds=0, minutes=0):
        """Move the server's clock, running or not. Negative values set it back."""
        draft = self._shift.with_suffix(".new")
        draft.write_text(str(int(self._shift.read_text()) + round((seconds + 60 * minutes) * 1000)))
        draft.replace(self._shift)


def launch_chromium(playwright):
    """LARPREF_CHROMIUM, then one on PATH, then Playwright's own, which is installed if need be."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    path = os.environ.get("LARPREF_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.launch(executable_path=path, args=CHROMIUM_ARGS)


class Phone:
    """Finds controls as a screen reader does. A name is a string or a compiled pattern."""

    def __init__(self, browser, server, size=(390, 844), scale=1):
        self.server = server
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, device_scale_factor=scale, locale="fr-FR")
        self.context.set_default_timeout(TIMEOUT)
        self.requests = []
        self.outside = []
        self.context.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), self._block)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.context.new_page()
        self._links = count()

    def open(self, route=""):
        """Load the app afresh, as after a restart."""
        self.page.goto("about:blank")
        self.page.goto(self.server.url + (f"#{route}" if route else ""))
        return self.wait_started()

    def wait_started(self):
        self.page.locator("flt-semantics-placeholder").dispatch_event("click", timeout=START_TIMEOUT)
        self.page.get_by_role("button").first.wait_for(timeout=START_TIMEOUT)
        self.page.locator("#splash").wait_for(state="detached")
        return self

    def goto(self, route):
        """Follow a link without loading the app again."""
        self.page.evaluate("hash => { location.hash = hash }", f"{route}?link={next(self._links)}")
        self.let_answer()

    def back(self):
        """The browser's own back button."""
        self.settle()
        self.page.evaluate("history.back()")

    def control(self, name, *, exact=False):
        """The buttons and switches called `name`. Unless `exact`, more words may follow it."""
        if isinstance(name, str):
            words = r"\s+".join(re.escape(word).replace("/", r"\/") for word in name.split())
            name = re.compile(rf"^\s*{words}" + (r"\s*$" if exact else r"(\s|$)"))
        return self.page.get_by_role("button", name=name).or_(self.page.get_by_role("checkbox", name=name))

    def has(self, name):
        return bool(self.control(name).count())

    def button(self, name, nth=0):
        """The control called exactly `name` if there is one, or else one whose name starts so."""
        self._reach(self.control(name))
        exact = self.control(name, exact=True)
        return (exact if exact.count() else self.control(name)).nth(nth)

    def tap(self, name, nth=0):
        self.button(name, nth).dispatch_event("click")
        self.let_answer()

    def touch(self, x, y):
        """A real click. Flutter would take a `tap` that followed within 50 ms for the same one."""
        self.page.mouse.click(x, y)
        self.settle()

    def fill(self, label, text):
        """Replace the text of a field."""
        field = self.page.get_by_role("textbox", name=label).first
        self._reach(field)
        field.click()
        self.settle(300)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.press("Backspace")
        self.page.keyboard.insert_text(text)
        self.settle(300)

    def text(self, text):
        """What shows or is named `text`, in whole or in part."""
        host = self.page.locator("flt-semantics-host")
        return host.get_by_text(text).or_(host.get_by_label(text))

    def see(self, text):
        expect(self.text(text).first).to_be_attached()

    def see_no(self, text):
        expect(self.text(text)).to_have_count(0)

    def see_selected(self, name, selected=True):
        """For chips, segments, tabs and switches."""
        lit = self.page.locator('[aria-current="true"], [aria-selected="true"], [aria-checked="true"]')
        expect(self.button(name).and_(lit)).to_have_count(int(selected))

    def read(self):
        """The whole screen as a screen reader gets it."""
        return self.page.locator("flt-semantics-host").aria_snapshot()

    def scroll(self, pixels):
        size = self.page.viewport_size
        self.page.mouse.move(size["width"] / 2, size["height"] / 3)
        self.page.mouse.wheel(0, pixels)
        self.settle()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def pick(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(path)

    def shot(self, path):
        self.settle(500)
        self.page.screenshot(path=path)

    def settle(self, milliseconds=150):
        self.page.wait_for_timeout(milliseconds)
        self.page.evaluate(TWO_FRAMES)

    def let_answer(self, milliseconds=150):
        """Like `settle`, and longer while Python is busy: the screen that it is replacing has buttons too."""
        self.page.wait_for_timeout(milliseconds)
        self._wait_for_python()
        self.page.evaluate(TWO_FRAMES)

    def close(self):
        self.context.close()
        assert not self.outside, f"Requests left loopback: {self.outside}"

    def _wait_for_python(self):
        """One event loop runs the actions and answers requests."""
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=TIMEOUT / 1000)
        with closing(connection), suppress(OSError):
            connection.request("GET", "/assets/FontManifest.json")
            connection.getresponse().read()

    def _reach(self, locator):
        try:
            locator.first.wait_for(state="attached")
        except PlaywrightTimeout:
            raise AssertionError(f"No {locator} on this screen:\n{self.read()}\n{self.server.log}") from None

    def _block(self, route):
        self.outside.append(route.request.url)
        route.abort()


@contextmanager
def running_app(route="", *, folder=None, prelude="", **phone_options):
    """A server and an open phone, for scripts."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        server = Server(folder or scratch, prelude).start()
        try:
            phone = Phone(launch_chromium(playwright), server, **phone_options)
            yield phone.open(route)
            phone.close()
        finally:
            server.kill()
            print(server.log, end="", file=sys.stderr)
