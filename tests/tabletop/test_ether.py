from fractions import Fraction
from itertools import product

import pytest

from larpref.errors import Refusal
from larpref.locale import LANGUAGES, Translator
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import (
    ChangePosture,
    EndSide,
    OtherAction,
    Reload,
    Reserve,
    Walk,
    actions_left,
)
from larpref.tabletop.ether.checks import Confrontation, OwedTest, StatTest, Waive
from larpref.tabletop.ether.combat import Attack, Esquive, Parry, TakeBlow
from larpref.tabletop.ether.experience import GainXp, Grow, Invest
from larpref.tabletop.ether.health import Damage, Heal, Hurt
from larpref.tabletop.ether.magic import Cast, DropSpell, Incant, Release, Rest
from larpref.tabletop.ether.odds import parade_odds
from larpref.tabletop.ether.roster import (
    Adjust,
    Edit,
    EndScenario,
    Join,
    Leave,
    NewFight,
    SetRulings,
    recruit,
)
from larpref.tabletop.ether.state import Encounter, Rulings, Sheet
from larpref.tabletop.ether.system import SYSTEM
from larpref.tabletop.play import run
from larpref.wording.tabletop import worded


class Game:
    """Bobby, a player, against an orc. Every step and refusal is worded in both languages on the way."""

    def __init__(self, orc=None, **bobby):
        self.state = Encounter()
        self.do(Join(fighter=recruit(Sheet(name="Bobby", **bobby))))
        self.do(Join(fighter=recruit(Sheet(name="Orc", side="foes", second_weapon=True, **orc or {}))))

    @property
    def bobby(self):
        return self.state.get("Bobby")

    @property
    def orc(self):
        return self.state.get("Orc")

    def do(self, move, *rolls):
        assert type(move) in SYSTEM.moves
        stored = type(move).model_validate_json(move.model_dump_json())
        self.state, steps = run(self.state, stored, rolls)
        for step, language in product(steps, LANGUAGES):
            assert worded(Translator(language), step.key, step.values)
        return self

    def refuses(self, cause, move):
        with pytest.raises(Refusal) as refusal:
            run(self.state, move)
        assert refusal.value.key == f"ether.no.{cause}"
        assert refusal.value.message(Translator())
        return self

    def next_turn(self):
        turn = self.state.turn
        while self.state.turn == turn:
            self.do(EndSide())
        return self

    def attacked(self, **how):
        if self.state.side == "players":
            self.do(EndSide())
        return self.do(Attack(who="Orc", target="Bobby", **how))

    def rule(self, **changes):
        return self.do(SetRulings(rulings=Rulings(**changes)))

    def odds(self, move):
        return move.roll(self.state).odds()


def strike(**how):
    return Attack(who="Bobby", target="Orc", **how)


def test_every_move_has_a_title():
    assert [move for move in SYSTEM.moves if not Translator().has(f"ether.move.{move.__name__}")] == []


@pytest.mark.parametrize(("gap", "wins"), list(zip(range(-3, 4), (21, 28, 36, 45, 55, 64, 72), strict=True)))
def test_parade_odds(gap, wins):
    assert parade_odds(10 + gap, 10) == {"hit": Fraction(wins, 100), "parried": Fraction(100 - wins, 100)}


def test_a_certain_parade_keeps_both_keys_and_an_absurd_one_is_refused():
    assert parade_odds(30, 1) == {"hit": 1, "parried": 0}
    with pytest.raises(Refusal):
        parade_odds(10**9, 1)


def test_the_odds_are_those_of_playing_every_face():
    game = Game(destin_max=1, posture="defensive").attacked()
    parry = Parry(twice="destin")
    hits = sum(
        run(game.state, parry, [faces]).state.blow is not None for faces in product(range(1, 11), repeat=3)
    )
    assert game.odds(parry)["hit"] == Fraction(hits, 1000)


