"""What the rules send to the organisers: each time a sheet gains a reminder that the rulebook marks `logged`.

Nothing is recorded for it. It is read from the sheet's own events, so it follows their merges and undos.
"""

from typing import NamedTuple

from larpref.game.characters import SHEETS, Characters
from larpref.game.glimpses import includes, is_glimpse, seen_by
from larpref.game.replay import Played, play
from larpref.game.rules import current_rules
from larpref.journal import CREATE, Event, Journal
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Reminder


class Referral(NamedTuple):
    event: Event
    at: int
    sheet: str
    reminder: Reminder
    glimpses: tuple[Event, ...] = ()
    """The scans that showed it. On a phone that lacked the call, one of them stood for it."""


class Referrals:
    def __init__(self, journal: Journal, characters: Characters) -> None:
        self._journal, self._characters = journal, characters
        self._leads: dict[str, set[str]] = {}
        self._found: dict[str, tuple[object, list[Referral]]] = {}

    def all(self) -> list[Referral]:
        """On every sheet, put away or not."""
        in_force, characters = current_rules(self._journal), self._characters
        found = []
        for row in (*characters.listings(), *characters.listings(archived=True)):
            rules = in_force if row.rulebook == in_force.name else characters.rules_of(row.id)
            version = self._journal.revision(SHEETS + row.id), rules.digest
            if row.id not in self._found or self._found[row.id][0] != version:
                self._found[row.id] = version, self._read(row.id, rules)
            found += self._found[row.id][1]
        return found

    def _read(self, id: str, rules: Rulebook) -> list[Referral]:
        if rules.digest not in self._leads:
            self._leads[rules.digest] = _leads(rules)
        leads, stream = self._leads[rules.digest], SHEETS + id
        events = self._journal.live(stream) if leads else []
        recorded = repr([event.data for event in events])
        if not any(lead in recorded for lead in leads):
            return []
        logged = {key: row for key, row in rules.reminders.items() if row.logged}
        found, before = [], self._characters.replays.after(stream, 0)
        for count, event in enumerate(events, 1):
            after = self._characters.replays.after(stream, count)
            gained = set(_held(after)) - set(_held(before))
            if event.kind == "blow" and logged.keys() & _held(before):
                gained |= _left_by(event, before)
            at = self._journal.entered(event) if event.kind == CREATE else event.at
            found += [Referral(event, at, id, row) for key, row in logged.items() if key in gained]
            before = after
        own = {referral.event.id for referral in found}
        for glimpse in (event for event in events if is_glimpse(event) and event.id not in own):
            shown = (n for n, each in enumerate(found) if includes(seen_by(glimpse), each.event))
            if (last := max(shown, default=None)) is not None:
                found[last] = found[last]._replace(glimpses=(*found[last].glimpses, glimpse))
        return found


def _held(played: Played) -> tuple[str, ...]:
    return played.outcome.sheet.reminders if played.outcome else ()


def _left_by(blow: Event, before: Played) -> set[str]:
    """A sheet holds a reminder once, so a second call shows only on a sheet that has none."""
    assert before.outcome is not None
    bare = before.outcome._replace(sheet=before.outcome.sheet.but(reminders=()))
    return set(_held(play(before._replace(outcome=bare), blow)))


def _leads(rules: Rulebook) -> set[str]:
    """The keys that may lead to a logged reminder. A sheet whose events name none need not be replayed."""
    leads = {key for key, row in rules.reminders.items() if row.logged}
    tables = (rules.calls, rules.effects, rules.protections, rules.treatments) if leads else ()
    rows = [(key, repr(row)) for table in tables for key, row in table.items()]
    while more := {key for key, row in rows if any(repr(lead) in row for lead in leads)} - leads:
        leads |= more
    # What no event names, such as a state or a pool, may lead to one too: then every sheet is replayed.
    others = repr([rules.states, rules.pools, rules.places, rules.circumstances, rules.blows])
    return {""} if any(repr(lead) in others for lead in leads) else leads
