"""What every screen that shows a scanned code has."""

from functools import partial

import flet as ft

from larpref.game.rules import current_rules
from larpref.rulebook import Rulebook
from larpref.ui.screen import Screen
from larpref.ui.screens.codes.changes import Change


class Received(Screen):
    tabs = False

    @property
    def rules(self) -> Rulebook:
        return current_rules(self.app.journal)

    def dock(self) -> list[ft.Control]:
        again = partial(self.app.go, "/codes", replace=True)
        return [self.kit.big(self.t("codes.scan.again"), again, icon="qr_code_scanner")]

    def refresh(self) -> None:
        self.rebuild()

    def change_rows(self, changes: list[Change]) -> list[ft.Control]:
        rows = [self.kit.list_row(change.label, detail=change.text(self.t)) for change in changes]
        return self.titled("codes.changes", rows)

    def titled(self, key: str, rows: list[ft.Control]) -> list[ft.Control]:
        return [self.kit.section(self.t(key)), self.kit.column(*rows, spacing=0)] if rows else []
