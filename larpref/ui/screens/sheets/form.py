"""What creating and correcting a sheet share. Values live in `values`, under the names of `Sheet`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from larpref.game.characters import Characters
from larpref.larp.sheet import PLAIN, Weakness
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_NUMBER
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.play.numbers import type_number
from larpref.ui.screens.sheets.armour import ArmourLink
from larpref.ui.screens.sheets.immunities import pick_immunities
from larpref.ui.screens.sheets.protections import pick_protections
from larpref.ui.screens.sheets.skills import SkillList
from larpref.ui.widgets.inputs import Segmented, Stepper, Switch
from larpref.wording.immunities import immunity_words
from larpref.wording.larp import capital, field_name, weakness_text
from larpref.wording.terms import trait_words

FIGURE, STATE = "figure:", "state:"
"""Before a rulebook's own keys among the values, which may be any word."""


class Form(Screen):
    tabs = False

    def __init__(self, app: App, rules: Rulebook) -> None:
        super().__init__(app)
        self.rules = rules
        self.characters = app.service(Characters)
        self.values: dict[str, Any] = {}
        self.opened: dict[str, Any] = {}
        self.inputs: dict[str, Stepper | Segmented[Any] | Switch] = {}
        self.armour = ArmourLink(rules, FIGURE + rules.armour_pool) if rules.armour_pool else None

    def unsaved(self) -> bool:
        return self.values != self.opened

    def refresh(self) -> None:
        """What is being typed is left alone."""

    def put(self, field: str, value: object) -> None:
        """Takes a value, and shows those that follow from it."""
        followers = self.armour.follow(self.values, field, value) if self.armour else {}
        if field.startswith(STATE) and value:
            followers |= {other: False for other in self.values if other.startswith(STATE) and other != field}
        self.values |= {field: value, **followers}
        for name in followers.keys() & self.inputs.keys():
            self.inputs[name].set(self.values[name])
        self.review()

    def review(self) -> None:
        """A value has changed."""

    def name_field(self) -> ft.Control:
        def typed(text: str) -> None:
            self.values["name"] = text

        label, capitals = self.t("larp.field.name"), ft.TextCapitalization.SENTENCES
        return self.kit.field(label, self.values["name"], on_change=typed, capitalization=capitals)

    def figure(self, name: str, *, low: int | None = None) -> Stepper:
        """One of the rulebook's figures, with its icon. It goes down to its floor, unless `low` is given."""
        rules = self.rules
        floor = rules.pools[name].floor if name in rules.pools else 0
        stepper = self.number(
            FIGURE + name, field_name(self.t, rules, name), low=floor if low is None else low
        )
        icon = self.kit.pool_icon(rules.gauges.get(name) or rules.gauges[name.removesuffix("_max")])
        stepper.controls.insert(0, ft.Container(icon, margin=ft.Margin.only(right=6)))
        return stepper

    def number(self, field: str, label: str, *, low: int = 0, high: int = MAX_NUMBER) -> Stepper:
        """A stepper whose digits can be tapped to type a large number."""
        kit = self.kit
        stepper = kit.stepper(label, self.values[field], partial(self.put, field), low=low, high=high)
        self.inputs[field] = stepper
        stepper.digits.width = 56 * kit.scale
        underline = ft.Border.only(bottom=ft.BorderSide(1, self.palette.outline))
        stepper.controls[2] = kit.tappable(
            ft.Container(stepper.digits, padding=ft.Padding.symmetric(vertical=9), border=underline),
            partial(self.type_number, field, label, stepper),
            name=self.t("sheets.type", label=label),
        )
        return stepper

    def type_number(self, field: str, label: str, stepper: Stepper) -> None:
        def accept(value: int) -> None:
            self.app.close_panel()
            stepper.set(value)
            self.put(field, value)

        type_number(self.app, label, accept, low=stepper.low, high=stepper.high)

    def flag(self, field: str, label: str = "", detail: str = "") -> ft.Control:
        label = label or self.t(f"larp.field.{field}")
        switch = self.kit.switch(label, self.values[field], partial(self.put, field), detail=detail)
        self.inputs[field] = switch
        return switch

    def material(self, field: str, label: str) -> ft.Control:
        options: dict[str | None, str] = {None: self.t("sheets.without")}
        options |= {key: capital(self.t(f"larp.material.{key}")) for key in ("leather", "metal")}
        choice = self.kit.segmented(options, self.values[field], partial(self.put, field))
        choice.expand = True
        self.inputs[field] = choice
        return self.kit.row(self.kit.text(label, bold=True, width=76 * self.kit.scale), choice)

    def traits(self) -> ft.Control:
        """The lifted cap, the immunities and the weaknesses."""
        self.trait_rows = self.kit.slot(spacing=0)
        self.show_traits()
        cap = (
            [self.flag("uncapped", detail=self.t("sheets.uncapped_detail"))] if self.rules.limits.cap else []
        )
        return self.kit.column(*cap, self.trait_rows, spacing=0)

    def protections(self) -> list[ft.Control]:
        """A row that opens their list, in a game that has any."""

        def show() -> None:
            words = ", ".join(trait_words(self.t, self.rules, self.values["traits"])) or self.t("sheets.none")
            slot.show(
                self.kit.list_row(self.t("larp.field.traits"), pick, icon="verified_user", detail=words)
            )

        def pick() -> None:
            pick_protections(self.app, self.rules, self.values["traits"], self.values.get("spent"), keep)

        def keep(traits: tuple[str, ...], spent: tuple[str, ...]) -> None:
            self.values |= {"spent": spent} if "spent" in self.values else {}
            self.put("traits", traits)
            show()

        slot = self.kit.slot()
        show()
        return [slot] if self.rules.protections else []

    def skills(self) -> list[ft.Control]:
        return SkillList(self.app, self.rules, self.values["skills"], partial(self.put, "skills")).controls

    def show_traits(self) -> None:
        rows = (
            (
                "immunities",
                "block",
                immunity_words(self.t, self.rules, self.values["immunities"]),
                self.pick_immunities,
            ),
            ("weaknesses", "heart_broken", map(weakness_text, self.values["weaknesses"]), self.pick_weakness),
        )
        self.trait_rows.show(
            *(
                self.kit.list_row(
                    self.t(f"larp.field.{field}"),
                    pick,
                    icon=icon,
                    detail=", ".join(words) or self.t("sheets.none"),
                )
                for field, icon, words, pick in rows
            )
        )

    def pick_immunities(self) -> None:
        def keep(immunities: tuple[str, ...]) -> None:
            self.put("immunities", immunities)
            self.show_traits()

        pick_immunities(self.app, self.rules, self.values["immunities"], keep)

    def pick_weakness(self) -> None:
        chosen = {each.qualifier: each for each in self.values["weaknesses"]}
        buttons = [
            self.kit.button(
                capital(key),
                partial(self.tune_weakness, chosen.get(key) or Weakness(qualifier=key)),
                selected=key in chosen,
                hug=True,
                size=18,
            )
            for key in dict.fromkeys(
                [PLAIN, *(key for key, row in self.rules.calls.items() if not row.wears)]
            )
        ]
        self.app.panel(self.t("larp.field.weaknesses"), self.kit.wrap(buttons))

    def tune_weakness(self, weakness: Weakness) -> None:
        def finish(keep: bool) -> None:
            others = tuple(each for each in self.values["weaknesses"] if each.qualifier != weakness.qualifier)
            tuned = Weakness(qualifier=weakness.qualifier, factor=factor.value, extra=extra.value)
            self.app.close_panel()
            self.put("weaknesses", (*others, tuned) if keep and (tuned.factor > 1 or tuned.extra) else others)
            self.show_traits()

        kit, t = self.kit, self.t
        factor = kit.stepper(t("sheets.factor"), weakness.factor, low=1, high=10, show="×{}".format)
        extra = kit.stepper(t("sheets.extra"), weakness.extra, show="+{}".format)
        self.app.close_panel()
        buttons = self.keep_or_remove(partial(finish, True), partial(finish, False))
        self.app.panel(capital(weakness.qualifier), factor, extra, buttons)

    def keep_or_remove(self, keep: Callable[[], object], remove: Callable[[], object] | None) -> ft.Control:
        buttons: list[ft.Control] = [self.kit.primary(self.t("common.confirm"), keep)]
        if remove:
            buttons.insert(0, self.kit.big(self.t("sheets.remove"), remove, kind="danger"))
        return self.kit.grid(buttons)
