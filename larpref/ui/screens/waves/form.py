"""Composing a wave: its name, and how many of each creature."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.game.rules import current_rules
from larpref.game.waves import MAX_MEMBERS, Waves
from larpref.names import numbered
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.waves.shared import wave_of
from larpref.wording.bestiary import maxima
from larpref.wording.waves import creature_name

PAGE = 12


class FormScreen(Screen):
    tabs = False

    def __init__(self, app: App, id: str | None) -> None:
        super().__init__(app)
        self.id, self.query, self.page = id, "", 0
        self._waves, self._bestiary = app.service(Waves), app.service(Bestiary)
        wave = wave_of(app, id) if id else None
        taken = (each.name for each in self._waves.waves())
        self.name = wave.name if wave else numbered(self.t("waves.one"), taken)[0]
        self.counts = dict(wave.rows) if wave else {}
        self._first = self.name, dict(self.counts)

    def title(self) -> str:
        return self.t("waves.correct_title" if self.id else "waves.new")

    def unsaved(self) -> bool:
        return (self.name, self.counts) != self._first

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._list = kit.slot(spacing=8)
        self._creatures = self._bestiary.creatures(current_rules(self.app.journal))
        self._show_page()
        controls: list[ft.Control] = [kit.field(t("waves.name"), self.name, on_change=self._rename)]
        if self.id and (wave := self._waves.get(self.id)) and wave.running:
            controls.append(kit.banner(t("waves.next_run"), "accent"))
        if len(self._creatures) > PAGE:
            controls.append(kit.field(t("sheets.search"), self.query, on_change=self._search, icon="search"))
        create = kit.button(t("waves.new_creature"), partial(self.app.go, "/bestiary/new"), icon="add")
        return [*controls, self._list, create]

    def dock(self) -> list[ft.Control]:
        self._total = self.kit.title(self._size(), size=22, expand=2, text_align=ft.TextAlign.CENTER)
        save = self.kit.primary(self.t("common.save"), self._save, icon="check", expand=3)
        return [self.kit.row(self._total, save)]

    def refresh(self) -> None:
        if (creatures := self._bestiary.creatures(current_rules(self.app.journal))) != self._creatures:
            self._creatures = creatures
            self._show_page()

    def _show_page(self) -> None:
        """What the wave held comes first, even if the bestiary has lost it."""
        kit, t, words = self.kit, self.t, fold(self.query).split()
        ids = dict.fromkeys([*self._first[1], *self._creatures, *self.counts])
        names = {id: creature_name(t, self._bestiary, id) for id in ids}
        found = [id for id, name in names.items() if all(word in fold(name) for word in words)]
        shown, self.page, pages = kit.page_of(found, self.page, PAGE)
        rows = [self._stepper(id, names[id]) for id in shown]
        if not ids:
            rows = [kit.empty("pets", t("waves.no_creature"), t("waves.no_creature_detail"))]
        self._list.show(
            *kit.pager(self.page, pages, self._turn),
            *(rows or [kit.empty("search_off", t("sheets.no_match"))]),
        )

    def _stepper(self, id: str, name: str) -> ft.Control:
        creature = self._creatures.get(id)
        detail = maxima(self.t, current_rules(self.app.journal), creature.sheet) if creature else ""
        count, keep = self.counts.get(id, 0), partial(self._count, id)
        return self.kit.stepper(name, count, keep, high=MAX_MEMBERS, detail=detail, worded=True)

    def _size(self) -> str:
        return self.t("waves.size", n=sum(self.counts.values()))

    def _count(self, id: str, count: int) -> None:
        self.counts = {each: n for each, n in (self.counts | {id: count}).items() if n}
        self.kit.set(self._total, value=self._size())

    def _rename(self, name: str) -> None:
        self.name = name

    def _search(self, query: str) -> None:
        self.query = query
        self._turn(0)

    def _turn(self, page: int) -> None:
        self.page = page
        self._show_page()

    async def _save(self) -> None:
        id, draft = self._waves.save(self.name, self.counts, self.id)
        if await self.app.save(draft):
            self.settled = True
            if self.id:
                self.app.back()
            else:
                self.app.go(route_to("waves", id), replace=True)
