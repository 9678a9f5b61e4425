"""An attack, then its defence: a parade, an esquive or none."""

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import Act, spend, spent
from larpref.tabletop.ether.checks import Rolled
from larpref.tabletop.ether.dice import Roll, bol_bonus, burn, d20_test, lucky_die, make_test, paid
from larpref.tabletop.ether.state import Blow, Encounter, Fighter, Kind, Luck, Owed, Rulings
from larpref.tabletop.play import Move, Play

Terms = dict[str, int]
SECTIONS = {
    "posture": rules.POSTURES,
    "concentree": rules.POSTURES,
    "untrained": rules.EQUIPMENT,
    "surprise": rules.SURPRISE,
    "hindrance": rules.EQUIPMENT,
    "modifier": rules.ROLEPLAY,
}


def modifiers(fighter: Fighter, use: rules.Use, modifier: int, rulings: Rulings) -> Terms:
    """What is added to ATT, PARADE or AD, by cause."""
    posture = "concentree" if fighter.posture == "concentree" and use == "parade" else "posture"
    terms = {posture: rules.posture_modifier(fighter, use, rulings)}
    if use == "esquive":
        terms["hindrance"] = -fighter.hindrance
    elif not rules.is_trained(fighter):
        terms["untrained"] = rules.UNTRAINED
    return terms | {"modifier": modifier}


def _explain(terms: Terms, name: str, play: Play) -> None:
    marks = {"concentree": play.interpretation, "hindrance": play.uncovered, "modifier": play.uncovered}
    for cause, value in terms.items():
        if value:
            marks.get(cause, play.rule)(f"ether.term.{cause}", SECTIONS[cause], name=name, n=value)


def parade_contest(blow: Blow, parade: int, luck: Luck, rulings: Rulings) -> Roll:
    """1d10 + ATT against 1d10 + PARADE. Both scores come without their bol."""
    att, parade = blow.score + bol_bonus(blow.luck), parade + bol_bonus(luck)
    return Roll(
        "ether.roll.parade",
        (lucky_die(10, blow.luck, rulings), lucky_die(10, luck, rulings)),
        lambda first, second: (
            "hit" if rules.beats_parade(first + att, second + parade, rulings) else "parried"
        ),
        ("hit", "parried"),
        {"name": blow.attacker, "score": att, "rival": blow.target, "other": parade},
    )


def unparriable(blow: Blow, rulings: Rulings) -> bool:
    """The text says it of a simple surprise attack only."""
    return blow.unseen and (blow.kind == "simple" or rulings.surprise_stops_parade)


class Attack(Rolled, Act):
    """A surprise may open out of turn. Luck on a simple attack is only burnt if it is parried."""

    target: Name
    kind: Kind = "simple"
    surprise: bool = False
    instinct: bool = False

    def terms(self, state: Encounter) -> Terms:
        use: rules.Use = "ranged" if rules.is_ranged(self.kind) else "melee"
        terms = modifiers(state.get(self.who), use, self.modifier, state.rulings)
        if self.surprise and not self.instinct and self.kind in ("complex", "aimed"):
            terms["surprise"] = rules.SURPRISE_BONUS
        return terms

    def blow(self, state: Encounter) -> Blow:
        return Blow(
            attacker=self.who,
            target=self.target,
            kind=self.kind,
            score=state.get(self.who).att + sum(self.terms(state).values()),
            unseen=self.surprise and not self.instinct,
            luck=self.luck,
        )

    def roll(self, state: Encounter) -> Roll | None:
        if self.kind == "simple":
            return None
        return d20_test("ether.roll.attack", self.who, self.blow(state).score, self.luck, state.rulings)

    def play(self, state: Encounter, play: Play) -> Encounter:
        fighter, target = state.able(self.who), state.get(self.target)
        if self.who == self.target:
            raise Refusal("ether.no.self")
        if target.condition == "dead":
            raise Refusal("ether.no.dead", name=self.target)
        paid(fighter, self.luck)
        fighter = spend(self._armed(fighter), play, in_turn=self.surprise or state.side == fighter.side)
        _explain(self.terms(state), self.who, play)
        if self.surprise and self.instinct:
            play.uncovered("ether.step.instinct", rules.SURPRISE, name=self.target)
        blow, roll = self.blow(state), self.roll(state)
        if roll is None:
            play.rule("ether.step.simple", rules.COMBAT, name=self.who, target=self.target)
        else:
            fighter = burn(fighter, self.luck, play)
            face, hits = make_test(roll, play)
            if not hits:
                play.rule("ether.step.missed", rules.COMBAT, name=self.who)
                return state.put(fighter)
            blow = blow.but(face=face)
        if unparriable(blow, state.rulings):
            explain = play.rule if self.kind == "simple" else play.interpretation
            explain("ether.step.unseen", rules.SURPRISE, name=self.target)
        return state.put(fighter).but(blow=blow.but(landed=target.condition != "standing"))

    def _armed(self, fighter: Fighter) -> Fighter:
        """The fighter once the weapon has served."""
        if not rules.is_ranged(self.kind):
            if not rules.has_melee_weapon(fighter):
                raise Refusal("ether.no.melee", name=self.who)
            return fighter
        if fighter.weapon == "melee":
            raise Refusal("ether.no.ranged", name=self.who)
        if fighter.to_load:
            raise Refusal("ether.no.loaded", name=self.who, n=fighter.to_load)
        return fighter.but(to_load=rules.RELOAD[fighter.weapon])


