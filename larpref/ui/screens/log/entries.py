"""The log, newest first, with its filters."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.games import game_of
from larpref.game.log import KINDS, Entry, Log
from larpref.journal import Draft
from larpref.ui.app import App
from larpref.ui.files import dated_name, save_file
from larpref.ui.holder import sees_private, signed, signer
from larpref.ui.screen import Screen
from larpref.ui.screens.log import ICONS, open_note
from larpref.ui.screens.log.note import NoteScreen
from larpref.ui.screens.log.picker import pick_name
from larpref.wording.log import byline, entry_text, heading, marks, matching

PAGE = 15
WITHDRAWN = "withdrawn"


class LogScreen(Screen):
    def __init__(self, app: App, *, kind: str = "", about: str = "") -> None:
        super().__init__(app)
        self._log = app.service(Log)
        self.filters = {"kind": kind, "about": about, "by": ""}
        self.query, self.page = "", 0

    def title(self) -> str:
        return self.t("log.title")

    def actions(self) -> list[ft.Control]:
        return [self.kit.icon_button("print", self.t("log.print"), self._print)]

    def body(self) -> list[ft.Control]:
        kit = self.kit
        self._buttons = {
            key: kit.button("-", partial(self._open_filter, key), size=16, height=48, selected=False)
            for key in self.filters
        }
        search = kit.field(self.t("log.search"), self.query, on_change=self._search, icon="search")
        self._tools, self._list = (
            kit.column(search, kit.grid(list(self._buttons.values()))),
            kit.slot(spacing=6),
        )
        self._shown: object = None
        self.refresh()
        return [self._tools, self._list]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("log.note"), self._note, icon="edit_note")]

    def refresh(self) -> None:
        trusted, name = sees_private(self.app), signer(self.app)
        entries = reversed(self._log.entries(withdrawn=True))
        self._entries = [entry for entry in entries if trusted or entry.kind != "injury" or entry.by == name]
        self.kit.set(self._tools, visible=bool(self._entries))
        self._show()

    def _found(self) -> list[Entry]:
        kind, about, by = self.filters.values()
        return [
            entry
            for entry in matching(self.t, self._entries, self.query)
            if bool(entry.withdrawn) == (kind == WITHDRAWN)
            and kind in ("", WITHDRAWN, entry.kind)
            and about in ("", entry.about)
            and by in ("", entry.by)
        ]

    def _show(self) -> None:
        kit, t, found = self.kit, self.t, self._found()
        for key, value in self.filters.items():
            label = self._choices(key).get(value) or self._log.name_of(value) if value else ""
            self._buttons[key].set(label=label or t(f"log.column.{key}"), selected=bool(value))
        rows, self.page, pages = self.kit.page_of(found, self.page, PAGE)
        if (shown := (rows, self.page, pages, bool(self._entries))) == self._shown:
            return
        self._shown = shown
        if rows:
            self._list.show(*kit.pager(self.page, pages, self._turn), *map(self._card, rows))
        else:
            self._list.show(self._nothing())

    def _nothing(self) -> ft.Control:
        if self._entries:
            return self.kit.empty("search_off", self.t("log.no_match"))
        return self.kit.empty("history_edu", self.t("log.empty"), self.t("log.empty_detail"))

    def _card(self, entry: Entry) -> ft.Control:
        kit, t, palette, journal = self.kit, self.t, self.palette, self.app.journal
        color = {"warning": palette.warning, "injury": palette.danger}.get(entry.kind, palette.accent)
        title = kit.title(heading(t, entry), size=20, expand=True)
        lines: list[ft.Control] = [kit.row(kit.icon(ICONS[entry.kind], color=color, size=22), title)]
        if text := entry_text(t, entry):
            lines.append(kit.text(text, size=15, max_lines=4, overflow=ft.TextOverflow.ELLIPSIS))
        lines.append(kit.caption(" · ".join([byline(t, journal, entry), *marks(t, journal, entry)])))
        edge = palette.accent if entry.waiting else None
        return kit.card(*lines, on_tap=partial(self._open, entry), edge=edge, padding=10, spacing=3)

    def _open(self, entry: Entry) -> None:
        app, kit, t, log = self.app, self.kit, self.t, self._log

        def marking(draft: Callable[[Entry, str], Draft]) -> Callable[[], object]:
            async def mark(by: str) -> None:
                if await app.save(draft(entry, by)):
                    app.close_panel()

            return partial(signed, app, mark)

        if entry.kind == "referral":
            mark = marking(partial(log.deal_with, done=entry.waiting))
            buttons = [
                kit.big(t("log.note"), partial(open_note, app, entry.about, entry_text(t, entry))),
                kit.primary(t("log.deal" if entry.waiting else "log.reopen"), mark),
            ]
        elif entry.withdrawn:
            buttons = [kit.primary(t("log.restore"), marking(partial(log.withdraw, withdrawn=False)))]
        else:
            buttons = [
                kit.big(t("log.withdraw"), marking(log.withdraw), kind="danger"),
                kit.primary(t("log.correct"), lambda: app.open(NoteScreen(app, entry=entry))),
            ]
        notes = [byline(t, app.journal, entry), *marks(t, app.journal, entry)]
        notes += [t("log.earlier", text=text) for text in entry.earlier]
        text = kit.text(entry_text(t, entry))
        app.panel(heading(t, entry), text, *map(kit.caption, notes), kit.grid(buttons))

    def _choices(self, key: str) -> dict[str, str]:
        if key == "kind":
            return {kind: self.t(f"log.kind.{kind}") for kind in (*KINDS, WITHDRAWN)}
        if key == "about":
            return {entry.about: entry.name for entry in self._entries if entry.about and entry.name}
        return {entry.by: entry.by for entry in self._entries if entry.by}

    def _open_filter(self, key: str) -> None:
        def choose(value: str) -> None:
            self.filters[key] = value
            self._turn(0)

        pick_name(self.app, self.t(f"log.column.{key}"), self._choices(key), choose, nobody=self.t("log.all"))

    def _search(self, query: str) -> None:
        self.query = query
        self._turn(0)

    def _turn(self, page: int) -> None:
        self.page = page
        self._show()
        self.scroll_to_top()

    def _note(self) -> None:
        about = self.filters["about"]
        open_note(self.app, about if about and self._log.name_of(about) else "")

    async def _print(self) -> None:
        """What the filters leave, oldest first."""
        from larpref.exchange.log_page import log_page

        app = self.app
        page = log_page(self.t, app.journal, self._found()[::-1], game=game_of(app.journal).name)
        await save_file(app, dated_name(app, self.t("log.file"), "html"), page.encode(errors="replace"))
