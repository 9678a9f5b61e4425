"""Equipment lists: preview a file and import it whole, export the event's, or get a template."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from larpref.exchange.lists.reader import EquipmentList, read_list
from larpref.exchange.lists.writer import entries, write_list, write_template
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.larp.audit import audit_person
from larpref.reading import excerpt
from larpref.ui.app import App
from larpref.ui.files import dated_name, picking, save_file
from larpref.ui.screen import Screen
from larpref.wording.audit import finding_lines

FORMATS = ("xlsx", "csv")
NAMES_SHOWN = 15
"""Few enough that the findings below them start on the first screen."""
SHOWN = 200


class ListsScreen(Screen):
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
        return [
            kit.empty("table_view", held, t("lists.about")),
            kit.section(t("lists.template")),
            kit.grid(templates),
            kit.section(t("lists.export")),
            kit.grid(exports),
        ]

    def dock(self) -> list[ft.Control]:
        pick = self.kit.primary(self.t("lists.pick"), lambda: None, icon="upload_file")
        return [picking(self.app, pick, self.preview)]

    def preview(self, name: str, content: bytes) -> None:
        self.app.open(PreviewScreen(self.app, name, read_list(content, current_rules(self.app.journal))))

    async def export(self, extension: str) -> None:
        app = self.app
        content = write_list(entries(app.service(Registry)), current_rules(app.journal), self.t, extension)
        await save_file(app, dated_name(app, self.t("lists.file.list"), extension), content)

    async def template(self, extension: str) -> None:
        name = f"{self.t('lists.file.template')}.{extension}"
        await save_file(self.app, name, write_template(self.t, extension, current_rules(self.app.journal)))


class PreviewScreen(Screen):
    tabs = False

    def __init__(self, app: App, name: str, listed: EquipmentList) -> None:
        super().__init__(app)
        self.name, self.listed = name, listed
        self.applied = False

    def title(self) -> str:
        return self.t("lists.preview")

    def body(self) -> list[ft.Control]:
        kit, t, listed = self.kit, self.t, self.listed
        plan = plan_import(self.app.service(Registry), listed.people)
        rules = current_rules(self.app.journal)
        faults = [fault.message(t) for fault in listed.faults]
        findings = [
            f"{person.name} · {line}"
            for person in listed.people
            for line in finding_lines(t, audit_person(person, rules), rules)
        ]
        items = sum(len(person.gear) for person in listed.people)
        held = t("lists.held", people=len(listed.people), items=items)
        controls = [kit.card(kit.text(excerpt(self.name), bold=True), kit.caption(held))]
        if faults:
            controls += [kit.banner(t("lists.blocked"), "danger"), *self._group("bad_rows", faults)]
        elif not plan.drafts:
            controls.append(kit.banner(t("lists.nothing_new"), "good"))
        controls += [kit.banner(note.message(t)) for note in listed.notes]
        for key, names in (("added", plan.added), ("changed", plan.changed), ("unchanged", plan.unchanged)):
            controls += self._group(key, names, ", ", SHOWN if key == "changed" else NAMES_SHOWN)
        return controls + self._group("findings", findings)

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if self.listed.faults or not self.listed.people:
            again = kit.primary(t("lists.pick_again"), lambda: None, icon="upload_file")
            return [picking(self.app, again, self.replace)]
        return [kit.primary(t("lists.apply"), self.apply, icon="check")]

    def replace(self, name: str, content: bytes) -> None:
        self.listed, self.name = read_list(content, current_rules(self.app.journal)), name
        self.rebuild()

    async def apply(self) -> None:
        """Planned again, since another window may have written during the preview."""
        if self.applied:
            return
        plan = plan_import(self.app.service(Registry), self.listed.people)
        self.applied = await self.app.save(*plan.drafts)
        if self.applied:
            self.app.back()
            counts = {key: len(getattr(plan, key)) for key in ("added", "changed", "unchanged")}
            self.app.toast(self.t("lists.imported", **counts))

    def _group(
        self, key: str, lines: Sequence[str], between: str = "\n\n", most: int = SHOWN
    ) -> list[ft.Control]:
        if not lines:
            return []
        more = [self.t("lists.more", n=len(lines) - most)] if len(lines) > most else []
        text = self.kit.text(between.join([*lines[:most], *more]), size=15)
        return [self.kit.section(self.t(f"lists.{key}", n=len(lines))), text]


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else ListsScreen(app)
