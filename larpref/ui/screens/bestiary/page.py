"""One creature, to read."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.bestiary.deeds import Deeds, stored
from larpref.ui.screens.bestiary.parts import creature_card


class CreatureScreen(Screen):
    tabs = False

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.id, self._bestiary = id, app.service(Bestiary)
        self._deeds = Deeds(app, id, self._edit_copy, app.back)
        stored(app, id)

    def title(self) -> str:
        creature = self._bestiary.get(self.id)
        return creature.name if creature else self.t("menu.bestiary")

    def body(self) -> list[ft.Control]:
        kit = self.kit
        self._drawn = self._basis()
        if self._bestiary.get(self.id) is None:
            return [kit.empty("pets", self.t("bestiary.gone"))]
        creature, rules = stored(self.app, self.id)
        others = [kit.button(label, act, icon=icon, size=18) for label, icon, act in self._deeds.others()]
        return [*creature_card(self.app, rules, creature), ft.Container(height=4), kit.grid(others, 2)]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if self._bestiary.get(self.id) is None:
            return []
        edit = partial(self.app.go, route_to("bestiary", self.id, "edit"))
        buttons = (
            kit.big(t("bestiary.edit"), edit, icon="edit", expand=2),
            kit.primary(t("sheets.spawn"), self._deeds.ask_how_many, expand=3),
        )
        return [kit.row(*buttons, spacing=6)]

    def refresh(self) -> None:
        if self._basis() != self._drawn:
            self.rebuild()

    def _basis(self) -> object:
        return self._bestiary.get(self.id) and stored(self.app, self.id)

    def _edit_copy(self, id: str) -> None:
        self.app.go(route_to("bestiary", id), replace=True)
        self.app.go(route_to("bestiary", id, "edit"))
