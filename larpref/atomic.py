"""Writing a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

TEMPORARY = ".larpref-*.tmp"
"""The name of a write in progress, which a kill may leave behind."""


def write_whole(path: Path, content: bytes, *, mode: int | None = None) -> None:
    """A failure raises `OSError` and leaves the previous file. `mode` is the new file's permissions."""
    temporary = path.parent / TEMPORARY.replace("*", os.urandom(8).hex())
    try:
        with temporary.open("xb") as file:
            if mode is not None:
                temporary.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
