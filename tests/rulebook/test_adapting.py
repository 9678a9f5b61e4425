import tomllib

import pytest

from larpref.errors import Refusal
from larpref.larp.actions import Blow, Phase
from larpref.larp.creation import new_sheet
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.parser import parse_call
from larpref.locale import Translator
from larpref.rulebook import builtin, builtin_names, load_rulebook
from larpref.rulebook.adapting import (
    Change,
    adaptations,
    change,
    keeping_variants,
    overriding,
    remove,
    take_all_back,
    take_back,
)

DEFAULT = builtin().source
SMALL = """# An author's comment
name = "small"
[pools.armour]
[pools.body]
[calls.Pierce]
bypasses = "armour"
[effects.sleep]
lasts = "1 min"
[states.down]
at = { body = 0 }
[entries.duels]
text = "By consent."
see = ["pierce", "sleep"]
points = ["No seconds."]
[explain."effect_lands sleep"]
text = "Asleep for a minute."
"""
DEATH = (
    Change("states", "Mort", {}, new=True),
    Change("states", "agonie", {"lasts": "10 min", "then": "mort"}),
)


def hit(rules, sheet, text):
    return apply(sheet, Blow(call=parse_call(text, rules)), 0, rules)


def refusal(edit, *arguments):
    with pytest.raises(Refusal) as caught:
        edit(*arguments)
    return caught.value.message(Translator("en"))


def test_an_added_call_is_played_and_marked_and_the_authors_text_stays():
    source = change(SMALL, Change("calls", " Back  Stab", {"bypasses": ["armour"], "damage": 2}, new=True))
    rules = load_rulebook(source)
    sheet = hit(rules, new_sheet(rules, "A", {"body": 3, "armour": 1}), "back stab").sheet
    assert (sheet.points("body"), sheet.points("armour")) == (1, 1)
    assert source.startswith(SMALL)
    assert tomllib.loads(source)["adapted"]["calls"]["back stab"]["mark"] == "house"
    assert adaptations(rules) == [("calls", "back stab", "added")]


@pytest.mark.parametrize("name", builtin_names())
def test_taking_back_gives_the_very_same_file(name):
    book = builtin(name)
    call = next(iter(book.calls))
    source = change(
        book.source, Change("calls", call, {"answer": "ouch"}), Change("effects", "zap", {}, new=True)
    )
    assert adaptations(load_rulebook(source)) == [("calls", call, "edited"), ("effects", "zap", "added")]
    assert (
        take_back(take_back(source, "calls", call), "effects", "zap") == take_all_back(source) == book.source
    )


def test_an_edit_that_is_undone_by_hand_is_no_adaptation():
    source = change(
        SMALL, Change("calls", "pierce", {"bypasses": None}), Change("effects", "sleep", {"lasts": "5 s"})
    )
    assert load_rulebook(source).calls["pierce"].bypasses == ()
    back = (
        Change("calls", "pierce", {"bypasses": ["armour"]}),
        Change("effects", "sleep", {"lasts": "60 s"}),
    )
    assert change(source, *back) == SMALL


def test_a_second_edit_keeps_the_first():
    source = change(SMALL, Change("calls", "pierce", {"bypasses": None}))
    row = load_rulebook(change(source, Change("calls", "pierce", {"damage": 0}))).calls["pierce"]
    assert (row.bypasses, row.damage, row.mark) == ((), 0, "house")


def test_an_addition_is_renamed():
    source = change(SMALL, Change("calls", "smahs", {"damage": 3}, new=True))
    rules = load_rulebook(change(source, Change("calls", "smash", {}, replaces="smahs")))
    assert (list(rules.calls), rules.calls["smash"].damage) == (["pierce", "smash"], 3)


def test_a_removal_takes_the_mentions_along_and_can_be_taken_back():
    source = remove(SMALL, "effects", "sleep")
    rules = load_rulebook(source)
    assert (rules.effects, rules.explain, rules.entries["duels"].see) == ({}, {}, ("pierce",))
    assert "bring it back" in refusal(change, source, Change("effects", "sleep", {}, new=True))
    assert take_back(source, "effects", "sleep") == SMALL


def test_a_removal_leaves_the_house_rules_that_named_it():
    former = builtin().varied({"elements_ignore_armour": True, "max_spell_damage": 5})
    rules = keeping_variants(load_rulebook(remove(DEFAULT, "calls", "feu")), former)
    assert rules.changes() == former.changes()
    assert (rules.calls["eau"].max_damage, rules.calls["eau"].bypasses) == (5, ("pa_temp", "pa"))


def test_a_state_gets_a_course_and_the_books_sentences_about_it_go():
    rules = load_rulebook(change(DEFAULT, *DEATH))
    fallen = hit(rules, new_sheet(rules, "A", {"pv": 1}), "1")
    step = next(step for step in fallen.steps if step.code.startswith("state_entered"))
    assert (step.basis, step.text) == ("house", None)
    assert advance(fallen.sheet, 599_000, rules).sheet.state == "agonie"
    assert advance(fallen.sheet, 600_000, rules).sheet.state == "mort"
    assert not [name for name in rules.explain if name.endswith(" agonie")]


