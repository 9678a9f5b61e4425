"""Phases for a whole game: a notice that any device may hear, and the copy that it becomes on each sheet.

A sheet's stream needs no other, so a notice changes nothing by itself: `catch_up` drafts what it calls for.
"""

import os
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.game.characters import ARCHIVE, SHEETS, Characters, Listing
from larpref.game.editions import EDITIONS
from larpref.game.glimpses import born, outdated
from larpref.game.notices import FORMAT, PHASES, own_sheets, signature
from larpref.game.replay import NOTICE
from larpref.game.rules import STREAM as RULES
from larpref.game.rules import current_rules, rules_at
from larpref.journal import UNDO, Draft, Event, Journal
from larpref.journal.events import recording_order
from larpref.rulebook.values import MAX_NUMBER

START, CANCEL = "start", "cancel"


class Notice(NamedTuple):
    """A phase that began `at`. Its copies name its `key`. A cancellation has none."""

    event: Event
    number: int
    at: int
    by: str
    key: str | None


class Undoing(NamedTuple):
    """What taking a phase back involves: its `events` on sheets, and since when it was `announced`."""

    number: int
    events: list[Event]
    announced: int | None = None


def read_notice(event: Event) -> Notice | None:
    """None for what this version cannot read."""
    data = event.data
    number, ago, key = data.get("number"), data.get("ago", 0), data.get("key")
    if data.get("format") != FORMAT or type(number) is not int or not 0 < number <= MAX_NUMBER:
        return None
    if event.kind == START and isinstance(key, str) and type(ago) is int and ago >= 0:
        return Notice(event, number, max(1, event.at - ago), signature(event), key)
    return Notice(event, number, event.at, signature(event), None) if event.kind == CANCEL else None


class Board:
    """What `PHASES` says. A cancellation voids every earlier notice of its number, known to it or not."""

    def __init__(self, journal: Journal) -> None:
        self.all = list(filter(None, map(read_notice, journal.live(PHASES))))
        self.standing: list[Notice] = []
        self._cancelled: dict[int, int] = {}
        for notice in self.all:
            if notice.key is None:
                self._cancelled[notice.number] = notice.at
                self.standing = [each for each in self.standing if each.number != notice.number]
            else:
                self.standing.append(notice)
        self.standing.sort(key=lambda notice: (notice.at, notice.number))
        self._void = {each.key for each in self.all} - {each.key for each in self.standing}

    def voids(self, copy: Event) -> bool:
        """A phase that was given by hand goes too, if it was given before the cancellation."""
        if isinstance(key := copy.data.get(NOTICE), str):
            return key in self._void
        return copy.at <= self._cancelled.get(copy.data["number"], -1)


def last_phase(journal: Journal, characters: Characters) -> tuple[int, int | None]:
    """The highest phase and when it began, counting one that was announced before any sheet was here."""
    number, at = characters.last_phase()
    if higher := [notice for notice in Board(journal).standing if notice.number > number]:
        given = {_key(event) for stream in journal.streams(SHEETS) for event in journal.stored(stream)}
        for notice in higher:
            if notice.number > number and notice.key not in given:
                number, at = notice.number, notice.at
    return number, at


def start_phase(
    journal: Journal, number: int, by: str = "", *, notify: bool = True, characters: Characters | None = None
) -> list[Draft]:
    """The phase on each sheet in play that lacks it, then the notice. Nothing if all that is done.

    The notice comes last, so whoever fetches these events in order has no copy to make. A joined player
    or crew member gives it to their own sheets, and tells nobody.
    """
    characters, own = characters or Characters(journal), own_sheets(journal)
    if current_rules(journal).phases is None:
        raise Refusal("sheets.no_phases")
    if not 0 < number <= MAX_NUMBER:
        raise Refusal("notices.bad_number", limit=MAX_NUMBER)
    drafts = characters.start_phase(number, own)
    if own or not notify:
        return drafts
    if not drafts and any(notice.number >= number for notice in Board(journal).standing):
        return []
    return _announced(drafts, number, by)


def latest_phase(journal: Journal, characters: Characters, *, notify: bool = True) -> Undoing | None:
    """The phase that was started last, as far as this device may take it back."""
    own, events = own_sheets(journal), characters.phases_given()
    notices = Board(journal).standing if notify and not own else []
    if own:
        events = [event for event in events if event.device == journal.device]
    # A copy may be made long after a later phase began, so its notice stands for it.
    keys = {notice.key for notice in notices}
    given = {_key(event) for stream in journal.streams(SHEETS) for event in journal.stored(stream)}
    alive = set(map(_key, events))
    starts = [event for event in events if _key(event) not in keys]
    starts += [each.event for each in notices if each.key in alive or each.key not in given]
    if not starts:
        return None
    number = max(starts, key=recording_order).data["number"]
    announced = min((notice.at for notice in notices if notice.number == number), default=None)
    return Undoing(number, [event for event in events if event.data["number"] == number], announced)


def undo_phase(characters: Characters, phase: Undoing, by: str = "") -> list[Draft]:
    cancel = [] if phase.announced is None else [_notice(CANCEL, phase.number, by)]
    return [*characters.take_back(phase.events), *cancel]


