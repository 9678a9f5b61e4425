"""The real app in this process, with no browser and no waiting. `docs/screens.md` shows its use."""

import logging
import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from larpref.journal import FolderStore
from larpref.ui.device import Device
from larpref.ui.launch import start
from tests.screens.client import PAGE, Client
from tests.screens.clock import JumpingLoop
from tests.screens.reader import Node, holds, is_called, nodes, passages, walk

PAUSE = 0.7
"""Seconds that a person lets pass before a tap."""
PATIENCE = 2
"""Seconds to wait for what should show: more than a beat of the ticker, less than a toast."""


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def text(self):
        return self.content.decode()


class Server(logging.Handler):
    """The data folder, the clocks and the log of errors, which all windows share."""

    def __init__(self, folder):
        super().__init__(logging.ERROR)
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.log = ""
        self.loop = JumpingLoop(1000.0)
        self._wall = time.time_ns() // 10**9 - self.loop.now

    def emit(self, record):
        self.log += self.format(record) + "\n"

    def take_log(self):
        """Read the log and empty it, when a traceback is what the test expects."""
        log, self.log = self.log, ""
        return log

    def time_ns(self):
        return round((self._wall + self.loop.now) * 1000) * 10**6

    def start(self):
        if self.loop.is_closed():
            self.loop = JumpingLoop(self.loop.now + 1)
        return self

    def kill(self):
        """Without warning, as a flat battery would."""
        if not self.loop.is_closed():
            self.loop.abort()

    def restart(self):
        self.kill()
        self.start()

    def advance(self, *, seconds=0, minutes=0):
        """Move the wall clock alone, as a phone's sleep does. Negative values set it back."""
        self._wall += seconds + 60 * minutes


class RecordingDevice(Device):
    def __init__(self):
        super().__init__()
        self.vibrations = self.signals = 0

    def vibrate(self, *args, **options):
        self.vibrations += 1
        return super().vibrate(*args, **options)

    def signal(self, *args, **options):
        self.signals += 1
        return super().signal(*args, **options)


@dataclass
class Held:
    """A control as it was when found. A tap on it is sent even if it has gone since, like one under way."""

    phone: "Phone"
    node: Node

    def tap(self, *, after=PAUSE, times=1):
        """Several `times` all leave before the app has answered the first."""
        self.phone.wait(after)
        for _ in range(times):
            self.phone.click(self.node.control)
        self.phone.wait(0)


