"""Choosing immunities. One to a qualifier covers its damage, so effects are offered apart."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from larpref.larp.sheet import PLAIN
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.wording.immunities import effect_families
from larpref.wording.terms import capital, say


def pick_immunities(
    app: App, rules: Rulebook, immunities: Sequence[str], keep: Callable[[tuple[str, ...]], object]
) -> None:
    kit, t, chosen = app.kit, app.t, list(immunities)
    families = effect_families(t, rules)

    def toggle(keys: Sequence[str], on: bool) -> None:
        chosen[:] = [key for key in chosen if key not in keys] + (list(keys) if on else [])
        light()
        keep(tuple(chosen))

    def light() -> None:
        for key, chip in chips.items():
            chip.set(selected=key in chosen)
        for family, chip in wholes.items():
            chip.set(selected=set(families[family]) <= set(chosen))

    damage = list(dict.fromkeys([PLAIN, *rules.calls]))
    every = [*damage, *(key for keys in families.values() for key in keys)]
    chips = {key: kit.chip(capital(key), partial(toggle, [key])) for key in every}
    wholes = {
        family: kit.chip(t("sheets.every", effects=family.lower()), partial(toggle, keys), hug=False)
        for family, keys in families.items()
    }
    light()
    advice = rules.forms.immunities
    controls: list[ft.Control] = [
        kit.section(t("sheets.damage")),
        kit.caption(f"{say(t, advice) if advice else ''} {t('sheets.damage_detail')}".strip()),
        kit.wrap([chips[key] for key in damage]),
    ]
    for family, keys in families.items():
        controls += [kit.section(family), kit.wrap([chips[key] for key in keys])]
    pinned: list[ft.Control] = [kit.primary(t("sheets.done"), app.close_panel)]
    if wholes:
        (pinned if len(wholes) <= 2 else controls).insert(
            0, kit.grid(list(wholes.values()), min(2, len(wholes)))
        )
    app.panel(t("larp.field.immunities"), *controls, pinned=pinned)
