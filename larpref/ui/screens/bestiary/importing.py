"""The bestiary's way in from a spreadsheet, its way out, and the way back from an import."""

from functools import partial

import flet as ft

from larpref.exchange.bestiary_lists.plan import last_import
from larpref.exchange.bestiary_lists.writer import write_creatures, write_model
from larpref.game.bestiary import Bestiary
from larpref.game.rules import current_rules
from larpref.ui.files import dated_name, picking, save_file
from larpref.ui.screen import Screen
from larpref.ui.screens.bestiary.import_preview import ImportPreview
from larpref.wording.clocks import when

FORMATS = ("xlsx", "csv")
NAMES_SHOWN = 10


class ImportScreen(Screen):
    def title(self) -> str:
        return self.t("roster.title")

    def body(self) -> list[ft.Control]:
        kit, t, journal = self.kit, self.t, self.app.journal
        held = len(self.app.service(Bestiary).creatures(current_rules(journal)))
        models = [kit.button(t(f"lists.template.{each}"), partial(self.model, each)) for each in FORMATS]
        exports = [
            kit.button(t(f"lists.export.{each}"), partial(self.export, each), enabled=bool(held))
            for each in FORMATS
        ]
        undo = []
        if last := last_import(journal):
            made = when(t, journal, last.at)
            undo.append(kit.list_row(t("imports.undo"), self.ask_undo, detail=made, icon="undo"))
        return [
            kit.card(kit.text(t("roster.held", n=held), bold=True), kit.caption(t("roster.about"))),
            *undo,
            kit.section(t("lists.template")),
            kit.grid(models),
            kit.section(t("roster.export")),
            kit.grid(exports),
        ]

    def dock(self) -> list[ft.Control]:
        pick = self.kit.primary(self.t("lists.pick"), lambda: None, icon="upload_file")
        return [picking(self.app, pick, self.preview)]

    def preview(self, name: str, content: bytes) -> None:
        self.app.open(ImportPreview(self.app, name, content))

    def ask_undo(self) -> None:
        if last := last_import(self.app.journal):
            lines = (
                self.t(key, names=", ".join(names[:NAMES_SHOWN]) + "…" * bool(names[NAMES_SHOWN:]))
                for key, names in (("roster.undo.back", last.names), ("roster.undo.kept", last.kept))
                if names
            )
            self.app.confirm(self.t("imports.undo"), " ".join(lines), self.undo, danger=True)

    async def undo(self) -> None:
        if (last := last_import(self.app.journal)) and await self.app.save(*last.drafts):
            self.app.toast(self.t("imports.undone"))

    async def export(self, extension: str) -> None:
        app, rules = self.app, current_rules(self.app.journal)
        content = write_creatures(app.service(Bestiary).creatures(rules).values(), rules, self.t, extension)
        await save_file(app, dated_name(app, self.t("roster.file"), extension), content)

    async def model(self, extension: str) -> None:
        content = write_model(current_rules(self.app.journal), self.t, extension)
        await save_file(self.app, f"{self.t('roster.file.model')}.{extension}", content)
