"""What commands read: a list or an event file, and the data folder's current game."""

from argparse import Namespace
from pathlib import Path

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_notes, read_input
from larpref.exchange import event_file
from larpref.exchange.lists import table
from larpref.exchange.lists.reader import is_event_file
from larpref.journal import FolderStore, MemoryStore
from larpref.journal.compartments import GameJournal, current_key, key_of
from larpref.locale import Translator


def open_journal(args: Namespace) -> GameJournal:
    """The data folder's current game, to write to."""
    return GameJournal(FolderStore(data_folder(args)))


def copy_of(folder: Path, t: Translator | None = None, key: str | None = None) -> GameJournal:
    """A game in memory, since opening it in place may fold or repair its files. By default the current."""
    source, copy = FolderStore(folder), MemoryStore()
    key = key or current_key(source)
    tried: set[str] = set()
    # A running app may fold pieces into a new one meanwhile.
    while names := {name for name in source.names() if key_of(name) in (key, None)} - tried:
        tried |= names
        for name in names:
            if (folder / name).is_file() and (content := source.read(name)) is not None:
                copy.write(name, content)
    journal = GameJournal(copy, key)
    if t:
        print_notes(t, journal.notices)
    return journal


def read_list_or_event(name: str) -> bytes:
    """An event file may be larger than a list."""
    return read_input(name, megabytes=table.MAX_MEGABYTES, larger=(is_event_file, event_file.MAX_MEGABYTES))
