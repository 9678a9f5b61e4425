"""Places that keep named pieces of bytes."""

import errno
import os
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol, runtime_checkable

from larpref.atomic import TEMPORARY, write_whole
from larpref.errors import Refusal

_ABANDONED_AFTER_S = 3600


class Store(Protocol):
    """Named pieces of bytes. A method that fails raises a `Refusal` or an `OSError`."""

    def names(self) -> list[str]:
        """Every piece, in any order."""

    def read(self, name: str) -> bytes | None:
        """The piece, or None if there is none."""

    def write(self, name: str, content: bytes) -> None:
        """Create or replace a piece, whole or not at all."""

    def delete(self, name: str) -> None:
        """Remove a piece. One that is already gone is no error."""

    async def flush(self) -> None:
        """Make the writes and deletions so far durable, all together or in their order.

        On failure, forget those that did not last. The journal runs one flush at a time.
        """

    async def pull(self) -> None:
        """Bring in what other tabs have flushed, keeping the changes not yet flushed here."""


@runtime_checkable
class LazyStore(Protocol):
    """A store that holds only the bytes that it was asked for."""

    async def fetch(self, prefix: str, but: Collection[str] = ()) -> None:
        """Make the pieces whose names start so readable, now and after each `pull`."""

    async def fetch_only(self, names: Collection[str]) -> None:
        """Make these readable, once."""

    async def apply_apart(self, changes: Mapping[str, bytes | None]) -> None:
        """Write and delete durably, leaving alone the changes that await a flush."""


@contextmanager
def refusing(place: object = "larpref") -> Iterator[None]:
    """Turn a failure of the system into a refusal that names its cause."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise Refusal("storage.full") from error
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise Refusal("storage.denied", place=str(place)) from error
        if error.errno in (errno.ENOTDIR, errno.EEXIST):
            raise Refusal("storage.not_a_folder", place=str(place)) from error
        raise Refusal("storage.failed", place=str(place), cause=error.strerror or str(error)) from error


class MemoryStore:
    """Pieces that last as long as the object."""

    def __init__(self) -> None:
        self.pieces: dict[str, bytes] = {}

    def names(self) -> list[str]:
        return list(self.pieces)

    def read(self, name: str) -> bytes | None:
        return self.pieces.get(name)

    def write(self, name: str, content: bytes) -> None:
        self.pieces[name] = content

    def delete(self, name: str) -> None:
        self.pieces.pop(name, None)

    async def flush(self) -> None:
        """Nothing is ever pending."""

    async def pull(self) -> None:
        """There is nothing else to see."""


class FolderStore:
    """One file per piece, durable when `write` returns. The first write creates the folder."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._swept = False

    def names(self) -> list[str]:
        with refusing(self.path):
            try:
                return [name for name in os.listdir(self.path) if not name.startswith(".")]  # noqa: PTH208
            except FileNotFoundError:
                return []

    def read(self, name: str) -> bytes | None:
        with refusing(self.path):
            try:
                return (self.path / name).read_bytes()
            except FileNotFoundError:
                return None

    def write(self, name: str, content: bytes) -> None:
        with refusing(self.path):
            self._prepare()
            write_whole(self.path / name, content)
            _sync_folder(self.path)

    def delete(self, name: str) -> None:
        with refusing(self.path):
            (self.path / name).unlink(missing_ok=True)

    async def flush(self) -> None:
        """Each write was already durable."""

    async def pull(self) -> None:
        """Other processes' files are visible at once."""

    def _prepare(self) -> None:
        """Create the folder, and once, remove the temporary files that killed processes left."""
        if not self.path.is_dir():
            self.path.mkdir(parents=True, exist_ok=True)
            with suppress(OSError):
                _sync_folder(self.path.parent)
        if not self._swept:
            self._swept = True
            for file in self.path.glob(TEMPORARY):
                with suppress(OSError):
                    if time.time() - file.stat().st_mtime > _ABANDONED_AFTER_S:
                        file.unlink()


def _sync_folder(path: Path) -> None:
    """Make a rename durable. Windows and some file systems cannot, which is no error."""
    if os.name == "nt":
        return
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS, errno.EBADF):
            raise
    finally:
        os.close(descriptor)
