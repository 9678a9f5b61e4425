"""Damage, healing, and what a low PV brings."""

from larpref.errors import Refusal
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import Act
from larpref.tabletop.ether.state import Amount, Encounter, Owed
from larpref.tabletop.play import Move, Play


def wound(state: Encounter, name: str, points: int, play: Play) -> Encounter:
    """Take PV away. A blow that does no damage still tests an incantation."""
    before = state.get(name)
    fighter = before.but(pv=before.pv - points)
    play.rule("ether.step.wound", rules.DEATH, name=name, n=points, pv=fighter.pv)
    death, threshold = rules.death_threshold(fighter, state.rulings), rules.courage_threshold(fighter)
    owed = []
    if fighter.pv <= death:
        explain = play.interpretation if fighter.pv_max % 2 else play.rule
        explain("ether.step.dead", rules.DEATH, name=name, pv=death)
        fighter = fighter.but(condition="dead", spell=None, reserved=0)
    elif fighter.pv <= 0:
        play.rule("ether.step.down", rules.DEATH, name=name)
        fighter = fighter.but(condition="unconscious", spell=None, reserved=0)
        if before.pv > 0 and fighter.destin:
            play.rule("ether.step.destin_lost", rules.DEATH, name=name)
            fighter = fighter.but(destin=fighter.destin - 1)
        if fighter.pv < 0:
            play.uncovered("ether.step.negative", rules.DEATH, name=name)
    elif fighter.condition == "standing":
        if points and fighter.pv <= threshold and (before.pv > threshold or not state.rulings.courage_once):
            play.interpretation("ether.step.courage", rules.DEATH, name=name, pv=threshold)
            owed.append(Owed(who=name, test="courage"))
        if fighter.incanting:
            play.rule("ether.step.concentration", rules.MAGIC, name=name)
            owed.append(Owed(who=name, test="concentration"))
    return state.put(fighter).but(owed=tuple(owed))


class Damage(Move):
    """The damage of the blow that has landed. `amount` is the weapon's, before Force."""

    amount: Amount = 0
    armour: Amount = 0

    def points(self, state: Encounter) -> int:
        if state.blow is None or not state.blow.landed:
            raise Refusal("ether.no.pending")
        return max(0, self.amount + rules.stat_bonus(state.get(state.blow.attacker).force) - self.armour)

    def play(self, state: Encounter, play: Play) -> Encounter:
        points, blow = self.points(state), state.blow
        assert blow is not None
        attacker = state.get(blow.attacker)
        play.uncovered("ether.step.damage", rules.EQUIPMENT, n=self.amount, armour=self.armour)
        if bonus := rules.stat_bonus(attacker.force):
            play.rule("ether.step.force", rules.STATS, score=attacker.force, n=bonus)
        if bonus := rules.stat_bonus(attacker.ad):
            play.uncovered("ether.step.critique", rules.STATS, score=attacker.ad, n=bonus)
        if blow.unseen and blow.kind in ("complex", "aimed"):
            play.uncovered("ether.step.assassination", rules.SURPRISE)
        return wound(state.but(blow=None), blow.target, points, play)


class Hurt(Act):
    """PV lost to anything but an attack: a spell, a fall, poison."""

    points: Amount = 1

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        if state.get(self.who).condition == "dead":
            raise Refusal("ether.no.dead", name=self.who)
        return wound(state, self.who, self.points, play)


class Heal(Act):
    """Nobody wakes at 0 PV or less."""

    points: Amount = 1
    wake: bool = True

    def play(self, state: Encounter, play: Play) -> Encounter:
        state.check_settled()
        fighter = state.get(self.who)
        if fighter.condition == "dead":
            raise Refusal("ether.no.dead", name=self.who)
        fighter = fighter.but(pv=min(fighter.pv_max, fighter.pv + self.points))
        play.uncovered("ether.step.healed", rules.DEATH, name=self.who, pv=fighter.pv)
        if self.wake and fighter.pv > 0 and fighter.condition == "unconscious":
            play.uncovered("ether.step.woke", rules.DEATH, name=self.who)
            fighter = fighter.but(condition="standing")
        return state.put(fighter)
