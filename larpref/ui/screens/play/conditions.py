"""Below the numbers: countdowns, reminders, states and equipment. Each part is rebuilt only if it differs.

What can be tapped comes first, so that a state that comes or goes does not move it.
"""

from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

import flet as ft

from larpref.game.rules import rules_unread
from larpref.larp.actions import Dismiss
from larpref.larp.sheet import ActiveEffect, Sheet
from larpref.larp.status import Timer, armour_condition, charges, exhausted, row_of, timers
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.text import fold
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.sheets.bell import Offer
from larpref.ui.ticker import clock_text
from larpref.ui.widgets.base import Action, Slot
from larpref.ui.widgets.fit import fitted_size
from larpref.ui.widgets.kit import Tone
from larpref.ui.widgets.text import Countdown, effect_icon
from larpref.wording.countdowns import effect_advice, timer_advice
from larpref.wording.larp import cannot_line, effect_label, problem_lines, timer_label
from larpref.wording.terms import capital, say, solidity_text, state_name, tell

if TYPE_CHECKING:
    from larpref.ui.screens.play.skills import SkillTiles

TIMER_ICONS = {
    "grant": "hourglass_bottom",
    "bruise": "healing",
    "tick": "repeat",
    "care": "medical_services",
    "state": "bedtime",
    "combat": "sports_martial_arts",
}
Gear = tuple[str, int, int, str | None]
ROW = 52
HEAD, ADVICE, ADVICE_LINE = 49, 14, 17
"""A row that says what to do: its height without that, the size of that text, and what each line adds."""
MOST_LINES = 60
WIDTH, MARGINS = 430, 24


class Clock(NamedTuple):
    """A row on screen. Once `over`, it only holds its place."""

    label: str
    control: ft.Control
    countdown: Countdown | None = None
    tappable: bool = False
    over: bool = False
    height: int = ROW


def panels() -> ModuleType:
    """What a row or a key opens, imported once one is tapped."""
    from larpref.ui.screens.play import panels

    return panels


