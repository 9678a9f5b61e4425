"""The line under a countdown: what to do while it runs."""

from larpref.larp.sheet import ActiveEffect, Sheet
from larpref.larp.status import Timer, is_beneficial, row_of
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.terms import ban_name, state_name, tell, terms


def effect_advice(t: Translator, rules: Rulebook, effect: ActiveEffect) -> str:
    row = row_of(effect, rules)
    if row and row.tell:
        return tell(t, rules, row.tell)
    if row and row.forbids:
        return t("larp.cannot", bans=", ".join(ban_name(t, rules, key) for key in row.forbids))
    return t("play.advice.benefit" if is_beneficial(effect, rules) else "play.advice.effect")


def timer_advice(t: Translator, rules: Rulebook, timer: Timer, sheet: Sheet) -> str:
    subject = timer.subject
    if isinstance(subject, ActiveEffect):
        row = row_of(subject, rules)
        return t("play.advice.harm" if row and row.every and row.every.damage else "play.advice.mend")
    if timer.kind == "care":
        cure = rules.treatments.get(sheet.care.key) if sheet.care else None
        fragile = cure is None or cure.when_hit != "goes on"
        told = tell(t, rules, cure.tell if cure else None)
        return told or t("play.advice.care_unhit" if fragile else "play.advice.care")
    if timer.kind == "state":
        state = rules.states.get(sheet.state)
        if state and state.then:
            return t("play.advice.state_then", state=state_name(t, rules, state.then))
    return t(f"play.advice.{timer.kind}", **terms(t, rules))
