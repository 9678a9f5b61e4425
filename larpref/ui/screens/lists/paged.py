"""What the previews of imports share: the first entries of a part, then all of it a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import flet as ft

from larpref.ui.app import App
from larpref.ui.screen import Screen

T = TypeVar("T")


class PreviewBase(Screen):
    tabs = False

    def title(self) -> str:
        return self.t("lists.preview")

    def line(self, text: str) -> ft.Control:
        return self.kit.text(text, size=15)

    def card(self, name: str, lines: list[str]) -> ft.Control:
        kit = self.kit
        return kit.card(kit.text(name, bold=True), self.line("\n".join(lines)), padding=10, spacing=2)

    def group(
        self, key: str, entries: Sequence[T], show: Callable[[T], ft.Control], most: int
    ) -> list[ft.Control]:
        if not entries:
            return []
        title = self.t(key, n=len(entries))
        whole = self.see_all(title, lambda: self.app.open(PagedScreen(self.app, title, entries, show)))
        return [self.kit.section(title), *map(show, entries[:most]), *[whole] * (len(entries) > most)]

    def see_all(self, title: str, open: Callable[[], object]) -> ft.Control:
        label = self.t("imports.see_all")
        return self.kit.button(label, open, name=f"{label} · {title}", height=48, size=17)


class PagedScreen(Screen, Generic[T]):
    tabs = False

    def __init__(
        self, app: App, title: str, entries: Sequence[T], show: Callable[[T], ft.Control], size: int = 25
    ) -> None:
        super().__init__(app)
        self._title, self._entries, self._show, self._size = title, entries, show, size
        self.page = 0

    def title(self) -> str:
        return self._title

    def body(self) -> list[ft.Control]:
        return [*map(self._show, self._entries[self.page * self._size :][: self._size])]

    def dock(self) -> list[ft.Control]:
        pages = -(-len(self._entries) // self._size)
        done = self.kit.primary(self.t("imports.to_preview"), self.app.back)
        return [*self.kit.pager(self.page, pages, self.turn), done]

    def turn(self, page: int) -> None:
        self.page = page
        self.rebuild()
        self.scroll_to_top()
