"""The desk as a table beside the open person, worked from the keyboard."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import flet as ft

from larpref.game.characters import SHEETS
from larpref.game.records import Record
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.desk.dashboard import DashboardScreen
from larpref.ui.screens.desk.decision import let_in, passed
from larpref.ui.screens.desk.person import PersonScreen
from larpref.ui.screens.hq.rows import cell, line
from larpref.ui.screens.hq.state import Counts
from larpref.ui.widgets.base import Action, assign, give_focus, is_shown, redraw
from larpref.ui.widgets.buttons import CLEAR, Button, Tappable

ROW_HEIGHT = 37
AROUND_ROWS = 312
"""The height of all that lies above and below the rows."""
COLUMNS = {"name": 4, "player": 3, "ticket": 2, "faction": 2}
STATUS_WIDTH = 128
AROUND_SEARCH = 1030
KEYS = ("move", "open", "accept", "safe", "next")


class Cells(NamedTuple):
    id: str
    texts: tuple[str, ...]
    status: str
    private: tuple[tuple[str, str], ...]


class OpenPerson(PersonScreen):
    """Drawn again only if this person changed: a blow elsewhere must not swallow a click."""

    def __init__(self, app: App, id: str, leave: Action) -> None:
        super().__init__(app, id)
        self._leave = leave

    def body(self) -> list[ft.Control]:
        self._drawn = self._basis()
        return super().body()

    def refresh(self) -> None:
        if self._basis() != self._drawn:
            super().refresh()

    def to_dashboard(self) -> None:
        self._leave()

    async def accept(self, *, all_safe: bool) -> None:
        """As the main button would. Someone who has been let in makes way for the next."""
        if self.stage() == "passed":
            self._leave()
        elif self.record.refused:
            self.check_again()
        else:
            await let_in(self.app, self.record, passed(self.record.carried) if all_safe else None)

    def _basis(self) -> object:
        record = self.registry.record(self.id)
        in_play = bool(self.app.journal.live(SHEETS + self.identity.sheet_id(self.id)))
        return record, self.identity.shown(record), self.rules.digest, self.rules.changes(), in_play


class NobodyOpen(Screen):
    def title(self) -> str:
        return ""

    def body(self) -> list[ft.Control]:
        return [self.kit.empty("keyboard", self.t("hq.desk.nobody"), self.t("hq.desk.nobody_detail"))]

    def refresh(self) -> None:
        pass


class DeskTable(DashboardScreen):
    """The search field keeps the focus, so every shortcut is a key that types nothing."""

    def __init__(self, app: App, on_open: Callable[[], object]) -> None:
        super().__init__(app)
        self._on_open = on_open
        self.cursor = ""
        self.person: OpenPerson | None = None
        self._revision = -1
        self._focused = self._roaming = False

    @property
    def beside(self) -> Screen:
        return self.person or NobodyOpen(self.app)

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.page_size = max(5, int((self.app.page.height or 0) - AROUND_ROWS * kit.scale) // ROW_HEIGHT)
        self._in_view: dict[Cells, Tappable] = {}
        self._revision, self._focused = -1, False
        counts, _, rows = super().body()
        # Rewriting the first letter loses those that a fast typist has entered meanwhile.
        self.field.on_submit = self.field.capitalization = None
        self.field.autofocus = self._has_keys()
        self.field.on_focus = self.app.handler(partial(self._note_focus, True))
        self.field.on_blur = self.app.handler(partial(self._note_focus, False))
        heads = [kit.caption(t(f"desk.field.{key}"), expand=share) for key, share in COLUMNS.items()]
        head = line(kit, ft.Container(width=18), *heads, ft.Container(width=STATUS_WIDTH), vertical=2)
        return [counts, kit.column(head, rows, spacing=0)]

    def actions(self) -> list[ft.Control]:
        """With a screen reader on, a field among what scrolls loses the focus when the rows overflow."""
        width = min(480, (self.app.page.width or 0) - AROUND_SEARCH)
        assign(self.field, expand=None, width=width, dense=True)
        return [self.field, self.filters, *super().actions()]

    def counter(self, status: str, icon: str) -> Button:
        return self.kit.button("…", partial(self.filter, status), icon=icon, height=36, size=17)

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        keys = (
            kit.row(
                kit.badge(t(f"hq.key.{key}")), kit.caption(t(f"hq.key.{key}.does")), spacing=4, tight=True
            )
            for key in KEYS
        )
        return [ft.Row(list(keys), spacing=14, run_spacing=4, wrap=True)]

    def refresh(self) -> None:
        if self._revision != (revision := self.app.service(Counts).desk_revision):
            self._revision = revision
            super().refresh()
        if self.person and self.registry.record(self.person.id).removed:
            self._show_person(None)

    def turn(self, page: int) -> None:
        """The cursor stays on its person if they are on this page, or else goes to its first."""
        self._built, self._in_view = self._in_view, {}
        super().turn(page)
        ids = [cells.id for cells in self._in_view]
        self._point(self.cursor if self.cursor in ids else next(iter(ids), ""))

    def row(self, record: Record) -> ft.Control:
        person, status = record.person, self._statuses[record.id]
        texts = (person.name, person.player, person.ticket, person.faction)
        cells = Cells(record.id, texts, status, tuple(person.private.items()))
        self._in_view[cells] = self._built.get(cells) or self._row(cells)
        return self._in_view[cells]

    def search(self, query: str) -> None:
        if query != self.query:
            self.cursor = ""
            super().search(query)

    def open(self, id: str) -> None:
        self._point(id)
        if not (self.person and self.person.id == id):
            self._show_person(OpenPerson(self.app, id, self.next))

    def next(self) -> None:
        """After a search, an empty one. Otherwise the person on the following row."""
        if self.query:
            self.kit.set(self.field, value="")
            self.search("")
            self._show_person(None)
            return
        if self.person and self.person.id == self.cursor:
            self.move(1)
        following = self.person and self.cursor not in ("", self.person.id)
        self._show_person(OpenPerson(self.app, self.cursor, self.next) if following else None)

    def move(self, by: int) -> None:
        if found := self.found():
            at = found.index(self.cursor) + by if self.cursor in found else 0
            at = max(0, min(at, len(found) - 1))
            self._point(found[at])
            if at // self.page_size != self.page:
                self.turn(at // self.page_size)

    def action_for(self, key: ft.KeyboardEvent) -> Action | None:
        self._roaming |= key.key == "Tab"
        if self._roaming and key.key != "Escape":
            return None
        if key.key in ("Enter", "Numpad Enter"):
            return partial(self._enter, accept=key.ctrl or key.meta, all_safe=key.shift)
        steps = {"Arrow Up": -1, "Arrow Down": 1, "Page Up": -self.page_size, "Page Down": self.page_size}
        if key.key in steps:
            return partial(self.move, steps[key.key])
        return self._escape if key.key == "Escape" else None

    def keep_focus(self) -> None:
        """Unless Tab took it elsewhere."""
        if self._focused or self._roaming or self.app.shell.panels:
            return
        if self._has_keys() and is_shown(self.field):
            give_focus(self.app.page, self.field)

    def _has_keys(self) -> bool:
        """On a tablet, the focus would bring the keyboard up."""
        platform = self.app.page.platform
        return not (platform and platform.is_mobile())

    def _escape(self) -> None:
        if not self._roaming:
            self.next()
        self._roaming = False

    async def _enter(self, *, accept: bool, all_safe: bool) -> None:
        """Only someone who is both open and under the cursor is accepted. Anyone else is first shown."""
        self.search(self.field.value)
        if accept and self.person and self.person.id == self.cursor:
            await self.person.accept(all_safe=all_safe)
        elif self.cursor:
            self.open(self.cursor)
        elif not accept:
            await self.submit(self.query)

    def _note_focus(self, focused: bool) -> None:
        self._focused = focused
        self._roaming &= not focused

    def _show_person(self, person: OpenPerson | None) -> None:
        if person is not self.person:
            self.person = person
            self._on_open()

    def _point(self, id: str) -> None:
        self.cursor = id
        for cells, row in self._in_view.items():
            lit = cells.id == id
            if assign(row, selected=lit):
                assert isinstance(row.box.content, ft.Row)
                row.box.bgcolor = self.palette.raised if lit else CLEAR
                row.box.content.controls[0].opacity = float(lit)
                redraw(row, same_size=True)

    def _row(self, cells: Cells) -> Tappable:
        kit, record = self.kit, self.registry.record(cells.id)
        shares = zip(cells.texts, COLUMNS.values(), strict=True)
        texts = [cell(kit, text, share, bold=not n) for n, (text, share) in enumerate(shares)]
        marks = filter(None, (self.medical_mark(record.person), self.status_badge(record)))
        status = kit.row(*marks, spacing=4, width=STATUS_WIDTH, alignment=ft.MainAxisAlignment.END)
        box = line(
            kit, kit.icon("play_arrow", color=self.palette.accent, size=18), *texts, status, vertical=0
        )
        box.height = ROW_HEIGHT
        return Tappable(kit, box, partial(self.open, cells.id))
