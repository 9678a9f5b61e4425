"""A referee's verdict in words. Every claim is read from the engine; none is decided here."""

from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Blow
from larpref.larp.basis import Section
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits
from larpref.larp.engine import apply
from larpref.larp.house_rules import DEFAULT_RULES, DURATIONS, HouseRules
from larpref.larp.keywords import EFFECTS, POOLS, Pool
from larpref.larp.route import Passage
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.larp.steps import FAULTS, Outcome, Step
from larpref.locale import Translator
from larpref.transitional import HEAD, action_title, new_sheet, route
from larpref.wording.endings import endings, endings_text
from larpref.wording.house import ROUTINE, credited
from larpref.wording.larp import capital, duration, step_text

_OBJECTIONS = (*FAULTS, "wrong_family")


class Line(NamedTuple):
    text: str
    basis: Basis | None = None


class Standing(NamedTuple):
    """How a call fares in combat, or out of it."""

    in_combat: bool
    legal: bool
    text: str


class Verdict(NamedTuple):
    """`basis` and `section` are those of the headline's own claim; each line and passage has its own."""

    headline: str
    basis: Basis
    section: Section
    passages: tuple[Passage, ...]
    """Empty when the call deals no damage."""
    lines: list[Line]
    outcome: Outcome
    standings: tuple[Standing, ...] = ()
    """The target's own state first. Empty unless being in combat makes a difference."""

    @property
    def by_house_rule(self) -> bool:
        """Whether a house rule changed any part of the answer."""
        bases = (self.basis, *(p.basis for p in self.passages), *(line.basis for line in self.lines))
        return Basis.HOUSE in bases


def example_target(t: Translator) -> Sheet:
    """A fighter in mail with a sword and a wooden shield, out of combat and bareheaded."""
    items = (
        Item(name=t("referee.sword"), ps=2, ps_max=2, metal=True),
        Item(name=t("referee.shield"), kind="shield", ps=2, ps_max=2),
    )
    armour = Armour(material="metal", ps=2, ps_max=2)
    return new_sheet(t("referee.target"), pv=4, pa=3, armour=armour, items=items)


def judge(t: Translator, blow: Blow, target: Sheet, rules: HouseRules, now: int = 0) -> Verdict:
    """The general answer to a call, with `target` as its example. Raises the engine's refusal, if any.

    What is wrong with the call is the headline, and what it does then comes first among the lines.
    """
    outcome = credited(apply(target, blow, now, rules))
    verdict = _what_it_does(t, blow, outcome, rules, now)
    verdict = verdict._replace(standings=_standings(t, blow, target, rules, now))
    return _objecting(t, verdict, keep=bool(blow.call.damage))


def report(t: Translator, blow: Blow, outcome: Outcome, rules: HouseRules) -> Verdict:
    """What a blow did to the one who took it, rather than what it does in general."""
    outcome = credited(outcome)
    met = any(step.pool for step in outcome.steps)
    passages = route(blow.call.qualifiers, rules, head=blow.on == HEAD) if met else ()
    basis = outcome._replace(steps=tuple(step for step in outcome.steps if step.code not in ROUTINE)).basis
    verdict = Verdict(action_title(t, blow), basis, Section.PV, passages, step_lines(t, outcome), outcome)
    return _objecting(t, verdict, keep=True)


def _objecting(t: Translator, verdict: Verdict, *, keep: bool) -> Verdict:
    """With the first objection as its headline, if there is one. `keep` makes a line of the old headline."""
    step = next(iter(objections(verdict.outcome)), None)
    if not (step and step.basis and step.section):
        return verdict
    kept = [Line(f"{verdict.headline}.", verdict.basis)] if keep else []
    headline = step_text(t, step).rstrip(".")
    return verdict._replace(
        headline=headline, basis=step.basis, section=step.section, lines=kept + verdict.lines
    )


def _what_it_does(t: Translator, blow: Blow, outcome: Outcome, rules: HouseRules, now: int) -> Verdict:
    call = blow.call
    lines = [_summary_line(t, key, rules) for key in call.effects] + step_lines(t, outcome)
    shorter_in_combat = any(
        duration_limits(row, rules, in_combat=True) != duration_limits(row, rules, in_combat=False)
        for row in (EFFECTS[key] for key in call.effects)
        if row.timed and not row.beneficial
    )
    if call.damage and shorter_in_combat and not outcome.before.in_combat:
        lines.insert(0, Line(t("referee.blow_starts_combat"), Basis.INTERPRETATION))
    for key in call.effects:
        lines += _effect_lines(t, key, outcome, rules, now)
    if not call.damage:
        row = EFFECTS[call.effects[0]]
        name = capital(row.key)
        if row.takes_command and call.command:
            name = t("referee.head.command", name=name, command=call.command)
        headline = t("referee.head.effect", name=name, family=t(f"larp.family.{row.family}"))
        return Verdict(headline, Basis.RULE, row.section, (), lines, outcome)
    passages = route(call.qualifiers, rules, head=blow.on == HEAD)
    armour = passages[POOLS.index(Pool.PA)]
    if not call.breaks and not any(step.pool for step in outcome.steps):
        stop = next((step for step in outcome.steps if step.points), None)
        if stop and stop.basis and stop.section:
            headline = step_text(t, stop)
            lines = [line for line in lines if line.text != headline]
            return Verdict(headline.rstrip("."), stop.basis, stop.section, (), lines, outcome)
    return Verdict(_headline(t, call, armour), armour.basis, armour.section, passages, lines, outcome)


