"""Three to five phones play, scan, undo, import and merge in any order, under wrong clocks.

The result is checked against what really happened, which the simulation notes as it goes.
"""

from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

import pytest

from larpref.game.characters import SHEETS
from larpref.game.identity import in_step
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.larp.actions import Blow, Heal
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.gear import Person
from tests.default_game import DEFAULT_RULES, new_sheet, parse_call
from tests.devices import DAY, HOUR, MINUTE, SECOND, World, meet

SHEET_IDS, PV, LONGEST = ("a", "b"), 90, 30
ERRORS = (0, 0, 0, 40 * SECOND, -MINUTE, HOUR, -HOUR, 365 * DAY, -3 * DAY)
LIST = [Person(name=name, figures={"pv": 4}) for name in ("Ana", "Bob", "Bob")]
BLOWS = ("1", "2", "1 critique", f"paralysie {LONGEST} s")


@dataclass
class Fact:
    """Something that happened at the true instant `at`. Its author knew the facts of `after`."""

    at: int
    subject: str
    what: object
    event: str
    after: frozenset[int]
    cancels: list[int] = field(default_factory=list)


class Simulation:
    def __init__(self, seed, *, jumps):
        self.random, self.world, self.jumps = Random(seed), World(), jumps
        self.devices = [
            self.world.device(self.random.choice(ERRORS)) for _ in range(self.random.randint(3, 5))
        ]
        self.facts, self.knows, self.files, self.codes = (
            [],
            {device: set() for device in self.devices},
            [],
            [],
        )
        self.glimpsed = {device: set() for device in self.devices}
        for id in SHEET_IDS:
            self.random.choice(self.devices).create(id, pv=PV, pa=3, uncapped=True)

    def run(self, steps):
        moves = [self.play] * 4 + [self.send, self.receive] * 2 + [self.show, self.scan] * 2
        moves += [self.undo, self.vary, self.import_list, self.decide, self.restart] + [
            self.jump
        ] * self.jumps
        for _ in range(steps):
            self.world.wait(self.random.choice((7 * SECOND, 20 * SECOND, 3 * MINUTE)))
            self.random.choice(moves)(device := self.random.choice(self.devices))
            for id in self.held(device):
                assert all(left <= LONGEST + 4 for left in device.left(id).values())
        meet(*self.devices)

    def held(self, device):
        return [id for id in SHEET_IDS if device.characters.exists(id)]

    def note(self, device, subject, what, event="", cancels=()):
        known = frozenset(self.knows[device] | self.glimpsed[device])
        self.facts.append(Fact(self.world.now, subject, what, event, known, list(cancels)))
        self.knows[device].add(len(self.facts) - 1)

    def numbers(self, events):
        ids = {event.id for event in events}
        return [n for n, fact in enumerate(self.facts) if fact.event in ids]

    def play(self, device):
        if held := self.held(device):
            id, text = self.random.choice(held), self.random.choice(BLOWS)
            heals = not self.jumps and self.random.random() < 0.25
            action = Heal(points=PV) if heals else Blow(call=parse_call(text))
            self.note(device, id, action, device.act(action, id).id)
            if not heals and text == BLOWS[-1]:
                assert device.left(id)["paralysie"] == pytest.approx(LONGEST, abs=4)

    def undo(self, device):
        for id in self.held(device):
            if (last := device.journal.undoable(SHEETS + id, own=True)) and last.kind != "glimpse":
                self.note(device, id, None, cancels=self.numbers([device.undo(id)]))
                return

    def show(self, device):
        for id in self.held(device):
            known = {n for n in self.knows[device] | self.glimpsed[device] if self.facts[n].subject == id}
            self.codes.append((id, device.code(id), known))
            if self.random.random() < 0.5:
                self.scan(self.random.choice(self.devices), self.codes[-1])

    def scan(self, device, shown=None):
        """Without `shown`, an old picture of a code."""
        if self.codes:
            id, code, known = shown or self.random.choice(self.codes)
            choice = device.scan(code)
            self.glimpsed[device] |= known
            self.note(device, id, None, cancels=self.numbers(choice.replaces))

    def send(self, device):
        self.files.append((device.file(), set(self.knows[device])))
        if self.random.random() < 0.5:
            self.receive(self.random.choice(self.devices), self.files[-1])

    def receive(self, device, sent=None):
        if self.files:
            content, known = sent or self.random.choice(self.files)
            device.take(content)
            self.knows[device] |= known

    def vary(self, device):
        name, usual = self.random.choice([("max_ps", 5), ("faiblesse_after_rage_s", 5)])
        value = usual + self.random.randrange(4)
        if value != current_rules(device.journal).setting(name):
            device.vary(**{name: value})
            self.note(device, name, value)

    def import_list(self, device):
        plan = plan_import(Registry(device.journal), LIST)
        assert plan.questions == []
        device.save(*plan.drafts)

    def decide(self, device):
        registry, decision = Registry(device.journal), self.random.choice(("accepted", "refused"))
        for record in registry.records():
            if record.person.name == "Ana":
                device.save(registry.check(record.id, decision, "desk"))
                device.journal.append(*in_step(device.journal, [record.id]))
                self.note(device, "Ana", decision)

    def restart(self, device):
        device.restart()

    def jump(self, device):
        device.set_clock(self.random.choice(ERRORS))

    def counted(self, subject):
        gone = {n for fact in self.facts for n in fact.cancels}
        return {n: f for n, f in enumerate(self.facts) if f.subject == subject and f.what and n not in gone}

    def unanswered(self, subject):
        """The facts that no later one was decided in view of."""
        facts = self.counted(subject)
        return [
            fact.what for n, fact in facts.items() if not any(n in other.after for other in facts.values())
        ]

    def true_sheet(self, id):
        sheet = new_sheet(id, pv=PV, pa=3, uncapped=True)
        for fact in self.counted(id).values():
            sheet = apply(sheet, fact.what, fact.at, DEFAULT_RULES).sheet
        return advance(sheet, self.world.now, DEFAULT_RULES).sheet


