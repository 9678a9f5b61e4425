"""The game that a data folder's hub serves."""

import os
from pathlib import Path

from larpref.game.collection import served_id
from larpref.game.games import STREAM, game_of
from larpref.hub.grants import Grants, open_grants
from larpref.journal import Draft, FolderStore
from larpref.journal.compartments import GameJournal


def open_site(data: Path) -> tuple[GameJournal, Grants]:
    """The current game and who may join it."""
    return site_of(data, GameJournal(FolderStore(data)))


def site_of(data: Path, journal: GameJournal) -> tuple[GameJournal, Grants]:
    """A game that was never named gets an id, and stays nameless."""
    if game_of(journal).id is None:
        journal.append(Draft(STREAM, "set", {"id": os.urandom(8).hex()}))
    return journal, open_grants(data, served_id(data, game_of(journal)))
