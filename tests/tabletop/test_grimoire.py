from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.locale import LANGUAGES, Translator
from larpref.tabletop import play
from larpref.tabletop.grimoire import rules
from larpref.tabletop.grimoire.attack import Attack, MasterStroke, Strike
from larpref.tabletop.grimoire.defi import Attempt, Contest
from larpref.tabletop.grimoire.dice import Pool, parse
from larpref.tabletop.grimoire.odds import defi_odds, tie_odds
from larpref.tabletop.grimoire.roster import Amend, EraseWound, Join, Leave, RecordWound, SetTables
from larpref.tabletop.grimoire.rounds import Delay, GoFirst, NewRound, Spend
from larpref.tabletop.grimoire.state import MAX_ACTORS, Actor, Conflict, Wound
from larpref.tabletop.grimoire.system import SYSTEM
from larpref.tabletop.grimoire.tables import Tables
from larpref.tabletop.play import NeedsRoll
from larpref.wording.tabletop import step_text


def run(state, move, *rolls):
    """Every move played here must also be storable, titled, and worded in both languages."""
    assert type(move) in SYSTEM.moves
    result = play.run(state, type(move).model_validate_json(move.model_dump_json()), rolls)
    for t in map(Translator, LANGUAGES):
        assert t.has(f"grimoire.move.{type(move).__name__}")
        assert all(step_text(t, step) for step in result.steps)
    return result


def after(state, *moves):
    for move in moves:
        state = run(state, move).state
    return state


def begun(initiatives, *actors, **tables):
    actors = [Actor(name=actor) if isinstance(actor, str) else actor for actor in actors]
    state = after(Conflict(tables=Tables(**tables)), *(Join(actor=actor) for actor in actors))
    return run(state, NewRound(), initiatives).state


def strike(target="B", bonus=0, by=None, **more):
    contest = Contest(name=by, pool=Pool()) if by else None
    return Strike(target=target, pool=Pool(modifier=bonus), contest=contest, **{"aim": "none", **more})


def attack(place=0, **more):
    return Attack(place=place, strike=strike(**more))


def step(result, name):
    return next(each for each in result.steps if each.key == f"grimoire.step.{name}")


def statuses(state):
    return [turn.status for turn in state.turns]


def powers(state):
    return [[wound.power for wound in actor.wounds] for actor in state.combatants]


def refusal(state, move, *rolls):
    with pytest.raises(Refusal) as caught:
        run(state, move, *rolls)
    assert all(caught.value.message(Translator(language)) for language in LANGUAGES)
    return caught.value.key.removeprefix("grimoire.")


def announced(state, move, *rolls):
    with pytest.raises(NeedsRoll) as need:
        play.run(state, move, rolls)
    return {outcome: chance for outcome, chance in need.value.odds().items() if chance}


@pytest.mark.parametrize(("reach", "opposition"), [("medium", 8), ("great", 12)])
def test_the_assassin_faces_a_sword_then_a_spear(reach, opposition):
    state = begun((9, 4), "Assassin", Actor(name="B", reach=reach))
    hit = run(state, attack(bonus=2), (opposition - 2,), (3,))
    assert (step(hit, "reach").values["opposition"], step(hit, "reach").basis) == (opposition, Basis.RULE)
    assert powers(hit.state) == [[], [3]]
    assert powers(run(state, attack(bonus=2), (opposition - 3,)).state) == [[], []]


@pytest.mark.parametrize(("reach", "other", "opposition"), [("long", "long", 6), ("great", "short", 4)])
def test_other_reaches_are_interpretations(reach, other, opposition):
    state = begun((9, 4), Actor(name="A", reach=reach), Actor(name="B", reach=other))
    said = step(run(state, attack(), (1,)), "reach")
    assert (said.values["opposition"], said.basis) == (opposition, Basis.INTERPRETATION)


@pytest.mark.parametrize(
    ("weapon", "metres", "opposition"), [("near", 4, 8), ("near", 15, 14), ("far", 15, 10)]
)
def test_the_peasant_throws_manure_then_uses_a_sling(weapon, metres, opposition):
    state = begun((9, 4), Actor(name="Paysan", range=weapon), "B")
    said = step(run(state, attack(mode="ranged", metres=metres), (7,)), "range")
    assert (said.values["opposition"], said.basis) == (opposition, Basis.RULE)


