"""The characters in play. Only those of the page in view are replayed."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.game.characters import Characters, Listing
from larpref.game.rules import current_rules, rules_unread
from larpref.game.waves import WAVES, Waves
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.holder import role_of
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.sheets.bell import Offer
from larpref.ui.screens.sheets.card import Card
from larpref.ui.screens.sheets.names import in_order
from larpref.ui.screens.sheets.nobody import nobody
from larpref.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from larpref.ui.screens.sheets.finder import Finder
    from larpref.ui.screens.waves.shared import Lines

PAGE = 8
MOST_WAITING = 30


class RosterScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.characters = app.service(Characters)
        self.query, self.kind, self.page = "", "all", 0
        self.phase: Button | None = None
        self._finder: Finder | None = None

    def title(self) -> str:
        return self.t("sheets.title")

    def actions(self) -> list[ft.Control]:
        t, go = self.t, self.app.go
        link = partial(self.kit.button, kind="quiet", stacked=True, width=60, height=48, size=14)
        archive = link(
            t("sheets.shelf"), partial(go, "/sheets/archive"), icon="inventory_2", name=t("sheets.archive")
        )
        if role_of(self.app) == "player":
            return [archive]
        return [
            link(t("waves.title"), partial(go, "/waves"), icon="groups"),
            link(t("waves.bestiary"), partial(go, "/bestiary"), icon="pets"),
            archive,
        ]

    def body(self) -> list[ft.Control]:
        self.cards: dict[tuple[str, str, bool], Card] = {}
        self.layout: object = None
        self.filters, self.list = self.kit.slot(spacing=6), self.kit.slot(spacing=5)
        self.elsewhere, self.waiting = self.kit.slot(), list[Listing]()
        self.rules, self.notice = current_rules(self.app.journal), self.kit.slot()
        self.waves = self.kit.slot()
        self._lines: Lines | None = None
        self.refresh()
        return [
            self.kit.column(self.notice, self.waves, self.filters, self.list, self.elsewhere, spacing=0),
            Offer(self.app),
        ]

    def dock(self) -> list[ft.Control]:
        kit, t, go = self.kit, self.t, self.app.go
        phase = kit.big(t("sheets.phase"), partial(go, "/sheets/phase"), icon="wb_twilight", expand=2)
        new = kit.primary(t("sheets.new"), partial(go, "/sheets/new"), icon="person_add", expand=3)
        phase.visible = current_rules(self.app.journal).phases is not None
        self.phase = phase
        return [kit.row(phase, new, spacing=6)]

    def refresh(self) -> None:
        rules, listed = current_rules(self.app.journal), in_order(self.characters.listings())
        if rules != self.rules:
            self.rules, self.cards, self.layout = rules, {}, None
            if self.phase:
                self.phase.set(visible=rules.phases is not None)
        if (unread := rules_unread(self.app.journal)) != bool(self.notice.controls):
            self.notice.show(*[self.kit.banner(self.t("update.rules"), "danger")] if unread else [])
        self._in_waves = self.show_waves()
        listed = [row for row in listed if row.id not in self._in_waves]
        everyone = [row for row in listed if row.rulebook == rules.name]
        self.show_waiting([row for row in listed if row.rulebook != rules.name])
        if len(everyone) <= PAGE:
            self.query, self.kind = "", "all"
            self.filters.show()
        elif not self.filters.controls:
            self.filters.show(*self.filter_controls())
        self._everyone, self._finder = everyone, None
        self.show_page()

    def show_waves(self) -> set[str]:
        """A running wave is one line. Gives the ids of the sheets that these lines stand for."""
        self._waves_due = None
        if not self.app.journal.streams(WAVES):
            return set()
        from larpref.ui.screens.waves.shared import Lines, running_lines

        running = [wave for wave in self.app.service(Waves).waves() if wave.running]
        lines, self._waves_due = running_lines(self.app, running)
        if self._lines is None:
            self._lines = Lines(self.app)
            self.waves.show(self._lines)
        self._lines.set(lines)
        self.kit.set(self._lines, margin=ft.Margin.only(bottom=6) if lines else 0)
        return {id for wave in running for id in wave.sheets.values()}

    def show_page(self) -> None:
        everyone = self._everyone
        found = self.found(everyone)
        shown, self.page, pages = self.kit.page_of(found, self.page, PAGE)
        keys = [(row.id, row.name, row.monster) for row in shown]
        self.cards = {key: self.cards.get(key) or Card(self.app, key[0]) for key in keys}
        due = [self._waves_due, *(card.update() for card in self.cards.values())]
        self.wake_at(min((instant for instant in due if instant is not None), default=None))
        if (layout := (keys, self.page, pages)) != self.layout or not keys:
            self.layout = layout
            cards = [card.control for card in self.cards.values()]
            if not cards and (everyone or not self._in_waves):
                cards = [self.nothing(bool(everyone))]
            self.list.show(*self.kit.pager(self.page, pages, self.turn), *cards)

    def show_waiting(self, rows: list[Listing]) -> None:
        """The sheets of other rulebooks, which open under their own."""
        if rows != self.waiting:
            self.waiting = rows
            label = self.t("sheets.waiting", n=len(rows))
            self.elsewhere.show(
                *[self.kit.list_row(label, self.list_waiting, icon="menu_book")] if rows else []
            )

    def list_waiting(self) -> None:
        app, t = self.app, self.t
        rows = [
            self.kit.list_row(
                row.name,
                partial(app.go, route_to("play", row.id)),
                detail=t("sheets.under", rulebook=row.rulebook),
            )
            for row in self.waiting[:MOST_WAITING]
        ]
        if more := len(self.waiting[MOST_WAITING:]):
            rows.append(self.kit.caption(t("play.others", n=more)))
        app.panel(t("sheets.waiting", n=len(self.waiting)), self.kit.text(t("sheets.waiting_detail")), *rows)

    def found(self, rows: list[Listing]) -> list[Listing]:
        rows = [row for row in rows if self.kind in ("all", "monsters" if row.monster else "players")]
        if not (words := fold(self.query).split()):
            return rows
        from larpref.ui.screens.sheets.finder import Finder

        finder = self._finder = self._finder or Finder(self.app)
        return [row for row in rows if finder.finds(words, row.id, row.name)]

    def nothing(self, filtered: bool) -> ft.Control:
        if filtered:
            return self.kit.empty("search_off", self.t("sheets.no_match"))
        return nobody(self.app)

    def filter_controls(self) -> list[ft.Control]:
        kinds = {kind: self.t(f"sheets.{kind}") for kind in ("all", "players", "monsters")}
        return [
            self.kit.field(self.t("sheets.search"), self.query, on_change=self.search, icon="search"),
            self.kit.segmented(kinds, self.kind, self.choose),
            ft.Container(),
        ]

    def search(self, query: str) -> None:
        self.query = query
        self.turn(0)

    def choose(self, kind: str) -> None:
        self.kind = kind
        self.turn(0)

    def turn(self, page: int) -> None:
        self.page = page
        self.show_page()
        self.scroll_to_top()
