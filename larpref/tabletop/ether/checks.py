"""Stat tests, confrontations, and the tests of courage and concentration."""

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import Act
from larpref.tabletop.ether.dice import Roll, bol_bonus, burn, d20_test, lucky_die, make_test
from larpref.tabletop.ether.state import Encounter, Luck, Modifier, Owed, Points, Stat, Twice
from larpref.tabletop.play import Move, Play, Word


class Rolled(Move):
    """A move with a roll, which the game master's modifier and the roller's points bend."""

    modifier: Modifier = 0
    bol: Points = 0
    twice: Twice = "once"

    @property
    def luck(self) -> Luck:
        return Luck(bol=self.bol, twice=self.twice)

    def roll(self, state: Encounter) -> Roll | None:
        """The roll that playing the move would ask for, if any."""
        raise NotImplementedError


class StatTest(Rolled, Act):
    stat: Stat = "force"

    def roll(self, state: Encounter) -> Roll:
        score = rules.score_of(state.get(self.who), self.stat, state.rulings) + self.modifier
        return d20_test("ether.roll.test", self.who, score, self.luck, state.rulings)

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        score = rules.score_of(fighter, self.stat, state.rulings)
        stat = Word(f"ether.field.stat.{self.stat}")
        play.rule("ether.step.stat", rules.ROLEPLAY, stat=stat, score=score, modifier=self.modifier)
        fighter = burn(fighter, self.luck, play)
        make_test(self.roll(state), play)
        return state.put(fighter)


class Confrontation(Rolled, Act):
    """1d10 + a stat on each side. The text does not settle a tie."""

    stat: Stat = "force"
    rival: Name
    rival_stat: Stat = "force"
    rival_modifier: Modifier = 0
    rival_bol: Points = 0
    rival_twice: Twice = "once"

    @property
    def rival_luck(self) -> Luck:
        return Luck(bol=self.rival_bol, twice=self.rival_twice)

    def roll(self, state: Encounter) -> Roll:
        rulings = state.rulings
        own = rules.score_of(state.get(self.who), self.stat, rulings) + self.modifier + bol_bonus(self.luck)
        other = rules.score_of(state.get(self.rival), self.rival_stat, rulings)
        other += self.rival_modifier + bol_bonus(self.rival_luck)

        def judge(first: int, second: int) -> str:
            margin = first + own - second - other
            return "win" if margin > 0 else "loss" if margin < 0 else "tie"

        dice = (lucky_die(10, self.luck, rulings), lucky_die(10, self.rival_luck, rulings))
        values = {"name": self.who, "score": own, "rival": self.rival, "other": other}
        return Roll("ether.roll.confrontation", dice, judge, ("win", "tie", "loss"), values)

    def play(self, state: Encounter, play: Play) -> Encounter:
        if self.who == self.rival:
            raise Refusal("ether.no.self")
        fighter = burn(state.able(self.who), self.luck, play)
        rival = burn(state.able(self.rival), self.rival_luck, play)
        roll = self.roll(state)
        (first, second), outcome = roll.make(play)
        totals = (first + roll.values["score"], second + roll.values["other"])
        if outcome == "tie":
            play.uncovered("ether.step.tie", rules.ROLEPLAY, total=totals[0])
        else:
            name = self.who if outcome == "win" else self.rival
            play.rule("ether.step.wins", rules.ROLEPLAY, name=name, high=max(totals), low=min(totals))
        return state.put(fighter, rival)


def _owed(state: Encounter) -> Owed:
    if not state.owed:
        raise Refusal("ether.no.pending")
    return state.owed[0]


class OwedTest(Rolled):
    """The first test that is waiting: courage, or concentration."""

    def roll(self, state: Encounter) -> Roll:
        owed = _owed(state)
        fighter = state.get(owed.who)
        mean = state.rulings.half(fighter.courage + fighter.intelligence)
        score = (fighter.courage if owed.test == "courage" else mean) + self.modifier
        return d20_test(f"ether.roll.{owed.test}", owed.who, score, self.luck, state.rulings)

    def play(self, state: Encounter, play: Play) -> Encounter:
        owed = _owed(state)
        fighter = burn(state.get(owed.who), self.luck, play)
        _, held = make_test(self.roll(state), play)
        section = rules.DEATH if owed.test == "courage" else rules.MAGIC
        play.rule(f"ether.step.{owed.test}_{'held' if held else 'lost'}", section, name=owed.who)
        rest = state.owed[1:]
        if not held:
            fighter = fighter.but(spell=None)
            if owed.test == "courage":
                fighter = fighter.but(condition="unconscious", reserved=0)
                rest = tuple(other for other in rest if other.who != owed.who)
        return state.put(fighter).but(owed=rest)


class Waive(Move):
    """The game master drops the test that is waiting, or else the blow."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        if not (state.owed or state.blow):
            raise Refusal("ether.no.pending")
        play.remark("ether.step.waived")
        return state.but(owed=state.owed[1:]) if state.owed else state.but(blow=None)
