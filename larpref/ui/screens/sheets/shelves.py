"""What is kept out of play: templates to spawn from, and characters put away."""

from functools import partial

import flet as ft

from larpref.game.characters import Characters, Listing
from larpref.game.rules import current_rules
from larpref.larp.sheet import Sheet
from larpref.ui.screen import Screen
from larpref.ui.screens.sheets.create import MAX_BAND
from larpref.ui.screens.sheets.immunities import immunity_words
from larpref.ui.screens.sheets.names import copies
from larpref.ui.screens.sheets.templates import maxima, templates_of
from larpref.wording.larp import weakness_text
from larpref.wording.terms import trait_words


class TemplatesScreen(Screen):
    def title(self) -> str:
        return self.t("sheets.templates")

    def body(self) -> list[ft.Control]:
        rows = [
            self.kit.list_row(
                sheet.name, partial(self.offer, id, sheet), detail=self.summary(sheet), icon="bookmark"
            )
            for id, sheet in templates_of(self.app, current_rules(self.app.journal)).items()
        ]
        return rows or [
            self.kit.empty("bookmarks", self.t("sheets.no_templates"), self.t("sheets.templates_how"))
        ]

    def summary(self, sheet: Sheet) -> str:
        rules = current_rules(self.app.journal)
        lines = [maxima(self.app, rules, sheet)]
        if sheet.traits:
            lines.append(", ".join(trait_words(self.t, rules, sheet.traits)))
        if sheet.immunities:
            lines.append(
                self.t("sheets.immune_to", words=", ".join(immunity_words(self.t, rules, sheet.immunities)))
            )
        if sheet.weaknesses:
            lines.append(self.t("sheets.weak_to", words=", ".join(map(weakness_text, sheet.weaknesses))))
        return "\n".join(lines)

    def offer(self, id: str, sheet: Sheet) -> None:
        app, kit, t = self.app, self.kit, self.t
        characters = app.service(Characters)

        async def spawn() -> None:
            if await app.save(*copies(characters, current_rules(app.journal), sheet, count.value)):
                app.go("/sheets")

        def remove() -> None:
            app.close_panel()
            forget = partial(app.save, characters.remove_template(id))
            app.confirm(sheet.name, t("sheets.remove_template"), forget, yes=t("common.delete"), danger=True)

        count = kit.stepper(t("sheets.count"), 1, low=1, high=MAX_BAND)
        buttons = [kit.big(t("common.delete"), remove, kind="danger"), kit.primary(t("sheets.spawn"), spawn)]
        app.panel(sheet.name, kit.caption(self.summary(sheet)), count, kit.grid(list(buttons)))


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
