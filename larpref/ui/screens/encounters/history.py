"""An encounter's moves, newest first, each with its explanation."""

from itertools import islice

import flet as ft

from larpref.game.encounters import Encounters
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.encounters.parts import explanation
from larpref.wording.tabletop import move_title

PAGE = 12


class HistoryScreen(Screen):
    def __init__(self, app: App, system: str, id: str) -> None:
        super().__init__(app)
        self.system, self.id, self.count = system, id, PAGE

    def title(self) -> str:
        return self.t("table.history")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        moves = list(islice(self.app.service(Encounters).history(self.system, self.id), self.count + 1))
        cards = []
        for event, steps in moves[: self.count]:
            when = self.app.journal.local_time(event.at)
            title = kit.title(move_title(t, self.system, event.kind), size=22, expand=True)
            cards.append(
                kit.card(
                    kit.row(title, kit.caption(when.strftime(t("play.time_format")))),
                    *explanation(kit, steps),
                )
            )
        if len(moves) > self.count:
            cards.append(kit.button(t("table.older"), self._older))
        return cards or [kit.empty("history", t("table.no_history"))]

    def _older(self) -> None:
        self.count += PAGE
        self.refresh()
