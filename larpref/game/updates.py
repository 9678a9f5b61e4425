"""What a journal holds that only a newer version can read. It is kept, passed on, and never passed over."""

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters
from larpref.game.registry import Registry
from larpref.game.replay import is_readable
from larpref.game.rules import rules_unread
from larpref.journal import Journal
from larpref.text import fold

NAMES_SHOWN = 12


def update_needed(journal: Journal) -> list[Refusal]:
    """A note each about the rules in force, sheets and people, if they need it. Replays no sheet."""
    characters = Characters(journal)
    rows = characters.listings()
    names = [
        row.name for row in rows if not all(is_readable(journal, e) for e in journal.live(SHEETS + row.id))
    ]
    notes = [Refusal("update.rules")] if rules_unread(journal) else []
    notes += [Refusal("update.sheets", names=_shown(names))] if names else []
    people = Registry(journal).unread()
    return notes + ([Refusal("update.people", names=_shown(people))] if people else [])


def _shown(names: list[str]) -> str:
    return ", ".join(sorted(names, key=fold)[:NAMES_SHOWN]) + "…" * (len(names) > NAMES_SHOWN)
