"""A character's compact live card. Its buttons are built once, and its height never follows the fight."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import flet as ft

from larpref.game.bestiary import Bestiary, Fate
from larpref.game.characters import SHEETS, Characters
from larpref.larp.actions import Action, Blow, Respawn
from larpref.larp.calls import Call
from larpref.larp.sheet import Sheet
from larpref.larp.status import is_beneficial, timers
from larpref.rulebook.rows import OK
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.sheets.keeping import keep_creature
from larpref.ui.screens.sheets.names import copies
from larpref.ui.ticker import clock_text
from larpref.ui.widgets.fit import text_width
from larpref.wording.larp import capital, effect_label, treatment_name
from larpref.wording.terms import say, state_name
from larpref.wording.waves import fallen_name

SHOUT_MS = 20_000
SMALL_WIDTH = 55
STATUS_HEIGHT = 46
"""Two lines, always there: the state or the shout, and what is running."""


class Mark(NamedTuple):
    label: str
    color: str
    ends: int | None = None
    size: int = 16


class Card:
    def __init__(self, app: App, id: str) -> None:
        self.app, self.id, self.stream = app, id, SHEETS + id
        self.characters = app.service(Characters)
        self.sheet = sheet = self.characters.sheet(id)
        self.rules = rules = self.characters.rules_of(id)
        kit, t = app.kit, app.t

        def named(key: str) -> str:
            return t(f"sheets.card.{key}", name=sheet.name)

        small = partial(kit.button, stacked=True, height=46, width=SMALL_WIDTH, size=14)
        self.undo_button = small(t("play.undo"), self.undo, icon="undo", name=named("undo"))
        more = small(t("waves.options"), self.menu, icon="more_horiz", name=named("more"))
        qualified = small(
            t("play.called"),
            self.qualified,
            icon="campaign",
            name=named("qualified"),
            enabled=rules.has_calls,
        )
        if sheet.monster:
            again = small(t("sheets.card.back"), self.respawn, icon="autorenew", name=named("respawn"))
        else:
            again = small(t("sheets.card.correct"), self.edit, icon="edit", name=named("edit"))
        hit = partial(self.act, Blow(call=Call()))
        blow = kit.primary(
            t("sheets.blow"),
            hit,
            icon="flash_on",
            name=named("blow"),
            stacked=True,
            height=96,
            width=56,
            repeats=True,
        )
        shown = rules.main_pools if rules.name == sheet.rulebook else ()
        self.digits = {key: kit.numeral(size=23, no_wrap=True) for key in shown}
        self.status = kit.slot(spacing=0)
        self.status.height = STATUS_HEIGHT * kit.scale
        pools = [
            kit.row(kit.pool_icon(rules.pools[key], size=16), digits, spacing=3, tight=True)
            for key, digits in self.digits.items()
        ]
        name = kit.title(sheet.name, size=20, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        face = kit.tappable(
            kit.column(
                name, ft.Row(list(pools), spacing=10, run_spacing=0, wrap=True), self.status, spacing=0
            ),
            partial(app.go, route_to("play", id)),
        )
        face.expand = True
        self.shown: object = None
        buttons = (
            kit.column(more, again, spacing=4, width=SMALL_WIDTH),
            kit.column(self.undo_button, qualified, spacing=4, width=SMALL_WIDTH),
            blow,
        )
        row = ft.Container(kit.row(face, *buttons, spacing=4), padding=ft.Padding.only(left=5))
        self.control = kit.card(row, padding=5, spacing=0)

    def update(self) -> int | None:
        """Show the sheet as it is now, and give the next instant at which it changes by itself."""
        kit, t, palette = self.app.kit, self.app.t, self.app.palette
        self.sheet = sheet = self.characters.sheet(self.id)
        for key, digits in self.digits.items():
            pool, most = self.rules.pools[key], sheet.most(key)
            value = f"{sheet.points(key)}/{most}"
            spoken = f"{say(t, pool.title)} {value}"
            widest = text_width(f"{'4' * max(len(str(most)), len(str(pool.floor)))}/{most}", 23 * kit.scale)
            kit.set(digits, value=value, semantics_label=spoken, color=palette.pool(pool), width=widest)
        due = [timer.ends for timer in timers(sheet)]
        last = self.app.journal.undoable(self.stream, own=True)
        self.undo_button.set(enabled=last is not None)
        fallen = fallen_name(t, fate := self.fate())
        marks = self.marks(sheet)
        if fallen:
            marks = [Mark(fallen, palette.muted if fate == "out" else palette.warning, size=20)]
        state = state_name(t, self.rules, sheet.state)
        recent = last is not None and self.app.now() < last.at + SHOUT_MS
        if last and recent and (outcome := self.characters.outcome(last)) and outcome.say:
            marks.insert(0, Mark(t("common.shout", words=capital(outcome.say)), palette.accent, size=25))
            due.append(last.at + SHOUT_MS)
        elif not fallen and sheet.state != OK and sheet.state_ends is None and sheet.state_paused is None:
            marks.insert(0, Mark(state, palette.danger, size=24))
        elif sheet.state == OK and len(marks) < 2:
            marks.insert(0, Mark(state, palette.muted, size=17))
        if self.characters.played(self.id).unread:
            marks = [Mark(t("update.title"), palette.danger), *(marks if self.digits else ())]
        if marks != self.shown:
            self.shown = marks
            self.status.show(*map(self.line, marks[:2], (0, len(marks[2:]))))
        return min(due, default=None)

    def fate(self) -> Fate | None:
        return self.app.service(Bestiary).fate(self.sheet, self.rules) if self.sheet.monster else None

    def marks(self, sheet: Sheet) -> list[Mark]:
        """The most pressing first: a card has room for two, and counts the others."""
        t, palette, rules = self.app.t, self.app.palette, self.rules
        marks = []
        if sheet.state_ends is not None:
            marks.append(Mark(state_name(t, rules, sheet.state), palette.danger, sheet.state_ends))
        elif sheet.state_paused is not None:
            label = f"{state_name(t, rules, sheet.state)} {clock_text(sheet.state_paused)}"
            marks.append(Mark(t("play.paused", label=label), palette.danger))
        if sheet.care:
            marks.append(Mark(treatment_name(t, rules, sheet.care.key), palette.good, sheet.care.ends))
        for effect in sorted(sheet.effects, key=lambda e: (e.ends is None, e.ends)):
            color = palette.good if is_beneficial(effect, rules) else palette.warning
            marks.append(
                Mark(effect_label(t, rules, effect.but(item=None, tainted=False)), color, effect.ends)
            )
        if sheet.poisoned and rules.taint:
            marks.append(Mark(say(t, rules.taint.label), palette.danger))
        return marks + [
            Mark(f"{say(t, pool.brief)} {sheet.points(key)}", palette.pool(pool))
            for key, pool in rules.pools.items()
            if sheet.points(key) and key not in self.digits
        ]

    def line(self, mark: Mark, others: int) -> ft.Control:
        kit = self.app.kit
        label = kit.title(mark.label, color=mark.color, size=mark.size, max_lines=1)
        label.overflow, label.expand, label.expand_loose = ft.TextOverflow.ELLIPSIS, True, True
        parts: list[ft.Control] = [label]
        if mark.ends is not None:
            parts.append(clock := kit.countdown(mark.ends, color=mark.color, size=mark.size))
            clock.style = label.style
        if others:
            parts.append(
                kit.title(f"+{others}", size=16, semantics_label=self.app.t("play.others", n=others))
            )
        return kit.row(*parts, spacing=4)

    async def act(self, action: Action) -> None:
        if await self.app.save(self.characters.act(self.id, action)):
            self.app.device.vibrate()

    async def respawn(self) -> None:
        t, respawn = self.app.t, partial(self.act, Respawn())
        if self.fate() == "out":
            self.app.confirm(self.sheet.name, t("waves.no_life"), respawn, yes=t("waves.respawn_anyway"))
        else:
            await respawn()

    async def undo(self) -> None:
        from larpref.ui.screens.play.player import Player

        await Player(self.app, self.id).undo()

    def qualified(self) -> None:
        from larpref.ui.screens.play.blow import open_blow_panel

        open_blow_panel(self.app, self.id)

    def edit(self) -> None:
        self.app.go(route_to("sheets", self.id, "edit"))

    def menu(self) -> None:
        app = self.app

        def row(key: str, icon: str, action: Callable[[], Awaitable[None] | None]) -> ft.Control:
            def choose() -> object:
                app.close_panel()
                return action()

            return app.kit.list_row(app.t(f"sheets.{key}"), choose, icon=icon)

        app.panel(
            self.sheet.name,
            row("edit", "edit", self.edit),
            row("respawn", "autorenew", self.respawn),
            row("duplicate", "content_copy", self.duplicate),
            row("save_template", "bookmark_add", self.save_template),
            row("put_away", "inventory_2", self.put_away),
        )

    async def duplicate(self) -> None:
        if await self.app.save(*copies(self.characters, self.rules, self.sheet)):
            self.app.toast(self.app.t("sheets.duplicated"))

    async def save_template(self) -> None:
        app = self.app

        async def save(template: Sheet) -> None:
            if await app.save(app.service(Bestiary).keep(template)[1]):
                app.toast(app.t("sheets.template_saved", name=template.name))

        await keep_creature(app, self.rules, self.sheet, save)

    async def put_away(self) -> None:
        if await self.app.save(self.characters.archive(self.id)):
            self.app.toast(self.app.t("sheets.put_away_done", name=self.sheet.name))
