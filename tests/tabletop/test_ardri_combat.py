from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.locale import LANGUAGES, Translator
from larpref.tabletop.ardri import turns
from larpref.tabletop.ardri.action import force_malus, judge_action
from larpref.tabletop.ardri.combat import ActionRoll, Ambush, Assault, Attack, Shot, Surprise
from larpref.tabletop.ardri.hazards import Blow, Exposure, Fall
from larpref.tabletop.ardri.model import Character, Encounter, Penalty, Settings, Track
from larpref.tabletop.ardri.odds import action_odds, damage_odds
from larpref.tabletop.ardri.wounds import RANKS, WEAPONS
from larpref.tabletop.play import NeedsRoll, run
from larpref.wording.tabletop import step_text

MAIL = {"armure": Track.of(2), "vb": 4}
LUGH = Character(name="Lugh", force=6, epee=2, maitrise=1, geste=1, esprit=4, foi=1, weapon="une_main")
GUNTHRED = Character(name="Gunthred", force=7, weapon="deux_mains", **MAIL)
ROYALISTE = Character(name="Royaliste", pj=False, nd_force=-2, weapon="une_main", **MAIL)
VOLEUR = Character(name="Voleur", pj=False, weapon="poing")
HIT, MISS = (1, 2, 12), (10, 11, 12)
NONE, ONE, TWO, THREE = (11, 12, 12), (1, 12, 12), (1, 2, 12), (1, 2, 3)
DUEL = Attack(attacker="Lugh", target="Royaliste", mode="duel")


def scene(*characters, **settings):
    return Encounter(
        characters=characters or (LUGH, GUNTHRED, ROYALISTE, VOLEUR), settings=Settings(**settings)
    )


def played(state, move, *rolls):
    """The encounter afterwards. Each step must be worded in both languages."""
    result = run(state, move, rolls)
    for step, language in product(result.steps, LANGUAGES):
        assert step_text(Translator(language), step)
    return result.state


def seuil(state, move, *rolls):
    with pytest.raises(NeedsRoll) as need:
        run(state, move, rolls)
    return need.value.values["seuil"]


def tracks(state, name):
    return tuple(state.get(name).track(rank).left for rank in RANKS)


def worn(who, *left):
    return who.but(**{rank: who.track(rank).but(left=n) for rank, n in zip(RANKS, left, strict=True)})


def test_lugh_duels_the_royaliste():
    assert seuil(scene(), DUEL) == 7
    state = played(scene(), DUEL, (6, 3, 10), (4, 6, 7))
    assert tracks(state, "Royaliste") == (3, 2, 1, 1)
    state = played(state, DUEL, (11, 12, 9), (3, 8, 10))
    assert tracks(state, "Lugh") == (3, 0, 1, 1)


def test_gunthreds_mail_stops_a_dagger_until_it_is_worn_out():
    dagger = Blow(target="Gunthred", weapon="poing")
    assert tracks(played(scene(), dagger, (5, 6, 7)), "Gunthred") == (2, 2, 2, 1)
    for dice in (ONE, TWO, THREE):
        assert tracks(played(scene(), dagger, dice), "Gunthred") == (3, 1, 2, 1)
    bare = played(played(scene(), dagger, THREE), dagger, THREE)
    assert tracks(played(bare, dagger, TWO), "Gunthred") == (3, 0, 1, 1)


def test_gunthreds_mail_does_not_stop_a_halberd():
    assert tracks(played(scene(), Blow(target="Gunthred", weapon="hast"), (5, 5, 6)), "Gunthred") == (
        3,
        2,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("vd", "counts"), [(4, (512, 768, 384, 64)), (6, (216, 648, 648, 216)), (10, (8, 120, 600, 1000))]
)
def test_damage_odds(vd, counts):
    assert damage_odds(vd) == {str(n): Fraction(count, 1728) for n, count in enumerate(counts)}


