"""What one move leaves for a later one."""

import pytest

from larpref.errors import Refusal
from larpref.tabletop.ardri import turns
from larpref.tabletop.ardri.action import total
from larpref.tabletop.ardri.care import CelestialCare, FirstAid, PassTime, Revive
from larpref.tabletop.ardri.combat import ActionRoll, Assault, Attack, Shot
from larpref.tabletop.ardri.hazards import Blow
from larpref.tabletop.ardri.model import Character, Encounter, Settings
from larpref.tabletop.ardri.research import OpenInquiry, Research
from larpref.tabletop.ardri.social import Argue, EndDebate, Renown
from larpref.tabletop.ardri.trials import Handicap, Pray, Shock
from larpref.tabletop.play import NeedsRoll, run

LOW, HIGH, TWO = (1, 2, 4), (10, 11, 12), (1, 2, 12)
ANA = Character(name="Ana", force=6, esprit=6, intention=4, reflexe=1)
GARDE = Character(name="Garde", pj=False, intention=5, nd_force=-2)
START = Encounter(characters=(ANA, GARDE))
HIT = Blow(target="Ana", weapon="une_main")
DUEL = Attack(attacker="Ana", target="Garde", mode="duel")
ARGUE = Argue(name="Ana", target="Garde")
LIMP = Handicap(name="Ana", label="Boiteuse")


def after(*moves, state=START):
    """Each is a move, or a move and its rolls."""
    for each in moves:
        move, *rolls = each if type(each) is tuple else (each,)
        state = run(state, move, rolls).state
    return state


def seuil(state, move):
    with pytest.raises(NeedsRoll) as need:
        run(state, move)
    return need.value.values["seuil"]


@pytest.mark.parametrize(
    ("before", "handicaps"),
    [
        ([(HIT, LOW, HIGH)], 1),
        ([(HIT, LOW, HIGH), LIMP], 1),
        ([(HIT, LOW, HIGH), LIMP, turns.NextRound()], 1),
        ([(HIT, LOW, (1, 1, 2))], 1),
        ([(HIT, LOW, (1, 1, 2)), LIMP], 1),
        ([LIMP, (HIT, LOW, (1, 1, 2))], 2),
        ([*[(Shock(name="Ana"), HIGH)] * 4, (HIT, LOW, (1, 1, 2))], 2),
        ([(HIT, LOW, HIGH), LIMP, PassTime(days=3)], 2),
        ([(HIT, LOW, HIGH), LIMP, turns.NewCombat()], 2),
    ],
)
def test_only_the_last_graves_handicap_stands_for_that_of_a_revival(before, handicaps):
    ana = after(*before, (HIT, LOW), Revive(name="Ana")).get("Ana")
    assert len(ana.handicaps) + ana.course.handicaps_due == handicaps


@pytest.mark.parametrize(
    "end",
    [
        [(ARGUE, HIGH, LOW)],
        [(ARGUE, (3, 3, 3))],
        [(ARGUE, HIGH, HIGH), EndDebate()],
        [(ARGUE, HIGH, HIGH), turns.Remove(name="Garde")],
    ],
)
def test_volonte_spent_on_research_returns_the_next_day_only(end):
    search = Research(name="Ana", subject="Source", path="intuitive")
    state = after(OpenInquiry(subject="Source", degree=10), (search, HIGH, (1, 11, 12)), *end)
    assert (state.debate, state.get("Ana").volonte.left) == (None, 2)
    assert after(PassTime(hours=2), state=state).get("Ana").volonte.left == 2
    assert after(PassTime(days=1), state=state).get("Ana") == ANA


