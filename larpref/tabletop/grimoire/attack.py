"""Attacks: their Opposition, the region hit and the Puissance; alone or in a Coup de Maître."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Literal, get_args

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen, Name
from larpref.tabletop.grimoire import rules, sections
from larpref.tabletop.grimoire.defi import Contest, Trial, pay_contest
from larpref.tabletop.grimoire.dice import Pool
from larpref.tabletop.grimoire.odds import totals_odds
from larpref.tabletop.grimoire.rounds import Place
from larpref.tabletop.grimoire.state import Conflict, Wound
from larpref.tabletop.grimoire.tables import MAX_OPPOSITION, Region
from larpref.tabletop.play import Move, Play, Word

Mode = Literal["melee", "ranged", "power", "set"]
Aim = Region | Literal["random", "none"]
WINNERS: tuple[str, ...] = get_args(rules.Winner)


class Strike(Frozen):
    """An attack as announced.

    `metres` is read for a shot; `opposition` for a power, or when the game master sets it. `damage` is the
    weapon's modifier, which a power replaces with its mastery. `adjust` is for the target's size.
    """

    target: Name
    pool: Pool
    mode: Mode = "melee"
    metres: int = Field(5, ge=1, le=200)
    opposition: int = Field(8, ge=1, le=MAX_OPPOSITION)
    adjust: int = Field(0, ge=-10, le=10)
    aim: Aim = "random"
    damage: int = Field(0, ge=-5, le=20)
    contest: Contest | None = None

    @property
    def aimed(self) -> bool:
        return self.aim not in ("random", "none")

    @property
    def modifier(self) -> int:
        return rules.mastery_modifier(self.opposition) if self.mode == "power" else self.damage

    def base(self, state: Conflict, name: str) -> int:
        """The passive Opposition before aiming and size. An impossible attack is refused."""
        actor, target = state.actor(name), state.actor(self.target)
        if actor is target:
            raise Refusal("grimoire.attacks_self", name=name)
        if self.mode == "melee":
            return rules.melee_opposition(actor.reach, target.reach, state.tables)
        if self.mode != "ranged":
            return self.opposition
        opposition = rules.range_opposition(actor.range, self.metres, state.tables)
        if opposition is None:
            raise Refusal("grimoire.out_of_range", name=name, metres=self.metres)
        return opposition

    def trial(self, state: Conflict, name: str, *, lands: bool = False) -> Trial:
        passive = max(0, self.base(state, name) + self.adjust + (state.tables.aiming if self.aimed else 0))
        obstacle = rules.Obstacle(passive, state.tables, lands)
        return Trial(name, self.pool, self.contest, obstacle, obstacle.level, rules.LEVELS)


class Attack(Move):
    place: Place
    strike: Strike

    def play(self, state: Conflict, play: Play) -> Conflict:
        name = state.playable(self.place).actor
        trial = self.strike.trial(state, name)
        state = pay_contest(state.with_status("acted", self.place), play, name, self.strike.contest)
        _announce(state, play, name, self.strike)
        total = trial.roll(play, "grimoire.roll.attack", trial.odds, target=self.strike.target)
        return _resolve(state, play, self.strike, trial, total)


class MasterStroke(Move):
    """Two actors on one initiative attack each other. Only a third actor may contest either attack."""

    place: Place
    rival: Place
    strike: Strike
    answer: Strike

    def trials(self, state: Conflict) -> tuple[Trial, Trial]:
        name = state.playable(self.place).actor
        if self.rival not in state.rivals(self.place):
            raise Refusal("grimoire.no_stroke")
        other = state.turns[self.rival].actor
        if (self.strike.target, self.answer.target) != (other, name):
            raise Refusal("grimoire.no_stroke")
        if any(s.contest and s.contest.name in (name, other) for s in (self.strike, self.answer)):
            raise Refusal("grimoire.stroke_contest")
        lands = state.tables.stroke_lands
        return self.strike.trial(state, name, lands=lands), self.answer.trial(state, other, lands=lands)

    def odds(self, state: Conflict) -> dict[str, Fraction]:
        """Whose Défi is the higher."""
        return totals_odds(rules.stroke_winner, WINNERS, *(trial.dice for trial in self.trials(state)))

    def play(self, state: Conflict, play: Play) -> Conflict:
        first, second = self.trials(state)
        after = state.with_status("stroke", self.place, self.rival)
        for strike, trial in ((self.strike, first), (self.answer, second)):
            after = pay_contest(after, play, trial.name, strike.contest)
            _announce(after, play, trial.name, strike)
        one = first.roll(play, "grimoire.roll.stroke", lambda: self.odds(state), other=second.name)
        two = second.roll(
            play,
            "grimoire.roll.stroke",
            lambda: totals_odds(lambda total: rules.stroke_winner(total, one), WINNERS, second.dice),
            other=first.name,
        )
        winner = rules.stroke_winner(one, two)
        if winner == "both":
            play.rule("grimoire.step.stroke_tied", sections.STROKE)
        else:
            play.rule(
                "grimoire.step.stroke_won",
                sections.STROKE,
                name=(first if winner == "first" else second).name,
            )
        if winner != "second":
            after = _resolve(after, play, self.strike, first, one)
        if winner != "first":
            after = _resolve(after, play, self.answer, second, two)
        return after


def _announce(state: Conflict, play: Play, name: str, strike: Strike) -> None:
    actor, base = state.actor(name), strike.base(state, name)
    if strike.mode == "melee":
        other = state.actor(strike.target).reach
        printed = {("short", "medium"): 8, ("short", "great"): 12}.get((actor.reach, other))
        _cite(play, printed == base)(
            "grimoire.step.reach",
            sections.DISTANCE,
            name=name,
            own=Word(f"grimoire.actor.reach.{actor.reach}"),
            other=Word(f"grimoire.actor.reach.{other}"),
            opposition=base,
        )
    elif strike.mode == "ranged":
        examples = {("near", 15): 14, ("far", 15): 10} | {("near", metres): 8 for metres in range(1, 6)}
        _cite(play, examples.get((actor.range, strike.metres)) == base)(
            "grimoire.step.range",
            sections.DISTANCE,
            name=name,
            range=Word(f"grimoire.actor.range.{actor.range}"),
            metres=strike.metres,
            opposition=base,
        )
    else:
        play.rule("grimoire.step.set_opposition", sections.OPPOSITION, opposition=base)
    if strike.adjust:
        play.uncovered("grimoire.step.size", sections.DISTANCE, adjust=f"{strike.adjust:+}")
    if strike.aimed:
        region = Word(f"grimoire.region.{strike.aim}")
        play.interpretation(
            "grimoire.step.aiming", sections.ANATOMY, region=region, aiming=state.tables.aiming
        )


def _cite(play: Play, printed: bool) -> Callable[..., None]:
    """A figure is a rule only where the rulebook prints it."""
    return play.rule if printed else play.interpretation


def _resolve(state: Conflict, play: Play, strike: Strike, trial: Trial, total: int) -> Conflict:
    active = trial.oppose(play, total)
    level = trial.obstacle.level(total, active)
    if level == "miss":
        play.interpretation("grimoire.step.miss", sections.ROUNDS, name=trial.name, target=strike.target)
        return state
    if total < trial.obstacle.opposition(active):
        play.interpretation("grimoire.step.stroke_lands", sections.STROKE)
    named = Word(f"grimoire.roll.attack.{level}")
    play.interpretation(f"grimoire.step.{level}", sections.ROUNDS, modifier=f"{strike.modifier:+}")
    if strike.mode == "power":
        play.rule(
            "grimoire.step.mastery", sections.MASTERY, opposition=strike.opposition, modifier=strike.modifier
        )
    region = _locate(state, play, strike)
    if region in rules.VITAL:
        word = Word(f"grimoire.region.{region}")
        play.rule("grimoire.step.vital", sections.ANATOMY, region=word, bonus=rules.VITAL[region])
    judge = partial(_power, level, strike.modifier, region)
    _, power = play.judge(
        "grimoire.roll.power", rules.power_dice(level, state.tables), judge, name=trial.name, level=named
    )
    play.interpretation("grimoire.step.power", sections.ROUNDS, target=strike.target, power=power)
    target = state.actor(strike.target)
    wound = Wound(region=region or "none", power=power, pending=True)
    return state.with_actor(target.name, target.but(wounds=(*target.wounds, wound)))


def _power(level: rules.Level, modifier: int, region: Region | None, *faces: int) -> int:
    return rules.power(level, faces, modifier, region)


def _locate(state: Conflict, play: Play, strike: Strike) -> Region | None:
    if strike.aim == "none":
        return None
    if strike.aim != "random":
        return strike.aim
    locations = state.tables.locations
    faces, _ = play.judge(
        "grimoire.roll.region", (rules.LOCATION_DIE,), lambda face: locations[face - 1], target=strike.target
    )
    region = locations[faces[0] - 1]
    play.interpretation("grimoire.step.region", sections.ANATOMY, region=Word(f"grimoire.region.{region}"))
    return region