def incoming(state: Encounter) -> Blow:
    if state.blow is None or state.blow.landed:
        raise Refusal("ether.no.pending")
    return state.blow


def _landed(state: Encounter, hit: bool) -> Encounter:
    return state.but(blow=incoming(state).but(landed=True) if hit else None)


class Parry(Rolled):
    def roll(self, state: Encounter) -> Roll:
        """Refused, with the cause, when the target cannot parry."""
        blow, rulings = incoming(state), state.rulings
        fighter = state.get(blow.target)
        if unparriable(blow, rulings):
            raise Refusal("ether.no.unseen", name=fighter.name)
        if fighter.turn.dodge:
            raise Refusal("ether.no.dodged", name=fighter.name)
        if not (rules.has_melee_weapon(fighter) or fighter.marked_parade or rulings.ranged_parries):
            raise Refusal("ether.no.parade", name=fighter.name)
        spent(fighter, in_turn=True)
        score = fighter.parade + sum(modifiers(fighter, "parade", self.modifier, rulings).values())
        if blow.kind == "simple":
            return parade_contest(blow, score, self.luck, rulings)
        score += bol_bonus(self.luck)

        def judge(face: int) -> str:
            low_enough = rulings.independent_parade or face <= blow.face
            return "parried" if low_enough and rules.passes(face, score, rulings) else "hit"

        dice, values = (lucky_die(20, self.luck, rulings),), {"name": fighter.name, "score": score}
        return Roll("ether.roll.parade20", dice, judge, ("hit", "parried"), values)

    def play(self, state: Encounter, play: Play) -> Encounter:
        blow, roll = incoming(state), self.roll(state)
        fighter = spend(state.get(blow.target), play, in_turn=True)
        if rules.is_ranged(blow.kind):
            play.uncovered("ether.step.parry_shot", rules.RANGED)
        _explain(modifiers(fighter, "parade", self.modifier, state.rulings), fighter.name, play)
        state = state.put(burn(fighter, self.luck, play))
        if blow.kind == "simple":
            state = state.put(burn(state.get(blow.attacker), blow.luck, play))
        faces, outcome = roll.make(play)
        if blow.kind == "simple":
            att, parade = faces[0] + roll.values["score"], faces[1] + roll.values["other"]
            explain = play.interpretation if att == parade else play.rule
            explain(f"ether.step.contest_{outcome}", rules.COMBAT, att=att, parade=parade)
        else:
            play.interpretation(f"ether.step.parade20_{outcome}", rules.COMBAT, face=faces[0], **roll.values)
        return _landed(state, outcome == "hit")


class Esquive(Rolled):
    def roll(self, state: Encounter) -> Roll:
        """Refused when an earlier esquive of the turn forbids another."""
        fighter, rulings = state.get(incoming(state).target), state.rulings
        last = fighter.turn.dodge
        if last == "classique" or (last == "echec" and not rulings.dodge_after_failure):
            raise Refusal("ether.no.esquive", name=fighter.name)
        modifier = sum(modifiers(fighter, "esquive", self.modifier, rulings).values()) + bol_bonus(self.luck)
        return Roll(
            "ether.roll.esquive",
            (lucky_die(20, self.luck, rulings),),
            lambda face: rules.esquive(face, fighter.ad, modifier, rulings),
            ("parfaite", "classique", "echec"),
            {"name": fighter.name, "score": fighter.ad + modifier},
        )

    def play(self, state: Encounter, play: Play) -> Encounter:
        blow, roll = incoming(state), self.roll(state)
        fighter = state.get(blow.target)
        if blow.unseen:
            play.uncovered("ether.step.dodge_unseen", rules.SURPRISE)
        _explain(modifiers(fighter, "esquive", self.modifier, state.rulings), fighter.name, play)
        fighter = burn(fighter, self.luck, play)
        (face,), outcome = roll.make(play)
        if roll.values["score"] != fighter.ad:
            when = "before" if state.rulings.modify_before_halving else "after"
            play.interpretation(f"ether.step.halve_{when}", rules.DEFENCE)
        play.rule(f"ether.step.{outcome}", rules.DEFENCE, face=face, **roll.values)
        play.rule("ether.step.no_parade", rules.DEFENCE)
        stumbled = fighter.turn.stumbled or outcome != "parfaite"
        state = state.put(fighter.this_turn(dodge=outcome, stumbled=stumbled))
        if fighter.incanting and outcome != "echec":
            play.rule("ether.step.concentration", rules.MAGIC, name=fighter.name)
            state = state.but(owed=(Owed(who=fighter.name, test="concentration"),))
        return _landed(state, outcome == "echec")


class TakeBlow(Move):
    def play(self, state: Encounter, play: Play) -> Encounter:
        play.rule("ether.step.undefended", rules.COMBAT, name=incoming(state).target)
        return _landed(state, True)
