"""What `audit`, `import` and `export` read: a list or an event file, and the stored event."""

from pathlib import Path

from larpref.cli.files import print_notes, read_input
from larpref.exchange import event_file
from larpref.exchange.lists import table
from larpref.exchange.lists.reader import is_event_file
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.locale import Translator


def copy_of(folder: Path, t: Translator | None = None) -> Journal:
    """A journal in memory, since opening one on the folder itself may fold or repair its files."""
    source, copy = FolderStore(folder), MemoryStore()
    tried: set[str] = set()
    # A running app may fold pieces into a new one meanwhile.
    while names := set(source.names()) - tried:
        tried |= names
        for name in names:
            if (folder / name).is_file() and (content := source.read(name)) is not None:
                copy.write(name, content)
    journal = Journal(copy)
    if t:
        print_notes(t, journal.notices)
    return journal


def read_list_or_event(name: str) -> bytes:
    """An event file may be larger than a list."""
    return read_input(name, megabytes=table.MAX_MEGABYTES, larger=(is_event_file, event_file.MAX_MEGABYTES))
