"""The combatants kept from one encounter to the next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from larpref.names import unused_name
from larpref.text import fold

if TYPE_CHECKING:
    from larpref.ui.screens.encounters.encounter import EncounterScreen


async def keep(screen: EncounterScreen[Any], combatant: Any) -> None:
    """Asks before replacing a different one of the same name."""
    app, kit, t, encounters, system = screen.app, screen.kit, screen.t, screen.encounters, screen.system
    cast = encounters.cast(system)

    async def save(name: str) -> None:
        if await app.save(encounters.keep(system, name, combatant.but(name=name))):
            screen.app.navigator.close_panels()
            app.toast(t("table.kept", name=name))

    alike = (name for name in (combatant.name, *cast) if name in cast and fold(name) == fold(combatant.name))
    namesake = next(alike, None)
    if namesake is None or cast[namesake] == combatant:
        await save(combatant.name)
        return
    replace = kit.big(t("table.replace"), partial(save, namesake), kind="danger")
    both = kit.primary(
        t("table.keep_both"), lambda: save(unused_name(combatant.name, encounters.cast(system)))
    )
    app.panel(t("table.taken", name=namesake), kit.text(t("table.taken_detail")), kit.grid([replace, both]))


def pick(screen: EncounterScreen[Any], on_pick: Callable[[Any], object]) -> None:
    """One who was saved harmed shows how, and may enter so or unharmed."""
    app, kit, t = screen.app, screen.kit, screen.t

    async def forget(name: str) -> None:
        if await app.save(screen.encounters.keep(screen.system, name, None)):
            app.close_panel()
            pick(screen, on_pick)

    def choose(combatant: Any, harm: str) -> None:
        as_saved = kit.big(t("table.as_saved"), partial(on_pick, combatant))
        unharmed = kit.primary(t("table.unharmed"), partial(on_pick, combatant.rested()))
        app.panel(combatant.name, kit.text(t("table.harmed", state=harm)), kit.grid([as_saved, unharmed]))

    rows: list[ft.Control] = []
    for name, combatant in screen.encounters.cast(screen.system).items():
        label, harm = t("table.forget", name=name), ", ".join(screen.harm(combatant))
        ask = partial(app.confirm, label, t("table.forget_detail"), partial(forget, name), danger=True)
        enter = partial(choose, combatant, harm) if harm else partial(on_pick, combatant)
        row = kit.list_row(name, enter, detail=harm)
        row.expand = True
        rows.append(kit.row(row, kit.icon_button("delete", label, ask)))
    app.panel(t("table.saved"), *(rows or [kit.text(t("table.no_saved"))]))