def test_comfortable_range_is_jouable_and_too_far_is_refused():
    for weapon, metres in (("near", 5), ("far", 10), ("distant", 20)):
        assert rules.range_opposition(weapon, metres, Tables()) == 8
        assert rules.range_opposition(weapon, metres + 1, Tables()) > 8
    assert rules.range_opposition("distant", 41, Tables()) is None
    assert refusal(begun((9, 4), "A", "B"), attack(mode="ranged", metres=16)) == "out_of_range"


@pytest.mark.parametrize("opposition", [8, 9])
def test_the_telekinetic_shock_has_a_modifier_of_four(opposition):
    result = run(begun((9, 4), "A", "B"), attack(mode="power", opposition=opposition, damage=9), (10,), (2,))
    assert step(result, "mastery").values["modifier"] == 4
    assert powers(result.state) == [[], [6]]


def test_aiming_at_the_hand_turns_facile_into_jouable():
    state = begun((9, 4), "A", "B")
    result = run(state, attack(aim="hands"), (8,), (1,))
    assert step(result, "margin").values["opposition"] == 8
    assert result.state.actor("B").wounds == (Wound(region="hands", power=1, pending=True),)
    assert step(run(state, attack(aim="hands", adjust=-3), (1,)), "margin").values["opposition"] == 5


@pytest.mark.parametrize(
    ("margin", "faces", "power"),
    [
        (0, (2,), 2),
        (1, (2,), 5),
        (4, (2,), 5),
        (5, (2, 6), 11),
        (6, (2, 6), 11),
        (7, (2, 4, 7), 12),
        (9, (2, 7, 4), 12),
        (10, (2, 7, 4), 16),
    ],
)
def test_puissance_follows_the_margin(margin, faces, power):
    result = run(begun((9, 4), "A", "B"), attack(bonus=margin, damage=3), (6,), faces)
    assert powers(result.state) == [[], [power]]


def test_the_d8_covers_seven_regions_and_vital_ones_hurt_more():
    state = begun((9, 4), "A", "B")
    wounds = [
        run(state, attack(aim="random"), (6,), (face,), (1,)).state.actor("B").wounds[0]
        for face in range(1, 9)
    ]
    assert len({wound.region for wound in wounds}) == 7
    assert [(w.region, w.power) for w in wounds if w.power > 1] == [("torso", 2), ("torso", 2), ("head", 3)]


def test_a_talent_needs_its_competence():
    full = Pool(attribute=2, skill=True, talent=1, tool=True, edge=True, modifier=-4)
    assert str(full.dice(Tables())) == "d10+d6+d4+d8-1"
    assert str(Pool(attribute=2, talent=1).dice(Tables(base_die=12))) == "d12+2"


@pytest.mark.parametrize(("active", "floor", "opposition"), [(9, True, 9), (2, True, 6), (2, False, 2)])
def test_a_contestation_costs_an_action_and_uses_the_higher_value(active, floor, opposition):
    state = begun((9, 4, 2), "A", "B", "C", passive_floor=floor)
    result = run(state, attack(by="C"), (1,), (active,))
    assert step(result, "margin").values["opposition"] == opposition
    assert statuses(result.state) == ["acted", "waiting", "contested"]
    assert refusal(result.state, attack(1, target="A", by="C")) == "cannot_contest"


def test_celerity_contests_with_the_highest_die_left():
    state = begun((9, 3, 11, 6), "A", Actor(name="B", celerity=3))
    state = run(after(state, Spend(place=0)), attack(1, by="B"), (1,), (1,)).state
    assert [(turn.initiative, turn.status) for turn in state.turns] == [
        (11, "acted"),
        (9, "acted"),
        (6, "contested"),
        (3, "waiting"),
    ]


def test_a_reserved_action_acts_or_contests_later():
    state = after(begun((9, 4), "A", "B"), Delay(place=0))
    assert state.current == 1
    assert statuses(run(state, attack(), (1,)).state) == ["acted", "waiting"]
    assert statuses(run(state, attack(1, target="A", by="A"), (1,), (1,)).state) == ["contested", "acted"]


@pytest.mark.parametrize(("lapses", "order"), [(True, ["B", "A"]), (False, ["B", "A", "A"])])
def test_initiative_is_rolled_again_and_a_reserve_lapses(lapses, order):
    state = after(begun((9, 4), "A", "B", reserve_lapses=lapses), Delay(place=0), Spend(place=1))
    state = run(state, NewRound(), (1, 12)).state
    assert (state.round, [turn.actor for turn in state.turns]) == (2, order)


