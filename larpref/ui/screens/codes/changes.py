"""Sheets and house rules as labelled lines, and what differs between two of them."""

from collections import Counter
from typing import NamedTuple

from larpref.larp.sheet import ActiveEffect, Item, Sheet
from larpref.larp.status import Timer, timers
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.ui.ticker import clock_text
from larpref.wording.larp import effect_label, field_name, timer_label, value_text
from larpref.wording.terms import capital, gauge_name, say, setting_value, solidity_text, state_name, terms

SAME_TIME_MS = 5000
"""Countdowns closer than this are the same one, seen a scan apart."""
_LISTED = {"items", "effects", "grants", "bruise_heals", "care", "state_ends", "combat_ends"}


class Change(NamedTuple):
    """`old` is None for what is added, and `new` for what is removed."""

    label: str
    old: str | None
    new: str | None

    def text(self, t: Translator) -> str:
        key = "added" if self.old is None else "removed" if self.new is None else "change"
        return capital(t(f"codes.{key}", old=self.old, new=self.new))


def sheet_changes(t: Translator, rules: Rulebook, old: Sheet, new: Sheet, now: int) -> list[Change]:
    changes = []
    for name, was in old:
        if name == "figures":
            changes += [
                Change(field_name(t, rules, key), str(old.points(key)), str(new.points(key)))
                for key in dict.fromkeys((*rules.figures, *old.figures, *new.figures))
                if old.points(key) != new.points(key)
            ]
        elif name not in _LISTED and was != (will := getattr(new, name)):
            label = t("larp.field.armour") if name == "armour" else field_label(t, rules, name)
            changes.append(Change(label, _value(t, rules, name, was), _value(t, rules, name, will)))
    for name in dict.fromkeys(item.name for item in (*old.items, *new.items)):
        before, after = old.item(name), new.item(name)
        if before != after:
            changes.append(
                Change(name, *(item_text(t, rules, item) if item else None for item in (before, after)))
            )
    ours, theirs = _numbered(running(t, rules, old)), _numbered(running(t, rules, new))
    for key in ours | theirs:
        if key in ours and key in theirs and abs((ours[key] or 0) - (theirs[key] or 0)) < SAME_TIME_MS:
            continue
        was, will = (_left(t, side[key], now) if key in side else None for side in (ours, theirs))
        changes.append(Change(key[0], was, will))
    return changes


def rule_changes(t: Translator, old: Rulebook, new: Rulebook) -> list[Change]:
    """The variants that differ, among those that both have."""

    def shown(name: str, rules: Rulebook) -> str:
        value = rules.setting(name)
        return (
            setting_value(value).replace(" ", "\u00a0")
            if rules.variants[name].figure
            else value_text(t, rules, name, bool(value))
        )

    return [
        Change(say(t, row.title), shown(name, old), shown(name, new))
        for name, row in new.variants.items()
        if name in old.variants and old.setting(name) != new.setting(name)
    ]


def running(t: Translator, rules: Rulebook, sheet: Sheet) -> list[tuple[str, int | None]]:
    """Each effect and countdown, with the instant of its end if it has one."""
    lasting = [(_effect_label(t, rules, effect), None) for effect in sheet.effects if effect.ends is None]
    return [*lasting, *((_timer_label(t, rules, timer, sheet), timer.ends) for timer in timers(sheet))]


def item_text(t: Translator, rules: Rulebook, item: Item) -> str:
    traits = [
        t("larp.material.metal") * item.metal,
        t("codes.fragile") * item.fragile,
        item.enchantment or "",
    ]
    solidity = solidity_text(t, rules, item.ps, item.ps_max)
    return ", ".join(filter(None, [t(f"codes.kind.{item.kind}"), solidity, *traits]))


def field_label(t: Translator, rules: Rulebook, field: str) -> str:
    """A figure, or a field of `Sheet`."""
    if field in rules.figures or not t.has(f"codes.field.{field}"):
        return field_name(t, rules, field)
    return t(f"codes.field.{field}", **terms(t, rules), call=rules.bruises.call if rules.bruises else "?")


def _value(t: Translator, rules: Rulebook, field: str, value: object) -> str:
    if field == "state":
        return state_name(t, rules, str(value))
    if field == "state_paused" and isinstance(value, int):
        return clock_text(value)
    return value_text(t, rules, field, value)


def _effect_label(t: Translator, rules: Rulebook, effect: ActiveEffect) -> str:
    score = gauge_name(t, rules, rules.lutte.score) if rules.lutte else ""
    taint = rules.taint.call if rules.taint else ""
    about = [effect.item, effect.tainted and taint, effect.strength and f"+{effect.strength} {score}"]
    details = ", ".join(str(each) for each in about if each)
    return effect_label(t, rules, effect.but(item=None, tainted=False)) + (f" ({details})" if details else "")


def _timer_label(t: Translator, rules: Rulebook, timer: Timer, sheet: Sheet) -> str:
    if timer.kind == "effect" and isinstance(timer.subject, ActiveEffect):
        return _effect_label(t, rules, timer.subject)
    return timer_label(t, rules, timer, sheet)


def _numbered(lines: list[tuple[str, int | None]]) -> dict[tuple[str, int], int | None]:
    seen: Counter[str] = Counter()
    numbered = {}
    for label, ends in lines:
        seen[label] += 1
        numbered[label, seen[label]] = ends
    return numbered


def _left(t: Translator, ends: int | None, now: int) -> str:
    return t("codes.lasting") if ends is None else clock_text(ends - now)
