"""Rolls, with the bol, destin and manque de bol that bend them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from larpref.errors import Refusal
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.state import Fighter, Luck, Rulings
from larpref.tabletop.odds import from_die, in_order
from larpref.tabletop.play import Play


@dataclass(frozen=True)
class Die:
    """A die. With `keep`, it is thrown twice and the lower or higher face counts."""

    sides: int
    keep: Callable[..., int] | None = None


@dataclass(frozen=True)
class Roll:
    """A roll before it is made. `judge` gets one kept face for each die and gives one of `outcomes`."""

    key: str
    dice: tuple[Die, ...]
    judge: Callable[..., str]
    outcomes: tuple[str, ...]
    values: dict[str, Any]

    def odds(self) -> dict[str, Fraction]:
        import icepool

        pools: list[Any] = [icepool.d(die.sides) for die in self.dice]
        kept = [
            icepool.map(die.keep, pool, pool, star=False) if die.keep else pool
            for die, pool in zip(self.dice, pools, strict=True)
        ]
        return in_order(from_die(icepool.map(self.judge, *kept, star=False)), self.outcomes)

    def make(self, play: Play) -> tuple[tuple[int, ...], str]:
        """The kept faces and the outcome."""
        sides = tuple(die.sides for die in self.dice for _ in range(2 if die.keep else 1))
        faces = iter(play.roll(self.key, sides, odds=self.odds, **self.values))
        kept = tuple(die.keep(next(faces), next(faces)) if die.keep else next(faces) for die in self.dice)
        return kept, self.judge(*kept)


def lucky_die(sides: int, luck: Luck, rulings: Rulings) -> Die:
    """A d20 is best low, a d10 best high."""
    best, worst = (min, max) if sides == 20 else (max, min)
    keep = {"destin": best, "manque": worst if rulings.manque_worst else best}.get(luck.twice)
    return Die(sides, keep)


def bol_bonus(luck: Luck) -> int:
    return rules.BOL_BONUS * luck.bol


def d20_test(key: str, name: str, score: int, luck: Luck, rulings: Rulings) -> Roll:
    """`score` is without the bol."""
    score += bol_bonus(luck)
    return Roll(
        key,
        (lucky_die(20, luck, rulings),),
        lambda face: "success" if rules.passes(face, score, rulings) else "failure",
        ("success", "failure"),
        {"name": name, "score": score},
    )


def make_test(roll: Roll, play: Play) -> tuple[int, bool]:
    """The kept face of a d20 test, and whether it succeeds."""
    (face,), outcome = roll.make(play)
    play.interpretation(f"ether.step.{outcome}", rules.ROLEPLAY, face=face, **roll.values)
    return face, outcome == "success"


def paid(fighter: Fighter, luck: Luck) -> Fighter:
    """The fighter without the points that `luck` burns. Refused if some are missing."""
    after = fighter.but(
        bol=fighter.bol - luck.bol,
        destin=fighter.destin - (luck.twice in ("destin", "cancelled")),
        manque=fighter.manque - (luck.twice in ("manque", "cancelled")),
    )
    for points in ("bol", "destin", "manque"):
        if getattr(after, points) < 0:
            raise Refusal(f"ether.no.{points}", name=fighter.name)
    return after


def burn(fighter: Fighter, luck: Luck, play: Play) -> Fighter:
    """Pay for `luck` and explain it."""
    fighter = paid(fighter, luck)
    if luck.bol:
        play.rule("ether.step.bol", rules.LUCK, name=fighter.name, n=luck.bol, bonus=bol_bonus(luck))
    if luck.twice != "once":
        explain = play.interpretation if luck.twice == "manque" else play.rule
        explain(f"ether.step.{luck.twice}", rules.LUCK, name=fighter.name)
    return fighter
