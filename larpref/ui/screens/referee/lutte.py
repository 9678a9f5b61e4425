"""Who wins a lutte."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.game.rules import current_rules
from larpref.larp.lutte import Wrestler, resolve_lutte
from larpref.ui.screen import Screen
from larpref.ui.screens.referee.parts import source
from larpref.wording.terms import gauge_name, mention

if TYPE_CHECKING:
    from larpref.ui.app import App


class LutteScreen(Screen):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.sides = {"A": Wrestler(), "B": Wrestler()}

    def title(self) -> str:
        return self.t("referee.lutte.short")

    def body(self) -> list[ft.Control]:
        self.result = self.kit.slot(self._result())
        return [self.result, *(control for side in self.sides for control in self._side(side))]

    def refresh(self) -> None:
        self.result.show(self._result())

    def _result(self) -> ft.Control:
        kit, t, rules = self.kit, self.t, current_rules(self.app.journal)
        if rules.lutte is None:
            return kit.banner(t("shell.no_screen", route="/referee/lutte"))
        lutte = resolve_lutte(self.sides["A"], self.sides["B"], rules)
        first, second = lutte.totals
        why = t(
            f"referee.lutte.{lutte.reason}",
            a=first,
            b=second,
            n=rules.lutte.crowd,
            score=gauge_name(t, rules, rules.lutte.score),
        )
        said = t(f"referee.lutte.{lutte.winner or 'nobody'}")
        if lutte.reason == "outnumbered":
            said = t("referee.lutte.neutralised", side="B" if lutte.winner == "first" else "A")
        return kit.card(
            kit.shout(said, size=38),
            ft.Container(kit.text(why, text_align=ft.TextAlign.CENTER), height=46 * kit.scale),
            kit.row(
                kit.caption(source(kit, rules, lutte.basis, rules.lutte.section), expand=True),
                kit.basis(lutte.basis),
            ),
            edge=self.palette.accent,
        )

    def _side(self, side: str) -> list[ft.Control]:
        kit, t, wrestler, rules = self.kit, self.t, self.sides[side], current_rules(self.app.journal)
        if (lutte := rules.lutte) is None:
            return []
        score, helpers, weakened = (partial(self._set, side, name) for name in Wrestler._fields)
        label = t("referee.lutte.score", score=gauge_name(t, rules, lutte.score), side=side)
        controls = [
            kit.section(t("referee.lutte.side", side=side)),
            kit.stepper(label, wrestler.score, score, high=lutte.max),
            kit.stepper(t("referee.lutte.helpers", side=side), wrestler.helpers, helpers, high=20),
        ]
        if effects := [mention(t, row) for row in rules.effects.values() if lutte.score in row.zeroes]:
            label = t("referee.lutte.weakened", side=side, effect=" / ".join(effects))
            controls.append(kit.switch(label, wrestler.weakened, weakened))
        return [kit.column(*controls, spacing=6)]

    def _set(self, side: str, name: str, value: int) -> None:
        self.sides[side] = Wrestler._make((self.sides[side]._asdict() | {name: value}).values())
        self.refresh()
