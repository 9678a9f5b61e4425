"""What importing a file would change in the bestiary, before anything is written."""

import flet as ft

from larpref.exchange.bestiary_lists import preview
from larpref.exchange.bestiary_lists.columns import GAINED
from larpref.exchange.bestiary_lists.plan import Plan, plan_import
from larpref.exchange.bestiary_lists.reader import read_creatures
from larpref.game.bestiary import Creature
from larpref.game.rules import current_rules
from larpref.reading import excerpt
from larpref.ui.app import App
from larpref.ui.files import picking
from larpref.ui.screens.lists.paged import PreviewBase

LINES_SHOWN, CARDS_SHOWN = 10, 4


class ImportPreview(PreviewBase):
    def __init__(self, app: App, name: str, content: bytes) -> None:
        """Refuses a file that is no bestiary."""
        super().__init__(app)
        self.name, self._content = name, content
        self._rules = current_rules(app.journal)
        self._listed = read_creatures(content, self._rules)
        self.settled = False

    def plan(self) -> Plan:
        """Made again each time, since another window may write during the preview."""
        if (rules := current_rules(self.app.journal)) != self._rules:
            self._rules, self._listed = rules, read_creatures(self._content, rules)
        return plan_import(self.app.journal, self._listed, self._rules)

    def refresh(self) -> None:
        if not self.settled:
            self.rebuild()

    def body(self) -> list[ft.Control]:
        kit, t, plan = self.kit, self.t, self.plan()
        columns = self._listed.columns
        read = sum(each.field not in (None, GAINED) for each in columns)
        label = t("imports.columns.read", read=read, n=len(columns))
        return [
            kit.text(excerpt(self.name), bold=True),
            self.verdict(plan),
            kit.list_row(label, self.show_columns, icon="view_column"),
            *self.group("lists.bad_rows", [each.message(t) for each in plan.faults], self.line, LINES_SHOWN),
            *(kit.banner(note.message(t)) for note in self._listed.notes),
            *self.group(
                "roster.flagged", preview.flagged_lines(t, self._rules, plan), self.line, LINES_SHOWN
            ),
            *([] if plan.faults else self.changes(plan)),
        ]

    def dock(self) -> list[ft.Control]:
        if self.plan().drafts:
            return [self.kit.primary(self.t("lists.apply"), self.apply, icon="check")]
        again = self.kit.big(self.t("lists.pick_again"), lambda: None, icon="upload_file")
        return [picking(self.app, again, self.replace)]

    def verdict(self, plan: Plan) -> ft.Control:
        kit, t = self.kit, self.t
        if plan.faults or not plan.creatures:
            return kit.banner(t("lists.blocked" if plan.faults else "roster.no_creature"), "danger")
        return kit.banner(
            t("roster.imported", **plan.counts) if plan.drafts else t("lists.nothing_new"), "good"
        )

    def changes(self, plan: Plan) -> list[ft.Control]:
        return [
            *self.group("roster.changed", plan.changed, self.changed, CARDS_SHOWN),
            *self.group("roster.added", plan.added, self.added, CARDS_SHOWN),
            *self.group("roster.unchanged", [each.name for each in plan.unchanged], self.line, LINES_SHOWN),
        ]

    def added(self, creature: Creature) -> ft.Control:
        return self.card(creature.name, preview.creature_lines(self.t, self._rules, creature))

    def changed(self, pair: tuple[Creature, Creature]) -> ft.Control:
        return self.card(pair[1].name, preview.change_lines(self.t, self._rules, *pair))

    def show_columns(self) -> None:
        t, lines = self.t, preview.column_lines(self.t, self._rules, self._listed.columns)
        done = self.kit.primary(t("imports.to_preview"), self.app.close_panel)
        about = self.kit.caption(t("roster.columns"))
        self.app.panel(t("imports.columns"), about, self.line("\n".join(lines)), pinned=[done])

    def replace(self, name: str, content: bytes) -> None:
        self.app.open(ImportPreview(self.app, name, content), replace=True)

    async def apply(self) -> None:
        if self.settled or not (plan := self.plan()).drafts:
            return
        self.settled = await self.app.save(*plan.drafts)
        if self.settled:
            self.app.back()
            self.app.toast(self.t("roster.imported", **plan.counts))
