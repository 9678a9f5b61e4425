"""From a sheet's events to the sheet.

Every event names the rulebook and house rules it was recorded under, and its countdowns run under them too,
so changing a rule never alters the past.
"""

from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple

from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.game.glimpses import (
    BORN,
    GLIMPSE,
    REPLACES,
    SEEN,
    Marks,
    footing,
    includes,
    is_glimpse,
    outdated,
    seen_by,
)
from larpref.game.rules import PIN, pinned
from larpref.journal import CREATE, Event, Journal
from larpref.journal.events import replay_order
from larpref.larp.actions import Action, Adopt, restored
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Outcome, Resolution
from larpref.rulebook import Rulebook, builtin

NOTICE = "notice"
"""By this field a phase names the notice that it is a copy of."""
_NEWER = ("extra_forbidden", "literal_error", "enum")
"""The faults that a newer version's data would have, as pydantic names them."""


class Played(NamedTuple):
    """A stream after some event, with that event's outcome and the rules it was recorded under."""

    outcome: Outcome | None = None
    rules: Rulebook = builtin()
    action: Action | None = None
    journal: Journal | None = None
    """Where the rulebooks that events name are found."""
    unread: int = 0
    """How many events so far were not fully understood: they take a newer version, or a missing rulebook."""
    glimpsed: Marks | None = None
    """The events that a scanned sheet already accounts for."""


def read_action(event: Event) -> Action | None:
    """The action that an event of a sheet records. None for a creation, or if it cannot be read."""
    kind, aside = ("adopt", (*PIN, SEEN, REPLACES)) if event.kind == GLIMPSE else (event.kind, (*PIN, NOTICE))
    try:
        return restored(kind, {k: v for k, v in event.data.items() if k not in aside})
    except (KeyError, ValidationError):
        return None


def is_readable(journal: Journal, event: Event) -> bool:
    """Whether this version understands all of a sheet's event, and has the rules that it names."""
    whole = creation(event)[1] if event.kind == CREATE else read_action(event) is not None
    return whole and pinned(journal, event.data) is not None


def creation(event: Event) -> tuple[Sheet | None, bool]:
    """The sheet that an event creates, without what a newer version added, and whether it is whole."""
    fields: Any = event.data.get("sheet")
    if event.kind != CREATE:
        return None, False
    try:
        return Sheet.model_validate(fields), set(event.data) <= {"sheet", SEEN, BORN, *PIN}
    except ValidationError as error:
        errors = error.errors()
    if any(fault["type"] in _NEWER for fault in errors):
        faults = {fault["loc"][0] for fault in errors if fault["loc"]}
        known = {name: value for name, value in fields.items() if name not in faults}
        bare: dict[str, Any] = {name: known[name] for name in ("name", "rulebook") if name in known}
        bare["figures"] = {}
        for part in (known, bare):
            with suppress(ValidationError):
                return Sheet.model_validate(part), False
    return None, False


def on_our_time(sheet: Sheet, event: Event, journal: Journal | None) -> Sheet:
    """The deadlines of a sheet that an event holds are on the clock of its device."""
    shift = journal.leads.shift(event) if journal else 0
    return sheet.retimed(lambda instant: max(0, instant + shift)) if shift else sheet


def play(played: Played, event: Event) -> Played:
    """An event that no longer applies, after an undo or a merge, changes nothing and says so.

    One whose rules cannot be read is played under the sheet's last ones, and counts as `unread`.
    """
    journal, named = played.journal, pinned(played.journal, event.data)
    rules = named or played.rules
    if (
        event.kind in (CREATE, GLIMPSE)
        and (is_glimpse(event) or played.glimpsed is not None)
        and played.outcome
    ):
        return _glimpsed(played, played.outcome.sheet, event, journal) if journal else played
    if event.kind == CREATE or played.outcome is None:
        created, whole = creation(event)
        unread = played.unread + (event.kind == CREATE and not (whole and named))
        if played.outcome:
            # Two desks put the same person in play, and were merged since.
            same = played.outcome.sheet
            return played._replace(outcome=Outcome(same, same, ()), unread=unread)
        created = created and on_our_time(created, event, journal)
        seen = None
        if journal and is_glimpse(event):
            seen = {} if event.id in outdated(journal, event.stream) else seen_by(event)
        return (
            Played(Outcome(created, created, ()), rules, None, journal, unread, seen) if created else played
        )
    # `apply` plays what fell due, but under the event's rules. Countdowns run under those they began with.
    sheet = played.outcome.sheet
    sheet = sheet if rules is played.rules else advance(sheet, event.at, played.rules).sheet
    action = read_action(event)
    if event.kind == "adopt" and isinstance(action, Adopt):
        action = action.but(sheet=on_our_time(action.sheet, event, journal))
    unread = played.unread + (action is None or named is None)
    try:
        if played.glimpsed and includes(played.glimpsed, event):
            raise Refusal("larp.already_glimpsed")
        if action is None or (named is None and rules.name != sheet.rulebook):
            raise Refusal("larp.unreadable_event")
        return Played(apply(sheet, action, event.at, rules), rules, action, journal, unread, played.glimpsed)
    except Refusal as refusal:
        skipped = Resolution(advance(sheet, event.at, rules).sheet, event.at, rules)
        skipped.explain("skipped", basis=None, cause=refusal)
        return Played(skipped.outcome(), rules, action, journal, unread, played.glimpsed)


def resumed(start: Played, events: Iterable[Event]) -> Played:
    return reduce(play, events, start)


def _glimpsed(played: Played, sheet: Sheet, event: Event, journal: Journal) -> Played:
    """The sheet is worked out afresh, from the best that is known and what that does not account for."""
    live, told = journal.live(event.stream), outdated(journal, event.stream)
    earlier = live[: bisect_left(live, replay_order(event), key=replay_order)]
    readable = [each for each in (*earlier, event) if not is_glimpse(each) or _shown(each)]
    after, named = played, pinned(journal, event.data)
    if (found := footing(readable, told)) and (base := _shown(found.base)):
        base, rules = on_our_time(base, found.base, journal), pinned(journal, found.base.data) or played.rules
        after = resumed(Played(Outcome(base, base, ()), rules, None, journal), found.events)
    result = Resolution(advance(sheet, event.at, played.rules).sheet, event.at, after.rules)
    result.sheet = advance(after.outcome.sheet if after.outcome else sheet, event.at, after.rules).sheet
    result.explain("adopted" if found and found.base is event else "glimpse_outdated", basis=None)
    unread = played.unread + (named is None or _shown(event) is None)
    return Played(
        result.outcome(), after.rules, read_action(event), journal, unread, found.seen if found else None
    )


def _shown(event: Event) -> Sheet | None:
    action = read_action(event)
    return action.sheet if isinstance(action, Adopt) else creation(event)[0]
