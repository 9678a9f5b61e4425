"""The pool of actions, and the moves that spend it without a roll."""

from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.state import Encounter, Fighter, Posture, Rulings, Turn
from larpref.tabletop.play import Move, Play, Word


def pool_size(fighter: Fighter) -> int:
    return 3 if fighter.second_weapon else 2


def actions_left(fighter: Fighter) -> int:
    """Combat actions, without those kept as opportunities."""
    if fighter.condition != "standing" or fighter.turn.off_balance or fighter.turn.incanted:
        return 0
    return max(0, pool_size(fighter) - fighter.turn.used)


def has_movement(fighter: Fighter, rulings: Rulings) -> bool:
    """Whether the action that comes on top of the combat ones is still there."""
    if fighter.condition != "standing" or fighter.turn.moved or fighter.turn.incanted:
        return False
    return rulings.two_weapons_move or not fighter.second_weapon or fighter.turn.off_balance


def check_free(fighter: Fighter) -> None:
    if fighter.turn.off_balance:
        raise Refusal("ether.no.balance", name=fighter.name)
    if fighter.turn.incanted:
        raise Refusal("ether.no.incanting", name=fighter.name)


def spent(fighter: Fighter, *, in_turn: bool) -> Fighter:
    """One combat action less. An opportunity serves out of turn, or when the pool is empty."""
    check_free(fighter)
    if in_turn and actions_left(fighter):
        return fighter.this_turn(used=fighter.turn.used + 1)
    if fighter.reserved:
        return fighter.but(reserved=fighter.reserved - 1)
    raise Refusal("ether.no.action" if in_turn else "ether.no.turn", name=fighter.name)


def spend(fighter: Fighter, play: Play, *, in_turn: bool) -> Fighter:
    after = spent(fighter, in_turn=in_turn)
    if after.reserved < fighter.reserved:
        play.rule("ether.step.opportunity", rules.STATS, name=after.name, n=after.reserved)
    else:
        play.rule("ether.step.action", rules.COMBAT, name=after.name, n=actions_left(after))
    return after


def move_about(state: Encounter, fighter: Fighter, play: Play) -> Fighter:
    """Spend the movement, or a combat action once it is gone."""
    in_turn = state.side == fighter.side
    if not (in_turn and has_movement(fighter, state.rulings)):
        return spend(fighter, play, in_turn=in_turn).this_turn(moved=True)
    explain = play.interpretation if fighter.second_weapon else play.rule
    explain("ether.step.moved", rules.COMBAT, name=fighter.name)
    return fighter.this_turn(moved=True)


class Act(Move):
    """A move made by one fighter."""

    who: Name


class Walk(Act):
    def play(self, state: Encounter, play: Play) -> Encounter:
        return state.put(move_about(state, state.able(self.who), play))


class OtherAction(Act):
    """Anything else, at the price that the game master sets."""

    actions: int = Field(1, ge=0, le=3)

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        play.uncovered("ether.step.other", rules.OTHER, name=self.who, n=self.actions)
        for _ in range(self.actions):
            fighter = spend(fighter, play, in_turn=state.side == fighter.side)
        return state.put(fighter)


class Reload(Act):
    """One action of reloading; a longer reload may span turns."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        if not fighter.to_load:
            raise Refusal("ether.no.reload", name=self.who)
        fighter = spend(fighter, play, in_turn=state.side == fighter.side).but(to_load=fighter.to_load - 1)
        key = "ether.step.reloading" if fighter.to_load else "ether.step.loaded"
        play.rule(key, rules.RANGED, n=fighter.to_load)
        if fighter.weapon == "couleuvrine":
            play.uncovered("ether.step.couleuvrine", rules.RANGED)
        return state.put(fighter)


class Reserve(Act):
    """Turn one action into an opportunity action."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter = state.able(self.who)
        limit = rules.opportunity_limit(fighter.intelligence, state.rulings)
        if fighter.reserved >= limit:
            raise Refusal("ether.no.opportunity", name=self.who, n=limit)
        if state.side != fighter.side:
            raise Refusal("ether.no.reserve", name=self.who)
        fighter = spent(fighter.but(reserved=0), in_turn=True).but(reserved=fighter.reserved + 1)
        explain = play.interpretation if fighter.intelligence >= 19 else play.rule
        explain("ether.step.reserved", rules.STATS, name=self.who, n=fighter.reserved, limit=limit)
        return state.put(fighter)


