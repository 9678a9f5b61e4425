"""Phones with clocks of their own, which meet by files and codes as the screens have them do."""

import asyncio

from larpref.exchange.codes import Origin, read_code, sheet_code
from larpref.exchange.event_file import read_parcel, write_journal
from larpref.exchange.receiving import take_in
from larpref.exchange.scans import accepting, choices, drift_of
from larpref.game.characters import SHEETS, Characters
from larpref.game.phases import catch_up
from larpref.game.rules import current_rules, vary_rules
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Blow
from tests.default_game import new_sheet, parse_call

SECOND, MINUTE, HOUR, DAY = 1000, 60_000, 3_600_000, 86_400_000


class World:
    """The true time."""

    def __init__(self):
        self.now = 1_800_000_000_000

    def wait(self, ms):
        self.now += ms

    def device(self, error=0):
        return Device(self, error)


class Device:
    def __init__(self, world, error):
        self.world, self.error, self.store = world, error, MemoryStore()
        self.restart()

    def restart(self):
        self.journal = Journal(self.store, wall=lambda: self.world.now + self.error)
        self.characters = Characters(self.journal)

    def set_clock(self, error):
        self.journal.now()
        self.error = error
        self.journal.now()

    def save(self, *drafts):
        self.world.wait(SECOND)
        return self.journal.append(*drafts)

    def create(self, id="p", **figures):
        self.save(self.characters.create(new_sheet(id, **figures), id)[1])

    def act(self, action, id="p"):
        return self.save(self.characters.act(id, action))[0]

    def call(self, text, id="p"):
        return self.act(Blow(call=parse_call(text)), id)

    def undo(self, id="p"):
        target = self.journal.undoable(SHEETS + id, own=True)
        self.save(*self.characters.undo(target))
        return target

    def vary(self, **changes):
        rules = current_rules(self.journal)
        self.save(vary_rules(rules, rules.varied(rules.changes() | changes)))

    def sheet(self, id="p"):
        return self.characters.sheet(id)

    def left(self, id="p"):
        """The seconds left to each effect."""
        return {each.key: (each.ends - self.journal.now()) / SECOND for each in self.sheet(id).effects}

    def file(self):
        return write_journal(self.journal)

    def take(self, source):
        content = source if isinstance(source, bytes) else source.file()
        return asyncio.run(take_in(self.journal, read_parcel(content)))

    def code(self, id="p"):
        now = self.journal.now()
        origin = Origin(
            seen=self.characters.known(id), device=self.journal.device, at=now, age=self.characters.age(id)
        )
        return sheet_code(id, self.sheet(id), now, origin=origin)

    def offers(self, code):
        shared = read_code(code, self.journal.now())
        return shared, choices(self.characters, shared, shared.sheet, current_rules(self.journal))

    def scan(self, code, way=None):
        """Takes the main button, unless told which."""
        shared, offered = self.offers(code)
        choice = next(each for each in offered if way in (None, each.way))
        drift = drift_of(self.journal, shared, self.journal.now())
        self.journal.append(*drift.drafts, *accepting(self.characters, shared, shared.sheet, choice))
        self.journal.append(*catch_up(self.journal, [SHEETS + shared.id]))
        return choice


def meet(*devices):
    """Everyone takes everyone's file, until nothing is new."""
    for _ in range(10):
        receipts = [one.take(other) for one in devices for other in devices if one is not other]
        if not any(receipt.new or receipt.drift.drafts for receipt in receipts):
            return
    raise AssertionError("the devices never settle")
