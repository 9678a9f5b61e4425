"""A move on its way to the journal: its warnings, its dice, and taking it up again once interrupted."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from larpref.errors import Refusal
from larpref.game.encounters import Unfinished
from larpref.tabletop.play import Faces, Move, NeedsRoll, run
from larpref.ui.screens.encounters.dice import DicePanel
from larpref.wording.tabletop import move_title, step_text

if TYPE_CHECKING:
    from larpref.ui.screens.encounters.encounter import EncounterScreen

RECALLED_STEPS = 3


class Rolling:
    """From its first die on, a move is kept until it is finished or the user drops it."""

    def __init__(self, screen: EncounterScreen[Any]) -> None:
        self.screen, self.app, self.encounters = screen, screen.app, screen.encounters
        self.where = screen.system, screen.id

    @property
    def unfinished(self) -> Unfinished | None:
        return self.encounters.unfinished(*self.where)

    async def start(self, move: Move, quiet: bool) -> None:
        if self.asks_first(partial(self.start, move, quiet)):
            return
        t, state = self.app.t, self.screen.state
        go_on = partial(self._advance, Unfinished(move), quiet)
        if not (warnings := move.warnings(state)):
            await go_on()
            return
        # A move that is refused anyway needs no warning.
        with suppress(NeedsRoll):
            run(state, move)
        text = "\n\n".join(step_text(t, warning) for warning in warnings)
        self.app.confirm(t("table.warning"), text, go_on, yes=t("table.anyway"), danger=True)

    def asks_first(self, if_dropped: Callable[[], Awaitable[None]] | None = None) -> bool:
        """If a move is unfinished, asks whether to resume it or drop it."""
        if not (held := self.unfinished):
            return False
        app, kit, t = self.app, self.app.kit, self.app.t

        async def drop() -> None:
            await self.encounters.hold(*self.where, None)
            self.screen.redock()
            app.close_panel()
            if if_dropped:
                await if_dropped()

        dice = " / ".join(", ".join(map(str, faces)) for faces in (*held.rolls, held.faces) if faces)
        app.panel(
            self._notice(held),
            kit.text(t("table.unfinished_dice", dice=dice)),
            pinned=[kit.danger(t("table.abandon"), drop), kit.primary(t("table.resume"), self._resume)],
        )
        return True

    def dock(self) -> list[ft.Control]:
        """What takes the place of the system's buttons while a move is unfinished."""
        if not (held := self.unfinished):
            return []
        kit, t = self.app.kit, self.app.t
        buttons = [
            kit.big(t("table.abandon"), self.asks_first, size=17),
            kit.primary(t("table.resume"), self._resume, size=19),
        ]
        return [kit.banner(self._notice(held), icon="casino"), kit.grid(buttons)]

    def _title(self, move: Move) -> str:
        return move_title(self.app.t, self.screen.system, type(move).__name__)

    def _notice(self, held: Unfinished) -> str:
        return self.app.t("table.unfinished", what=self._title(held.move))

    async def _resume(self) -> None:
        self.screen.app.navigator.close_panels()
        if held := self.unfinished:
            await self._advance(held)

    async def _advance(self, held: Unfinished, quiet: bool = False) -> None:
        app, screen, (move, rolls, typed) = self.app, self.screen, held
        try:
            draft = self.encounters.move(*self.where, move, rolls)
        except NeedsRoll as need:

            def rolled(faces: Faces) -> Awaitable[None]:
                return self._advance(Unfinished(move, (*rolls, faces)), quiet)

            if rolls:
                await self._hold(held)
                screen.app.navigator.close_panels()
            panel = DicePanel(app, need, typed, rolled, lambda faces: self._hold(held._replace(faces=faces)))
            panel.open(self._title(move), screen.explain(need.steps[-RECALLED_STEPS:]))
            return
        ending = screen.ending
        if await app.save(draft):
            screen.app.navigator.close_panels()
            if not quiet or screen.ending != ending:
                screen.scroll_to_top()
            if not quiet and screen.last_result:
                ok = app.kit.primary(app.t("common.ok"), app.close_panel)
                app.panel(self._title(move), *screen.explain(screen.last_result), pinned=[ok])

    async def _hold(self, held: Unfinished) -> None:
        """If the store refuses, the dice go on: saving the move will say why it cannot."""
        before = self.unfinished
        with suppress(Refusal):
            await self.encounters.hold(*self.where, held if held.rolls or held.faces else None)
        if bool(before) != bool(self.unfinished):
            self.screen.redock()