def check_desk(simulation, device):
    registry = Registry(device.journal)
    records = registry.records()
    assert sorted(record.person.name for record in records) in ([], ["Ana", "Bob", "Bob"])
    assert not any(record.conflicts for record in records)
    assert registry.namesakes() == plan_import(registry, LIST).questions == []
    if standing := simulation.unanswered("Ana"):
        refused = "refused" in standing
        ana = next(record for record in records if record.person.name == "Ana")
        assert registry.status(ana) == ("flagged" if refused else "done")
        assert ("Ana" in [row.name for row in device.characters.listings()]) == (not refused)


def check(seed, jumps):
    with patch("os.urandom", Random(seed).randbytes):
        simulation = Simulation(seed, jumps=jumps)
        simulation.run(70)
    for device in simulation.devices:
        check_desk(simulation, device)
        rules = current_rules(device.journal)
        for name in ("max_ps", "faiblesse_after_rage_s"):
            if standing := simulation.unanswered(name):
                assert rules.setting(name) in (standing if jumps else standing[-1:])
        for id in SHEET_IDS:
            sheet, truth, facts = device.sheet(id), simulation.true_sheet(id), simulation.counted(id)
            assert sheet.figures == simulation.devices[0].sheet(id).figures
            order = {event.id: n for n, event in enumerate(device.journal.live(SHEETS + id))}
            for fact in facts.values():
                assert all(order[facts[n].event] < order[fact.event] for n in fact.after if n in facts)
            assert sheet.pv + sheet.pa == truth.pv + truth.pa
            if not jumps:
                assert sheet.figures == truth.figures
                left = {each.key: (each.ends - simulation.world.now) / SECOND for each in truth.effects}
                assert device.left(id) == pytest.approx(left, abs=4)


@pytest.mark.parametrize("seed", range(12))
def test_under_wrong_clocks_every_phone_ends_with_what_happened_in_its_true_order(seed):
    check(seed, jumps=False)


@pytest.mark.parametrize("seed", range(12))
def test_under_clocks_that_jump_each_thing_counts_once_and_after_what_its_author_knew(seed):
    check(seed, jumps=True)


@pytest.mark.slow
@pytest.mark.parametrize("jumps", [False, True])
def test_many_more_weekends(jumps):
    for seed in range(100, 200):
        check(seed, jumps)
