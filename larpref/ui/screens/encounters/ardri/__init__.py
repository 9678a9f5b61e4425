"""Ardri's encounter: the round, one card for each character, and the game master's moves."""

from functools import partial

import flet as ft

from larpref.tabletop.ardri import model, turns
from larpref.tabletop.ardri.combat import Surprise
from larpref.tabletop.ardri.model import Character, Settings
from larpref.ui.screens.encounters import saved
from larpref.ui.screens.encounters.ardri import cards, fights, sheets
from larpref.ui.screens.encounters.ardri.peace_status import under_way
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.widgets.base import Action


class Encounter(EncounterScreen[model.Encounter]):
    def board(self) -> list[ft.Control]:
        kit, t, state = self.kit, self.t, self.state
        if not state.characters:
            return [kit.empty("groups", t("ardri_ui.empty"), t("ardri_ui.empty_detail"))]
        playing = state.playing
        turn = t("ardri_ui.turn_of", name=playing.name) if playing else t("ardri_ui.round_over")
        heading = kit.row(
            kit.title(t("ardri_ui.round", round=state.round), color=self.palette.accent),
            kit.text(turn, bold=True, expand=True, text_align=ft.TextAlign.END),
        )
        pending = [kit.caption(line) for line in under_way(t, state)]
        return [heading, *pending, *(self._card(who, who is playing) for who in state.characters)]

    def commands(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        small = partial(kit.button, stacked=True, height=60, size=16)
        buttons = [
            small(t("ardri_ui.add_pj"), partial(sheets.create, self, pj=True), icon="person_add"),
            small(t("ardri_ui.add_pnj"), partial(sheets.create, self, pj=False), icon="group_add"),
            small(t("ardri_ui.md"), self._md_menu, icon="tune"),
        ]
        if playing := self.state.playing:
            end = partial(self.perform, turns.Pass(name=playing.name), quiet=True)
            buttons.append(small(t("ardri_ui.pass"), end, icon="skip_next"))
        elif self.state.characters:
            end = partial(self.perform, turns.NextRound(), quiet=True)
            buttons.append(small(t("ardri.move.NextRound"), end, icon="update", kind="primary"))
        return [kit.grid(buttons)]

    def harm(self, combatant: Character) -> list[str]:
        return cards.harm(self.t, combatant)

    def _card(self, who: Character, playing: bool) -> ft.Control:
        kit, t = self.kit, self.t

        def button(key: str, action: Action, *, primary: bool = False, on: bool = True) -> ft.Control:
            label = t(f"ardri_ui.{key}")
            name = t("ardri_ui.for", action=label, name=who.name)
            kind = "primary" if primary else "secondary"
            return kit.button(label, action, name=name, kind=kind, enabled=on, height=48, size=17)

        attack = partial(fights.attack, self, who.name)
        buttons = [
            button("attack", attack, primary=playing, on=who.status == "conscious"),
            button("suffer", partial(fights.suffer, self, who.name), on=who.status != "dead"),
            button("peace", partial(self._peace, who.name)),
            button("sheet", partial(sheets.menu, self, who.name)),
        ]
        edge = self.palette.accent if playing else None
        return kit.card(
            *cards.summary(self, who, self.state.settings), kit.grid(buttons), edge=edge, padding=10
        )

    def _peace(self, name: str) -> None:
        from larpref.ui.screens.encounters.ardri.peace import open_menu

        open_menu(self, name)

    def _md_menu(self) -> None:
        t = self.t
        entries: dict[str, tuple[str, Action]] = {
            "saved": ("bookmarks", lambda: saved.pick(self, partial(sheets.add, self))),
            "initiative": ("format_list_numbered", partial(self.perform, turns.Initiative())),
            "surprise_pj": ("visibility", partial(self.perform, Surprise(by="pj"))),
            "surprise_pnj": ("visibility_off", partial(self.perform, Surprise(by="pnj"))),
            "next_round": ("update", partial(self.perform, turns.NextRound(), quiet=True)),
            "new_combat": ("restart_alt", partial(self.perform, turns.NewCombat(), quiet=True)),
            "settings": ("balance", self._settings),
        }
        rows = [
            self.kit.list_row(t(f"ardri_ui.{key}"), action, detail=t(f"ardri_ui.{key}.help"), icon=icon)
            for key, (icon, action) in entries.items()
        ]
        self.app.panel(t("ardri_ui.md"), self.kit.column(*rows, spacing=0))

    def _settings(self) -> None:
        self.form(
            self.t("ardri_ui.settings"),
            Settings,
            lambda settings: self.perform(turns.Configure(settings=settings), quiet=True),
            prefix="ardri_ui.set",
            values=dict(self.state.settings),
        )
