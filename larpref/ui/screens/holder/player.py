"""Where a player starts until they have a sheet."""

from functools import partial

import flet as ft

from larpref.ui import holder
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.holder import open_job, players
from larpref.ui.screens.log.picker import pick_name
from larpref.ui.syncing import line_of


def choose_sheet(app: App) -> None:
    async def choose(id: str) -> None:
        if id:
            await holder.keep(app, **{holder.SHEET: id})
            await open_job(app)

    names = {row.id: row.name for row in players(app)}
    pick_name(app, app.t("holder.my_sheet"), names, choose, nobody=app.t("common.cancel"))


class PlayerScreen(Screen):
    @property
    def _awaited(self) -> str | None:
        """The sheet that a hub is to send."""
        if (line := line_of(self.app)) is None:
            return None
        return line.invitation.sheet if line.invitation else line.client.link.sheet

    def refresh(self) -> None:
        app = self.app
        if (id := self._awaited) and any(row.id == id for row in players(app)):
            app.go(route_to("play", id), replace=True)
        else:
            super().refresh()

    def title(self) -> str:
        return self.t("holder.my_sheet")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        controls = [kit.empty("qr_code_scanner", t("holder.player.welcome"), t("holder.player.detail"))]
        if self._awaited:
            controls = [kit.empty("cloud_download", t("phone.sheet_coming"), t("phone.sheet_coming.detail"))]
        if players(self.app):
            controls.append(
                kit.button(t("holder.player.pick"), partial(choose_sheet, self.app), icon="shield")
            )
        return controls

    def dock(self) -> list[ft.Control]:
        kit, t, go = self.kit, self.t, self.app.go
        return [
            kit.button(
                t("holder.player.create"), partial(go, "/sheets/new", replace=True), icon="person_add"
            ),
            kit.primary(
                t("holder.player.scan"), partial(go, "/codes"), icon="qr_code_scanner", height=96, size=28
            ),
        ]
