"""Changing the role and the name."""

from functools import partial

import flet as ft

from larpref.ui import holder
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.holder import open_job, own_sheet, players
from larpref.ui.screens.holder.player import choose_sheet
from larpref.ui.screens.holder.welcome import Welcome
from larpref.ui.syncing import rights_of


def holder_row(app: App) -> ft.Control:
    """Says who holds the phone, and leads here."""
    t, role = app.t, holder.role_of(app)
    who = " · ".join(filter(None, (role and t(f"holder.role.{role}"), holder.signer(app))))
    return app.kit.list_row(
        t("holder.title"), partial(app.go, "/holder"), detail=who or t("holder.unsaid"), icon="badge"
    )


class HolderScreen(Screen):
    tabs = False

    def title(self) -> str:
        return self.t("holder.title")

    def body(self) -> list[ft.Control]:
        app, kit, t = self.app, self.kit, self.t
        role, name = holder.role_of(app), holder.signer(app)
        rights = rights_of(app)
        roles = [*holder.open_roles(app), *[None] * (rights is None or rights.staff)]
        options = {each: t(f"holder.role.{each or 'none'}") for each in roles}
        reach = t("phone.role_given", role=t(f"hub.role.{rights.role}")) if rights else None
        controls: list[ft.Control] = [
            kit.segmented(options, role, self._choose, columns=2),
            kit.text(t(f"holder.role.{role or 'none'}.help")),
            kit.caption(reach or t("holder.all_reachable")),
        ]
        if role != "player" or name:
            ask = partial(holder.ask_name, app)
            controls.append(
                kit.list_row(t("desk.checker"), ask, detail=name or t("holder.unsaid"), icon="badge")
            )
        if role == "player" and (rows := players(app)):
            own = own_sheet(app)
            sheet = next((row.name for row in rows if row.id == own), t("holder.unsaid"))
            controls.append(
                kit.list_row(t("holder.my_sheet"), partial(choose_sheet, app), detail=sheet, icon="shield")
            )
        return controls

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("holder.start"), partial(open_job, self.app))]

    async def _choose(self, role: holder.Role | None) -> None:
        self.app.service(Welcome).asking = False
        try:
            await holder.keep(self.app, **{holder.ROLE: role, holder.ASKED: True})
        finally:
            self.refresh()
