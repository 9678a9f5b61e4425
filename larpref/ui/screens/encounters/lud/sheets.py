"""The panels that set up combatants and the table's interpretations."""

from functools import partial
from typing import get_args

from larpref.tabletop.lud.combat import Settle
from larpref.tabletop.lud.model import Combatant, Edge, Encounter, Options, Threshold
from larpref.tabletop.lud.roster import Edit, Join, Leave, SetEdge, SetOptions, SetPv
from larpref.ui.screens.encounters import saved
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.form import Form

WHO = "lud_screen.who"


def thresholds(screen: EncounterScreen[Encounter]) -> dict[int, str]:
    return {need: f"{need}+" if need else screen.t("lud_screen.no_threshold") for need in get_args(Threshold)}


def add(screen: EncounterScreen[Encounter]) -> None:
    """The smaller of the first two sides is offered. A saved combatant joins the side chosen here."""
    kit, t = screen.kit, screen.t
    camps: list[str] = [c.camp for c in screen.state.combatants]
    form = Form(screen.app, Combatant, WHO, {"camp": min("AB", key=camps.count)}, {}, None)

    async def join(combatant: Combatant) -> None:
        await screen.perform(Join(combatant=combatant.but(camp=form.values["camp"])), quiet=True)

    screen.app.panel(
        t("lud_screen.new"),
        *form.controls(Combatant.model_fields.keys() - {"name", "nature", "camp"}),
        kit.button(t("lud_screen.saved"), partial(saved.pick, screen, join), icon="bookmark"),
        pinned=[kit.primary(t("table.submit"), partial(form.submit, join))],
    )


def bonuses(screen: EncounterScreen[Encounter], who: Combatant) -> None:
    screen.form(
        screen.t("lud_screen.bonuses_of", name=who.name),
        Edge,
        lambda edge: screen.perform(SetEdge(who=who.name, edge=edge), quiet=True),
        prefix="lud_screen.edge",
        values=dict(who.edge),
    )


def fate(screen: EncounterScreen[Encounter], who: Combatant) -> None:
    values = {"who": who.name, "fate": who.fate}
    screen.form(who.name, Settle, screen.perform, prefix=WHO, values=values, hidden={"who"})


def manage(screen: EncounterScreen[Encounter], who: Combatant) -> None:
    kit, t = screen.kit, screen.t
    quietly = partial(screen.perform, quiet=True)
    values = {"who": who.name, "name": who.name, "nature": who.nature, "camp": who.camp}

    def edit() -> None:
        screen.form(who.name, Edit, quietly, prefix=WHO, values=values, hidden={"who"})

    def set_pv() -> None:
        screen.form(
            who.name,
            SetPv,
            quietly,
            prefix=WHO,
            values={"who": who.name, "pv": who.pv},
            hidden={"who"},
            choices={"pv": {pv: str(pv) for pv in range(who.pv_max + 1)}},
        )

    screen.app.panel(
        who.name,
        kit.button(t("lud_screen.set_pv"), set_pv, icon="healing"),
        kit.button(t("lud_screen.edit"), edit, icon="edit"),
        kit.button(t("lud_screen.keep"), partial(saved.keep, screen, who.rested()), icon="bookmark"),
        kit.danger(t("lud_screen.remove"), partial(quietly, Leave(who=who.name)), icon="person_remove"),
    )


def options(screen: EncounterScreen[Encounter]) -> None:
    kit, t = screen.kit, screen.t
    screen.form(
        t("lud_screen.options"),
        Options,
        lambda chosen: screen.perform(SetOptions(options=chosen), quiet=True),
        prefix="lud_screen.option",
        values=dict(screen.state.options),
        choices=dict.fromkeys(("weapon_save", "power_defence"), thresholds(screen)),
        preview=lambda _: [kit.banner(t("lud_screen.options_note"), icon="balance")],
    )
