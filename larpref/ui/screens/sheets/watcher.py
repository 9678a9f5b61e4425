"""Signals the end of any character's timer, once, on whatever screen is showing.

The rules are imported only when some sheet may have a timer running.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from larpref.errors import Refusal
from larpref.journal import Event, Journal
from larpref.ui.app import App

SHEETS = "sheet/"
FIRST_SCAN_MS = 1500
REPLAYS_PER_TURN = 3
PAUSE_MS = 50


class Deadlines:
    """The next instant at which something ends, for each sheet that has one."""

    def __init__(self, journal: Journal) -> None:
        self.started = journal.now()
        self.revisions = {stream: journal.revision(stream) for stream in journal.streams(SHEETS)}
        self.unread = dict.fromkeys(self.revisions, self.started)
        """Sheets yet to be looked at, each with the instant from which its timers are signalled."""
        self.due: dict[str, int] = {}


def watch(app: App) -> None:
    state, now = app.service(Deadlines), app.now()
    for stream in app.journal.streams(SHEETS):
        revision = app.journal.revision(stream)
        if (known := state.revisions.get(stream)) == revision:
            continue
        state.revisions[stream] = revision
        if known is None:
            state.unread[stream] = now
        elif state.due.get(stream, now + 1) > now:
            state.unread.pop(stream, None)
            _plan(app, state, stream, now)
    _sleep(app, state)


def quiet_from(events: Sequence[Event]) -> int:
    """An instant by which all the timers of a sheet have surely ended, found without replaying it."""
    from larpref.larp.house_rules import DEFAULT_RULES, DURATIONS

    longest = max(getattr(DEFAULT_RULES, name) for name in DURATIONS)
    called, pv, bruised = 0, 0, False
    try:
        for event in events:
            data = event.data
            call, sheet = data.get("call", {}), data.get("sheet", data)
            if any(sheet.get(key) for key in ("effects", "grants", "bruise_heals", "wakes", "combat_ends")):
                return 2**53
            longest = max([longest, *(v for key, v in data.get("rules", {}).items() if key in DURATIONS)])
            called = max([called, data.get("seconds") or 0, *call.get("durations", ())])
            pv = max(pv, sheet.get("pv") or 0, sheet.get("pv_max") or 0)
            bruised = bruised or "temporaire" in call.get("qualifiers", ())
    except (AttributeError, TypeError):
        return 2**53
    # An effect may be followed by another, and PV lost to temporaire return one after another.
    seconds: int = max(called, longest) + longest * (1 + pv * bruised)
    return max((event.at for event in events), default=0) + seconds * 1000


def _sleep(app: App, state: Deadlines) -> None:
    instants = list(state.due.values())
    if state.unread:
        instants.append(max(state.started + FIRST_SCAN_MS, app.now() + PAUSE_MS))
    app.ticker.at(Deadlines, min(instants, default=None), partial(_wake, app, state))


async def _wake(app: App, state: Deadlines) -> None:
    replays = 0
    while state.unread and replays < REPLAYS_PER_TURN:
        stream, since = state.unread.popitem()
        if quiet_from(app.journal.live(stream)) > since:
            _plan(app, state, stream, since)
            replays += 1
    now = app.now()
    news = []
    for stream, due in list(state.due.items()):
        if due <= now:
            _plan(app, state, stream, now)
            news += _ended(app, stream, due, now)
    _sleep(app, state)
    if news:
        app.device.signal()
        app.toast("\n".join(news[:3]) + ("\n" + app.t("play.others", n=len(news) - 3) if news[3:] else ""))
        with suppress(Refusal):
            await app.journal.mark_time()


def _plan(app: App, state: Deadlines, stream: str, since: int) -> None:
    from larpref.journal.characters import Characters
    from larpref.larp.status import timers

    state.due.pop(stream, None)
    with suppress(Refusal):
        if running := timers(app.service(Characters).sheet(stream.removeprefix(SHEETS), since)):
            state.due[stream] = running[0].ends


def _ended(app: App, stream: str, since: int, now: int) -> list[str]:
    """One line on what ended between two instants, or none if it was undone or its owner put away."""
    from larpref.journal.characters import Characters
    from larpref.wording.larp import step_text

    characters, id = app.service(Characters), stream.removeprefix(SHEETS)
    if characters.is_archived(id):
        return []
    recent = takewhile(lambda entry: entry.at >= since, characters.history(id))
    passed = [entry for entry in recent if entry.event is None and entry.at <= now]
    text = " ".join(step_text(app.t, step) for entry in reversed(passed) for step in entry.steps)
    return [f"{passed[0].outcome.sheet.name} · {text}"] if passed else []
