"""What phases and announcements share: staff write them, and everyone reads them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from larpref.journal import CREATE, Event, Journal
from larpref.names import MAX_NAME
from larpref.text import encodable

if TYPE_CHECKING:
    from larpref.game.characters import Listing

PHASES, ANNOUNCEMENTS = "phases", "announcements"
FORMAT = 1


def plain(text: str) -> str:
    """One line, with nothing that a terminal would obey."""
    return " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in encodable(text)).split())


def signature(event: Event) -> str:
    by = event.data.get("by")
    return plain(by[:MAX_NAME]) if isinstance(by, str) else ""


def own_sheets(journal: Journal) -> "Callable[[Listing], bool] | None":
    """Which sheets are its own, for a device that joined a hub as a player or as crew. None for any other.

    Crew hold every sheet. Theirs are those that they made or scanned, and the monsters that they played.
    """

    def is_crews(row: "Listing") -> bool:
        events = (event for event in journal.stored(f"sheet/{row.id}") if event.device == journal.device)
        return any(row.monster or event.kind == CREATE for event in events)

    match journal.preferences.get("hub"):
        case {"role": "player", **link}:
            return lambda row: row.id == link.get("sheet")
        case {"role": "crew"}:
            return is_crews
    return None


def speaks_to_all(journal: Journal) -> bool:
    return own_sheets(journal) is None
