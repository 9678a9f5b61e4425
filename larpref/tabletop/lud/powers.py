"""Powers and the action die."""

from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen, Name
from larpref.tabletop.lud import rules
from larpref.tabletop.lud.combat import conclude, explain_bonuses, heal, raising_the_dead, wound
from larpref.tabletop.lud.model import MAX_COMBATANTS, Boost, Encounter, Favour, Line, Section, Threshold
from larpref.tabletop.play import Move, Play, Step, Word

Effect = Literal["offensive", "courage", "might", "weakness", "heal", "story"]


class Power(Frozen):
    """`points` is what a healing gives back. `duration` is a boost's, in exchanges; 0 lasts until removed."""

    caster: Name
    level: int = Field(1, ge=1, le=5)
    effect: Effect = "offensive"
    targets: tuple[Name, ...] = Field((), max_length=MAX_COMBATANTS)
    points: int = Field(0, ge=0, le=12)
    duration: int = Field(0, ge=0, le=20)
    wide: bool = False


class Cast(Favour, Power, Move):
    """A power and its circumstances, which the caster keeps as a start for the next one."""

    def check(self, state: Encounter) -> None:
        """Refuse before any die is rolled."""
        rules.needed(state.fighter(self.caster), self.level)
        if self.effect != "story" and not self.targets:
            raise Refusal("lud.refused.no_target")
        if self.effect == "heal" and not self.points:
            raise Refusal("lud.refused.no_points")
        for name in self.targets:
            if state.get(name).fled:
                raise Refusal("lud.refused.fled", name=name)

    def warnings(self, state: Encounter) -> list[Step]:
        return raising_the_dead(state, self.targets if self.effect == "heal" else ())

    def play(self, state: Encounter, play: Play) -> Encounter:
        self.check(state)
        lines: list[Line] = []
        favour = Favour(**{name: getattr(self, name) for name in Favour.model_fields})
        after = state.put(state.get(self.caster).but(favour=favour))
        if self._works(state, play, lines):
            if self.effect == "story":
                play.uncovered("lud.step.story", Section.EFFECTS)
            for name in dict.fromkeys(self.targets):
                after = self._affect(after, play, name, lines)
        return conclude(state, after, play, lines)

    def _works(self, state: Encounter, play: Play, lines: list[Line]) -> bool:
        caster = state.get(self.caster)
        need = rules.needed(caster, self.level)
        values: dict[str, int | str] = {"name": caster.name, "level": self.level}
        if not need:
            play.rule("lud.step.automatic", Section.POWERS, name=caster.name)
            lines.append(Line(key="automatic", values=values, strong=True))
            return True
        bonuses = rules.power_bonuses(caster, self, state.options)
        bonus = rules.total(bonuses)
        (face,), works = play.judge(
            "lud.roll.power",
            (6,),
            lambda die: rules.power_works(die, bonus, need),
            name=caster.name,
            level=self.level,
        )
        explain_bonuses(play, "lud.step.die_bonus", Section.POWER_BONUSES, caster.name, bonuses)
        values |= {"face": face, "total": face + bonus, "need": need}
        play.rule("lud.step.power", Section.POWERS, **values)
        lines.append(Line(key="power", values=values, bonuses=bonuses))
        if face in (1, 6):
            play.rule(f"lud.step.natural.{face}", Section.EFFECTS)
            lines.append(Line(key=f"natural.{face}", strong=True))
        else:
            verdict = "works" if works else "fails"
            play.rule(f"lud.step.{verdict}", Section.POWERS)
            lines.append(Line(key=verdict, strong=True))
        if works and self.wide:
            reach = rules.reach(face, bonus, need)
            explain = play.interpretation if reach == "middling" else play.rule
            explain(f"lud.post.reach.{reach}", Section.EFFECTS)
            lines.append(Line(key=f"reach.{reach}"))
        return works

    def _affect(self, state: Encounter, play: Play, name: str, lines: list[Line]) -> Encounter:
        if self.effect == "story":
            return state
        if self.effect == "offensive":
            return self._strike(state, play, name, lines)
        if self.effect == "heal":
            return heal(state, play, name, self.points, lines)
        return self._boost(state, play, name, self.effect, lines)

    def _strike(self, state: Encounter, play: Play, name: str, lines: list[Line]) -> Encounter:
        need = state.options.power_defence
        if need:
            (face,), resists = play.judge(
                "lud.roll.resist", (6,), lambda die: rules.reaches(die, need), name=name
            )
            verdict = "resisted" if resists else "not_resisted"
            values: dict[str, int | str] = {"name": name, "face": face, "need": need}
            play.interpretation(f"lud.post.{verdict}", Section.EFFECTS, **values)
            lines.append(Line(key=verdict, values=values))
            if resists:
                return state
        else:
            play.interpretation("lud.step.no_defence", Section.EFFECTS, name=name)
        points = rules.power_damage(state.get(self.caster), self.level, state.options)
        play.rule("lud.step.power_damage", Section.EFFECTS, n=self.level)
        if points > self.level:
            play.interpretation("lud.step.power_might", Section.BOOSTS)
        return wound(state, play, name, points, lines)

    def _boost(self, state: Encounter, play: Play, name: str, boost: Boost, lines: list[Line]) -> Encounter:
        """The same boost does not stack: the new duration replaces the old."""
        target = state.get(name)
        timers = {other: left for other, left in target.timers.items() if other != boost}
        play.rule(f"lud.post.boost.{boost}", Section.BOOSTS, name=name)
        lines.append(Line(key=f"boost.{boost}", values={"name": name}))
        if self.duration:
            timers[boost] = self.duration
            play.uncovered("lud.post.duration", Section.BOOSTS, n=self.duration)
            lines.append(Line(key="duration", values={"n": self.duration}))
        else:
            play.uncovered("lud.step.lasting", Section.BOOSTS, why=Word(f"lud.bonus.{boost}"))
        return state.put(target.but(edge=target.edge.but(**{boost: True}), timers=timers))


class ActionDie(Move):
    """A bare d6. The text gives it no scale: `need` is what the players agreed on, if anything."""

    purpose: str = Field("", max_length=120)
    need: Threshold = 0

    def outcome(self, face: int) -> int | bool:
        return rules.reaches(face, self.need) if self.need else face

    def play(self, state: Encounter, play: Play) -> Encounter:
        (face,), outcome = play.judge("lud.roll.action", (6,), self.outcome)
        play.rule("lud.post.action", Section.ACTION, face=face)
        lines = [Line(key="purpose", values={"text": self.purpose})] if self.purpose.strip() else []
        lines.append(Line(key="action", values={"face": face}, strong=True))
        if self.need:
            key = "action_met" if outcome else "action_missed"
            play.uncovered(f"lud.post.{key}", Section.ACTION, need=self.need)
            lines.append(Line(key=key, values={"need": self.need}))
        else:
            play.uncovered("lud.step.action_free", Section.ACTION)
        return state.but(post=tuple(lines))