@pytest.mark.parametrize("attacks", [2, 1, 0])
def test_the_warrior_parries_with_what_he_did_not_spend(attacks):
    game = Game()
    for _ in range(attacks):
        game.do(strike()).do(TakeBlow()).do(Damage(amount=1))
    for _ in range(2 - attacks):
        assert game.attacked().do(Parry(), (5, 5)).state.blow is None
    game.attacked().refuses("action", Parry()).do(Waive())
    assert actions_left(game.next_turn().bobby) == 2


def test_bobbys_odds():
    odds = Game(ad=13).attacked().odds(Esquive())
    assert [chance * 20 for chance in odds.values()] == [7, 6, 7]


@pytest.mark.parametrize(
    ("face", "hit", "actions"), [(14, True, 0), (13, False, 0), (8, False, 0), (7, False, 2)]
)
def test_bobby_dodges_with_no_action_left(face, hit, actions):
    game = Game(ad=13, mana_max=1).do(OtherAction(who="Bobby", actions=2)).attacked().do(Esquive(), (face,))
    assert (game.state.blow is not None) == hit
    if hit:
        game.do(Damage(amount=1))
    game.attacked().refuses("dodged", Parry())
    if actions:
        game.do(Esquive(), (1,))
    else:
        game.refuses("esquive", Esquive()).do(Waive())
    assert actions_left(game.next_turn().bobby) == actions
    if not actions:
        game.refuses("balance", strike()).refuses("balance", Cast(who="Bobby")).do(Walk(who="Bobby"))
    assert actions_left(game.next_turn().bobby) == 2


def test_adresse_is_modified_before_halving():
    game = Game(ad=13, posture="defensive").attacked()
    assert game.odds(Esquive())["parfaite"] == Fraction(7, 20)
    assert game.rule(modify_before_halving=False).odds(Esquive())["parfaite"] == Fraction(8, 20)
    assert game.do(Esquive(), (8,)).bobby.turn.dodge == "parfaite"


def test_the_tie_can_be_given_to_the_attacker():
    assert Game().rule(tie_parries=False).attacked().do(Parry(), (5, 5)).state.blow.landed


def test_a_complex_attack_and_its_independent_parade():
    game = Game(att=12).do(strike(kind="complex"), (13,))
    assert game.state.blow is None
    game.do(strike(kind="complex"), (2,))
    assert game.odds(Parry())["parried"] == Fraction(1, 2)
    assert game.rule(independent_parade=False).odds(Parry())["parried"] == Fraction(1, 10)
    assert game.rule().do(Parry(), (10,)).state.blow is None


def test_a_complex_surprise_can_be_made_parriable():
    game = Game().do(strike(kind="complex", surprise=True), (14,)).refuses("unseen", Parry())
    assert game.rule(surprise_stops_parade=False).do(Parry(), (10,)).state.blow is None


def test_surprise():
    game = Game()
    assert game.odds(strike(kind="complex", surprise=True, modifier=-2))["success"] == Fraction(12, 20)
    game.do(strike(surprise=True)).refuses("unseen", Parry()).do(TakeBlow()).do(Damage(amount=3))
    assert game.orc.pv == 17
    assert game.do(strike(surprise=True, instinct=True)).do(Parry(), (1, 9)).state.blow is None


@pytest.mark.parametrize(("weapon", "reloads"), [("arc", 1), ("arbalete", 2), ("couleuvrine", 2)])
def test_reloading(weapon, reloads):
    game = Game(weapon=weapon, posture="concentree")
    for _ in range(reloads):
        game.refuses("loaded", strike(kind="shot")).do(Reload(who="Bobby"))
    game.next_turn().do(strike(kind="shot"), (11,)).do(Waive())
    assert game.bobby.to_load == reloads
    game.attacked().refuses("parade", Parry())


def test_a_bow_is_never_preloaded():
    assert Game(weapon="arbalete", preloaded=True).bobby.to_load == 0
    Game().refuses("preload", Join(fighter=recruit(Sheet(name="A", weapon="arc", preloaded=True))))


