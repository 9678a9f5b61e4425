"""Signals the end of any character's timer, once, on whatever screen is showing.

What ended while the phone was locked or the app closed is listed on return.
What was found of each sheet is kept as a memo, so that a start looks only at those that changed since.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters
from larpref.game.fallen import has_fallen
from larpref.game.news import News
from larpref.game.rules import PIN, pinned, replay_basis
from larpref.journal import CREATE, Event, Journal
from larpref.larp.deadlines import advance
from larpref.larp.legacy import read_edit, read_sheet
from larpref.larp.status import timers
from larpref.ui.app import App
from larpref.ui.holder import role_of
from larpref.ui.syncing import rights_of

SIGNALLED = "signalled"
"""The preference that holds the instant up to which endings have been told."""
DUE = "due"
"""The topic of the memos: on what each rests, from when it holds, and the next ending or `NEVER`."""
FIRST_SCAN_MS = 600
LATE_MS = 5000
LISTED = 12
REPLAYS_PER_TURN = 3
SHEETS_PER_TURN = 20
PAUSE_MS = 50
NEVER = 2**53
RUNNING = ("effects", "grants", "bruise_heals", "state_ends", "care", "combat_ends")
"""The fields of a stored sheet that may hold a timer."""


class Ending(NamedTuple):
    at: int
    name: str
    text: str


class Deadlines:
    """The next instant at which something ends, for each sheet that has one."""

    def __init__(self, journal: Journal) -> None:
        self.started = journal.now()
        self.revisions = {stream: journal.revision(stream) for stream in journal.streams(SHEETS)}
        self.changes = News(journal)
        self.changes.streams()
        self.recalled = False
        self.unread = dict.fromkeys(self.revisions, int(journal.preferences.get(SIGNALLED, 0)))
        """Sheets yet to be looked at, each with the instant from which its timers are signalled."""
        self.due: dict[str, int] = {}
        self.news: list[Ending] = []
        self.unseen: list[Ending] = []
        """What was signalled while the app was out of view: a playing bell keeps it running."""
        self.followed = self.bell_loaded = False
        self.bell_basis: object = None


def watch(app: App) -> None:
    state, now = app.service(Deadlines), app.now()
    if not state.followed:
        state.followed = True
        app.after_each_action(partial(_follow, state))
    state.bell_basis = None
    changed = state.changes.streams()
    for stream in app.journal.streams(SHEETS) if changed is None else sorted(changed):
        revision = app.journal.revision(stream)
        if not stream.startswith(SHEETS) or (known := state.revisions.get(stream)) == revision:
            continue
        state.revisions[stream] = revision
        if known is None or (changed is None and stream not in state.due):
            state.unread.setdefault(stream, now)
        elif state.due.get(stream, now + 1) > now:
            state.unread.pop(stream, None)
            _plan(app, state, stream, now)
    _sleep(app, state)


def quiet_from(events: Sequence[Event], journal: Journal) -> int:
    """An instant by which all the timers of a sheet have surely ended, found without replaying it."""
    from larpref.larp.horizon import horizon

    called, points, words, pins = 0, 0, set[str](), {}
    try:
        for event in events:
            data = event.data
            pins[str([data.get(field) for field in PIN])] = data
            if call := data.get("call"):
                words.update(call.get("qualifiers", ()), call.get("effects", ()))
                called = max([called, *call.get("durations", ())])
                continue
            sheet = read_sheet(data["sheet"]) if "sheet" in data else read_edit(data)
            if any(sheet.get(field) for field in RUNNING):
                return NEVER
            called = max(called, data.get("seconds") or 0)
            points = max([points, *sheet.get("figures", {}).values()])
    except (AttributeError, TypeError):
        return NEVER
    # What one edition started may run on under the next.
    seconds = called
    for data in pins.values():
        if (rules := pinned(journal, data)) is None:
            return NEVER
        chain, endless = horizon(rules)
        if chain is None or (endless and (len(pins) > 1 or words & endless)):
            return NEVER
        bruises = rules.bruises if rules.bruises and (len(pins) > 1 or rules.bruises.call in words) else None
        seconds += chain + (bruises.every * (points - rules.life.floor) if bruises else 0)
    return max((event.at for event in events), default=0) + seconds * 1000


def _follow(state: Deadlines, app: App) -> None:
    if state.unseen and app.device.in_view:
        app.ticker.at(Deadlines, app.now(), partial(_wake, app, state))
    if not app.device.is_web_app or state.unread:
        return
    basis = (dict(state.due), app.journal.preferences.get("bell"), app.t, app.journal.wall_time(0))
    if basis != state.bell_basis:
        state.bell_basis = basis
        if state.due or state.bell_loaded:
            from larpref.ui.screens.sheets.bell import Ringer

            state.bell_loaded = True
            app.service(Ringer).follow(app, state.due)


def _sleep(app: App, state: Deadlines) -> None:
    instants = list(state.due.values())
    if state.unread:
        instants.append(max(state.started + FIRST_SCAN_MS, app.now() + PAUSE_MS))
    app.ticker.at(Deadlines, min(instants, default=None), partial(_wake, app, state))
    app.device.timers_running(bool(state.due))


async def _wake(app: App, state: Deadlines) -> None:
    if not state.recalled:
        _recall(app, state)
    replays, kept = 0, max(0, len(state.unread) - SHEETS_PER_TURN)
    while len(state.unread) > kept and replays < REPLAYS_PER_TURN:
        stream, since = state.unread.popitem()
        events = app.journal.live(stream)
        if events and quiet_from(events, app.journal) > since:
            _plan(app, state, stream, max(since, *map(app.journal.entered, events)))
            replays += 1
        else:
            _note(app, stream, 0, NEVER)
    now = app.now()
    for stream, due in list(state.due.items()):
        if due <= now:
            _plan(app, state, stream, now, untold=True)
            state.news += _ended(app, stream, due, now)
    _sleep(app, state)
    if state.news and not state.unread:
        app.device.signal(app.journal.wall_time(max(state.news).at))
        state.unseen += state.news
        state.news = []
    if state.unseen and app.device.in_view:
        news, state.unseen = sorted(state.unseen), []
        _tell(app, news, now)
        with suppress(Refusal):
            await app.journal.set_preferences(**{SIGNALLED: now})


def _tell(app: App, news: list[Ending], now: int) -> None:
    kit, t = app.kit, app.t
    if now - news[0].at < LATE_MS:
        more = [t("play.others", n=len(news) - 3)] if news[3:] else []
        app.toast("\n".join([*(f"{ending.name} · {ending.text}" for ending in news[:3]), *more]))
        return
    rows = []
    for at, name, text in news[-LISTED:]:
        when = app.journal.local_time(at)
        rows.append(kit.list_row(f"{name} · {when:%H:%M}", detail=text, icon="timer_off"))
    if len(news) > LISTED:
        rows.append(kit.caption(t("play.others", n=len(news) - LISTED)))
    app.panel(t("play.meanwhile"), *rows, kit.primary(t("common.ok"), app.close_panel))


def _recall(app: App, state: Deadlines) -> None:
    state.recalled, basis = True, _basis(app)
    for stream, since in list(state.unread.items()):
        memo = app.journal.memos.get(DUE, stream)
        if memo and memo[0] == basis + _is_registered(app.journal, stream) and memo[1] <= since < memo[2]:
            del state.unread[stream]
            if memo[2] != NEVER:
                state.due[stream] = memo[2]


def _note(app: App, stream: str, since: int, due: int) -> None:
    app.journal.memos.put(DUE, stream, [_basis(app) + _is_registered(app.journal, stream), since, due])


def _basis(app: App) -> int:
    return 4 * replay_basis(app.journal) + 2 * _has_everyone(app)


def _plan(app: App, state: Deadlines, stream: str, since: int, *, untold: bool = False) -> None:
    """If what ended before `since` is still `untold`, a start that follows a kill must find it again."""
    state.due.pop(stream, None)
    if _is_played_elsewhere(app, stream):
        _note(app, stream, 0, NEVER)
        return
    with suppress(Refusal):
        characters, id = app.service(Characters), stream.removeprefix(SHEETS)
        sheet = characters.sheet(id, since)
        if (running := timers(sheet)) and not has_fallen(sheet, characters.played(id).rules):
            state.due[stream] = running[0].ends
        if not characters.played(id).unread:
            _note(app, stream, since if untold else 0, state.due.get(stream, NEVER))


def _has_everyone(app: App) -> bool:
    if rights := rights_of(app):
        return rights.role != "player"
    return app.device.office is not None or role_of(app) in ("referee", "desk", "organiser")


def _is_registered(journal: Journal, stream: str) -> bool:
    return journal.size("person/" + stream.removeprefix(SHEETS)) > 0


def _is_played_elsewhere(app: App, stream: str) -> bool:
    """A hub or a merge brings every sheet to staff, who would never stop ringing for them all."""
    if not _has_everyone(app):
        return False
    journal, common = app.journal, ["phase", "outfit"]
    if _is_registered(journal, stream):
        common.append(CREATE)
    return not any(e.device == journal.device and e.kind not in common for e in journal.live(stream))


def _ended(app: App, stream: str, since: int, now: int) -> list[Ending]:
    """What ended between two instants. Nothing if undone, put away or played elsewhere."""
    from larpref.wording.larp import step_text

    characters, id = app.service(Characters), stream.removeprefix(SHEETS)
    if characters.is_archived(id) or _is_played_elsewhere(app, stream):
        return []
    recent = takewhile(lambda entry: entry.at >= since, characters.history(id))
    rules = characters.played(id).rules
    return [
        Ending(entry.at, entry.outcome.sheet.name, " ".join(step_text(app.t, step) for step in entry.steps))
        for entry in recent
        if entry.event is None and entry.at <= now
        if not has_fallen(advance(entry.outcome.before, entry.at - 1, rules).sheet, rules)
    ]
