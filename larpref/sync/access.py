"""Who reads and writes which streams. The hub and the moving code both ask here."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from larpref.journal import CREATE, REDO, UNDO, Event
from larpref.journal.timeline import CLOCKS, CONTEXT, Lead

Role = Literal["player", "crew", "referee", "desk", "organiser"]
ROLES: tuple[Role, ...] = get_args(Role)
STAFF = ROLES[2:]
Denial = Literal["stream", "device", "undo"]

EDITIONS = "rulebook/"
ORGANISERS = ("rules", "game")
NOTICES = ("phases", "announcements")
_PUBLIC = (*ORGANISERS, *NOTICES, CLOCKS)
_SHEETS, _ARCHIVE = "sheet/", "archive/"
_CREW_WRITES = (_SHEETS, _ARCHIVE, "template/", "wave/")
_CREW_READS = (*_CREW_WRITES, "person/")


def audiences(stream: str) -> tuple[str, ...]:
    """Who a stream is for. One that this version does not know is for staff alone."""
    if stream in _PUBLIC or stream.startswith(EDITIONS):
        return ("everyone",)
    if stream.startswith((_SHEETS, _ARCHIVE)):
        return "crew", f"player/{stream.partition('/')[2]}"
    return ("crew",) if stream.startswith(_CREW_READS) or stream == "people-links" else ("staff",)


class Rights(NamedTuple):
    """A role and, for a player, the id of their sheet."""

    role: Role
    sheet: str | None = None

    @property
    def staff(self) -> bool:
        return self.role in STAFF

    @property
    def audiences(self) -> tuple[str, ...]:
        """No stream is for two of them."""
        if self.role == "player":
            return ("everyone", f"player/{self.sheet}") if self.sheet else ("everyone",)
        return ("everyone", "crew", "staff") if self.staff else ("everyone", "crew")

    def reads(self, stream: str) -> bool:
        return self.staff or any(each in self.audiences for each in audiences(stream))

    def writes(self, stream: str) -> bool:
        """Anyone may correct their own clock, and carry a rulebook's file, which puts nothing in force."""
        if self.staff:
            return self.role == "organiser" or stream not in ORGANISERS
        if stream == CLOCKS or stream.startswith(EDITIONS):
            return True
        if self.role == "crew":
            return stream.startswith(_CREW_WRITES)
        return self.sheet is not None and stream == _SHEETS + self.sheet

    def denial(self, event: Event, device: str, find: Callable[[str], Event | None]) -> Denial | None:
        """Why `device`, with these rights, may not hand an event over. `find` gives an earlier event by id.

        Staff pass on other devices' events, but none that they could not have written themselves.
        """
        if not self.writes(event.stream):
            return "stream"
        if self.staff:
            return None
        if event.device != device or (event.stream == CLOCKS and not _is_own_lead(event)):
            return "device"
        if event.stream.startswith(EDITIONS) and event.kind != CREATE:
            return "stream"
        targets = (find(id) if isinstance(id, str) else None for id in _taken_back(event))
        return None if all(target and target.device == device for target in targets) else "undo"


def _is_own_lead(event: Event) -> bool:
    figures = {key: value for key, value in event.data.items() if key not in ("device", CONTEXT)}
    plain = all(key in Lead._fields and isinstance(value, int) for key, value in figures.items())
    return event.kind == "lead" and event.data.get("device") == event.device and plain


def _taken_back(event: Event) -> list[object]:
    if event.kind in (UNDO, REDO):
        return [event.data.get("target")]
    replaced = event.data.get("replaces") if event.kind == "glimpse" else None
    return replaced if isinstance(replaced, list) else []