def test_the_example_of_two_opportunities_at_intelligence_17():
    game = Game(intelligence=17, second_weapon=True)
    reserve = Reserve(who="Bobby")
    game.do(reserve).do(reserve).refuses("opportunity", reserve).do(OtherAction(who="Bobby")).do(EndSide())
    assert game.do(strike()).do(Waive()).bobby.reserved == 1
    assert game.next_turn().bobby.reserved == 0
    game.do(EndSide()).refuses("turn", strike())


def test_stat_steps():
    assert [rules.stat_bonus(n) for n in (12, 13, 14, 15, 18, 19)] == [0, 1, 1, 2, 2, 3]
    assert [rules.opportunity_limit(n, Rulings()) for n in (12, 13, 15, 16, 19)] == [0, 1, 1, 2, 2]
    game = Game(force=15, ad=19).do(strike()).do(TakeBlow()).do(Damage(amount=5, armour=3))
    assert game.orc.pv == 16


@pytest.mark.parametrize(
    ("charisme", "how", "free"),
    [
        (12, "moving", 0),
        (13, "moving", 1),
        (15, "acting", 0),
        (16, "acting", 1),
        (18, "free", 0),
        (19, "free", 2),
    ],
)
def test_charisme_frees_changes_of_posture(charisme, how, free):
    game = Game(charisme=charisme)
    for posture in ("offensive", "defensive")[:free]:
        game.do(ChangePosture(who="Bobby", posture=posture, how=how))
    game.refuses("charisme", ChangePosture(who="Bobby", posture="concentree", how=how))
    assert actions_left(game.do(ChangePosture(who="Bobby", posture="concentree")).bobby) == 1


def test_an_untrained_weapon_until_100_xp():
    game = Game(trained=False, category="Épée")
    assert game.odds(strike(kind="complex"))["success"] == Fraction(6, 20)
    assert game.attacked().odds(Parry())["hit"] == parade_odds(10, 6)["hit"]
    game.do(GainXp(who="Bobby")).do(Invest(who="Bobby", tree="armement", branch="épée"))
    assert game.odds(Parry())["hit"] == Fraction(45, 100)


def test_luck():
    game = Game().do(Adjust(who="Bobby", pv=20, bol=2, manque=2, destin=2))
    odds = {
        twice: game.odds(StatTest(who="Bobby", twice=twice))["success"]
        for twice in ("destin", "manque", "cancelled")
    }
    assert odds == {"destin": Fraction(3, 4), "manque": Fraction(1, 4), "cancelled": Fraction(1, 2)}
    assert game.odds(StatTest(who="Bobby", bol=2))["success"] == Fraction(14, 20)
    game.do(StatTest(who="Bobby", bol=2, twice="cancelled"), (3,))
    game.do(StatTest(who="Bobby", twice="manque"), (3, 19))
    assert (game.bobby.bol, game.bobby.manque, game.bobby.destin) == (0, 0, 1)
    game.refuses("bol", StatTest(who="Bobby", bol=1))


def test_a_confrontation_can_tie():
    move = Confrontation(who="Bobby", rival="Orc")
    game = Game(force=12).do(move, (1, 3)).do(move, (1, 4))
    assert [chance * 100 for chance in game.odds(move).values()] == [64, 8, 28]


def test_an_incantation_takes_every_action_and_survives_a_test():
    game = Game(mana_max=9, courage=12, intelligence=13).do(Incant(who="Bobby", mana=5, turns=2))
    game.attacked().refuses("incanting", Parry()).do(TakeBlow()).do(Damage(amount=1))
    game.do(OwedTest(), (13,)).next_turn().refuses("spell", Release(who="Bobby"))
    game.next_turn().do(Release(who="Bobby"), (10,))
    assert (game.bobby.spell, game.bobby.mana, actions_left(game.bobby)) == (None, 4, 2)
    game.do(Incant(who="Bobby")).attacked().do(Esquive(), (1,)).do(OwedTest(), (14,))
    assert game.bobby.spell is None
    game.next_turn().do(Incant(who="Bobby")).do(DropSpell(who="Bobby"))
    assert game.bobby.spell is None


