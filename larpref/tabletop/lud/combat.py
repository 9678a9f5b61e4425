"""Exchanges, and the ways out of a fight."""

from collections.abc import Iterable

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.lud import rules
from larpref.tabletop.lud.model import Bonus, Combatant, Encounter, Fate, Line, Section
from larpref.tabletop.play import Move, Play, Step, Word, remark


class Attack(Move):
    """One exchange: both roll a d6, and the loser loses the gap."""

    attacker: Name
    defender: Name
    riposte: bool = True

    def duel(self, state: Encounter) -> rules.Duel:
        if self.attacker == self.defender:
            raise Refusal("lud.refused.self")
        attacker, defender = state.fighter(self.attacker), state.fighter(self.defender)
        return rules.duel(attacker, defender, state.options, riposte=self.riposte)

    def play(self, state: Encounter, play: Play) -> Encounter:
        duel = self.duel(state)
        attacker, defender = state.get(self.attacker), state.get(self.defender)
        (attack, defence), winner = play.judge(
            "lud.roll.exchange", (6, 6), duel.winner, attacker=attacker.name, defender=defender.name
        )
        lines = [
            _explain_die(play, "attack", attacker, defender, attack),
            _explain_die(play, "defence" if self.riposte else "shelter", defender, attacker, defence),
        ]
        after = state
        if duel.critical(attack, defence):
            play.interpretation("lud.step.critical", Section.COMBAT)
        elif attack + duel.attacker.die == defence + duel.defender.die:
            play.interpretation(f"lud.step.tie.{winner}", Section.COMBAT)
        if winner == "tie":
            lines.append(Line(key="tie", strong=True))
        elif duel.striker(attack, defence) is None:
            names = {"attacker": attacker.name, "defender": defender.name}
            play.rule("lud.step.missed", Section.COMBAT, **names)
            lines.append(Line(key="missed", values={**names}, strong=True))
        else:
            victor, loser = (attacker, defender) if winner == "attacker" else (defender, attacker)
            points, bonuses = _damage(play, duel, victor, loser, attack, defence)
            lines.append(Line(key="wins", values={"name": victor.name}, bonuses=bonuses))
            after = wound(after, play, loser.name, points, lines)
        for name in (self.attacker, self.defender):
            after = after.put(_one_exchange_later(after.get(name), play))
        return conclude(state, after, play, lines)


class Flee(Move):
    """The text has no roll for it: the players agree that it works."""

    who: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        after = state.put(state.fighter(self.who).but(fled=True))
        play.uncovered("lud.step.fled", Section.COMBAT, name=self.who)
        return conclude(state, after, play, [Line(key="fled", values={"name": self.who}, strong=True)])


class Return(Move):
    who: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        play.remark("lud.post.returned", name=self.who)
        after = state.put(state.get(self.who).but(fled=False))
        return conclude(state, after, play, [Line(key="returned", values={"name": self.who}, strong=True)])


class Settle(Move):
    """What becomes of someone who is KO."""

    who: Name
    fate: Fate

    def play(self, state: Encounter, play: Play) -> Encounter:
        combatant = state.get(self.who)
        if combatant.pv:
            raise Refusal("lud.refused.standing", name=self.who)
        play.rule(f"lud.post.fate.{self.fate}", Section.KO, name=self.who)
        if self.fate == "killed" and combatant.nature == "divin":
            play.rule("lud.step.true_death", Section.KO)
        named: dict[str, int | str] = {"name": self.who}
        lines = [line for line in state.post if not (line.key.startswith("fate.") and line.values == named)]
        if self.fate != "undecided":
            lines.append(Line(key=f"fate.{self.fate}", values=named, strong=True))
        return state.put(combatant.but(fate=self.fate)).but(post=tuple(lines))


def raising_the_dead(state: Encounter, names: Iterable[str]) -> list[Step]:
    """A warning for each of those about to be healed who is dead."""
    dead = (name for name in dict.fromkeys(names) if state.get(name).fate == "killed")
    return [remark("lud.warning.dead", name=name) for name in dead]


def heal(state: Encounter, play: Play, name: str, points: int, lines: list[Line]) -> Encounter:
    """Give PV back, and add what happened to the steps and to `lines`."""
    before = state.get(name)
    healed = before.with_pv(before.pv + points)
    if before.fate == "killed" and healed.pv:
        play.uncovered("lud.post.raised", Section.KO, name=name)
        lines.append(Line(key="raised", values={"name": name}, strong=True))
    values: dict[str, int | str] = {"name": name, "n": healed.pv - before.pv, "pv": healed.pv}
    play.uncovered("lud.post.healed", Section.PV, **values)
    lines.append(Line(key="healed", values=values))
    return state.put(healed)


