import asyncio
import random
from itertools import permutations

import pytest

from larpref.exchange.event_file import Parcel
from larpref.exchange.receiving import take_in
from larpref.game.characters import SHEETS, Characters
from larpref.game.identity import Identity, in_step
from larpref.game.registry import PEOPLE, Registry
from larpref.game.rules import change_rules, current_rules, use_rulebook
from larpref.journal import Draft, Journal
from larpref.journal.stores import MemoryStore
from larpref.larp import actions as do
from larpref.larp.engine import apply
from larpref.larp.gear import Gear, Person
from larpref.larp.parser import parse_call
from larpref.rulebook import builtin
from tests.default_game import HouseRules

SWORD = Gear(name="Épée", kind="arme", size="100 cm", foam_safe=True)
DAGGER = Gear(name="Dague", kind="arme", size="25 cm", foam_safe=True)
PLATE = Gear(name="Plates", kind="armure", material="metal", limbs=4)
YSOLDE = Person(name="Ysolde", figures={"pv": 5}, gear=(SWORD,))


class Desk:
    def __init__(self, *others):
        self.journal = Journal(MemoryStore())
        self.registry, self.characters = Registry(self.journal), Characters(self.journal)
        self.identity, self.id = Identity(self.journal), ""
        for other in others:
            self.take(other)
            self.id = other.id

    def write(self, draft):
        self.journal.append(draft)
        self.journal.append(*in_step(self.journal, [self.id]))
        assert in_step(self.journal, [self.id]) == []

    def add(self, person=YSOLDE):
        self.id, draft = self.registry.add(person)
        self.write(draft)
        return self

    def decide(self, decision="accepted"):
        self.write(self.registry.check(self.id, decision, "Anne", "vu"))
        return self

    def update(self, **fields):
        self.write(self.registry.update(self.id, **fields))

    def alter(self, place=0, **changes):
        record = self.registry.record(self.id)
        gear = record.person.gear[place].but(**changes)
        self.write(self.registry.put_gear(self.id, gear, record.keys[place]))

    def act(self, action):
        self.journal.append(self.characters.act(self.id, action))

    def hit(self, call, on=None):
        self.act(do.Blow(call=parse_call(call, builtin()), on=on))

    def take(self, other):
        asyncio.run(take_in(self.journal, Parcel(other.journal.all_events())))

    @property
    def shown(self):
        return self.identity.shown(self.registry.record(self.id)).person

    @property
    def sheet(self):
        return self.characters.sheet(self.id)

    @property
    def life(self):
        return self.sheet.points("pv"), self.sheet.most("pv")

    @property
    def items(self):
        return {item.name: (item.ps, item.ps_max) for item in self.sheet.items}

    @property
    def in_play(self):
        return [row.name for row in self.characters.listings()]


@pytest.fixture
def desk():
    return Desk().add().decide()


def test_accepting_puts_the_sheet_in_play_and_listing_does_not():
    desk = Desk().add()
    assert desk.in_play == []
    desk.decide()
    assert (desk.in_play, desk.life, desk.items) == (["Ysolde"], (5, 5), {"Épée": (2, 2)})


@pytest.mark.parametrize(
    ("damage", "pv", "left"), [(0, 8, 8), (2, 8, 6), (2, 4, 2), (4, 2, 1), (5, 8, 0), (5, 3, 0)]
)
def test_a_new_maximum_keeps_the_wound_and_neither_kills_nor_revives(desk, damage, pv, left):
    for _ in range(damage):
        desk.hit("1")
    before = desk.sheet
    desk.update(pv=pv)
    assert desk.life == (left, pv)
    assert (desk.sheet.state, desk.sheet.state_ends) == (before.state, before.state_ends)


def test_wear_and_upgrades_outlive_a_new_name_and_a_new_class(desk):
    desk.act(do.Upgrade(item="Épée"))
    desk.act(do.PutItem(item=desk.sheet.items[0].but(ps=2), replaces="Épée"))
    desk.alter(name="Durandal")
    assert desk.items == {"Durandal": (2, 3)}
    desk.alter(name="Joyeuse", size="25 cm")
    assert desk.items == {"Joyeuse": (1, 2)}


def test_the_second_of_two_daggers_keeps_its_own_upgrade_when_the_first_goes():
    desk = Desk().add(YSOLDE.but(gear=(DAGGER, DAGGER))).decide()
    desk.act(do.Upgrade(item="Dague 2"))
    desk.write(desk.registry.choose(desk.id, desk.registry.record(desk.id).keys[0], None))
    assert desk.items == {"Dague": (2, 2)}
    last = desk.journal.live(SHEETS + desk.id)[-1]
    desk.journal.append(Draft(last.stream, last.kind, last.data))
    assert desk.items == {"Dague": (2, 2)}


def test_an_override_lifts_a_limit_and_lets_in_only_the_unsafe_weapon_that_it_saw():
    hast = Gear(name="Hast", kind="hast", size="180 cm", foam_safe=False)
    desk = Desk().add(Person(name="Bran", figures={"pv": 5, "pa_limit": 2}, gear=(SWORD, hast, PLATE)))
    desk.decide("overridden")
    assert (list(desk.items), desk.sheet.points("pa")) == (["Épée", "Hast"], 6)
    desk.alter(foam_safe=False)
    assert list(desk.items) == ["Hast"]


