"""Below the numbers: states, reminders, countdowns and equipment. Each part is rebuilt only if it differs."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.larp.actions import Dismiss
from larpref.larp.sheet import ActiveEffect, Grant, Reminder, Sheet
from larpref.larp.status import Timer, armour_condition, exhausted, timers
from larpref.ui.screens.play.player import Player
from larpref.ui.widgets.base import Action, Slot
from larpref.ui.widgets.kit import Tone
from larpref.ui.widgets.text import Countdown
from larpref.wording.larp import cannot_line, capital, problem_lines

TIMER_ICONS = {"bruise": "healing", "inconscience": "bedtime", "combat": "sports_martial_arts"}
Gear = tuple[str, int, int, str | None]


class Conditions:
    def __init__(self, player: Player, open_effect: Callable[[ActiveEffect], object]) -> None:
        self.player, self.open_effect = player, open_effect
        self.kit, self.t, self.palette = player.app.kit, player.app.t, player.app.palette
        self.notes, self.clocks, self.gear = Slot(spacing=4), Slot(spacing=0), Slot(spacing=4)
        self.controls = [self.notes, self.clocks, self.gear]
        self._shown: dict[int, object] = {}
        self._countdowns: list[Countdown] = []

    def set(self, sheet: Sheet) -> None:
        notes, reminders = self._notes(sheet), sheet.reminders
        if self._differs(self.notes, (notes, reminders, sheet.in_combat and bool(reminders))):
            banners = (self.kit.banner(text, tone) for text, tone in notes)
            self.notes.show(*banners, *(self._reminder(each, sheet) for each in reminders))

        running = sorted(timers(sheet), key=lambda timer: timer.kind == "combat")
        lasting = [effect for effect in sheet.effects if effect.ends is None]
        if self._differs(self.clocks, ([timer[1:] for timer in running], lasting, sheet.bruises)):
            self._countdowns = [self.kit.countdown(timer.ends, size=30) for timer in running]
            rows = [self._timer(*each, sheet) for each in zip(running, self._countdowns, strict=True)]
            self.clocks.show(*(self._effect(effect, None) for effect in lasting), *rows)
        for timer, countdown in zip(running, self._countdowns, strict=True):
            countdown.set(timer.ends)

        gear: list[Gear] = [(item.name, item.ps, item.ps_max, item.condition) for item in sheet.items]
        if armour := sheet.armour:
            gear.insert(0, (self.t("larp.field.armour"), armour.ps, armour.ps_max, armour_condition(sheet)))
        if sheet.helmet:
            gear.append(
                (f"{self.t('larp.field.helmet')} ({self.t(f'larp.material.{sheet.helmet}')})", 0, 0, None)
            )
        if self._differs(self.gear, gear):
            heading = [self.kit.section(self.t("play.equipment"))] if gear else []
            self.gear.show(*heading, *map(self._item, gear))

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

    def _timer(self, timer: Timer, countdown: Countdown, sheet: Sheet) -> ft.Control:
        subject, t = timer.subject, self.t
        if isinstance(subject, ActiveEffect):
            return self._effect(subject, countdown)
        if isinstance(subject, Grant):
            label = t("larp.title.gain", points=subject.points, pool=t(f"larp.pool.{subject.pool}"))
            return self._row("hourglass_bottom", label, countdown)
        return self._row(TIMER_ICONS[timer.kind], t(f"play.timer.{timer.kind}", n=sheet.bruises), countdown)

    def _effect(self, effect: ActiveEffect, countdown: Countdown | None) -> ft.Control:
        about = effect.item or ("poison" if effect.poison else "")
        label = capital(effect.key) + (f" ({about})" if about else "")
        icon = "auto_awesome" if effect.beneficial else "science" if effect.poison else "blur_on"
        return self._row(icon, label, countdown, partial(self.open_effect, effect))

    def _row(self, icon: str, label: str, end: ft.Control | None, on_tap: Action | None = None) -> ft.Control:
        kit = self.kit
        parts = [kit.icon(icon, color=self.palette.accent), kit.title(label, size=22, expand=True)]
        more = [kit.icon("chevron_right", color=self.palette.muted)] if on_tap else []
        box = ft.Container(
            kit.row(*parts, *more, *([end] if end else [])),
            padding=ft.Padding.symmetric(vertical=5 if end else 12),
            border=ft.Border.only(bottom=ft.BorderSide(1, self.palette.line)),
        )
        return kit.tappable(box, on_tap) if on_tap else box

    def _item(self, gear: Gear) -> ft.Control:
        kit, (name, ps, most, condition) = self.kit, gear
        parts: list[ft.Control] = [kit.title(name, size=22, expand=True)]
        if condition == "damaged":
            parts.append(kit.badge(self.t("play.damaged"), color=self.palette.warning, icon="warning"))
        elif condition == "destroyed":
            parts.append(kit.badge(self.t("play.destroyed"), color=self.palette.danger, icon="dangerous"))
        if condition:
            parts.append(kit.numeral(f"{ps}/{most} PS", size=24))
        return kit.row(*parts)
