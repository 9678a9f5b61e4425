import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.locale import LANGUAGES, Translator
from larpref.tabletop.lud.combat import Attack, Flee, Return, Settle
from larpref.tabletop.lud.forum import forum_post
from larpref.tabletop.lud.model import MAX_COMBATANTS, Combatant, Edge, Encounter, Options
from larpref.tabletop.lud.powers import ActionDie, Cast
from larpref.tabletop.lud.roster import Edit, Join, Leave, SetEdge, SetOptions, SetPv
from larpref.tabletop.lud.system import SYSTEM
from larpref.tabletop.play import NeedsRoll, run
from larpref.wording.tabletop import step_text

FR = Translator("fr")
ATTACK = Attack(attacker="Taranis", defender="Esus")


def table(taranis=None, esus=None, natures=("divin", "divin"), **options):
    first = Combatant(name="Taranis", nature=natures[0], edge=Edge(**taranis or {}))
    second = Combatant(name="Esus", nature=natures[1], camp="B", edge=Edge(**esus or {}))
    return Encounter(combatants=(first, second), options=Options(**options))


def play(state, move, *rolls):
    """Also words every step and the post, so that a missing text fails the test that reaches it."""
    result = run(state, move, rolls)
    for t in map(Translator, LANGUAGES):
        for step in result.steps:
            step_text(t, step)
        forum_post(result.state.post, t, bbcode=True)
    return result.state


def pv(state):
    return tuple(c.pv for c in state.combatants)


def refusal(state, move):
    with pytest.raises(Refusal) as caught:
        run(state, move)
    assert caught.value.message(FR)
    return caught.value.key.removeprefix("lud.refused.")


def odds(state, move):
    with pytest.raises(NeedsRoll) as need:
        run(state, move)
    return need.value.odds()


def cast(level, **more):
    return Cast(**{"caster": "Taranis", "level": level, "targets": ("Esus",), **more})


def test_taranis_rolls_4_and_esus_5():
    assert pv(play(table(), ATTACK, (4, 5))) == (11, 12)
    assert {step.basis for step in run(table(), ATTACK, [(4, 5)]).steps} == {None, Basis.RULE}


def test_each_nature_has_its_pv():
    state = Encounter()
    for nature in ("divin", "creature", "humain"):
        state = play(state, Join(combatant=Combatant(name="X", nature=nature)))
    assert [(c.name, c.pv) for c in state.combatants] == [("X", 12), ("X 2", 10), ("X 3", 8)]
    assert state.winner is None


@pytest.mark.parametrize(
    ("edge", "dice", "after"),
    [
        ({}, (3, 3), (12, 12)),
        ({"trained": True}, (3, 3), (12, 11)),
        ({"relic": "fragment"}, (3, 3), (12, 11)),
        ({"relic": "object"}, (1, 3), (12, 11)),
        ({"courage": True, "trained": True, "other_die": 2}, (3, 3), (12, 8)),
        ({"weakness": True}, (3, 3), (11, 12)),
        ({"weapon": "blade"}, (4, 3), (12, 10)),
        ({"weapon": "firearm", "might": True}, (4, 3), (12, 8)),
        ({"weapon": "firearm", "might": True}, (3, 3), (12, 12)),
        ({"weapon": "firearm"}, (2, 3), (11, 12)),
        ({"other_damage": -5}, (4, 3), (12, 12)),
    ],
)
def test_combat_bonuses(edge, dice, after):
    assert pv(play(table(edge), ATTACK, dice)) == after
    assert pv(play(table(esus=edge), ATTACK, dice[::-1])) == after[::-1]


@pytest.mark.parametrize(("nature", "after"), [("humain", 8), ("creature", 7)])
def test_magic_is_no_help_against_a_humain(nature, after):
    assert pv(play(table({"relic": "object"}, natures=("divin", nature)), ATTACK, (3, 3))) == (12, after)


