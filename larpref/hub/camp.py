"""Where a data folder keeps the certificates of its camps, one for each address."""

import hashlib
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from larpref.sync.wire import hashed


def key_file(data: Path, name: str) -> Path:
    """In PEM: the server's key, its certificate, then the authority's."""
    return data / "hub" / "camp-1" / f"{hashed(name)[:16]}.pem"


def authority_file(data: Path, name: str) -> Path:
    """In DER. It is there only while the last hub to serve that address did so as a camp."""
    return key_file(data, name).with_suffix(".crt")


def fingerprint(authority: bytes) -> str:
    """As an invitation carries it."""
    return hashlib.sha256(authority).hexdigest()[:32]


def spelt_out(authority: bytes) -> str:
    """The whole of it, as a phone's settings show it."""
    return hashlib.sha256(authority).digest().hex(" ").upper()


def authority_at(data: Path, url: str) -> str | None:
    """What an invitation to that address must carry."""
    if (name := _secure_name(url)) is not None:
        with suppress(OSError):
            return fingerprint(authority_file(data, name).read_bytes())
    return None


def strike(data: Path, url: str) -> None:
    """That address now has another certificate. The camp's own is kept for its return."""
    if (name := _secure_name(url)) is not None:
        with suppress(OSError):
            authority_file(data, name).unlink()


def _secure_name(url: str) -> str | None:
    parts = urlsplit(url)
    return parts.hostname if parts.scheme == "https" else None
