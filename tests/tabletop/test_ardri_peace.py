import re
from fractions import Fraction
from pathlib import Path

import pytest
from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.locale import LANGUAGES, Translator
from larpref.tabletop.ardri import care, peace
from larpref.tabletop.ardri.action import terms, total
from larpref.tabletop.ardri.care import CelestialCare, CutRest, FirstAid, Herbs, PassTime, Revive
from larpref.tabletop.ardri.model import Character, Encounter, Track
from larpref.tabletop.ardri.research import DropInquiry, OpenInquiry, Research
from larpref.tabletop.ardri.social import Argue, Ask, EndDebate, Renown, deeds_known
from larpref.tabletop.ardri.trials import (
    Ailment,
    DefendSoul,
    GiveSoul,
    Handicap,
    Lament,
    Pray,
    Redeem,
    Relieve,
    Shock,
    SpendSoul,
    Wretched,
)
from larpref.tabletop.play import NeedsRoll, run
from larpref.ui.screens.encounters.ardri.peace_status import status
from larpref.wording.tabletop import step_text

WIN, LOSE, TRIUMPH, DISASTER = (1, 2, 4), (10, 11, 12), (3, 3, 3), (12, 12, 12)
ANA = Character(name="Ana", force=6, esprit=6, intention=4, legende=5)
BRAN = ANA.but(name="Bran")
MOIRA = Character(name="Moïra", intention=6, verve=2)
CAPTAIN = Character(name="Capitaine", pj=False, intention=5, nd_intention=-2, nd_esprit=-1)
CHARM = Argue(name="Moïra", target="Capitaine", talent=1)
WOUNDED = ANA.plus("legeres", -2).plus("graves", -1).plus("fatigue", -3)


def table(*characters, **more):
    return Encounter(characters=characters, **more)


def told(state, move, *rolls):
    """Also checks that the steps and status can be worded, and that the state is valid."""
    result = run(state, move, rolls)
    for t in map(Translator, LANGUAGES):
        assert all(step_text(t, step) for step in result.steps)
        assert all(line for who in result.state.characters for line in status(t, result.state, who))
    assert Encounter.model_validate_json(result.state.model_dump_json()) == result.state
    return result


def do(state, move, *rolls):
    return told(state, move, *rolls).state


def keys(result):
    return [step.key.removeprefix("ardri_peace.step.") for step in result.steps]


def asked(state, move, *rolls):
    with pytest.raises(NeedsRoll) as need:
        run(state, move, rolls)
    return need.value


def refusal(state, move):
    with pytest.raises(Refusal) as refused:
        run(state, move)
    assert all(refused.value.message(Translator(language)) for language in LANGUAGES)
    return refused.value.key.partition(".")[2]


def seuil(state, base, domaine=None):
    return total(terms(state.get("Ana"), state.settings, base, domaine))


def stay(place, **time):
    return PassTime(party=("Ana",), place=place, **time)


def test_moira_and_the_captain():
    state = table(MOIRA, CAPTAIN)
    assert asked(state, CHARM).values["seuil"] == 7
    assert asked(state, CHARM, (3, 4, 5)).values["seuil"] == 6
    state = do(state, CHARM, (3, 4, 5), (5, 6, 8))
    assert state.get("Capitaine").volonte.left == 2
    bolder = CHARM.but(roleplay=1)
    assert asked(state, bolder).values["seuil"] == 8
    assert asked(state, bolder, (9, 10, 10)).values["seuil"] == 5
    state = do(state, bolder, (9, 10, 10), (5, 8, 7))
    assert (state.get("Moïra").volonte.left, state.get("Capitaine").volonte.left) == (4, 2)
    assert asked(state, CHARM, WIN).values["seuil"] == 6
    end = told(state, CHARM, WIN, (6, 9, 9))
    assert "pnj_yields" in keys(end)
    assert end.state == do(state, EndDebate()) == table(MOIRA, CAPTAIN)


def test_the_odds_of_an_impact_are_those_of_a_consequence_roll():
    odds = asked(table(MOIRA, CAPTAIN), CHARM, WIN).odds()
    assert odds == {count: Fraction(n, 1728) for count, n in enumerate((216, 648, 648, 216))}


@pytest.mark.parametrize(("dice", "key"), [(TRIUMPH, "critical_success"), (DISASTER, "critical_failure")])
def test_a_critical_ends_a_confrontation(dice, key):
    result = told(table(MOIRA, CAPTAIN), CHARM, dice)
    assert keys(result)[-2:] == [f"ask.{key}", "debate_over"]
    assert result.state.debate is None