@pytest.mark.parametrize(
    ("options", "rolls", "after"),
    [
        ({}, [(4, 2)], (12, 6)),
        ({"gap": "dice"}, [(4, 2)], (12, 9)),
        ({"gap": "dice"}, [(2, 4)], (12, 11)),
        ({"tie": "attacker"}, [(2, 5)], (12, 11)),
        ({"tie": "defender"}, [(2, 5)], (12, 12)),
        ({"criticals": True}, [(5, 6)], (12, 12)),
        ({"weapon_save": 4}, [(4, 2), (4,)], (12, 7)),
        ({"weapon_save": 4}, [(4, 2), (3,)], (12, 6)),
    ],
)
def test_the_game_master_changes_the_interpretations(options, rolls, after):
    state = play(table({"relic": "object", "weapon": "blade"}), SetOptions(options=Options(**options)))
    assert pv(play(state, ATTACK, *rolls)) == after


def test_a_defender_who_cannot_riposte_hurts_nobody_and_may_flee():
    shot, state = ATTACK.but(riposte=False), table({"weapon": "firearm"})
    assert pv(play(state, shot, (5, 2))) == (12, 7)
    state = play(state, shot, (2, 5))
    assert pv(state) == (12, 12)
    assert "Esus peut tenter de fuir" in forum_post(state.post, FR, bbcode=False)
    state = play(state, Flee(who="Esus"))
    assert (state.winner, refusal(state, ATTACK), refusal(state, cast(1))) == ("A", "fled", "fled")
    assert play(state, Return(who="Esus")).winner is None


@pytest.mark.parametrize("fate", ["undecided", "abandoned", "captured", "killed"])
def test_a_ko_ends_the_fight_and_its_outcome_is_chosen(fate):
    settle = Settle(who="Esus", fate=fate)
    assert refusal(table(), settle) == "standing"
    state = play(play(table(), SetPv(who="Esus", pv=2)), ATTACK, (6, 1))
    assert (pv(state), state.winner, refusal(state, ATTACK)) == ((12, 0), "A", "ko")
    state = play(state, settle)
    assert state.get("Esus").fate == fate
    assert play(state, SetPv(who="Esus", pv=1)).get("Esus").fate == "undecided"


@pytest.mark.parametrize(
    ("nature", "more", "sixths"),
    [
        ("divin", {}, [4, 3, 2, 1]),
        ("divin", {"element": True}, [5, 4, 3, 2]),
        ("divin", {"other": 9}, [5, 5, 5, 5]),
        ("divin", {"ritual": "alone"}, [3, 2, 1, 1]),
        ("divin", {"faithful": True, "ritual": "allies", "source": "devoir"}, [5, 5, 5, 4]),
        ("creature", {"element": True, "source": "ferveur"}, [3, 2]),
        ("creature", {"pantheon": True}, [4, 3]),
    ],
)
def test_the_odds_of_powers_from_level_2(nature, more, sixths):
    state = table(natures=(nature, "divin"))
    for level, count in enumerate(sixths, 2):
        move = cast(level, **more)
        assert odds(state, move)[True] == Fraction(count, 6)
        left = [pv(play(state, move, (face,)))[1] for face in range(1, 7)]
        assert left == [12] * (6 - count) + [12 - level] * count


def test_the_first_power_is_not_rolled():
    assert pv(play(table(), cast(1, targets=("Esus", "Taranis", "Esus")))) == (11, 11)


@pytest.mark.parametrize(("face", "reach"), [(4, "reach.least"), (5, "reach.middling"), (6, "reach.full")])
def test_the_storm_that_needs_a_4_with_its_bonuses(face, reach):
    storm = cast(5, effect="story", targets=(), wide=True, element=True, faithful=True)
    assert play(table(), storm, (face,)).post[-1].key == reach
    assert play(table(), storm, (3,)).post[-1].key == "fails"


def test_the_interpretations_of_powers_can_change():
    boosted = {"courage": True, "might": True}
    assert pv(play(table(boosted), cast(3), (3,))) == (12, 9)
    assert pv(play(table(boosted, boosts_on_powers=False), cast(3), (3,))) == (12, 12)
    assert pv(play(table(boosted, might_on_powers=True), cast(3), (3,))) == (12, 8)
    assert [pv(play(table(power_defence=5), cast(1), (face,)))[1] for face in (4, 5)] == [11, 12]


