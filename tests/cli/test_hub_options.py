import os
import socket
from datetime import UTC, datetime, timedelta

import pytest
from cryptography.hazmat.primitives import serialization

from larpref.cli.arguments import build_parser
from larpref.cli.hub_options import app_folder, host_of, side_port
from larpref.errors import Refusal
from larpref.hub import certificates
from larpref.hub.camp import key_file
from larpref.locale import Translator

T = Translator("en")


def options(words):
    return build_parser(T).parse_args(["hub", *words.split()])


@pytest.fixture
def files(tmp_path):
    for name, days in (("good", 0), ("other", 0), ("old", 100)):
        certificates.camp(tmp_path / name, "localhost", datetime.now(UTC) - timedelta(days=days))
        key_file(tmp_path / name, "localhost").rename(tmp_path / f"{name}.pem")
    key = serialization.load_pem_private_key((tmp_path / "good.pem").read_bytes(), None)
    locked = serialization.BestAvailableEncryption(b"secret")
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, locked)
    (tmp_path / "locked.pem").write_bytes(pem)
    (tmp_path / "notes.txt").write_text("hello")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--cert good.pem", "go together"),
        ("--key good.pem", "go together"),
        ("--cert none.pem --key good.pem", "Cannot read none.pem"),
        ("--cert good.pem --key good", "Cannot read good"),
        ("--cert notes.txt --key good.pem", "not a certificate"),
        ("--cert good.pem --key notes.txt", "not the private key"),
        ("--cert good.pem --key other.pem", "not the private key"),
        ("--cert good.pem --key locked.pem", "passphrase"),
        ("--cert old.pem --key old.pem", "Renew it"),
        ("--camp --behind-proxy", "not allowed"),
        ("--behind-proxy", "--url"),
        ("--behind-proxy --url http://hub.example.org", "plain HTTP"),
        ("--camp --url http://localhost", "starts with https"),
        ("--camp --url https://localhost/game", "nothing after"),
        ("--camp --host 127.0.0.1 --url https://forêt.lan", "without accents"),
        ("--url hub", "not a hub’s address"),
        ("--also ftp://hub.example.org", "not a hub’s address"),
        ("--trust-port 0", "--camp"),
        ("--screens-port 70000", "70000"),
        ("--app good", "not a folder made by build-web"),
        ("--app notes.txt", "not a folder made by build-web"),
    ],
)
def test_a_bad_option_gets_one_line_and_writes_nothing(larpref, files, tmp_path, words, cause):
    refused = larpref("hub", "--port", 0, "--no-browser", *words.split())
    assert (refused.status, refused.out, refused.err.count("\n")) == (2, "", 1)
    assert cause in refused.err
    assert not (tmp_path / "data").exists()


def test_the_screens_can_never_share_the_phones_port(larpref):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    assert "already in use" in larpref("hub", "--port", port, "--screens-port", port).err


@pytest.mark.parametrize(
    ("words", "host"),
    [
        ("", "127.0.0.1"),
        ("--cert a --key b", "127.0.0.1"),
        ("--behind-proxy --url https://hub.example.org", "127.0.0.1"),
        ("--behind-proxy --url https://hub.example.org --host 0.0.0.0", "0.0.0.0"),
        ("--camp", "192.168.8.2"),
        ("--camp --url https://camp.lan:8560", "0.0.0.0"),
        ("--camp --url https://localhost:8560", "localhost"),
    ],
)
def test_only_a_camp_leaves_loopback_unasked(monkeypatch, words, host):
    monkeypatch.setattr("larpref.cli.hub_options.local_address", lambda: "192.168.8.2")
    assert host_of(options(words)) == host


@pytest.mark.parametrize("words", ["--host 0.0.0.0", "--host=", "--host :: --url https://hub.example.org"])
def test_plain_http_stays_on_loopback(words):
    with pytest.raises(Refusal, match="--camp"):
        host_of(options(words))


def test_a_side_port_moves_aside_unless_it_was_chosen():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with side_port("127.0.0.1", None, port) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(Refusal, match="already in use"):
            side_port("127.0.0.1", port, 0)


def test_an_app_that_cannot_be_built_is_served_as_it_last_was(tmp_path, monkeypatch, capsys):
    def build(folder, cache):
        folder.mkdir(parents=True)
        for name in ("index.html", "larpref-build.json"):
            (folder / name).write_text("{}")

    def fail(folder, cache):
        raise Refusal("webapp.pip_failed", cause="no route")

    args = options("--app")
    args.data = tmp_path
    monkeypatch.setattr("larpref.webapp.build.build_web", fail)
    with pytest.raises(Refusal, match="no route"):
        app_folder(args, T)
    monkeypatch.setattr("larpref.webapp.build.build_web", build)
    built = app_folder(args, T)
    monkeypatch.setattr("larpref.webapp.build.build_web", fail)
    capsys.readouterr()
    assert (app_folder(args, T), capsys.readouterr().err) == (built, "")
    os.utime(built / "larpref-build.json", (0, 0))
    assert app_folder(args, T) == built
    assert "last built" in capsys.readouterr().err
