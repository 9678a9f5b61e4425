"""Choosing immunities. One to a qualifier covers its damage, so effects are offered apart."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.sheet import PLAIN
from larpref.locale import Translator
from larpref.ui.app import App
from larpref.wording.larp import capital

FAMILIES = {
    family: [key for key, row in EFFECTS.items() if row.family == family and not row.beneficial]
    for family in ("mental", "physique")
}


def immunity_words(t: Translator, immunities: Sequence[str]) -> list[str]:
    """A whole family of effects is named once, and « mental » says what it covers."""
    whole = [family for family, keys in FAMILIES.items() if set(keys) <= set(immunities)]
    covered = {key for family in whole for key in FAMILIES[family]}
    words = [
        t("sheets.mental_damage") if key == "mental" else key for key in immunities if key not in covered
    ]
    return words + [t(f"sheets.effects.{family}").lower() for family in whole]


def pick_immunities(app: App, immunities: Sequence[str], keep: Callable[[tuple[str, ...]], object]) -> None:
    kit, t, chosen = app.kit, app.t, list(immunities)

    def toggle(keys: Sequence[str], on: bool) -> None:
        chosen[:] = [key for key in chosen if key not in keys] + (list(keys) if on else [])
        light()
        keep(tuple(chosen))

    def light() -> None:
        for key, chip in chips.items():
            chip.set(selected=key in chosen)
        for family, chip in wholes.items():
            chip.set(selected=set(FAMILIES[family]) <= set(chosen))

    damage = [PLAIN, *QUALIFIERS]
    every = [*damage, *FAMILIES["mental"], *FAMILIES["physique"]]
    chips = {key: kit.chip(capital(key), partial(toggle, [key])) for key in every}
    wholes = {
        family: kit.chip(t(f"sheets.every.{family}"), partial(toggle, keys), hug=False)
        for family, keys in FAMILIES.items()
    }
    light()
    controls: list[ft.Control] = [
        kit.section(t("sheets.damage")),
        kit.caption(t("sheets.damage_detail")),
        kit.wrap([chips[key] for key in damage]),
    ]
    for family, keys in FAMILIES.items():
        controls += [kit.section(t(f"sheets.effects.{family}")), kit.wrap([chips[key] for key in keys])]
    pinned = [kit.grid(list(wholes.values())), kit.primary(t("sheets.done"), app.close_panel)]
    app.panel(t("larp.field.immunities"), *controls, pinned=pinned)