class Conditions:
    def __init__(self, player: Player, rules: Rulebook, *, state: bool = True) -> None:
        """Without `state`, the screen shows that itself."""
        self.player, self.rules, self.state = player, rules, state
        self.kit, self.t, self.palette = player.app.kit, player.app.t, player.app.palette
        self.clocks, self.reminders = Slot(spacing=0), Slot(spacing=4)
        self.notes, self.traits, self.gear = Slot(spacing=4), Slot(spacing=0), Slot(spacing=4)
        self.skills, self.combat = Slot(spacing=4), Slot(spacing=0)
        self._tiles: SkillTiles | None = None
        self._combat: Clock | None = None
        parts = (
            self.clocks,
            self.reminders,
            self.skills,
            self.combat,
            self.notes,
            *[self.traits] * bool(rules.protections),
            Offer(player.app),
            self.gear,
        )
        self.controls = [self.kit.column(*parts, spacing=4)]
        self._shown: dict[int, object] = {}
        self._clocks: dict[object, Clock] = {}
        self._revision = 0

    def set(self, sheet: Sheet) -> None:
        if not self.state:
            sheet = sheet.but(state=OK, state_ends=None, state_paused=None)
        self._set_clocks(sheet.but(combat_ends=None) if sheet.skills else sheet)
        if sheet.skills or self._tiles:
            self._set_skills(sheet)
        if self._differs(self.reminders, (sheet.reminders, sheet.in_combat and bool(sheet.reminders))):
            self.reminders.show(*(self._reminder(each, sheet) for each in sheet.reminders))
        if self._differs(self.notes, notes := self._notes(sheet)):
            self.notes.show(*(self.kit.banner(text, tone) for text, tone in notes))

        if self._differs(self.traits, (sheet.traits, sheet.spent)):
            held = [key for key in self.rules.protections if key in sheet.traits]
            heading = [self.kit.section(self.t("larp.field.traits"))] if held else []
            self.traits.show(*heading, *(self._protection(key, sheet) for key in held))
        if self.rules.equipment:
            self._set_gear(sheet)

    def _set_skills(self, sheet: Sheet) -> None:
        """The combat's row is below them, since using one may start it."""
        from larpref.ui.screens.play.skills import SkillTiles

        self._tiles = self._tiles or SkillTiles(self.player, self.rules, self.skills)
        self._tiles.set(sheet)
        ends = sheet.combat_ends if sheet.skills else None
        if (ends is None) != (self._combat is None):
            self._combat = None if ends is None else self._timer(Timer(ends, "combat"), sheet)
            self.combat.show(*[self._combat.control] if self._combat else [])
        if ends is not None and self._combat and self._combat.countdown:
            self._combat.countdown.set(ends)

    def _set_gear(self, sheet: Sheet) -> None:
        gear: list[Gear] = [(item.name, item.ps, item.ps_max, item.condition) for item in sheet.items]
        if (armour := sheet.armour) and self.rules.armour:
            condition = f"armour_{armour_condition(sheet, self.rules)}"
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
        if sheet.state_paused is not None:
            paused = (sheet.state, sheet.state_paused)
            clocks[paused] = self._kept(paused) or self._paused(sheet, sheet.state_paused)
        for effect in map(_steady, sheet.effects):
            if effect.ends is None:
                clocks[effect] = self._kept(effect) or self._effect(effect, None)
        details = {"bruise": sheet.bruises, "state": sheet.state, "care": sheet.care and sheet.care.key}
        for timer in sorted(timers(sheet), key=lambda timer: timer.kind == "combat"):
            subject = _steady(timer.subject) if isinstance(timer.subject, ActiveEffect) else timer.subject
            key = (timer.kind, subject, details.get(timer.kind))
            clocks[key] = clock = self._kept(key) or self._timer(timer, sheet)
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
                    placed[slot] = clock if clock.over else self._over(clock)
            placed |= {key: clocks[key] for key in news}
            clocks = placed if sheet.reminders or sheet.skills else _trimmed(placed)
        self._clocks, self._revision = clocks, revision
        if self._differs(self.clocks, [(key, clock.over) for key, clock in clocks.items()]):
            self.clocks.show(*(clock.control for clock in clocks.values()))

    def _kept(self, key: object) -> Clock | None:
        clock = self._clocks.get(key)
        return None if clock is None or clock.over else clock

    def _differs(self, slot: Slot, content: object) -> bool:
        before, self._shown[id(slot)] = self._shown.get(id(slot)), content
        return before != content

    def _notes(self, sheet: Sheet) -> list[tuple[str, Tone]]:
        player = self.player
        unread = {
            "sheet": player.characters.played(player.id).unread,
            "rules": rules_unread(player.app.journal),
        }
        updates: list[tuple[str, Tone]] = [
            (self.t(f"update.{key}"), "danger") for key in unread if unread[key]
        ]
        return updates + sheet_notes(self.t, self.rules, sheet)

    def _reminder(self, key: str, sheet: Sheet) -> ft.Control:
        row = self.rules.reminders.get(key)
        text = say(self.t, (row.in_combat if sheet.in_combat else None) or row.title) if row else capital(key)
        banner = self.kit.banner(text, "accent", icon="push_pin")
        banner.expand = True
        lift = partial(self.player.record, Dismiss(reminder=key))
        return self.kit.row(banner, self.kit.button(self.t("play.lift"), lift, hug=True))

    def _timer(self, timer: Timer, sheet: Sheet) -> Clock:
        countdown = self.kit.countdown(timer.ends, size=30)
        if timer.kind == "effect" and isinstance(timer.subject, ActiveEffect):
            return self._effect(timer.subject, countdown)
        care = sheet.care if timer.kind == "care" else None
        on_tap = (lambda: panels().open_care(self.player, care.key)) if care else None
        label, told = (words(self.t, self.rules, timer, sheet) for words in (timer_label, timer_advice))
        return self._row(TIMER_ICONS[timer.kind], label, countdown, on_tap, told=told)

    def _paused(self, sheet: Sheet, left: int) -> Clock:
        label = self.t("play.paused", label=timer_label(self.t, self.rules, Timer(0, "state"), sheet))
        time = self.kit.numeral(clock_text(left), size=30, color=self.palette.muted)
        return self._row("pause", label, time, told=self.t("play.advice.paused"))

    def _effect(self, effect: ActiveEffect, countdown: Countdown | None) -> Clock:
        t, rules, row = self.t, self.rules, row_of(effect, self.rules)
        icon = effect_icon(row) if row else "auto_awesome" if effect.named else "blur_on"
        return self._row(
            icon,
            effect_label(t, rules, effect),
            countdown,
            lambda: panels().open_effect(self.player, effect),
            told=effect_advice(t, rules, effect),
        )

    def _protection(self, key: str, sheet: Sheet) -> ft.Control:
        row = self.rules.protections[key]
        name, left = say(self.t, row.title), charges(sheet, key, self.rules)
        if left is None:
            return self._row("verified_user", name, None).control
        most = (row.charges or 0) * sheet.traits.count(key)
        count = self.kit.numeral(f"{left}/{most}", size=26, color=None if left else self.palette.muted)
        icon = "verified_user" if left else "remove_moderator"
        return self._row(icon, name, count, lambda: panels().open_charges(self.player, key)).control

    def _row(
        self, icon: str, label: str, end: ft.Text | None, on_tap: Action | None = None, *, told: str = ""
    ) -> Clock:
        """What to do runs the whole width, on as many lines as it takes."""
        kit, cut = self.kit, ft.TextOverflow.ELLIPSIS
        name = kit.title(label, size=22, max_lines=1 if told else 2, overflow=cut, expand=True)
        more = [kit.icon("chevron_right", color=self.palette.muted)] if on_tap else []
        head = kit.row(kit.icon(icon, color=self.palette.accent), name, *more, *([end] if end else []))
        advice = (
            [kit.text(told, size=ADVICE, style=ft.TextStyle(height=ADVICE_LINE / ADVICE))] if told else []
        )
        height = HEAD + ADVICE_LINE * self._lines(told) if told else ROW
        box = self._box(height, head, *advice)
        countdown = end if isinstance(end, Countdown) else None
        control = kit.tappable(box, on_tap) if on_tap else box
        return Clock(label, control, countdown, tappable=on_tap is not None, height=height)

    def _lines(self, text: str) -> int:
        """At most, so that a row that ends can keep its exact height."""
        size, width = ADVICE * self.kit.scale, min(self.player.app.page.width or WIDTH, WIDTH) - MARGINS
        fits = (n for n in range(1, MOST_LINES) if fitted_size(text, size, width, lines=n, font=None) == size)
        return next(fits, MOST_LINES)

    def _over(self, clock: Clock) -> Clock:
        kit, muted = self.kit, self.palette.muted
        name = kit.title(
            self.t("play.over", label=clock.label), size=18, color=muted, expand=True, max_lines=2
        )
        line = kit.row(kit.icon("timer_off", color=muted), name)
        return Clock(clock.label, self._box(clock.height, line), over=True)

    def _box(self, height: int, *lines: ft.Control) -> ft.Container:
        rule = ft.Border.only(bottom=ft.BorderSide(1, self.palette.line))
        content = self.kit.column(*lines, spacing=0, alignment=ft.MainAxisAlignment.CENTER)
        return ft.Container(content, height=height * self.kit.scale, border=rule)

    def _item(self, gear: Gear) -> ft.Control:
        kit, (name, ps, most, condition) = self.kit, gear
        parts: list[ft.Control] = [kit.title(name, size=22, expand=True)]
        if condition and not condition.endswith("intact"):
            lost = condition.endswith("destroyed")
            color, icon = (self.palette.danger, "dangerous") if lost else (self.palette.warning, "warning")
            parts.append(kit.badge(self.t(f"play.{condition}"), color=color, icon=icon))
        if condition:
            parts.append(kit.numeral(solidity_text(self.t, self.rules, ps, most), size=24))
        return kit.row(*parts)


