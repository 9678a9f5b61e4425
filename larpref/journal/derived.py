"""Stored projections: files that are worked out from the pieces, and that nothing is lost with.

    larpref <format> <the pieces' format> <CRC-32 of the rest>
    <content>

One that is damaged, or in any other format, is as good as none.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from larpref.errors import Refusal
from larpref.journal import piece
from larpref.journal.stores import LazyStore, Store, refusing

PROJECTION = "projection"
FORMAT = 1


def readable(store: Store, kind: str) -> Iterator[tuple[str, memoryview]]:
    """The name and content of each sound file of a kind."""
    with suppress(Refusal, OSError):
        for name in _names(store, kind):
            whole = store.read(name) or b""
            start = whole.find(b"\n", 0, 60) + 1
            if start and whole[:start] == _first_line(content := memoryview(whole)[start:]):
                yield name, content


async def replace(store: Store, kind: str, content: bytes | None) -> None:
    """Takes the place of the others of its kind. It is never part of a flush, which it could make fail."""
    with refusing():
        changes: dict[str, bytes | None] = {}
        if content is not None:
            changes[f"{PROJECTION}-{kind}-{os.urandom(8).hex()}.bin"] = _first_line(content) + content
        changes |= dict.fromkeys(_names(store, kind))
        if isinstance(store, LazyStore):
            await store.apply_apart(changes)
            return
        for name, whole in changes.items():
            if whole is None:
                store.delete(name)
            else:
                store.write(name, whole)


def is_projection(name: str) -> bool:
    """Of any game."""
    return f"{PROJECTION}-" in name


def _names(store: Store, kind: str) -> list[str]:
    return sorted(name for name in store.names() if name.startswith(f"{PROJECTION}-{kind}-"))


def _first_line(content: bytes | memoryview) -> bytes:
    return b"larpref %d %d %d\n" % (FORMAT, piece.FORMAT, crc32(content))
