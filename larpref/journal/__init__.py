"""The event journal: what happened, in order, kept safe. `docs/storage.md` describes it."""

from larpref.journal.events import CREATE, REDO, UNDO, Draft, Event
from larpref.journal.journal import Journal
from larpref.journal.piece import FORMAT
from larpref.journal.projection import Projection
from larpref.journal.stores import FolderStore, MemoryStore, Store

__all__ = [
    "CREATE",
    "FORMAT",
    "REDO",
    "UNDO",
    "Draft",
    "Event",
    "FolderStore",
    "Journal",
    "MemoryStore",
    "Projection",
    "Store",
]
