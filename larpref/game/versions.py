"""Values that several phones may edit apart.

Each write names the versions it replaces. After a merge, the versions that nothing replaces are the
candidates: one is the value, several are a conflict. No clock takes part, so a skewed one loses nothing.
A version is named by its content, so the same write on two phones is one version.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from larpref.journal import Event

T = TypeVar("T")

_canonical = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


def digest(value: Any) -> str:
    """A short name for a JSON value, the same on every device."""
    return hashlib.blake2s(_canonical(value).encode(), digest_size=6).hexdigest()


class Version(NamedTuple):
    """A `value` of None is a removal."""

    value: Any
    device: str
    at: int


def distinct(versions: list[Version]) -> list[Version]:
    return versions if len(versions) < 2 else list({_canonical(v.value): v for v in versions}.values())


def entered(held: dict[str, T], name: str, value: T, write: dict[str, Any]) -> dict[str, T]:
    """A list's "rival" of the desk's value goes first, so that the desk's is shown until someone chooses."""
    held[name] = value
    return {name: value} | held if write.get("rival") else held


class Slot:
    """The writes to one value, taken in the order of their recording."""

    def __init__(self) -> None:
        self._versions: dict[str, Version] = {}
        self._replaced: set[str] = set()
        self.imported: Any = None
        """What a list gave it last."""

    def take(self, write: dict[str, Any], event: Event) -> None:
        over = sorted(name for name in write.get("over", ()) if isinstance(name, str))
        self.keep(write, over, Version(write.get("value"), event.device, event.at))
        self._replaced.update(over)
        if event.data.get("imported") and "listed" not in event.data:
            self.imported = write.get("value")

    def keep(self, write: dict[str, Any], over: list[str], version: Version) -> None:
        self._versions = entered(self._versions, digest([version.value, over]), version, write)

    def list_gave(self, value: Any) -> None:
        self.imported = value

    @property
    def candidates(self) -> list[Version]:
        """The different values in the running, oldest first."""
        return distinct([self._versions[name] for name in self._heads()])

    @property
    def past(self) -> list[Any]:
        """Every value that it was given, oldest first."""
        return [version.value for version in self._versions.values()]

    @property
    def value(self) -> Any:
        """The one to show until a conflict is settled: the last, but never a removal over a value."""
        return next((head.value for head in reversed(self.candidates) if head.value is not None), None)

    def write(self, value: Any) -> dict[str, Any]:
        """What to record in order to replace every candidate by `value`."""
        over = sorted(self._heads())
        return {"value": value, "over": over} if over else {"value": value}

    def settle(self, value: Any) -> dict[str, Any]:
        """`write`, by someone who has compared the candidates."""
        return self.write(value)

    def _heads(self) -> list[str]:
        return [name for name in self._versions if name not in self._replaced]


def read_slots(events: Iterable[Event], new: Callable[[str], Slot] = lambda _: Slot()) -> dict[str, Slot]:
    """The slots that events wrote, in order of first appearance. Malformed writes are left out."""
    slots: dict[str, Slot] = {}
    for event in events:
        if event.kind not in ("set", "check"):
            continue
        writes, listed = event.data.get("slots"), event.data.get("listed")
        for name, write in writes.items() if isinstance(writes, dict) else ():
            if isinstance(write, dict) and isinstance(write.get("over", []), list):
                (slots.get(name) or slots.setdefault(name, new(name))).take(write, event)
        for name, value in listed.items() if isinstance(listed, dict) else ():
            (slots.get(name) or slots.setdefault(name, new(name))).list_gave(value)
    return slots
