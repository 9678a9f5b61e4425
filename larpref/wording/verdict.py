"""A referee's verdict in words. Every claim is read from the engine; none is decided here."""

from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Action, Blow
from larpref.larp.blows import scene_of
from larpref.larp.defences import guards_against
from larpref.larp.effects import duration_limits
from larpref.larp.engine import apply
from larpref.larp.route import Passage, route
from larpref.larp.scene import Scene
from larpref.larp.sheet import Sheet
from larpref.larp.steps import FAULTS, Outcome, Resolution, Step
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Effect, Keyword
from larpref.wording.endings import endings, endings_text
from larpref.wording.headline import headline, life_names, weakest
from larpref.wording.house import ROUTINE, credited
from larpref.wording.larp import action_title, step_text
from larpref.wording.terms import ban_name, capital, duration, figures, mention, say
from larpref.wording.trials import needed_loss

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
    section: str | None
    passages: tuple[Passage, ...]
    """Empty when the call deals no damage."""
    lines: list[Line]
    outcome: Outcome
    standings: tuple[Standing, ...] = ()
    """The target's own state first. Empty unless being in combat makes a difference."""

    @property
    def notable(self) -> tuple[Passage, ...]:
        """The passages, unless all that they say is that each pool absorbs in its turn."""
        firm = len(self.passages) == 1 or all(passage.basis is Basis.RULE for passage in self.passages)
        return () if firm and all(passage.does == "absorbs" for passage in self.passages) else self.passages

    @property
    def by_house_rule(self) -> bool:
        """Whether a house rule changed any part of the answer."""
        bases = (self.basis, *(p.basis for p in self.passages), *(line.basis for line in self.lines))
        return Basis.HOUSE in bases


def judge(t: Translator, blow: Blow, target: Sheet, rules: Rulebook, now: int = 0) -> Verdict:
    """The general answer to a call, with `target` as its example. Raises the engine's refusal, if any.

    What is wrong with the call is the headline, and what it does then comes first among the lines.
    """
    outcome = credited(apply(target, blow, now, rules))
    scene = scene_of(blow, outcome.before, rules)
    passages = _passages(scene, outcome) if scene.wears or any(step.pool for step in outcome.steps) else ()
    title = headline(t, scene, blow, outcome, passages)
    lines = {
        line.text: line for line in _lines(t, scene, outcome, now) if line.text.rstrip(".") not in title.text
    }
    verdict = Verdict(
        *title, passages, list(lines.values()), outcome, _standings(t, blow, target, rules, now)
    )
    return _objecting(t, verdict, keep=bool(scene.damage))


def report(t: Translator, action: Action | str, outcome: Outcome, rules: Rulebook) -> Verdict:
    """What happened to one target, rather than what a call does in general. Time passing has a title only."""
    outcome = credited(outcome)
    passages: tuple[Passage, ...] = ()
    if isinstance(action, Blow) and any(step.pool for step in outcome.steps):
        passages = _passages(scene_of(action, outcome.before, rules), outcome)
    title = action if isinstance(action, str) else action_title(t, rules, action)
    basis = weakest(step.basis for step in outcome.steps if step.code not in ROUTINE)
    return _objecting(t, Verdict(title, basis, None, passages, step_lines(t, outcome), outcome), keep=True)


def _passages(scene: Scene, outcome: Outcome) -> tuple[Passage, ...]:
    return route(scene, guards_against(Resolution(outcome.before, 0, scene.rules), scene))


def _objecting(t: Translator, verdict: Verdict, *, keep: bool) -> Verdict:
    """With the first objection as its headline, if there is one. `keep` makes a line of the old headline."""
    step = next(iter(objections(verdict.outcome)), None)
    if not (step and step.basis):
        return verdict
    kept = [Line(f"{verdict.headline}.", verdict.basis)] if keep else []
    text = step_text(t, step).rstrip(".")
    return verdict._replace(headline=text, basis=step.basis, section=step.section, lines=kept + verdict.lines)


def _lines(t: Translator, scene: Scene, outcome: Outcome, now: int) -> list[Line]:
    rules = scene.rules
    landed = [effect.key for effect in outcome.sheet.effects if effect not in outcome.before.effects]
    effects = [rules.effects[key] for key in dict.fromkeys((*scene.call.effects, *landed))]
    lines = [_summary_line(t, row, rules) for row in (*effects, *scene.qualifiers) if row.tell]
    # The example is unhurt, which is not why anyone asks about a healing call.
    steps = tuple(step for step in outcome.steps if step.code != "healed" or step.values["points"])
    lines += step_lines(t, outcome._replace(steps=steps))
    shorter_in_combat = any(
        duration_limits(row, rules, in_combat=True) != duration_limits(row, rules, in_combat=False)
        for row in scene.effects
        if not (row.instant or row.until_cured)
    )
    if scene.damage and shorter_in_combat and rules.combat and not outcome.before.in_combat:
        lines.insert(0, Line(t("referee.blow_starts_combat"), Basis.INTERPRETATION))
    bare = not (scene.damage or scene.qualifiers or any(row.beneficial for row in scene.effects))
    if bare and len(rules.pools) > 1 and (need := needed_loss(scene)):
        lines.append(
            Line(t(f"referee.carried.{need}", life=life_names(t, rules)), rules.blows.mark or Basis.RULE)
        )
    return lines + [line for row in effects for line in _effect_lines(t, row, outcome, rules, now)]


