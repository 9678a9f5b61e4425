"""Finding a sheet by its character, or by what the desk knows of whoever plays it."""

from functools import partial

import flet as ft

from larpref.game.characters import Characters, Listing
from larpref.game.identity import Identity
from larpref.game.records import Record
from larpref.game.registry import Registry
from larpref.larp.gear import ABOUT
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.sheets.names import in_order
from larpref.ui.screens.sheets.nobody import nobody
from larpref.ui.widgets.base import give_focus

SHOWN = 12


class Finder:
    """What is known at one moment. Make another when the journal changes."""

    def __init__(self, app: App) -> None:
        identity = app.service(Identity)
        self.people = {identity.sheet_id(record.id): record for record in app.service(Registry).records()}
        """By the id of their sheet."""
        self._words: dict[str, str] = {}

    def about(self, id: str) -> str:
        person = self.people[id].person if id in self.people else None
        return " · ".join(filter(None, (getattr(person, field, "") for field in ABOUT)))

    def finds(self, words: list[str], id: str, name: str) -> bool:
        """`words` are folded, and may come in any order."""
        if id not in self._words:
            self._words[id] = fold(f"{name} {self.about(id)}")
        return all(word in self._words[id] for word in words)


class FindScreen(Screen):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.query = ""

    def title(self) -> str:
        return self.t("sheets.find")

    def body(self) -> list[ft.Control]:
        self.results = self.kit.slot(spacing=0)
        self.refresh()
        field = self.kit.field(self.t("sheets.find_by"), self.query, on_change=self.search, icon="search")
        if not self.query:
            give_focus(self.app.page, field)
        return [field, self.results]

    def refresh(self) -> None:
        self._finder, self._listed = Finder(self.app), in_order(self.app.service(Characters).listings())
        self.search(self.query)

    def search(self, query: str) -> None:
        """Those who have no sheet in play come last, so that a referee learns why."""
        self.query, finder, words = query, self._finder, fold(query).split()
        playing = {row.id for row in self._listed}
        rows = [partial(self.sheet, row) for row in self._listed if finder.finds(words, row.id, row.name)]
        rows += [
            partial(self.person, id, record)
            for id, record in finder.people.items()
            if words and id not in playing and finder.finds(words, id, record.person.name)
        ]
        shown = [row() for row in rows[:SHOWN]]
        if more := len(rows[SHOWN:]):
            shown.append(ft.Container(self.kit.caption(self.t("play.others", n=more)), padding=10))
        if not shown:
            shown.append(
                self.kit.empty("search_off", self.t("sheets.no_match")) if words else nobody(self.app)
            )
        self.results.show(*shown)

    def sheet(self, row: Listing) -> ft.Control:
        go = partial(self.app.go, route_to("play", row.id))
        return self.kit.list_row(row.name, go, detail=self._finder.about(row.id), icon="shield")

    def person(self, id: str, record: Record) -> ft.Control:
        app, t = self.app, self.t
        if record.refused or record.decision is None:
            why = t("sheets.find_refused" if record.refused else "sheets.find_expected")
        elif missing := app.service(Identity).missing(record.id):
            why = missing.message(t)
        else:
            why = t("sheets.find_away" if app.service(Characters).exists(id) else "sheets.find_unhanded")
        return self.kit.list_row(
            record.person.name,
            partial(app.go, route_to("desk", record.id)),
            detail="\n".join(filter(None, [self._finder.about(id), why])),
            icon="block" if record.refused else "how_to_reg",
        )
