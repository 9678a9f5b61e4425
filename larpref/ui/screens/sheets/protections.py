"""Choosing a sheet's protections, and how many of their charges are left."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Protection
from larpref.ui.app import App
from larpref.wording.terms import say

MOST_TIMES = 20
Keys = tuple[str, ...]


def pick_protections(
    app: App, rules: Rulebook, traits: Keys, spent: Keys | None, keep: Callable[[Keys, Keys], object]
) -> None:
    """`spent` is None for a new sheet, which has all its charges."""
    kit, t = app.kit, app.t
    held, gone = list(traits), list(spent or ())

    def put(keys: list[str], row: Protection, count: int) -> None:
        keys[:] = [key for key in keys if key != row.key] + [row.key] * count
        most = (row.charges or 0) * held.count(row.key)
        while gone.count(row.key) > most:
            gone.remove(row.key)
        if stepper := used.get(row.key):
            stepper.high = most
            stepper.set(gone.count(row.key))
            kit.set(stepper, visible=bool(most))
        keep(tuple(held), tuple(gone))

    used, controls = {}, list[ft.Control]()
    for key, row in rules.protections.items():
        name, times, detail = say(t, row.title), held.count(key), _detail(t, row)
        if row.charges is None:
            controls.append(kit.switch(name, times > 0, partial(put, held, row), detail=detail))
            continue
        controls.append(kit.stepper(name, times, partial(put, held, row), high=MOST_TIMES, detail=detail))
        if spent is not None:
            label = t("sheets.charges_spent", name=name)
            used[key] = kit.stepper(label, gone.count(key), partial(put, gone, row), high=row.charges * times)
            used[key].visible, used[key].margin = times > 0, ft.Margin.only(left=16)
            controls.append(used[key])
    app.panel(t("larp.field.traits"), *controls, pinned=[kit.primary(t("sheets.done"), app.close_panel)])


def _detail(t: Translator, row: Protection) -> str:
    return t("sheets.charges", n=row.charges) if row.charges else ""
