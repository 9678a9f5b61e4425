"""The way in and out for lists, and the way back from an import."""

from functools import partial

import flet as ft

from larpref.exchange.lists.writer import entries, write_list, write_template
from larpref.game.identity import in_step
from larpref.game.importing.batches import last_import
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.ui.files import dated_name, picking, save_file
from larpref.ui.holder import sees_private
from larpref.ui.screen import Screen
from larpref.wording.clocks import when

FORMATS = ("xlsx", "csv")


class ListsScreen(Screen):
    _private = False

    def title(self) -> str:
        return self.t("lists.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        people = [record.person for record in self.app.service(Registry).records()]
        held = t("lists.held", people=len(people), items=sum(len(person.gear) for person in people))
        exports = [
            kit.button(t(f"lists.export.{each}"), partial(self.export, each), enabled=bool(people))
            for each in FORMATS
        ]
        templates = [
            kit.button(t(f"lists.template.{each}"), partial(self.template, each)) for each in FORMATS
        ]
        undo, private = [], []
        if last := last_import(self.app.service(Registry)):
            made = when(t, self.app.journal, last.at)
            undo.append(kit.list_row(t("imports.undo"), self.ask_undo, detail=made, icon="undo"))
        if sees_private(self.app) and any(person.private for person in people):
            label, detail = t("imports.private"), t("imports.private.about")
            private.append(
                kit.switch(label, self._private, partial(setattr, self, "_private"), detail=detail)
            )
        return [
            kit.empty("table_view", held, t("lists.about")),
            *undo,
            kit.section(t("lists.template")),
            kit.grid(templates),
            kit.section(t("lists.export")),
            *private,
            kit.grid(exports),
        ]

    def dock(self) -> list[ft.Control]:
        pick = self.kit.primary(self.t("lists.pick"), lambda: None, icon="upload_file")
        return [picking(self.app, pick, self.preview)]

    def preview(self, name: str, content: bytes) -> None:
        from larpref.ui.screens.lists.preview import previewing

        self.app.open(previewing(self.app, name, content))

    def ask_undo(self) -> None:
        t, last = self.t, last_import(self.app.service(Registry))
        if last is None:
            return
        names = ", ".join(last.kept[:10]) + "…" * bool(last.kept[10:])
        kept = [t("imports.undo.kept", names=names)] if last.kept else []
        if last.drafts:
            text = " ".join([t("imports.undo.people", n=len(last.people)), *kept])
            self.app.confirm(t("imports.undo"), text, self.undo, danger=True)
        else:
            self.app.alert(" ".join(kept))

    async def undo(self) -> None:
        app, last = self.app, last_import(self.app.service(Registry))
        if last and await app.save(*last.drafts) and await app.save(*in_step(app.journal, last.people)):
            app.toast(self.t("imports.undone"))

    async def export(self, extension: str) -> None:
        app = self.app
        content = write_list(
            entries(app.service(Registry)),
            current_rules(app.journal),
            self.t,
            extension,
            private=self._private,
        )
        await save_file(app, dated_name(app, self.t("lists.file.list"), extension), content)

    async def template(self, extension: str) -> None:
        name = f"{self.t('lists.file.template')}.{extension}"
        await save_file(self.app, name, write_template(self.t, extension, current_rules(self.app.journal)))