def test_a_pj_out_of_volonte_yields():
    assert "pj_yields" in keys(told(table(ANA, CAPTAIN), Argue(name="Ana", target="Capitaine"), LOSE, WIN))


def test_roleplay_and_help_give_three_at_most():
    assert asked(table(MOIRA), Ask(name="Moïra", roleplay=2, helpers=4)).values["seuil"] == 11
    assert asked(table(MOIRA), Ask(name="Moïra", domaine="indigne", helpers=2)).values["seuil"] == 8
    assert keys(told(table(MOIRA), Ask(name="Moïra"), LOSE))[-1] == "ask.failure"


def test_one_confrontation_at_a_time():
    state = do(table(MOIRA, ANA, CAPTAIN), CHARM, WIN, LOSE)
    assert refusal(state, CHARM.but(name="Ana")) == "other_debate"
    assert do(state, PassTime(days=1)) == table(MOIRA, ANA, CAPTAIN)
    assert refusal(table(MOIRA, CAPTAIN.but(intention=0)), CHARM) == "needs_intention"


def searching(who=ANA, degree=10):
    return do(table(who), OpenInquiry(subject="Source", degree=degree)), Research(
        name=who.name, subject="Source"
    )


def test_etan_looks_for_the_spring():
    state, books = searching(Character(name="Etan", esprit=6, savoir=2, intention=5))
    assert asked(state, books).values["seuil"] == 8
    state = do(state, books, (4, 4, 8), (5, 8, 12))
    assert state.inquiries[0].degree.left == 8
    state = do(state, books, (9, 11, 12), (3, 7, 8))
    assert state.get("Etan").fatigue.left == 1
    monks = books.but(path="intuitive")
    assert asked(state, monks).values["seuil"] == 6
    state = do(state, monks, (4, 6, 6), (3, 6, 11))
    assert state.inquiries[0].degree.left == 5


@pytest.mark.parametrize(("path", "track"), [("academic", "fatigue"), ("intuitive", "volonte")])
def test_exhaustion_stops_both_paths_until_the_next_day(path, track):
    state, search = searching()
    state = do(state, search.but(path=path), LOSE, WIN)
    assert state.get("Ana").track(track).left == 0
    state = do(state, stay("rest", hours=3))
    assert refusal(state, search) == refusal(state, search.but(path="intuitive")) == "searched_out"
    assert do(state, stay("rest", hours=8, overnight=True)).get("Ana") == ANA


def test_how_a_research_ends():
    state, search = searching(degree=6)
    assert do(state, search, TRIUMPH).inquiries == do(state, DropInquiry(subject="Source")).inquiries == ()
    assert keys(told(do(state, search, WIN, WIN), search, WIN, WIN))[-1] == "found"
    state = do(state, search, DISASTER)
    assert refusal(state, search) == "barred"
    assert not do(state, search.but(elsewhere=True), WIN, LOSE).inquiries[0].barred


@pytest.mark.parametrize(
    ("legende", "deeds"), [(0, [0, 0, 0, 0]), (1, [0, 1, 1, 1]), (5, [0, 1, 3, 4]), (6, [0, 1, 3, 5])]
)
def test_deeds_known(legende, deeds):
    assert [deeds_known(count, legende) for count in range(4)] == deeds


def test_renown():
    state, boast = table(ANA, CAPTAIN), Renown(name="Ana", audience="Capitaine")
    assert told(state, boast, WIN, (1, 5, 6)).steps[-1].values["deeds"] == 3
    down = state.but(settings=state.settings.but(renommee_rounds_up=False))
    assert told(down, boast, WIN, (1, 5, 6)).steps[-1].values["deeds"] == 2
    assert keys(told(state, boast, WIN, LOSE))[-1] == "renown.vague"
    assert do(state, boast, LOSE) == state
    assert do(state, boast, DISASTER).get("Ana").course.rivals == ("Capitaine",)
    friendly = do(state, boast, TRIUMPH)
    assert asked(friendly, Argue(name="Ana", target="Capitaine")).values["seuil"] == 4 - 2 + 1


