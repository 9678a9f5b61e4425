"""The characters that are put away."""

from functools import partial

import flet as ft

from larpref.game.characters import Characters, Listing
from larpref.game.rules import current_rules
from larpref.ui.screen import Screen


class ArchiveScreen(Screen):
    def title(self) -> str:
        return self.t("sheets.archive")

    def body(self) -> list[ft.Control]:
        kit, t, name = self.kit, self.t, current_rules(self.app.journal).name
        rows = [
            kit.list_row(
                row.name,
                partial(self.offer, row),
                icon="inventory_2",
                detail="" if row.rulebook == name else t("sheets.under", rulebook=row.rulebook),
            )
            for row in reversed(self.app.service(Characters).listings(archived=True))
        ]
        return rows or [kit.empty("inventory_2", t("sheets.no_archive"), t("sheets.archive_how"))]

    def offer(self, row: Listing) -> None:
        back = partial(self.app.save, self.app.service(Characters).archive(row.id, archived=False))
        self.app.confirm(row.name, self.t("sheets.bring_back_detail"), back, yes=self.t("sheets.bring_back"))
