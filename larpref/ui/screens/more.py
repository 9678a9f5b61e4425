"""The last tab: a menu of everything that has no tab of its own."""

from functools import partial
from typing import NamedTuple

import flet as ft

from larpref.ui.app import App
from larpref.ui.holder import Role, role_of
from larpref.ui.screen import Screen
from larpref.ui.screens.announcements import in_menu
from larpref.ui.screens.holder.choice import holder_row


class Entry(NamedTuple):
    """`label` is a locale key; `<label>.help` is the line below it."""

    label: str
    icon: str
    route: str


MONSTERS = [
    Entry("menu.bestiary", "pets", "/bestiary"),
    Entry("menu.waves", "groups", "/waves"),
    Entry("menu.massacre", "balance", "/massacre"),
]
"""A player's menu leaves them out."""
GAMES = Entry("games.title", "event", "/games")
MENU: dict[str, list[Entry]] = {
    "settings.game": [
        Entry("menu.codes", "qr_code_scanner", "/codes"),
        Entry("phone.title", "hub", "/hub"),
        Entry("nearby.title", "sync_alt", "/nearby"),
        Entry("log.title", "history_edu", "/log"),
        Entry("menu.forge", "hardware", "/forge"),
        Entry("settings.house_rules", "tune", "/house_rules"),
        GAMES,
    ],
    "menu.monsters": MONSTERS,
    "menu.organisers": [
        Entry("menu.desk", "how_to_reg", "/desk"),
        Entry("menu.lists", "table_view", "/lists"),
        Entry("menu.merge", "merge", "/merge"),
        Entry("menu.printing", "print", "/printing"),
        Entry("adapt.title", "edit_note", "/rulebook"),
    ],
    "menu.between": [Entry("menu.drill", "school", "/drill"), Entry("menu.table", "casino", "/table")],
    "settings.device": [
        Entry("settings.title", "settings", "/settings"),
        Entry("offline.title", "offline_pin", "/offline"),
        Entry("menu.check", "fact_check", "/check"),
        Entry("backup.title", "save", "/backup"),
    ],
}
ANNOUNCEMENTS = Entry("notices.title", "campaign", "/announcements")
OVERVIEW = Entry("hq.title", "dashboard", "/hq")
_OFFICE = ("/lists", "/merge", "/printing", "/rulebook")
FOLDED: dict[Role | None, tuple[str, ...]] = {
    "player": (*_OFFICE, "/desk", "/log"),
    "crew": (*_OFFICE, "/desk"),
    "referee": ("/lists", "/printing", "/rulebook"),
    "desk": (*(entry.route for entry in MONSTERS), "/rulebook"),
}
"""What is not a role's job waits behind one row."""


def menu_rows(app: App, entries: list[Entry]) -> list[ft.Control]:
    return [
        app.kit.list_row(app.t(label), partial(app.go, route), detail=app.t(f"{label}.help"), icon=icon)
        for label, icon, route in entries
    ]


class MoreScreen(Screen):
    def title(self) -> str:
        return self.t("shell.more")

    def body(self) -> list[ft.Control]:
        kit, t, organises = self.kit, self.t, role_of(self.app) == "organiser" or self.app.device.office
        controls = [holder_row(self.app), *menu_rows(self.app, [OVERVIEW] if organises else [])]
        controls += menu_rows(self.app, [ANNOUNCEMENTS] if in_menu(self.app) else [])
        role, others = role_of(self.app), list[Entry]()
        for heading, entries in MENU.items():
            if entries is MONSTERS and role == "player":
                continue
            others += [entry for entry in entries if entry.route in FOLDED.get(role, ())]
            if own := [entry for entry in entries if entry not in others]:
                controls += [kit.section(t(heading)), *menu_rows(self.app, own)]
        if others:
            names, unfold = ", ".join(t(entry.label) for entry in others), partial(self._unfold, others)
            controls.append(kit.list_row(t("menu.others"), unfold, detail=names, icon="more_horiz"))
        return [*controls, self._colophon()]

    def _unfold(self, entries: list[Entry]) -> None:
        self.app.panel(self.t("menu.others"), self.kit.column(*menu_rows(self.app, entries), spacing=0))

    def _colophon(self) -> ft.Control:
        kit = self.kit
        return kit.column(
            kit.logo(72),
            kit.title("LARPREF", style=ft.TextStyle(letter_spacing=3), semantics_label="larpref"),
            kit.caption(self.t("settings.motto"), text_align=ft.TextAlign.CENTER),
            spacing=2,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
            margin=ft.Margin.only(top=36),
        )


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else MoreScreen(app)
