"""Tells of each new phase and announcement once, with no sound.

An announcement opens a panel. Where that would cover a fight or a form, it waits as a strip on the header.
"""

from contextlib import suppress
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.announcements import Announcement, announcements
from larpref.game.notices import PHASES
from larpref.journal import Journal
from larpref.ui.app import App
from larpref.ui.holder import keep, kept
from larpref.ui.router import split
from larpref.ui.screens.announcements import Heard
from larpref.wording.notices import byline

READ = "announcements_read"
REMEMBERED, SHOWN = 100, 3
CALM = ("more", "reference", "announcements")
"""The sections where a panel is in nobody's way."""


def unread(app: App) -> list[Announcement]:
    read = _read(app)
    return [each for each in announcements(app.journal)[-REMEMBERED // 2 :] if each.id not in read]


async def mark_read(app: App, *ids: str) -> None:
    with suppress(Refusal):
        await keep(app, **{READ: [*(id for id in _read(app) if id not in ids), *ids][-REMEMBERED:]})


def _read(app: App) -> list[str]:
    ids = kept(app).get(READ)
    return ids if isinstance(ids, list) else []


class Crier:
    def __init__(self, _: Journal) -> None:
        self._waiting: list[Announcement] = []
        self._felt: set[str] = set()
        self._strip: object = None
        self._following = False

    def follow(self, app: App) -> None:
        if not self._following:
            self._following = True
            app.after_each_action(self._place)
        _tell_phases(app)
        self._waiting = [each for each in unread(app) if each in self._waiting or each.id not in self._felt]
        if news := {each.id for each in self._waiting} - self._felt:
            self._felt |= news
            app.device.buzz()

    def _place(self, app: App) -> None:
        if not app.places:
            return
        latest = self._waiting[-1] if self._waiting else None
        if latest and _is_calm(app):
            app.ticker.at(Crier, app.now(), partial(self._open_if_calm, app))
        elif self._strip != (latest, app.shell):
            self._strip = latest, app.shell
            app.shell.headline.show(*([self._headline(app, latest)] if latest else []))

    def _headline(self, app: App, latest: Announcement) -> ft.Control:
        kit, ink = app.kit, app.palette.on_accent
        text = kit.text(latest.text, bold=True, color=ink, expand=True, max_lines=2)
        text.size, text.overflow = 16, ft.TextOverflow.ELLIPSIS  # Two lines fit at any text size.
        face = ft.Container(
            kit.row(kit.icon("campaign", color=ink), text),
            bgcolor=app.palette.accent,
            height=52,
            padding=ft.Padding.symmetric(horizontal=12),
        )
        return kit.tappable(face, partial(self._open, app), name=app.t("notices.read", text=latest.text))

    async def _open_if_calm(self, app: App) -> None:
        if _is_calm(app):
            await self._open(app)

    async def _open(self, app: App) -> None:
        kit, t, news, self._waiting = app.kit, app.t, self._waiting, []
        if not news:
            return
        cards = [
            kit.card(kit.text(each.text, bold=True, size=24), kit.caption(byline(t, app.journal, each)))
            for each in reversed(news[-SHOWN:])
        ]
        listing = kit.button(t("notices.all"), partial(app.go, "/announcements"), icon="campaign")
        app.panel(t("notices.one"), *cards, listing, kit.primary(t("common.ok"), app.close_panel))
        await mark_read(app, *(each.id for each in news))


def _is_calm(app: App) -> bool:
    section = next(iter(split(app.route)), "")
    return section in CALM and app.device.in_view and app.screen.tabs and not app.shell.panels


def _tell_phases(app: App) -> None:
    journal, heard = app.journal, app.service(Heard).ids
    news = {e.id for e in journal.stored(PHASES) if e.id not in heard and e.device != journal.device}
    heard.update(event.id for event in journal.stored(PHASES))
    if news:
        from larpref.ui.screens.announcements.gains import phase_news

        if text := phase_news(app, news):
            app.device.vibrate()
            app.toast(text)
