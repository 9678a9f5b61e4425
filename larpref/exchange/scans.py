"""What a scanned sheet may do to the copy that this phone holds. See `game/glimpses.py`."""

from typing import Literal, NamedTuple

from larpref.exchange.codes import SharedSheet
from larpref.game.characters import Characters
from larpref.game.glimpses import within
from larpref.journal import Draft, Event, Journal
from larpref.journal.drift import Drift, Reading, measure
from larpref.larp.actions import Adopt
from larpref.larp.edits import refreshed
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook


class Choice(NamedTuple):
    """To "update" keeps what was entered here, and to "replace" does not. `result` is the sheet after it."""

    way: Literal["add", "open", "update", "replace"]
    result: Sheet
    replaces: tuple[Event, ...] = ()
    outright: bool = False
    """The code tells nothing new, or not what it knows: taking it is a correction, which no merge revises."""


def choices(characters: Characters, shared: SharedSheet, sheet: Sheet, rules: Rulebook) -> list[Choice]:
    """The safest first: a code never wipes out wounds that are later than all it knows.

    `sheet` is the scanned one, at present.
    """
    id, seen = shared.id, shared.origin.seen if shared.origin else {}
    if not characters.exists(id):
        return [Choice("add", sheet)]
    unplayed = not shared.recent and sheet == refreshed(sheet, rules)
    keep, outright = Choice("open", characters.sheet(id)), Choice("replace", sheet, outright=True)
    if not seen:
        return [keep, outright] if unplayed and keep.result != refreshed(keep.result, rules) else [outright]
    if within(seen, characters.known(id)):
        return [keep, outright]
    update = Choice("update", characters.with_glimpse(id, sheet, seen))
    if not (own := tuple(characters.own_entries(id, seen))):
        return [update]
    replace = Choice("replace", characters.with_glimpse(id, sheet, seen, own), own)
    later = max(event.clock for event in own) > max(seen.values())
    return [update, replace] if unplayed or later else [replace, update]


def accepting(characters: Characters, shared: SharedSheet, sheet: Sheet, choice: Choice) -> list[Draft]:
    id, seen = shared.id, shared.origin.seen if shared.origin else {}
    drafts = [characters.archive(id, archived=False)] if characters.is_archived(id) else []
    if choice.outright:
        return [characters.act(id, Adopt(sheet=sheet)), *drafts]
    if choice.way == "open":
        return drafts
    return [
        characters.glimpse(id, sheet, seen, choice.replaces, shared.origin.age if shared.origin else None),
        *drafts,
    ]


def drift_of(journal: Journal, shared: SharedSheet, scanned: int) -> Drift:
    """How the sender's clock stood at the instant `scanned`."""
    if (origin := shared.origin) is None:
        return Drift()
    return measure(journal, Reading(origin.device, origin.at + journal.now() - scanned, origin.sure), ())
