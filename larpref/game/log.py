"""The staff's log: rulings, warnings and injuries, and what the rules send to the organisers.

Each entry has a stream. An injury is medical, so its stream is a private one.
"""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, get_args

from larpref.errors import Refusal
from larpref.game.characters import Characters
from larpref.game.referrals import Referral, Referrals
from larpref.game.registry import Registry
from larpref.journal import Draft, Event, Journal
from larpref.rulebook import Text
from larpref.text import encodable

LOG = "log/"
PRIVATE_LOG = "private/log/"
FORMAT = 1
MAX_TEXT = 1000

Kind = Literal["ruling", "warning", "injury", "referral"]
KINDS: tuple[Kind, ...] = get_args(Kind)
NOTED = KINDS[:3]
"""What staff write. A referral comes from a sheet."""


class Signature(NamedTuple):
    by: str
    at: int


class Entry(NamedTuple):
    id: str
    at: int
    kind: Kind
    text: str
    by: str
    about: str = ""
    """The id of a person, which is also their sheet's, or of a monster."""
    name: str = ""
    reminder: Text | None = None
    """What a referral says, in the rulebook's words."""
    earlier: tuple[str, ...] = ()
    """The texts that corrections replaced, so that of two made at once neither is lost."""
    corrected: Signature | None = None
    withdrawn: Signature | None = None
    dealt_with: Signature | None = None

    @property
    def stream(self) -> str:
        return _stream(self.kind, self.id)

    @property
    def waiting(self) -> bool:
        return self.kind == "referral" and self.dealt_with is None


class Log:
    """Reads entries, and drafts the events that change them. The caller saves the drafts."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._characters, self._registry = Characters(journal), Registry(journal)
        self._referrals = Referrals(journal, self._characters)

    def entries(self, *, withdrawn: bool = False) -> list[Entry]:
        """Oldest first, with people under their present names. `withdrawn` adds those that were."""
        journal = self._journal
        streams = [*journal.streams(LOG), *journal.streams(PRIVATE_LOG)]
        found = [*filter(None, map(self._noted, streams)), *map(self._referred, self._referrals.all())]
        subjects = self._subjects({entry.about for entry in found} - {""})
        known = ((entry, *subjects.get(entry.about, (entry.about, entry.name))) for entry in found)
        named = (entry._replace(about=about, name=name) for entry, about, name in known)
        return sorted((e for e in named if withdrawn or not e.withdrawn), key=lambda e: (e.at, e.id))

    def names(self) -> dict[str, str]:
        """By id, everyone whom an entry can be about. A player's name, or a number, tells namesakes apart."""
        people = {record.id: record.person for record in self._registry.records()}
        names = {id: person.name for id, person in people.items()}
        names |= {row.id: row.name for row in self._characters.listings()}
        met = Counter[str]()
        for id, name in names.items():
            if (player := people[id].player if id in people else "") and player != name:
                name = f"{name} ({player})"
            met[name] += 1
            names[id] = name if met[name] == 1 else f"{name} ({met[name]})"
        return names

    def name_of(self, id: str) -> str:
        return self._subjects({id}).get(id, (id, ""))[1]

    def note(self, kind: Kind, text: str, by: str, about: str = "") -> Draft:
        stream = _stream(kind, os.urandom(8).hex())
        return _draft(stream, "note", by, **self._content(kind, text, about))

    def correct(self, entry: Entry, kind: Kind, text: str, by: str, about: str = "") -> list[Draft]:
        """Only what changes is written. An entry that becomes or stops being private changes stream."""
        new = self._content(kind, text, about)
        if _stream(kind, entry.id) != entry.stream:
            moved = self.note(kind, text, entry.by or by, about)._replace(at=entry.at)
            return [_draft(entry.stream, "move", by), moved, _draft(moved.stream, "correct", by)]
        changes = {key: new[key] for key in ("kind", "text") if new[key] != getattr(entry, key)}
        changes |= {key: new[key] for key in ("about", "name") if about != entry.about}
        return [_draft(entry.stream, "correct", by, **changes)] if changes else []

    def withdraw(self, entry: Entry, by: str, *, withdrawn: bool = True) -> Draft:
        return _draft(entry.stream, "withdraw" if withdrawn else "restore", by)

    def deal_with(self, entry: Entry, by: str, *, done: bool = True) -> Draft:
        return _draft(entry.stream, "deal" if done else "reopen", by)

    def _content(self, kind: Kind, text: str, about: str) -> dict[str, str]:
        text = encodable(text).strip()
        if len(text) > MAX_TEXT:
            raise Refusal("log.too_long", length=len(text), limit=MAX_TEXT)
        if not (text or about):
            raise Refusal("log.empty_note")
        return {"kind": kind, "text": text, "about": about, "name": self.name_of(about) if about else ""}

    def _subjects(self, ids: set[str]) -> dict[str, tuple[str, str]]:
        """Present ids and names. A namesake who was joined to another person is that person."""
        characters, found = self._characters, {}
        rows = (*characters.listings(), *characters.listings(archived=True)) if ids else ()
        sheets = {row.id: row.name for row in rows}
        for id in ids:
            about, name = id, ""
            with suppress(Refusal):
                record = self._registry.record(id)
                about, name = record.id, record.person.name
            if name := sheets.get(about) or name:
                found[id] = about, name
        return found

    def _noted(self, stream: str) -> Entry | None:
        events = self._journal.live(stream)
        first = next((event for event in events if event.kind == "note"), None)
        if first is None or any(event.kind == "move" for event in events):
            return None
        corrections = [event for event in events if event.kind == "correct"]
        versions = [first, *corrections]

        def said(key: str) -> list[str]:
            return [_text(event, key) for event in versions if key in event.data] or [""]

        private = stream.startswith(PRIVATE_LOG)
        *earlier, text = said("text")
        return Entry(
            stream.removeprefix(PRIVATE_LOG if private else LOG),
            first.at,
            "injury" if private else "warning" if said("kind")[-1] == "warning" else "ruling",
            text,
            _text(first, "by"),
            said("about")[-1],
            said("name")[-1],
            earlier=tuple(each for each in dict.fromkeys(earlier) if each and each != text),
            corrected=_mark(corrections, "correct"),
            withdrawn=_mark(events, "withdraw", "restore"),
        )

    def _referred(self, referral: Referral) -> Entry:
        ids = [f"{event.id}-{referral.reminder.key}" for event in (referral.event, *referral.glimpses)]
        marks = (_mark(self._journal.live(LOG + id), "deal", "reopen") for id in ids)
        id = ids[0]
        # Once it has a mark of its own, those made on a scan of it no longer count.
        done = next(marks) if self._journal.live(LOG + id) else next(filter(None, marks), None)
        title = referral.reminder.title
        return Entry(id, referral.at, "referral", "", "", referral.sheet, reminder=title, dealt_with=done)


def _stream(kind: Kind, id: str) -> str:
    return (PRIVATE_LOG if kind == "injury" else LOG) + id


def _draft(stream: str, event: str, by: str, /, **data: str) -> Draft:
    if not by.strip():
        raise Refusal("log.needs_name")
    return Draft(stream, event, {"format": FORMAT, "by": by.strip(), **data})


def _text(event: Event, key: str) -> str:
    value = event.data.get(key)
    return encodable(value[:MAX_TEXT]) if isinstance(value, str) else ""


def _mark(events: Sequence[Event], on: str, off: str | None = None) -> Signature | None:
    last = next((event for event in reversed(events) if event.kind in (on, off)), None)
    return Signature(_text(last, "by"), last.at) if last and last.kind == on else None
