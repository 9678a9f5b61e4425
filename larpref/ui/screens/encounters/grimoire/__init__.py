"""Grimoire's turn tracker: the Actions of the round in order, then the actors and their wounds."""

from functools import partial

import flet as ft

from larpref.tabletop.grimoire.rounds import Delay, GoFirst, NewRound, Spend, first_of_tie
from larpref.tabletop.grimoire.state import Actor, Conflict, Turn
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.grimoire import actors, declare, tables

ICONS = {
    "waiting": "hourglass_empty",
    "reserved": "pause_circle",
    "acted": "check",
    "contested": "shield",
    "stroke": "flash_on",
    "lost": "block",
}


class Encounter(EncounterScreen[Conflict]):
    def board(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        state = self.state
        controls: list[ft.Control] = []
        if not state.combatants:
            controls.append(kit.empty("groups", t("grimoire.empty"), t("grimoire.empty_detail")))
        if state.turns:
            controls.append(kit.section(t("grimoire.round", round=state.round)))
            controls.append(kit.column(*(self._turn(*each) for each in enumerate(state.turns)), spacing=5))
        if state.combatants:
            controls.append(kit.section(t("grimoire.actors")))
            controls += [actors.card(self, actor) for actor in state.combatants]
        tools = [
            kit.button(t("grimoire.saved"), partial(actors.add_saved, self), icon="bookmark", size=17),
            kit.button(t("grimoire.settings"), partial(tables.menu, self), icon="tune", size=17),
        ]
        if state.combatants:
            tools.insert(0, kit.button(t("grimoire.add"), partial(actors.add, self), icon="add", size=17))
        return [*controls, kit.grid(tools)]

    def commands(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        state = self.state
        if not state.combatants:
            return [kit.primary(t("grimoire.add"), partial(actors.add, self), icon="add")]
        if pending := state.pending():
            name, place = pending[0]
            blow = actors.wound_text(self, state.actor(name).wounds[place])
            return [
                kit.banner(t("grimoire.hit", name=name, blow=blow), "danger", icon="bloodtype"),
                kit.grid(
                    [
                        kit.big(t("grimoire.unhurt"), partial(actors.erase, self, name, place), size=19),
                        kit.primary(t("grimoire.note"), partial(actors.wound, self, name, place), size=19),
                    ]
                ),
            ]
        if state.current is not None:
            return self._actions(state.current)
        label = t("grimoire.next_round" if state.round else "grimoire.start")
        again = partial(self.perform, NewRound())
        held = [
            kit.button(t("grimoire.play_reserve", name=turn.actor), partial(self._open, place), size=18)
            for place, turn in enumerate(state.turns)
            if turn.status == "reserved"
        ]
        return [*held[:2], kit.primary(label, again, icon="casino")]

    def harm(self, combatant: Actor) -> list[str]:
        unable = [] if combatant.able else [self.t("grimoire.unable")]
        return [*unable, *(actors.wound_text(self, wound) for wound in combatant.wounds)]

    def _turn(self, place: int, turn: Turn) -> ft.Control:
        kit, t, palette = self.kit, self.t, self.palette
        now = place == self.state.current
        ink = palette.accent if now else palette.text if turn.unspent else palette.muted
        mark = palette.warning if turn.status == "reserved" else ink if now else palette.muted
        status = t("grimoire.status.now" if now else f"grimoire.status.{turn.status}")
        if self.state.rivals(place):
            status = t("grimoire.tied", status=status)
        line = kit.row(
            kit.numeral(
                turn.initiative, color=ink, size=28, width=38 * kit.scale, text_align=ft.TextAlign.CENTER
            ),
            kit.title(turn.actor, color=ink, size=21, expand=True),
            kit.caption(status, color=mark),
            kit.icon("play_arrow" if now else ICONS[turn.status], color=mark),
        )
        usable = now or turn.status == "reserved" or first_of_tie(self.state, place) is not None
        return kit.card(
            line,
            padding=9 if turn.unspent else 4,
            edge=palette.accent if now else None,
            on_tap=partial(self._open, place) if usable else None,
        )

    def _open(self, place: int) -> None:
        turn = self.state.turns[place]
        if turn.status == "reserved" or place == self.state.current:
            self.app.panel(turn.actor, *self._actions(place))
            return
        first = partial(self.perform, GoFirst(place=place), quiet=True)
        self.app.panel(
            turn.actor,
            self.kit.text(self.t("grimoire.tie_detail")),
            self.kit.primary(self.t("grimoire.go_first"), first, icon="vertical_align_top"),
        )

    def _actions(self, place: int) -> list[ft.Control]:
        kit, t = self.kit, self.t
        state = self.state
        turn = state.turns[place]
        small = partial(kit.button, stacked=True, size=16, height=58)
        delay = partial(self.perform, Delay(place=place), quiet=True)
        others = [
            small(t("grimoire.defi"), partial(declare.attempt, self, turn.actor, place), icon="casino"),
            small(t("grimoire.delay"), delay, icon="pause", enabled=turn.status == "waiting"),
            small(t("grimoire.spend"), partial(self.perform, Spend(place=place), quiet=True), icon="check"),
        ]
        if state.rivals(place):
            others.insert(
                0, small(t("grimoire.stroke"), partial(declare.stroke, self, place), icon="flash_on")
            )
        return [
            kit.grid(others),
            kit.primary(
                t("grimoire.attacks", name=turn.actor),
                partial(declare.attack, self, place),
                enabled=len(state.combatants) > 1,
            ),
        ]
