"""Headquarters on a phone: what waits, the orders, and a way to each pane."""

from functools import partial

import flet as ft

from larpref.game.games import game_of
from larpref.ui.app import App
from larpref.ui.office import organises
from larpref.ui.screen import Screen
from larpref.ui.screens.hq import PANES
from larpref.ui.screens.hq.orders import Orders
from larpref.ui.screens.hq.rows import Kept
from larpref.ui.screens.hq.state import Counts, Roll, board_of, serving
from larpref.ui.screens.log import open_note
from larpref.ui.screens.more import GAMES, MENU, MONSTERS, menu_rows


def summary(app: App, pane: str) -> str:
    """A pane in one line."""
    t, counts = app.t, app.service(Counts)
    if pane == "board":
        players = sum(not case.sheet.monster for case in board_of(app).casualties.values())
        return t("hq.board.summary", n=players, awaited=len(counts.awaited))
    if pane == "desk" and (people := counts.statuses):
        return t("holder.organiser.desk", done=people["done"], n=people.total(), flagged=people["flagged"])
    if pane == "log":
        return t("holder.organiser.entries", n=counts.entries)
    if pane == "devices" and serving(app) and organises(app):
        return t("hq.devices.summary", n=sum(not row["revoked"] for row in app.service(Roll).devices or ()))
    if pane == "tools":
        return t("holder.organiser.sheets", n=counts.sheets)
    return t("menu.desk.help") if pane == "desk" else t("hq.pane.devices.help")


class ToolsScreen(Screen):
    def title(self) -> str:
        return self.t("hq.pane.tools")

    def body(self) -> list[ft.Control]:
        sheets = self.kit.list_row(self.t("sheets.title"), partial(self.app.go, "/sheets"), icon="shield")
        tools = [entry for entry in MENU["menu.organisers"] if entry.route not in ("/desk", "/hq")]
        return [sheets, *menu_rows(self.app, [*MONSTERS, GAMES, *tools])]

    def refresh(self) -> None:
        pass


class OverviewScreen(Screen):
    def title(self) -> str:
        return game_of(self.app.journal).name or self.t("hq.title")

    def body(self) -> list[ft.Control]:
        kit = self.kit
        self._orders, self._rows, self._list = Orders(self.app), Kept(self._row), kit.slot(spacing=0)
        self.refresh()
        tools = kit.section(self.t("hq.pane.tools")), *ToolsScreen(self.app).body()
        return [self._orders.control(columns=2), self._list, *tools]

    def dock(self) -> list[ft.Control]:
        return [self.kit.big(self.t("log.note"), partial(open_note, self.app), icon="edit_note")]

    def refresh(self) -> None:
        self._orders.refresh()
        values = [(pane, summary(self.app, pane)) for pane in PANES if pane != "tools"]
        if waiting := self.app.service(Counts).waiting:
            values.append(("waiting", self.t("holder.organiser.waiting", n=waiting)))
        if values != list(self._rows.controls):
            self._list.show(*self._rows.of(values))

    def _row(self, value: tuple[str, str]) -> ft.Control:
        (pane, text), kit, go = value, self.kit, self.app.go
        if pane == "waiting":
            button = kit.primary(text, partial(go, "/log/kind/referral"), icon="flag")
            return ft.Container(button, margin=ft.Margin.only(top=8))
        route = f"/{pane}" if pane in ("desk", "log") else f"/hq/{pane}"
        return kit.list_row(self.t(f"hq.pane.{pane}"), partial(go, route), detail=text, icon=PANES[pane])