def test_action_odds_are_those_shown_before_the_roll():
    counts = {"critical_success": 7, "success": 1071, "failure": 645, "critical_failure": 5}
    assert action_odds(7) == {outcome: Fraction(count, 1728) for outcome, count in counts.items()}
    with pytest.raises(NeedsRoll) as need:
        run(scene(), DUEL)
    assert need.value.odds() == action_odds(7)
    assert list(need.value.odds()) == ["critical_success", "success", "failure", "critical_failure"]


@pytest.mark.parametrize(
    ("threshold", "faces", "settings", "outcome"),
    [
        (0, (3, 3, 3), {}, "critical_success"),
        (1, (2, 2, 2), {}, "critical_failure"),
        (13, (12, 12, 12), {}, "critical_failure"),
        (13, (12, 12, 12), {"twelves_fail": False}, "critical_success"),
        (7, (7, 8, 9), {}, "failure"),
        (7, (7, 8, 9), {"needed": 1}, "success"),
        (7, (5, 5, 5), {"triples": False}, "success"),
    ],
)
def test_action_outcomes(threshold, faces, settings, outcome):
    assert judge_action(threshold, Settings(**settings), *faces) == outcome


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (DUEL.but(mode="melee"), 9),
        (DUEL.but(mode="ranged", nd=-2), 6),
        (DUEL.but(edge="weak", weak_nd=-2), 5),
        (DUEL.but(edge="weak", weak_nd=1), 8),
        (DUEL.but(bonus=2), 7),
        (DUEL.but(allies=("Gunthred",), bonus=2), 9),
        (Assault(attacker="Voleur", target="Lugh"), 9),
        (Assault(attacker="Voleur", target="Lugh", allies=("Royaliste",)), 5),
        (Shot(attacker="Royaliste", target="Lugh", watching=True), 5),
        (Ambush(attacker="Royaliste", target="Lugh"), 7),
        (ActionRoll(name="Lugh", base="esprit", domaine="foi", talent=2, nd=-1), 6),
    ],
)
def test_seuils(move, expected):
    assert seuil(scene(), move) == expected


def test_a_pj_with_reflexe_dodges_only_a_watched_shooter():
    state, shot = scene(LUGH.but(reflexe=2), ROYALISTE), Shot(attacker="Royaliste", target="Lugh")
    assert (seuil(state, shot), seuil(state, shot.but(watching=True))) == (5, 7)
    assert tracks(played(state, shot.but(watching=True), MISS, NONE), "Lugh") == (2, 0, 2, 1)
    after = played(state, shot, (3, 3, 3))
    assert (after.get("Lugh"), after.get("Royaliste").status) == (state.get("Lugh"), "conscious")


def test_penalties_apply_to_their_own_rolls():
    penalties = (
        Penalty(cause="ardri.term.nd", on="all", nd=-2, eased=True),
        Penalty(cause="ardri.term.nd", on="foi", nd=-1),
    )
    assert seuil(scene(LUGH.but(penalties=penalties), ROYALISTE), DUEL) == 6


def test_criticals_count_on_the_attack_only():
    assert played(scene(), DUEL, (2, 2, 2)).get("Royaliste").status == "dead"
    assert tracks(played(scene(), DUEL, HIT, (3, 3, 3)), "Royaliste") == (3, 2, 2, 0)
    assert tracks(played(scene(), DUEL, (9, 9, 9), (12, 12, 12)), "Lugh") == (2, 0, 2, 1)


def test_a_missed_shot_brings_no_blow_back():
    assert tracks(played(scene(), DUEL.but(mode="ranged"), MISS), "Lugh") == (3, 0, 2, 1)


def test_an_unseen_or_helpless_target_is_hit_with_no_action_roll():
    assert tracks(played(scene(), DUEL.but(mode="unseen"), ONE), "Royaliste") == (3, 1, 2, 1)
    assert tracks(played(scene(LUGH, ROYALISTE.but(status="unconscious")), DUEL, ONE), "Royaliste") == (
        3,
        1,
        2,
        1,
    )
    for kind in (Assault, Shot, Ambush):
        state = played(
            scene(LUGH.but(status="unconscious"), VOLEUR), kind(attacker="Voleur", target="Lugh"), NONE
        )
        assert tracks(state, "Lugh") == (2, 0, 2, 1)


