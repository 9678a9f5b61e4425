import asyncio
import hashlib
import json
import os
import signal
import socket
import ssl
import threading
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import httpx
import pytest

from larpref.cli.hub_screens import OwnOffice, open_in_browser
from larpref.errors import Refusal
from larpref.exchange.codes import read_code
from larpref.hub import certificates
from larpref.hub.camp import key_file
from larpref.journal import FolderStore
from larpref.journal.compartments import GameJournal
from larpref.sync.link import link_of
from tests.hub.command import SCREENLESS, answer_of, client, running_hub, trusting
from tests.hub.support import URL, Camp

slow = pytest.mark.slow
posix = pytest.mark.skipif(os.name == "nt", reason="Needs signals, links or a shell script.")
CAMP = ("--camp", "--host", "127.0.0.1")


def join(tmp_path, url):
    code = answer_of(tmp_path / "hub", "invite", "--role", "referee", "--url", url)["invitation"]
    assert set(answer_of(tmp_path / "phone", "sync", code)) == {"sent", "received"}
    return read_code(code, 0), link_of(GameJournal(FolderStore(tmp_path / "phone")))


@slow
def test_the_screens_are_never_on_the_port_that_a_proxy_forwards_to(tmp_path):
    with running_hub(tmp_path, "--behind-proxy", "--url", URL) as hub, client() as web:
        assert f"{URL}/" in hub.said
        home = web.get(hub.url).text
        assert "Le hub d’un jeu" in home
        assert "A game’s hub" in home
        for path in ("/index.html", "/ws", "/hq", "/main.dart.js", "/app/", "/camp.crt", "/trust"):
            assert web.get(hub.url + path).status_code == 404
        assert urlsplit(hub.screens).hostname == "127.0.0.1"
        assert "flutter" in web.get(hub.screens).text
        assert web.get(hub.screens, headers={"Host": "hub.example.org"}).status_code == 403
        hub.process.terminate()
        assert hub.process.communicate(timeout=60) == ("", "")


