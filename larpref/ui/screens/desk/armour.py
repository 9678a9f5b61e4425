"""Armour and helmet, tapped on a body. They are stored as two items."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.larp.audit import audit_gear
from larpref.larp.gear import Gear
from larpref.ui.app import App
from larpref.ui.screens.desk.diagram import BARE, COVERED, FULL, LIMBS, Diagram
from larpref.ui.screens.desk.editor import Editor
from larpref.ui.screens.desk.parts import Verdict

MATERIALS = ("padded", "leather", "metal")
CLAIMS = ("ps", "enchantment", "foam_safe")


class ArmourScreen(Editor):
    """Only the number of covered limbs is stored, so a stored armour shows its arms first."""

    def __init__(self, app: App, id: str, key: str | None = None) -> None:
        super().__init__(app, id, key, kind="armure", torso=False, limbs=0, full_limbs=0, material=None)
        self.helmet_key = next((key for key, gear in self.carried.items() if gear.kind == "casque"), None)
        self.helmet = self.carried[self.helmet_key] if self.helmet_key else None
        self.helmet_material: str | None = self.helmet.material if self.helmet else None
        self.cover = {"torso": int(self.values["torso"]), "helmet": int(self.helmet is not None)}
        for n, limb in enumerate(LIMBS):
            covered = COVERED if n < self.values["limbs"] else BARE
            self.cover[limb] = FULL if n < self.values["full_limbs"] else covered
        self.opened = self.entered()

    def entered(self) -> object:
        return super().entered(), dict(self.cover), self.helmet_material

    def body(self) -> list[ft.Control]:
        kit, t, graded = self.kit, self.t, self.rules.full_limb_gives_two
        self.verdict, self.helmet_row = Verdict(kit), kit.slot()
        diagram = Diagram(kit, self.cover, self.review, full_limbs=graded)
        material = kit.segmented(
            self.materials(MATERIALS), self.values["material"], partial(self.put, "material"), columns=1
        )
        self.material_label = kit.caption()
        hint = kit.caption(t("desk.full_limb_hint" if graded else "desk.limb_hint"))
        self.review()
        side = kit.column(self.material_label, material, spacing=4, expand=True)
        return [kit.row(diagram.control, side), hint, self.helmet_row, *self.claims(), self.foam()]

    def dock(self) -> list[ft.Control]:
        label = self.t("common.save" if self.key or self.helmet else "desk.add")
        return [self.verdict.control, self.kit.primary(label, self.save, icon="check")]

    def worn(self) -> bool:
        return bool(self.values["torso"] or self.values["limbs"])

    def review(self) -> None:
        t, levels = self.t, [self.cover[limb] for limb in LIMBS]
        torso = bool(self.cover["torso"])
        self.values |= {"torso": torso, "limbs": 4 - levels.count(BARE), "full_limbs": levels.count(FULL)}
        label = "desk.main_material" if self.worn() and not torso else "desk.torso_material"
        self.kit.set(self.material_label, value=t(label))
        if bool(self.cover["helmet"]) != bool(self.helmet_row.controls):
            self.helmet_row.show(*([self.helmet_choice()] if self.cover["helmet"] else []))
        if self.worn() and self.values["material"] is None:
            self.verdict.say(t("desk.which_material"), t("desk.which_material_detail"))
        elif gear := self.gear() if self.worn() else self.new_helmet():
            self.verdict.show(audit_gear(gear, self.rules), self.rules)
        else:
            self.verdict.say(t("desk.tap_body"), t("desk.tap_body_detail"))

    def helmet_choice(self) -> ft.Control:
        def pick(material: str | None) -> None:
            self.helmet_material = material
            self.review()

        options: dict[str | None, str] = {key: self.t(f"desk.helmet.{key}") for key in ("leather", "metal")}
        return self.kit.segmented(options, self.helmet_material, pick)

    def new_helmet(self) -> Gear | None:
        """With no armour on screen, what is claimed there is claimed for the helmet."""
        if not self.cover["helmet"]:
            return None
        fields = dict(self.helmet) if self.helmet else {"name": self.free_name("casque"), "kind": "casque"}
        if not (self.key or self.worn()):
            fields |= {name: value for name in CLAIMS if (value := self.values.get(name)) is not None}
        return Gear.model_validate({**fields, "material": self.helmet_material})

    async def save(self) -> None:
        if self.worn() and self.values["material"] is None:
            raise Refusal("desk.material_missing")
        helmet = self.new_helmet()
        if helmet and not self.helmet and helmet.material is None:
            raise Refusal("desk.helmet_material_missing")
        pieces = ((self.key, self.gear() if self.worn() else None), (self.helmet_key, helmet))
        changes = [(key, gear) for key, gear in pieces if gear != (self.carried[key] if key else None)]
        if not changes or await self.app.save(self.registry.change_gear(self.id, changes)):
            self.close()
