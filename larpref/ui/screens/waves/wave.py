"""One wave: what it holds until it starts, then the fight."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.game.waves import UNSTARTED, Wave, Waves
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.waves.fight import Fight
from larpref.ui.screens.waves.shared import runs_of, wave_of
from larpref.wording.waves import composition


class WaveScreen(Screen):
    tabs = False

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.id, self._waves, self._runs = wave_of(app, id).id, app.service(Waves), runs_of(app)
        self._fight: Fight | None = None

    def title(self) -> str:
        wave = self._waves.get(self.id)
        return wave.name if wave else self.t("waves.one")

    def body(self) -> list[ft.Control]:
        kit, t, wave = self.kit, self.t, self._waves.get(self.id)
        self._built_for = self._basis(wave)
        page, self._fight = self._fight.page if self._fight else 0, None
        if wave is None:
            return [kit.empty("groups", t("waves.gone"))]
        if wave.running:
            self._fight = Fight(self.app, self.id, page)
            self.wake_at(self._fight.show(wave))
            return self._fight.body
        state = t("waves.played", n=wave.played) if wave.played else t("waves.unplayed")
        size = kit.title(t("waves.size", n=len(wave.members)), color=self.palette.accent, size=28)
        rows = [kit.text(line, bold=True) for line in composition(t, self.app.service(Bestiary), wave)]
        return [
            kit.card(size, *rows, kit.caption(state), spacing=4),
            kit.column(*self._options(wave), spacing=0),
        ]

    def dock(self) -> list[ft.Control]:
        kit, t, wave = self.kit, self.t, self._waves.get(self.id)
        if self._fight or wave is None:
            return self._fight.dock if self._fight else []
        label = t("waves.again" if wave.played else "waves.start")
        start = kit.primary(label, self._start, icon="play_arrow")
        if (end := self._runs.undoable(wave)) is None:
            return [start]
        key, icon = ("waves.redo_start", "redo") if end.data.get(UNSTARTED) else ("waves.undo_end", "undo")
        return [kit.big(t(key), self._undo_end, icon=icon), start]

    def actions(self) -> list[ft.Control]:
        if self._fight is None:
            return []
        menu = self.kit.button(
            self.t("waves.options"), self._menu, kind="quiet", width=72, height=48, size=17
        )
        return [self._fight.pager, menu]

    def refresh(self) -> None:
        wave = self._waves.get(self.id)
        if self._basis(wave) != self._built_for:
            self.rebuild()
        elif wave and self._fight:
            self.wake_at(self._fight.show(wave))

    def _basis(self, wave: Wave | None) -> object:
        if wave is None or wave.running:
            return wave and (wave.name, wave.run)
        return wave, composition(self.t, self.app.service(Bestiary), wave), self._runs.undoable(wave)

    def _options(self, wave: Wave) -> list[ft.Control]:
        row, t, go = self.kit.list_row, self.t, self.app.go
        given = t("waves.given", given=sum(each in wave.crew for each in wave.members), all=len(wave.members))
        return [
            row(
                t("waves.crew_title"),
                partial(go, route_to("waves", self.id, "crew")),
                icon="groups",
                detail=given,
            ),
            row(t("waves.massacre"), partial(go, route_to("massacre", "wave", self.id)), icon="balance"),
            row(t("waves.correct_title"), partial(go, route_to("waves", self.id, "edit")), icon="edit"),
            row(t("sheets.duplicate"), self._duplicate, icon="content_copy"),
            row(t("common.delete"), self._ask_to_delete, icon="delete"),
        ]

    def _menu(self) -> None:
        wave = wave_of(self.app, self.id)
        self.app.panel(wave.name, self.kit.column(*self._options(wave), spacing=0))

    async def _start(self) -> None:
        if await self.app.save(*self._runs.start(wave_of(self.app, self.id))):
            self.app.device.vibrate()

    async def _undo_end(self) -> None:
        event = self._runs.undoable(wave_of(self.app, self.id))
        if event and await self.app.save(*self._runs.take_back(event)):
            self.app.device.vibrate()
            if not wave_of(self.app, self.id).running:
                self.app.alert(self.t("waves.ended_elsewhere"))

    async def _duplicate(self) -> None:
        id, draft = self._waves.duplicate(wave_of(self.app, self.id))
        if await self.app.save(draft):
            self.app.go(route_to("waves", id), replace=True)

    def _ask_to_delete(self) -> None:
        t, wave = self.t, wave_of(self.app, self.id)
        question = t("waves.delete_running" if wave.running else "waves.delete")
        self.app.confirm(wave.name, question, self._delete, yes=t("common.delete"), danger=True)

    async def _delete(self) -> None:
        app = self.app
        if await app.save(*self._runs.end(wave_of(app, self.id)), self._waves.remove(self.id)):
            app.navigator.close_panels()
            app.back()
