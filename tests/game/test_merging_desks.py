import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.exchange.event_file import read_events, write_events
from larpref.game.characters import Characters
from larpref.game.importing import plan_import
from larpref.game.registry import PEOPLE, Registry
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.gear import Gear, Person
from tests.default_game import new_sheet

HOUR = 3_600_000
SWORD = Gear(name="Épée", kind="arme", size="100 cm")
LIST = [Person(name="Ysolde", pv=5, gear=(SWORD,)), Person(name="Gauvain", pv=6)]


class Desk:
    def __init__(self, skew=0):
        self.time = 1_800_000_000_000 + skew
        self.journal = Journal(MemoryStore(), wall=lambda: self.time)
        self.registry, self.characters = Registry(self.journal), Characters(self.journal)

    def save(self, *drafts):
        self.time += 1000
        self.journal.append(*drafts)
        return self

    def load(self, people=LIST):
        return self.save(*plan_import(self.registry, people).drafts)

    def measure(self, size):
        return self.save(self.registry.put_gear(self.first.id, SWORD.but(size=size), self.first.keys[0]))

    def take(self, *others):
        for other in others:
            self.journal.merge(read_events(write_events(other.journal.all_events())))
        return self

    @property
    def first(self):
        return self.registry.records()[0]

    def view(self):
        people = [(r.id, r.person, r.checks, r.conflicts) for r in self.registry.records()]
        sheets = [self.characters.sheet(row.id, 0) for row in self.characters.listings()]
        return people, sheets, write_events(self.journal.all_events())


def test_one_list_at_two_desks_and_one_correction_is_no_conflict():
    merged = Desk(HOUR).load().take(Desk().load().measure("120 cm"))
    assert len(merged.registry.records()) == 2
    assert (merged.first.person.gear[0].size, merged.first.conflicts) == ("120 cm", ())


def test_a_second_import_keeps_a_correction_but_brings_a_new_value():
    desk = Desk().load().measure("120 cm")
    assert plan_import(desk.registry, LIST).drafts == []
    desk.load([Person(name="YSOLDE", pe=2, gear=(SWORD.but(size="90 cm"),))])
    assert desk.first.person == Person(name="YSOLDE", pv=5, pe=2, gear=(SWORD.but(size="120 cm"),))
    [conflict] = desk.first.conflicts
    assert [version.value.size for version in conflict.versions] == ["90 cm", "120 cm"]


def test_two_edits_of_one_item_conflict_until_a_desk_chooses_even_with_a_slow_clock():
    slow, fast = Desk(-HOUR).load().measure("90 cm"), Desk(HOUR).load().measure("120 cm")
    [conflict] = slow.take(fast).first.conflicts
    assert [version.value.size for version in conflict.versions] == ["90 cm", "120 cm"]
    assert slow.registry.status(slow.first) == "flagged"
    slow.save(slow.registry.choose(slow.first.id, conflict.slot, conflict.versions[0].value))
    assert (fast.take(slow).first.person.gear[0].size, fast.first.conflicts) == ("90 cm", ())


def test_a_removal_elsewhere_erases_no_work():
    one, two = Desk().load().measure("90 cm"), Desk(HOUR).load()
    two.save(two.registry.choose(two.first.id, two.first.keys[0], None))
    two.save(two.registry.remove(two.first.id))
    assert two.first.person.name == "Gauvain"
    assert (one.take(two).first.person.gear[0].size, len(one.first.conflicts)) == ("90 cm", 1)


def test_namesakes_are_joined_or_kept_apart():
    one, two = Desk(), Desk(5)
    one.save(one.registry.add(Person(name="Éloïse", pv=4, gear=(SWORD,)))[1])
    two.save(two.registry.add(Person(name="Éloïse", pv=5, gear=(SWORD,)))[1])
    [(a, b)] = one.take(two).registry.namesakes()
    two.take(one).save(two.registry.keep_apart(a.id, b.id))
    assert (two.registry.namesakes(), len(two.registry.records())) == ([], 2)
    [joined] = one.save(one.registry.join(a.id, b.id)).registry.records()
    assert (joined.person.gear, [conflict.slot for conflict in joined.conflicts]) == ((SWORD,), ["pv"])


