"""What creating and correcting a sheet share. Values live in `values`, under the names of `Sheet`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.game.characters import Characters
from larpref.larp.keywords import QUALIFIERS
from larpref.larp.sheet import PLAIN, Weakness
from larpref.rulebook.values import MAX_NUMBER
from larpref.transitional import field_name
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.sheets.armour import ArmourLink
from larpref.ui.screens.sheets.immunities import immunity_words, pick_immunities
from larpref.ui.widgets.inputs import Segmented, Stepper
from larpref.wording.larp import capital, weakness_text

DAMAGE_KEYS = (PLAIN, *(key for key, row in QUALIFIERS.items() if not row.breaks))


class Form(Screen):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.characters = app.service(Characters)
        self.values: dict[str, Any] = {}
        self.opened: dict[str, Any] = {}
        self.inputs: dict[str, Stepper | Segmented[Any]] = {}
        self.armour = ArmourLink()

    def unsaved(self) -> bool:
        return self.values != self.opened

    def refresh(self) -> None:
        """What is being typed is left alone."""

    def put(self, field: str, value: object) -> None:
        """Takes a value, and shows those that follow from it."""
        followers = self.armour.follow(self.values, field, value)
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

    def number(self, field: str, label: str = "", *, low: int = 0, high: int = MAX_NUMBER) -> Stepper:
        """A stepper with the pool's icon, whose digits can be tapped to type a large number."""
        kit, label = self.kit, label or field_name(self.t, field)
        stepper = kit.stepper(label, self.values[field], partial(self.put, field), low=low, high=high)
        self.inputs[field] = stepper
        stepper.digits.width = 56 * kit.scale
        underline = ft.Border.only(bottom=ft.BorderSide(1, self.palette.outline))
        stepper.controls[2] = kit.tappable(
            ft.Container(stepper.digits, padding=ft.Padding.symmetric(vertical=9), border=underline),
            partial(self.type_number, field, label, stepper),
            name=self.t("sheets.type", label=label),
        )
        if (pool := field.removesuffix("_max")) in (
            "pv",
            "pa",
            "pe",
            "pf",
            "pv_temp",
            "pa_temp",
            "magic_shield",
        ):
            stepper.controls.insert(0, ft.Container(kit.pool_icon(pool), margin=ft.Margin.only(right=6)))
        return stepper

    def type_number(self, field: str, label: str, stepper: Stepper) -> None:
        def accept(value: int) -> None:
            self.app.close_panel()
            stepper.set(value)
            self.put(field, value)

        def submit(_: str = "") -> None:
            text = entry.value.strip()
            if not (text.isdecimal() and len(text) < 9 and stepper.low <= int(text) <= stepper.high):
                raise Refusal("sheets.bad_number", low=stepper.low, high=stepper.high)
            accept(int(text))

        kit = self.kit
        entry = kit.field(self.t("sheets.number"), on_submit=submit, keyboard_type=ft.KeyboardType.NUMBER)
        rounds = [n for n in (5, 10, 15, 20, 30, 40, 50, 80) if n <= stepper.high]
        quick = kit.grid([kit.button(str(n), partial(accept, n)) for n in rounds], 4)
        self.app.panel(label, quick, entry, kit.primary(self.t("common.confirm"), submit))

    def flag(self, field: str, label: str = "", detail: str = "") -> ft.Control:
        label = label or field_name(self.t, field)
        return self.kit.switch(label, self.values[field], partial(self.put, field), detail=detail)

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
        cap = self.flag("uncapped", detail=self.t("sheets.uncapped_detail"))
        return self.kit.column(cap, self.trait_rows, spacing=0)

    def show_traits(self) -> None:
        rows = (
            ("immunities", "block", immunity_words(self.t, self.values["immunities"]), self.pick_immunities),
            ("weaknesses", "heart_broken", map(weakness_text, self.values["weaknesses"]), self.pick_weakness),
        )
        self.trait_rows.show(
            *(
                self.kit.list_row(
                    field_name(self.t, field),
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

        pick_immunities(self.app, self.values["immunities"], keep)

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
            for key in DAMAGE_KEYS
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