@pytest.mark.parametrize("name", ["Ana", "Garde"])
@pytest.mark.parametrize("then", [[], [turns.NewCombat()]])
def test_premiers_soins_heal_a_new_wound_and_never_an_old_one(name, then):
    cut, aid = (HIT.but(target=name), TWO), FirstAid(name=name)
    state = after(cut, PassTime(days=20), *then)
    state = after(turns.Edit(character=state.get(name).but(vb=1)), state=state)
    with pytest.raises(Refusal, match="too late"):
        run(state, aid)
    state = after(cut, aid, turns.NewCombat(), state=state)
    assert state.get(name).legeres.left == 1
    with pytest.raises(Refusal, match="too late"):
        run(state, aid)
    state = after(PassTime(hours=1, party=(name,), place="monastery"), cut, aid, state=state)
    assert state.get(name).legeres.left == 2


def test_a_pnjs_malus_is_told_to_the_game_master_or_shifts_the_nd():
    result = run(START, HIT.but(target="Garde"), [LOW])
    assert (result.steps[-1].key, result.steps[-1].values["eased"]) == ("ardri.step.nd_to_ease", "+1")
    eased = result.state.but(settings=Settings(maluses_ease_nd=True))
    pair = {"attacker": "Garde", "target": "Ana"}
    moves = (DUEL, Assault(**pair), Shot(**pair, watching=True))
    assert [total(move.seuil_terms(result.state)) for move in moves] == [4, 4, 5]
    assert [total(move.seuil_terms(eased)) for move in moves] == [7, 7, 8]


def test_a_pnj_is_healed_but_is_never_asked_for_an_esprit():
    state = after((HIT.but(target="Garde"), TWO))
    assert after((CelestialCare(name="Ana", target="Garde"), LOW), state=state).get("Garde") == GARDE
    for move in (CelestialCare(name="Garde", target="Garde"), Pray(name="Garde")):
        with pytest.raises(Refusal, match="is a PNJ"):
            run(state.replace(state.get("Garde").plus("ame", -1)), move)


def test_acting_from_bed_warns_and_brings_the_malus_once():
    state = after((HIT, LOW, (1, 1, 2)), FirstAid(name="Ana", wound="graves"))
    assert [bool(move.warnings(state)) for move in (DUEL, ActionRoll(name="Ana"))] == [True, True]
    assert ActionRoll(name="Ana", base="esprit").warnings(state) == []
    assert (seuil(state, DUEL), seuil(state, Assault(attacker="Garde", target="Ana"))) == (2, 4)
    state = after((DUEL, TWO, HIGH), state=state)
    assert (DUEL.warnings(state), seuil(state, DUEL)) == ([], 2)
    assert [seuil(after(PassTime(days=days), state=state), DUEL) for days in (13, 14)] == [2, 4]


def test_a_new_order_waits_for_the_end_of_the_turn_under_way():
    state = Encounter(characters=(ANA, ANA.but(name="Bran", force=7), ANA.but(name="Cléo", force=9), GARDE))
    assert after(turns.Initiative(), state=state).playing.name == "Cléo"
    state = after(turns.Pass(name="Ana"), turns.Initiative(), state=state)
    assert state.playing.name == "Bran"
    assert after(turns.Pass(name="Bran"), state=state).playing.name == "Cléo"
    assert after(turns.NextRound(), state=state).playing.name == "Cléo"


def test_waking_someone_does_not_take_the_turn():
    down = ANA.but(name="Bran", status="unconscious").plus("graves", -1)
    state = after(FirstAid(name="Bran", wound="graves"), state=Encounter(characters=(down, ANA)))
    assert (state.get("Bran").status, state.playing.name) == ("conscious", "Ana")


def test_all_that_is_known_of_a_character_follows_a_new_name():
    state = after(
        (Renown(name="Ana", audience="Garde"), (3, 3, 3)),
        (DUEL, HIGH, TWO),
        FirstAid(name="Ana"),
        (ARGUE, HIGH, HIGH),
        turns.Rename(name="Ana", new_name="Anaïs"),
        turns.Rename(name="Garde", new_name="anais"),
    )
    assert (state.debate, state.treated) == (("Anaïs", "anais 2"), ((1, "Anaïs"),))
    assert (state.get("Anaïs").course.friends, state.bout("Anaïs").target) == (("anais 2",), "anais 2")
