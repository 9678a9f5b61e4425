"""Which of a device's events come in. One that does not is set aside alone, with its reason."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.hub.grants import Grant, Grants
from larpref.hub.log import Log
from larpref.journal import Event
from larpref.journal.events import admitted, to_json
from larpref.journal.timeline import CLOCKS
from larpref.sync.access import EDITIONS
from larpref.sync.editions import is_wanted_edition
from larpref.sync.wire import NOT_OURS, is_too_far, size_limit, writer_of
from larpref.text import encodable

MAX_EVENTS = 20_000
"""From one player's or crew member's device."""
MAX_EDITIONS, MAX_LEADS = 5, 200
"""From one such device too, as these go to everyone."""


class Screened(NamedTuple):
    news: list[Event]
    notes: list[dict[str, Any]]
    """The `id`, `stream`, `kind` and `reason` of each event that was set aside."""


def screen(rows: Sequence[Any], grant: Grant, log: Log, grants: Grants) -> Screened:
    journal, now = log.journal, log.journal.now()
    fresh: dict[str, Event] = {}
    notes = []

    def reason_against(event: Event) -> str | None:
        if is_too_far(event, now, journal.clock):
            return "date"
        if len(to_json(event)) > size_limit(event):
            return "size"
        if held := fresh.get(event.id) or journal.recorded(event.id):
            return None if held == event and grant.rights.reads(held.stream) else "id"
        if denial := grant.rights.denial(event, grant.device, find):
            return denial
        if event.device != grant.device:
            return _against_relay(event)
        return None if grant.rights.staff else _against_quota(event)

    def find(id: str) -> Event | None:
        return fresh.get(id) or journal.recorded(id)

    def _against_relay(event: Event) -> str | None:
        """Nobody gains a right by going through a referee's phone."""
        if grants.is_shut_out(event.device):
            return "revoked"
        denials = [each.rights.denial(event, event.device, find) for each in grants.live(event.device)]
        if denials and all(denials):
            return NOT_OURS if event.stream == CLOCKS else denials[0]
        return None

    def _against_quota(event: Event) -> str | None:
        if log.writers.get(writer_of(event), event.device) != event.device:
            return "id"
        if log.counts[event.device] + len(fresh) >= MAX_EVENTS:
            return "quota"
        if event.stream != CLOCKS and not event.stream.startswith(EDITIONS):
            return None
        prefix, most = (CLOCKS, MAX_LEADS) if event.stream == CLOCKS else (EDITIONS, MAX_EDITIONS)
        held = [*fresh.values(), *(e for name in journal.streams(prefix) for e in journal.stored(name))]
        if sum(e.device == event.device and e.stream.startswith(prefix) for e in held) >= most:
            return "quota"
        return None if prefix == CLOCKS or is_wanted_edition(event, journal) else NOT_OURS

    for row in rows:
        try:
            event = admitted(Event(*row), now)
        except (Refusal, TypeError):
            id = row[0] if isinstance(row, list) and row else ""
            notes.append({"id": encodable(id)[:200], "stream": "", "kind": "", "reason": "malformed"})
            continue
        if (reason := reason_against(event)) is None:
            if journal.recorded(event.id) is None:
                fresh[event.id] = event
            continue
        # A phone that is not staff measures other clocks for itself alone.
        reason = NOT_OURS if event.stream == CLOCKS and reason == "device" else reason
        notes.append(
            {"id": event.id, "stream": event.stream[:120], "kind": event.kind[:40], "reason": reason}
        )
    return Screened(list(fresh.values()), notes)
