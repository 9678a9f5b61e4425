from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.tabletop.lud.combat import Attack
from larpref.tabletop.lud.model import Combatant, Edge, Encounter, Options
from larpref.tabletop.lud.odds import MAX_PV, duel_odds, exchange_die, fight_odds, power_odds
from larpref.tabletop.lud.rules import Duel, Side
from larpref.tabletop.odds import from_die
from larpref.tabletop.play import NeedsRoll, run

SIDES = st.builds(Side, st.integers(-3, 3), st.integers(-3, 2), st.integers(0, 2))
OPTIONS = st.builds(
    Options,
    gap=st.sampled_from(["totals", "dice"]),
    tie=st.sampled_from(["nobody", "attacker", "defender"]),
    criticals=st.booleans(),
    weapon_save=st.sampled_from([0, 4]),
)


def by_icepool(duel, pv):
    def exchange(first, second, damage):
        if not (first and second):
            return first, second
        return max(0, first + min(0, damage)), max(0, second - max(0, damage))

    die = exchange_die(duel)
    end = icepool.Die([pv]).map(lambda pv: die.map(lambda n: exchange(*pv, n)), repeat="inf", star=False)
    return end.marginals[1].probability(0)


def test_a_divin_against_a_humain():
    first = Fraction(6920629905978478331, 9917964518400000000)
    assert fight_odds((12, 8)) == {"first": first, "second": 1 - first}


def test_a_gods_powers_at_plus_one():
    assert [str(power_odds(1, need)[True]) for need in (0, 3, 4, 5, 6)] == ["1", "5/6", "2/3", "1/2", "1/3"]


@settings(max_examples=40)
@given(SIDES, SIDES, OPTIONS, st.booleans(), st.tuples(st.integers(1, 6), st.integers(1, 6)))
def test_the_whole_fight_matches_icepools_general_solution(first, second, options, riposte, pv):
    duel = Duel(first, second, options, riposte)
    assume(any(exchange_die(duel).outcomes()))
    assert duel_odds(duel, pv)["first"] == by_icepool(duel, pv)


@pytest.mark.parametrize("options", [Options(), Options(gap="dice", weapon_save=5, criticals=True)])
def test_an_exchanges_odds_are_those_of_every_real_roll(options):
    first = Combatant(name="a", edge=Edge(trained=True, weapon="blade"))
    state = Encounter(combatants=(first, Combatant(name="b", edge=Edge(weapon="firearm"))), options=options)
    move, seen = Attack(attacker="a", defender="b"), Counter()
    for attack, defence, save in product(range(1, 7), repeat=3):
        try:
            after = run(state, move, [(attack, defence)]).state
        except NeedsRoll:
            after = run(state, move, [(attack, defence), (save,)]).state
        seen[after.get("b").lost - after.get("a").lost] += Fraction(1, 216)
    assert from_die(exchange_die(move.duel(state))) == seen


def test_a_side_that_cannot_hurt_never_wins():
    assert fight_odds((12, 1), die_bonus=(0, 5)) == {"first": 0, "second": 1}
    assert fight_odds((1, 12), damage_bonus=(0, -5)) == {"first": 1, "second": 0}


def test_the_largest_fight_is_printable():
    assert fight_odds((MAX_PV, MAX_PV))["first"] == Fraction(1, 2)
    assert 500 < len(str(fight_odds((MAX_PV, MAX_PV), die_bonus=(1, 0))["first"])) < 2000


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        ([(0, 8)], "pv"),
        ([(8, -1)], "pv"),
        ([(MAX_PV + 1, 8)], "pv"),
        ([(8, 8), (10**9, 0)], "bonus"),
        ([(8, 8), (0, 0), (-5, -5)], "endless"),
    ],
)
def test_absurd_fights_are_refused(arguments, key):
    with pytest.raises(Refusal) as caught:
        fight_odds(*arguments)
    assert caught.value.key == f"lud.refused.{key}"
