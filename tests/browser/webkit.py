"""WebKitGTK, which is Safari's engine, on a screen of its own, driven by WebDriver."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from tests.browser.driver import START_TIMEOUT

MISSING = [name for name in ("WebKitWebDriver", "Xvfb") if not shutil.which(name)]
PAUSE = 0.7
"""Seconds before a tap, for the tap guard."""
NAME = "(node) => `${node.ariaLabel ?? ''} ${node.textContent}`.replace(/\\s+/g, ' ').trim()"
NAMES = f"return [...document.querySelectorAll('flt-semantics')].map({NAME}).join('\\n')"
CENTRE = f"""
const buttons = [...document.querySelectorAll('flt-semantics[role=button]')], nameOf = {NAME};
const found = buttons.find((node) => nameOf(node) === arguments[0])
    ?? buttons.find((node) => nameOf(node).startsWith(arguments[0]));
const box = found?.getBoundingClientRect();
return box && {{x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)}};
"""
STARTED = """
document.querySelector('flt-semantics-placeholder')?.click();
return !document.querySelector('#loading, #splash') && !!document.querySelector('flt-semantics[role=button]');
"""


class WebKit:
    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}"
        self._opener = build_opener(ProxyHandler({}))

    def connect(self):
        for _ in range(200):
            with suppress(OSError):
                self.call("status")
                break
            time.sleep(0.1)
        binary = str(min(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
        wanted = {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}
        self._url += (
            "/session/" + self.call("session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        )
        self.call("window/rect", {"width": 450, "height": 900})

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self._url}/{path}".rstrip("/"), data, method=method)
        with self._opener.open(request, timeout=START_TIMEOUT / 1000) as answer:
            return json.load(answer)["value"]

    def run(self, script, *arguments):
        return self.call("execute/sync", {"script": script, "args": arguments})

    def open(self, url):
        self.call("url", {"url": url})
        self._until(lambda: self.run(STARTED), "The app did not start")

    def reload(self):
        self.call("refresh", {})
        self._until(lambda: self.run(STARTED), "The app did not start again")

    def wait_for(self, expression):
        self._until(lambda: self.run(f"return {expression}"), f"Never {expression}")

    def see(self, text):
        self._until(lambda: text in self.run(NAMES), f"No {text!r}")

    def tap(self, name):
        self._until(lambda: self.run(CENTRE, name), f"No button {name!r}")
        time.sleep(PAUSE)
        steps = [
            {"type": "pointerMove", **self.run(CENTRE, name)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.call("actions", {"actions": [{"type": "pointer", "id": "finger", "actions": steps}]})

    def type(self, text):
        """In the screen's first field."""
        (field,) = self.call("element", {"using": "css selector", "value": "flt-semantics input"}).values()
        self.call(f"element/{field}/click", {})
        time.sleep(PAUSE)
        self.call(f"element/{field}/value", {"text": text})

    def _until(self, look, failure):
        deadline = time.monotonic() + 2 * START_TIMEOUT / 1000
        while not look():
            assert time.monotonic() < deadline, f"{failure}:\n{self.run('return document.body.innerText')}"
            time.sleep(0.3)


@contextmanager
def webkit(home, language):
    """A new browser whose system language is `language`, with its files under `home`."""
    with ExitStack() as stack:

        def spawn(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            stack.callback(process.terminate)
            return process

        screen = spawn("Xvfb", "-displayfd", "1", "-screen", "0", "800x1000x24", stdout=subprocess.PIPE)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": language}
        environment["DISPLAY"] = f":{int(screen.stdout.readline())}"
        spawn("WebKitWebDriver", f"--port={port}", env=environment, stdout=subprocess.DEVNULL)
        browser = WebKit(port)
        browser.connect()
        stack.callback(browser.call, "", method="DELETE")
        yield browser
