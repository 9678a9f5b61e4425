"""What an encounter's screen does in any system: its frame, undo, moves and their forms."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import flet as ft

from larpref.game.encounters import Encounters, encounter_stream
from larpref.journal import Draft, Event
from larpref.tabletop.odds import Odds
from larpref.tabletop.play import Move, Step, load_system
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.encounters.form import Choices, Form, M
from larpref.ui.screens.encounters.history import HistoryScreen
from larpref.ui.screens.encounters.parts import chart, explanation
from larpref.ui.screens.encounters.rolling import Rolling
from larpref.wording.tabletop import move_title, step_text

S = TypeVar("S")


class EncounterScreen(Screen, Generic[S]):
    """A system, whose state is `S`, writes `board` and `commands`. Each change builds both again."""

    tabs = False

    def __init__(self, app: App, system: str, id: str) -> None:
        super().__init__(app)
        self.system, self.id, self.stream = system, id, encounter_stream(system, id)
        self.encounters = app.service(Encounters)
        self.rolling = Rolling(self)

    @property
    def state(self) -> S:
        state: S = self.encounters.result(self.system, self.id).state
        return state

    @property
    def ending(self) -> Step | None:
        return load_system(self.system).ending(self.state)

    @property
    def last_result(self) -> tuple[Step, ...]:
        return self.encounters.result(self.system, self.id).steps

    def board(self) -> list[ft.Control]:
        raise NotImplementedError

    def commands(self) -> list[ft.Control]:
        raise NotImplementedError

    def harm(self, combatant: Any) -> list[str]:
        """In words, what a saved combatant would lose by being `rested()`."""
        return []

    def body(self) -> list[ft.Control]:
        ending = self.ending
        over = [self.kit.banner(step_text(self.t, ending), "accent", icon="flag")] if ending else []
        return [*over, *self.board()]

    def dock(self) -> list[ft.Control]:
        return self.rolling.dock() or self.commands()

    def redock(self) -> None:
        self.app.shell.frame.dock.show(*self.dock())

    def title(self) -> str:
        heading = self.encounters.heading(self.system, self.id)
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
        await self.rolling.start(move, quiet)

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
        more: Mapping[str, Callable[[M], object]] | None = None,
    ) -> None:
        """`preview` is drawn again at each change; if it raises a refusal, that shows in its place.

        `more` are the labels and actions of buttons that come between the fields and the preview.
        """
        form = Form(self.app, model, prefix, values or {}, choices or {}, preview)
        done = self.kit.primary(submit or self.t("table.submit"), partial(form.submit, on_done))
        buttons = [
            self.kit.button(label, partial(form.submit, action), size=17, height=48)
            for label, action in (more or {}).items()
        ]
        extra = [self.kit.grid(buttons)] if buttons else []
        *fields, shown = form.controls(hidden)
        self.app.panel(title, *fields, *extra, shown, pinned=[done])

    def chart(self, odds: Odds, key: str) -> ft.Control:
        return chart(self.kit, odds, key)

    def explain(self, steps: Sequence[Step]) -> list[ft.Control]:
        return explanation(self.kit, steps)

    async def _mark(
        self, target: Callable[[str], Event | None], marker: Callable[[str], Draft | None], message: str
    ) -> None:
        if self.rolling.asks_first():
            return
        event, draft = target(self.stream), marker(self.stream)
        if event and draft and await self.app.save(draft):
            self.app.toast(self.t(message, what=move_title(self.t, self.system, event.kind)))