@slow
@posix
def test_the_browser_is_sent_to_headquarters_and_never_waited_for(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\nwhile kill -0 $PPID 2>/dev/null; do sleep 0.2; done\n')
    browser.chmod(0o755)
    with running_hub(tmp_path / "hub", env=SCREENLESS | {"BROWSER": str(browser)}) as hub, client() as web:
        assert hub.process.stdout.readline() == f"opened {hub.screens}/#/hq\n"
        assert web.get(hub.url).status_code == 200
        hub.process.terminate()
        assert hub.process.wait(60) == 0


def test_with_no_display_no_browser_is_tried(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.environ", SCREENLESS)
    monkeypatch.setattr("threading.Thread", lambda **_: pytest.fail("A browser was started."))
    open_in_browser("http://127.0.0.1:1/")


@slow
@posix
def test_the_offline_app_is_served_from_its_folder_and_no_further(tmp_path):
    site = tmp_path / "site"
    (site / "python").mkdir(parents=True)
    types = {"index.html": "text/html", "larpref-build.json": "application/json", "a.mjs": "text/javascript"}
    types |= {"sw.js": "text/javascript", "python/a.wasm": "application/wasm"}
    for name in (*types, ".hidden", "../secret"):
        (site / name).write_text(name)
    (site / "link").symlink_to(tmp_path / "secret")
    with running_hub(tmp_path / "hub", "--app", site, "--no-screens") as hub, client() as web:
        assert hub.screens is None
        assert f'href="{hub.url}/app/"' in web.get(hub.url).text
        assert web.get(f"{hub.url}/app", follow_redirects=True).text == "index.html"
        for name, kind in types.items():
            file = web.get(f"{hub.url}/app/{name}?fresh")
            assert (file.text, file.headers["content-type"].split(";")[0]) == (name, kind)
            assert file.headers["cache-control"] == "no-cache"
            assert web.get(file.url, headers={"If-None-Match": file.headers["etag"]}).status_code == 304
        for coding in ("gzip", "identity"):
            (site / "sw.js").write_text(coding * 1000)
            file = web.get(f"{hub.url}/app/sw.js", headers={"Accept-Encoding": coding})
            assert (file.text, file.num_bytes_downloaded < 1000) == (coding * 1000, coding == "gzip")
        outside = ("../secret", "%2e%2e/secret", "..%2fsecret", str(tmp_path / "secret"), "link")
        for path in (*outside, "python/", "python", ".hidden", "a%00", "a" * 5000, "index.html/a"):
            raw = HTTPConnection(urlsplit(hub.url).netloc)
            raw.request("GET", f"/app/{path}")
            assert raw.getresponse().status == 404, path
            raw.close()


@slow
def test_a_camp_is_joined_with_no_setup_and_again_after_a_restart(tmp_path):
    with running_hub(tmp_path / "hub", *CAMP) as hub, client() as web:
        authority = web.get(f"{hub.trust}/camp.crt").content
        invitation, _ = join(tmp_path, hub.url)
        digest = hashlib.sha256(authority).digest()
        assert invitation.authority == digest.hex()[:32]
        assert digest.hex(" ").upper() in hub.said
        assert "New certificate" in hub.said
        page = web.get(hub.trust).text
        for text in (digest.hex(" ").upper(), "Android", "iPhone", "Après le jeu", "After the game", hub.url):
            assert text in page
        assert web.post(f"{hub.trust}/api/1/sync", json={}).status_code == 404
        with pytest.raises(httpx.ConnectError, match="CERTIFICATE_VERIFY_FAILED"):
            web.get(hub.url)
        with client(authority) as trusted:
            assert trusted.get(f"{hub.url}/trust").text == page
    port = urlsplit(hub.url).port
    other = f"https://localhost:{port}"
    with running_hub(tmp_path / "hub", *CAMP, "--port", port, "--also", other) as hub:
        assert "Same certificate" in hub.said
        assert answer_of(tmp_path / "phone", "sync")["sent"] == 0
        assert [door.url for door in link_of(GameJournal(FolderStore(tmp_path / "phone"))).doors] == [
            hub.url,
            other,
        ]


@slow
def test_a_given_certificate_is_served_under_its_own_name(tmp_path):
    authority = certificates.camp(tmp_path / "issuer", "localhost").authority
    file = key_file(tmp_path / "issuer", "localhost")
    with running_hub(tmp_path / "hub", "--cert", file, "--key", file) as hub, client(authority) as web:
        assert hub.url.startswith("https://localhost:")
        assert web.post(f"{hub.url}/api/1/sync", json={}).json()["refusal"] == "hub.stranger"
        code = answer_of(tmp_path / "hub", "invite", "--role", "desk", "--url", hub.url)["invitation"]
        assert read_code(code, 0).authority is None
        (tmp_path / "ours.pem").write_text(ssl.DER_cert_to_PEM_cert(authority))
        trusting_ours = SCREENLESS | {"SSL_CERT_FILE": str(tmp_path / "ours.pem")}
        assert answer_of(tmp_path / "desk", "sync", code, env=trusting_ours)["sent"] == 0


@slow
@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_answers_200_waiting_phones_and_waits_for_none(tmp_path, stop):
    with running_hub(tmp_path / "hub", *CAMP) as hub, ExitStack() as phones:
        _, link = join(tmp_path, hub.url)
        door, address = link.doors[0], ("127.0.0.1", urlsplit(hub.url).port)
        body, trust = json.dumps({"cursor": link.cursor, "wait": 25}), trusting(door.authority)
        head = f"POST /api/1/sync HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer {door.token}\r\n"
        request = f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode()
        *waiting, _silent, halfway = (
            phones.enter_context(
                trust.wrap_socket(socket.create_connection(address), server_hostname=address[0])
            )
            for _ in range(202)
        )
        halfway.sendall(request[:-3])
        for phone in waiting:
            phone.sendall(request)
        with client(door.authority) as web:
            assert web.get(hub.url).status_code == 200
        hub.process.send_signal(stop)
        assert hub.process.communicate(timeout=20) == ("", "")
        assert hub.process.returncode == 0
        assert {phone.recv(12) for phone in waiting} == {b"HTTP/1.1 200"}


def test_the_screens_call_the_hub_on_its_own_thread_as_an_organiser(monkeypatch):
    camp, threads = Camp(), set()
    camp.phone("crew")
    answer = camp.hub.office.answer
    monkeypatch.setattr(
        camp.hub.office, "answer", lambda *a: threads.add(threading.get_ident()) or answer(*a)
    )

    async def screens(office):
        secret = (await office.call("invite", role="desk", sheet=None, uses=3))["secret"]
        assert await office.call("uses", secret=secret) == {"left": 3}
        (crew,) = (await office.call("devices"))["devices"]
        await office.call("revoke", device=crew["device"])
        assert (await office.call("devices"))["devices"][0]["revoked"]
        with pytest.raises(Refusal, match="nobody"):
            await office.call("revoke", device="nobody")

    async def hub():
        await asyncio.to_thread(
            asyncio.run, screens(OwnOffice(camp.hub, asyncio.get_running_loop(), "id", URL))
        )

    asyncio.run(hub())
    assert threads == {threading.get_ident()}


def test_the_screens_learn_the_id_that_the_hubs_game_has_come_to():
    async def hub(camp):
        office = OwnOffice(camp.hub, asyncio.get_running_loop(), "provisional", URL)
        following = asyncio.create_task(office.keep_up())
        await asyncio.sleep(0)
        following.cancel()
        assert office.game == camp.invite("crew").game

    asyncio.run(hub(Camp()))