def test_first_aid_on_a_legere_once_a_fight():
    state = do(table(ANA.plus("legeres", -2)), FirstAid(name="Ana"))
    assert (state.get("Ana").legeres.left, seuil(state, "force")) == (1, 5)
    assert refusal(state, FirstAid(name="Ana")) == "treated"
    assert do(state.but(combat=2), FirstAid(name="Ana")).get("Ana").legeres.left == 2
    assert seuil(do(state, PassTime(hours=1)), "force") == 6
    assert do(table(ANA.plus("legeres", -1)), FirstAid(name="Ana", fights_on=False)).get("Ana") == ANA
    assert refusal(table(ANA), FirstAid(name="Ana")) == "no_such_wound"
    assert refusal(do(table(WOUNDED), PassTime(hours=2)), FirstAid(name="Ana")) == "old_wound"


def test_a_grave_takes_a_week_in_a_monastery():
    state = do(table(WOUNDED.but(status="unconscious")), FirstAid(name="Ana", wound="graves"))
    assert (state.get("Ana").graves.left, state.get("Ana").status) == (1, "conscious")
    state = do(do(state, stay("rest", days=9)), stay("monastery", days=6, hours=23))
    assert state.get("Ana").course.bed_hours == 1
    assert do(state, stay("monastery", hours=1)).get("Ana") == ANA
    assert do(table(WOUNDED.but(status="unconscious")), stay("monastery", days=7)).get("Ana") == ANA


def test_a_week_cut_short_costs_two_and_herbs_ease_it():
    state = do(do(table(ANA.plus("graves", -1)), FirstAid(name="Ana", wound="graves")), CutRest(name="Ana"))
    assert (seuil(state, "force"), seuil(state, "esprit")) == (4, 6)
    state = do(do(state, Herbs(name="Ana"), (5,)), Herbs(name="Ana"), (2,))
    assert [seuil(do(state, PassTime(hours=hours)), "force") for hours in (4, 5)] == [5, 4]
    assert [seuil(do(state, PassTime(days=days)), "force") for days in (13, 14)] == [4, 6]
    assert refusal(table(ANA), Herbs(name="Ana")) == "no_pain"
    assert refusal(table(ANA), CutRest(name="Ana")) == "no_rest_due"


def test_bringing_back_a_pj():
    dead = table(WOUNDED.killed(1), CAPTAIN.killed(1), round=2)
    assert refusal(dead.but(round=3), Revive(name="Ana")) == "not_just_dead"
    assert refusal(do(dead, PassTime(hours=1)), Revive(name="Ana")) == "not_just_dead"
    assert refusal(dead, Revive(name="Capitaine")) == "pj_only"
    assert do(dead, Revive(name="Ana")).get("Ana").course.handicaps_due == 1
    state = do(dead, Revive(name="Ana", handicapped=True))
    assert do(state, stay("monastery", days=29)).get("Ana").status == "unconscious"
    assert do(state, stay("monastery", days=30)).get("Ana") == ANA
    state = do(do(state, CutRest(name="Ana"), (4,)), stay("monastery", days=5))
    assert state.get("Ana").but(penalties=()) == ANA
    assert [seuil(do(state, PassTime(days=days)), "esprit") for days in (58, 59)] == [4, 6]


def test_rest_and_the_smith():
    worn = table(WOUNDED.but(armure=Track(left=0, full=2)), BRAN.plus("fatigue", -1))
    state = do(worn, stay("rest", hours=2, smith=True))
    assert [state.get("Ana").track(name).left for name in ("fatigue", "armure", "legeres")] == [2, 0, 0]
    assert state.get("Bran").fatigue.left == 2
    assert do(worn, stay("road", days=1, smith=True)).get("Ana").armure.left == 1
    assert refusal(worn, PassTime()) == "no_time"


def test_soin_celeste_leaves_graves():
    state, heal = table(WOUNDED, BRAN), CelestialCare(name="Bran", target="Ana")
    assert do(state, heal, WIN).get("Ana") == ANA.plus("graves", -1)
    assert do(state, heal.but(heals="fatigue"), WIN).get("Ana") == WOUNDED.plus("fatigue", 3)
    assert do(state, heal, LOSE) == state
    assert refusal(do(state, heal, WIN), heal) == "nothing_celestial"
    assert refusal(table(WOUNDED.killed(1), BRAN), heal) == "is_dead"


