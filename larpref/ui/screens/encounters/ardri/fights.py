"""Panels that set up an attack or a hazard, with the odds of its first roll."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.tabletop.ardri.action import total
from larpref.tabletop.ardri.combat import ActionRoll, Ambush, Assault, Attack, Rolled, Shot
from larpref.tabletop.ardri.hazards import Blow, Exposure, Fall
from larpref.tabletop.ardri.model import Character, Encounter
from larpref.tabletop.ardri.odds import action_odds
from larpref.tabletop.ardri.wounds import RANGED
from larpref.tabletop.play import Move, Play
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.widgets.base import Action

PREFIX = "ardri_ui.f"
FOLDED = {"edge": ("edge", "weak_nd"), "together": ("allies", "bonus", "exposed", "riposte")}
"""Fields of an attack that stay out of sight until their button is tapped."""

_odds = lru_cache(maxsize=64)(action_odds)


def attack(screen: EncounterScreen[Encounter], name: str) -> None:
    state = screen.state
    who = state.able(name)
    if not _opponents(state, name):
        raise Refusal("ardri_ui.no_pnj" if who.pj else "ardri_ui.no_pj")
    values = {"attacker": name}
    if who.pj:
        _attack_form(screen, Attack, {**values, **_going_on(state, who)})
        return
    kinds: dict[type[Rolled], str] = {Assault: "sports_martial_arts", Shot: "my_location", Ambush: "bolt"}
    _menu(
        screen,
        name,
        {kind: (icon, partial(_attack_form, screen, kind, values)) for kind, icon in kinds.items()},
    )


def _going_on(state: Encounter, who: Character) -> dict[str, str]:
    """The PJ's last target while it stands, and a duel with it stays a duel."""
    bout, usual = state.bout(who.name), "ranged" if who.weapon in RANGED else "melee"
    if bout is None or state.get(bout.target).status != "conscious":
        return {"mode": usual}
    return {"target": bout.target, "mode": "duel" if bout.mode == "duel" else usual}


def suffer(screen: EncounterScreen[Encounter], name: str) -> None:
    def ask(kind: type[Move]) -> None:
        title = _title(screen, kind, name)
        screen.form(title, kind, screen.perform, prefix=PREFIX, values={"target": name}, hidden=("target",))

    kinds: dict[type[Move], str] = {Blow: "gavel", Fall: "landslide", Exposure: "local_fire_department"}
    _menu(screen, name, {kind: (icon, partial(ask, kind)) for kind, icon in kinds.items()})


def action_roll(screen: EncounterScreen[Encounter], name: str) -> None:
    screen.form(
        _title(screen, ActionRoll, name),
        ActionRoll,
        screen.perform,
        prefix=PREFIX,
        values={"name": name},
        hidden=("name",),
        preview=partial(_preview, screen),
    )


def _title(screen: EncounterScreen[Encounter], kind: type[Move], name: str) -> str:
    return screen.t("ardri_ui.for", action=screen.t(f"ardri.move.{kind.__name__}"), name=name)


def _menu(screen: EncounterScreen[Encounter], name: str, entries: Mapping[Any, tuple[str, Action]]) -> None:
    t = screen.t
    rows = [
        screen.kit.list_row(
            t(f"ardri.move.{kind.__name__}"), action, detail=t(f"ardri_ui.about.{kind.__name__}"), icon=icon
        )
        for kind, (icon, action) in entries.items()
    ]
    screen.app.panel(name, screen.kit.column(*rows, spacing=0))


def _opponents(state: Encounter, name: str) -> dict[str, str]:
    """The conscious ones come first, so that the default target is standing."""
    pj = state.get(name).pj
    found = [who for who in state.characters if who.pj != pj and who.status != "dead"]
    return {who.name: who.name for who in sorted(found, key=lambda who: who.status != "conscious")}


def _attack_form(
    screen: EncounterScreen[Encounter],
    kind: type[Rolled],
    values: Mapping[str, Any],
    opened: tuple[str, ...] = (),
) -> None:
    state = screen.state
    leader = state.get(values["attacker"])
    camp = {c.name: c.name for c in state.characters if c.pj == leader.pj and c.status == "conscious"}
    allies = {name: name for name in camp if name != leader.name}
    group = {leader.name: leader.name, **allies}
    closed = [fold for fold in FOLDED if fold not in opened]
    offered = [f for f in closed if FOLDED[f][0] in kind.model_fields and (allies or f != "together")]

    def unfold(fold: str, move: Rolled) -> None:
        screen.app.close_panel()
        _attack_form(screen, kind, dict(move), (*opened, fold))

    screen.form(
        _title(screen, kind, leader.name),
        kind,
        screen.perform,
        prefix=PREFIX,
        values=values,
        hidden=("attacker", *(field for fold in closed for field in FOLDED[fold])),
        choices={
            "target": _opponents(state, leader.name),
            "allies": allies,
            "exposed": group,
            "riposte": group,
        },
        preview=partial(_preview, screen),
        more={screen.t(f"ardri_ui.fold.{fold}"): partial(unfold, fold) for fold in offered},
        submit=screen.t("ardri_ui.resolve"),
    )


def _preview(screen: EncounterScreen[Encounter], move: Rolled) -> list[ft.Control]:
    kit, t, state = screen.kit, screen.t, screen.state
    try:
        parts = move.seuil_terms(move.risen(state, Play()))
    except Refusal as refusal:
        return [kit.banner(refusal.message(t))]
    if parts is None:
        return [kit.banner(t("ardri_ui.no_roll"), "accent")]
    seuil = total(parts)
    detail = ", ".join(f"{t(key)} {value:+d}" for key, value in parts if value)
    return [
        kit.row(kit.title(t("ardri_ui.seuil", seuil=seuil)), kit.caption(detail, expand=True), spacing=12),
        screen.chart(_odds(seuil, state.settings), "ardri.action"),
    ]
