"""Characters in the journal: one stream each, whose replay is the sheet."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.game.editions import EDITIONS, carrying
from larpref.game.glimpses import (
    BORN,
    GLIMPSE,
    REPLACES,
    SEEN,
    Marks,
    born,
    includes,
    is_glimpse,
    known,
    outdated,
    replaced,
)
from larpref.game.notices import speaks_to_all
from larpref.game.replay import Played, creation, play, read_action, resumed
from larpref.game.rules import arrivals, current_rules, pin, replay_basis, rules_named
from larpref.journal import CREATE, REDO, UNDO, Draft, Event, Journal, Projection
from larpref.larp.actions import Action, Adopt, Edit, Outfit, Phase, stored
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.legacy import RULEBOOK
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Outcome, Step
from larpref.rulebook import Rulebook

SHEETS = "sheet/"
TEMPLATES = "template/"
ARCHIVE = "archive/"
_ID = re.compile(r"[^/\x00-\x1f]{1,100}")
"""What fits in a route and in a code."""
_RENAMING = ("adopt", "edit", "outfit", GLIMPSE, CREATE)
_LISTINGS = "listing"
"""The topic of their memos."""
_COMMON = ("phase", "outfit")
_CLOCK_LEAD_MS = 1000
"""A creation is dated only by its clock, which runs ahead of the time by one for each event of a batch."""


class Entry(NamedTuple):
    """A line of history: an event with its explanation or, with no event, what fell due at `at`."""

    at: int
    event: Event | None
    action: Action | None
    steps: tuple[Step, ...]
    outcome: Outcome


class Listing(NamedTuple):
    """What is known of a character without replaying their blows, unless they were renamed."""

    id: str
    name: str
    monster: bool
    touched: int
    rulebook: str = RULEBOOK
    """The name of the rulebook that the sheet belongs to."""


class Characters:
    """Reads sheets, and drafts the events that change them. The caller saves the drafts."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.replays = Projection(journal, Played(journal=journal), play, basis=partial(outdated, journal))
        self._serials = count()
        self._listings: dict[str, tuple[int, Listing | None]] = {}
        self._created: tuple[Event | None, Sheet | None] = (None, None)
        self._arrivals: dict[str, int] = {}

    def listings(self, *, archived: bool = False) -> list[Listing]:
        """The characters in play, or those put away, in the order of their creation."""
        found = (self._listing(stream) for stream in self._journal.streams(SHEETS))
        return [row for row in found if row and self.is_archived(row.id) == archived]

    def listing(self, id: str) -> Listing | None:
        return self._listing(SHEETS + id)

    def exists(self, id: str) -> bool:
        return self._listing(SHEETS + id) is not None

    def sheet(self, id: str, now: int | None = None) -> Sheet:
        """The sheet at `now`, by default the present."""
        return self.elapsed(id, now).sheet

    def elapsed(self, id: str, now: int | None = None) -> Outcome:
        """The sheet at `now`, with what fell due since its last event."""
        played = self.played(id)
        if played.outcome is None:
            raise Refusal("larp.no_such_character")
        return advance(played.outcome.sheet, self._journal.now() if now is None else now, played.rules)

    def played(self, id: str) -> Played:
        """The replay of all a sheet's events. One that lacked a rulebook starts again when any arrives."""
        stream = SHEETS + id
        if self.replays.state(stream).unread and self._arrivals.get(id) != (count := arrivals(self._journal)):
            self._arrivals[id] = count
            self.replays.forget(stream)
        return self.replays.state(stream)

    def as_of(self, instant: int) -> dict[str, Played]:
        """The characters who were in play at an instant, replayed up to it."""
        found, entered = {}, self._journal.entered
        for row in filter(None, map(self._listing, self._journal.streams(SHEETS))):
            past = [event for event in self._journal.live(SHEETS + row.id) if event.at <= instant]
            there = any(event.kind != CREATE or entered(event) <= instant + _CLOCK_LEAD_MS for event in past)
            shelved = [event for event in self._journal.live(ARCHIVE + row.id) if event.at <= instant]
            if there and not (shelved and shelved[-1].data.get("archived")):
                found[row.id] = self.replays.after(SHEETS + row.id, len(past))
        return found

    def playable_rules(self, id: str) -> Rulebook:
        """`rules_of`, or a refusal if this phone cannot read the sheet's rulebook."""
        rules, listing = self.rules_of(id), self._listing(SHEETS + id)
        if listing and listing.rulebook != rules.name:
            raise Refusal("update.rulebook", name=listing.rulebook)
        return rules

    def rules_of(self, id: str) -> Rulebook:
        """The rules in force if the sheet belongs to that rulebook, or else the last it was played under."""
        rules, listing = current_rules(self._journal), self._listing(SHEETS + id)
        if listing is None or listing.rulebook == rules.name:
            return rules
        return self.played(id).rules

    def outcome(self, event: Event) -> Outcome | None:
        """What a recorded event did."""
        if self._journal.live(event.stream)[-1:] == [event]:
            return self.replays.state(event.stream).outcome
        return play(self.replays.before(event.stream, event.id), event).outcome

    def history(self, id: str) -> Iterator[Entry]:
        """Newest first, and worked out only as far as it is read."""
        stream = SHEETS + id
        until = self._journal.now()
        for event in reversed(self._journal.live(stream)):
            outcome, rules, action, *_ = play(self.replays.before(stream, event.id), event)
            if outcome is None:
                return
            passed = advance(outcome.sheet, until, rules)
            for at in sorted({step.at for step in passed.steps}, reverse=True):
                yield Entry(at, None, None, tuple(step for step in passed.steps if step.at == at), passed)
            yield Entry(
                self._journal.entered(event) if event.kind == CREATE else event.at,
                event,
                action,
                outcome.steps,
                outcome,
            )
            until = event.at

    def create(self, sheet: Sheet, id: str | None = None) -> tuple[str, Draft]:
        """A new character's id and first event. It is dated 0, so that any blow can be back-dated."""
        id = id or self.new_id()
        data = {"sheet": sheet.model_dump(mode="json", exclude_defaults=True)}
        return id, self.draft(id, CREATE, data, self._rules_for(sheet), at=0)

    def age(self, id: str) -> int | None:
        """For how many seconds a character has been in play. None if only a code knew, and did not say."""
        since, now = born(self._journal, SHEETS + id), self._journal.now()
        return None if since is None else max(0, now - max(0, since)) // 1000

    def known(self, id: str) -> Marks:
        """What a code of this sheet accounts for."""
        return known(self._journal, SHEETS + id)

    def own_entries(self, id: str, seen: Marks) -> list[Event]:
        """What was played here on a sheet, unknown to a code. Phases and the desk's word are nobody's own."""
        journal = self._journal
        events = (
            e for e in journal.live(SHEETS + id) if e.device == journal.device and not includes(seen, e)
        )
        return [event for event in events if event.kind not in (CREATE, GLIMPSE, *_COMMON)]

    def glimpse(
        self, id: str, sheet: Sheet, seen: Marks, replaces: Sequence[Event] = (), age: int | None = None
    ) -> Draft:
        """The event for a scanned sheet, which creates it if need be. Its `age` is in seconds."""
        data: dict[str, Any] = {"sheet": sheet.model_dump(mode="json", exclude_defaults=True)}
        data |= {SEEN: dict(seen)} | ({REPLACES: [event.id for event in replaces]} if replaces else {})
        kind, at = (GLIMPSE, None) if self.exists(id) else (CREATE, 0)
        data |= {BORN: self._journal.now() - age * 1000} if kind == CREATE and age is not None else {}
        return self.draft(id, kind, data, self._rules_for(sheet), at)._replace(after=seen)

    def with_glimpse(self, id: str, sheet: Sheet, seen: Marks, replaces: Sequence[Event] = ()) -> Sheet:
        """What `glimpse` would make of the sheet now, for a code that knows something new."""
        journal, live = self._journal, self._journal.live(SHEETS + id)
        gone = {*(event.id for event in replaces), *replaced(live)}
        rest = [
            e for e in live if e.kind not in (CREATE, GLIMPSE) and e.id not in gone and not includes(seen, e)
        ]
        played = resumed(Played(Outcome(sheet, sheet, ()), self.rules_of(id), None, journal), rest)
        return advance(played.outcome.sheet if played.outcome else sheet, journal.now(), played.rules).sheet

    def undo(self, event: Event) -> list[Draft]:
        """Takes an event back. A phase goes whole, however many phones gave it."""
        alike = (event.kind, event.data.get("number"))
        live = self._journal.live(event.stream) if event.kind == "phase" else []
        twins = [
            each for each in live if (each.kind, each.data.get("number")) == alike and each.id != event.id
        ]
        if not speaks_to_all(self._journal):
            # A hub refuses their undo of another device's event: a staff phone finishes the job.
            twins = [each for each in twins if each.device == self._journal.device]
        return self.take_back([*twins, event])

    def act(self, id: str, action: Action, *, at: int | None = None) -> Draft:
        """The event for `action`, now or at an earlier instant. Raises the engine's refusal, if any."""
        stream = SHEETS + id
        later = [] if at is None else [event for event in self._journal.live(stream) if event.at > at]
        played = self.replays.before(stream, later[0].id) if later else self.replays.state(stream)
        if played.outcome is None:
            raise Refusal("larp.no_such_character")
        now = self._journal.now() if at is None else at
        rules = self._rules_for(action.sheet) if isinstance(action, Adopt) else self.playable_rules(id)
        apply(advance(played.outcome.sheet, now, played.rules).sheet, action, now, rules)
        return self.draft(id, action.kind, stored(action), rules, at)

    def act_in_turn(self, id: str, actions: Sequence[Action]) -> list[Draft]:
        """The events for actions that build on one another, to be saved together."""
        sheet, now, rules = self.sheet(id), self._journal.now(), self.playable_rules(id)
        for action in actions:
            sheet = apply(sheet, action, now, rules).sheet
        return [self.draft(id, action.kind, stored(action), rules) for action in actions]

    def last_phase(self) -> tuple[int, int | None]:
        """The highest phase given to a character in play, and when. (0, None) before the first."""
        ids = self._in_the_game()
        number = max((self.sheet(id).phase for id in ids), default=0)
        events = (event for id in ids for event in self._journal.live(SHEETS + id) if event.kind == "phase")
        return number, min((event.at for event in events if event.data.get("number") == number), default=None)

    def start_phase(self, number: int, among: Callable[[Listing], bool] | None = None) -> list[Draft]:
        """Phase `number` for each character in play who has not had it. `phases.py` tells other devices."""
        ids = [id for id in self._in_the_game(among) if self.sheet(id).phase < number]
        return [self.act(id, Phase(number=number)) for id in ids]

    def phases_given(self) -> list[Event]:
        """The events of every phase, on every sheet."""
        events = (e for each in self._journal.streams(SHEETS) for e in self._journal.live(each))
        return [event for event in events if event.kind == "phase" and read_action(event)]

    def take_back(self, events: Sequence[Event], *, again: bool = False) -> list[Draft]:
        """Undoes events whatever was recorded since, or redoes them."""
        return [Draft(event.stream, REDO if again else UNDO, {"target": event.id}) for event in events]

    def is_archived(self, id: str) -> bool:
        events = self._journal.live(ARCHIVE + id) if self._journal.size(ARCHIVE + id) else []
        return bool(events and events[-1].data.get("archived"))

    def archive(self, id: str, *, archived: bool = True) -> Draft:
        """Puts a character away, or brings one back. Nothing is ever deleted."""
        return Draft(ARCHIVE + id, "set", {"archived": archived})

    def draft(
        self, id: str, kind: str, data: dict[str, Any], rules: Rulebook, at: int | None = None
    ) -> Draft:
        needs = () if self._journal.live(EDITIONS + rules.digest) else carrying(rules, self._journal)
        return Draft(SHEETS + id, kind, data | pin(rules), at, needs)

    def new_id(self) -> str:
        return f"{self._journal.now():011x}{next(self._serials) % 4096:03x}{os.urandom(4).hex()}"

    def _rules_for(self, sheet: Sheet) -> Rulebook:
        if (rules := rules_named(self._journal, sheet.rulebook)) is None:
            raise Refusal("codes.rulebook.needed", name=sheet.rulebook)
        return rules

    def _in_the_game(self, among: Callable[[Listing], bool] | None = None) -> list[str]:
        """The characters in play under the rulebook in force."""
        name = current_rules(self._journal).name
        return [row.id for row in self.listings() if row.rulebook == name and (not among or among(row))]

    def _listing(self, stream: str) -> Listing | None:
        revision = self._journal.revision(stream)
        if (cached := self._listings.get(stream)) and cached[0] == revision:
            return cached[1]
        journal, id = self._journal, stream.removeprefix(SHEETS)
        if (memo := journal.memos.get(_LISTINGS, stream)) and (
            not memo[0] or memo[0] == replay_basis(journal)
        ):
            self._listings[stream] = (revision, Listing(id, *memo[1:]))
            return self._listings[stream][1]
        events = journal.live(stream)
        listing = None
        sheet = self._first_sheet(events)
        if sheet and _ID.fullmatch(id):
            naming = [event for event in events if event.kind in _RENAMING]
            if renamed := any(_renames(event, sheet) for event in naming):
                # Only the replay knows whether it applied, and a rulebook that arrives may change that.
                played = self.played(id)
                sheet = played.outcome.sheet if played.outcome else sheet
                revision = -1 if played.unread else revision
            touched = max(event.clock for event in events)
            listing = Listing(id, sheet.name, sheet.monster, touched, sheet.rulebook)
            # An update may make more of what this version cannot read.
            if revision >= 0 and all(event.kind == CREATE or read_action(event) for event in naming):
                in_doubt = renamed or sum(event.kind == CREATE for event in naming) > 1
                journal.memos.put(_LISTINGS, stream, [replay_basis(journal) if in_doubt else 0, *listing[1:]])
        self._listings[stream] = (revision, listing)
        return listing

    def _first_sheet(self, events: Sequence[Event]) -> Sheet | None:
        """Kept for the stream that was listed last, which each of its blows lists again."""
        for event in events:
            if event is not self._created[0] and event.kind == CREATE:
                self._created = event, creation(event)[0]
            if event is self._created[0] and self._created[1]:
                return self._created[1]
        return None


def _renames(event: Event, sheet: Sheet) -> bool:
    """Whether an event would change what a listing says of this sheet."""
    match event.kind == CREATE or read_action(event):
        case True:
            return is_glimpse(event) and (creation(event)[0] or sheet).name != sheet.name
        case Adopt(sheet=new):
            return (new.name, new.monster, new.rulebook) != (sheet.name, sheet.monster, sheet.rulebook)
        case Outfit(before=before, after=after):
            return before.name != after.name
        case Edit(name=name, monster=monster):
            return name not in (None, sheet.name) or monster not in (None, sheet.monster)
    return False
