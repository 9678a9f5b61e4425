"""What an encounter's screen does in any system: moves and their dice, undo, forms, saved combatants."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

import flet as ft

from larpref.journal import Draft, Event
from larpref.journal.table import Table, encounter_stream
from larpref.tabletop.odds import Odds
from larpref.tabletop.play import Faces, Move, NeedsRoll, Step
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.table.dice import DicePanel
from larpref.ui.screens.table.form import Choices, Form, M
from larpref.ui.screens.table.history import HistoryScreen
from larpref.ui.screens.table.parts import chart, explanation
from larpref.wording.table_steps import move_title

RECALLED_STEPS = 3


class EncounterScreen(Screen):
    """A system writes `body` and `dock`. Both are built again after each change."""

    tabs = False

    def __init__(self, app: App, system: str, id: str) -> None:
        super().__init__(app)
        self.system, self.id, self.stream = system, id, encounter_stream(system, id)
        self.table = app.service(Table)

    @property
    def state(self) -> Any:
        return self.table.result(self.system, self.id).state

    @property
    def last_result(self) -> tuple[Step, ...]:
        return self.table.result(self.system, self.id).steps

    def title(self) -> str:
        heading = self.table.heading(self.system, self.id)
        return heading.name if heading else ""

    def actions(self) -> list[ft.Control]:
        app, t, journal, stream = self.app, self.t, self.app.journal, self.stream
        button = partial(self.kit.icon_button, width=44)
        undo = partial(self._mark, journal.undoable, journal.undo, "table.undone")
        redo = partial(self._mark, journal.redoable, journal.redo, "table.redone")
        return [
            button("undo", t("table.undo"), undo, enabled=bool(journal.undoable(stream))),
            button("redo", t("table.redo"), redo, enabled=bool(journal.redoable(stream))),
            button("history", t("table.history"), lambda: app.open(HistoryScreen(app, self.system, self.id))),
            button("menu_book", t("table.rules"), partial(app.go, route_to("reference", self.system))),
        ]

    def refresh(self) -> None:
        self.rebuild()

    async def perform(self, move: Move, *, quiet: bool = False) -> None:
        """Asks for the dice, saves the move and, unless `quiet`, explains it. A refusal closes no panel."""
        await self._continue(move, (), quiet)

    def form(
        self,
        title: str,
        model: type[M],
        on_done: Callable[[M], object],
        *,
        prefix: str,
        values: Mapping[str, Any] | None = None,
        hidden: Collection[str] = (),
        choices: Choices | None = None,
        preview: Callable[[M], Sequence[ft.Control]] | None = None,
        submit: str | None = None,
    ) -> None:
        """`preview` is drawn again at each change; if it raises a refusal, that shows in its place."""
        form = Form(self.app, model, prefix, values or {}, choices or {}, preview)
        done = self.kit.primary(submit or self.t("table.submit"), lambda: on_done(form.read()))
        self.app.panel(title, *form.controls(hidden), pinned=[done])

    def chart(self, odds: Odds, key: str) -> ft.Control:
        return chart(self.kit, odds, key)

    def explain(self, steps: Sequence[Step]) -> list[ft.Control]:
        return explanation(self.kit, steps)

    async def keep(self, combatant: Any) -> None:
        if await self.app.save(self.table.keep(self.system, combatant.name, combatant)):
            self.app.toast(self.t("table.kept", name=combatant.name))

    def pick_saved(self, on_pick: Callable[[Any], object]) -> None:
        app, kit, t = self.app, self.kit, self.t

        async def forget(name: str) -> None:
            if await app.save(self.table.keep(self.system, name, None)):
                app.close_panel()
                self.pick_saved(on_pick)

        rows: list[ft.Control] = []
        for name, combatant in self.table.cast(self.system).items():
            label = t("table.forget", name=name)
            ask = partial(app.confirm, label, t("table.forget_detail"), partial(forget, name), danger=True)
            rows.append(
                kit.row(
                    kit.button(name, partial(on_pick, combatant), expand=True),
                    kit.icon_button("delete", label, ask),
                )
            )
        app.panel(t("table.saved"), *(rows or [kit.text(t("table.no_saved"))]))

    def close_panels(self) -> None:
        while self.app.shell.panels:
            self.app.close_panel()

    async def _continue(self, move: Move, rolls: tuple[Faces, ...], quiet: bool) -> None:
        app, title = self.app, move_title(self.t, self.system, type(move).__name__)
        try:
            draft = self.table.move(self.system, self.id, move, rolls)
        except NeedsRoll as need:
            if rolls:
                app.close_panel()
            panel = DicePanel(app, need, lambda faces: self._continue(move, (*rolls, faces), quiet))
            panel.open(title, self.explain(need.steps[-RECALLED_STEPS:]))
            return
        if await app.save(draft):
            self.close_panels()
            if not quiet and self.last_result:
                app.panel(
                    title,
                    *self.explain(self.last_result),
                    pinned=[self.kit.primary(self.t("common.ok"), app.close_panel)],
                )

    async def _mark(
        self, target: Callable[[str], Event | None], marker: Callable[[str], Draft | None], message: str
    ) -> None:
        event, draft = target(self.stream), marker(self.stream)
        if event and draft and await self.app.save(draft):
            self.app.toast(self.t(message, what=move_title(self.t, self.system, event.kind)))
