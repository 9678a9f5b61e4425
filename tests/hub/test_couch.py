"""A folder and a real CouchDB are kept the same, and two games are never mixed."""

import asyncio
import shutil
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread
from urllib.parse import quote

import pytest

from larpref.errors import Refusal
from larpref.game.games import Game, describe, game_of
from larpref.hub import couch
from larpref.hub.couch_database import Database
from larpref.hub.couch_documents import PLAY, Entry, tag_of
from larpref.hub.gate import Hub
from larpref.hub.site import open_site
from larpref.journal import Draft, Event, FolderStore
from larpref.journal.compartments import GameJournal
from larpref.journal.events import to_json
from larpref.locale import Translator
from larpref.sync.access import Rights
from tests.hub.couch_node import PASSWORD, USER, Node, free_port
from tests.hub.relay import Relay

pytestmark = pytest.mark.slow


def start(folder, url):
    return couch.open_mirror(folder, url, Translator("en"))


def refusal(folder, url):
    with pytest.raises(Refusal) as caught:
        start(folder, url)
    assert PASSWORD not in str(caught.value)
    return caught.value


def note(n=0):
    return Draft("note/a", "add", {"n": n})


def game(folder, name=None, notes=1):
    journal = GameJournal(FolderStore(folder))
    journal.append(*([describe(Game(), name)] if name else []), *map(note, range(notes)))
    return folder


def texts(journal):
    return sorted(map(to_json, journal.stored()))


def rows(node, database):
    return node.call("GET", f"{database}/_changes?style=all_docs")["results"]


def replicate(node, one, other):
    for source, target in ((one, other), (other, one)):
        node.call("POST", "_replicate", {"source": node.url(source), "target": node.url(target)})


def serving(mirror, play):
    async def run():
        async with mirror.running(Hub(mirror.journal, mirror.grants)):
            return await play()

    return asyncio.run(run())


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.05)


def test_any_event_comes_back_to_the_letter(node, database, tmp_path):
    data = {"z": 1.0, "a": [1e22, -0.0, 0.1, 10**30, 5e-324], "_id": "\ud800\0é", "": {"_deleted": True}}
    ids = ["_design/x", "_local/x", "a:b/c d\0é", "", "x" * 5000, "x" * 5001]
    GameJournal(FolderStore(game(tmp_path / "a", "Brumes", 2500))).merge(
        Event(id, "d", 1, 1, "note/b", "add", data) for id in ids
    )
    first = start(tmp_path / "a", node.url(database))
    assert texts(start(tmp_path / "b", node.url(database)).journal) == texts(first.journal)
    assert len(rows(node, database)) == len(first.journal.stored()) == 2507


def test_rivals_for_one_id_are_two_documents_and_the_journal_chooses(node, database, tmp_path):
    shutil.copytree(game(tmp_path / "a", "Brumes"), tmp_path / "b")
    for n, name in enumerate("ab"):
        GameJournal(FolderStore(tmp_path / name)).merge([Event("same", "d", 1, 1, "note/b", "add", {"n": n})])
        start(tmp_path / name, node.url(database + name))
    replicate(node, database + "a", database + "b")
    for name in "ab":
        assert start(tmp_path / name, node.url(database + name)).journal.recorded("same").data == {"n": 0}
        assert [len(row["changes"]) for row in rows(node, database + name)] == [1] * 4


def test_a_restart_resumes_from_the_stored_sequence(node, database, tmp_path, monkeypatch):
    start(game(tmp_path, "Brumes", 50), node.url(database))
    start(tmp_path, node.url(database))
    read, changes = [], Database.changes

    async def counting(*words):
        answer = await changes(*words)
        read.extend(answer[0])
        return answer

    monkeypatch.setattr(Database, "changes", counting)
    start(tmp_path, node.url(database))
    assert read == []
    GameJournal(FolderStore(tmp_path)).append(note())
    start(tmp_path, node.url(database))
    assert len(rows(node, database)) == 52


def test_a_folder_that_lost_pieces_gets_them_back(node, database, tmp_path):
    game(tmp_path, "Brumes")
    before = set(tmp_path.iterdir())
    whole = texts(start(game(tmp_path, notes=5), node.url(database)).journal)
    for piece in set(tmp_path.glob("events*")) - before:
        piece.unlink()
    assert len(GameJournal(FolderStore(tmp_path)).stored()) < len(whole)
    assert texts(start(tmp_path, node.url(database)).journal) == whole


