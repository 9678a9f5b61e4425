"""On a laptop, a rail of orders and panes beside the open pane. On a phone, one of them at a time."""

from functools import partial

import flet as ft

from larpref.game.games import game_of
from larpref.game.rules import current_rules
from larpref.ui.app import App
from larpref.ui.office import office_of, organises
from larpref.ui.screen import Screen
from larpref.ui.screens.desk.dashboard import DashboardScreen
from larpref.ui.screens.hq import PANES
from larpref.ui.screens.hq.board import BoardScreen
from larpref.ui.screens.hq.desk import DeskTable
from larpref.ui.screens.hq.devices import DevicesScreen
from larpref.ui.screens.hq.log import LogPane, WaitingPane
from larpref.ui.screens.hq.orders import Orders
from larpref.ui.screens.hq.overview import OverviewScreen, ToolsScreen, summary
from larpref.ui.screens.hq.rows import Kept, abreast, framed
from larpref.ui.screens.hq.state import Counts, Roll, board_of, serving
from larpref.ui.shell import GUTTER, WIDTH, whole_width
from larpref.ui.widgets.base import Action, assign, redraw

RAIL = 244
BEAT_MS = 2000
FAR_BEAT_MS = 10_000
"""For a hub that is reached over the network, unless its codes are on screen."""
CATCH_UP_MS = 50


