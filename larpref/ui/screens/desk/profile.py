"""A person's figure: one tap for a usual number, typed for a larger one."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.rulebook.values import MAX_NUMBER
from larpref.ui.app import App
from larpref.ui.screens.desk.saving import save
from larpref.wording.audit import figure_name
from larpref.wording.terms import terms

USUAL = 15


def pick_points(
    app: App, id: str, field: str, current: int | None, then: Callable[[], Awaitable[None]] | None = None
) -> None:
    """With `then`, the number is needed for a sheet, and `then` runs once it is stored."""

    async def pick(value: int | None) -> None:
        if value == current or await save(app, app.service(Registry).update(id, **{field: value})):
            app.close_panel()
            if then and value:
                await then()

    async def submit(_: str = "") -> None:
        text = entry.value.strip()
        if not (text.isdecimal() and len(text) < 9 and int(text) <= MAX_NUMBER):
            raise Refusal("sheets.bad_number", low=0, high=MAX_NUMBER)
        await pick(int(text))

    kit, t, rules = app.kit, app.t, current_rules(app.journal)
    start = rules.gauges[field].start if field in rules.gauges else 0
    first = max(int(field == rules.life.key), start if start >= USUAL - 5 else 0)
    usual = range(first, min(first + USUAL, MAX_NUMBER + 1))
    numbers = [kit.button(str(n), partial(pick, n), selected=n == current, size=26) for n in usual]
    entry = kit.field(t("desk.other_number"), on_submit=submit, keyboard_type=ft.KeyboardType.NUMBER)
    entry.expand = True
    other = kit.row(entry, kit.button(t("common.confirm"), submit, hug=True))
    unknown = kit.button(t("desk.unknown"), partial(pick, None))
    note = kit.text(t("desk.life_needed", **terms(t, rules))) if then else unknown
    app.panel(figure_name(t, rules, field), other, note, kit.grid(numbers, 5))
