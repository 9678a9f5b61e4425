"""The game master's own moves: who is there, their points, and the rulings."""

from pydantic import Field

from larpref.errors import Refusal
from larpref.names import unused_name
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import Act
from larpref.tabletop.ether.state import Amount, Condition, Encounter, Fighter, Points, Rulings, Sheet, Turn
from larpref.tabletop.play import Move, Play, Step, side_down

MOST_FIGHTERS = 40


def recruit(sheet: Sheet) -> Fighter:
    """A sheet with its PV, mana and destin full."""
    return Fighter(**dict(sheet), pv=sheet.pv_max, mana=sheet.mana_max, destin=sheet.destin_max)


def ending(state: Encounter) -> Step | None:
    return side_down(
        {
            f"ether.over.{side}": [f.condition == "standing" for f in state.fighters if f.side == side]
            for side in ("players", "foes")
        }
    )


def _to_load(sheet: Sheet) -> int:
    return 0 if sheet.preloaded else rules.RELOAD[sheet.weapon]


def _before_a_fight(fighter: Fighter) -> Fighter:
    return fighter.but(turn=Turn(), reserved=0, spell=None, to_load=_to_load(fighter))


def _check(sheet: Sheet, rulings: Rulings, play: Play) -> None:
    """The PV cap binds players only: a foe may be a monster."""
    if sheet.side == "players" and sheet.pv_max > (cap := rulings.pv_cap(sheet.people)):
        raise Refusal("ether.no.pv_cap", n=cap)
    if sheet.preloaded and sheet.weapon == "arc":
        raise Refusal("ether.no.preload")
    if sheet.preloaded and sheet.weapon == "couleuvrine":
        play.uncovered("ether.step.couleuvrine", rules.RANGED)


class Join(Move):
    """A name that is taken gets a number."""

    fighter: Fighter

    def play(self, state: Encounter, play: Play) -> Encounter:
        if len(state.fighters) >= MOST_FIGHTERS:
            raise Refusal("ether.no.room", n=MOST_FIGHTERS)
        _check(self.fighter, state.rulings, play)
        name = unused_name(self.fighter.name, [fighter.name for fighter in state.fighters])
        play.remark("ether.step.joined", name=name)
        return state.but(fighters=(*state.fighters, _before_a_fight(self.fighter).but(name=name)))


class Edit(Act):
    sheet: Sheet

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        old, sheet = state.get(self.who), self.sheet
        _check(sheet, state.rulings, play)
        name = unused_name(sheet.name, [f.name for f in state.fighters if f is not old])
        new = old.but(**dict(sheet)).but(
            name=name,
            pv=sheet.pv_max if old.pv == old.pv_max else min(old.pv, sheet.pv_max),
            mana=sheet.mana_max if old.mana == old.mana_max else min(old.mana, sheet.mana_max),
            destin=sheet.destin_max if old.destin == old.destin_max else old.destin,
        )
        if (old.weapon, old.preloaded) != (new.weapon, new.preloaded):
            new = new.but(to_load=_to_load(new))
        play.remark("ether.step.edited", name=name)
        return state.but(fighters=tuple(new if f is old else f for f in state.fighters))


class Leave(Act):
    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        gone = state.get(self.who)
        play.remark("ether.step.left", name=self.who)
        return state.but(fighters=tuple(f for f in state.fighters if f is not gone))


class Adjust(Act):
    """Give bol or manque de bol, or set anything else by decision, with no consequence drawn."""

    bol: Points = 0
    manque: Points = 0
    destin: Points = 0
    mana: Amount = 0
    pv: int = Field(1, ge=-1000, le=500)
    condition: Condition = "standing"

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        fighter = state.get(self.who)
        if self.pv > fighter.pv_max or self.mana > fighter.mana_max:
            raise Refusal("ether.no.above", pv=fighter.pv_max, mana=fighter.mana_max)
        values = self.model_dump(exclude={"who"})
        play.remark("ether.step.adjusted", name=self.who, **values)
        if self.condition != "standing":
            fighter = fighter.but(spell=None, reserved=0)
        return state.put(fighter.but(**values))


class NewFight(Move):
    """Back to turn 1. Wounds, mana and points stay."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        play.rule("ether.step.turn", rules.COMBAT, n=1)
        return state.put(*map(_before_a_fight, state.fighters)).but(turn=1, side="players")


class EndScenario(Move):
    def play(self, state: Encounter, play: Play) -> Encounter:
        play.rule("ether.step.scenario", rules.LUCK)
        return state.put(*(f.but(destin=max(f.destin, f.destin_max)) for f in state.fighters))


class SetRulings(Move):
    rulings: Rulings

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.remark("ether.step.rulings")
        return state.but(rulings=self.rulings)
