import os
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key

from larpref.errors import Refusal
from larpref.hub import certificates
from larpref.hub.camp import authority_at, fingerprint, key_file, strike
from larpref.hub.sockets import local_address
from tests.hub.command import trusting

NOW = datetime.now(UTC)
HOME = "192.168.8.2"


def handshake(tls, authority, name):
    """With a server on loopback, whatever the name that the client expects of it."""

    def serve():
        with (
            suppress(OSError),
            listener.accept()[0] as plain,
            tls.wrap_socket(plain, server_side=True) as peer,
        ):
            peer.sendall(b"hello")

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        pool.submit(serve)
        with (
            socket.create_connection(listener.getsockname()) as plain,
            trusting(authority).wrap_socket(plain, server_hostname=name) as secure,
        ):
            return secure.recv(5)


@pytest.mark.parametrize("name", [HOME, "fd00::2", "camp.lan", "localhost", "a" * 60 + ".lan"])
def test_a_camp_is_trusted_through_its_authority(tmp_path, name):
    camp = certificates.camp(tmp_path, name)
    assert handshake(camp.tls, camp.authority, name) == b"hello"


@pytest.mark.parametrize("own", [HOME, "camp.lan"])
@pytest.mark.parametrize("other", ["192.168.8.3", "fd00::3", "bank.example", "mycamp.lan"])
def test_even_with_its_key_the_authority_vouches_for_no_other_name(tmp_path, own, other):
    key, file = ec.generate_private_key(ec.SECP256R1()), tmp_path / "other.pem"
    authority = certificates.authority_for(own, key, NOW)
    file.write_bytes(certificates.server_for(other, authority, key, NOW))
    with pytest.raises(ssl.SSLCertVerificationError, match="subtree violation"):
        handshake(certificates.given(file, file)[0], authority.public_bytes(Encoding.DER), other)


def test_only_the_servers_key_is_kept_and_only_for_its_owner(tmp_path):
    camp, file = certificates.camp(tmp_path, HOME), key_file(tmp_path, HOME)
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert stored.count(b"BEGIN PRIVATE KEY") == 1
    authority = x509.load_der_x509_certificate(camp.authority)
    assert load_pem_private_key(file.read_bytes(), None).public_key() != authority.public_key()
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600
    assert timedelta(weeks=5) < authority.not_valid_after_utc - NOW < timedelta(weeks=7)


def test_it_is_kept_while_its_address_and_its_dates_fit(tmp_path):
    first = certificates.camp(tmp_path, HOME, NOW)
    assert certificates.camp(tmp_path, "10.0.0.2", NOW).authority != first.authority
    again = certificates.camp(tmp_path, HOME, first.ends - timedelta(hours=1))
    assert (first.new, again.new, again.authority) == (True, False, first.authority)
    later = certificates.camp(tmp_path, HOME, first.ends + timedelta(hours=1))
    assert later.new
    assert certificates.camp(tmp_path, HOME, NOW).authority not in (first.authority, later.authority)


def test_a_damaged_one_is_replaced(tmp_path):
    certificates.camp(tmp_path, HOME)
    key_file(tmp_path, HOME).write_bytes(key_file(tmp_path, HOME).read_bytes()[100:])
    camp = certificates.camp(tmp_path, HOME)
    assert camp.new
    assert handshake(camp.tls, camp.authority, HOME) == b"hello"


def test_invitations_name_the_authority_only_while_that_address_is_a_camp(tmp_path):
    camp, url = certificates.camp(tmp_path, "camp.lan"), "https://Camp.lan:8560"
    assert authority_at(tmp_path, url) == fingerprint(camp.authority)
    assert authority_at(tmp_path, "https://hub.example.org") is None
    strike(tmp_path, "https://camp.lan")
    assert authority_at(tmp_path, url) is None
    certificates.camp(tmp_path, "camp.lan")
    assert authority_at(tmp_path, url) == fingerprint(camp.authority)


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=k, ips=[SimpleNamespace(ip=ip)]) for k, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)


def test_the_laptops_address_is_that_of_its_one_real_network(monkeypatch):
    others = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en5": "169.254.3.3", "en6": ("fe80::1", 0, 2)}
    adapters(monkeypatch, wlan0=HOME, **others)
    assert local_address() == HOME
    adapters(monkeypatch, wlan0=HOME, eth0="10.0.0.2")
    with pytest.raises(Refusal, match=f"--host.*{HOME}, 10.0.0.2"):
        local_address()
    adapters(monkeypatch, lo="127.0.0.1")
    with pytest.raises(Refusal, match="no local network"):
        local_address()