class ChangePosture(Act):
    """`how="start"` is the free choice before the fighter's first action of the fight."""

    posture: Posture = "classique"
    how: Literal["start", "action", "moving", "acting", "free"] = "action"

    def play(self, state: Encounter, play: Play) -> Encounter:
        # A posture may change during a defence, so a waiting blow does not stop this move.
        fighter = state.but(blow=None, owed=()).able(self.who)
        if fighter.posture == self.posture:
            raise Refusal("ether.no.posture", name=self.who)
        if self.how == "action":
            fighter = spend(fighter, play, in_turn=state.side == fighter.side)
        elif self.how not in free_ways(state, fighter):
            raise Refusal("ether.no.start" if self.how == "start" else "ether.no.charisme", name=self.who)
        elif self.how != "start":
            if self.how == "moving" and not fighter.turn.moved:
                fighter = move_about(state, fighter, play)
            fighter = fighter.this_turn(postures=fighter.turn.postures + 1)
            play.rule(f"ether.step.posture_{self.how}", rules.STATS)
        posture = Word(f"ether.field.posture.{self.posture}")
        play.rule("ether.step.posture", rules.POSTURES, name=self.who, posture=posture)
        return state.put(fighter.but(posture=self.posture))


def free_ways(state: Encounter, fighter: Fighter) -> list[str]:
    """How the posture may change now without an action of its own, the cheapest first."""
    ways = ["start"] if state.turn == 1 and fighter.turn == Turn() else []
    if fighter.turn.postures < rules.free_postures(fighter.charisme):
        needs = {"free": 19, "acting": 16, "moving": 13}
        ways += [way for way, charisme in needs.items() if fighter.charisme >= charisme]
    return ways


class EndSide(Move):
    """The players hand over to their foes; after the foes, a new turn refills every pool."""

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        if state.side == "players":
            state = state.but(side="foes")
            play.rule("ether.step.foes", rules.COMBAT)
        else:
            state = state.but(side="players", turn=state.turn + 1)
            play.rule("ether.step.turn", rules.COMBAT, n=state.turn)
            state = state.put(*(_refilled(fighter, play) for fighter in state.fighters))
        return state.put(
            *(_called(fighter, play) for fighter in state.fighters if fighter.side == state.side)
        )


def _called(fighter: Fighter, play: Play) -> Fighter:
    """As their side begins. A turn of incantation thus always includes the other side's attacks."""
    if fighter.reserved:
        play.rule("ether.step.lapsed", rules.STATS, name=fighter.name)
    if fighter.spell and fighter.incanting:
        spell = fighter.spell.but(turns=fighter.spell.turns - 1)
        fighter = fighter.but(spell=spell)
        if not spell.turns:
            play.interpretation("ether.step.ready", rules.MAGIC, name=fighter.name)
    return fighter.but(reserved=0).this_turn(incanted=fighter.incanting)


def _refilled(fighter: Fighter, play: Play) -> Fighter:
    if fighter.turn.stumbled:
        play.rule("ether.step.off_balance", rules.DEFENCE, name=fighter.name)
    if fighter.pv < 0 and fighter.condition != "dead":
        play.uncovered("ether.step.negative", rules.DEATH, name=fighter.name)
    return fighter.but(turn=Turn(off_balance=fighter.turn.stumbled, incanted=fighter.incanting))
