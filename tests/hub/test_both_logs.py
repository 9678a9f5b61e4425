"""Real hubs and the commands that use them, with the folder as the log and then CouchDB."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from larpref.cli import main
from larpref.game.characters import Characters
from larpref.game.games import Game, describe
from larpref.hub.gate import FRESH_S
from larpref.journal import Draft, FolderStore
from larpref.journal.compartments import GameJournal
from tests.default_game import new_sheet
from tests.hub.couch_node import PASSWORD, Node, free_port
from tests.hub.relay import Relay

pytestmark = pytest.mark.slow


class Folder:
    """A device, as its commands show it."""

    def __init__(self, path, capsys):
        self.path, self._capsys, self.error = path, capsys, ""

    def run(self, *words):
        """What it printed, or None if it was refused."""
        status = main(["--lang", "en", "--data", str(self.path), *map(str, words)])
        out, self.error = self._capsys.readouterr()
        assert status in (0, 2)
        return None if status else json.loads(out) if "--json" in words else out

    def sync(self, *words):
        return self.run("sync", *words, "--json")

    def pv(self):
        return {sheet["name"]: sheet["pv"] for sheet in self.run("sheets", "--json")}

    def journal(self):
        return GameJournal(FolderStore(self.path))


class Server(Folder):
    def __init__(self, path, capsys, options):
        super().__init__(path, capsys)
        self.options, self.port, self.process = options, free_port(), None
        self.url, self.log = f"http://127.0.0.1:{self.port}", path.with_suffix(".log")

    def fill(self):
        journal = self.journal()
        sheets = (Characters(journal).create(new_sheet(name, pv=6))[1] for name in ("Ana", "Bob"))
        journal.append(describe(Game(), "Brumes"), *sheets)
        return self

    def start(self, *more):
        words = ["--lang", "en", "--data", self.path, "hub", "--port", str(self.port), "--no-screens"]
        with self.log.open("a") as log:
            command = [sys.executable, "-m", "larpref", *words, *self.options, *more]
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.url in self.process.stdout.readline(), self.log.read_text()
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            assert PASSWORD not in self.process.communicate()[0] + self.log.read_text()
        self.process = None

    def invite(self, role, *words):
        return self.run("invite", "--role", role, "--url", self.url, *words, "--json")["invitation"]


@pytest.fixture
def phone(tmp_path, capsys):
    def join(name, invitation):
        device = Folder(tmp_path / name, capsys)
        assert device.sync(invitation, "--name", name), device.error
        return device

    return join


@pytest.fixture
def server(tmp_path, capsys):
    made = []

    def make(name, couchdb=None):
        made.append(Server(tmp_path / name, capsys, ["--couchdb", couchdb] if couchdb else []))
        return made[-1]

    yield make
    for each in made:
        each.kill()


@pytest.fixture(params=["folder", "couchdb"])
def hub(request, server, database):
    url = request.getfixturevalue("node").url(database) if request.param == "couchdb" else None
    return server("hub", url).fill().start()


def until(holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.3)


def test_a_game_goes_round_within_each_role(hub, phone):
    referee, ana = phone("ref", hub.invite("referee")), phone("ana", hub.invite("player", "--person", "Ana"))
    ana.run("play", "Ana", "2")
    hub.run("play", "Bob", "1")
    time.sleep(FRESH_S)  # For that long, the hub answers from its last look at the folder.
    assert (ana.sync(), ana.sync()["sent"]) == ({"sent": 1, "received": 0}, 0)
    assert referee.sync() == {"sent": 0, "received": 2}
    assert (ana.pv(), referee.pv(), hub.pv()) == ({"Ana": 4}, {"Ana": 4, "Bob": 5}, {"Ana": 4, "Bob": 5})
    hub.run("revoke", "ana")
    until(lambda: ana.sync() is None)
    assert (ana.pv(), bool(referee.sync())) == ({"Ana": 4}, True)


def test_a_hub_killed_midway_loses_and_doubles_nothing(hub, phone):
    sender, reader = (phone(name, hub.invite("referee")) for name in ("sender", "reader"))
    sender.journal().append(*(Draft("note/a", "add", {"n": n}) for n in range(4500)))
    pieces = set(hub.path.glob("events*"))
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(sender.sync)
        while set(hub.path.glob("events*")) <= pieces and not sending.done():
            time.sleep(0.005)
        hub.kill()
    assert sending.result() is None
    hub.start()
    assert (bool(sender.sync()), reader.sync()["received"]) == (True, 4500)
    for each in (hub, reader):
        assert [event.data["n"] for event in each.journal().live("note/a")] == list(range(4500))


def test_a_new_folder_has_all_that_was_acknowledged(server, phone, node, database):
    old = server("old", node.url(database)).fill().start()
    referee, lost = (phone(name, old.invite("referee")) for name in ("ref", "lost"))
    unused = old.invite("crew")
    old.run("revoke", "lost")
    referee.run("play", "Ana", "2")
    assert referee.sync()["sent"] == 1
    old.kill()
    new = server("new", node.url(database))
    new.port, new.url = old.port, old.url
    assert new.start().pv() == {"Ana": 4, "Bob": 6}
    assert (referee.sync(), lost.sync()) == ({"sent": 0, "received": 0}, None), referee.error
    assert phone("crew", unused).pv() == new.pv()
    assert phone("bob", new.invite("player", "--person", "Bob")).pv() == {"Bob": 6}


def test_nothing_is_acknowledged_while_couchdb_is_down_and_reading_goes_on(server, phone, node, database):
    with Relay(node.port) as relay:
        hub = server("hub", node.url(database, port=relay.port)).fill().start()
        writer, reader = (phone(name, hub.invite("referee")) for name in ("writer", "reader"))
        relay.cut()
        writer.run("play", "Ana", "2")
        assert (writer.sync(), "cannot store" in writer.error) == (None, True)
        assert (reader.sync()["received"], reader.pv()["Ana"]) == (1, 4)
        assert (writer.sync(), "cannot store" in writer.error) == (None, True)
        relay.up = True
        assert writer.sync()
        hub.kill()
    assert server("heir", node.url(database)).start().pv() == {"Ana": 4, "Bob": 6}


def test_a_start_is_refused_with_its_cause(server, node, database):
    hub, url = server("hub").fill(), node.url(database)
    for words, cause in [
        (["--couchdb", node.url(port=free_port())], "out of reach"),
        (["--couchdb", url.replace(PASSWORD, PASSWORD * 2)], "refuses this user"),
        (["--couchdb", ""], "not the address"),
        (["--replicate", url], "needs --couchdb"),
        (["--couchdb", url, "--replicate", url], "with itself"),
    ]:
        assert hub.run("hub", "--port", 0, "--no-screens", *words) is None
        assert (cause in hub.error, PASSWORD in hub.error) == (True, False)


def test_two_hubs_share_a_game_across_a_link_that_comes_and_goes(server, phone, node, database, tmp_path):
    with Node(tmp_path / "far") as far, Relay(far.port) as link:
        link.cut()
        camp, net = server("camp", node.url(database)).fill(), server("net", far.url()).start()
        camp.start("--replicate", far.url(port=link.port), "--also", net.url)
        referee, lost = (phone(name, camp.invite("referee")) for name in ("ref", "lost"))
        link.up = True
        until(lambda: len(net.pv()) == len(net.run("devices", "--json")) == 2)
        ana = phone("ana", net.invite("player", "--person", "Ana"))

        link.cut()
        for device, damage in ((ana, 1), (referee, 2)):
            device.run("play", "Ana", damage)
            assert device.sync()["sent"] == 1
        camp.run("revoke", "lost")
        until(lambda: "is stopped" in camp.log.read_text())
        assert (camp.pv()["Ana"], net.pv()["Ana"]) == (4, 5)
        link.up = True
        until(lambda: camp.pv()["Ana"] == net.pv()["Ana"] == 3)
        until(lambda: any(row["revoked"] for row in net.run("devices", "--json")))
        until(lambda: "answers again" in camp.log.read_text())

        camp.kill()
        referee.run("play", "Bob", "1")
        assert (referee.sync()["sent"], referee.pv()) == (1, {"Ana": 3, "Bob": 5})
        assert (lost.sync(), lost.pv()["Ana"], ana.sync()["sent"], ana.pv()) == (None, 6, 0, {"Ana": 3})
        until(lambda: node.call("GET", database)["doc_count"] == far.call("GET", "larpref")["doc_count"])
        assert camp.start().pv() == net.pv() == referee.pv()
        changes = far.call("GET", "larpref/_changes?style=all_docs")["results"]
        assert all(len(row["changes"]) == 1 for row in changes)
