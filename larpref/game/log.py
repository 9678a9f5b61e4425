"""The staff's log: rulings, warnings and injuries, and what the rules send to the organisers.

Each entry has a stream. An injury is medical, so its stream is a private one.
"""

import os
from typing import Literal, NamedTuple, get_args

from larpref.errors import Refusal
from larpref.journal import Draft, Event, Journal

LOG = "log/"
PRIVATE_LOG = "private/log/"
FORMAT = 1
MAX_TEXT = 1000

Kind = Literal["ruling", "warning", "injury", "referral"]
KINDS: tuple[Kind, ...] = get_args(Kind)
NOTED = KINDS[:3]
"""What staff write. A referral comes from a sheet."""


class Entry(NamedTuple):
    id: str
    at: int
    kind: Kind
    text: str
    by: str
    about: str = ""
    """The id of a person, which is also their sheet's, or of a monster."""
    name: str = ""


class Log:
    """Reads entries, and drafts the events that change them. The caller saves the drafts."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def entries(self) -> list[Entry]:
        """Oldest first."""
        streams = [*self._journal.streams(LOG), *self._journal.streams(PRIVATE_LOG)]
        found = (_entry(event) for stream in streams for event in self._journal.live(stream)[:1])
        return sorted(filter(None, found), key=lambda entry: (entry.at, entry.id))

    def note(self, kind: Kind, text: str, by: str, about: str = "", name: str = "") -> Draft:
        if not by.strip():
            raise Refusal("log.needs_name")
        if len(text) > MAX_TEXT:
            raise Refusal("log.too_long", length=len(text), limit=MAX_TEXT)
        if not (text.strip() or about):
            raise Refusal("log.empty_note")
        stream = (PRIVATE_LOG if kind == "injury" else LOG) + os.urandom(8).hex()
        data = {"format": FORMAT, "kind": kind, "text": text.strip(), "by": by, "about": about, "name": name}
        return Draft(stream, "note", data)


def _entry(event: Event) -> Entry | None:
    kind = next((each for each in NOTED if each == event.data.get("kind")), None)
    if event.kind != "note" or kind is None:
        return None
    text, by, about, name = (str(event.data.get(key) or "") for key in ("text", "by", "about", "name"))
    return Entry(event.stream.rpartition("/")[2], event.at, kind, text, by, about, name)
