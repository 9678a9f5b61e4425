from contextlib import suppress

import pytest
from hypothesis import given

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters
from larpref.game.rules import change_rules
from larpref.journal import Draft, FolderStore, Journal, MemoryStore
from larpref.larp import actions as do
from larpref.larp.sheet import Item
from tests.default_game import HouseRules, new_sheet, parse_call
from tests.larp.strategies import sheets, stories


class Phone:
    def __init__(self, store, sheet=None):
        self.store, self.time = store, 1_800_000_000_000
        self.restart()
        self.id, draft = self.characters.create(sheet or new_sheet("Ysolde", pv=4, pa=2))
        self.journal.append(draft)

    def restart(self):
        self.journal = Journal(self.store, wall=lambda: self.time)
        self.characters = Characters(self.journal)

    def act(self, action, **options):
        action = do.Blow(call=parse_call(action)) if isinstance(action, str) else action
        self.journal.append(self.characters.act(self.id, action, **options))

    def undo(self):
        self.journal.append(self.journal.undo(SHEETS + self.id))

    @property
    def sheet(self):
        return self.characters.sheet(self.id)

    @property
    def codes(self):
        return [step.code for entry in self.characters.history(self.id) for step in entry.steps]


@pytest.fixture
def phone(tmp_path):
    return Phone(FolderStore(tmp_path))


def test_spent_temporary_points_stay_spent_after_a_reload(phone):
    phone.act(do.Gain(pool="pa_temp", points=3))
    phone.act("2")
    phone.restart()
    assert phone.sheet.pa_temp == 1


@pytest.mark.parametrize("call", ["50", "brise armure", "critique"])
def test_undo_brings_back_overkill_armour_and_effects(phone, call):
    phone.act("silence")
    before = phone.sheet
    phone.act(call)
    assert phone.sheet.effects == ()
    phone.undo()
    assert phone.sheet == before


def test_a_countdown_runs_while_the_app_is_closed_and_expires_once(phone):
    phone.act("intangible")
    phone.time += 240_000
    phone.restart()
    assert phone.sheet.effects[0].ends - phone.journal.now() == 360_000
    for _ in range(2):
        phone.time += 360_000
        phone.restart()
        phone.act("")
    assert phone.codes.count("ended_on_time") == 1


def test_changing_a_house_rule_leaves_the_past_alone(phone):
    phone.act("2 de feu rage")
    phone.journal.append(change_rules(HouseRules(elements_ignore_armour=True, faiblesse_after_rage_s=5)))
    phone.time += 70_000
    phone.restart()
    assert (phone.sheet.pa, phone.sheet.pv, phone.sheet.effects[0].key) == (0, 4, "faiblesse")
    phone.act(do.Edit(pa=2))
    phone.act("feu")
    assert (phone.sheet.pa, phone.sheet.pv) == (2, 3)


def test_a_back_dated_blow_takes_its_place_in_time(phone):
    phone.act(do.Heal(points=2))
    phone.act("2 critique", at=phone.time - 60_000)
    assert (phone.sheet.pv, phone.sheet.combat_ends) == (4, phone.time + 840_000)


def test_an_event_that_no_longer_applies_is_skipped_and_says_so(phone):
    phone.act(do.PutItem(item=Item(name="épée")))
    phone.time += 10
    phone.act(do.Blow(call=parse_call("brise"), on="épée"))
    phone.act(do.DropItem(name="épée"), at=phone.time - 5)
    phone.journal.append(Draft(SHEETS + phone.id, "blow", {"call": 3, "rules": []}))
    assert (phone.sheet.items, phone.codes.count("skipped")) == ((), 2)


def test_a_phase_reaches_each_character_once(phone):
    phone.act("3 critique")
    drafts = phone.characters.start_phase(1)
    phone.journal.append(*drafts, *drafts)
    assert (phone.sheet.pv, phone.characters.start_phase(1)) == (3, [])
    assert phone.characters.last_phase() == (1, phone.time)


def test_listings_follow_renames_and_archiving(phone):
    phone.act(do.Edit(name="Iseut"))
    assert [row.name for row in phone.characters.listings()] == ["Iseut"]
    phone.journal.append(phone.characters.archive(phone.id))
    assert (phone.characters.listings(), len(phone.characters.listings(archived=True))) == ([], 1)


@given(sheets, stories)
@pytest.mark.slow
def test_undo_restores_exactly_and_a_restart_changes_nothing(sheet, story):
    phone = Phone(MemoryStore(), sheet)
    for pause, action in story:
        phone.time += pause * 1000
        before = phone.sheet
        with suppress(Refusal):
            phone.act(action)
            done = phone.sheet
            phone.undo()
            assert phone.sheet == before
            phone.journal.append(phone.journal.redo(SHEETS + phone.id))
            assert phone.sheet == done
    last = phone.sheet
    phone.restart()
    assert phone.sheet == last


def test_characters_created_together_are_listed_in_order(phone):
    names = [f"Orc {number}" for number in range(20)]
    phone.journal.append(*(phone.characters.create(new_sheet(name, pv=3))[1] for name in names))
    assert [row.name for row in phone.characters.listings()] == ["Ysolde", *names]