def test_a_foes_incantation_can_be_broken_before_it_ends():
    game = Game().do(EndSide()).do(Incant(who="Orc")).next_turn().refuses("spell", Release(who="Orc"))
    game.do(strike()).refuses("incanting", Parry()).do(TakeBlow()).do(Damage()).do(OwedTest(), (10,))
    assert actions_left(game.do(EndSide()).do(Release(who="Orc"), (1,)).orc) == 3


def test_rest_counts_the_last_day_only():
    game = Game(mana_max=30).do(Cast(who="Bobby", mana=10), (1,)).do(Rest(who="Bobby", sleepless=True))
    assert actions_left(game.bobby) == 2
    game.do(Cast(who="Bobby", mana=5), (20,)).refuses("mana", Cast(who="Bobby", mana=16))
    assert game.do(Rest(who="Bobby", rolled=2)).bobby.mana == 15 + 3 + 2


def test_experience():
    game = Game(people="myu", pv_max=24).do(GainXp(who="Bobby", xp=6000)).do(GainXp(who="Bobby", xp=500))
    assert game.do(GainXp(who="Bobby", xp=20, source="training")).bobby.xp == 6320
    for branch, xp, lien in (("Feu", 299, 10), ("Feu", 1, 11), ("Eau", 1000, 12), ("Air", 2100, 13)):
        game.do(Invest(who="Bobby", tree="magie", branch=branch, xp=xp))
        assert rules.lien_etherique(game.bobby, Rulings()) == lien
    game.refuses("xp", Invest(who="Bobby", tree="magie", branch="Feu", xp=3000))
    assert rules.unspent_xp(game.bobby, "armement") == 6320
    game.do(Grow(who="Bobby")).refuses("pv_cap", Grow(who="Bobby")).do(Grow(who="Bobby", gain="mana"))
    assert (game.bobby.pv_max, game.bobby.mana_max, rules.growth_left(game.bobby)) == (25, 1, 61)


def test_a_myu_from_courage_to_death():
    game = Game(people="myu", pv_max=25, destin_max=2).do(Hurt(who="Bobby", points=19))
    assert not game.state.owed
    game.do(Hurt(who="Bobby")).refuses("settled", EndSide()).do(OwedTest(), (10,))
    assert not game.do(Hurt(who="Bobby")).state.owed
    game.do(Hurt(who="Bobby", points=4)).do(Hurt(who="Bobby", points=12)).next_turn()
    assert (game.bobby.pv, game.bobby.condition, game.bobby.destin) == (-12, "unconscious", 1)
    assert game.do(Hurt(who="Bobby")).bobby.condition == "dead"
    assert game.refuses("dead", Heal(who="Bobby")).do(EndScenario()).bobby.destin == 2


def test_failed_courage_knocks_out_until_healed():
    game = Game().do(Hurt(who="Bobby", points=10)).do(OwedTest(), (11,)).refuses("standing", strike())
    game.do(Heal(who="Bobby", points=99))
    assert (game.bobby.pv, game.bobby.condition) == (20, "standing")


def test_a_newcomer_changes_nobodys_turn():
    game = Game().attacked()
    before = game.state
    game.do(Join(fighter=game.orc))
    assert game.state.but(fighters=game.state.fighters[:2]) == before
    game.do(Waive()).do(Edit(who="Orc 2", sheet=Sheet(name="Troll"))).do(Leave(who="Orc")).do(NewFight())
    assert ([fighter.name for fighter in game.state.fighters], game.state.side) == (
        ["Bobby", "Troll"],
        "players",
    )
