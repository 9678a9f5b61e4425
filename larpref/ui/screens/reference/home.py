"""The search field, and the groups to browse while it is empty."""

from functools import partial

import flet as ft

from larpref.reference.entries import Group
from larpref.reference.library import LARP
from larpref.reference.search import MAX_CHARACTERS
from larpref.rulebook import DEFAULT
from larpref.tabletop import SYSTEMS
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.reference import book_of
from larpref.ui.screens.reference.entry import hit_card, open_entry
from larpref.wording.terms import say

FIRST_HITS = 6
DOCKED_GROUPS = 9
"""More would leave no room for the entries: they are then chosen from a panel."""


class ReferenceScreen(Screen):
    query = ""
    show_all = False

    def __init__(self, app: App, book: str) -> None:
        super().__init__(app)
        self.book = book
        self.group = book_of(app, book).groups[0].id

    def title(self) -> str:
        return self.t("reference.title") + ("" if self.book == LARP else f" · {SYSTEMS[self.book]}")

    def actions(self) -> list[ft.Control]:
        app, kit, label = self.app, self.kit, self.t("reference.books")

        def choose() -> None:
            books = [
                kit.big(name, partial(app.go, route_to("reference", key))) for key, name in SYSTEMS.items()
            ]
            app.panel(label, kit.grid(books, 2))

        drill = kit.icon_button("school", self.t("drill.title"), partial(app.go, "/drill"))
        return [drill, kit.icon_button("casino", label, choose)] if self.book == LARP else []

    def body(self) -> list[ft.Control]:
        self.results = self.kit.slot(*self._results())
        return [self.results]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        hint = book_of(self.app, self.book).rules.reference.hint if self.book == LARP else None
        self.groups = kit.column(*self._choice_of_group())
        self.groups.visible = not self._searching
        self.field = kit.field(
            t("reference.search"),
            self.query,
            on_change=self._search,
            hint=say(t, hint) if hint else None,
            icon="search",
            autocorrect=False,
            expand=True,
        )
        clear = kit.icon_button("close", t("reference.clear"), self._clear)
        return [self.groups, kit.row(self.field, clear)]

    def refresh(self) -> None:
        self.results.show(*self._results())
        self.kit.set(self.groups, visible=not self._searching)

    @property
    def _searching(self) -> bool:
        return bool(self.query.strip())

    def _results(self) -> list[ft.Control]:
        book = book_of(self.app, self.book)
        if not self._searching:
            group = next((group for group in book.groups if group.id == self.group), book.groups[0])
            # Another game's notice says what cannot be relied on. The default's can wait below its entries.
            about, entries = self._about(), self._group(group)
            return [*entries, *about] if book.rules.name == DEFAULT else [*about, *entries]
        hits = book.search(self.query)
        if not hits:
            return [
                self.kit.empty("search_off", self.t("reference.nothing"), self.t("reference.nothing.help"))
            ]
        controls = [
            hit_card(self.app, self.book, hit) for hit in (hits if self.show_all else hits[:FIRST_HITS])
        ]
        if rest := len(hits) - len(controls):
            controls.append(self.kit.button(self.t("reference.more", count=rest), self._show_all))
        return controls

    def _choice_of_group(self) -> list[ft.Control]:
        kit, label = self.kit, self.t("reference.groups")
        options = {group.id: group.title for group in book_of(self.app, self.book).groups}
        if self.group not in options:
            self.group = next(iter(options))
        if len(options) <= DOCKED_GROUPS:
            return [kit.segmented(options, self.group, self._browse, columns=3)] if len(options) > 1 else []

        def pick(key: str) -> None:
            self.app.close_panel()
            self._browse(key)

        def choose() -> None:
            self.app.panel(label, kit.grid([kit.button(v, partial(pick, k)) for k, v in options.items()], 2))

        return [kit.button(label, choose)]

    def _about(self) -> list[ft.Control]:
        rules = book_of(self.app, self.book).rules
        if self.book != LARP or not rules.about:
            return []
        heading, about = say(self.t, rules.heading), say(self.t, rules.about)
        return [self.kit.caption(self.t("ref_larp.about", name=heading, text=about))]

    def _group(self, group: Group) -> list[ft.Control]:
        buttons = [
            self.kit.button(entry.title, partial(open_entry, self.app, self.book, entry.id), size=18)
            for entry in group.entries
        ]
        return [self.kit.section(group.title), self.kit.grid(buttons, 2)]

    def _browse(self, group: str) -> None:
        self.group = group
        self.refresh()
        self.scroll_to_top()

    def _search(self, query: str) -> None:
        self.query, self.show_all = query[:MAX_CHARACTERS], False
        self.refresh()
        self.scroll_to_top()

    def _clear(self) -> None:
        self.kit.set(self.field, value="")
        self._search("")

    def _show_all(self) -> None:
        self.show_all = True
        self.refresh()
