"""When events happened on this device's time, whatever the clocks of those that recorded them.

Two things are known besides an event's own `at`: the measured lead of its device's clock, and the events
that its device had already seen. Every device that holds the same events puts them in the same order.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from larpref.journal.events import HORIZON, MAX_CLOCK, MAX_INSTANT, Draft, Event, recording_order

CLOCKS = "clock"
"""The stream of the leads that were measured."""
CONTEXT = "@"
"""The key of an event's data that the journal keeps for itself: `after` and `entered`."""


class Lead(NamedTuple):
    """The events of `device` with a clock above `since`, up to `until`, are dated `by` ms too late.

    Unless it is `exact`, that is only the least that it can be.
    """

    device: str
    by: int
    since: int = 0
    until: int = MAX_CLOCK
    exact: bool = False

    def draft(self) -> Draft:
        usual = self._field_defaults
        return Draft(CLOCKS, "lead", {k: v for k, v in self._asdict().items() if v != usual.get(k)})


class Leads:
    """What the stream `CLOCKS` says, as seen from `device`."""

    def __init__(self, events: Iterable[Event], device: str) -> None:
        self.known: dict[str, list[Lead]] = {}
        for event in sorted(events, key=recording_order):
            if lead := _lead(event):
                self.known.setdefault(lead.device, []).append(lead)
        self.own = self.of(device)

    def of(self, device: str, clock: int = MAX_CLOCK) -> int:
        """A device's lead when it recorded that clock, by default at present."""
        by = 0
        for lead in self.known.get(device, ()):
            if lead.since < clock <= lead.until:
                by = lead.by if lead.exact else max(by, lead.by)
        return by

    def shift(self, event: Event) -> int:
        """What turns an instant of the event's device into one of ours."""
        return self.own - self.of(event.device, event.clock)


class _Reach(NamedTuple):
    """The latest instant of a device's events up to `clock`: as it `stated` it, and as it is `placed`."""

    clock: int = 0
    stated: int = 0
    placed: int = 0


class Timeline:
    """Places the events of one stream, which it takes in the order of their recording."""

    def __init__(self, leads: Leads) -> None:
        self._leads = leads
        self._reaches: dict[str, list[_Reach]] = {}
        self._heard: dict[str, dict[str, int]] = {}

    def place(self, event: Event) -> Event:
        """The event at its corrected instant, but never before one that it followed. 0 stays 0."""
        reaches = self._reaches.setdefault(event.device, [_Reach()])
        last, at, data = reaches[-1], event.at, event.data
        if at > 0:
            at = min(max(1, at + self._leads.shift(event)), MAX_INSTANT - 1)
            at = max(at, last.placed) if event.at >= last.stated else at
        if CONTEXT in data:
            heard = self._heard.setdefault(event.device, {})
            for device, clock in marks(context(event).get("after")).items():
                heard[device] = max(clock, heard.get(device, clock))
                at = max(at, self._reach(device, clock).placed)
            data = {key: value for key, value in data.items() if key != CONTEXT}
        reaches.append(_Reach(event.clock, max(last.stated, event.at), max(last.placed, at)))
        return event if at == event.at and data is event.data else event._replace(at=at, data=data)

    def to_follow(self, device: str, now: int) -> dict[str, int]:
        """What an event of `device` must name in order to come last: no more than its earlier ones did."""
        in_turn = now >= self._reach(device, MAX_CLOCK).stated
        heard = {**self._heard.get(device, {}), device: MAX_CLOCK} if in_turn else {}
        latest = {other: reaches[-1] for other, reaches in self._reaches.items() if reaches[-1].stated > 0}
        return {other: last.clock for other, last in latest.items() if last.clock > heard.get(other, 0)}

    def _reach(self, device: str, clock: int) -> _Reach:
        reaches = self._reaches.get(device) or [_Reach()]
        return reaches[max(0, bisect_right(reaches, clock, key=itemgetter(0)) - 1)]


def context(event: Event) -> Mapping[str, Any]:
    found = event.data.get(CONTEXT)
    return found if isinstance(found, dict) else {}


def marks(value: object) -> dict[str, int]:
    """A clock for each device, less whatever else the value holds."""
    pairs = value.items() if isinstance(value, dict) else ()
    return {device: clock for device, clock in pairs if type(clock) is int and 0 < clock < MAX_CLOCK}


def _lead(event: Event) -> Lead | None:
    try:
        lead = Lead(**{key: value for key, value in event.data.items() if key in Lead._fields})
    except TypeError:
        return None
    sound = tuple(map(type, lead)) == (str, int, int, int, bool) and abs(lead.by) <= 2 * HORIZON
    return lead if sound and event.kind == "lead" else None