def test_surprise_lasts_one_round():
    ambush = Ambush(attacker="Voleur", target="Lugh")
    assert seuil(played(scene(), Surprise(by="pj")), DUEL) == 8
    for state in (
        played(scene(), Surprise(by="pnj")),
        played(scene(), ambush, HIT),
        played(scene(), ambush.but(seen=True)),
    ):
        assert seuil(state, DUEL) == 6
        assert seuil(played(state, turns.NextRound()), DUEL) == 7
    caught = played(scene(), ambush, MISS, NONE)
    assert (tracks(caught, "Lugh"), seuil(caught, DUEL)) == ((2, 0, 2, 1), 7)


def test_pj_together_each_deal_damage_and_one_takes_the_failure():
    together = DUEL.but(allies=("Gunthred",), exposed="Gunthred")
    assert tracks(played(scene(), together, HIT, TWO, NONE), "Royaliste") == (1, 2, 1, 1)
    state = played(scene(), together, MISS, NONE)
    assert (tracks(state, "Lugh"), tracks(state, "Gunthred")) == ((3, 0, 2, 1), (2, 2, 2, 1))


def test_pnj_together_cost_three_at_most_and_each_roll_damage():
    state = scene(LUGH, *(VOLEUR.but(name=name) for name in "ABCD"))
    three = Assault(attacker="A", allies=("B", "C"), target="Lugh", riposte="C")
    assert seuil(state, three) == seuil(state, three.but(allies=("B", "C", "D"))) == 6
    assert tracks(played(state, three, MISS, NONE, NONE, TWO), "Lugh") == (1, 0, 1, 1)
    assert tracks(played(state, three, HIT, TWO), "C") == (3, 0, 1, 1)


@pytest.mark.parametrize(
    ("before", "blow", "dice", "after", "status"),
    [
        ((0, 2, 2, 1), {}, NONE, (0, 1, 2, 1), "conscious"),
        ((0, 0, 2, 1), {}, NONE, (0, 0, 1, 1), "conscious"),
        ((0, 0, 0, 1), {}, NONE, (0, 0, 0, 0), "conscious"),
        ((3, 2, 2, 0), {}, NONE, (3, 2, 2, 0), "unconscious"),
        ((3, 0, 0, 0), {}, TWO, (3, 0, 0, 0), "unconscious"),
        ((3, 2, 2, 0), {}, THREE, (3, 2, 2, 0), "dead"),
        ((3, 2, 2, 0), {"weapon": "poing"}, THREE, (3, 2, 2, 0), "unconscious"),
        ((3, 2, 2, 1), {"weapon": "deux_mains"}, NONE, (1, 2, 2, 1), "conscious"),
        ((3, 1, 2, 1), {"weapon": "mecanique"}, ONE, (3, 0, 1, 1), "conscious"),
        ((3, 2, 2, 1), {"weapon": "deux_mains"}, THREE, (3, 2, 2, 0), "dead"),
        ((3, 2, 2, 1), {"weapon": "siege"}, ONE, (3, 2, 0, 1), "conscious"),
        ((3, 2, 2, 1), {"edge": "raise"}, NONE, (3, 1, 2, 1), "conscious"),
        ((3, 2, 2, 1), {"edge": "raise"}, TWO, (3, 2, 2, 0), "conscious"),
        ((3, 2, 2, 1), {"edge": "raise"}, THREE, (3, 2, 2, 0), "conscious"),
        ((3, 2, 2, 1), {"edge": "extra"}, NONE, (2, 2, 1, 1), "conscious"),
        ((3, 2, 2, 1), {"edge": "weak", "weapon": "poing"}, None, (3, 2, 2, 0), "conscious"),
    ],
)
def test_where_damage_lands(before, blow, dice, after, status):
    move = Blow(**{"target": "Royaliste", "weapon": "une_main", **blow})
    state = played(scene(worn(ROYALISTE, *before)), move, *filter(None, [dice]))
    assert (tracks(state, "Royaliste"), state.get("Royaliste").status) == (after, status)


