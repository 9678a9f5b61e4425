"""A site for a rehearsal: a hub on a real loopback port, and devices that each have a folder and a clock.

The hub runs on the devices' jumping loop, so that a weekend takes seconds.
"""

import selectors
from contextlib import contextmanager
from contextvars import ContextVar

from larpref.cli.hub_screens import OwnOffice
from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.hub.gate import Hub
from larpref.hub.limits import Pace
from larpref.hub.server import Port
from larpref.hub.site import open_site
from larpref.hub.sockets import listen, url_of
from larpref.hub.web import web_app
from larpref.journal.clock import Clock
from larpref.sync import transport
from larpref.sync.by_httpx import Http
from tests.screens.driver import Phone, RecordingDevice
from tests.screens.test_hub import Pocket
from tests.screens.test_nearby import Lens

LAPTOP = (1366, 768)
HELD = ContextVar("held", default=None)
"""The device whose code is running."""


class Site:
    def __init__(self, server, monkeypatch):
        self.server, self.loop, self.devices = server, server.loop, []
        self.hub = self.office = self._port = None
        self._number = 0
        selector, idle = self.loop._selector, self.loop._selector.select
        selector.select = lambda timeout: selectors.SelectSelector.select(selector, 0) or idle(timeout)
        monkeypatch.setattr(Clock, "__init__", _set_by_its_device(Clock.__init__))
        monkeypatch.setattr(transport, "default_transport", lambda: Radio().post)

    def start_hub(self):
        """On the laptop's folder, and on the same port as before."""
        listener = listen("127.0.0.1", self._number)
        self._number = listener.getsockname()[1]
        self.hub = hub = Hub(*open_site(self.server.folder / "laptop"))
        hub.pace = Pace(self.loop.time)
        self.office = OwnOffice(hub, self.loop, game_of(hub.journal).id, url_of(listener))
        self._port = Port(web_app(hub), listener, hurry=hub.log.wake)
        self._tasks = [*map(self.loop.create_task, (self._port.open(), hub.keep_looking()))]
        self.wait(0.5)

    def kill_hub(self):
        """No request is answered, and nothing is put in order."""
        port, self._port, self.hub = self._port, None, None
        for connection in list(port.server_state.connections):
            connection.transport.abort()
        for each in port.servers:
            each.close()
        for task in self._tasks:
            task.cancel()
        self.wait(0)

    def laptop(self):
        return Device(self, "laptop", LAPTOP).switch_on("/hq")

    def phone(self, name, minutes_fast=0):
        return Device(self, name, (390, 844), minutes_fast).switch_on()

    def staff(self, laptop, role, name):
        """A new phone joins by the code that the laptop shows."""
        laptop.tap("Appareils")
        laptop.tap(role, nth=len(laptop.control(role, exact=True)) - 1)
        phone = self.phone(name)
        phone.taps("Plus", "Scanner un code")
        phone.scan(laptop)
        phone.fill("Votre nom", name)
        phone.tap("Rejoindre le jeu")
        phone.see("Hub : connecté")
        laptop.see(name)
        assert not laptop.shows("muet")
        return phone

    def player(self, desk, name, minutes_fast=0):
        """A new phone scans the sheet that a desk hands over."""
        desk.tap("Remettre la fiche")
        desk.see("Joueur, puis Scanner ma fiche")
        phone = self.phone(name, minutes_fast)
        phone.taps("Joueur", "Scanner ma fiche")
        phone.scan(desk)
        phone.see("rejoindra aussi le hub")
        phone.see_no("fusionnez")
        desk.tap("Personne suivante")
        return phone

    def wait(self, seconds):
        self.loop.run_for(seconds)

    def pack_up(self):
        for device in self.devices:
            device.close()
        if self._port:
            self._port.should_exit = True
            self.wait(3)


def _set_by_its_device(make):
    def init(clock, wall):
        lead = held.minutes_fast * 60_000 if (held := HELD.get()) else 0
        make(clock, lambda: wall() + lead)

    return init


class Radio(Http):
    """The app's own HTTP, which loses both requests and answers while its phone is out of reach."""

    async def post(self, door, *request):
        self._check(door)
        answer = await super().post(door, *request)
        self._check(door)
        return answer

    def _check(self, door):
        if not HELD.get().in_reach:
            raise transport.OutOfReach("hub.out_of_reach", url=door.url)


class Device(Phone):
    """A phone runs the offline app, with its camera. The laptop shows the hub's own screens."""

    def __init__(self, site, name, size, minutes_fast=0):
        super().__init__(Pocket(site.server, name), size)
        self.site, self.name, self.minutes_fast, self.in_reach = site, name, minutes_fast, True
        site.devices.append(self)

    def switch_on(self, route=""):
        self.lens = Lens()
        device = RecordingDevice() if self.size == LAPTOP else self.lens.device
        device.office = self.site.office if self.size == LAPTOP else None
        with self.held():
            return self.open(route, device=device)

    @contextmanager
    def held(self):
        token = HELD.set(self)
        try:
            yield
        finally:
            HELD.reset(token)

    def click(self, control):
        with self.held():
            super().click(control)

    def do(self, action):
        with self.held():
            super().do(action)

    def _send(self, *event):
        with self.held():
            super()._send(*event)

    def _arrive(self, history):
        with self.held():
            super()._arrive(history)

    def sheets(self, *gauges):
        """Those in play: their points, then their state."""
        characters = Characters(self.app.journal)
        sheets = (characters.sheet(row.id) for row in characters.listings())
        return {sheet.name: (*map(sheet.points, gauges), sheet.state) for sheet in sheets}

    def holds(self, *texts):
        """Which of them are anywhere in its folder, or among its events."""
        files = b"".join(path.read_bytes() for path in self.server.data.rglob("*") if path.is_file())
        held = files.decode(errors="replace") + repr(self.app.journal.all_events())
        return {text for text in texts if text in held}

    def scan(self, other):
        """Points the camera at the still code on another screen."""
        other.tap("Copier le code")
        self.lens.gives(self, text=other.clipboard)

    def film(self, other):
        """Points the camera at the moving code on another screen."""
        self.lens.films(self, other.lens.shown)
