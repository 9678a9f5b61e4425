"""A character's compact live card. Its buttons are built once; only what is read changes."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from larpref.journal.characters import SHEETS, Characters, read_action
from larpref.larp.actions import Action, Blow, Respawn
from larpref.larp.calls import Call
from larpref.larp.keywords import TEMPORARY_POOLS
from larpref.larp.sheet import Sheet
from larpref.larp.status import timers
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.sheets.names import as_template, copies
from larpref.wording.larp import action_title, capital

SHOUT_MS = 20_000


class Card:
    def __init__(self, app: App, id: str) -> None:
        self.app, self.id, self.stream = app, id, SHEETS + id
        self.characters = app.service(Characters)
        self.sheet = sheet = self.characters.sheet(id)
        kit, t = app.kit, app.t

        def named(key: str) -> str:
            return t(f"sheets.card.{key}", name=sheet.name)

        small = partial(kit.icon_button, kind="secondary", height=44)
        self.undo_button = small("undo", named("undo"), self.undo)
        more = small("more_horiz", named("more"), self.menu)
        qualified = small("auto_fix_high", named("qualified"), self.qualified)
        if sheet.monster:
            again = small("autorenew", named("respawn"), self.respawn)
        else:
            again = small("edit", named("edit"), self.edit)
        hit = partial(self.act, Blow(call=Call()))
        blow = kit.primary(
            t("sheets.blow"),
            hit,
            icon="flash_on",
            name=named("blow"),
            stacked=True,
            height=92,
            width=66,
            repeats=True,
        )
        self.pv, self.pa = kit.numeral(size=23), kit.numeral(size=23)
        self.status = kit.title(max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
        pools = [
            kit.row(kit.pool_icon(pool, size=16), digits, spacing=3, tight=True)
            for pool, digits in (("pv", self.pv), ("pa", self.pa))
        ]
        name = kit.title(sheet.name, size=20, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        face = kit.tappable(
            kit.column(
                name, ft.Row(list(pools), spacing=10, run_spacing=0, wrap=True), self.status, spacing=2
            ),
            partial(app.go, route_to("play", id)),
        )
        face.expand = True
        self.running = kit.slot()
        self.shown: object = None
        buttons = (
            kit.column(more, again, spacing=4, width=48),
            kit.column(self.undo_button, qualified, spacing=4, width=48),
            blow,
        )
        row = kit.row(face, *buttons, spacing=4, margin=ft.Margin.only(left=5))
        self.control = kit.card(row, self.running, padding=5, spacing=0)

    def update(self) -> int | None:
        """Show the sheet as it is now, and give the next instant at which it changes by itself."""
        kit, t, palette = self.app.kit, self.app.t, self.app.palette
        self.sheet = sheet = self.characters.sheet(self.id)
        for digits, pool, most in ((self.pv, "pv", sheet.pv_max), (self.pa, "pa", sheet.pa_max)):
            value = f"{getattr(sheet, pool)}/{most}"
            spoken = f"{t(f'larp.pool.{pool}')} {value}"
            kit.set(digits, value=value, semantics_label=spoken, color=palette.pool(pool))
        due = [timer.ends for timer in timers(sheet)]
        last = self.app.journal.undoable(self.stream)
        self.undo_button.set(enabled=last is not None)
        status, size = t(f"larp.state.{sheet.state}"), 17 if sheet.state == "ok" else 24
        color = palette.muted if sheet.state == "ok" else palette.danger
        recent = last is not None and self.app.now() < last.at + SHOUT_MS
        if last and recent and (outcome := self.characters.outcome(last)) and outcome.say:
            status, size, color = f"{capital(outcome.say)} !", 30, palette.accent
            due.append(last.at + SHOUT_MS)
        kit.set(self.status, value=status, size=size * kit.scale, color=color)
        shown = (sheet.effects, sheet.wakes, sheet.poisoned, [sheet.points(p) for p in TEMPORARY_POOLS])
        if shown != self.shown:
            self.shown = shown
            marks = self.marks(sheet)
            self.running.show(*([ft.Container(kit.wrap(marks), padding=5)] if marks else []))
        return min(due, default=None)

    def marks(self, sheet: Sheet) -> list[ft.Control]:
        kit, t, palette = self.app.kit, self.app.t, self.app.palette
        marks = [
            kit.badge(f"{t(f'larp.short.{pool}')} {sheet.points(pool)}", color=palette.pool(pool))
            for pool in TEMPORARY_POOLS
            if sheet.points(pool)
        ]
        if sheet.poisoned:
            marks.append(kit.badge(t("larp.field.poisoned"), color=palette.danger))
        running = [
            (capital(e.key), e.ends, palette.good if e.beneficial else palette.warning) for e in sheet.effects
        ]
        if sheet.wakes is not None:
            running.append((t("larp.state.inconscient"), sheet.wakes, palette.danger))
        for label, ends, color in running:
            clock = [] if ends is None else [kit.countdown(ends, color=color, size=18)]
            marks.append(kit.row(kit.badge(label[:30], color=color), *clock, spacing=4, tight=True))
        return marks

    async def act(self, action: Action) -> None:
        if await self.app.save(self.characters.act(self.id, action)):
            self.app.device.vibrate()

    async def respawn(self) -> None:
        await self.act(Respawn())

    async def undo(self) -> None:
        app = self.app
        last, draft = app.journal.undoable(self.stream), app.journal.undo(self.stream)
        if last and draft and await app.save(draft):
            app.toast(app.t("sheets.undone", action=action_title(app.t, read_action(last))))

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
        if await self.app.save(*copies(self.characters, self.sheet)):
            self.app.toast(self.app.t("sheets.duplicated"))

    async def save_template(self) -> None:
        app, template = self.app, as_template(self.sheet)

        async def save() -> None:
            if await app.save(self.characters.save_template(template)):
                app.toast(app.t("sheets.template_saved", name=template.name))

        if any(old.name == template.name for old in self.characters.templates().values()):
            app.confirm(template.name, app.t("sheets.template_replaces"), save)
        else:
            await save()

    async def put_away(self) -> None:
        if await self.app.save(self.characters.archive(self.id)):
            self.app.toast(self.app.t("sheets.put_away_done", name=self.sheet.name))