def wound(state: Encounter, play: Play, name: str, points: int, lines: list[Line]) -> Encounter:
    """Take PV away, and add what happened to the steps and to `lines`."""
    before = state.get(name)
    hurt = before.with_pv(before.pv - points)
    values: dict[str, int | str] = {"name": name, "n": points, "pv": hurt.pv, "top": hurt.pv_max}
    play.rule("lud.step.loses", Section.PV, **values)
    lines.append(Line(key="loses", values=values, strong=True))
    if before.pv and not hurt.pv:
        play.rule("lud.step.ko", Section.KO, name=name)
        lines.append(Line(key="ko", values={"name": name}, strong=True))
    return state.put(hurt)


def conclude(before: Encounter, after: Encounter, play: Play, lines: list[Line]) -> Encounter:
    """Make `lines` the post, with the victory if this move brought one."""
    if after.winner and after.winner != before.winner:
        play.rule("lud.step.victory", Section.COMBAT, camp=after.winner)
        if any(c.fled and c.camp != after.winner for c in after.combatants):
            play.rule("lud.step.spoils", Section.COMBAT)
        names = ", ".join(c.name for c in after.combatants if c.camp == after.winner)
        lines = [*lines, Line(key="victory", values={"names": names}, strong=True)]
    return after.but(post=tuple(lines))


def recount(before: Encounter, after: Encounter, play: Play) -> Encounter:
    """After a change of sides, the post announces a victory only if there is one."""
    if after.winner == before.winner:
        return after
    return conclude(before, after, play, [line for line in after.post if line.key != "victory"])


def explain_bonuses(play: Play, key: str, section: Section, name: str, bonuses: tuple[Bonus, ...]) -> None:
    for bonus in bonuses:
        values = {"name": name, "value": f"{bonus.value:+d}", "why": Word(f"lud.bonus.{bonus.name}")}
        if bonus.name == "other":
            play.uncovered(key, section, **values)
        elif bonus.name not in ("courage", "might", "weakness"):
            play.rule(key, section, **values)
        elif section is Section.COMBAT_BONUSES:
            play.rule(key, Section.BOOSTS, **values)
        else:
            play.interpretation(key, Section.BOOSTS, **values)


def _explain_die(play: Play, key: str, who: Combatant, against: Combatant, face: int) -> Line:
    bonuses = rules.die_bonuses(who, against)
    explain_bonuses(play, "lud.step.die_bonus", Section.COMBAT_BONUSES, who.name, bonuses)
    if who.edge.relic != "none" and against.nature == "humain":
        play.rule("lud.step.relic_idle", Section.COMBAT_BONUSES, name=who.name)
    values: dict[str, int | str] = {"name": who.name, "face": face, "total": face + rules.total(bonuses)}
    play.rule("lud.step.total", Section.COMBAT, **values)
    return Line(key=key, values=values, bonuses=bonuses)


def _damage(
    play: Play, duel: rules.Duel, victor: Combatant, loser: Combatant, attack: int, defence: int
) -> tuple[int, tuple[Bonus, ...]]:
    """The gap is the text's own rule when the totals and the bare dice give the same one."""
    options, gap = duel.options, duel.gap(attack, defence)
    if duel.attacker.die == duel.defender.die:
        play.rule("lud.step.gap", Section.COMBAT, name=victor.name, n=gap)
    else:
        play.interpretation(f"lud.step.gap.{options.gap}", Section.COMBAT, name=victor.name, n=gap)
    save, saved = 0, False
    if victor.edge.weapon != "none" and options.weapon_save:
        (save,), saved = play.judge(
            "lud.roll.save", (6,), lambda face: rules.reaches(face, options.weapon_save), name=loser.name
        )
        key = "lud.step.saved" if saved else "lud.step.not_saved"
        play.interpretation(key, Section.COMBAT_BONUSES, name=loser.name, face=save, need=options.weapon_save)
    elif victor.edge.weapon != "none":
        play.interpretation("lud.step.save_is_die", Section.COMBAT_BONUSES, name=loser.name)
    bonuses = rules.damage_bonuses(victor, saved=saved)
    explain_bonuses(play, "lud.step.damage_bonus", Section.COMBAT_BONUSES, victor.name, bonuses)
    return abs(duel.damage(attack, defence, save)), bonuses


def _one_exchange_later(who: Combatant, play: Play) -> Combatant:
    ended = [boost for boost, left in who.timers.items() if left == 1]
    for boost in ended:
        play.remark("lud.step.boost_ends", name=who.name, why=Word(f"lud.bonus.{boost}"))
    timers = {boost: left - 1 for boost, left in who.timers.items() if left > 1}
    return who.but(timers=timers, edge=who.edge.but(**dict.fromkeys(ended, False)))
