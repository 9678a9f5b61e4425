"""The live sheet. Its controls are built once, and `refresh` only sends what differs.

A fall changes its look, but the two lowest rows of keys stay: a finger that was tapping blows still is.
"""

from functools import partial

import flet as ft

from larpref.game.replay import read_action
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.sheet import Sheet
from larpref.larp.status import timers
from larpref.rulebook.rows import OK
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.play.conditions import panels
from larpref.ui.screens.play.looks import Standing, look_of
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.play.verdict import Verdict
from larpref.ui.widgets.base import redraw
from larpref.ui.widgets.buttons import Button

PLAIN_BLOW = Blow(call=Call())
VERDICT_MS = 30_000
ROOMY = 700
"""The height, in normal text, from which full-size numbers and a shout leave room for the countdowns."""


class BlowKey(Button):
    def lead(self, main: bool) -> None:
        """It gives its colour up to what ends a state, without ever being built again."""
        if main != (self.kind == "primary"):
            self.kind = "primary" if main else "secondary"
            self._paint()
            redraw(self, same_size=True)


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
        self.keys = self.kit.slot()
        self._built_for = self.player.sheet
        return self._dress(self._built_for)

    def dock(self) -> list[ft.Control]:
        kit, t, player = self.kit, self.t, self.player
        self.verdict = Verdict(self.app, self.rules, compact=self.compact)
        self.shelved = kit.slot()
        self._shelved = False
        self.armed = kit.button("-", partial(self.arm, 0), icon="history", selected=True, height=48, size=18)
        tool = partial(kit.big, stacked=True, size=16, square=True)
        self.undo = tool(t("play.undo"), player.undo, icon="undo")
        self.redo = tool(t("play.redo"), player.redo, icon="redo")
        heal = tool(t("play.heal"), lambda: panels().open_heal(player), icon="healing")
        more = tool(t("play.actions"), lambda: panels().open_actions(player, self.arm), icon="apps")
        called = kit.big(t("play.called"), self._open_call, icon="campaign", height=84, size=24)
        self.plain = plain = BlowKey(
            kit, t("larp.title.blow"), self._plain_blow, kind="primary", height=84, size=28, repeats=True
        )
        self.arm(self.minutes_ago)
        self._show(self._built_for)
        tools = kit.grid([self.undo, self.redo, heal, more])
        return [
            self.shelved,
            self.verdict,
            self.armed,
            self.keys,
            tools,
            kit.grid([called, plain] if self.rules.has_calls else [plain]),
        ]

    def refresh(self) -> None:
        if self.player.rules != self.rules:
            self.rebuild()
            return
        sheet = self.player.sheet
        if type(self.look) is look_of(sheet):
            self._show(sheet)
        else:
            controls = self._dress(sheet)
            self._show(sheet)
            self.frame.body.show(*controls)
            self.scroll_to_top()
        if sheet.name != self._name:
            self.retitle()

    def arm(self, minutes: int) -> None:
        """Date the next blows `minutes` back, until this is called with 0 or the sheet is left."""
        self.minutes_ago = minutes
        self.armed.set(label=self.t("play.armed", n=minutes), visible=bool(minutes))

    def _dress(self, sheet: Sheet) -> list[ft.Control]:
        self.look = look_of(sheet)(self.player, self.rules, self.keys, compact=self.compact)
        return self.look.controls

    def _show(self, sheet: Sheet) -> None:
        player, journal = self.player, self.app.journal
        self.look.set(sheet)
        self.plain.lead(sheet.state == OK)
        self._tell_if_shelved(sheet)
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
            brief = not isinstance(self.look, Standing)
            self.verdict.show(read_action(last), player.characters.outcome(last), late, brief=brief)
            wakes.append(journal.entered(last) + VERDICT_MS)
        else:
            self.verdict.show(None, None)
        self.wake_at(min(wakes, default=None))

    def _tell_if_shelved(self, sheet: Sheet) -> None:
        """Another device may end a wave or refuse a person while this sheet is open."""
        if (shelved := self.player.characters.is_archived(self.player.id)) != self._shelved:
            self._shelved, key = shelved, "play.shelved.creature" if sheet.creature else "play.shelved"
            self.shelved.show(*[self.kit.banner(self.t(key), icon="inventory_2")] * shelved)
        self.kit.set(self.shelved, visible=shelved)

    async def _plain_blow(self) -> None:
        await self.player.record(PLAIN_BLOW, minutes_ago=self.minutes_ago)

    def _open_call(self) -> None:
        from larpref.ui.screens.play.blow import open_blow_panel

        open_blow_panel(self.app, self.player.id, minutes_ago=self.minutes_ago, announce=False)