def test_an_item_that_was_set_aside_comes_back_with_its_upgrade(desk):
    desk.act(do.Upgrade(item="Épée"))
    desk.alter(aside=True)
    assert desk.items == {}
    desk.alter(aside=False)
    assert desk.items == {"Épée": (3, 3)}


def test_the_desk_shows_what_the_sheet_changed_for_good_and_asks_no_new_check(desk):
    desk.act(do.Upgrade(item="Épée"))
    desk.act(do.Edit(name="Yseult", figures={"pv_max": 7}))
    desk.hit("1")
    person = desk.shown
    assert (person.name, person.figures["pv"], person.gear[0].ps) == ("Yseult", 7, 3)
    assert desk.registry.status(desk.registry.record(desk.id)) == "done"
    assert in_step(desk.journal, [desk.id]) == []


def test_the_desk_can_set_back_a_value_that_the_sheet_corrected(desk):
    desk.act(do.Edit(figures={"pv": 7}))
    desk.update(pv=5)
    assert (desk.life, desk.shown.figures["pv"]) == ((5, 5), 5)


@pytest.mark.parametrize(("changes", "ps"), [({"ps": None}, 2), ({"ps": 2}, 2), ({"material": "metal"}, 3)])
def test_the_desk_can_take_an_upgrade_back(desk, changes, ps):
    desk.act(do.Upgrade(item="Épée"))
    desk.alter(**changes)
    assert desk.items == {"Épée": (ps, ps)}


def test_a_recycled_item_leaves_the_record_and_comes_back_with_an_undo(desk):
    desk.act(do.PutItem(item=desk.sheet.items[0].but(ps=0), replaces="Épée"))
    desk.act(do.Recycle(item="Épée"))
    assert desk.shown.gear == ()
    assert in_step(desk.journal, [desk.id]) == []
    desk.journal.append(desk.journal.undo(SHEETS + desk.id))
    assert desk.shown.gear == (SWORD,)


@pytest.mark.parametrize("struck_off", [True, False])
def test_a_new_item_may_have_the_name_of_a_recycled_one(desk, struck_off):
    desk.act(do.PutItem(item=desk.sheet.items[0].but(ps=0), replaces="Épée"))
    desk.act(do.Recycle(item="Épée"))
    if struck_off:
        desk.write(desk.registry.choose(desk.id, desk.registry.record(desk.id).keys[0], None))
    desk.write(desk.registry.put_gear(desk.id, SWORD))
    assert (list(desk.items.values()), desk.shown.gear) == ([(2, 2)], (SWORD,))


def test_new_armour_replaces_one_that_was_recycled():
    desk = Desk().add(YSOLDE.but(gear=(PLATE,))).decide()
    desk.journal.append(change_rules(HouseRules(no_repair_at_zero=True)))
    desk.act(do.Edit(armour=desk.sheet.armour.but(ps=0)))
    desk.act(do.Recycle(item=builtin().armour))
    leather = Gear(name="Cuir", kind="armure", material="leather")
    desk.write(desk.registry.put_gear(desk.id, leather))
    assert (desk.sheet.armour.material, desk.sheet.points("pa")) == ("leather", 1)
    assert desk.shown.gear == (leather,)


def test_an_undo_on_the_sheet_is_not_fought_and_the_desk_shows_it(desk):
    desk.update(pv=8)
    desk.journal.append(desk.journal.undo(SHEETS + desk.id))
    assert in_step(desk.journal, [desk.id]) == []
    assert desk.shown.figures["pv"] == 5
    desk.update(pv=8)
    assert desk.life == (8, 8)


def test_a_refusal_puts_the_sheet_away_and_an_acceptance_brings_it_back_as_it_was(desk):
    desk.hit("2")
    desk.decide("refused")
    assert desk.in_play == []
    desk.decide()
    assert (desk.in_play, desk.life) == (["Ysolde"], (3, 5))
    desk.write(desk.journal.undo(PEOPLE + desk.id))
    assert desk.in_play == []


def test_a_removal_or_an_undone_acceptance_puts_the_sheet_away(desk):
    other = Desk(desk)
    desk.write(desk.registry.remove(desk.id))
    other.write(other.journal.undo(PEOPLE + desk.id))
    assert desk.in_play == other.in_play == []


def test_what_was_archived_or_brought_back_by_hand_stays_so(desk):
    desk.write(desk.characters.archive(desk.id))
    desk.update(pv=6)
    assert desk.in_play == []
    desk.write(desk.characters.archive(desk.id, archived=False))
    desk.decide("refused")
    desk.write(desk.characters.archive(desk.id, archived=False))
    assert desk.in_play == ["Ysolde"]
    desk.decide("refused")
    assert desk.in_play == []


def test_a_new_name_is_listed(desk):
    desk.update(name="Yseult")
    assert desk.in_play == ["Yseult"]


