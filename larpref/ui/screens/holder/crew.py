"""Where a crew member starts until they play a creature."""

from functools import partial

import flet as ft

from larpref.ui.screen import Screen
from larpref.ui.screens.more import MONSTERS, menu_rows


class CrewScreen(Screen):
    def title(self) -> str:
        return self.t("holder.role.crew")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        sheets = kit.list_row(t("holder.crew.sheets"), partial(self.app.go, "/sheets"), icon="shield")
        rows = [*menu_rows(self.app, [each for each in MONSTERS if each.route != "/massacre"]), sheets]
        return [kit.text(t("holder.crew.detail")), kit.column(*rows, spacing=0)]

    def dock(self) -> list[ft.Control]:
        scan = partial(self.app.go, "/codes")
        return [
            self.kit.primary(self.t("holder.crew.scan"), scan, icon="qr_code_scanner", height=96, size=28)
        ]

    def refresh(self) -> None:
        """Nothing here comes from the journal."""
