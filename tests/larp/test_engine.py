import pytest

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp import actions as do
from larpref.larp import creation
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.lutte import Wrestler, resolve_lutte
from larpref.larp.route import bypass_chart
from larpref.larp.scenario import aimed
from larpref.larp.sheet import PLAIN, Armour, Category, Item, Weakness
from larpref.larp.status import problems
from larpref.rulebook import builtin
from tests.default_game import DEFAULT_RULES as RULES
from tests.default_game import bans, new_sheet, parse_call, strength

HERO = new_sheet("A", pv=6, pe=1, items=(Item(name="épée"),))


def blow(text, **options):
    return do.Blow(call=parse_call(text), **options)


def after(*story, sheet=HERO):
    for action in story:
        sheet = apply(sheet, blow(action) if isinstance(action, str) else action, 0, RULES).sheet
    return sheet


def running(sheet):
    return [effect.key for effect in sheet.effects]


@pytest.mark.parametrize(
    ("call", "lost"),
    [
        ("2 de feu", 0),
        ("2 béni", 4),
        ("2 feu béni", 4),
        ("2 feu critique", 2),
        ("2", 0),
        ("2 critique poison", 2),
    ],
)
def test_an_immunity_hides_no_unrelated_weakness(call, lost):
    traits = {"immunities": ("feu", "poison", PLAIN), "weaknesses": (Weakness(qualifier="béni"),)}
    hit = after(call, sheet=new_sheet("Liche", pv=20, **traits))
    assert (20 - hit.pv, hit.poisoned) == (lost, False)


def test_a_lifted_cap_lets_gains_through():
    gain = do.Gain(pool="pv_temp", points=9)
    assert (after(gain).pv_temp, after(gain, sheet=HERO.but(uncapped=True)).pv_temp) == (6, 9)


def test_only_what_is_left_of_a_grant_lapses():
    sheet = after(do.Gain(pool="pa_temp", points=2, seconds=60), do.Gain(pool="pa_temp", points=3), "")
    assert (sheet.pa_temp, advance(sheet, 60_000, RULES).sheet.pa_temp) == (4, 3)


def test_souffrance_from_a_held_object_outlasts_damage_until_it_cools():
    sheet = after(do.Combat(), "brûlant", do.Hold(), "", "danse")
    assert running(sheet) == ["brûlant", "souffrance", "danse"]
    assert running(after(do.EndEffect(key="brûlant", item=""), sheet=sheet)) == ["danse"]
    assert running(advance(sheet, 10_000, RULES).sheet) == []


def test_one_benefit_per_category_and_per_bearer():
    sheet = after("intangible", do.Boon(name="Peau"), do.Boon(name="Élan", category=Category.SKILL))
    assert running(after(do.Boon(name="Flamme", item="épée"), sheet=sheet)) == ["Peau", "Élan", "Flamme"]


def test_a_shared_category_replaces_across_families():
    assert running(after(*(blow(key, category=Category.SPELL) for key in ("peur", "danse")))) == ["danse"]


def test_attacking_ends_intangible():
    assert running(after("intangible", do.Combat())) == ["intangible"]
    assert running(after("intangible", do.Combat(attacking=True))) == []


def test_the_last_pe_exhausts_and_no_more_can_be_spent():
    tired = after(do.Spend(resource="pe"))
    assert bans(tired)["pe_skills"]("fr").startswith("Très fatigué")
    assert bans(after(do.Regain(resource="pe", points=5), sheet=tired)) == {}
    with pytest.raises(Refusal, match="Not enough PE"):
        after(do.Spend(resource="pe"), sheet=tired)


def test_reminders_outlast_their_cause():
    assert advance(after("oubli"), 10**6, RULES).sheet.reminders == ("oubli",)
    assert after(do.Combat(), "oubli").reminders == ()
    assert advance(after("spécial"), 10**6, RULES).steps[-1].code == "reminded"


def test_a_phase_counts_once():
    assert after("5", do.Phase(number=1), do.Phase(number=1)).pv == 3


def test_boosts_stop_at_the_pf_maximum():
    assert strength(after(do.Edit(pf=3), do.Boon(name="Géant", pf=5)), RULES) == 6


def test_corrections_keep_values_and_maximums_in_step():
    assert (after(do.Edit(pv=9)).pv_max, after(do.Edit(pv_max=2)).pv) == (9, 2)
    assert after(do.Edit(pa=3), do.Edit(armour=Armour(ps=0))).pa == 0
    assert [each.code for each in problems(after(do.Edit(pv=13)), RULES)] == ["above-cap"]


def test_respawn_restores_everything():
    assert after(blow("brise", on="épée"), "9 poison", "peur", do.Spend(resource="pe"), do.Respawn()) == HERO


def test_the_table_marks_what_the_text_leaves_open():
    table = bypass_chart(RULES)
    ignoring = [key for key, row in table.items() if row[2].does == "bypassed"]
    assert ignoring == ["critique", "magique", "mental", "vampirique"]
    assert [passage.basis for passage in table["critique"][1:3]] == [Basis.INTERPRETATION, Basis.RULE]


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        (Wrestler(2), Wrestler(1), "first"),
        (Wrestler(2), Wrestler(1, helpers=1), None),
        (Wrestler(6), Wrestler(6, helpers=1), "second"),
        (Wrestler(9), Wrestler(6), None),
        (Wrestler(6), Wrestler(0, helpers=2), "second"),
        (Wrestler(3, weakened=True), Wrestler(1), "second"),
        (Wrestler(3, helpers=2), Wrestler(0, helpers=2), None),
    ],
)
def test_lutte(first, second, winner):
    assert resolve_lutte(first, second, RULES).winner == winner


def test_what_a_call_takes_outright_counts_as_lost():
    empire = builtin("empire")
    sheet = creation.new_sheet(empire, "A", {"hits": 4})
    assert apply(sheet, aimed("cleave", "torso", [], sheet, empire), 0, empire).lost == {"hits": 4}
