"""Sentences for the live-action rules."""

from larpref.errors import Refusal
from larpref.larp.actions import Action, Blow, Gain, Heal, Hold, Regain, Spend, Treat, Use
from larpref.larp.sheet import ActiveEffect, Armour, Grant, OwnSkill, Sheet, Weakness
from larpref.larp.skill_text import written
from larpref.larp.status import Timer, bans, problems
from larpref.larp.steps import Step
from larpref.locale import Translator
from larpref.rulebook import Rulebook, Text
from larpref.wording.terms import (
    ban_name,
    capital,
    duration,
    gauge_name,
    say,
    setting_value,
    state_name,
    terms,
    trait_words,
)

__all__ = ["capital", "duration"]


def field_name(t: Translator, rules: Rulebook, field: str) -> str:
    """The label of a figure, a state or a field of `Sheet`."""
    if field in rules.gauges:
        return gauge_name(t, rules, field)
    if field in rules.figures:
        return t("larp.field.most", gauge=gauge_name(t, rules, field.removesuffix("_max")))
    if field in rules.states:
        return state_name(t, rules, field)
    if field == "poisoned" and rules.taint:
        return say(t, rules.taint.label)
    return t(f"larp.field.{field}") if t.has(f"larp.field.{field}") else field


def setting_text(t: Translator, rules: Rulebook, name: str) -> str:
    """A variant's name, with its figure unless it is a switch."""
    variant = rules.variants[name]
    label = say(t, variant.title)
    return f"{label}, {setting_value(rules.setting(name))}" if variant.figure else label


def step_text(t: Translator, step: Step) -> str:
    values = {"points": step.points, **step.values}
    values |= {name: value.message(t) for name, value in values.items() if isinstance(value, Refusal)}
    values |= {name: say(t, value) for name, value in values.items() if isinstance(value, Text)}
    if "seconds" in values:
        values["time"] = duration(values["seconds"])
    if "source" in values:
        values["source"] = values["source"] or t("larp.this_blow")
    if rules := step.rules:
        values = terms(t, rules) | values
        if pool := step.pool or values.get("pool"):
            values["pool"] = gauge_name(t, rules, pool)
        if step.code == "house_rule":
            values["setting"] = setting_text(t, rules, values["name"])
        if field := values.get("field"):
            values |= {name: value_text(t, rules, field, values[name]) for name in ("old", "new")}
            values["field"] = field_name(t, rules, field)
    code = "pool_ignored" if step.code == "pool_bypassed" and values["qualifier"] else step.code
    return capital(say(t, step.text, **values) if step.text else t(f"steps.{code}", **values))


def telling(steps: tuple[Step, ...]) -> list[Step]:
    """The steps worth reading: all but the pools that were empty or that the blow never met."""
    return [
        s for s in steps if s.pool is None or s.points or (s.values["held"] > 0 and s.code != "pool_spared")
    ]


def action_title(t: Translator, rules: Rulebook, action: Action | None) -> str:
    """A few words for the history and the undo button. None is a sheet's creation."""
    match action:
        case None:
            return t("larp.title.create")
        case Blow():
            return _blow_title(t, rules, action)
        case Heal(magic=True):
            return t("larp.title.magic_heal", points=action.points)
        case Gain(pool=key) | Regain(resource=key):
            return t("larp.title.gain", points=action.points, pool=gauge_name(t, rules, key))
        case Spend():
            return t("larp.title.spend", points=action.points, pool=gauge_name(t, rules, action.resource))
        case Treat():
            return treatment_name(t, rules, action.key)
        case Use():
            name = skill_name(t, rules, action.name)
            return t("larp.title.use_for_other", name=name) if action.for_other else name
        case Hold():
            effect = next((key for key, row in rules.effects.items() if row.held), "")
            return capital(t("larp.title.hold", effect=effect))
    return t(f"larp.title.{action.kind}", **dict(action))


