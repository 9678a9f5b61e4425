"""Panels where the game master changes the defaults that the chapter does not give."""

from functools import partial
from typing import get_args

from larpref.tabletop.grimoire.roster import SetTables
from larpref.tabletop.grimoire.state import Conflict
from larpref.tabletop.grimoire.tables import BANDS, MAX_OPPOSITION, Range, Region, Tables
from larpref.ui.screens.encounters.encounter import EncounterScreen

GROUPS = {
    "defi": ("base_die", "skill_die", "tool_die", "edge_die", "zero_succeeds", "passive_floor"),
    "melee": ("equal_reach", "reach_step", "longer_reach", "aiming"),
    "power": ("percutante", "brutale", "redoutable", "devastatrice", "ease_dice"),
    "round": ("reserve_lapses", "stroke_lands"),
}


def menu(screen: EncounterScreen[Conflict]) -> None:
    kit, t = screen.kit, screen.t
    screen.app.panel(
        t("grimoire.settings"),
        kit.row(kit.basis("interpretation")),
        kit.caption(t("grimoire.settings_detail")),
        *(kit.list_row(t(f"grimoire.group.{group}"), partial(_group, screen, group)) for group in GROUPS),
        *(
            kit.list_row(_range_title(screen, each), partial(_range, screen, each))
            for each in get_args(Range)
        ),
        kit.list_row(t("grimoire.group.locations"), partial(_locations, screen)),
        kit.button(
            t("grimoire.reset"), partial(_save, screen, Tables()), enabled=screen.state.tables != Tables()
        ),
    )


async def _save(screen: EncounterScreen[Conflict], tables: Tables) -> None:
    await screen.perform(SetTables(tables=tables), quiet=True)


def _group(screen: EncounterScreen[Conflict], group: str) -> None:
    screen.form(
        screen.t(f"grimoire.group.{group}"),
        Tables,
        partial(_save, screen),
        prefix="grimoire.tables",
        values=screen.state.tables.model_dump(),
        hidden=set(Tables.model_fields) - set(GROUPS[group]),
    )


def _range_title(screen: EncounterScreen[Conflict], weapon: Range) -> str:
    return screen.t("grimoire.reach", reach=screen.t(f"grimoire.actor.range.{weapon}"))


def _range(screen: EncounterScreen[Conflict], weapon: Range) -> None:
    kit, t, tables = screen.kit, screen.t, screen.state.tables
    steppers = [
        kit.stepper(t("grimoire.up_to", metres=band), value, high=MAX_OPPOSITION)
        for band, value in zip(BANDS, getattr(tables, weapon), strict=True)
    ]
    screen.app.panel(
        _range_title(screen, weapon),
        kit.caption(t("grimoire.range_detail")),
        *steppers,
        kit.primary(
            t("table.submit"), lambda: _save(screen, tables.but(**{weapon: tuple(s.value for s in steppers)}))
        ),
    )


def _locations(screen: EncounterScreen[Conflict]) -> None:
    kit, t, tables = screen.kit, screen.t, screen.state.tables
    regions: tuple[Region, ...] = get_args(Region)
    steppers = [
        kit.stepper(
            t("table.face", sides=len(tables.locations), face=face),
            regions.index(region),
            high=len(regions) - 1,
            show=lambda index: t(f"grimoire.region.{regions[index]}"),
        )
        for face, region in enumerate(tables.locations, 1)
    ]
    screen.app.panel(
        t("grimoire.group.locations"),
        *steppers,
        kit.primary(
            t("table.submit"),
            lambda: _save(screen, tables.but(locations=tuple(regions[s.value] for s in steppers))),
        ),
    )
