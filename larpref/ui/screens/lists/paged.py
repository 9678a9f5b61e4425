"""A long part of a preview, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import flet as ft

from larpref.ui.app import App
from larpref.ui.screen import Screen

T = TypeVar("T")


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
