"""A few words from the staff to every phone."""

from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.notices import ANNOUNCEMENTS, FORMAT, plain, signature
from larpref.journal import Draft, Event, Journal
from larpref.names import MAX_NAME

MAX_TEXT = 160
"""What still makes a code that is easy to scan."""
ANNOUNCE, WITHDRAW = "announce", "withdraw"


class Announcement(NamedTuple):
    id: str
    at: int
    text: str
    by: str
    withdrawn: bool = False


def announce(text: str, by: str) -> Draft:
    text, by = plain(text), plain(by)
    if not text:
        raise Refusal("notices.needs_text")
    if len(text) > MAX_TEXT:
        raise Refusal("notices.too_long", length=len(text), limit=MAX_TEXT)
    if len(by) > MAX_NAME:
        raise Refusal("sheets.name_too_long", length=len(by), limit=MAX_NAME)
    return Draft(ANNOUNCEMENTS, ANNOUNCE, {"format": FORMAT, "text": text, "by": by})


def withdraw(announcement: Announcement, by: str) -> Draft:
    return Draft(ANNOUNCEMENTS, WITHDRAW, {"format": FORMAT, "target": announcement.id, "by": plain(by)})


def announcements(journal: Journal, *, withdrawn: bool = False) -> list[Announcement]:
    """Oldest first. `withdrawn` adds those that were."""
    events = journal.live(ANNOUNCEMENTS)
    gone = {str(event.data.get("target")) for event in events if event.kind == WITHDRAW}
    found = (each._replace(withdrawn=each.id in gone) for each in map(read_announcement, events) if each)
    return [each for each in found if withdrawn or not each.withdrawn]


def read_announcement(event: Event) -> Announcement | None:
    """None for what this version cannot read."""
    text = event.data.get("text")
    if event.kind != ANNOUNCE or event.data.get("format") != FORMAT or not isinstance(text, str):
        return None
    text = plain(text[:MAX_TEXT])
    return Announcement(event.id, event.at, text, signature(event)) if text else None
