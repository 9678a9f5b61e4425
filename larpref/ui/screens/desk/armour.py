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
from larpref.wording.audit import material_name
from larpref.wording.terms import capital, gauge_name

CLAIMS = ("ps", "enchantment", "foam_safe")


class ArmourScreen(Editor):
    """Only the number of covered limbs is stored, so a stored armour shows its arms first."""

    def __init__(self, app: App, id: str, key: str | None = None, kind: str = "") -> None:
        super().__init__(app, id, key, kind=kind, torso=False, limbs=0, full_limbs=0, material=None)
        helmets = {row.key: row for row in self.rules.checkin.acting_as("helmet")}
        self.helmet_key = next((key for key, gear in self.carried.items() if gear.kind in helmets), None)
        self.helmet = self.carried[self.helmet_key] if self.helmet_key else None
        self.helmet_kind = helmets[self.helmet.kind] if self.helmet else next(iter(helmets.values()), None)
        self.helmet_material: str | None = self.helmet.material if self.helmet else None
        self.cover = {"torso": int(self.values["torso"])}
        if self.helmet_kind:
            self.cover["helmet"] = int(self.helmet is not None)
        for n, limb in enumerate(LIMBS):
            covered = COVERED if n < self.values["limbs"] else BARE
            self.cover[limb] = FULL if n < self.values["full_limbs"] else covered
        self.opened = self.entered()

    def entered(self) -> object:
        return super().entered(), dict(self.cover), self.helmet_material

    def body(self) -> list[ft.Control]:
        kit, t, coverage = self.kit, self.t, self.kind.coverage
        graded = coverage is not None and coverage.full_limb is not None
        self.verdict, self.helmet_row = Verdict(kit), kit.slot()
        diagram = Diagram(kit, self.cover, self.review, full_limbs=graded)
        material = kit.segmented(
            self.materials(self.kind.offered),
            self.values["material"],
            partial(self.put, "material"),
            columns=1,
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
        if bool(self.helmet_materials()) != bool(self.helmet_row.controls):
            self.helmet_row.show(*([self.helmet_choice()] if self.helmet_materials() else []))
        if self.worn() and self.values["material"] is None:
            self.verdict.say(t("desk.which_material"), t("desk.which_material_detail"))
        elif gear := self.gear() if self.worn() else self.new_helmet():
            self.verdict.show(audit_gear(gear, self.rules))
        else:
            pool = gauge_name(t, self.rules, cover.pool, short=True) if (cover := self.kind.coverage) else ""
            self.verdict.say(t("desk.tap_body"), self.solid("desk.tap_body_detail", pool=pool))

    def helmet_materials(self) -> tuple[str, ...]:
        """None while the head is bare."""
        return self.helmet_kind.offered if self.helmet_kind and self.cover["helmet"] else ()

    def helmet_choice(self) -> ft.Control:
        def pick(material: str | None) -> None:
            self.helmet_material = material
            self.review()

        options: dict[str | None, str] = {
            key: capital(self.t("desk.helmet_of", material=material_name(self.t, self.rules, key)))
            for key in self.helmet_materials()
        }
        return self.kit.segmented(options, self.helmet_material, pick, columns=2)

    def new_helmet(self) -> Gear | None:
        """With no armour on screen, what is claimed there is claimed for the helmet."""
        if not (self.helmet_kind and self.cover["helmet"]):
            return None
        kind = self.helmet_kind.key
        fields = dict(self.helmet) if self.helmet else {"name": self.free_name(kind), "kind": kind}
        if not (self.key or self.worn()):
            fields |= {name: value for name in CLAIMS if (value := self.values.get(name)) is not None}
        return Gear.model_validate({**fields, "material": self.helmet_material})

    async def save(self) -> None:
        if self.worn() and self.values["material"] is None:
            raise Refusal("desk.material_missing")
        helmet = self.new_helmet()
        if helmet and not self.helmet and helmet.material is None and self.helmet_materials():
            raise Refusal("desk.helmet_material_missing")
        await self.store((self.key, self.gear() if self.worn() else None), (self.helmet_key, helmet))
