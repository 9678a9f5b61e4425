"""Reads a journal as the screens do, then carries on with the weekend."""

import json
from contextlib import contextmanager
from datetime import datetime

from larpref.errors import Refusal
from larpref.exchange.codes import fingerprint, sheet_code
from larpref.exchange.event_file import read_events, write_events
from larpref.exchange.lists.writer import entries, write_list
from larpref.exchange.merging import open_conflicts
from larpref.game.announcements import announcements
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.encounters import Encounters
from larpref.game.games import game_of
from larpref.game.log import Log
from larpref.game.registry import Registry
from larpref.game.rules import change_rules, current_rules
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.wording import larp, tabletop
from tests.breaking.support import SYSTEMS, TRANSLATORS, worded
from tests.default_game import new_sheet


def shown(*values):
    """Fails on text that could not be sent to a screen."""
    json.dumps(values, ensure_ascii=False, default=str).encode()


def dated(journal, instant):
    datetime.fromtimestamp(journal.wall_time(instant) / 1000)


@contextmanager
def may_refuse():
    try:
        yield
    except Refusal as refusal:
        worded(refusal)


def tour(journal):
    rules = current_rules(journal)
    fingerprint(rules)
    _sheets(journal, rules)
    _desk(journal, rules)
    _tables(journal)
    shown(game_of(journal).stored(), Log(journal).entries(withdrawn=True), announcements(journal))
    journal.append(change_rules(rules), Characters(journal).create(new_sheet("Neuve", pv=3))[1])
    assert read_events(write_events(journal.all_events())) == journal.all_events()


def _sheets(journal, rules):
    characters = Characters(journal)
    shown(Bestiary(journal).creatures())
    for row in characters.listings() + characters.listings(archived=True):
        sheet = characters.sheet(row.id)
        shown(row, sheet.model_dump(mode="json"), sheet_code(row.id, sheet, journal.now(), rules=rules))
        for entry in characters.history(row.id):
            dated(journal, entry.at)
            for t in TRANSLATORS:
                shown(
                    larp.action_title(t, rules, entry.action),
                    [larp.step_text(t, step) for step in entry.steps],
                )
        with may_refuse():
            journal.append(characters.act(row.id, Blow(call=Call())))
    number, since = characters.last_phase()
    dated(journal, since or 0)
    with may_refuse():
        journal.append(*characters.start_phase(number + 1))


def _desk(journal, rules):
    registry = Registry(journal)
    shown(list(open_conflicts(registry).values()))
    write_list(entries(registry), rules, TRANSLATORS[0], "csv")
    for record in registry.records():
        shown(record.id, record.person.model_dump(mode="json"), record.checks, record.conflicts)
        for check in record.checks:
            dated(journal, check.at)
        checks = [] if record.unread else [registry.check(record.id, "accepted", "Accueil")]
        journal.append(*checks, registry.update(record.id, pv=5))


def _tables(journal):
    encounters = Encounters(journal)
    for system in SYSTEMS:
        shown(list(encounters.cast(system)))
        for heading in encounters.headings(system):
            shown(heading, encounters.result(system, heading.id).state.model_dump(mode="json"))
            dated(journal, heading.at)
            for event, steps in encounters.history(system, heading.id):
                dated(journal, event.at)
                for t in TRANSLATORS:
                    shown(tabletop.move_title(t, system, event.kind))
                    shown([tabletop.step_text(t, step) for step in steps])
