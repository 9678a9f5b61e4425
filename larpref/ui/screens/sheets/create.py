"""A new character, or a band of monsters, on one screen."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.game.rules import current_rules
from larpref.larp.creation import new_sheet
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.rulebook import Rulebook
from larpref.rulebook.checkin import GearClass, Role
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.sheets.form import FIGURE, Form
from larpref.ui.screens.sheets.keeping import keep_creature
from larpref.ui.screens.sheets.names import checked_name, copies
from larpref.wording.larp import problem_lines
from larpref.wording.terms import say, terms

MAX_BAND = 30
MAX_SIZES = 5


def size_classes(rules: Rulebook, role: Role) -> dict[str, GearClass]:
    """Those of check-in that give an item its solidity."""
    kinds = rules.checkin.acting_as(role) if rules.equipment else []
    return {f"{kind.key}/{key}": row for kind in kinds for key, row in kind.classes.items() if row.solidity}


class SheetForm(Form):
    """A whole and rested sheet, from its maxima."""

    def __init__(self, app: App, rules: Rulebook | None = None) -> None:
        super().__init__(app, rules := rules or current_rules(app.journal))
        self.asked = list(rules.lasting_gauges)
        self.classes = {"weapon": size_classes(rules, "weapon"), "shield": size_classes(rules, "shield")}
        self.values = {FIGURE + key: row.start for key, row in rules.gauges.items()}
        self.values[FIGURE + rules.life.key] = max(1, rules.life.start)
        worn = rules.armour_pool and rules.pools[rules.armour_pool].start
        self.values |= {"name": "", "material": "leather" if worn else None, "helmet": None, "traits": ()}
        self.values |= {"weapon": None, "shield": None, "weapon_metal": True, "shield_metal": False}
        self.values |= {"monster": False, "uncapped": False, "immunities": (), "weaknesses": (), "skills": ()}

    def start_warnings(self) -> None:
        self.warnings, self.lines = self.kit.slot(spacing=4), list[str]()
        self.review()

    def figures(self) -> list[ft.Control]:
        controls = list[ft.Control]()
        for key in self.asked:
            if key == self.rules.armour_pool:
                controls.append(self.material("material", self.t("larp.field.armour")))
            controls.append(self.figure(key, low=1 if key == self.rules.life.key else 0))
        return controls

    def helmet(self) -> list[ft.Control]:
        if not (self.rules.equipment and self.rules.equipment.helmets):
            return []
        t = self.t
        return [self.kit.section(t("sheets.protection")), self.material("helmet", t("larp.field.helmet"))]

    def sizes(self, kind: str) -> list[ft.Control]:
        t, classes = self.t, self.classes[kind]
        if not classes:
            return []
        options: dict[str | None, str] = {None: t("sheets.without")}
        solidity = terms(t, self.rules)["solidity"]
        options |= {
            key: f"{say(t, row.short or row.title)}\n{row.solidity} {solidity}"
            for key, row in classes.items()
        }
        return [
            self.kit.section(self.t(f"sheets.kind.{kind}")),
            self.kit.segmented(
                options,
                self.values[kind],
                partial(self.put, kind),
                columns=0 if len(options) <= MAX_SIZES else 3,
            ),
            self.flag(f"{kind}_metal", self.t(f"sheets.{kind}_metal")),
        ]

    def review(self) -> None:
        lines = problem_lines(self.t, self.sheet("?"), self.rules)
        if lines != self.lines:
            self.lines = lines
            self.warnings.show(*map(self.kit.banner, lines))

    def sheet(self, name: str) -> Sheet:
        values = self.values
        items = [
            Item.model_validate(
                {"name": self.t(f"sheets.kind.{kind}"), "kind": kind, "metal": values[f"{kind}_metal"]}
                | dict.fromkeys(("ps", "ps_max"), sizes[values[kind]].solidity)
            )
            for kind, sizes in self.classes.items()
            if values[kind]
        ]
        traits = ("monster", "uncapped", "immunities", "weaknesses") if values["monster"] else ()
        return new_sheet(
            self.rules,
            name,
            {key: values[FIGURE + key] for key in self.rules.gauges},
            armour=Armour(material=values["material"]) if values["material"] else None,
            items=items,
            **{field: values[field] for field in ("helmet", "traits", "skills", *traits)},
        )


class CreateScreen(SheetForm):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.values |= {"count": 1, "template": False}
        self.opened = dict(self.values)

    def title(self) -> str:
        return self.t("sheets.new")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.crew, rules = kit.slot(), self.rules
        self.start_warnings()
        self.set_monster(self.values["monster"])
        kinds = {False: t("sheets.player"), True: t("larp.field.monster")}
        advice = say(t, rules.forms.figures) if rules.forms.figures else ""
        controls = [
            self.name_field(),
            kit.segmented(kinds, self.values["monster"], self.set_monster),
            kit.card(*self.figures(), kit.caption(f"{advice} {t('sheets.inputs')}".strip()), spacing=6),
            *self.protections(),
            self.crew,
        ]
        return [*controls, *self.helmet(), *self.sizes("weapon"), *self.sizes("shield"), *self.skills()]

    def dock(self) -> list[ft.Control]:
        create = self.kit.primary(self.t("sheets.create"), self.create, icon="check")
        return [self.kit.column(self.warnings, create, spacing=4)]

    def set_monster(self, monster: bool) -> None:
        self.put("monster", monster)
        if not monster:
            self.crew.show()
            return
        count = self.number("count", self.t("sheets.count"), low=1, high=MAX_BAND)
        keep = self.flag("template", self.t("sheets.save_template"))
        self.crew.show(self.kit.card(count, self.traits(), keep, spacing=2))

    async def create(self) -> None:
        sheet = self.sheet(checked_name(self.values["name"]))
        if sheet.monster and self.values["template"]:
            await keep_creature(self.app, self.rules, sheet, partial(self.save, sheet))
        else:
            await self.save(sheet)

    async def save(self, sheet: Sheet, template: Sheet | None = None) -> None:
        kept = []
        if template:
            creature, draft = self.app.service(Bestiary).keep(template)
            sheet, kept = sheet.but(creature=creature), [draft]
        if sheet.monster and self.values["count"] > 1:
            drafts, route = copies(self.characters, self.rules, sheet, self.values["count"]), "/sheets"
        else:
            id, draft = self.characters.create(sheet)
            drafts, route = [draft], route_to("play", id)
        if await self.app.save(*drafts, *kept):
            self.settled = True
            self.app.go(route, replace=True)
