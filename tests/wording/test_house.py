import pytest

from larpref.basis import Basis
from larpref.larp.actions import Blow, Heal, Phase
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.route import bypass_chart
from larpref.locale import Translator
from larpref.wording.house import credited, credited_steps
from larpref.wording.larp import step_text
from larpref.wording.trials import example_target
from larpref.wording.verdict import judge
from tests.default_game import DEFAULT_RULES, HouseRules, new_sheet, parse_call

T = Translator("fr")


def blow(text):
    return Blow(call=parse_call(text))


def house_codes(outcome):
    return [step.code for step in credited(outcome).steps if step.basis is Basis.HOUSE]


@pytest.mark.parametrize(
    ("call", "rules"),
    [
        ("feu", {"elements_ignore_armour": True}),
        ("béni", {"wide_magic_shield": True}),
        ("critique", {"bypass_worn_armour_only": True}),
        ("temporaire", {"temporaire_costs_armour": True}),
        ("2 critique temporaire", {"temporaire_returns_together": True}),
        ("brise armure", {"armour_says_brise": True}),
        ("4 magique", {"clamp_calls": True}),
        ("4 magique", {"max_spell_damage": 5}),
        ("3 magique", {"max_spell_damage": 2}),
        ("feu béni poison", {"max_qualifiers": 3}),
        ("peur", {"calm_effect_s": 90}),
        ("paralysie", {"one_harmful_effect": True}),
        ("paralysie", {"only_wounds_end_effects": True}),
        ("souffrance", {"souffrance_outlasts_damage": True}),
        ("engourdissement", {"engourdissement_s": 20}),
        ("rage", {"faiblesse_after_rage_s": 60}),
    ],
)
def test_a_verdict_credits_the_house_rule_that_changed_it_and_no_other(call, rules):
    def credits(text, rules):
        return judge(T, blow(text), example_target(T, DEFAULT_RULES), rules).by_house_rule

    assert credits(call, HouseRules(**rules))
    assert not credits(call, DEFAULT_RULES)
    assert not credits("2", HouseRules(**rules, combat_end_s=60))


def test_the_table_marks_exactly_the_cells_that_changed():
    usual, table = bypass_chart(DEFAULT_RULES), bypass_chart(HouseRules(elements_ignore_armour=True))
    cells = [pair for key in table for pair in zip(usual[key], table[key], strict=True)]
    assert [new.basis is Basis.HOUSE for _, new in cells] == [old.does != new.does for old, new in cells]
    assert sum(new.basis is Basis.HOUSE for _, new in cells) == 12


def test_steps_of_any_action_are_credited_and_the_rule_is_named():
    wounded, rules = new_sheet("A", pv=8).with_figures({"pv": 1}), HouseRules(phase_regeneration=3, cap=20)
    outcome = apply(wounded, Phase(number=1), 0, rules)
    assert house_codes(outcome) == ["regenerated", "house_rule"]
    assert step_text(T, credited(outcome).steps[-1]).endswith(", 3.")
    assert house_codes(apply(wounded, Heal(points=1), 0, rules)) == []


def test_time_passing_is_credited_at_its_own_instant():
    rules = HouseRules(faiblesse_after_rage_s=30)
    passed = advance(apply(new_sheet("A", pv=3), blow("rage"), 0, rules).sheet, 70_000, rules)
    steps = credited_steps(passed, passed.steps)
    assert [(step.code, step.basis) for step in steps[:2]] == [
        ("ended_on_time", Basis.RULE),
        ("sequel", Basis.HOUSE),
    ]