def test_new_words_alone_leave_the_books_sentences():
    assert load_rulebook(change(SMALL, Change("effects", "sleep", {"names": ["doze"]}))).explain


def test_a_phase_gives_a_resource_back_as_a_house_rule():
    rules = load_rulebook(change(DEFAULT, Change("resources", "pe", {"per_phase": 2})))
    outcome = apply(
        new_sheet(rules, "A", {"pv": 3, "pe": 5}).with_figures({"pe": 0}), Phase(number=9), 0, rules
    )
    assert outcome.sheet.points("pe") == 2
    assert [step.basis for step in outcome.steps if step.code == "regained"] == ["house"]


def test_the_points_of_an_edited_entry_stay_the_books():
    entry = load_rulebook(change(SMALL, Change("entries", "duels", {"text": "Never."}))).entries["duels"]
    assert (entry.mark, [point.mark for point in entry.points]) == ("house", ["rule"])


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        (Change("calls", "Béni", {}, new=True), "“béni” already exists"),
        (Change("calls", "beni", {}, new=True), "“beni” already exists"),
        (Change("calls", "peur", {}, new=True), "“peur” already means “Peur”"),
        (Change("effects", "gel", {"names": ["glace"]}, new=True), "“glace” already means “Eau”"),
        (Change("calls", "critique", {"names": ["sacre"]}), "already means “Béni”"),
        (Change("calls", "coup 2", {}, new=True), "must be in letters"),
        (Change("calls", "a.b", {}, new=True), "“a.b” will not do"),
        (Change("calls", " ", {}, new=True), "Give it a name"),
        (Change("calls", "nothing", {"damage": 1}), "no longer in the rulebook"),
        (Change("states", "ok", {}, new=True), "another meaning"),
        (Change("states", "agonie", {"lasts": "1 min"}), "Say what follows"),
        (Change("effects", "faiblesse", {"then": {"effect": "rage"}}), "rage → faiblesse → rage"),
        (Change("entries", "fouille", {"label": "Fouille"}, new=True), "Write the entry’s text"),
    ],
)
def test_a_mistake_is_told_in_the_forms_words(wanted, words):
    assert words in refusal(change, DEFAULT, wanted)


def test_what_another_rule_needs_is_not_removed():
    assert "“Rage” needs it" in refusal(remove, DEFAULT, "effects", "faiblesse")
    assert "“Agonie” needs it" in refusal(take_back, change(DEFAULT, *DEATH), "states", "mort")


@pytest.mark.parametrize("name", builtin_names())
@pytest.mark.slow
def test_any_row_is_removed_or_refused_without_a_path(name):
    book, causes = builtin(name), set()
    for table in ("calls", "effects", "entries"):
        for key in list(getattr(book, table))[:: 8 if table == "entries" else 1]:
            try:
                assert key not in getattr(load_rulebook(remove(book.source, table, key)), table)
            except Refusal as refused:
                causes.add(refused.key)
    assert causes <= {"adapt.in_use", "adapt.in_general_use"}


def test_a_file_rearranged_by_hand_is_still_adapted():
    source = change(SMALL, Change("calls", "smash", {}, new=True)) + "\n[calls.cleave]\ndamage = 2\n"
    rules = load_rulebook(take_back(source, "calls", "smash"))
    assert list(rules.calls) == ["pierce", "cleave"]


@pytest.mark.parametrize(
    "tail",
    [
        "[adapted]\ncalls = 1",
        "[adapted.pools.body]",
        "[adapted.calls.x]\nwithout = 3",
        "[adapted.calls.x]\ntpyo = 1",
    ],
)
def test_a_bad_adaptation_in_a_file_is_refused(tail):
    with pytest.raises(Refusal):
        load_rulebook(SMALL + tail)


def test_a_point_may_wait_only_for_what_can_be_adapted():
    source = SMALL.replace('["No seconds."]', '{ text = "Short.", until_adapted = "effects.sleep.lasts" }')
    assert not load_rulebook(change(source, Change("effects", "sleep", {"tell": "Lie."}))).has_adapted(
        "effects.sleep.lasts"
    )
    assert load_rulebook(remove(source, "effects", "sleep")).has_adapted("effects.sleep.lasts")
    assert "until_adapted" in refusal(load_rulebook, source.replace("sleep.lasts", "sleep.lsats"))


def test_a_house_rule_that_would_hide_an_edit_is_found():
    rules = builtin()
    assert overriding(rules, "effects.rage.then") == "faiblesse_after_rage_s"
    assert overriding(rules, "calls.feu.bypasses") is None
    assert overriding(rules.varied({"elements_ignore_armour": True}), "calls.feu.bypasses")
