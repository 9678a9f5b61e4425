"""A new character, or a band of monsters, on one screen."""

from functools import partial

import flet as ft

from larpref.game.rules import current_rules
from larpref.larp.gear import SHIELD_PS, WEAPON_PS
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.transitional import new_sheet
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.sheets.form import Form
from larpref.ui.screens.sheets.names import checked_name, copies
from larpref.ui.screens.sheets.templates import keep_template
from larpref.wording.larp import problem_lines

BASE_PS = {"weapon": WEAPON_PS, "shield": SHIELD_PS}
"""By size class. Rulebook, « Dimensions et solidité » of weapons and of shields."""
MAX_BAND = 30


class CreateScreen(Form):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.values = {"name": "", "pv": 3, "pa": 0, "pe": 0, "pf": 0, "material": None, "helmet": None}
        self.values |= {"weapon": None, "shield": None, "weapon_metal": True, "shield_metal": False}
        self.values |= {"monster": False, "uncapped": False, "immunities": (), "weaknesses": ()}
        self.values |= {"count": 1, "template": False}
        self.opened = dict(self.values)

    def title(self) -> str:
        return self.t("sheets.new")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.crew, self.warnings = kit.slot(), kit.slot(spacing=4)
        self.lines: list[str] = []
        self.set_monster(self.values["monster"])
        kinds = {False: t("sheets.player"), True: t("larp.field.monster")}
        return [
            self.name_field(),
            kit.segmented(kinds, self.values["monster"], self.set_monster),
            kit.card(
                self.number("pv", low=1),
                self.material("material", t("larp.field.armour")),
                self.number("pa"),
                self.number("pe"),
                self.number("pf"),
                kit.caption(t("sheets.inputs")),
                spacing=6,
            ),
            self.crew,
            kit.section(t("sheets.protection")),
            self.material("helmet", t("larp.field.helmet")),
            *self.sizes("weapon"),
            *self.sizes("shield"),
        ]

    def dock(self) -> list[ft.Control]:
        create = self.kit.primary(self.t("sheets.create"), self.create, icon="check")
        return [self.kit.column(self.warnings, create, spacing=4)]

    def sizes(self, kind: str) -> list[ft.Control]:
        options: dict[str | None, str] = {None: self.t("sheets.without")}
        options |= {size: f"{self.t(f'sheets.size.{size}')}\n{ps} PS" for size, ps in BASE_PS[kind].items()}
        return [
            self.kit.section(self.t(f"sheets.kind.{kind}")),
            self.kit.segmented(options, self.values[kind], partial(self.put, kind)),
            self.flag(f"{kind}_metal", self.t(f"sheets.{kind}_metal")),
        ]

    def set_monster(self, monster: bool) -> None:
        self.put("monster", monster)
        if not monster:
            self.crew.show()
            return
        count = self.number("count", self.t("sheets.count"), low=1, high=MAX_BAND)
        keep = self.flag("template", self.t("sheets.save_template"))
        self.crew.show(self.kit.card(count, self.traits(), keep, spacing=2))

    def review(self) -> None:
        lines = problem_lines(self.t, self.sheet("?"), current_rules(self.app.journal))
        if lines != self.lines:
            self.lines = lines
            self.warnings.show(*map(self.kit.banner, lines))

    def sheet(self, name: str) -> Sheet:
        values = self.values
        items = [
            Item.model_validate(
                {"name": self.t(f"sheets.kind.{kind}"), "kind": kind, "metal": values[f"{kind}_metal"]}
                | dict.fromkeys(("ps", "ps_max"), sizes[values[kind]])
            )
            for kind, sizes in BASE_PS.items()
            if values[kind]
        ]
        traits = ("monster", "uncapped", "immunities", "weaknesses") if values["monster"] else ()
        return new_sheet(
            name,
            armour=Armour(material=values["material"]) if values["material"] else None,
            items=items,
            **{field: values[field] for field in ("pv", "pa", "pe", "pf", "helmet", *traits)},
        )

    async def create(self) -> None:
        sheet = self.sheet(checked_name(self.values["name"]))
        if sheet.monster and self.values["template"]:
            await keep_template(self.app, sheet, partial(self.save, sheet))
        else:
            await self.save(sheet)

    async def save(self, sheet: Sheet, template: Sheet | None = None) -> None:
        if sheet.monster and self.values["count"] > 1:
            drafts, route = copies(self.characters, sheet, self.values["count"]), "/sheets"
        else:
            id, draft = self.characters.create(sheet)
            drafts, route = [draft], route_to("play", id)
        if await self.app.save(*drafts, *([self.characters.save_template(template)] if template else [])):
            self.settled = True
            self.app.go(route, replace=True)
