"""Who is down or poisoned, kept up to date by reading only the sheets that changed or whose time is up."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from larpref.game.bestiary import Bestiary, Fate
from larpref.game.characters import ARCHIVE, SHEETS, TEMPLATES, Characters
from larpref.game.editions import EDITIONS
from larpref.game.news import News
from larpref.game.state_start import fall_of
from larpref.journal import CREATE, Journal
from larpref.larp.deadlines import advance
from larpref.larp.sheet import Sheet
from larpref.larp.status import timers
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK

EVENTS_PER_TURN = 1500
SHEET_COST = 10
"""In events."""
HISTORY_READ = 200


class Casualty(NamedTuple):
    """`down` and `poisoned` are the instants at which each began, or None."""

    id: str
    sheet: Sheet
    rules: Rulebook
    down: int | None
    poisoned: int | None
    entered: int
    """When its last event was recorded."""
    fate: Fate | None = None
    """A monster's. One that is out or respawning has no countdown, and is not counted as poisoned."""

    @property
    def final(self) -> bool:
        """Whether neither healing nor time ends its state."""
        state = self.rules.states.get(self.sheet.state)
        return state is not None and state.healed == "fails" and state.lasts is None


class Board:
    def __init__(self, journal: Journal, characters: Characters) -> None:
        self._journal, self._characters, self._news = journal, characters, News(journal)
        self._bestiary = Bestiary(journal)
        self.casualties: dict[str, Casualty] = {}
        self.unread: dict[str, None] = {}
        """The sheets that `follow` has yet to reach."""
        self._due: dict[str, int] = {}

    @property
    def due(self) -> int | None:
        """When a timer next ends, which may change a state."""
        return min(self._due.values(), default=None)

    def follow(self) -> None:
        """Reads a bounded share, latest news first, so that a large game does not hold the screen up."""
        journal, now, streams = self._journal, self._journal.now(), self._news.streams()
        if streams is None or any(stream.startswith(EDITIONS) for stream in streams):
            streams = {*journal.streams(SHEETS), *(SHEETS + id for id in self.casualties)}
        elif any(stream.startswith(TEMPLATES) for stream in streams):
            streams |= {SHEETS + id for id, case in self.casualties.items() if case.fate}
        ids = {stream.partition("/")[2] for stream in streams if stream.startswith((SHEETS, ARCHIVE))}
        for id in [*sorted(ids), *(id for id, due in self._due.items() if due <= now)]:
            self.unread.pop(id, None)
            self.unread[id] = None
        spent = 0
        while self.unread and spent < EVENTS_PER_TURN:
            id, _ = self.unread.popitem()
            spent += SHEET_COST + len(journal.stored(SHEETS + id))
            self._read(id, now)

    def _read(self, id: str, now: int) -> None:
        characters, journal = self._characters, self._journal
        self.casualties.pop(id, None)
        self._due.pop(id, None)
        if not characters.exists(id) or characters.is_archived(id):
            return
        sheet = characters.sheet(id, now)
        if running := [timer.ends for timer in timers(sheet) if timer.kind != "combat"]:
            self._due[id] = running[0]
        if sheet.state != OK or sheet.poisoned:
            rules = characters.played(id).rules
            down = None if sheet.state == OK else fall_of(characters, id, sheet.state).at
            fate = self._bestiary.fate(sheet, rules) if sheet.monster else None
            if fate in ("out", "respawning"):
                sheet = sheet.but(state_ends=None, state_paused=None, care=None, poisoned=False)
            poisoned = self._since(id, rules, lambda s: s.poisoned) if sheet.poisoned else None
            entered = max(map(journal.entered, journal.stored(SHEETS + id)))
            self.casualties[id] = Casualty(id, sheet, rules, down, poisoned, entered, fate)

    def _since(self, id: str, rules: Rulebook, holds: Callable[[Sheet], bool]) -> int:
        """When what holds of a sheet began to."""
        since = self._journal.now()
        for entry in islice(self._characters.history(id), HISTORY_READ):
            since, before = entry.at, entry.outcome.before
            if entry.event is None:
                before = advance(before, entry.at - 1, rules).sheet
            if not holds(before) or (entry.event and entry.event.kind == CREATE):
                break
        return since
