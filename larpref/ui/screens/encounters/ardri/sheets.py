"""Panels that create a character and change its sheet."""

from collections.abc import Collection
from functools import partial
from typing import Annotated

from pydantic import Field

from larpref.model import Frozen
from larpref.tabletop.ardri import turns
from larpref.tabletop.ardri.model import TRACKS, Character, Encounter, Points, Status, Track
from larpref.ui.screens.encounters import saved
from larpref.ui.screens.encounters.ardri import fights
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.widgets.base import Action

PJ_COMBAT = ("force", "epee", "geste", "reflexe", "maitrise", "weapon", "vb", "armure_full")
PNJ_COMBAT = ("nd_force", "weapon", "vb", "armure_full")
PJ_REST = (
    "esprit",
    "intention",
    "corps",
    "foi",
    "nature",
    "savoir",
    "passion",
    "indigne",
    "verve",
    "legende",
)
PNJ_REST = ("intention", "nd_esprit", "nd_intention")

Vital = Annotated[int, Field(ge=1, le=30)]


class Sheet(Character):
    """A character whose armour can be typed as a number."""

    armure_full: Points = 0

    def character(self) -> Character:
        fields = {name: getattr(self, name) for name in Character.model_fields}
        return Character(**fields).but(armure=self.armure.resized(self.armure_full))


class Gauges(Frozen):
    status: Status
    fatigue: Points
    armure: Points
    legeres: Points
    graves: Points
    ame: Points


class Maxima(Frozen):
    fatigue: Points
    armure: Points
    legeres: Points
    graves: Vital
    ame: Vital


async def add(screen: EncounterScreen[Encounter], who: Character) -> None:
    await screen.perform(turns.Add(character=who), quiet=True)


def create(screen: EncounterScreen[Encounter], *, pj: bool) -> None:
    screen.form(
        screen.t("ardri_ui.new_pj" if pj else "ardri_ui.new_pnj"),
        Sheet,
        lambda sheet: add(screen, sheet.character()),
        prefix="ardri_ui.f",
        values={"pj": pj},
        hidden=_all_but(("name", *(PJ_COMBAT if pj else PNJ_COMBAT))),
        submit=screen.t("ardri_ui.add"),
    )


def menu(screen: EncounterScreen[Encounter], name: str) -> None:
    who = screen.state.get(name)
    entries: dict[str, tuple[str, Action]] = {
        "roll": ("casino", partial(fights.action_roll, screen, name)),
        "combat": ("shield", partial(_edit, screen, name, PJ_COMBAT if who.pj else PNJ_COMBAT)),
        "rest": ("psychology", partial(_edit, screen, name, PJ_REST if who.pj else PNJ_REST)),
        "gauges": ("favorite", partial(_gauges, screen, name)),
        "maxima": ("straighten", partial(_maxima, screen, name)),
        "rename": ("edit", partial(_rename, screen, name)),
        "promote": ("move_up", partial(screen.perform, turns.Promote(name=name), quiet=True)),
        "copy": ("content_copy", partial(add, screen, who.rested())),
        "keep": ("bookmark_add", partial(saved.keep, screen, who)),
        "remove": ("person_remove", partial(screen.perform, turns.Remove(name=name), quiet=True)),
    }
    if not who.pj:
        del entries["roll"]
    rows = [
        screen.kit.list_row(screen.t(f"ardri_ui.sheet.{key}"), action, icon=icon)
        for key, (icon, action) in entries.items()
    ]
    screen.app.panel(name, screen.kit.column(*rows, spacing=0))


def _rename(screen: EncounterScreen[Encounter], name: str) -> None:
    screen.form(
        name,
        turns.Rename,
        partial(screen.perform, quiet=True),
        prefix="ardri_ui.f",
        values={"name": name, "new_name": name},
        hidden=("name",),
    )


def _all_but(shown: Collection[str]) -> list[str]:
    return [name for name in Sheet.model_fields if name not in shown]


async def _save(screen: EncounterScreen[Encounter], who: Character) -> None:
    await screen.perform(turns.Edit(character=who), quiet=True)


def _edit(screen: EncounterScreen[Encounter], name: str, shown: Collection[str]) -> None:
    who = screen.state.get(name)
    screen.form(
        name,
        Sheet,
        lambda sheet: _save(screen, sheet.character()),
        prefix="ardri_ui.f",
        values={**dict(who), "armure_full": who.armure.full},
        hidden=_all_but(shown),
    )


def _gauges(screen: EncounterScreen[Encounter], name: str) -> None:
    """A track set above its maximum raises the maximum."""
    who = screen.state.get(name)

    async def done(gauges: Gauges) -> None:
        points = {each: getattr(gauges, each) for each in TRACKS}
        tracks = {each: Track(left=n, full=max(n, who.track(each).full)) for each, n in points.items()}
        await _save(screen, who.but(status=gauges.status, **tracks))

    values: dict[str, object] = {"status": who.status, **{each: who.track(each).left for each in TRACKS}}
    screen.form(name, Gauges, done, prefix="ardri_ui.f", values=values)


def _maxima(screen: EncounterScreen[Encounter], name: str) -> None:
    who = screen.state.get(name)

    async def done(maxima: Maxima) -> None:
        await _save(
            screen, who.but(**{each: who.track(each).resized(getattr(maxima, each)) for each in TRACKS})
        )

    note = [screen.kit.basis("interpretation"), screen.kit.caption(screen.t("ardri_ui.maxima_note"))]
    values: dict[str, object] = {each: who.track(each).full for each in TRACKS}
    screen.form(
        name, Maxima, done, prefix="ardri_ui.f", values=values, preview=lambda _: [screen.kit.wrap(note)]
    )
