"""The one way in for events from another device, whatever carried them."""

from collections.abc import Collection
from typing import NamedTuple

from larpref.exchange.event_file import Parcel
from larpref.exchange.origins import origin_of
from larpref.game.collection import Games
from larpref.game.games import game_in, game_of
from larpref.game.identity import after_merge
from larpref.game.phases import catch_up
from larpref.journal import Draft, Journal
from larpref.journal.compartments import GameJournal
from larpref.journal.drift import Drift, measure


class Receipt(NamedTuple):
    new: int
    """How many of the events were not here yet."""
    drift: Drift


async def take_in(journal: Journal, parcel: Parcel, *, anyway: bool = False, desk: bool = True) -> Receipt:
    """Merges durably, then corrects for the clocks that prove wrong and brings sheets in step.

    Another named game's events are refused, unless the user has chosen to merge them `anyway`.
    """
    origin = origin_of(journal, parcel.events)
    if origin.kinship == "other" and not anyway:
        raise origin.warning()
    new = await journal.save_merged(parcel.events)
    if kept := origin.settled(game_of(journal)):
        await journal.save(*kept)
    drift = measure(journal, parcel.sent, parcel.events)
    if drift.drafts:
        await journal.save(*drift.drafts)
    if new and (drafts := consequences(journal, {event.stream for event in parcel.events}, desk=desk)):
        await journal.save(*drafts)
    return Receipt(new, drift)


def consequences(journal: Journal, streams: Collection[str], *, desk: bool = True) -> list[Draft]:
    """What to save once events of these streams have arrived. Only a `desk` brings sheets in step."""
    return [*(after_merge(journal, streams) if desk and streams else []), *catch_up(journal, streams)]


async def take_apart(games: Games, parcel: Parcel) -> tuple[GameJournal, Receipt]:
    """Into the game that the events come from, started here if need be, which becomes the current one."""
    receipts = []

    async def fill(journal: Journal) -> None:
        receipts.append(await take_in(journal, parcel))

    await games.recover()
    if found := games.find(game_in(parcel.events).id):
        await fill(journal := await games.look_at(found.key))
        return await games.enter(journal), receipts[0]
    return await games.start(fill), receipts[0]
