"""Sentences for the live-action rules."""

from larpref.errors import Refusal
from larpref.larp.actions import Action, Blow, Gain, Heal
from larpref.larp.house_rules import DURATIONS, SWITCHES, HouseRules
from larpref.larp.keywords import POOLS, Ban
from larpref.larp.sheet import ActiveEffect, Armour, Grant, Sheet, Weakness
from larpref.larp.status import Timer, bans, problems
from larpref.larp.steps import Step
from larpref.locale import Translator


def duration(seconds: int) -> str:
    """« 30 s », « 3 min », « 1 min 30 s »: the same in both languages."""
    parts = ((seconds // 3600, "h"), (seconds // 60 % 60, "min"), (seconds % 60, "s"))
    return " ".join(f"{count} {unit}" for count, unit in parts if count) or "0 s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def field_name(t: Translator, field: str) -> str:
    """The label of a field of `Sheet`."""
    return t(f"larp.pool.{field}" if field in POOLS else f"larp.field.{field}")


def setting_text(t: Translator, name: str, value: int) -> str:
    """A house rule's name, with its figure unless it is a switch."""
    label = t(f"house.{name}")
    return label if name in SWITCHES else f"{label}, {duration(value) if name in DURATIONS else value}"


def step_text(t: Translator, step: Step) -> str:
    values = {"points": step.points, **step.values}
    if pool := step.pool or values.get("pool"):
        values["pool"] = t(f"larp.pool.{pool}")
    if step.code == "wrong_family":
        values |= {name: t(f"larp.family.{values[name]}") for name in ("family", "called")}
    if step.code == "house_rule":
        values["setting"] = setting_text(t, values["name"], values["value"])
    if "seconds" in values:
        values["time"] = duration(values["seconds"])
    if isinstance(cause := values.get("cause"), Refusal):
        values["cause"] = cause.message(t)
    if field := values.get("field"):
        values |= {name: value_text(t, field, values[name]) for name in ("old", "new")}
        values["field"] = field_name(t, field)
    code = "pool_ignored" if step.code == "pool_bypassed" and values["qualifier"] else step.code
    return capital(t(f"steps.{code}", **values))


def telling(steps: tuple[Step, ...]) -> list[Step]:
    """The steps worth reading: all but the pools that were empty or that the blow never met."""
    return [s for s in steps if s.pool is None or (s.values["held"] and s.code != "pool_spared")]


def action_title(t: Translator, action: Action | None) -> str:
    """A few words for the history and the undo button. None is a sheet's creation."""
    if action is None:
        return t("larp.title.create")
    if isinstance(action, Blow):
        call = action.call
        title = capital(str(call))
        if not call.qualifiers and not call.effects:
            title = t("larp.title.damage", points=call.damage) if call.damage > 1 else t("larp.title.blow")
        return f"{title} ({action.on})" if action.on else title
    if isinstance(action, Heal) and action.magic:
        return t("larp.title.magic_heal", points=action.points)
    if isinstance(action, Gain):
        return t("larp.title.gain", points=action.points, pool=t(f"larp.pool.{action.pool}"))
    return t(f"larp.title.{action.kind}", **dict(action))


def timer_label(t: Translator, timer: Timer, sheet: Sheet) -> str:
    """What a countdown leads to, or the effect that it ends."""
    subject = timer.subject
    if isinstance(subject, ActiveEffect):
        return effect_label(subject)
    if isinstance(subject, Grant):
        return t("larp.title.gain", points=subject.points, pool=t(f"larp.pool.{subject.pool}"))
    return t(f"play.timer.{timer.kind}", n=sheet.bruises)


def effect_label(effect: ActiveEffect) -> str:
    about = effect.item or ("poison" if effect.poison else "")
    return capital(effect.key) + (f" ({about})" if about else "")


def cannot_line(t: Translator, sheet: Sheet) -> str:
    """What the character cannot do now, or an empty text."""
    forbidden = list(bans(sheet))
    if Ban.ACT in forbidden:
        forbidden = [Ban.ACT]
    elif Ban.MOVE in forbidden:
        forbidden.remove(Ban.RUN)
    return t("larp.cannot", bans=", ".join(t(f"larp.ban.{ban}") for ban in forbidden)) if forbidden else ""


def problem_lines(t: Translator, sheet: Sheet, rules: HouseRules) -> list[str]:
    return [t(f"larp.problem.{problem}", **dict(rules)) for problem in problems(sheet, rules)]


def weakness_text(weakness: Weakness) -> str:
    factor = f" ×{weakness.factor}" if weakness.factor > 1 else ""
    return weakness.qualifier + factor + (f" +{weakness.extra}" if weakness.extra else "")


def value_text(t: Translator, field: str, value: object) -> str:
    if value is None or value == ():
        return t("larp.none")
    if isinstance(value, bool):
        return t("larp.yes" if value else "larp.no")
    if isinstance(value, Armour):
        return f"{t(f'larp.material.{value.material}')}, {value.ps}/{value.ps_max} PS"
    if isinstance(value, tuple):
        return ", ".join(weakness_text(each) if isinstance(each, Weakness) else str(each) for each in value)
    return t(f"larp.material.{value}") if field == "helmet" else str(value)