def _steady(effect: ActiveEffect) -> ActiveEffect:
    """The same from one tick to the next."""
    return effect.but(ticks=None) if effect.ticks else effect


def _trimmed(clocks: dict[object, Clock]) -> dict[object, Clock]:
    """Without the rows that are over and have no button below them."""
    last = max((n for n, clock in enumerate(clocks.values()) if clock.tappable), default=0)
    return {key: clock for n, (key, clock) in enumerate(clocks.items()) if n < last or not clock.over}


def sheet_notes(t: Translator, rules: Rulebook, sheet: Sheet) -> list[tuple[str, Tone]]:
    """What weighs on a character, the gravest first."""
    notes: list[tuple[str, Tone]] = [(_state_note(t, rules, sheet.state), "danger")]
    if sheet.poisoned and (taint := rules.taint):
        notes.append((tell(t, rules, taint.tell or taint.label), "danger"))
    notes += [(tell(t, rules, row.exhausted), "warning") for row in exhausted(sheet, rules)]
    notes.append((cannot_line(t, rules, sheet), "warning"))
    notes += [(line, "muted") for line in problem_lines(t, sheet, rules)]
    return [note for note in notes if note[0]]


def _state_note(t: Translator, rules: Rulebook, key: str) -> str:
    """What to do, after the state's name unless it starts with it."""
    if key == OK:
        return ""
    row, name = rules.states.get(key), state_name(t, rules, key)
    told = tell(t, rules, row.tell if row else None)
    return told if fold(told).startswith(fold(name)) else f"{name}. {told}".strip()