def _blow_title(t: Translator, rules: Rulebook, blow: Blow) -> str:
    call = blow.call
    title = capital(call.text(rules))
    if not call.qualifiers and not call.effects:
        usual = call.number in (None, rules.blows.damage)
        title = t("larp.title.blow") if usual else t("larp.title.damage", points=call.number)
    details = [blow.on, *blow.circumstances] if blow.on else blow.circumstances
    return f"{title} ({', '.join(details)})" if details else title


def skill_name(t: Translator, rules: Rulebook, name: str) -> str:
    row = rules.skill_named(name)
    return say(t, row.label) if row and row.label else capital(name)


def treatment_name(t: Translator, rules: Rulebook, key: str) -> str:
    return say(t, rules.treatments[key].title) if key in rules.treatments else capital(key)


def timer_label(t: Translator, rules: Rulebook, timer: Timer, sheet: Sheet) -> str:
    """What a countdown leads to, or the effect that it ends."""
    subject = timer.subject
    if isinstance(subject, ActiveEffect):
        label = effect_label(t, rules, subject)
        return t("play.timer.tick", effect=label) if timer.kind == "tick" else label
    if isinstance(subject, Grant):
        return t("larp.title.gain", points=subject.points, pool=gauge_name(t, rules, subject.pool))
    if timer.kind == "care" and sheet.care:
        return treatment_name(t, rules, sheet.care.key)
    if timer.kind == "state":
        countdown = rules.states[sheet.state].countdown if sheet.state in rules.states else None
        return say(t, countdown) if countdown else state_name(t, rules, sheet.state)
    return t(f"play.timer.{timer.kind}", n=sheet.bruises, **terms(t, rules))


def effect_label(t: Translator, rules: Rulebook, effect: ActiveEffect) -> str:
    row = None if effect.named else rules.effects.get(effect.key)
    about = effect.item or (rules.taint.call if effect.tainted and rules.taint else "")
    return (say(t, row.title) if row else capital(effect.key)) + (f" ({about})" if about else "")


def cannot_line(t: Translator, rules: Rulebook, sheet: Sheet) -> str:
    """What the character cannot do now, or an empty text."""
    forbidden = list(bans(sheet, rules))
    rows = [rules.bans[key] for key in forbidden if key in rules.bans]
    hidden = [key for row in rows for key in row.hides]
    shown = [row.key for row in rows if row.hides_all][:1] or [key for key in forbidden if key not in hidden]
    return t("larp.cannot", bans=", ".join(ban_name(t, rules, key) for key in shown)) if shown else ""


def problem_lines(t: Translator, sheet: Sheet, rules: Rulebook) -> list[str]:
    lines = []
    for code, values in problems(sheet, rules):
        worded = {name: say(t, value) if isinstance(value, Text) else value for name, value in values.items()}
        lines.append(t(f"larp.problem.{code}", **terms(t, rules), **worded))
    return lines


def weakness_text(weakness: Weakness) -> str:
    factor = f" ×{weakness.factor}" if weakness.factor > 1 else ""
    return weakness.qualifier + factor + (f" +{weakness.extra}" if weakness.extra else "")


def value_text(t: Translator, rules: Rulebook, field: str, value: object) -> str:
    if value is None or value in ((), {}):
        return t("larp.none")
    if isinstance(value, bool):
        return t("larp.yes" if value else "larp.no")
    if isinstance(value, Armour):
        return (
            f"{t(f'larp.material.{value.material}')}, {value.ps}/{value.ps_max} {terms(t, rules)['solidity']}"
        )
    if isinstance(value, dict):
        return ", ".join(f"{skill_name(t, rules, name)} ×{count}" for name, count in value.items())
    if isinstance(value, tuple) and field == "skills":
        return t("common.semicolon").join(written(own, rules) for own in value if isinstance(own, OwnSkill))
    if isinstance(value, tuple) and field in ("traits", "spent"):
        return ", ".join(trait_words(t, rules, value))
    if isinstance(value, tuple):
        return ", ".join(weakness_text(each) if isinstance(each, Weakness) else str(each) for each in value)
    return t(f"larp.material.{value}") if field == "helmet" and isinstance(value, str) else str(value)
