"""Where an organiser starts: what waits for them, and the game's tools."""

from collections import Counter
from functools import partial

import flet as ft

from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.game.log import Log
from larpref.game.registry import Registry
from larpref.ui.screen import Screen
from larpref.ui.screens.log import open_note
from larpref.ui.screens.more import MENU, menu_rows


class OrganiserScreen(Screen):
    def title(self) -> str:
        return game_of(self.app.journal).name or self.t("holder.role.organiser")

    def body(self) -> list[ft.Control]:
        app, kit, t = self.app, self.kit, self.t
        entries, registry = app.service(Log).entries(), app.service(Registry)
        waiting = sum(entry.waiting for entry in entries)
        people = Counter(map(registry.status, registry.records()))
        desk = t("holder.organiser.desk", done=people["done"], n=people.total(), flagged=people["flagged"])
        sheets = len(app.service(Characters).listings())
        rows = {
            "/log": (t("log.title"), t("holder.organiser.entries", n=len(entries)), "history_edu"),
            "/desk": (t("menu.desk"), desk if people else t("menu.desk.help"), "how_to_reg"),
            "/sheets": (t("sheets.title"), t("holder.organiser.sheets", n=sheets), "shield"),
        }
        controls = [
            kit.list_row(label, partial(app.go, route), detail=detail, icon=icon)
            for route, (label, detail, icon) in rows.items()
        ]
        if waiting:
            label, go = t("holder.organiser.waiting", n=waiting), partial(app.go, "/log/kind/referral")
            controls.insert(0, kit.primary(label, go, icon="flag"))
        tools = [entry for entry in MENU["menu.organisers"] if entry.route not in rows]
        return [*controls, kit.section(t("holder.organiser.tools")), *menu_rows(app, tools)]

    def dock(self) -> list[ft.Control]:
        return [self.kit.big(self.t("log.note"), partial(open_note, self.app), icon="edit_note")]
