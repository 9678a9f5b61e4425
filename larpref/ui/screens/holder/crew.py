"""Where a crew member starts until they play a creature."""

from functools import partial

import flet as ft

from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.holder import own_monsters
from larpref.ui.screens.more import MONSTERS, menu_rows


class CrewScreen(Screen):
    def title(self) -> str:
        return self.t("holder.role.crew")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        sheets = kit.list_row(t("holder.crew.sheets"), partial(self.app.go, "/sheets"), icon="shield")
        rows = [*menu_rows(self.app, [each for each in MONSTERS if each.route != "/massacre"]), sheets]
        self._mine, self._shown = kit.slot(), list[tuple[str, str]]()
        self.refresh()
        return [self._mine, kit.text(t("holder.crew.detail")), kit.column(*rows, spacing=0)]

    def dock(self) -> list[ft.Control]:
        scan = partial(self.app.go, "/codes")
        return [
            self.kit.primary(self.t("holder.crew.scan"), scan, icon="qr_code_scanner", height=96, size=28)
        ]

    def refresh(self) -> None:
        """A creature that a wave gives them shows as it arrives."""
        if (mine := sorted((row.name, row.id) for row in own_monsters(self.app))) != self._shown:
            self._shown = mine
            self._mine.show(*(self._button(name, id) for name, id in mine))

    def _button(self, name: str, id: str) -> ft.Control:
        play = partial(self.app.go, route_to("play", id))
        return self.kit.primary(self.t("holder.crew.play", name=name), play, icon="play_arrow")