def _standings(t: Translator, blow: Blow, target: Sheet, rules: HouseRules, now: int) -> tuple[Standing, ...]:
    if not blow.call.durations:
        return ()
    found, remarks = [], []
    for in_combat in (target.in_combat, not target.in_combat):
        bearer = target.but(combat_ends=now + rules.combat_end_s * 1000 if in_combat else None)
        outcome = apply(bearer, blow, now, rules)
        steps = [step for step in outcome.steps if step.code in (*FAULTS, "duration_off_step")]
        remarks.append([(step.code, step.values) for step in steps])
        timing = next((step for step in steps if step.code.startswith("duration_")), None)
        code = timing.code if timing else "duration_right" if outcome.warnings else "legal"
        limit = duration(timing.values["seconds"]) if timing else ""
        state = capital(t("referee.fighting" if in_combat else "referee.calm"))
        text = t(f"referee.standing.{code}", state=state, time=limit)
        found.append(Standing(in_combat, not outcome.warnings, text))
    return tuple(found) if remarks[0] != remarks[1] else ()


def _summary_line(t: Translator, key: str, rules: HouseRules) -> Line:
    text = effect_summary(t, key, rules)
    return Line(text, None if text == effect_summary(t, key, DEFAULT_RULES) else Basis.HOUSE)


def effect_summary(t: Translator, key: str, rules: HouseRules) -> str:
    """What an effect does, in the words of its entry in the reference."""
    area = "mental" if EFFECTS[key].family == "mental" else "physical"
    values = {name: duration(value) if name in DURATIONS else value for name, value in rules}
    return t(f"ref_larp_{area}.{key}.rule.answer", **values)


def objections(outcome: Outcome) -> list[Step]:
    """What is wrong with the call: the limits that it breaks, then a mistaken type."""
    steps = (step for step in outcome.steps if step.code in _OBJECTIONS)
    return sorted(steps, key=lambda step: step.code not in FAULTS)


def step_lines(t: Translator, outcome: Outcome) -> list[Line]:
    """What happened, less what the pools' drawing and `objections` already say."""
    return [Line(step_text(t, step), step.basis) for step in outcome.steps if _worth_a_line(step)]


def passage_lines(t: Translator, passages: tuple[Passage, ...]) -> list[str]:
    """What the blow goes through, what blocks it at no cost, then where it takes its points."""
    blocking = [p for p in passages if p.does == "blocks"]
    groups = {
        "through": [p for p in passages if p.does == "bypassed"],
        "blocked": blocking,
        "else_takes" if blocking else "takes": [p for p in passages if p.does == "absorbs"],
    }
    return [
        t(f"referee.{name}", pools=", ".join(t(f"referee.pool.{p.pool}") for p in group))
        for name, group in groups.items()
        if group
    ]


def _worth_a_line(step: Step) -> bool:
    return step.pool is None and step.code not in _OBJECTIONS + ROUTINE


def _headline(t: Translator, call: Call, armour: Passage) -> str:
    if armour.because:
        return t("referee.head.ignores", name=capital(call.name(armour.because)))
    if armour.does == "bypassed":
        return t("referee.head.head")
    if not (words := call.qualifiers or [key for key in call.effects if EFFECTS[key].limb]):
        return t("referee.head.plain")
    return capital(t(f"referee.head.{armour.does}", name=" ".join(map(call.name, words))))


def _effect_lines(t: Translator, key: str, outcome: Outcome, rules: HouseRules, now: int) -> list[Line]:
    row, lines = EFFECTS[key], list[Line]()
    landed = next((effect for effect in outcome.sheet.effects if effect.key == key), None)
    if landed is None:
        return lines
    for inferred in (False, True):
        if bans := [t(f"larp.ban.{ban}") for ban in row.bans if (ban in row.inferred_bans) == inferred]:
            lines.append(Line(t("larp.cannot", bans=", ".join(bans)), _basis(ruled=inferred)))
    if landed.ends is None:
        return lines
    fight, calm = (duration_limits(row, rules, in_combat=state) for state in (True, False))
    spans = [_span(t, *limits) for limits in (fight, calm)]
    lasts = t("referee.lasts" if fight == calm else "referee.lasts_both", a=spans[0], b=spans[1])
    in_text = [duration_limits(row, DEFAULT_RULES, in_combat=state) for state in (True, False)]
    basis = (
        _basis(ruled=row.beneficial or bool(row.own_duration)) if [fight, calm] == in_text else Basis.HOUSE
    )
    lines.append(Line(lasts, basis))
    causes, basis = endings(key, outcome.sheet, rules, now)
    lines.append(Line(t("referee.ends", causes=endings_text(t, rules, causes)), basis))
    if row.followed_by:
        seconds = rules.faiblesse_after_rage_s
        basis = Basis.RULE if seconds == DEFAULT_RULES.faiblesse_after_rage_s else Basis.HOUSE
        lines.append(Line(t("referee.followed", effect=row.followed_by, time=duration(seconds)), basis))
    return lines


def _span(t: Translator, base: int, most: int) -> str:
    return t("referee.span", base=duration(base), most=duration(most)) if base < most else duration(base)


def _basis(*, ruled: bool) -> Basis:
    return Basis.INTERPRETATION if ruled else Basis.RULE
