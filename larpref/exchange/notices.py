"""A phase or an announcement as one still code. It carries the event itself, so no road doubles it."""

from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints

from larpref.errors import Refusal
from larpref.game.announcements import ANNOUNCE, MAX_TEXT, Announcement, read_announcement
from larpref.game.games import check_open, game_of
from larpref.game.notices import ANNOUNCEMENTS, FORMAT, PHASES
from larpref.game.phases import CANCEL, START, Notice, catch_up, read_notice
from larpref.journal import Event, Journal, MemoryStore
from larpref.journal.drift import TOLERANCE_MS, Drift, Reading, measure, reading
from larpref.journal.events import HORIZON, admitted, to_json
from larpref.journal.timeline import CLOCKS, CONTEXT, Lead
from larpref.model import Frozen

MAX_SIZE = 4000
"""Of the event, as ASCII JSON."""
_FIELDS = {
    (PHASES, START): {"number", "key", "ago"},
    (PHASES, CANCEL): {"number"},
    (ANNOUNCEMENTS, ANNOUNCE): {"text"},
}
_Name = Annotated[str, StringConstraints(min_length=1, max_length=100)]
_Ms = Annotated[int, Field(strict=True, ge=-HORIZON, le=HORIZON)]


class SharedNotice(Frozen):
    """An event as it was recorded, with the time `at` on the `device` that shows it.

    As far as that device knows, its clock is ahead by `own`, and the author's was by `lead`.
    """

    event: tuple[_Name, _Name, _Ms, _Ms, _Name, _Name, dict[str, Any]]
    device: _Name
    at: _Ms
    sure: bool = False
    own: _Ms = 0
    lead: _Ms = 0
    game: _Name | None = None

    @property
    def recorded(self) -> Event:
        return Event(*self.event)

    def checked(self, now: int) -> Self:
        event = admitted(self.recorded, now)
        if type(version := event.data.get("format")) is int and version > FORMAT:
            raise Refusal("codes.unknown")
        known = _FIELDS.get((event.stream, event.kind))
        sound = known and event.data.keys() <= {"format", "by", CONTEXT, *known} and content_of(event)
        if not sound or len(to_json(event)) > MAX_SIZE or len(event.data.get("text", "")) > MAX_TEXT:
            raise Refusal("notices.not_a_notice")
        return self


def content_of(event: Event) -> Notice | Announcement | None:
    if event.stream == PHASES:
        return read_notice(event)
    return read_announcement(event) if event.stream == ANNOUNCEMENTS else None


def share(journal: Journal, id: str) -> SharedNotice:
    event, leads = journal.recorded(id), journal.leads
    if event is None or content_of(event) is None:
        raise Refusal("notices.no_such")
    known = {"own": leads.own, "lead": leads.of(event.device, event.clock), "game": game_of(journal).id}
    try:
        return SharedNotice.model_validate({"event": tuple(event), **known, **reading(journal)._asdict()})
    except ValueError as error:
        raise Refusal("notices.not_a_notice") from error


def check_welcome(journal: Journal, shared: SharedNotice) -> None:
    """Refuses another game's notice, and one that would take the place of an event held here."""
    game, event = game_of(journal), shared.recorded
    if game.id and shared.game and shared.game not in game.ids:
        raise Refusal("notices.other_game", name=game)
    if journal.recorded(event.id) not in (None, event):
        raise Refusal("notices.altered")


def placed(journal: Journal, shared: SharedNotice, scanned: int) -> Event:
    """The event at the instant that it would have here. Stores nothing."""
    if held := journal.event(shared.recorded.id):
        return held
    trial = Journal(MemoryStore(), wall=journal.now)
    trial.merge(journal.stored(CLOCKS))
    trial.append(Lead(trial.device, journal.leads.own, exact=True).draft())
    trial.merge([shared.recorded])
    _set_clocks(trial, shared, scanned)
    return trial.live(shared.recorded.stream)[0]


async def accept(journal: Journal, shared: SharedNotice, scanned: int) -> Drift:
    """Merges the notice durably, corrects for clocks, and gives a phase to the sheets here."""
    check_open(journal)
    check_welcome(journal, shared)
    await journal.save_merged([shared.recorded])
    drift = _set_clocks(journal, shared, scanned)
    await journal.save(*catch_up(journal, [shared.recorded.stream]))
    return drift


def _set_clocks(journal: Journal, shared: SharedNotice, scanned: int) -> Drift:
    """What the code says of a clock counts only if nothing is known of it here."""
    event, shower = shared.recorded, shared.device

    def learn(lead: Lead) -> None:
        unknown = lead.device != journal.device and lead.device not in journal.leads.known
        if unknown and abs(lead.by) > TOLERANCE_MS:
            journal.append(lead._replace(exact=lead.by < 0).draft())

    learn(Lead(shower, shared.own))
    drift = measure(journal, Reading(shower, shared.at + journal.now() - scanned, shared.sure), ())
    journal.append(*drift.drafts)
    # Whatever puts the shower's clock right moves the author's along with it.
    learn(
        Lead(event.device, shared.lead + journal.leads.of(shower) - shared.own, event.clock - 1, event.clock)
    )
    rest = measure(journal, None, [event])
    journal.append(*rest.drafts)
    return max(drift, rest, key=lambda each: each.apart)
