"""Who is done, waiting and flagged, and the search that finds or adds the next person."""

from collections import Counter
from functools import partial
from typing import Any

import flet as ft

from larpref.game.records import PRESENCES, Presence, Record
from larpref.game.registry import PEOPLE, name_key
from larpref.larp.gear import Person
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.desk.parts import PRESENCE_ICONS, STATUSES, DeskScreen
from larpref.ui.screens.desk.search import matching, searched_text
from larpref.ui.screens.sheets.names import checked_name
from larpref.ui.syncing import may_write
from larpref.ui.widgets.buttons import BIG, Button

MOST_FACTIONS = 40
LINKS = {"lists": "table_view", "merge": "merge", "printing": "print"}


class DashboardScreen(DeskScreen):
    tabs = True
    page_size = 7

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.query, self.page = "", 0
        self.only: str | None = None
        self.presence: Presence | None = None
        self.faction = ""
        self._records: dict[str, Record] = {}
        self._texts: dict[str, str] = {}
        self._statuses: dict[str, str] = {}

    def title(self) -> str:
        return self.t("desk.title")

    def body(self) -> list[ft.Control]:
        kit = self.kit
        self.counts = {status: self.counter(status, icon) for status, (icon, _) in STATUSES.items()}
        self.warning, self.list = kit.slot(), kit.slot(spacing=0)
        self.field = search = kit.field(
            self.t("desk.search"),
            self.query,
            on_change=self.search,
            on_submit=self.submit,
            icon="search",
            capitalization=ft.TextCapitalization.SENTENCES,
            autocorrect=False,
        )
        search.expand = True
        self.filters = kit.icon_button(
            "filter_list", self.t("desk.filters"), self.pick_filters, selected=False
        )
        self.refresh()
        finder = kit.row(search, self.filters)
        return [kit.grid(list(self.counts.values())), finder, kit.column(self.warning, self.list, spacing=0)]

    def counter(self, status: str, icon: str) -> Button:
        return self.kit.big("…", partial(self.filter, status), icon=icon, stacked=True, size=18)

    def actions(self) -> list[ft.Control]:
        return [
            self.kit.icon_button(icon, self.t(f"desk.{name}"), partial(self.app.go, f"/{name}"))
            for name, icon in LINKS.items()
        ]

    def refresh(self) -> None:
        """The registry audits again only those who changed."""
        rules, records = self.rules, self.registry.records()
        self._statuses = {record.id: self.registry.status(record, rules) for record in records}
        shown = sorted(map(self.identity.shown, records), key=lambda each: (fold(each.person.name), each.id))
        self._records = {record.id: record for record in shown}
        self._texts = {record.id: searched_text(record.person) for record in shown}
        staff = self.staff
        doubts = sum(len(each.choices(private=staff)) for each in records) + len(self.registry.namesakes())
        self.warning.show(*([self.conflicts(doubts)] if doubts else []))
        self.turn(self.page)

    def conflicts(self, count: int) -> ft.Control:
        label, go = self.t("desk.conflicts_count", n=count), partial(self.app.go, "/desk/conflicts")
        return self.kit.danger(label, go, icon="call_split")

    def kept(self) -> list[str]:
        """Those of the chosen presence and faction."""
        return [
            id
            for id, record in self._records.items()
            if self.presence in (None, record.presence)
            and (not self.faction or name_key(self.faction) == name_key(record.person.faction))
        ]

    def found(self) -> list[str]:
        """A search looks through everyone, so that a filter never leads to adding a person twice.

        Private notes come last of all: one person's emergency contact is often another player.
        """
        if not self.query.strip():
            return [id for id in self.kept() if self.only in (None, self._statuses[id])]
        ids = matching(self._texts, self.query)
        if not ids and self.staff:
            notes = ((id, " ".join(each.person.private.values())) for id, each in self._records.items())
            return matching({id: f"{self._texts[id]} {fold(text)}" for id, text in notes if text}, self.query)
        return sorted(ids, key=lambda id: not self.has_ticket(id))

    def has_ticket(self, id: str) -> bool:
        return self._records[id].person.ticket.casefold() == self.query.strip().casefold()

    def turn(self, page: int) -> None:
        kit, t, found = self.kit, self.t, self.found()
        name = " ".join(self.query.split())
        totals = Counter(self._statuses[id] for id in (self._records if name else self.kept()))
        for status, button in self.counts.items():
            label = t(f"desk.count.{status}", n=totals[status])
            button.set(label=label, selected=status == self.only and not name)
        chosen = (
            ""
            if name
            else " · ".join(
                filter(None, (self.presence and t(f"desk.presence.{self.presence}"), self.faction))
            )
        )
        self.filters.set(selected=bool(chosen))
        kit.set(self.warning, visible=not name)
        shown, self.page, pages = kit.page_of(found, page, self.page_size)
        rows = [self.row(self._records[id]) for id in shown]
        if chosen:
            clear = partial(self.narrow, None, "")
            rows.insert(0, kit.button(chosen, clear, icon="close", name=t("desk.clear_filter", what=chosen)))
        rows += kit.pager(self.page, pages, self.turn)
        if name and may_write(self.app, PEOPLE):
            again = any(fold(name) == fold(self._records[id].person.name) for id in found)
            label = t("desk.add_namesake" if again else "desk.add_person", name=name)
            add = kit.big(label, self.add, icon="person_add", kind="secondary" if found else "primary")
            rows.append(ft.Container(add, margin=ft.Margin.only(top=8)))
        elif not self._records:
            rows.append(kit.empty("how_to_reg", t("desk.empty"), t("desk.empty_detail")))
            rows.append(kit.big(t("desk.import"), partial(self.app.go, "/lists"), icon=LINKS["lists"]))
        elif not found:
            rows.append(kit.empty("search_off", t("desk.nobody")))
        self.list.show(*rows)

    def row(self, record: Record) -> ft.Control:
        kit, t, person = self.kit, self.t, record.person
        gone = t("desk.presence.gone") if record.presence == "gone" else ""
        player = "" if person.player == person.name else person.player
        badge = self.status_badge(self.registry.record(record.id))
        if mark := self.medical_mark(person):
            badge = kit.row(mark, badge, spacing=6, tight=True)
        detail = " · ".join(filter(None, (player, person.ticket, person.faction, gone)))
        return kit.list_row(person.name, partial(self.open, record.id), detail=detail, trailing=badge)

    def pick_filters(self) -> None:
        """Tapping the lit choice clears it."""

        def choice(label: str, n: int, presence: Presence | None, faction: str, **more: Any) -> ft.Control:
            return kit.button(
                t("desk.of", name=label, what=n), partial(self.narrow, presence, faction), **more
            )

        kit, t, records = self.kit, self.t, self._records.values()
        here = Counter(record.presence for record in records)
        presences = [
            choice(
                t(f"desk.presence.{each}"),
                here[each],
                None if lit else each,
                self.faction,
                selected=lit,
                icon=PRESENCE_ICONS[each],
                stacked=True,
                size=16,
                height=BIG,
            )
            for each in PRESENCES
            for lit in [each == self.presence]
        ]
        names = {name_key(record.person.faction): record.person.faction for record in records}
        sizes = Counter(filter(None, (name_key(record.person.faction) for record in records)))
        factions = [
            choice(names[key], n, self.presence, "" if lit else names[key], selected=lit, size=16)
            for key, n in sorted(sizes.most_common(MOST_FACTIONS))
            for lit in [key == name_key(self.faction)]
        ]
        more = [kit.section(t("desk.field.faction")), kit.grid(factions, 2)] if factions else []
        self.app.panel(t("desk.filters"), kit.grid(presences), *more)

    def narrow(self, presence: Presence | None, faction: str) -> None:
        self.app.close_panel()
        self.presence, self.faction = presence, faction
        self.turn(0)

    def filter(self, status: str) -> None:
        self.only = None if self.only == status else status
        self.turn(0)

    def search(self, query: str) -> None:
        self.query = query
        self.turn(0)

    async def submit(self, query: str) -> None:
        """Enter opens the only match or the ticket that was typed, or adds a name that matches nobody.

        A mistyped ticket is no name.
        """
        self.search(query)
        if not query.strip():
            return
        found = self.found()
        if len(exact := [*filter(self.has_ticket, found)] or found) == 1:
            self.open(exact[0])
        elif not found and not any(word[-1].isdigit() for word in query.split()[:1]):
            await self.add()

    async def add(self) -> None:
        id, draft = self.registry.add(Person(name=checked_name(self.query)))
        if await self.app.save(draft):
            self.open(id)

    def open(self, id: str) -> None:
        if self.query:
            self.query, self.page = "", 0
        self.app.go(route_to("desk", id))