def redo_phase(journal: Journal, characters: Characters, phase: Undoing, by: str = "") -> list[Draft]:
    """Brings a phase back where it stood. One that was announced is announced again."""
    if phase.announced is None:
        return characters.take_back(phase.events, again=True)
    first = {event.stream: event for event in reversed(phase.events)}
    drafts = [Draft(event.stream, event.kind, event.data, event.at) for event in first.values()]
    now = journal.now()
    *copies, notice = _announced(drafts, phase.number, by, ago=max(0, now - phase.announced))
    return [*copies, notice._replace(at=now)]


def catch_up(journal: Journal, streams: Collection[str]) -> list[Draft]:
    """What the notices call for, once events of these streams have arrived."""
    if not journal.stored(PHASES):
        return []
    if any(stream in (PHASES, RULES) or stream.startswith(EDITIONS) for stream in streams):
        streams = journal.streams(SHEETS)
    ids = {stream.partition("/")[2] for stream in streams if stream.startswith((SHEETS, ARCHIVE))}
    board, characters, own = Board(journal), Characters(journal), own_sheets(journal)
    drafts: list[Draft] = []
    for row in filter(None, map(characters.listing, sorted(ids))):
        copies = _Copies(journal, board, SHEETS + row.id)
        stale = [event for event in copies.stale() if not own or event.device == journal.device]
        drafts += characters.take_back(stale)
        if not own or own(row):
            drafts += _given(journal, characters, row, copies.lacking(stale))
    return drafts


class _Copies:
    """The phases of one sheet, found without replaying it."""

    def __init__(self, journal: Journal, board: Board, stream: str) -> None:
        self._journal, self._board, self._stream = journal, board, stream
        self._live = [event for event in journal.live(stream) if _is_phase(event)]
        moves = [
            move
            for move in journal.trail(stream)
            if move.event is not move.touched and _is_phase(move.touched)
        ]
        last = {move.touched.id: move for move in moves}
        self._handled = set(last)
        self._declined = [
            move for move in last.values() if move.event.kind == UNDO and not board.voids(move.touched)
        ]

    def stale(self) -> list[Event]:
        """Copies of a cancelled phase, and twins of one that was undone here. What was redone stays."""
        redone = {event.data["number"] for event in self._live if event.id in self._handled}
        standing = (notice for notice in self._board.standing if notice.number not in redone)
        declined = {notice.key for notice in standing if self._declines(notice)}
        untouched = (event for event in self._live if event.id not in self._handled)
        return [event for event in untouched if self._board.voids(event) or _key(event) in declined]

    def lacking(self, stale: Sequence[Event]) -> Iterator[Notice]:
        """For each number that the sheet has not had, the first notice that found it in play."""
        kept = [event for event in self._live if event not in stale]
        had = {event.data["number"] for event in kept}
        for notice in self._board.standing:
            if notice.number in had or self._declines(notice) or notice.number <= self._stated():
                continue
            overtaken = any(e.data["number"] > notice.number and e.at <= notice.at for e in kept)
            if not overtaken and self._in_play(notice.at):
                had.add(notice.number)
                yield notice

    def _declines(self, notice: Notice) -> bool:
        return any(
            copy.data["number"] == notice.number and (_key(copy) == notice.key or undo.at >= notice.event.at)
            for undo, copy in self._declined
        )

    def _stated(self) -> int:
        """The last phase according to a scanned sheet or a correction."""
        told = outdated(self._journal, self._stream)
        events = (event for event in self._journal.live(self._stream) if event.id not in told)
        sheets = (event.data.get("sheet", event.data) for event in events)
        numbers = (sheet.get("phase") for sheet in sheets if isinstance(sheet, dict))
        return max((number for number in numbers if type(number) is int), default=0)

    def _in_play(self, instant: int) -> bool:
        journal = self._journal
        shelved = [e for e in journal.live(ARCHIVE + self._stream.removeprefix(SHEETS)) if e.at <= instant]
        put_away = shelved and shelved[-1].data.get("archived")
        return not put_away and (born(journal, self._stream) or 0) <= instant


def _given(
    journal: Journal, characters: Characters, row: Listing, notices: Iterator[Notice]
) -> Iterator[Draft]:
    """Under the rules of that moment, if this device has them."""
    for notice in notices:
        known = (rules_at(journal, notice.at), current_rules(journal))
        rules = next((each for each in known if each.name == row.rulebook), None)
        if rules and rules.phases:
            data = {"number": notice.number, NOTICE: notice.key}
            yield characters.draft(row.id, "phase", data, rules, min(notice.at, journal.now()))


def _announced(drafts: Sequence[Draft], number: int, by: str, ago: int = 0) -> list[Draft]:
    key = os.urandom(4).hex()
    copies = [draft._replace(data={**draft.data, NOTICE: key}) for draft in drafts]
    return [*copies, _notice(START, number, by, key=key, ago=ago)]


def _notice(kind: str, number: int, by: str, **more: object) -> Draft:
    data: dict[str, Any] = {"format": FORMAT, "number": number, "by": by, **more}
    return Draft(PHASES, kind, {name: value for name, value in data.items() if value})


def _is_phase(event: Event) -> bool:
    return event.kind == "phase" and type(event.data.get("number")) is int


def _key(copy: Event) -> str:
    key = copy.data.get(NOTICE)
    return key if isinstance(key, str) else ""
