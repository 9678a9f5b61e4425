"""Below the numbers: countdowns, reminders, states and equipment. Each part is rebuilt only if it differs.

What can be tapped comes first, so that a state that comes or goes does not move it.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import flet as ft

from larpref.larp.actions import Dismiss
from larpref.larp.sheet import ActiveEffect, Sheet
from larpref.larp.status import Timer, timers
from larpref.transitional import Reminder, armour_condition, cannot_line, effect_label, exhausted, timer_label
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.sheets.bell import Offer
from larpref.ui.widgets.base import Action, Slot
from larpref.ui.widgets.kit import Tone
from larpref.ui.widgets.text import Countdown
from larpref.wording.larp import problem_lines

TIMER_ICONS = {
    "grant": "hourglass_bottom",
    "bruise": "healing",
    "inconscience": "bedtime",
    "combat": "sports_martial_arts",
}
Gear = tuple[str, int, int, str | None]
ROW = 52


class Clock(NamedTuple):
    """A row on screen. Once `over`, it only holds its place."""

    label: str
    control: ft.Control
    countdown: Countdown | None = None
    tappable: bool = False
    over: bool = False


class Conditions:
    def __init__(self, player: Player, open_effect: Callable[[ActiveEffect], object]) -> None:
        self.player, self.open_effect = player, open_effect
        self.kit, self.t, self.palette = player.app.kit, player.app.t, player.app.palette
        self.clocks, self.reminders = Slot(spacing=0), Slot(spacing=4)
        self.notes, self.gear = Slot(spacing=4), Slot(spacing=4)
        parts = self.clocks, self.reminders, self.notes, Offer(player.app), self.gear
        self.controls = [self.kit.column(*parts, spacing=4)]
        self._shown: dict[int, object] = {}
        self._clocks: dict[object, Clock] = {}
        self._revision = 0

    def set(self, sheet: Sheet) -> None:
        self._set_clocks(sheet)
        if self._differs(self.reminders, (sheet.reminders, sheet.in_combat and bool(sheet.reminders))):
            self.reminders.show(*(self._reminder(each, sheet) for each in sheet.reminders))
        if self._differs(self.notes, notes := self._notes(sheet)):
            self.notes.show(*(self.kit.banner(text, tone) for text, tone in notes))

        gear: list[Gear] = [(item.name, item.ps, item.ps_max, item.condition) for item in sheet.items]
        if armour := sheet.armour:
            condition = f"armour_{armour_condition(sheet)}"
            gear.insert(0, (self.t("larp.field.armour"), armour.ps, armour.ps_max, condition))
        if sheet.helmet:
            gear.append(
                (f"{self.t('larp.field.helmet')} ({self.t(f'larp.material.{sheet.helmet}')})", 0, 0, None)
            )
        if self._differs(self.gear, gear):
            heading = [self.kit.section(self.t("play.equipment"))] if gear else []
            self.gear.show(*heading, *map(self._item, gear))

    def _set_clocks(self, sheet: Sheet) -> None:
        """Time alone moves no button: until the next entry, a row that ends above one keeps its place."""
        clocks: dict[object, Clock] = {}
        for effect in sheet.effects:
            if effect.ends is None:
                clocks[effect] = self._clocks.get(effect) or self._effect(effect, None)
        for timer in sorted(timers(sheet), key=lambda timer: timer.kind == "combat"):
            key = (timer.kind, timer.subject, sheet.bruises if timer.kind == "bruise" else 0)
            old = self._clocks.get(key)
            clocks[key] = clock = old if old and not old.over else self._timer(timer, sheet)
            if clock.countdown:
                clock.countdown.set(timer.ends)

        revision = self.player.app.journal.revision(self.player.stream)
        if revision == self._revision:
            news = [key for key in clocks if key not in self._clocks]
            placed: dict[object, Clock] = {}
            for slot, clock in self._clocks.items():
                if slot in clocks:
                    placed[slot] = clocks[slot]
                elif news:
                    placed[news[0]] = clocks[news[0]]
                    del news[0]
                else:
                    placed[slot] = clock if clock.over else self._over(clock.label)
            placed |= {key: clocks[key] for key in news}
            clocks = placed if sheet.reminders else _trimmed(placed)
        self._clocks, self._revision = clocks, revision
        if self._differs(self.clocks, [(key, clock.over) for key, clock in clocks.items()]):
            self.clocks.show(*(clock.control for clock in clocks.values()))

    def _differs(self, slot: Slot, content: object) -> bool:
        before, self._shown[id(slot)] = self._shown.get(id(slot)), content
        return before != content

    def _notes(self, sheet: Sheet) -> list[tuple[str, Tone]]:
        t = self.t
        notes: list[tuple[str, Tone]] = [
            ("" if sheet.state == "ok" else t(f"play.{sheet.state}"), "danger"),
            (t("play.poisoned") if sheet.poisoned else "", "danger"),
            (t("play.exhausted") if exhausted(sheet) else "", "warning"),
            (cannot_line(t, sheet), "warning"),
        ]
        notes += [(line, "muted") for line in problem_lines(t, sheet, self.player.rules)]
        return [note for note in notes if note[0]]

    def _reminder(self, reminder: Reminder, sheet: Sheet) -> ft.Control:
        key = "oubli" if reminder == "oubli" else "special_later" if sheet.in_combat else "special"
        banner = self.kit.banner(self.t(f"play.reminder.{key}"), "accent", icon="push_pin")
        banner.expand = True
        lift = partial(self.player.record, Dismiss(reminder=reminder))
        return self.kit.row(banner, self.kit.button(self.t("play.lift"), lift, hug=True))

    def _timer(self, timer: Timer, sheet: Sheet) -> Clock:
        countdown = self.kit.countdown(timer.ends, size=30)
        if isinstance(timer.subject, ActiveEffect):
            return self._effect(timer.subject, countdown)
        return self._row(TIMER_ICONS[timer.kind], timer_label(self.t, timer, sheet), countdown)

    def _effect(self, effect: ActiveEffect, countdown: Countdown | None) -> Clock:
        icon = "auto_awesome" if effect.beneficial else "science" if effect.poison else "blur_on"
        return self._row(icon, effect_label(effect), countdown, partial(self.open_effect, effect))

    def _row(self, icon: str, label: str, end: Countdown | None, on_tap: Action | None = None) -> Clock:
        kit = self.kit
        name = kit.title(label, size=22, expand=True, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        more = [kit.icon("chevron_right", color=self.palette.muted)] if on_tap else []
        box = self._box(kit.icon(icon, color=self.palette.accent), name, *more, *([end] if end else []))
        return Clock(label, kit.tappable(box, on_tap) if on_tap else box, end, tappable=on_tap is not None)

    def _over(self, label: str) -> Clock:
        kit, muted = self.kit, self.palette.muted
        name = kit.title(self.t("play.over", label=label), size=18, color=muted, expand=True, max_lines=2)
        return Clock(label, self._box(kit.icon("timer_off", color=muted), name), over=True)

    def _box(self, *parts: ft.Control) -> ft.Container:
        rule = ft.Border.only(bottom=ft.BorderSide(1, self.palette.line))
        return ft.Container(self.kit.row(*parts), height=ROW * self.kit.scale, border=rule)

    def _item(self, gear: Gear) -> ft.Control:
        kit, (name, ps, most, condition) = self.kit, gear
        parts: list[ft.Control] = [kit.title(name, size=22, expand=True)]
        if condition and not condition.endswith("intact"):
            lost = condition.endswith("destroyed")
            color, icon = (self.palette.danger, "dangerous") if lost else (self.palette.warning, "warning")
            parts.append(kit.badge(self.t(f"play.{condition}"), color=color, icon=icon))
        if condition:
            parts.append(kit.numeral(f"{ps}/{most} PS", size=24))
        return kit.row(*parts)


def _trimmed(clocks: dict[object, Clock]) -> dict[object, Clock]:
    """Without the rows that are over and have no button below them."""
    last = max((n for n, clock in enumerate(clocks.values()) if clock.tappable), default=0)
    return {key: clock for n, (key, clock) in enumerate(clocks.items()) if n < last or not clock.over}
