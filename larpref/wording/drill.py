"""The drill's situations, choices and explanations in words."""

from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.drill.asking import WHOLE_FIGHT, Question, first_sentence
from larpref.larp.drill.situation import Situation, Toll
from larpref.larp.scene import Scene
from larpref.larp.steps import FAULTS, Step
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.rulebook.values import MAX_NUMBER, MAX_SECONDS
from larpref.wording.bestiary import on_the_field
from larpref.wording.headline import weakest
from larpref.wording.house import ROUTINE, credited
from larpref.wording.larp import step_text, telling
from larpref.wording.terms import (
    capital,
    duration,
    gauge_name,
    say,
    state_name,
    tell,
    terms,
    trait_words,
)


class Reason(NamedTuple):
    text: str
    basis: Basis
    section: str | None


class Explanation(NamedTuple):
    reasons: list[Reason]

    @property
    def covered(self) -> bool:
        """If not, the answer is only the app's, and nobody is marked on it."""
        return all(reason.basis is not Basis.UNCOVERED for reason in self.reasons)

    @property
    def basis(self) -> Basis:
        return weakest(reason.basis for reason in self.reasons) if self.covered else Basis.UNCOVERED


def shouted(t: Translator, asked: Situation, rules: Rulebook) -> str:
    words = on_the_field(asked.blow.call, rules)
    return t("drill.quoted", words=words) if words else t("drill.blows", n=asked.times)


def points(t: Translator, asked: Situation, rules: Rulebook) -> dict[str, str]:
    """What the target has, by gauge, in the order in which it is lost."""
    target, found = asked.target, {}
    for key in (*rules.pools, *rules.resources):
        if (held := target.points(key)) or key == rules.life.key:
            figure = f"{held}/{target.most(key)}" if target.most(key) > held else held
            found[key] = f"{figure} {gauge_name(t, rules, key)}"
    return found


def facts(t: Translator, asked: Situation, rules: Rulebook) -> list[str]:
    """All else that the answer may depend on."""
    target, blow, found = asked.target, asked.blow, []
    scene, solidity = Scene(rules, blow.call, target), terms(t, rules)["solidity"]
    if rules.combat and scene.effects:
        found.append(t("drill.fighting" if target.in_combat else "drill.calm"))
    if asked.judged:
        return found
    conditions = [state_name(t, rules, target.state)] if target.state != OK else []
    if conditions := conditions + [say(t, rules.effects[effect.key].title) for effect in target.effects]:
        found.append(t("drill.under", names=", ".join(conditions)))
    if target.traits:
        found.append(t("drill.protected", names=", ".join(trait_words(t, rules, target.traits))))
    if target.helmet:
        found.append(t(f"drill.helmet.{target.helmet}"))
    for item in target.items:
        found.append(t("drill.item.metal" if item.metal else "drill.item.wood", n=item.ps, solidity=solidity))
    if scene.wears and target.armour and not target.items:
        found.append(t(f"drill.armour.{target.armour.material}", n=target.armour.ps, solidity=solidity))
    spots = [rules.places.get(blow.on or ""), *(rules.circumstances[key] for key in blow.circumstances)]
    if names := [say(t, row.title) for row in spots if row]:
        found.append(t("drill.struck", names=", ".join(names)))
    return found


def prompt(t: Translator, question: Question) -> str:
    if question.asks != "toll":
        return t(f"drill.asks.{question.asks}")
    tolls: tuple[Toll, ...] = question.choices
    if any(toll.ended or toll.state == OK or any(n < 0 for _, n in toll.points) for toll in tolls):
        return t("drill.asks.change")
    return t("drill.asks.suffer" if any(toll.effects for toll in tolls) else "drill.asks.toll")


def choices(t: Translator, question: Question, rules: Rulebook) -> list[str]:
    match question.asks:
        case "toll":
            return [_toll(t, toll, rules) for toll in question.choices]
        case "reply":
            return [
                t("drill.quoted", words=capital(word)) if word else t("drill.no_reply")
                for word in question.choices
            ]
        case "conduct":
            return [first_sentence(tell(t, rules, rules.effects[key].tell)) for key in question.choices]
        case "duration":
            untimed = {None: t("drill.until_cured"), WHOLE_FIGHT: t("drill.whole_fight")}
            return [untimed.get(seconds) or duration(seconds) for seconds in question.choices]
    return [t("common.yes" if legal else "common.no") for legal in question.choices]