def test_the_game_master_orders_a_tie():
    state = after(begun((7, 7, 7, 2), "A", "B", "C", "D"), GoFirst(place=2))
    assert [turn.actor for turn in state.turns] == ["C", "A", "B", "D"]
    assert refusal(state, GoFirst(place=3)) == "no_tie"


def stroke(**more):
    return MasterStroke(place=0, rival=1, strike=strike(**more), answer=strike("A"))


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [
        ([(10,), (9,), (3,)], [[], [3]]),
        ([(7,), (8,), (2,)], [[2], []]),
        ([(7,), (7,), (1,), (4,)], [[4], [1]]),
        ([(3,), (2,), (4,)], [[], [4]]),
    ],
)
def test_the_higher_defi_wins_a_coup_de_maitre(rolls, expected):
    result = run(begun((7, 7), "A", "B"), stroke(), *rolls)
    assert powers(result.state) == expected
    assert step(result, "margin").values["opposition"] == 6
    assert result.state.current is None


def test_what_stops_a_coup_de_maitre():
    state = begun((7, 7, 1), "A", "B", "C")
    assert powers(run(state, stroke(by="C"), (8,), (2,), (9,)).state) == [[], [], []]
    assert powers(run(begun((7, 7), "A", "B", stroke_lands=False), stroke(), (3,), (2,)).state) == [[], []]
    assert refusal(state, stroke(by="B")) == "stroke_contest"
    assert refusal(begun((7, 6), "A", "B"), stroke()) == "no_stroke"
    assert announced(state, stroke()) == {
        "first": Fraction(9, 20),
        "both": Fraction(1, 10),
        "second": Fraction(9, 20),
    }
    assert announced(state, stroke(), (10,)) == {"both": Fraction(1, 10), "second": Fraction(9, 10)}


@pytest.mark.parametrize(
    ("tenacity", "left"), [("holds", ["waiting"] * 2), ("next", ["lost", "waiting"]), ("all", ["lost"] * 2)]
)
def test_a_wound_is_recorded_and_may_interrupt(tenacity, left):
    state = run(begun((9, 4, 2), "A", Actor(name="B", celerity=2)), attack(), (6,), (3,)).state
    assert state.pending() == [("B", 0)]
    wound = Wound(power=3, resistance=1, injury="Entaille", trauma="Boite")
    state = after(state, RecordWound(name="B", wound=wound, place=0, tenacity=tenacity))
    assert (state.actor("B").wounds, state.pending(), statuses(state)[1:]) == ((wound,), [], left)
    assert after(state, EraseWound(name="B", place=0)).actor("B").wounds == ()


def test_a_spent_action_cannot_be_lost():
    state = after(
        begun((9, 4), "A", "B"), Spend(place=0), RecordWound(name="A", wound=Wound(), tenacity="next")
    )
    assert statuses(state) == ["acted", "waiting"]


def test_the_roster_changes_mid_round_without_moving_anyone():
    state = after(begun((9, 4), "A", "B"), Spend(place=0))
    joined = after(state, Join(actor=Actor(name="A")))
    assert (joined.turns, joined.combatants[-1].name) == (state.turns, "A 2")
    renamed = after(joined, Amend(name="B", actor=Actor(name="Z")))
    assert renamed.turns[renamed.current].actor == "Z"
    state = after(renamed, Amend(name="Z", actor=Actor(name="Z", able=False)), Leave(name="A"))
    assert [turn.actor for turn in run(state, NewRound(), (5,)).state.turns] == ["A 2"]


@pytest.mark.parametrize(("place", "status"), [(0, "acted"), (None, "waiting")])
def test_a_defi_costs_an_action_only_in_turn(place, status):
    move = Attempt(name="A", place=place, purpose="advantage", opposition=8, pool=Pool())
    state = begun((9,), "A")
    result = run(state, move, (8,))
    assert (statuses(result.state), step(result, "effect").basis) == ([status], Basis.UNCOVERED)
    assert run(state, move, (7,)).steps[-1].key == "grimoire.step.failure"
    assert announced(state.but(tables=Tables(zero_succeeds=False)), move)["success"] == Fraction(1, 5)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (NewRound(), "round_not_over"),
        (Spend(place=1), "not_their_turn"),
        (Attempt(name="B", place=0, opposition=8, pool=Pool()), "not_their_turn"),
        (Delay(place=7), "action_spent"),
        (attack(target="A"), "attacks_self"),
        (attack(by="A"), "contests_self"),
        (attack(target="X"), "unknown_actor"),
        (EraseWound(name="A", place=0), "unknown_wound"),
        (SetTables(tables=Tables(brutale=8)), "levels_disordered"),
    ],
)
def test_what_cannot_be_played_is_refused(move, cause):
    assert refusal(begun((9, 4), "A", "B"), move) == cause


