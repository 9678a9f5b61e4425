"""The sheet of a monster that has fallen: it hands its loot over, and comes back or stays out."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary, Creature, Fate
from larpref.larp.actions import Respawn
from larpref.larp.sheet import Sheet
from larpref.ui.screens.play.creature import notes_key
from larpref.ui.screens.play.looks import InState
from larpref.ui.screens.play.state_card import state_card, timing
from larpref.wording.terms import state_name


class Fallen(InState):
    spacing = 2

    def build(self) -> None:
        super().build()
        self.bestiary = self.app.service(Bestiary)

    def set(self, sheet: Sheet) -> None:
        creature, left = self.bestiary.get(sheet.creature), self.bestiary.lives_left(sheet)
        fate, times = self.bestiary.fate(sheet, self.rules), timing(self, sheet)
        name = state_name(self.t, self.rules, sheet.state)
        heading = name if fate == "down" else self.t(f"down.fate.{fate}")
        lead = "" if fate == "down" or times.fall else name
        digits = (96 if fate == "down" else 56) * (1 if self.compact else 1.5)
        card = partial(state_card, self, times, heading, digits=digits, lead=lead)
        self.fill(self.card, (times, fate), lambda: [card()])
        self.fill(self.lines, (creature, left, fate), partial(self._spoils, creature, left, fate))
        self.fill(self.keys, (creature, fate), partial(self._keys, creature, fate))
        self.gauges.set(sheet)
        self.conditions.set(sheet if fate == "down" else sheet.but(poisoned=False))

    def _spoils(self, creature: Creature | None, left: int | None, fate: Fate) -> list[ft.Control]:
        kit, t, centre = self.kit, self.t, ft.TextAlign.CENTER
        lines: list[ft.Control] = []
        if left is not None and fate != "down":
            lives = t("down.lives_left", n=left) if left else t("down.no_life")
            lines.append(kit.title(lives, size=22, color=kit.palette.accent, text_align=centre))
        if creature and creature.loot:
            label = t("down.loot" if fate == "down" else "down.hand_over")
            lines += [kit.section(label), kit.title(creature.loot, size=22 if self.compact else 28)]
        return lines

    def _keys(self, creature: Creature | None, fate: Fate) -> list[ft.Control]:
        kind = "primary" if fate == "respawning" else "secondary"
        respawn = self.kit.big(self.t("play.respawn"), self._respawn, icon="replay", kind=kind, expand=True)
        return [self.kit.row(respawn, *notes_key(self, creature), spacing=6)]

    async def _respawn(self) -> None:
        t, back = self.t, partial(self.player.record, Respawn())
        if self.bestiary.lives_left(self.player.sheet) == 0:
            self.app.confirm(t("down.no_life"), t("down.no_life.detail"), back, yes=t("down.respawn_anyway"))
        else:
            await back()