def test_someone_without_life_is_accepted_and_gets_a_sheet_once_it_is_known():
    desk = Desk().add(Person(name="Gaël")).decide()
    assert (desk.in_play, desk.identity.missing(desk.id).key) == ([], "audit.needs_life")
    desk.update(pv=4)
    assert (desk.life, desk.identity.missing(desk.id)) == ((4, 4), None)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_desks_that_accept_one_person_apart_end_with_one_right_sheet(order):
    first = Desk().add()
    desks = [Desk(first) for _ in range(3)]
    desks[1].update(pv=8)
    desks[2].write(desks[2].registry.put_gear(first.id, DAGGER))
    for place in order:
        desks[place].decide()
    desks[order[0]].update(name="Yseult")
    desks[order[2]].hit("2")
    merged = Desk(*(desks[place] for place in order))
    assert (merged.in_play, merged.life, set(merged.items)) == (["Yseult"], (6, 8), {"Épée", "Dague"})


def test_joined_namesakes_keep_the_sheet_that_was_played():
    for hurt in (0, 1):
        pair = sorted((Desk().add().decide() for _ in range(2)), key=lambda desk: desk.id)
        pair[hurt].hit("2")
        desk = Desk(*pair)
        desk.write(desk.registry.join(pair[0].id, pair[1].id))
        assert [row.id for row in desk.characters.listings()] == [pair[hurt].id]
        assert desk.identity.sheet(pair[0].id).points("pv") == 3


def test_a_phone_that_holds_only_the_sheet_or_an_older_record_drafts_nothing(desk):
    stale, player = Desk(desk), Desk()
    desk.update(pv=8)
    for phone in (stale, player):
        phone.journal.merge(desk.journal.stored(SHEETS + desk.id))
        assert in_step(phone.journal, [desk.id]) == []
        assert phone.characters.sheet(desk.id).most("pv") == 8


def test_those_whom_the_first_release_accepted_get_a_sheet_only_at_the_desk():
    old = Desk()
    old.id, slots = "a", {"name": {"value": "Ysolde"}, "pv": {"value": 5}}
    old.journal.append(Draft(PEOPLE + old.id, "set", {"slots": slots}))
    check = {"decision": "accepted", "by": "Anne", "reason": "", "findings": [], "gear": []}
    old.journal.append(Draft(PEOPLE + old.id, "check", check))
    desk = Desk(old)
    assert (desk.in_play, in_step(desk.journal)) == ([], [])
    desk.update(pv=6)
    assert desk.life == (6, 6)


@pytest.mark.parametrize("name", ["chronicles", "empire"])
def test_a_sheet_follows_the_desk_into_any_rulebook(desk, name):
    desk.journal.append(*use_rulebook(desk.journal, builtin(name)))
    life = current_rules(desk.journal).life.key
    desk.update(**{life: 3})
    desk.update(**{life: 4})
    assert (desk.sheet.rulebook, desk.sheet.points(life), desk.sheet.most(life)) == (name, 4, 4)


@pytest.mark.parametrize("seed", range(12))
def test_desks_settle_on_the_record_whatever_they_did_apart(seed):
    dice, first = random.Random(seed), Desk().add(YSOLDE.but(gear=(SWORD, DAGGER, PLATE))).decide()
    desks = [Desk(first) for _ in range(3)]
    moves = [
        lambda desk: desk.update(pv=dice.randint(1, 9)),
        lambda desk: desk.alter(dice.randrange(2), name=dice.choice(["Épée", "Dague", "Hache"])),
        lambda desk: desk.alter(dice.randrange(2), size=dice.choice(["25 cm", "100 cm", "130 cm"])),
        lambda desk: desk.alter(dice.randrange(2), foam_safe=dice.random() < 0.6),
        lambda desk: desk.alter(2, limbs=dice.randint(0, 4), material=dice.choice(["metal", "leather"])),
        lambda desk: desk.decide(dice.choice(["accepted", "refused", "overridden"])),
        lambda desk: desk.take(dice.choice(desks)),
    ]
    for _ in range(25):
        dice.choice(moves)(dice.choice(desks))
    for taker, giver in [*permutations(desks, 2)] * 2:
        taker.take(giver)
    assert len({len(desk.journal.stored()) for desk in desks}) == 1
    desk = desks[0]
    assert in_step(desk.journal, [desk.id]) == []
    desk.decide()
    fresh = Desk().add(desk.registry.record(desk.id).person).decide()
    assert (desk.items, desk.sheet.figures, desk.sheet.armour) == (
        fresh.items,
        fresh.sheet.figures,
        fresh.sheet.armour,
    )
    for entry in desk.characters.history(desk.id):
        if isinstance(entry.action, do.Outfit):
            once = entry.outcome.sheet
            assert apply(once, entry.action, entry.at, builtin()).sheet == once


def test_a_new_name_is_one_event_and_one_undo_on_the_sheet(desk):
    desk.update(name="Iseut")
    assert [event.kind for event in desk.journal.live(SHEETS + desk.id)] == ["create", "outfit"]
    desk.journal.append(desk.journal.undo(SHEETS + desk.id))
    assert desk.in_play == ["Ysolde"]
