"""Sheets and house rules as labelled lines, and what differs between two of them."""

from collections import Counter
from typing import NamedTuple

from larpref.larp.house_rules import DURATIONS, HouseRules
from larpref.larp.keywords import POOLS
from larpref.larp.sheet import ActiveEffect, Grant, Item, Sheet
from larpref.larp.status import Timer, timers
from larpref.locale import Translator
from larpref.transitional import field_name, value_text
from larpref.ui.ticker import clock_text
from larpref.wording.larp import capital, duration

SAME_TIME_MS = 5000
"""Countdowns closer than this are the same one, seen a scan apart."""
_LISTED = {"items", "effects", "grants", "bruise_heals", "wakes", "combat_ends"}


class Change(NamedTuple):
    """`old` is None for what is added, and `new` for what is removed."""

    label: str
    old: str | None
    new: str | None

    def text(self, t: Translator) -> str:
        key = "added" if self.old is None else "removed" if self.new is None else "change"
        return capital(t(f"codes.{key}", old=self.old, new=self.new))


def sheet_changes(t: Translator, old: Sheet, new: Sheet, now: int) -> list[Change]:
    changes = [
        Change(field_label(t, name), value_text(t, name, was), value_text(t, name, getattr(new, name)))
        for name, was in old
        if name not in _LISTED and was != getattr(new, name)
    ]
    for name in dict.fromkeys(item.name for item in (*old.items, *new.items)):
        before, after = old.item(name), new.item(name)
        if before != after:
            changes.append(Change(name, *(item_text(t, item) if item else None for item in (before, after))))
    ours, theirs = _numbered(running(t, old)), _numbered(running(t, new))
    for key in ours | theirs:
        if key in ours and key in theirs and abs((ours[key] or 0) - (theirs[key] or 0)) < SAME_TIME_MS:
            continue
        was, will = (_left(t, side[key], now) if key in side else None for side in (ours, theirs))
        changes.append(Change(key[0], was, will))
    return changes


def rule_changes(t: Translator, old: HouseRules, new: HouseRules) -> list[Change]:
    def shown(name: str, rules: HouseRules) -> str:
        value = getattr(rules, name)
        return duration(value) if name in DURATIONS else value_text(t, name, value)

    differing = (name for name, value in old if value != getattr(new, name))
    return [Change(t(f"house.{name}"), shown(name, old), shown(name, new)) for name in differing]


def running(t: Translator, sheet: Sheet) -> list[tuple[str, int | None]]:
    """Each effect and countdown, with the instant of its end if it has one."""
    lasting = [(_effect_label(effect), None) for effect in sheet.effects if effect.ends is None]
    return [*lasting, *((_timer_label(t, timer, sheet), timer.ends) for timer in timers(sheet))]


def item_text(t: Translator, item: Item) -> str:
    traits = [
        t("larp.material.metal") * item.metal,
        t("codes.fragile") * item.fragile,
        item.enchantment or "",
    ]
    return ", ".join(filter(None, [t(f"codes.kind.{item.kind}"), f"{item.ps}/{item.ps_max} PS", *traits]))


def field_label(t: Translator, field: str) -> str:
    if field in POOLS or t.has(f"larp.field.{field}"):
        return field_name(t, field)
    return t(f"codes.field.{field}")


def _effect_label(effect: ActiveEffect) -> str:
    about = [effect.item, effect.poison and "poison", effect.pf and f"+{effect.pf} PF"]
    details = ", ".join(str(each) for each in about if each)
    return capital(effect.key) + (f" ({details})" if details else "")


def _timer_label(t: Translator, timer: Timer, sheet: Sheet) -> str:
    if isinstance(timer.subject, ActiveEffect):
        return _effect_label(timer.subject)
    if isinstance(timer.subject, Grant):
        return t("larp.title.gain", points=timer.subject.points, pool=t(f"larp.pool.{timer.subject.pool}"))
    return t(f"play.timer.{timer.kind}", n=sheet.bruises)


def _numbered(lines: list[tuple[str, int | None]]) -> dict[tuple[str, int], int | None]:
    seen: Counter[str] = Counter()
    numbered = {}
    for label, ends in lines:
        seen[label] += 1
        numbered[label, seen[label]] = ends
    return numbered


def _left(t: Translator, ends: int | None, now: int) -> str:
    return t("codes.lasting") if ends is None else clock_text(ends - now)
