"""A weapon, a shield or an object: its measure, and at once its class and PS."""

import flet as ft

from larpref.errors import Refusal
from larpref.larp.audit import audit_gear
from larpref.larp.gear import Gear
from larpref.names import stem
from larpref.rulebook.measures import parse_measure
from larpref.ui.app import App
from larpref.ui.screens.desk.editor import Editor
from larpref.ui.screens.desk.keypad import AREAS, LENGTHS, Keypad
from larpref.ui.screens.desk.parts import Verdict
from larpref.wording.larp import capital

WEAPONS = ("arme", "hast", "arc")
MEASURED = (*WEAPONS, "bouclier")


class ItemScreen(Editor):
    def __init__(self, app: App, id: str, key: str | None = None, kind: str = "arme") -> None:
        super().__init__(app, id, key, kind=kind)
        self.shield = self.values["kind"] == "bouclier"
        self.by_area = self.shield and self.rules.shields_by_area
        self.keypad = Keypad(self.values.get("size"), AREAS if self.by_area else LENGTHS, self.review)
        self.opened = self.entered()

    def entered(self) -> object:
        return super().entered(), self.keypad.text

    def body(self) -> list[ft.Control]:
        kit, t, kind = self.kit, self.t, self.values["kind"]
        self.verdict = Verdict(kit)
        self.review()
        kinds = {each: capital(t(f"audit.kind.{each}")) for each in WEAPONS}
        material = self.choice("material", self.materials(("metal", "wood", "leather", "other")))
        return [
            *([kit.segmented(kinds, kind, self.declare)] if kind in WEAPONS else []),
            self.verdict.control,
            self.foam(),
            *self.claims(),
            self.captioned(t("desk.material"), material),
        ]

    def dock(self) -> list[ft.Control]:
        save = self.kit.primary(self.t("common.save" if self.key else "desk.add"), self.save, icon="check")
        if self.values["kind"] not in MEASURED:
            return [save]
        label = "area" if self.by_area else "diameter" if self.shield else "length"
        return [*self.keypad.build(self.kit, self.t(f"desk.{label}")), save]

    def declare(self, kind: str) -> None:
        """A default name follows the kind."""
        if stem(self.values["name"]) == capital(self.t(f"audit.kind.{self.values['kind']}")):
            self.values["name"] = ""
        self.put("kind", kind)
        self.retitle()

    def gear(self) -> Gear:
        text = self.keypad.text
        return super().gear().but(size=str(parse_measure(text)) if text else None)

    def unmeasured(self) -> bool:
        return self.values["kind"] in ("arme", "hast", "bouclier") and not self.keypad.text

    def review(self) -> None:
        if self.unmeasured():
            self.verdict.say(self.t("desk.measure"), self.t("desk.measure_detail"))
            return
        try:
            self.verdict.show(audit_gear(self.gear(), self.rules), self.rules)
        except Refusal as refusal:
            self.verdict.say(self.t("desk.measure"), refusal.message(self.t))

    async def save(self) -> None:
        gear = self.gear()
        unchanged = self.key and gear == self.carried[self.key]
        if unchanged or await self.app.save(self.registry.put_gear(self.id, gear, self.key)):
            self.close()