@pytest.mark.parametrize("names", [("Brumes", "Cendres"), ("Brumes", None), (None, "Cendres"), (None, None)])
def test_another_game_is_refused_and_nothing_is_mixed(node, database, tmp_path, names):
    start(game(tmp_path / "a", names[0]), node.url(database))
    held, files = rows(node, database), sorted(game(tmp_path / "b", names[1]).rglob("*"))
    refused = refusal(tmp_path / "b", node.url(database))
    assert (refused.key, (names[0] or "Unnamed") in str(refused)) == ("couch.other_game", True)
    assert (rows(node, database), sorted((tmp_path / "b").rglob("*"))) == (held, files)


def test_two_games_replicated_by_mistake_stay_apart(node, database, tmp_path, caplog):
    games = {"a": "Brumes", "b": "Cendres"}
    own = {k: texts(start(game(tmp_path / k, v), node.url(database + k)).journal) for k, v in games.items()}
    replicate(node, database + "a", database + "b")
    assert {k: texts(start(tmp_path / k, node.url(database + k)).journal) for k in games} == own
    assert "another game (Cendres)" in caplog.text
    assert refusal(tmp_path / "c", node.url(database + "a")).key == "couch.several_games"
    assert not (tmp_path / "c").exists()


@pytest.mark.parametrize("how", ["empty", "invited first", "one empty", "copies", "nameless copies"])
def test_hubs_that_started_apart_come_to_one_game(node, database, tmp_path, how):
    a, b = tmp_path / "a", tmp_path / "b"
    if how == "invited first":
        open_site(a), open_site(b)
    elif how != "empty":
        game(a, None if how == "nameless copies" else "Brumes")
    if "copies" in how:
        shutil.copytree(a, b)
    mirrors = [start(each, node.url(database + each.name)) for each in (a, b)]
    first = game_of(mirrors[0].journal).id
    secrets = [each.grants.invite(Rights("crew")) for each in mirrors]

    async def play():
        one, other = (each.running(Hub(each.journal, each.grants)) for each in mirrors)
        async with one, other:
            noted = [each.journal.append(note())[0].id for each in mirrors]
            for _ in range(3):
                await asyncio.gather(*(each.flush() for each in mirrors))
                await asyncio.to_thread(replicate, node, database + "a", database + "b")
                await until(lambda: all(each.journal.event(id) for each in mirrors for id in noted))
                await until(lambda: all(each.grants.uses_left(s) for each in mirrors for s in secrets))

    asyncio.run(play())
    mirrors[0].journal.append(describe(game_of(mirrors[0].journal), "Brumes"))
    start(a, node.url(database + "a"))
    replicate(node, database + "a", database + "b")
    heirs = [start(tmp_path / name, node.url(database + name[0])) for name in ("a", "b", "a2")]
    assert texts(heirs[0].journal) == texts(heirs[1].journal) == texts(heirs[2].journal)
    for name in ("a", "b", "a2"):
        journal, grants = open_site(tmp_path / name)
        assert list(map(grants.uses_left, secrets)) == [1, 1]
        assert how != "one empty" or game_of(journal)[:2] == (first, "Brumes")
    assert all(len(row["changes"]) == 1 for row in rows(node, database + "a"))


def test_foreign_and_damaged_documents_block_nothing(node, database, tmp_path, caplog):
    mirror = start(game(tmp_path / "a", "Brumes"), node.url(database))
    tag = tag_of(game_of(mirror.journal).id)

    def document(id, clock=1):
        return Entry(PLAY, Event(id, "d", clock, 1, "note/b", "add", {})).document(tag)

    spoilt = [{"event": each} for each in (None, 3, "[", "[1]", "{}", "[" * 9999, document("x")["event"])]
    junk = [{**document(f"bad{n}"), **each} for n, each in enumerate(spoilt)]
    junk += [{"_id": id} for id in ("shopping", "_design/x", "larpref2:play:x", "larpref1:game:")]
    docs = [*junk, document("late", 2**52), document("text", "1"), document("good")]
    node.call("POST", f"{database}/_bulk_docs", {"docs": docs})
    serving(mirror, lambda: until(lambda: mirror.journal.event("good")))
    assert [event.id for event in mirror.journal.stored("note/b")] == ["good"]
    assert caplog.text.count("passed over") == 1
    assert texts(start(tmp_path / "b", node.url(database)).journal) == texts(mirror.journal)


