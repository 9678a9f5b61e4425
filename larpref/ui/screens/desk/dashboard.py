"""Who is done, waiting and flagged, and the search that finds or adds the next person."""

from collections import Counter
from functools import partial

import flet as ft

from larpref.game.records import Record
from larpref.larp.gear import Person
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.desk.parts import STATUSES, DeskScreen
from larpref.ui.screens.sheets.names import checked_name

PAGE = 7
LINKS = {"lists": "table_view", "merge": "merge", "printing": "print"}


def matching(names: dict[str, str], query: str) -> list[str]:
    """The ids whose folded name holds every word typed. Names with a word that starts so come first."""
    words = fold(query).split()
    found = [id for id, name in names.items() if all(word in name for word in words)]
    return sorted(found, key=lambda id: (not all(f" {w}" in f" {names[id]}" for w in words), names[id], id))


class DashboardScreen(DeskScreen):
    tabs = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.query, self.page = "", 0
        self.only: str | None = None
        self.records: dict[str, Record] = {}
        self.statuses: dict[str, str] = {}
        self.audited_under = self.rules

    def title(self) -> str:
        return self.t("desk.title")

    def body(self) -> list[ft.Control]:
        kit = self.kit
        self.counts = {
            status: kit.big("…", partial(self.filter, status), icon=icon, stacked=True, size=18)
            for status, (icon, _) in STATUSES.items()
        }
        self.warning, self.list = kit.slot(), kit.slot(spacing=0)
        search = kit.field(
            self.t("desk.search"),
            self.query,
            on_change=self.search,
            on_submit=self.submit,
            icon="search",
            capitalization=ft.TextCapitalization.SENTENCES,
            autocorrect=False,
        )
        self.refresh()
        return [kit.grid(list(self.counts.values())), search, kit.column(self.warning, self.list, spacing=0)]

    def actions(self) -> list[ft.Control]:
        return [
            self.kit.icon_button(icon, self.t(f"desk.{name}"), partial(self.app.go, f"/{name}"))
            for name, icon in LINKS.items()
        ]

    def refresh(self) -> None:
        """Only those who changed are audited again."""
        audited = self.records if self.audited_under == self.rules else {}
        records = {record.id: record for record in self.registry.records()}
        self.statuses = {
            id: self.statuses[id] if audited.get(id) is record else self.registry.status(record)
            for id, record in records.items()
        }
        self.records, self.audited_under = records, self.rules
        self.names = {id: fold(record.person.name) for id, record in records.items()}
        totals = Counter(self.statuses.values())
        for status, button in self.counts.items():
            button.set(label=self.t(f"desk.count.{status}", n=totals[status]))
        doubts = sum(len(each.conflicts) for each in self.records.values()) + len(self.registry.namesakes())
        self.warning.show(*([self.conflicts(doubts)] if doubts else []))
        self.turn(self.page)

    def conflicts(self, count: int) -> ft.Control:
        label, go = self.t("desk.conflicts_count", n=count), partial(self.app.go, "/desk/conflicts")
        return self.kit.danger(label, go, icon="call_split")

    def found(self) -> list[str]:
        """A search looks through everyone, so that a filter never leads to adding a person twice."""
        ids = matching(self.names, self.query)
        return ids if self.query.strip() else [id for id in ids if self.only in (None, self.statuses[id])]

    def turn(self, page: int) -> None:
        kit, t, found = self.kit, self.t, self.found()
        name = " ".join(self.query.split())
        for status, button in self.counts.items():
            button.set(selected=status == self.only and not name)
        kit.set(self.warning, visible=not name)
        pages = max(1, -(-len(found) // PAGE))
        self.page = min(page, pages - 1)
        rows = [self.row(self.records[id]) for id in found[self.page * PAGE :][:PAGE]]
        rows += kit.pager(self.page, pages, self.turn)
        if name:
            again = fold(name) in self.names.values()
            label = t("desk.add_namesake" if again else "desk.add_person", name=name)
            add = kit.big(label, self.add, icon="person_add", kind="secondary" if found else "primary")
            rows.append(ft.Container(add, margin=ft.Margin.only(top=8)))
        elif not self.records:
            rows.append(kit.empty("how_to_reg", t("desk.empty"), t("desk.empty_detail")))
            rows.append(kit.big(t("desk.import"), partial(self.app.go, "/lists"), icon=LINKS["lists"]))
        elif not found:
            rows.append(kit.empty("search_off", t("desk.nobody")))
        self.list.show(*rows)

    def row(self, record: Record) -> ft.Control:
        return self.kit.list_row(
            record.person.name, partial(self.open, record.id), trailing=self.status_badge(record)
        )

    def filter(self, status: str) -> None:
        self.only = None if self.only == status else status
        self.turn(0)

    def search(self, query: str) -> None:
        self.query = query
        self.turn(0)

    async def submit(self, query: str) -> None:
        """Enter opens the only match, or adds a name that matches nobody."""
        self.search(query)
        if query.strip() and not (found := self.found()):
            await self.add()
        elif query.strip() and len(found) == 1:
            self.open(found[0])

    async def add(self) -> None:
        id, draft = self.registry.add(Person(name=checked_name(self.query)))
        if await self.app.save(draft):
            self.open(id)

    def open(self, id: str) -> None:
        if self.query:
            self.query, self.page = "", 0
        self.app.go(route_to("desk", id))