class Phone:
    """One window. Finds controls as a screen reader does. A name is a string or a compiled pattern."""

    def __init__(self, server, size=(390, 844)):
        self.server, self.size = server, size
        self.app = self.client = self.device = self.clipboard = None
        self.saved, self.shared = [], []
        self.storage = {}
        """What this browser keeps from one `open` to the next."""
        self.calls = []
        """Each `(method, arguments)` that the app has asked of the client."""
        self._history, self._links, self._picker = [], count(), None

    # Getting about

    def open(self, route="", *, device=None):
        """Load the app afresh, as after a restart."""
        self.close()
        self.app, self.device, self._history = None, device or RecordingDevice(), [route or "/"]

        async def main(page):
            await start(page, FolderStore(self.server.data), device=self.device, on_launch=self._launched)

        width, height = self.size
        page = {"route": self._history[0], "web": True, "width": width, "height": height}
        self.client = Client(self.server.loop, main, self._answer, **page)
        self.wait(0)
        return self

    def window(self, route=""):
        """Another browser, open on the same data."""
        return Phone(self.server, self.size).open(route)

    def close(self):
        if self.client is not None and not self.client.loop.is_closed():
            self.client.disconnect()
            self.wait(0)
        self.client = None

    def goto(self, route):
        """Follow a link without loading the app again."""
        self._arrive([*self._history, f"{route}?link={next(self._links)}"])
        self.wait(0)

    def back(self):
        """The browser's own back button."""
        assert len(self._history) > 1, "Going back leaves the app."
        self._arrive(self._history[:-1])
        self.wait(0)

    def hide(self):
        """Another app comes in front."""
        self._send(PAGE, "app_lifecycle_state_change", {"state": "hide"})

    def show(self):
        self._send(PAGE, "app_lifecycle_state_change", {"state": "show"})

    def resize(self, width, height):
        self.size = width, height
        if self.client is not None:
            self.client.change(PAGE, width=width, height=height)
            self._send(PAGE, "resize", {"width": width, "height": height})

    def wait(self, seconds):
        """Both clocks move, and every timer on the way fires."""
        self.client.loop.run_for(seconds)

    def settle(self, milliseconds=150):
        self.wait(milliseconds / 1000)

    def do(self, action):
        """Run an action in the app, as a tap would."""
        self.client.run(self.app.handle(action))
        self.wait(0)

    # Acting

    def control(self, name, *, exact=False):
        """The buttons and switches called `name` right now. Unless `exact`, more words may follow it."""
        controls = (node for node in self.nodes() if node.role in ("button", "checkbox"))
        return [node for node in controls if is_called(node, name, exact=exact)]

    def has(self, name):
        return bool(self.control(name))

    def button(self, name, nth=0):
        """Hold the control called exactly `name` if there is one, or else one whose name starts so."""
        return Held(self, self._find(name, nth))

    def tap(self, name, nth=0, *, after=PAUSE, times=1):
        """Once `after` seconds have passed, tap what is then called `name`."""
        __tracebackhide__ = True
        self._find(name, nth)
        self.wait(after)
        node = self._find(name, nth)
        assert node.enabled, f"{name!r} is disabled:\n{self.read()}"
        Held(self, node).tap(after=0, times=times)

    def taps(self, *names):
        __tracebackhide__ = True
        for name in names:
            self.tap(name)

    def click(self, control):
        """Only sends the tap. What the client does within it is done too."""
        action = control.get("action") or {}
        if action.get("method") == "pick_files":
            self._picker = action["service_id"]
        elif action:
            self._answer(self.client.controls[action["service_id"]], action["method"], action.get("args", {}))
        self.client.event(control["_i"], "click")

    def fill(self, label, text):
        """Replace the text of a field."""
        field = self._field(label)
        self.client.change(field["_i"], value=text)
        self._send(field["_i"], "change", text)
        self.settle(300)

    def submit(self, label):
        """The keyboard's Enter key."""
        field = self._field(label)
        self._send(field["_i"], "submit", field.get("value", ""))

    def press(self, key, **modifiers):
        """A key of a laptop's keyboard, by Flutter's name for it."""
        held = dict.fromkeys(("shift", "ctrl", "alt", "meta"), False) | modifiers
        self._send(PAGE, "keyboard_event", {"key": key, **held})

    def pick(self, button, file):
        """Tap a button that opens the file chooser, and choose a path or a `File`."""
        name, content = file if isinstance(file, tuple) else (file.name, file.read_bytes())
        self._picker = None
        self.tap(button)
        assert self._picker, f"{button!r} opens no file chooser."
        files = [{"id": 0, "name": name, "size": len(content), "bytes": content}]
        self._send(self._picker, "result", {"files": files})

    def download(self, button):
        """Tap a button, and give the `File` that it saves."""
        before = len(self.saved)
        self.tap(button)
        self._until(lambda: self.saved[before:], f"{button!r} saved no file")
        (file,) = self.saved[before:]
        return file

    def scroll(self, pixels):
        """Nothing is laid out, so the body has no end."""
        scroller = self._scroller()
        scroller["_offset"] = offset = max(0, self.scrolled + pixels)
        extent = {"min_scroll_extent": 0, "max_scroll_extent": offset, "viewport_dimension": self.size[1]}
        self._send(scroller["_i"], "scroll", {"event_type": "update", "pixels": offset, **extent})

    # Looking

    @property
    def scrolled(self):
        return self._scroller().get("_offset", 0)

    @property
    def vibrations(self):
        return self.device.vibrations

    @property
    def signals(self):
        return self.device.signals

    def nodes(self):
        return list(nodes(self.client.page))

    def read(self):
        """The whole screen as a screen reader gets it."""
        return "\n".join(map(str, self.nodes()))

    def shows(self, text):
        """Right now, in whole or in part, in any case. What is typed in a field does not count."""
        return any(holds(passage, text) for passage in passages(self.nodes()))

    def value(self, label):
        return self._field(label).get("value") or ""

    def see(self, text):
        __tracebackhide__ = True
        self._until(lambda: self.shows(text), f"No {text!r}")

    def see_no(self, text):
        __tracebackhide__ = True
        self._until(lambda: not self.shows(text), f"{text!r} is still")

    def see_selected(self, name, selected=True):
        """For chips, segments, tabs and switches."""
        __tracebackhide__ = True
        self._until(lambda: self._find(name).selected == selected, f"No {name!r} with {selected=}")

    # Inner workings

    def _launched(self, app):
        self.app = app

    def _until(self, look, failure):
        __tracebackhide__ = True
        for _ in range(PATIENCE * 10):
            if found := look():
                return found
            self.wait(0.1)
        raise AssertionError(f"{failure} on this screen:\n{self.read()}\n{self.server.log}")

    def _find(self, name, nth=0):
        __tracebackhide__ = True
        return self._until(
            lambda: (self.control(name, exact=True) or self.control(name))[nth:], f"No control {name!r}"
        )[0]

    def _field(self, label):
        def fields():
            return [node for node in self.nodes() if node.role == "textbox" and holds(node.name, label)]

        field = self._until(fields, f"No field {label!r}")[0]
        assert field.enabled, f"{label!r} is disabled."
        return field.control

    def _scroller(self):
        return next(control for control in walk(self.client.page) if control.get("on_scroll"))

    def _send(self, id, event, data=None):
        if self.client.controls[id].get(f"on_{event}"):
            self.client.event(id, event, data)
        self.wait(0)

    def _arrive(self, history):
        self._history = history
        self.client.change(PAGE, route=history[-1])
        self.client.event(PAGE, "route_change", {"route": history[-1]})

    def _answer(self, control, method, arguments):
        self.calls.append((method, arguments))
        match control["_c"], method:
            case _, "push_route":
                self._arrive([*self._history, arguments["route"]])
            case _, "scroll_to":
                control["_offset"] = arguments.get("offset") or 0
            case _, "save_file":
                self.saved.append(File(arguments["file_name"], arguments["src_bytes"]))
            case _, "share_files":
                self.shared += [File(file["name"], file["data"]) for file in arguments["files"]]
            case "SharedPreferences", "set":
                self.storage[arguments["key"]] = arguments["value"]
            case "SharedPreferences", "get":
                return self.storage.get(arguments["key"])
            case "Clipboard", "set":
                self.clipboard = arguments["data"]
            case "Clipboard", "get":
                return self.clipboard
        return None