@pytest.mark.parametrize(
    ("dice", "after"), [(TRIUMPH, (3, 3)), (WIN, (2, 3)), (LOSE, (3, 2)), (DISASTER, (3, 0))]
)
def test_defending_the_soul(dice, after):
    state, defend = table(ANA, CAPTAIN), DefendSoul(name="Ana", creature="Capitaine")
    assert asked(state, defend).values["seuil"] == 5
    ana = do(state, defend, dice).get("Ana")
    assert (ana.fatigue.left, ana.ame.left) == after
    assert (ana.status == "dead") == (dice == DISASTER)


def test_only_a_soul_saves_a_soul():
    state = do(table(ANA, BRAN), DefendSoul(name="Ana"), DISASTER)
    assert refusal(state, Revive(name="Ana")) == "soulless"
    assert refusal(state, SpendSoul(name="Ana")) == "no_soul"
    assert refusal(table(ANA.killed(1), BRAN), GiveSoul(name="Bran", target="Ana")) == "not_soul_dead"
    state = do(state, GiveSoul(name="Bran", target="Ana"))
    assert [who.ame.left for who in state.characters] == [1, 2]
    assert state.get("Ana").course.handicaps_due == 1
    wakes = [do(state, stay(place, days=1)).get("Ana").status for place in ("rest", "holy", "monastery")]
    assert wakes == ["unconscious", "conscious", "conscious"]


def test_a_soul_point_averts_death_unless_it_is_the_last():
    state = do(table(ANA.killed(1)), SpendSoul(name="Ana"))
    assert (state.get("Ana").status, state.get("Ana").ame.left) == ("conscious", 2)
    assert do(state, PassTime(hours=1)).get("Ana").status == "unconscious"
    assert do(state, SpendSoul(name="Ana", safe=True)).get("Ana").status == "unconscious"
    assert do(table(ANA.plus("ame", -2)), SpendSoul(name="Ana")).get("Ana").status == "dead"


def test_prayer_and_lament():
    state = table(ANA.plus("ame", -2), BRAN)
    assert do(state, Lament(party=("Ana", "Ana", "Bran"))) == table(ANA.plus("ame", -1), BRAN)
    state = do(state, Pray(name="Ana"), LOSE)
    assert refusal(state, Pray(name="Ana")) == "prayed"
    assert do(do(state, PassTime(days=1)), Pray(name="Ana"), WIN).get("Ana").ame.left == 2


def test_shock_ends_in_a_handicap():
    state = table(ANA.but(choc=2))
    assert do(state, Shock(name="Ana"), WIN) == state
    state = do(state, Shock(name="Ana"), LOSE)
    assert state.get("Ana").choc == 3
    state = do(state, Shock(name="Ana"), LOSE)
    assert (state.get("Ana").choc, state.get("Ana").course.handicaps_due) == (0, 1)
    state = do(state, Handicap(name="Ana", label="Bègue", domaine="verve"))
    assert (seuil(state, "intention", "verve"), seuil(state, "intention", "passion")) == (3, 4)
    assert do(state, Relieve(name="Ana", label="Bègue")) == table(ANA)


def test_monks_do_not_cure_poison():
    poison = Ailment(name="Ana", label="Ciguë", nd=-2)
    state = do(do(table(ANA), poison), stay("monastery", days=60))
    assert seuil(state, "esprit") == 4
    assert do(state, Relieve(name="Ana", label="Ciguë")) == table(ANA)
    assert do(table(ANA), poison.but(fatal=True)).get("Ana").status == "dead"


def test_each_game_has_its_own_miserable_malus():
    state, struck = table(ANA), []
    for face in range(1, 13):
        state = do(state, Wretched(name="Ana"), (face,))
        struck += [penalty.on for penalty in state.get("Ana").penalties]
    assert (
        " ".join(struck) == "force epee geste corps esprit foi nature savoir intention passion indigne verve"
    )
    assert do(state, Redeem(name="Ana")) == table(ANA)


def test_a_degree_is_from_6_to_12():
    for degree in (5, 13):
        with pytest.raises(ValidationError):
            OpenInquiry(subject="Source", degree=degree)


def test_every_move_field_and_step_is_worded():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(care.__file__).parent.glob("*.py"))
    wanted = set(re.findall(r'"(ardri_peace\.[\w.]+)"', source))
    wanted |= {f"ardri.move.{move.__name__}" for move in peace.MOVES}
    wanted |= {f"ardri_peace.form.{f}" for move in peace.MOVES for f in move.model_fields if f != "name"}
    assert [key for key in wanted if not Translator().has(key)] == []