def test_what_is_deleted_from_the_database_is_written_again(node, database, tmp_path):
    mirror = start(game(tmp_path, "Brumes", 5), node.url(database))

    def is_whole():
        return database in node.call("GET", "_all_dbs") and node.call("GET", database)["doc_count"] == 6

    async def play():
        row = rows(node, database)[0]
        node.call("DELETE", f"{database}/{quote(row['id'], safe='')}?rev={row['changes'][0]['rev']}")
        await until(is_whole)
        node.call("DELETE", database)
        await until(is_whole)
        node.call("DELETE", database)
        node.call("PUT", database)
        await until(is_whole)

    serving(mirror, play)


def test_many_flushes_share_a_write(node, database, tmp_path, monkeypatch):
    mirror, writes, write = start(game(tmp_path, "Brumes"), node.url(database)), [], Database.write
    monkeypatch.setattr(Database, "write", lambda self, docs: writes.append(len(docs)) or write(self, docs))

    async def phone(n):
        mirror.journal.append(note(n))
        await mirror.flush()
        return node.call("GET", database)["doc_count"]

    assert (serving(mirror, lambda: asyncio.gather(*map(phone, range(20)))), writes) == ([22] * 20, [20])


def test_a_couchdb_that_restarts_or_hangs_only_delays(node, tmp_path, monkeypatch, caplog):
    with Node(tmp_path / "couchdb") as own:
        mirror = start(game(tmp_path / "a", "Brumes"), own.url())

        async def play():
            own.stop()
            mirror.journal.append(note())
            with pytest.raises(Refusal, match="cannot store"):
                await mirror.flush()
            await asyncio.to_thread(own.start)
            await mirror.flush()
            assert own.call("GET", "larpref")["doc_count"] == 3
            event = Event("afar", "d", 1, 1, "note/b", "add", {})
            own.call("POST", "larpref", Entry(PLAY, event).document(tag_of(game_of(mirror.journal).id)))
            await until(lambda: mirror.journal.event("afar"))
            monkeypatch.setattr(couch, "FLUSH_S", 0.1)
            monkeypatch.setattr(Database, "write", lambda *_: asyncio.Event().wait())
            mirror.journal.append(note())
            with pytest.raises(Refusal, match="cannot store"):
                await mirror.flush()

        serving(mirror, play)
    assert (caplog.text.count("out of reach"), caplog.text.count("answers again")) == (1, 1)


def test_a_start_that_fails_names_its_cause_and_writes_nothing(node, database, tmp_path, monkeypatch):
    data, bare = tmp_path / "data", f"http://127.0.0.1:{node.port}/{database}"
    monkeypatch.chdir(tmp_path)
    with HTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as site, Relay(node.port) as relay:
        Thread(target=site.serve_forever, daemon=True).start()
        relay.cut()
        causes = {
            node.url(port=free_port()): "out_of_reach",
            node.url(port=relay.port): "out_of_reach",
            node.url(port=site.server_port): "failed",
            node.url().replace(PASSWORD, PASSWORD * 2): "denied",
            node.url().replace(PASSWORD, f"{PASSWORD}/"): "bad_url",
            node.url().replace(PASSWORD, f"1/{PASSWORD}"): "bad_url",
            node.url().removeprefix("http://"): "bad_url",
            node.url("Brumes"): "bad_name",
            node.url("_users"): "bad_name",
            bare: "denied",
            "": "bad_url",
        }
        assert {url: refusal(data, url).key.removeprefix("couch.") for url in causes} == causes
        site.shutdown()
    assert not data.exists()
    monkeypatch.setenv("LARPREF_COUCHDB_USER", USER)
    monkeypatch.setenv("LARPREF_COUCHDB_PASSWORD", PASSWORD)
    start(data, bare)
    assert not any(PASSWORD.encode() in file.read_bytes() for file in data.rglob("*.*"))
