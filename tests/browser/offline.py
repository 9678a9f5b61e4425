"""The offline build, a static host for it, and a phone that keeps its storage when its browser restarts.

    with offline_app() as phone:    # in a test: offline_app(build), without the `browser` fixture
        phone.tap("Fiches")
        phone.server.stop()
        phone.restart(offline=True).open()

LARPREF_BUILD=DIR reuses a build, and `python -m tests.browser.offline DIR` makes one quickly.
"""

import gzip
import mimetypes
import os
import shutil
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import sync_playwright

from larpref.webapp.build import build_web
from tests.browser.driver import CHROMIUM_ARGS, ROOT, START_TIMEOUT, TIMEOUT, Phone, launch_chromium

PACKAGES = ROOT / ".pytest_cache" / "web-packages"


def built(folder, entry=None):
    """The build that LARPREF_BUILD names, or else a new one in `folder`."""
    if entry is None and (reused := os.environ.get("LARPREF_BUILD")):
        return Path(reused)
    build_web(Path(folder), entry=entry, cache=PACKAGES)
    return Path(folder)


@cache
def _gzip_size(file, _modified):
    return len(gzip.compress(file.read_bytes(), 6))


class Site:
    """Serves `folder` under a sub-path on loopback. Files named in `cut` break off halfway."""

    def __init__(self, folder, path="/gn/larpref/"):
        self.folder = Path(folder)
        self.path = path
        self.port = 0
        self.cut = set()
        self.served = []
        self.missing = []
        self.log = ""
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"

    @property
    def gzip_bytes(self):
        """What a host that compresses would have sent so far."""
        return sum(_gzip_size(file, file.stat().st_mtime_ns) for file in self.served)

    def start(self):
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = urlsplit(self.path).path
                name = path.removeprefix(site.path) or "index.html"
                file = site.folder / name
                if not path.startswith(site.path) or ".." in name or name[0] == "/" or not file.is_file():
                    site.missing.append(path)
                    self.send_error(404)
                    return
                site.served.append(file)
                body = file.read_bytes()
                self.send_response(200)
                self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                with suppress(ConnectionError):
                    self.wfile.write(body[: len(body) // 2] if name in site.cut else body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def stop(self):
        if self._server is not None:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class OfflinePhone(Phone):
    """A `Phone` on a lasting profile. `args` are more Chromium switches; the console goes to `server.log`."""

    def __init__(self, playwright, site, profile, *, size=(390, 844), scale=1, args=(), **options):
        self.server = site
        self.requests = []
        self.outside = []
        self.context = None
        self._links = count()
        self.playwright = playwright
        self._options = {
            "user_data_dir": profile,
            "args": [*CHROMIUM_ARGS, *args],
            "viewport": {"width": size[0], "height": size[1]},
            "device_scale_factor": scale,
            "locale": "fr-FR",
            **options,
        }
        self.restart()

    def restart(self, *, offline=False):
        """Quit the browser and start it again, on a blank page."""
        if self.context is not None:
            self.context.close()
        launch = self.playwright.chromium.launch_persistent_context
        self.context = launch(executable_path=self._chromium(), offline=offline, **self._options)
        self.context.set_default_timeout(TIMEOUT)
        self.context.on("request", self._note)
        self.context.on("console", lambda message: self._log(message.text))
        self.context.on("weberror", lambda error: self._log(error.error))
        self.page = self.context.pages[0]
        return self

    def open(self, route=""):
        self.page.goto("about:blank")
        self.page.goto(self.server.url + (f"#{route}" if route else ""))
        return self.wait_started()

    def wait_started(self):
        """After a load or a reload: until the loading page has gone and the controls have names."""
        with suppress(PlaywrightTimeout):
            over = "window.larpref && !document.querySelector('#loading header:not(.failed)')"
            self.page.wait_for_function(f"() => {over}", timeout=2 * START_TIMEOUT, polling=50)
        assert not self.page.locator("#loading").count(), f"The app did not start:\n{self.server.log}"
        self.page.locator("flt-semantics-placeholder").dispatch_event("click")
        self.page.get_by_role("button").first.wait_for(timeout=START_TIMEOUT)
        return self

    def new_tab(self):
        """Another tab of the same browser, not opened yet. Close it with `tab.page.close()`."""
        tab = object.__new__(type(self))
        vars(tab).update(vars(self), page=self.context.new_page())
        return tab

    def call(self, name, value=None):
        """Run one of the page's handlers, as Python would."""
        return self.page.evaluate("([name, value]) => larpref.handlers[name](value)", [name, value])

    def in_worker(self, script):
        """Run the body of a function beside Python."""
        (worker,) = self._workers()
        return worker.evaluate(f"() => {{ {script} }}")

    def finish_installing(self):
        """For tests of timing. Left alone, it makes its snapshot a little later, on a core of its own."""
        assert self.call("make_snapshot"), self.server.log
        return self

    def _workers(self):
        return [worker for worker in self.page.workers if worker.url.endswith("/worker.js")]

    def _wait_for_python(self):
        for worker in self._workers():
            with suppress(PlaywrightError):  # The tap may reload the page.
                worker.evaluate("new Promise(done => setTimeout(() => setTimeout(done)))")

    def _chromium(self):
        names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
        path = os.environ.get("LARPREF_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
        if path is None:
            launch_chromium(self.playwright).close()
        return path or self.playwright.chromium.executable_path

    def _note(self, request):
        self.requests.append(request.url)
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            self.outside.append(request.url)

    def _log(self, text):
        self.server.log += f"{text}\n"


@contextmanager
def offline_app(build=None, route="", *, opened=True, **phone_options):
    """A site and a phone with a new profile. A request off loopback or a Python traceback is a failure."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Site(build or built(Path(scratch) / "build")).start()
        try:
            phone = OfflinePhone(playwright, site, Path(scratch) / "profile", **phone_options)
            try:
                yield phone.open(route) if opened else phone
            finally:
                phone.close()
            assert "Traceback" not in site.log
        finally:
            site.stop()
            print(site.log, end="", file=sys.stderr)


if __name__ == "__main__":
    print(build_web(Path(sys.argv[1]), cache=PACKAGES))
