"""Who a person is: real name, ticket, faction, skills, kept columns and, for staff, private notes."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.records import DETAIL, OWN, SECRET, SKILL, slot_values
from larpref.larp.gear import ABOUT
from larpref.larp.skill_text import read_skill, slot_kind, split_skills
from larpref.ui.app import App
from larpref.ui.screens.desk.parts import DeskScreen, has_medical_note
from larpref.ui.screens.desk.saving import save
from larpref.ui.screens.sheets.names import checked_name

MAX_TEXT = 2000


class AboutScreen(DeskScreen):
    """What is entered stays in attributes that no reload stores, since some of it is private."""

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self._seen = self.registry.record(id)
        self._opened = {OWN + field: "" for field in ABOUT} | {
            slot: text
            for slot, text in slot_values(self._seen.person)
            if slot.startswith((OWN, SKILL, DETAIL))
        }
        people = [record.person for record in self.registry.records()]
        for header in (header for person in people for header in person.details):
            self._opened.setdefault(DETAIL + header, "")
        if self.staff:
            headers = dict.fromkeys(header for person in people for header in person.private)
            if not any(has_medical_note({header: header}) for header in headers):
                headers[self.t("desk.medical")] = None
            self._opened |= {SECRET + each: self._seen.person.private.get(each, "") for each in headers}
        self._texts = dict(self._opened)

    def title(self) -> str:
        return self._seen.person.name

    def refresh(self) -> None:
        """What is being entered is left alone."""

    def unsaved(self) -> bool:
        return bool(self.changes())

    def changes(self) -> dict[str, str | None]:
        typed = ((slot, text) for slot, text in self._texts.items() if text != self._opened.get(slot, ""))
        return {slot: text.strip() or None for slot, text in typed}

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        controls = self.fields(OWN) + self.fields(SKILL) + self.fields(DETAIL)
        if self.staff:
            controls += [kit.section(t("desk.private")), kit.caption(t("desk.private_detail"))]
            controls += self.fields(SECRET)
        return [*controls, kit.button(t("desk.add_field"), self.add_field, icon="add")]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("common.save"), self.save, icon="check")]

    def fields(self, prefix: str) -> list[ft.Control]:
        return [
            self.kit.field(
                self.field_name(slot),
                text,
                on_change=partial(self._texts.__setitem__, slot),
                multiline=prefix != OWN,
            )
            for slot, text in self._texts.items()
            if slot.startswith(prefix)
        ]

    def add_field(self) -> None:
        def submit(_: str = "") -> None:
            self._texts.setdefault((SECRET if secret.on else DETAIL) + checked_name(entry.value), "")
            self.app.close_panel()
            self.rebuild()

        kit, t = self.kit, self.t
        entry = kit.field(t("desk.field_title"), on_submit=submit)
        secret = kit.switch(t("desk.private"), False, detail=t("desk.private_detail"))
        controls = [entry, secret] if self.staff else [entry]
        self.app.panel(t("desk.add_field"), *controls, kit.primary(t("common.confirm"), submit))

    async def save(self) -> None:
        changes: dict[str, str | None] = self.changes()
        for slot, text in changes.items():
            if text and slot.startswith(OWN):
                changes[slot] = checked_name(text)
            elif text and slot.startswith(SKILL):
                changes[slot] = text = " ".join(text.split())
                read_skill(text, slot_kind(slot.removeprefix(SKILL)), self.rules)
                if split_skills(text)[1:]:
                    raise Refusal("skills.one_a_field", name=self.field_name(slot))
            elif text and len(text) > MAX_TEXT:
                raise Refusal("desk.too_long", what=self.field_name(slot), limit=MAX_TEXT)
        if not changes or await save(self.app, *self.registry.write(self._seen.id, changes, seen=self._seen)):
            self.settled = True
            self.app.back()
