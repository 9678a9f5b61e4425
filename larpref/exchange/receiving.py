"""The one way in for events from another device, whatever carried them."""

from typing import NamedTuple

from larpref.exchange.event_file import Parcel
from larpref.game.identity import after_merge
from larpref.journal import Journal
from larpref.journal.drift import Drift, measure


class Receipt(NamedTuple):
    new: int
    """How many of the events were not here yet."""
    drift: Drift


async def take_in(journal: Journal, parcel: Parcel) -> Receipt:
    """Merges durably, then corrects for the clocks that prove wrong and brings sheets in step."""
    new = await journal.save_merged(parcel.events)
    drift = measure(journal, parcel.sent, parcel.events)
    if drift.drafts:
        await journal.save(*drift.drafts)
    if new and (drafts := after_merge(journal, (event.stream for event in parcel.events))):
        await journal.save(*drafts)
    return Receipt(new, drift)
