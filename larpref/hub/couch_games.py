"""Which of a database's games are the folder's own.

Hubs that start apart may each draw an id for what is one game. Taking in the events of the other's `game`
stream makes that id one of ours, and with it every document that bears its tag.
"""

import os
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.games import STREAM, Game, game_in, game_of
from larpref.hub.couch_database import BATCH, Database
from larpref.hub.couch_documents import GAME, PLAY, entry_in, label_of, of_game, prefix, tag_of
from larpref.hub.grants import share_access
from larpref.journal import Draft, Event, Journal
from larpref.journal.timeline import CLOCKS

BLANK = "blank"
"""Marks an id that was drawn for a game in which there was nothing yet."""


class Side(NamedTuple):
    """It is `provisional` while it has no name, and none but blank ids."""

    events: list[Event]
    game: Game
    provisional: bool


def tags(game: Game) -> set[str]:
    return set(map(tag_of, game.ids))


async def meet(database: Database, data: Path, journal: Journal, *, starting: bool = False) -> list[Game]:
    """Takes in the games that are ours, and gives the others. A start among those alone is refused."""
    found = await _sides(database, journal.now())
    ours = _side(journal.stored(STREAM))
    at_home = not starting or bool(found.keys() & tags(ours.game))
    blank = not at_home and not ours.game.name and set(journal.streams()) <= {STREAM, CLOCKS}
    marks = [Draft(STREAM, "set", {"id": ours.game.id or os.urandom(8).hex(), BLANK: True})] if blank else []
    ours, settled, others = ours._replace(provisional=ours.provisional or blank), None, []
    for tag, theirs in sorted(found.items(), key=lambda each: each[1].provisional):
        if tag in tags(ours.game):
            continue
        if not (
            ours.game.id in theirs.game.ids
            or ((ours.provisional or theirs.provisional) and (at_home or blank))
            or (theirs.provisional and not await database.starting(prefix(PLAY, tag), 1))
            or await _are_copies(database, journal, ours.game, theirs.game, tag)
        ):
            others.append(theirs.game)
            continue
        if ours.game.id and ours.provisional != theirs.provisional:
            settled = (theirs if ours.provisional else ours).game.id
        both = _side([*ours.events, *theirs.events])
        ours = both._replace(provisional=ours.provisional and theirs.provisional)
    if others and not at_home:
        key = "couch.several_games" if blank else "couch.other_game"
        raise Refusal(key, url=database.url, theirs=others[0], ours=ours.game if blank else game_of(journal))
    before = game_of(journal)
    if before.id or not found:
        journal.append(*marks)
    take(data, journal, ours.events)
    id = settled or game_of(journal).id or ""
    if ours.game.ids - before.ids and (before.id or id != game_of(journal).id):
        # Under one tag, so that whoever reads the database later need not judge again.
        ids = [*sorted(ours.game.ids - {id}), id]
        journal.append(*(Draft(STREAM, "set", {"id": each}) for each in ids))
    return others


def take(data: Path, journal: Journal, events: list[Event]) -> None:
    """Merges events of the game. They may change its id, by which commands find who may join it."""
    if (naming := [each for each in events if each.stream == STREAM]) and (id := game_of(journal).id):
        share_access(data, id, game_in(naming).ids)
    journal.merge(events)


def _side(events: Iterable[Event]) -> Side:
    game = game_in(events := list(events))
    blanks = {str(event.data.get("id")) for event in events if event.data.get(BLANK) is True}
    return Side(events, game, bool(game.ids) and not game.name and game.ids <= blanks)


async def _sides(database: Database, now: int) -> dict[str, Side]:
    """By tag. One whose id has yet to be replicated is left for later."""
    events = defaultdict(list)
    for document in await database.starting(prefix(GAME)):
        if (entry := entry_in(document, now)) and (label := label_of(document["_id"])):
            events[label.tag].append(entry.event)
    sides = {tag: _side(each) for tag, each in events.items()}
    return {tag: side for tag, side in sides.items() if tag in tags(side.game)}


async def _are_copies(database: Database, journal: Journal, ours: Game, theirs: Game, tag: str) -> bool:
    """Of a game that had no id yet when it was copied: they share an event."""
    if ours.id and (ours.name or theirs.name):
        return False
    first = islice((event for event in journal.arrivals if event.stream != CLOCKS), BATCH)
    return bool(await database.read([of_game(event).document(tag)["_id"] for event in first]))