@pytest.mark.parametrize(("boost", "lost"), [("courage", 2), ("might", 2), ("weakness", 0)])
def test_a_boost_lasts_the_agreed_exchanges(boost, lost):
    state = play(table(), cast(1, effect=boost, duration=2))
    for _ in range(3):
        state = play(state, ATTACK, (3, 4))
    assert pv(state) == (12 - 2 * lost - 1, 12)


def test_a_boost_removed_by_hand_leaves_no_timer_and_one_without_duration_stays():
    timed = play(table(), cast(1, effect="courage", duration=1))
    assert play(timed, SetEdge(who="Esus", edge=Edge())).get("Esus").timers == {}
    assert play(play(timed, cast(1, effect="courage")), ATTACK, (3, 3)).get("Esus").edge.courage


def test_healing_stops_at_the_maximum():
    assert pv(play(play(table(), SetPv(who="Esus", pv=9)), cast(1, effect="heal", points=5))) == (12, 12)


def test_the_action_die():
    assert odds(Encounter(), ActionDie()) == dict.fromkeys(range(1, 7), Fraction(1, 6))
    assert odds(Encounter(), ActionDie(need=5))[True] == Fraction(1, 3)
    assert forum_post(play(Encounter(), ActionDie(), (4,)).post, FR, bbcode=False) == "Dé action : 4."
    keys = [play(Encounter(), ActionDie(need=5), (face,)).post[-1].key for face in (4, 5)]
    assert keys == ["action_missed", "action_met"]


def test_editing_neither_causes_nor_ends_a_ko():
    edit = Edit(who="Esus", name="Taranis", nature="humain", camp="C")
    assert play(play(table(), SetPv(who="Esus", pv=2)), edit).get("Taranis 2").pv == 1
    down = play(table(natures=("divin", "humain")), SetPv(who="Esus", pv=0))
    assert pv(play(down, edit.but(nature="divin"))) == (12, 0)


def test_impossible_moves_are_refused_before_any_roll():
    state = table(natures=("creature", "humain"))
    assert refusal(state, ATTACK.but(defender="Taranis")) == "self"
    assert refusal(play(state, Leave(who="Esus")), ATTACK) == "unknown"
    assert refusal(state, cast(4)) == "level"
    assert refusal(state, cast(1, caster="Esus")) == "no_power"
    assert refusal(state, cast(2, targets=())) == "no_target"
    assert refusal(state, cast(2, effect="heal")) == "no_points"
    assert refusal(state, SetPv(who="Esus", pv=9)) == "above"
    crowd = Encounter(combatants=tuple(Combatant(name=str(n)) for n in range(MAX_COMBATANTS)))
    assert refusal(crowd, Join(combatant=Combatant(name="X"))) == "crowd"


def test_every_move_has_a_title():
    assert [move for move in SYSTEM.moves if not FR.has(f"lud.move.{move.__name__}")] == []


def test_the_forum_post():
    post = play(table({"trained": True, "weapon": "blade"}), ATTACK, (5, 4)).post
    assert forum_post(post, FR, bbcode=True) == (
        "[quote]Taranis attaque : dé 5, total 6 (+1 entraînement)\n"
        "Esus riposte : dé 4, total 4\n"
        "Taranis remporte l’échange (+1 arme blanche)\n"
        "[b]Esus perd 3 PV : reste 9/12.[/b][/quote]"
    )
    assert forum_post(post, FR, bbcode=False) == re.sub(r"\[.*?\]", "", forum_post(post, FR, bbcode=True))


@given(st.lists(st.sampled_from(["[/quote]", "[b]", "[", "]", "<i>", "{n}", "\n", "é"]), max_size=8))
def test_users_words_stay_text_in_a_post(pieces):
    name = f"x{''.join(pieces)}x"
    state = play(table(), Edit(who="Esus", name=name, nature="divin", camp="B"))
    for after in (play(state, Flee(who=name)), play(state, ActionDie(purpose=name), (1,))):
        plain, coded = (forum_post(after.post, FR, bbcode=bbcode) for bbcode in (False, True))
        assert not set(plain) & set("[]<>")
        assert len(plain.splitlines()) == len(after.post)
        assert coded.count("[") == 2 + 2 * sum(line.strong for line in after.post)
