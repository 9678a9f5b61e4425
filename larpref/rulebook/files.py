"""A rulebook as people name it: one that comes with the app, or a file."""

from os import PathLike, fspath
from pathlib import Path

from larpref.errors import Refusal
from larpref.reading import excerpt
from larpref.rulebook.loading import MAX_BYTES, builtin, builtin_names, read_rulebook
from larpref.rulebook.model import Rulebook


def find_rulebook(name: str | PathLike[str]) -> Rulebook:
    """A built-in name wins over a file of that name, which `./name` reaches."""
    if isinstance(name, str) and name in builtin_names():
        return builtin(name)
    try:
        with Path(name).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        path = fspath(name)
        if Path(path).stem == path and not isinstance(error, PermissionError):
            known = ", ".join(builtin_names())
            raise Refusal("rulebook.no_such_rulebook", name=excerpt(path), known=known) from None
        raise Refusal("reading.unreadable", path=path, cause=getattr(error, "strerror", error)) from None
    return read_rulebook(content)
