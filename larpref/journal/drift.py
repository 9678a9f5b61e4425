"""Measuring wrong clocks. Nothing that is already here can have happened in the future.

That is all a file or a code can tell: one that looks old may well be. So a lead that is found this way is the
least that it can be, and a slow clock is only found out by the phone that has it.
"""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from larpref.journal.events import HORIZON, MAX_CLOCK, Draft, Event, recording_order
from larpref.journal.journal import Journal
from larpref.journal.timeline import CLOCKS, Lead, context

TOLERANCE_MS = 2000
"""Phones that take their time from the network agree within this."""
NOTICEABLE_MS = 60_000
JUMP_MS = 12 * 3_600_000
"""A lead this large comes from a wrong date, set at some moment. A smaller one was likely always there."""
LONGEST_TRIP_MS = 4000
RESPITE_MS = 3_600_000
"""A device lowers its own lead no more often. Leads otherwise only rise, so devices come to agree."""
BEFORE_ANY_GAME = 1_577_836_800_000
"""A phone that thinks that it is before 2020 has lost its time."""


class Reading(NamedTuple):
    """What a device's clock said as it wrote a file or showed a code."""

    device: str
    at: int
    sure: bool = False
    """Whether it sets its time by a hub."""


class Drift(NamedTuple):
    """What was found: the `drafts` to save, and by how many ms the clocks were `apart`."""

    drafts: tuple[Draft, ...] = ()
    apart: int = 0
    ours: bool = False
    """Whether this device's clock seems to be the wrong one."""

    @property
    def noticeable(self) -> bool:
        return self.apart >= NOTICEABLE_MS


def reading(journal: Journal) -> Reading:
    return Reading(journal.device, journal.now(), _is_sure(journal))


def measure(journal: Journal, sent: Reading | None = None, events: Collection[Event] | None = None) -> Drift:
    """Call it once the `events` that came with `sent` are merged. Without them, it looks at every event."""
    leads, now, me = journal.leads, journal.now(), journal.device
    latest: dict[str, int] = {}
    own_future = []
    if events is None or _set_back(journal) > TOLERANCE_MS or any(e.stream == CLOCKS for e in events):
        # With no reading to compare them with, only the events that may lie in the future tell anything.
        slowest = min([0, *(lead.by for known in leads.known.values() for lead in known)])
        events = journal.stored() if sent else journal.beyond(now - leads.own + slowest)
    for event in events:
        stated = event.at or (
            journal.entered(event) - leads.shift(event) if "entered" in context(event) else 0
        )
        at = stated + leads.shift(event) if leads.known else stated
        if event.device != me and stated > 0:
            latest[event.device] = max(at, latest.get(event.device, at))
        elif event.at > 0 and at > now + TOLERANCE_MS:
            own_future.append(event)
    if sent and sent.device != me and 0 < sent.at < now + HORIZON:
        at = sent.at + leads.own - leads.of(sent.device)
        latest[sent.device] = max(at, latest.get(sent.device, at))
    ahead = {device: at - now for device, at in latest.items()}

    if _is_sure(journal):
        own = None
    elif sent and sent.sure and ahead.get(sent.device, 0) > TOLERANCE_MS:
        own = Lead(me, leads.own - ahead[sent.device], exact=True)
    else:
        own = _own_lead(journal, sorted(ahead.values(), reverse=True), met=sent is not None)
    moved = own.by - leads.own if own else 0
    excess = {device: by + moved for device, by in ahead.items() if by + moved > TOLERANCE_MS}
    found = [*filter(None, [own]), *(_raised(journal, device, by, sent) for device, by in excess.items())]
    if own_future:
        # The first release dated an event after those of its stream, even when they were in the future.
        clocks, by = [event.clock for event in own_future], max(event.at for event in own_future) - now
        found.append(Lead(me, leads.own + moved + by, min(clocks) - 1, max(clocks)))
    apart = max([abs(moved), *excess.values()])
    return Drift(tuple(lead.draft() for lead in found), apart, own is not None and apart == abs(moved))


def set_by_hub(journal: Journal, hub: int, trip: int, since: int) -> Drift | None:
    """A hub's answer tells the lead itself, within half of the `trip`. None if that took too long to tell.

    `since` is this device's clock when it was last found right.
    """
    if not 0 <= trip <= LONGEST_TRIP_MS:
        return None
    me, lead = journal.device, journal.now() - trip // 2 - hub
    if abs(by := lead - journal.leads.own) <= TOLERANCE_MS + trip // 2:
        return Drift()
    if by > 0 and (since or by >= JUMP_MS):
        since = _last_gap(journal, me, by, Reading(me, journal.now()), since)
    return Drift((Lead(me, lead, since, exact=True).draft(),), abs(by), ours=True)


def _is_sure(journal: Journal) -> bool:
    link = journal.preferences.get("hub")
    return isinstance(link, dict) and bool(link.get("timed"))


def _own_lead(journal: Journal, ahead: list[int], *, met: bool) -> Lead | None:
    """A new lead for this device, if that explains best how far `ahead` the others are, furthest first."""
    me, lead, now = journal.device, journal.leads.own, journal.now()
    known = [each for each in journal.leads.known.get(me, ()) if each.until == MAX_CLOCK]
    future = [by for by in ahead if by > TOLERANCE_MS]
    ours = (event for event in journal.stored(CLOCKS) if event.device == me and event.data.get("exact"))
    if future and any(event.at > now - RESPITE_MS for event in ours):
        return None
    if future:
        explained = [by for by in future if by <= lead + TOLERANCE_MS]
        lost = future[:1] if now < BEFORE_ANY_GAME < now + future[0] else []
        slow = next(iter(lost or explained or future[1:]), None)
        return None if slow is None else Lead(me, lead - slow, known[-1].since if known else 0, exact=True)
    # Time here flowed on when the clock was set back. If that put the clock right, the others look as old.
    set_back = _set_back(journal)
    unsettled = met and ahead and not any(each.exact for each in known)
    if unsettled and TOLERANCE_MS < set_back <= TOLERANCE_MS - ahead[0]:
        return _raised(journal, me, set_back, Reading(me, now))
    return None


def _set_back(journal: Journal) -> int:
    """How far this device's time is ahead of its clock, beyond its known lead."""
    return -journal.wall_time(0) - journal.leads.own


def _raised(journal: Journal, device: str, by: int, sent: Reading | None) -> Lead:
    leads = journal.leads
    since = max((each.since for each in leads.known.get(device, ()) if each.exact), default=0)
    since = _last_gap(journal, device, by, sent, since) if by >= JUMP_MS else since
    return Lead(device, leads.of(device) + by, since)


def _last_gap(journal: Journal, device: str, length: int, sent: Reading | None, since: int) -> int:
    """The clock after which a device's time may have jumped by that much, or else `since`."""
    leads, times, reached = journal.leads, [], 0
    for event in sorted(
        (e for e in journal.stored() if e.device == device and e.at > 0), key=recording_order
    ):
        times.append((event.clock, reached := max(reached, event.at - leads.of(device, event.clock))))
    if sent and sent.device == device:
        times.append((MAX_CLOCK, sent.at - leads.of(device)))
    gaps = (clock for (clock, at), (_, then) in pairwise(times) if then - at >= length - TOLERANCE_MS)
    return max([since, *gaps])
