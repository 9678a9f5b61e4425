"""A sheet or a creature that belongs to another game."""

from functools import partial

import flet as ft

from larpref.exchange.codes import SharedSheet
from larpref.game.collection import Games
from larpref.game.games import game_of
from larpref.ui.app import App, Sequel
from larpref.ui.screen import Screen
from larpref.ui.screens.codes import belonging
from larpref.ui.screens.codes.base import Received, Shared


class OtherGame(Received):
    def __init__(self, app: App, shared: Shared) -> None:
        super().__init__(app)
        self.shared = shared

    def title(self) -> str:
        return self.shared.sheet.name

    def body(self) -> list[ft.Control]:
        t, ours = self.t, game_of(self.app.journal).message(self.t)
        title = t("phone.other_game" if isinstance(self.shared, SharedSheet) else "codes.creature.other_game")
        return [self.kit.empty("event", title, t("phone.other_game.detail", ours=ours))]

    def dock(self) -> list[ft.Control]:
        app, kit, t = self.app, self.kit, self.t
        held = app.service(Games).find(belonging.game_named_by(self.shared))
        label = t("games.open_in", name=held.game.name) if held and held.game.name else t("phone.its_game")
        unsure = not (held or game_of(app.journal).id) and belonging.holds_sheet(app, self.shared)
        same = [kit.button(t("phone.same_game"), self._stay)] if unsure else []
        return [*same, *super().dock(), kit.primary(label, self._move, icon="event")]

    def refresh(self) -> None:
        """Nothing of this game shows here."""

    async def _stay(self) -> None:
        await belonging.adopt_game(self.app, self.shared, anyway=True)
        self.app.open(_screen_for(self.app, self.shared), replace=True)

    async def _move(self) -> None:
        app = self.app
        journal = await belonging.enter_game(app, self.shared)
        app.sequel = Sequel(
            journal,
            "/sheets",
            app.t("phone.moved" if isinstance(self.shared, SharedSheet) else "codes.creature.moved"),
            partial(_arrive, self.shared),
        )


async def _arrive(shared: Shared, app: App) -> None:
    """A sheet that is new to its game needs no second tap."""
    from larpref.ui.screens.codes.sheet import SheetReceived

    app.open(screen := _screen_for(app, shared))
    if isinstance(screen, SheetReceived) and not belonging.holds_sheet(app, shared) and screen.playable:
        await screen.accept("add")


def _screen_for(app: App, shared: Shared) -> Screen:
    from larpref.ui.screens.codes.received import screen_for

    return screen_for(app, shared)
