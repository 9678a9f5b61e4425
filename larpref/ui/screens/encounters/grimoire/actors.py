"""An actor's card, sheet and wound record."""

from functools import partial

import flet as ft

from larpref.tabletop.grimoire.roster import Amend, EraseWound, Join, Leave, RecordWound, Tenacity
from larpref.tabletop.grimoire.state import Actor, Conflict, Wound
from larpref.ui.screens.encounters import saved
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.grimoire import declare


class WoundEntry(Wound):
    tenacity: Tenacity = "holds"


def card(screen: EncounterScreen[Conflict], actor: Actor) -> ft.Control:
    kit, t, palette, state = screen.kit, screen.t, screen.palette, screen.state
    badges = [kit.badge(t("grimoire.reach", reach=t(f"grimoire.actor.reach.{actor.reach}")))]
    if actor.side != "none":
        badges.insert(0, kit.badge(t(f"grimoire.actor.side.{actor.side}"), icon="flag"))
    if actor.celerity > 1:
        badges.append(kit.badge(t("grimoire.celerity", count=actor.celerity), icon="bolt"))
    if not actor.able:
        badges.append(kit.badge(t("grimoire.unable"), color=palette.danger, icon="block"))
    elif state.round and all(turn.actor != actor.name for turn in state.turns):
        badges.append(kit.badge(t("grimoire.from_next_round"), color=palette.warning, icon="schedule"))
    wounds = [
        kit.row(
            kit.icon("bloodtype", color=palette.danger, size=18),
            kit.text(wound_text(screen, each), size=15, expand=True),
        )
        for each in actor.wounds
    ]
    return kit.card(
        kit.row(
            kit.title(actor.name, size=22, expand=True),
            kit.title(str(actor.pool.dice(state.tables)), size=19, color=palette.accent),
        ),
        kit.wrap(badges),
        *wounds,
        on_tap=partial(_menu, screen, actor),
        name=t("grimoire.sheet_of", name=actor.name),
        padding=10,
        spacing=6,
    )


def wound_text(screen: EncounterScreen[Conflict], wound: Wound) -> str:
    t = screen.t
    parts = (
        wound.injury,
        "" if wound.region == "none" else t(f"grimoire.region.{wound.region}"),
        t("grimoire.power", power=wound.power) if wound.power or not wound.injury else "",
        t("grimoire.resistance", resistance=wound.resistance) if wound.resistance else "",
        t("grimoire.trauma", trauma=wound.trauma) if wound.trauma else "",
    )
    return ", ".join(filter(None, parts))


def add(screen: EncounterScreen[Conflict]) -> None:
    screen.form(
        screen.t("grimoire.move.Join"),
        Actor,
        partial(_join, screen),
        prefix="grimoire.actor",
        hidden=("wounds", "able"),
    )


def add_saved(screen: EncounterScreen[Conflict]) -> None:
    saved.pick(screen, partial(_join, screen))


def wound(screen: EncounterScreen[Conflict], name: str, place: int | None) -> None:
    """Ask what came of the blow at `place`, or for a new wound."""
    t = screen.t
    known = Wound() if place is None else screen.state.actor(name).wounds[place]
    regions = ("head", "shoulders", "torso", "arms", "hands", "legs", "feet", "none")
    outcomes = ("holds", "next", "all")[: 1 + len(screen.state.unspent(name))]

    async def record(entry: WoundEntry) -> None:
        written = Wound(**entry.model_dump(exclude={"tenacity"}))
        move = RecordWound(name=name, wound=written, place=place, tenacity=entry.tenacity)
        await screen.perform(move, quiet=entry.tenacity == "holds")

    screen.form(
        t("grimoire.wound_of", name=name),
        WoundEntry,
        record,
        prefix="grimoire.wound",
        values=known.model_dump(),
        hidden=("pending", *(("tenacity",) if len(outcomes) == 1 else ())),
        choices={
            "region": {region: t(f"grimoire.region.{region}") for region in regions},
            "tenacity": {outcome: t(f"grimoire.wound.tenacity.{outcome}") for outcome in outcomes},
        },
    )


async def erase(screen: EncounterScreen[Conflict], name: str, place: int) -> None:
    await screen.perform(EraseWound(name=name, place=place), quiet=True)


async def _join(screen: EncounterScreen[Conflict], actor: Actor) -> None:
    await screen.perform(Join(actor=actor), quiet=True)


def _edit(screen: EncounterScreen[Conflict], actor: Actor) -> None:
    screen.form(
        actor.name,
        Actor,
        lambda new: screen.perform(Amend(name=actor.name, actor=new), quiet=True),
        prefix="grimoire.actor",
        values=actor.model_dump(exclude={"wounds"}),
        hidden=("wounds",),
    )


def _menu(screen: EncounterScreen[Conflict], actor: Actor) -> None:
    kit, t, name = screen.kit, screen.t, actor.name
    wounds = [
        kit.list_row(
            wound_text(screen, each),
            partial(wound, screen, name, place),
            icon="bloodtype",
            trailing=kit.icon_button("healing", t("grimoire.heal"), partial(erase, screen, name, place)),
        )
        for place, each in enumerate(actor.wounds)
    ]
    toggle = Amend(name=name, actor=actor.but(able=not actor.able, wounds=()))
    settled = actor.but(wounds=tuple(each for each in actor.wounds if not each.pending))
    button = partial(kit.button, size=17)
    buttons = [
        button(t("grimoire.add_wound"), partial(wound, screen, name, None), icon="bloodtype"),
        button(t("grimoire.free_defi"), partial(declare.attempt, screen, name, None), icon="casino"),
        button(t("grimoire.edit"), partial(_edit, screen, actor), icon="edit"),
        button(
            t("grimoire.unable" if actor.able else "grimoire.able"),
            partial(screen.perform, toggle, quiet=True),
            icon="block" if actor.able else "check",
        ),
        button(t("grimoire.keep"), partial(saved.keep, screen, settled), icon="bookmark_add"),
        button(
            t("grimoire.remove"),
            partial(screen.perform, Leave(name=name), quiet=True),
            icon="logout",
            kind="danger",
        ),
    ]
    screen.app.panel(name, *wounds, kit.grid(buttons, 2))