def test_the_game_master_changes_how_damage_lands():
    state = played(
        scene(worn(ROYALISTE, 3, 1, 2, 1), double_spills=False),
        Blow(target="Royaliste", weapon="mecanique"),
        ONE,
    )
    assert tracks(state, "Royaliste") == (3, 0, 2, 1)
    state = played(
        scene(raise_through_armure=False), Blow(target="Royaliste", weapon="hast", edge="raise"), NONE
    )
    assert tracks(state, "Royaliste") == (3, 2, 1, 1)


def test_fluidite_skips_the_roll_only_while_the_vb_blocks():
    dagger = Blow(target="Gunthred", weapon="poing")
    state = played(played(scene(fluidite=True), dagger), dagger)
    assert tracks(state, "Gunthred") == (3, 0, 2, 1)
    assert seuil(state, dagger) == 4
    assert seuil(scene(fluidite=True), dagger.but(weapon="hast")) == 5


@pytest.mark.parametrize(
    ("left", "worst", "added"), [((0, 0, 2, 1), -1, -1), ((0, 0, 0, 1), -2, -3), ((3, 0, 0, 0), -3, -5)]
)
def test_force_maluses(left, worst, added):
    assert seuil(scene(worn(LUGH, *left), ROYALISTE), DUEL) == 7 + worst
    assert force_malus(worn(LUGH, *left), Settings(maluses_add=True)) == added


def test_a_pj_who_loses_the_last_grave_rolls_force_against_a_handicap():
    blow = Blow(target="Lugh")
    assert seuil(scene(), blow, THREE) == 3
    assert tracks(played(scene(), blow, THREE, MISS), "Lugh") == (3, 0, 2, 0)
    assert played(scene(), blow, THREE, MISS).get("Lugh").course.handicaps_due == 1
    assert played(scene(), blow, THREE, HIT).get("Lugh").course.handicaps_due == 0


def test_falls_ignore_armour_and_kill_from_high_up():
    assert tracks(played(scene(), Fall(target="Gunthred", vd=8), (8, 9, 9)), "Gunthred") == (3, 2, 1, 1)
    assert played(scene(), Fall(target="Gunthred", dizzying=True)).get("Gunthred").status == "dead"


@pytest.mark.parametrize("cause", ["burn", "asphyxia"])
def test_burns_and_asphyxia_kill_on_the_fourth_round(cause):
    once = Exposure(target="Royaliste", cause=cause)
    state = played(scene(), once.but(turns=3))
    assert (tracks(state, "Royaliste"), state.get("Royaliste").status) == ((3, 2, 0, 0), "conscious")
    assert played(state, once).get("Royaliste").status == "dead"
    assert played(scene(hazards_kill=False), once.but(turns=4)).get("Royaliste").status == "unconscious"


def names(state):
    return [who.name for who in state.characters]


def test_initiative_ranks_the_pj_before_the_pnj():
    state = played(scene(VOLEUR, LUGH, GUNTHRED.but(reflexe=1)), turns.Initiative())
    assert names(state) == ["Gunthred", "Lugh", "Voleur"]
    assert names(played(state, turns.Promote(name="Lugh"))) == ["Lugh", "Gunthred", "Voleur"]
    assert names(played(scene(LUGH, GUNTHRED), turns.Initiative())) == ["Lugh", "Gunthred"]


def test_a_newcomer_changes_nobodys_turn():
    state = played(played(scene(LUGH, VOLEUR), turns.Pass(name="Lugh")), turns.Add(character=LUGH))
    assert (state.playing.name, names(state)) == ("Voleur", ["Lugh", "Voleur", "Lugh 2"])
    assert names(played(state, turns.NextRound())) == ["Lugh", "Lugh 2", "Voleur"]


