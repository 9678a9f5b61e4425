"""Spells, incantations and mana."""

from pydantic import Field

from larpref.errors import Refusal
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import Act, check_free, spend
from larpref.tabletop.ether.checks import Rolled
from larpref.tabletop.ether.dice import Roll, burn, d20_test, make_test
from larpref.tabletop.ether.state import Amount, Encounter, Fighter, Spell
from larpref.tabletop.play import Play


def _pay(fighter: Fighter, mana: int, play: Play) -> Fighter:
    if mana > fighter.mana:
        raise Refusal("ether.no.mana", name=fighter.name, n=fighter.mana)
    play.interpretation("ether.step.mana", rules.MAGIC, n=mana, left=fighter.mana - mana)
    return fighter.but(mana=fighter.mana - mana, mana_spent=fighter.mana_spent + mana)


class Casting(Rolled, Act):
    """A move that ends in a test of lien éthérique."""

    def roll(self, state: Encounter) -> Roll:
        score = rules.lien_etherique(state.get(self.who), state.rulings) + self.modifier
        return d20_test("ether.roll.spell", self.who, score, self.luck, state.rulings)

    def cast(self, state: Encounter, fighter: Fighter, play: Play) -> Encounter:
        play.interpretation("ether.step.le", rules.MAGIC, score=rules.lien_etherique(fighter, state.rulings))
        fighter = burn(fighter, self.luck, play)
        if make_test(self.roll(state), play)[1]:
            play.uncovered("ether.step.cast", rules.MAGIC)
        return state.put(fighter)


class Cast(Casting):
    """A spell of one action: the third action of a fighter with one weapon, else a combat action."""

    mana: Amount = 0

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        check_free(fighter)
        in_turn = state.side == fighter.side
        if in_turn and not fighter.second_weapon and not fighter.turn.moved:
            play.rule("ether.step.third_action", rules.COMBAT, name=self.who)
            fighter = fighter.this_turn(moved=True)
        else:
            play.interpretation("ether.step.combat_spell", rules.COMBAT)
            fighter = spend(fighter, play, in_turn=in_turn)
        return self.cast(state, _pay(fighter, self.mana, play), play)


class Incant(Act):
    """Begin an incantation. It takes every action of `turns` turns, this one included."""

    spell: str = Field("", max_length=60)
    mana: Amount = 0
    turns: int = Field(1, ge=1, le=20)

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        check_free(fighter)
        if fighter.spell:
            raise Refusal("ether.no.second_spell", name=self.who)
        if fighter.turn.used or fighter.turn.moved or state.side != fighter.side:
            raise Refusal("ether.no.whole_turn", name=self.who)
        fighter = _pay(fighter, self.mana, play).this_turn(incanted=True)
        play.rule("ether.step.incant", rules.MAGIC, name=self.who, n=self.turns)
        return state.put(fighter.but(spell=Spell(name=self.spell, turns=self.turns)))


class Release(Casting):
    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        if fighter.spell is None or fighter.incanting:
            raise Refusal("ether.no.spell", name=self.who)
        if fighter.turn.off_balance:
            raise Refusal("ether.no.balance", name=self.who)
        return self.cast(state, fighter.but(spell=None), play)


class DropSpell(Act):
    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        if fighter.spell is None:
            raise Refusal("ether.no.spell", name=self.who)
        play.remark("ether.step.concentration_lost", name=self.who)
        return state.put(fighter.but(spell=None))


class Rest(Act):
    """The end of a day. `rolled` is what the character's own recovery dice gave."""

    rolled: Amount = 0
    sleepless: bool = False

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        fighter = state.get(self.who)
        if fighter.condition == "dead":
            raise Refusal("ether.no.dead", name=self.who)
        half = 0 if self.sleepless else state.rulings.half(fighter.mana_spent)
        mana = min(fighter.mana_max, fighter.mana + half + self.rolled)
        key = "ether.step.sleepless" if self.sleepless else "ether.step.rest"
        play.rule(key, rules.MAGIC, spent=fighter.mana_spent, half=half, rolled=self.rolled, mana=mana)
        return state.put(fighter.but(mana=mana, mana_spent=0))