def test_an_empty_or_crowded_conflict_is_refused():
    join = Join(actor=Actor(name="A"))
    assert refusal(Conflict(), NewRound()) == "nobody_able"
    assert refusal(after(Conflict(), *[join] * MAX_ACTORS), join) == "too_many_actors"


def test_changed_tables_are_used():
    state = after(begun((9, 4), "A", "B"), SetTables(tables=Tables(equal_reach=2, locations=("head",) * 8)))
    assert powers(run(state, attack(aim="random"), (2,), (1,), (1,)).state) == [[], [3]]


def test_the_odds_announced_are_those_of_the_move_itself():
    state, move = begun((9, 4), "A", "B"), attack(bonus=6, by="B")
    counted = {}
    for total, active in product(range(1, 11), repeat=2):
        try:
            play.run(state, move, [(total,), (active,)])
            level = "miss"
        except NeedsRoll as need:
            level = need.values["level"].key.rpartition(".")[2]
        counted[level] = counted.get(level, 0) + Fraction(1, 100)
    assert set(counted) == set(rules.LEVELS)
    assert announced(state, move) == counted
    assert announced(state, move, (1,)) == {"success": Fraction(7, 10), "failure": Fraction(3, 10)}


def test_some_tie_among_four_initiatives():
    assert tie_odds(4)[True] == Fraction(41, 96)
    assert Fraction(sum(map(rules.has_tie, product(range(12), repeat=4))), 12**4) == Fraction(41, 96)
    assert (tie_odds(1)[True], tie_odds(13)[True], tie_odds(60)[True]) == (0, 1, 1)


@pytest.mark.parametrize(
    ("dice", "opposition", "success"),
    [
        ("d10+d6+2", 10, "13/20"),
        ("2d8-1", 15, "1/64"),
        ("D10 + d4", 2, "1"),
        ("d10", 11, "0"),
        ("20d20", 20, "1"),
    ],
)
def test_defi_odds(dice, opposition, success):
    assert defi_odds(dice, opposition) == {"success": Fraction(success), "failure": 1 - Fraction(success)}


@pytest.mark.parametrize(
    ("dice", "opposition", "cause"),
    [
        *((die, 8, "impossible_die") for die in ("d0", "d1", "d7", "d10+d1000")),
        *((pool, 8, "absurd_pool") for pool in ("99999999999d6", "0d6+d10", "15d6+15d6", "3")),
        *(
            (text, 8, "unreadable_dice")
            for text in ("", "d", "d10+", "d10++2", "d1 0", "d10 d6", "d6+1.5", "d²")
        ),
        ("d10-d4", 8, "subtracted_die"),
        ("d10+1000", 8, "absurd_bonus"),
        ("d10+" + "9" * 200, 8, "formula_too_long"),
        ("d10", -1, "absurd_opposition"),
        ("d10", 10**9, "absurd_opposition"),
    ],
)
def test_absurd_questions_are_refused_with_their_cause(dice, opposition, cause):
    with pytest.raises(Refusal) as caught:
        defi_odds(dice, opposition)
    assert caught.value.key == f"grimoire.{cause}"
    assert str(caught.value)


@given(st.text("dD0123468+- ", max_size=12))
def test_a_formula_is_refused_or_reads_back(text):
    try:
        dice = parse(text)
    except Refusal:
        return
    assert parse(str(dice)) == dice


def test_a_defi_out_of_turn_can_be_contested_for_free():
    state = begun((9, 4), "A", "B")
    move = Attempt(name="A", opposition=6, pool=Pool(), contest=Contest(name="B", pool=Pool()))
    result = run(state, move, (8,), (9,))
    assert (result.state, result.steps[-1].key) == (state, "grimoire.step.failure")
    assert refusal(state, move.but(name="B")) == "contests_self"
