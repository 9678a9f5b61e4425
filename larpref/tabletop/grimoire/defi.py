"""The Défi, against a passive Opposition or a Contestation."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen, Name
from larpref.tabletop.grimoire import sections
from larpref.tabletop.grimoire.dice import Dice, Pool
from larpref.tabletop.grimoire.odds import OUTCOMES, totals_odds
from larpref.tabletop.grimoire.rounds import Place
from larpref.tabletop.grimoire.rules import Obstacle
from larpref.tabletop.grimoire.state import Conflict
from larpref.tabletop.grimoire.tables import MAX_OPPOSITION
from larpref.tabletop.play import Move, Play, Word

Purpose = Literal["defi", "advantage", "chain"]


class Contest(Frozen):
    """Who imposes a Contestation, and with what."""

    name: Name
    pool: Pool


class Trial:
    """One Défi about to be rolled. `judge` turns its total, and the Contestation's, into an outcome."""

    def __init__(
        self,
        name: str,
        pool: Pool,
        contest: Contest | None,
        obstacle: Obstacle,
        judge: Callable[..., str],
        outcomes: Sequence[str],
    ) -> None:
        self.name, self.contest, self.obstacle = name, contest, obstacle
        self.judge, self.outcomes = judge, outcomes
        self.dice = pool.dice(obstacle.tables)
        self.against: list[Dice] = [contest.pool.dice(obstacle.tables)] if contest else []

    def odds(self) -> dict[str, Fraction]:
        return totals_odds(self.judge, self.outcomes, self.dice, *self.against)

    def roll(self, play: Play, key: str, odds: Callable[[], dict[str, Fraction]], **values: str) -> int:
        faces = play.roll(key, self.dice.sides, odds=odds, name=self.name, dice=str(self.dice), **values)
        total = self.dice.total(faces)
        play.interpretation(
            "grimoire.step.total", sections.ROUNDS, name=self.name, dice=str(self.dice), total=total
        )
        return total

    def oppose(self, play: Play, total: int) -> int | None:
        """Roll the Contestation if there is one, explain the margin, and give the Contestation's total."""
        active = None
        if self.contest:
            dice = self.against[0]
            faces = play.roll(
                "grimoire.roll.contest",
                dice.sides,
                odds=lambda: totals_odds(partial(self.obstacle.outcome, total), OUTCOMES, dice),
                name=self.contest.name,
                dice=str(dice),
                total=total,
            )
            active = dice.total(faces)
            play.interpretation(
                "grimoire.step.active",
                sections.OPPOSITION,
                name=self.contest.name,
                active=active,
                passive=self.obstacle.passive,
                opposition=self.obstacle.opposition(active),
            )
        opposition = self.obstacle.opposition(active)
        play.interpretation(
            "grimoire.step.margin",
            sections.ROUNDS,
            total=total,
            opposition=opposition,
            margin=total - opposition,
        )
        return active


def pay_contest(state: Conflict, play: Play, actor: str, contest: Contest | None) -> Conflict:
    """A Contestation costs the opponent's remaining Action of highest initiative."""
    if contest is None:
        return state
    if contest.name == actor:
        raise Refusal("grimoire.contests_self", name=actor)
    left = state.unspent(state.actor(contest.name).name)
    if not left:
        raise Refusal("grimoire.cannot_contest", name=contest.name)
    section = sections.CELERITY if len(left) > 1 else sections.ROUNDS
    play.rule(
        "grimoire.step.contests", section, name=contest.name, initiative=state.turns[left[0]].initiative
    )
    return state.with_status("contested", left[0])


class Attempt(Move):
    """A Défi that deals no damage. Without a `place` it is out of turn and costs nobody an Action."""

    name: Name
    place: Place | None = None
    purpose: Purpose = "defi"
    opposition: int = Field(ge=1, le=MAX_OPPOSITION)
    pool: Pool
    contest: Contest | None = None

    def trial(self, state: Conflict) -> Trial:
        obstacle = Obstacle(self.opposition, state.tables)
        return Trial(
            state.actor(self.name).name, self.pool, self.contest, obstacle, obstacle.outcome, OUTCOMES
        )

    def play(self, state: Conflict, play: Play) -> Conflict:
        trial = self.trial(state)
        if self.place is not None:
            if state.playable(self.place).actor != self.name:
                raise Refusal("grimoire.not_their_turn", name=self.name)
            state = state.with_status("acted", self.place)
            state = pay_contest(state, play, self.name, self.contest)
        elif self.contest and state.actor(self.contest.name).name == self.name:
            raise Refusal("grimoire.contests_self", name=self.name)
        play.rule("grimoire.step.set_opposition", sections.OPPOSITION, opposition=self.opposition)
        total = trial.roll(play, "grimoire.roll.defi", trial.odds)
        outcome = trial.judge(total, trial.oppose(play, total))
        play.interpretation(f"grimoire.step.{outcome}", sections.ROUNDS, name=self.name)
        if outcome == "success" and self.purpose != "defi":
            play.uncovered(
                "grimoire.step.effect", sections.ROUNDS, purpose=Word(f"grimoire.purpose.{self.purpose}")
            )
        return state
