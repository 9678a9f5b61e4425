from larpref.exchange.merging import Names, RuleChange, preview_merge
from larpref.game.characters import Characters
from larpref.game.registry import Registry
from larpref.game.rules import change_rules
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.gear import Person
from tests.default_game import HouseRules, new_sheet


def added(journal, pair):
    journal.append(pair[1])
    return pair[0]


def copy_of(journal):
    other = Journal(MemoryStore())
    other.merge(journal.all_events())
    return other


def test_a_preview_names_every_change_and_stores_nothing():
    here = Journal(MemoryStore())
    people = {name: added(here, Registry(here).add(Person(name=name))) for name in ("Ana", "Bran", "Cléo")}
    sheets = {name: added(here, Characters(here).create(new_sheet(name, pv=3))) for name in "XYZ"}
    there = copy_of(here)
    desk, characters = Registry(there), Characters(there)
    there.append(
        desk.check(people["Ana"], "accepted", "Léa"),
        desk.remove(people["Bran"]),
        desk.add(Person(name="Dago"))[1],
        characters.act(sheets["X"], Blow(call=Call())),
        characters.archive(sheets["Y"]),
        characters.create(new_sheet("W", pv=3))[1],
        change_rules(HouseRules(cap=15)),
    )
    before = here.all_events()
    preview = preview_merge(here, there.all_events())
    assert preview.people == Names(["Dago"], ["Ana"], ["Bran"])
    assert preview.sheets == Names(["W"], ["X"], ["Y"])
    assert (preview.rules, preview.conflicts) == ([RuleChange("cap", 12, 15)], [])
    assert here.all_events() == before
    assert here.merge(there.all_events()) == preview.records == 7
    assert preview_merge(here, there.all_events()).records == 0


def test_only_conflicts_that_the_file_brings_are_announced():
    here = Journal(MemoryStore())
    ana = added(here, Registry(here).add(Person(name="Ana", pv=3)))
    there = copy_of(here)
    for journal, pv in ((here, 4), (there, 5)):
        journal.append(Registry(journal).update(ana, pv=pv), Registry(journal).add(Person(name="Bran"))[1])
    assert preview_merge(here, there.all_events()).conflicts == ["Ana", "Bran"]
    here.merge(there.all_events())
    there.append(Registry(there).add(Person(name="Cléo"))[1])
    assert preview_merge(here, there.all_events()).conflicts == []


def test_older_house_rules_in_the_file_change_nothing():
    there = Journal(MemoryStore(), wall=lambda: 1000)
    there.append(change_rules(HouseRules(cap=15)))
    here = Journal(MemoryStore())
    here.append(change_rules(HouseRules(cap=10)))
    preview = preview_merge(here, there.all_events())
    assert (preview.records, preview.rules) == (1, [])
