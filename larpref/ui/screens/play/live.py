"""The live sheet. Its controls are built once, and `refresh` only sends what differs."""

from functools import partial
from types import ModuleType

import flet as ft

from larpref.game.replay import read_action
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.status import timers
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.play.conditions import Conditions
from larpref.ui.screens.play.gauges import Gauges
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.play.verdict import Verdict

PLAIN_BLOW = Blow(call=Call())
VERDICT_MS = 30_000
ROOMY = 700
"""The height, in normal text, from which full-size numbers and a shout leave room for the countdowns."""


def _panels() -> ModuleType:
    from larpref.ui.screens.play import panels

    return panels


class LiveScreen(Screen):
    tabs = False

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.player = Player(app, id)
        self.minutes_ago = 0
        self._name = ""

    def title(self) -> str:
        self._name = self.player.sheet.name
        return self._name

    def actions(self) -> list[ft.Control]:
        kit, t, go, id = self.kit, self.t, self.app.go, self.player.id
        return [
            kit.icon_button("qr_code_2", t("codes.mine"), partial(go, route_to("codes", "sheet", id))),
            kit.icon_button("history", t("play.history"), partial(go, route_to("play", id, "history"))),
            kit.icon_button("edit", t("play.correct"), partial(go, route_to("sheets", id, "edit"))),
        ]

    @property
    def compact(self) -> bool:
        return (self.app.page.height or 0) < ROOMY * self.kit.scale

    def body(self) -> list[ft.Control]:
        self.rules = self.player.rules
        self.gauges = Gauges(self.kit, self.rules, compact=self.compact)
        self.conditions = Conditions(self.player, self.rules, _panels, compact=self.compact)
        return [*self.gauges.controls, *self.conditions.controls]

    def dock(self) -> list[ft.Control]:
        kit, t, player = self.kit, self.t, self.player
        self.verdict = Verdict(self.app, self.rules, compact=self.compact)
        self.armed = kit.button("-", partial(self.arm, 0), icon="history", selected=True, height=48, size=18)
        tool = partial(kit.big, stacked=True, size=16)
        self.undo = tool(t("play.undo"), player.undo, icon="undo")
        self.redo = tool(t("play.redo"), player.redo, icon="redo")
        heal = tool(t("play.heal"), lambda: _panels().open_heal(player), icon="healing")
        more = tool(t("play.actions"), lambda: _panels().open_actions(player, self.arm), icon="apps")
        called = kit.big(t("play.called"), self._open_call, icon="campaign", height=84, size=24)
        plain = kit.primary(t("larp.title.blow"), self._plain_blow, height=84, size=28, repeats=True)
        self.arm(self.minutes_ago)
        self._show()
        tools = kit.grid([self.undo, self.redo, heal, more])
        return [
            self.verdict,
            self.armed,
            tools,
            kit.grid([called, plain] if self.rules.has_calls else [plain]),
        ]

    def refresh(self) -> None:
        if self.player.rules != self.rules:
            self.rebuild()
        elif self._show() != self._name:
            self.retitle()

    def arm(self, minutes: int) -> None:
        """Date the next blows `minutes` back, until this is called with 0 or the sheet is left."""
        self.minutes_ago = minutes
        self.armed.set(label=self.t("play.armed", n=minutes), visible=bool(minutes))

    def _show(self) -> str:
        """Bring every control up to date, and give the character's name."""
        player, journal = self.player, self.app.journal
        sheet = player.sheet
        self.gauges.set(sheet)
        self.conditions.set(sheet)
        last, undone = player.last, player.undone
        self.undo.set(enabled=last is not None)
        self.redo.set(enabled=undone is not None)
        wakes = [timer.ends for timer in timers(sheet)[:1]]
        if last and not undone and self.app.now() < journal.entered(last) + VERDICT_MS:
            late = (
                player.chronicle.amended(player.id)
                if journal.trail(player.stream)[-1].event is last
                else None
            )
            self.verdict.show(read_action(last), player.characters.outcome(last), late)
            wakes.append(journal.entered(last) + VERDICT_MS)
        else:
            self.verdict.show(None, None)
        self.wake_at(min(wakes, default=None))
        return sheet.name

    async def _plain_blow(self) -> None:
        await self.player.record(PLAIN_BLOW, minutes_ago=self.minutes_ago)

    def _open_call(self) -> None:
        from larpref.ui.screens.play.blow import open_blow_panel

        open_blow_panel(self.app, self.player.id, minutes_ago=self.minutes_ago, announce=False)
