"""What a journal holds that only a newer version can read. It is kept, passed on, and never passed over."""

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters, is_readable
from larpref.game.rules import rules_unread
from larpref.journal import Journal
from larpref.text import fold

NAMES_SHOWN = 12


def update_needed(journal: Journal) -> list[Refusal]:
    """A note about the rules in force and one about sheets, if they need it. Replays nothing."""
    characters = Characters(journal)
    rows = characters.listings()
    names = [
        row.name for row in rows if not all(is_readable(journal, e) for e in journal.live(SHEETS + row.id))
    ]
    shown = ", ".join(sorted(names, key=fold)[:NAMES_SHOWN]) + "…" * (len(names) > NAMES_SHOWN)
    notes = [Refusal("update.rules")] if rules_unread(journal) else []
    return notes + ([Refusal("update.sheets", names=shown)] if names else [])