def _standings(t: Translator, blow: Blow, target: Sheet, rules: Rulebook, now: int) -> tuple[Standing, ...]:
    if not (blow.call.durations and rules.combat):
        return ()
    found, remarks = [], []
    for in_combat in (target.in_combat, not target.in_combat):
        bearer = target.but(combat_ends=now + rules.combat.lasts * 1000 if in_combat else None)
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


def _summary_line(t: Translator, row: Keyword, rules: Rulebook) -> Line:
    text = summary(t, row, rules)
    changed = rules.changes() and text != summary(t, row, rules.usual)
    return Line(text, Basis.HOUSE if changed or row.mark is Basis.HOUSE else None)


def summary(t: Translator, row: Keyword, rules: Rulebook) -> str:
    """What a call or an effect tells the player to do, if it says."""
    if row.tell is None:
        return ""
    return say(t, row.tell, **(figures(rules) if "{" in row.tell(t.language) else {}))


def objections(outcome: Outcome) -> list[Step]:
    """What is wrong with the call: the limits that it breaks, then a mistaken type."""
    steps = (step for step in outcome.steps if step.code in _OBJECTIONS)
    return sorted(steps, key=lambda step: step.code not in FAULTS)


def step_lines(t: Translator, outcome: Outcome) -> list[Line]:
    """What happened, less what the pools' drawing and `objections` already say."""
    return [Line(step_text(t, step), step.basis) for step in outcome.steps if _worth_a_line(step)]


def passage_lines(t: Translator, rules: Rulebook, passages: tuple[Passage, ...]) -> list[str]:
    """What the blow goes through, what blocks it at no cost, then where it takes its points."""
    blocking = [p for p in passages if p.does == "blocks"]
    groups = {
        "through": [p for p in passages if p.does == "bypassed"],
        "blocked": blocking,
        "else_takes" if blocking else "takes": [p for p in passages if p.does == "absorbs"],
    }
    return [
        t(f"referee.{name}", pools=", ".join(mention(t, rules.pools[p.pool]) for p in group))
        for name, group in groups.items()
        if group and len(passages) > 1
    ]


def _worth_a_line(step: Step) -> bool:
    return step.pool is None and step.code not in _OBJECTIONS + ROUTINE


def _effect_lines(t: Translator, row: Effect, outcome: Outcome, rules: Rulebook, now: int) -> list[Line]:
    lines, firm = list[Line](), row.mark or Basis.RULE
    landed = next((effect for effect in outcome.sheet.effects if effect.key == row.key), None)
    if landed is None:
        return lines
    for inferred in (False, True):
        if bans := [ban_name(t, rules, ban) for ban in row.forbids if (ban in row.inferred) == inferred]:
            lines.append(
                Line(t("larp.cannot", bans=", ".join(bans)), Basis.INTERPRETATION if inferred else firm)
            )
    if any(step.code == "effect_stays" and step.text for step in outcome.steps):
        return lines  # The rulebook's own sentence has said until when.
    if landed.ends is not None and (rules.durations or row.lasts_max):
        lines.append(_lasts(t, row, rules))
    causes, basis = endings(row.key, outcome.sheet, rules, now)
    if causes and (rules.durations or [cause.code for cause in causes] != ["time"]):
        lines.append(Line(t("referee.ends", causes=endings_text(t, rules, causes)), basis))
    if then := row.then:
        key = "referee.followed" if then.lasts else "referee.followed_untimed"
        text = t(key, effect=mention(t, rules.effects[then.effect]), time=duration(then.lasts or 0))
        lines.append(Line(text, firm if then == rules.usual.effects[row.key].then else Basis.HOUSE))
    return lines


def _lasts(t: Translator, row: Effect, rules: Rulebook) -> Line:
    def limits(book: Rulebook) -> list[tuple[int, int] | None]:
        return [duration_limits(book.effects[row.key], book, in_combat=state) for state in (True, False)]

    fight, calm = (_span(t, *(each or (0, 0))) for each in limits(rules))
    text = t("referee.lasts" if fight == calm else "referee.lasts_both", a=fight, b=calm)
    if limits(rules) != limits(rules.usual):
        return Line(text, Basis.HOUSE)
    why = rules.explain.get(f"duration_above_max {row.key}")
    defensive = Basis(row.endings_mark) if row.beneficial and not row.lasts else None
    return Line(text, weakest([row.mark, why.mark if why else None, defensive]))


def _span(t: Translator, base: int, most: int) -> str:
    return t("referee.span", base=duration(base), most=duration(most)) if base < most else duration(base)
