"""The log, beside what waits for the organisers."""

import flet as ft

from larpref.game.log import Entry
from larpref.ui.screens.hq.state import Counts
from larpref.ui.screens.log.entries import LogScreen


class LogPane(LogScreen):
    """The log is read again only once it may have changed."""

    def body(self) -> list[ft.Control]:
        self._revision = -1
        return super().body()

    def refresh(self) -> None:
        if self._revision != (revision := self.app.service(Counts).log_revision):
            self._revision = revision
            super().refresh()


class WaitingPane(LogPane):
    """Oldest first, so that a new one pushes nothing."""

    def title(self) -> str:
        return self.t("hq.waiting")

    def actions(self) -> list[ft.Control]:
        return []

    def dock(self) -> list[ft.Control]:
        return []

    def body(self) -> list[ft.Control]:
        return super().body()[1:]

    def _found(self) -> list[Entry]:
        return [entry for entry in reversed(self._entries) if entry.waiting]

    def _nothing(self) -> ft.Control:
        return self.kit.empty("task_alt", self.t("hq.nothing_waits"))