def explain(t: Translator, asked: Situation, rules: Rulebook) -> Explanation:
    """The engine's steps, then what the words called tell a player to do."""
    if held := asked.target.item(asked.blow.on):
        name = t("drill.weapon")
        asked = asked.against(items=(held.but(name=name),)).landing(on=name)
    steps = [step for outcome in asked.outcomes(rules) for step in telling(credited(outcome).steps)]
    if asked.judged:
        return Explanation(_ruling(t, asked, steps, rules))
    scene = Scene(rules, asked.blow.call)
    told = [step for step in steps if step.code not in ROUTINE]
    reasons = [_reason(step, step_text(t, step)) for step in told]
    said = " ".join(reason.text for reason in reasons)
    for row in (*scene.qualifiers, *scene.effects):
        line, name = tell(t, rules, row.tell), say(t, row.title)
        if line and line not in said:
            reasons.append(
                Reason(t("common.labelled", label=name, value=line), row.mark or Basis.RULE, row.section)
            )
        elif not line and row.mark not in (None, Basis.RULE, Basis.HOUSE):
            reasons.append(Reason(f"{name}.", row.mark, row.section))
    nothing = Reason(t("drill.unchanged"), rules.blows.mark or Basis.RULE, rules.blows.section)
    return Explanation(reasons or [nothing])


def _reason(step: Step, text: str) -> Reason:
    return Reason(text, step.basis or Basis.RULE, step.section)


def _ruling(t: Translator, asked: Situation, steps: list[Step], rules: Rulebook) -> list[Reason]:
    """The limits that a call breaks, or else those that it keeps, found by overdoing it."""
    house = [_reason(step, step_text(t, step)) for step in steps if step.code == "house_word"]
    if faults := [_reason(step, step_text(t, step)) for step in steps if step.code in FAULTS]:
        return faults + house
    call, kept = asked.blow.call, []
    overdone = asked.calling(durations=(MAX_SECONDS,)) if call.effects else asked.calling(number=MAX_NUMBER)
    for step in credited(overdone.outcomes(rules)[0]).steps:
        if step.code == "duration_above_max" and call.durations:
            kept.append(_reason(step, t("drill.kept.duration", time=duration(step.values["seconds"]))))
        elif step.code == "damage_above_max":
            kept.append(_reason(step, t("drill.kept.damage", **step.values)))
    for code, words, name in (
        ("too_many_qualifiers", call.qualifiers, "calls"),
        ("too_many_effects", call.effects, "effects"),
    ):
        if (limit := getattr(rules.limits, name)) and len(words) > 1:
            why, changed = rules.explain.get(code), limit != getattr(rules.usual.limits, name)
            basis = Basis.HOUSE if changed else (why and why.mark) or Basis.RULE
            kept.append(Reason(t(f"drill.kept.{name}", limit=limit), basis, why.section if why else None))
    return (kept or [Reason(t("drill.kept.all"), Basis.RULE, None)]) + house


def _toll(t: Translator, toll: Toll, rules: Rulebook) -> str:
    space = "\u00a0" if t.typeset else " "
    parts = [f"{n if n > 0 else f'+{-n}'}{space}{gauge_name(t, rules, key)}" for key, n in toll.points]
    if toll.solidity:
        parts.append(f"{toll.solidity} {terms(t, rules)['solidity']}")
    parts += [t("drill.charges", n=n, name=say(t, rules.protections[key].title)) for key, n in toll.charges]
    parts += [say(t, rules.effects[key].title) for key in toll.effects]
    parts += [t("drill.ended", name=say(t, rules.effects[key].title)) for key in toll.ended]
    if toll.tainted and rules.taint:
        parts.append(say(t, rules.taint.label))
    if toll.state:
        parts.append(state_name(t, rules, toll.state))
    return capital(", ".join(parts)) or t("drill.nothing")
