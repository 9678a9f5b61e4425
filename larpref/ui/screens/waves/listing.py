"""The waves of the game: those in play, then those that wait."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.game.waves import Waves
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.waves.shared import Line, Lines, running_lines
from larpref.wording.waves import composition


class WavesScreen(Screen):
    def title(self) -> str:
        return self.t("waves.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._running, self._waiting = Lines(self.app), Lines(self.app)
        self._headings = kit.section(t("waves.in_play")), kit.section(t("waves.ready"))
        self._empty = kit.empty("groups", t("waves.empty"), t("waves.empty_detail"))
        self.refresh()
        return [self._empty, self._headings[0], self._running, self._headings[1], self._waiting]

    def dock(self) -> list[ft.Control]:
        kit, t, go = self.kit, self.t, self.app.go
        bestiary = kit.big(t("waves.bestiary"), partial(go, "/bestiary"), icon="pets", expand=2)
        new = kit.primary(t("waves.new"), partial(go, "/waves/new"), icon="add", expand=3)
        return [kit.row(bestiary, new, spacing=6)]

    def refresh(self) -> None:
        app, waves = self.app, self.app.service(Waves).waves()
        running, due = running_lines(app, [wave for wave in waves if wave.running])
        waiting = [
            Line(
                wave.name,
                ", ".join(composition(self.t, app.service(Bestiary), wave)),
                "replay" if wave.played else "hourglass_empty",
                route_to("waves", wave.id),
            )
            for wave in waves
            if not wave.running
        ]
        self._running.set(running)
        self._waiting.set(waiting)
        shown = (running, waiting, not waves)
        for control, visible in zip((*self._headings, self._empty), shown, strict=True):
            self.kit.set(control, visible=bool(visible))
        self.wake_at(due)