def test_leaving_ends_ones_own_debate_only():
    state = scene().but(debate=("Lugh", "Voleur"))
    assert played(state, turns.Remove(name="Voleur")).debate is None
    after = played(state, turns.Remove(name="Gunthred"))
    assert (names(after), after.debate) == (["Lugh", "Royaliste", "Voleur"], state.debate)


def test_a_new_combat_keeps_wounds_and_ages_deaths():
    state = played(played(scene(), turns.NextRound()), turns.Edit(character=LUGH.but(status="dead")))
    assert state.get("Lugh").died_in_round == 2
    state = played(state, turns.NewCombat())
    assert (state.round, state.combat, state.get("Lugh")) == (1, 2, LUGH.but(status="dead"))


def test_a_pnj_that_struck_back_has_played():
    assert played(scene(LUGH, ROYALISTE), DUEL, MISS, NONE).playing is None
    assert played(scene(LUGH, ROYALISTE), DUEL, HIT, NONE).playing.name == "Royaliste"


@pytest.mark.parametrize(
    ("state", "move", "key"),
    [
        (scene(), DUEL.but(target="Personne"), "unknown"),
        (scene(), DUEL.but(target="Lugh"), "not_pnj"),
        (scene(), DUEL.but(attacker="Voleur"), "not_pj"),
        (scene(), DUEL.but(exposed="Gunthred"), "not_involved"),
        (scene(LUGH.but(force=0), ROYALISTE), DUEL, "needs_force"),
        (scene(LUGH.but(status="unconscious"), ROYALISTE), DUEL, "is_unconscious"),
        (scene(LUGH, ROYALISTE.killed(1)), DUEL, "is_dead"),
    ],
)
def test_refusals(state, move, key):
    with pytest.raises(Refusal) as refusal:
        run(state, move)
    assert refusal.value.key == f"ardri.{key}"
    assert str(refusal.value)


def test_absurd_input_is_refused():
    for attempt in (
        lambda: damage_odds(0),
        lambda: action_odds(999),
        lambda: run(scene(), DUEL, [(13, 1, 1)]),
    ):
        with pytest.raises(Refusal):
            attempt()
    with pytest.raises(ValidationError):
        Fall(target="Lugh", vd=11)


BLOWS = st.builds(
    Blow,
    target=st.just("Royaliste"),
    weapon=st.sampled_from(list(WEAPONS)),
    edge=st.sampled_from(["none", "raise", "extra"]),
)


@given(st.lists(st.tuples(BLOWS, st.tuples(*[st.integers(1, 12)] * 3)), max_size=8))
def test_a_blow_always_costs_something_and_never_heals(blows):
    state = scene(ROYALISTE)
    for blow, dice in blows:
        before, state = tracks(state, "Royaliste"), played(state, blow, dice)
        after = tracks(state, "Royaliste")
        assert all(0 <= new <= old for new, old in zip(after, before, strict=True))
        if state.get("Royaliste").status != "conscious":
            assert after[-1] == 0
            return
        assert sum(after) < sum(before)


LONE = Assault(attacker="Royaliste", target="Lugh")
FUMBLE = (12, 12, 12)


@pytest.mark.parametrize(
    ("lugh", "move", "rolls", "step"),
    [
        (LUGH, DUEL, (FUMBLE, NONE), "fumble_blow"),
        (LUGH, LONE, (FUMBLE, NONE), "fumble_blow"),
        (LUGH, LONE, (MISS, NONE), "lone_pnj"),
        (LUGH.but(status="unconscious"), LONE, (NONE,), "obvious"),
        (worn(LUGH, 0, 0, 0, 1), turns.Initiative(), (), "initiative_malus"),
    ],
)
def test_a_reading_of_a_silent_text_is_marked_as_one(lugh, move, rolls, step):
    state = scene(lugh, ROYALISTE)
    played(state, move, *rolls)
    marks = {each.basis for each in run(state, move, rolls).steps if each.key == f"ardri.step.{step}"}
    assert marks == {Basis.INTERPRETATION}