def test_checking_in_again_keeps_the_first_record_and_new_findings_flag():
    desk = Desk().load()
    assert desk.registry.status(desk.first) == "waiting"
    for decision in ("refused", "accepted"):
        desk.save(desk.registry.check(desk.first.id, decision, "Desk 1"))
    assert ([check.decision for check in desk.first.checks], desk.registry.status(desk.first)) == (
        ["refused", "accepted"],
        "done",
    )
    assert desk.registry.status(desk.measure("90 cm").first) == "waiting"
    assert desk.registry.status(desk.measure("2 cm").first) == "flagged"


def test_a_phase_announced_on_two_phones_counts_once():
    one, two = Desk(), Desk(HOUR)
    for desk in (one, two):
        desk.save(desk.characters.create(new_sheet("A", pv=9).with_figures({"pv": 1}), "shared")[1])
        desk.save(*desk.characters.start_phase(1))
    assert one.take(two).characters.sheet("shared").pv == 3


MOVES = [
    lambda desk, other: desk.take(other),
    lambda desk, _: desk.measure(f"{desk.time // 1000 % 50 + 40} cm") if desk.first.keys else None,
    lambda desk, _: desk.save(desk.registry.update(desk.first.id, pv=desk.time // 1000 % 9)),
    lambda desk, _: desk.save(desk.registry.check(desk.first.id, "accepted", "Desk")),
    lambda desk, _: desk.save(desk.registry.add(LIST[0])[1]),
    lambda desk, _: desk.save(*(desk.registry.join(a.id, b.id) for a, b in desk.registry.namesakes()[:1])),
    lambda desk, _: desk.save(desk.characters.act("hero", Blow(call=Call()))),
    lambda desk, _: desk.save(*desk.characters.start_phase(desk.characters.last_phase()[0] + 1)),
    lambda desk, _: desk.save(*filter(None, [desk.journal.undo("sheet/hero")])),
    lambda desk, _: desk.save(
        *filter(None, [desk.journal.redo("sheet/hero"), desk.journal.redo(PEOPLE + desk.first.id)])
    ),
]


@given(
    st.lists(st.integers(-48, 48), min_size=3, max_size=3),
    st.lists(st.tuples(st.sampled_from(MOVES), st.permutations(range(3))), max_size=15),
    st.lists(st.integers(0, 2), max_size=3),
)
@pytest.mark.slow
def test_merge_laws_hold_with_skewed_clocks(skews, moves, repeats):
    desks = a, b, c = [Desk(hours * HOUR).load() for hours in skews]
    for desk in desks:
        desk.save(desk.characters.create(new_sheet("Hero", pv=9), "hero")[1])
    for move, (actor, other, _) in moves:
        move(desks[actor], desks[other])
    whole = Desk().take(a, b, c).view()
    assert Desk().take(c, *(desks[index] for index in repeats), b, a).view() == whole
    assert Desk().take(a, Desk().take(b, c)).view() == whole
    had, checks = (
        a.journal.all_events(),
        [check for record in a.registry.records() for check in record.checks],
    )
    assert a.take(c, b).view() == whole
    assert all(event in a.journal.stored() for event in had)
    assert all(any(check in record.checks for record in a.registry.records()) for check in checks)


ANAS = [Person(name="Ana", pv=4), Person(name="ana", pv=6)]


def imported(people):
    journal = Journal(MemoryStore())
    registry = Registry(journal)
    journal.append(*plan_import(registry, people).drafts)
    return journal, registry


def test_namesakes_imported_at_two_desks_are_two_people_after_a_merge():
    (journal, registry), (other, _) = imported(ANAS), imported(ANAS)
    journal.merge(other.all_events())
    assert [(record.person.figures.get("pv"), len(record.conflicts)) for record in registry.records()] == [
        (4, 0),
        (6, 0),
    ]


def test_a_namesakes_correction_outlives_a_second_import():
    journal, registry = imported(ANAS)
    journal.append(registry.update(registry.records()[1].id, pv=9))
    assert plan_import(registry, ANAS).drafts == []


@pytest.mark.parametrize("joined", [False, True])
def test_two_rows_never_land_on_one_person(joined):
    journal, registry = imported(ANAS)
    first, second = (record.id for record in registry.records())
    journal.append(registry.join(first, second) if joined else registry.remove(first))
    journal.append(*plan_import(registry, ANAS, {("removed",): "return"}).drafts)
    assert len(registry.records()) == 2
    assert plan_import(registry, ANAS).drafts == []
