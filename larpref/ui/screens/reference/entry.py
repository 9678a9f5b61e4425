"""One entry: its answer, then its points from the firmest to the least."""

from functools import partial

import flet as ft

from larpref.basis import Basis
from larpref.reference.entries import Entry, Point
from larpref.reference.library import LARP
from larpref.reference.search import Hit
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.reference import book_of


def open_entry(app: App, book: str, entry_id: str) -> None:
    app.go(route_to("reference", *([] if book == LARP else [book]), entry_id))


def mark(app: App, point: Point) -> ft.Control:
    """The badge that says where a point comes from."""
    return app.kit.basis(Basis.HOUSE if point.house_rule else point.basis)


def hit_card(app: App, book: str, hit: Hit) -> ft.Control:
    kit, point = app.kit, hit.point or hit.entry.answer
    return kit.card(
        kit.row(kit.title(hit.entry.title, size=22, expand=True), mark(app, point)),
        kit.text(point.text),
        on_tap=partial(open_entry, app, book, hit.entry.id),
    )


class EntryScreen(Screen):
    def __init__(self, app: App, book: str, entry_id: str) -> None:
        super().__init__(app)
        self.book, self.entry_id = book, entry_id

    def title(self) -> str:
        return book_of(self.app, self.book).entries[self.entry_id].title

    def body(self) -> list[ft.Control]:
        kit, entries = self.kit, book_of(self.app, self.book).entries
        entry = entries[self.entry_id]
        controls = [
            kit.card(
                kit.text(entry.answer.text, size=21, bold=True),
                kit.row(mark(self.app, entry.answer)),
                *self._source(entry),
                edge=self.palette.accent,
            )
        ]
        kinds = [[point for point in entry.points if point.house_rule]]
        kinds += [[p for p in entry.points if p.basis is basis and not p.house_rule] for basis in Basis]
        for points in filter(None, kinds):
            texts = (kit.text(line, size=17) for point in points for line in point.text.split("\n"))
            controls.append(kit.card(kit.row(mark(self.app, points[0])), *texts, spacing=12))
        if names := [name for name in entry.names if fold(name) not in fold(entry.title)]:
            controls.append(kit.caption(self.t("reference.names", names=", ".join(names))))
        links = [
            kit.button(entries[other].title, partial(open_entry, self.app, self.book, other), size=17)
            for other in entry.related
        ]
        return (
            [*controls, kit.section(self.t("reference.related")), kit.grid(links, 2)] if links else controls
        )

    def _source(self, entry: Entry) -> list[ft.Control]:
        house = entry.answer.house_rule
        if entry.section:
            key = "referee.section.house" if house else "reference.section"
            return [self.kit.caption(self.t(key, section=entry.section))]
        return [self.kit.caption(self.t("reference.by_organisers"))] if house else []