class Headquarters(Screen):
    wide = True

    def __init__(self, app: App, pane: str = "") -> None:
        super().__init__(app)
        self.pane, self._asked, self._untouched = pane or "board", pane, not pane
        self._counts, self._roll, self._board = app.service(Counts), app.service(Roll), board_of(app)
        self._groups, self._devices = BoardScreen(app), DevicesScreen(app)
        self._table = DeskTable(app, self._draw_person)
        self._log, self._waiting = LogPane(app), WaitingPane(app)
        self._shown: list[Screen] = []
        self._whole: float | None = None
        self.on_key = self._key
        if not app.service(_Following).started:
            app.service(_Following).started = True
            app.after_each_action(_keep_focus)

    def title(self) -> str:
        if not self._whole:
            return self._shown[0].title()
        return " · ".join(filter(None, (self.t("hq.title"), game_of(self.app.journal).name)))

    def actions(self) -> list[ft.Control]:
        return [self._notice] if self._whole else list(self._shown[0].actions())

    def dock(self) -> list[ft.Control]:
        return [] if self._whole else list(self._shown[0].dock())

    def body(self) -> list[ft.Control]:
        kit, self._whole = self.kit, whole_width(self.app.page)
        self._follow()
        self._basis = self._layout()
        self._notice = kit.text(color=self.palette.warning, size=15, margin=ft.Margin.only(right=GUTTER))
        self._tell()
        self._beat(0)
        if not self._whole:
            self._shown = [screen := self._alone()]
            return [self._notice, *screen.body()]
        self._stage, self._beside = kit.slot(), kit.slot()
        for slot in (self._stage, self._beside):
            slot.tight = False
        self._stage.width, self._beside.width = self._whole - RAIL, WIDTH
        self._draw_pane()
        rule = ft.Border.only(top=ft.BorderSide(1, self.palette.line))
        return [ft.Container(abreast(self._rail(), self._stage), border=rule, expand=True)]

    def refresh(self) -> None:
        self._follow()
        if self._untouched and self.app.device.office and self._roll.devices is not None:
            self._untouched = False
            if not self._roll.devices and organises(self.app) and not self.app.shell.panels:
                self.open("devices")
                return
        if self._basis != self._layout():
            self.rebuild()
            return
        for screen in list(self._shown):
            if screen in self._shown:
                screen.refresh()
        self._tell()
        self.retitle()
        if self._whole:
            self._update_rail()

    def open(self, pane: str) -> None:
        self._untouched = False
        if not self._whole:
            self.app.go(f"/hq/{pane}")
        elif pane != self.pane:
            self.pane = pane
            self._draw_pane()
            self._update_rail()

    def keep_focus(self) -> None:
        if self._table in self._shown:
            self._table.keep_focus()

    def _layout(self) -> object:
        return self._devices.obstacle(), current_rules(self.app.journal).digest, organises(self.app)

    def _alone(self) -> Screen:
        """Never one that was a pane, since it keeps its frame."""
        kinds = {"board": BoardScreen, "desk": DashboardScreen, "log": LogPane, "devices": DevicesScreen}
        kind = {**kinds, "tools": ToolsScreen}.get(self._asked, OverviewScreen)
        if self._shown and type(self._shown[0]) is kind and self._shown[0]._pane is None:
            return self._shown[0]
        screen: Screen = kind(self.app)
        return screen

    def _follow(self) -> None:
        """Also plans to come back for the sheets that are left to read, or for the next end of a timer."""
        self._counts.follow(self.app)
        self._board.follow()
        self.wake_at(self.app.now() + CATCH_UP_MS if self._board.unread else self._board.due)

    def _beat(self, delay: int) -> None:
        def beat() -> None:
            if app.screen is self:
                self._roll.poll(app)
                if self.pane == "devices" and not self._devices.obstacle():
                    self._devices.codes.poll()
                app.navigator.stale |= not serving(app)
                self._beat(BEAT_MS if app.device.office or self.pane == "devices" else FAR_BEAT_MS)

        app = self.app
        app.ticker.at(Headquarters, app.now() + delay, beat)

    def _tell(self) -> None:
        """What keeps the screen from being whole or live."""
        t, text = self.t, ""
        if office_of(self.app) and not serving(self.app):
            text = t("hq.other_game")
        elif self._roll.failure:
            text = t("hq.hub_silent")
        elif self._board.unread:
            text = t("hq.board.reading", n=len(self._board.unread))
        if assign(self._notice, value=text, visible=bool(text)):
            redraw(self._notice)

    def _rail(self) -> ft.Control:
        kit, t = self.kit, self.t
        self._orders, self._flags = Orders(self.app), Kept(self._flag)
        self._buttons = {
            pane: kit.button(t(f"hq.pane.{pane}"), partial(self.open, pane), icon=icon, height=40, size=18)
            for pane, icon in PANES.items()
        }
        self._summaries = {
            pane: kit.caption(text_align=ft.TextAlign.CENTER, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
            for pane in PANES
        }
        self._flagged = kit.slot()
        self._update_rail()
        panes = (kit.column(self._buttons[pane], self._summaries[pane], spacing=0) for pane in PANES)
        column = kit.column(*panes, self._orders.control(columns=1), self._flagged, spacing=6)
        column.scroll, column.tight = ft.ScrollMode.AUTO, False
        return ft.Container(column, width=RAIL, padding=GUTTER)

    def _update_rail(self) -> None:
        self._orders.refresh()
        for pane, button in self._buttons.items():
            button.set(selected=pane == self.pane)
            if assign(self._summaries[pane], value=summary(self.app, pane)):
                redraw(self._summaries[pane], same_size=True)
        if (waiting := [n for n in [self._counts.waiting] if n]) != list(self._flags.controls):
            self._flagged.show(*self._flags.of(waiting))

    def _flag(self, waiting: int) -> ft.Control:
        label = self.t("holder.organiser.waiting", n=waiting)
        return self.kit.danger(label, partial(self.open, "log"), icon="flag", height=44, size=18)

    def _draw_pane(self) -> None:
        width = (self._whole or 0) - RAIL
        panes: list[tuple[Screen, float]]
        match self.pane:
            case "desk":
                panes = [(self._table, width - WIDTH)]
            case "log":
                panes = [(self._waiting, width * 0.4), (self._log, width * 0.6)]
            case "devices":
                panes = self._devices.panes(width)
            case "tools":
                panes = [(ToolsScreen(self.app), width)]
            case _:
                panes = self._groups.panes(width)
        self._shown = [screen for screen, _ in panes]
        controls = [framed(*pane) for pane in panes]
        if self.pane == "desk":
            self._draw_person()
            controls.append(self._beside)
        self._stage.show(abreast(*controls))

    def _draw_person(self) -> None:
        self._shown = [self._table, person := self._table.beside]
        self._beside.show(abreast(framed(person, WIDTH)))

    async def _key(self, key: ft.KeyboardEvent) -> None:
        """Under a panel, only Escape counts."""
        app = self.app
        action: Action | None
        if app.shell.panels:
            action = app.close_panel if key.key == "Escape" else None
        else:
            action = self._table.action_for(key) if self._table in self._shown else None
        panels = len(app.shell.panels)
        if action:
            await app.handle(lambda: app.screen is self and len(app.shell.panels) == panels and action())


class _Following:
    def __init__(self, _: object) -> None:
        self.started = False


def _keep_focus(app: App) -> None:
    if app.places and isinstance(app.screen, Headquarters):
        app.screen.keep_focus()
