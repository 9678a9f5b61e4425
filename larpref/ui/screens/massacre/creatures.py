"""Choosing a wave, or creatures and how many of each."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.bestiary import Bestiary
from larpref.game.rules import current_rules
from larpref.game.waves import MAX_MEMBERS, Waves
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.wording.bestiary import maxima

PER_PAGE = 12


def paged(app: App, rows: list[Callable[[], ft.Control]], per_page: int = PER_PAGE) -> ft.Control:
    """Only the rows of the page in view are built."""
    kit, slot = app.kit, app.kit.slot(spacing=6)

    def page(number: int) -> list[ft.Control]:
        shown, number, pages = kit.page_of(rows, number, per_page)
        return [*kit.pager(number, pages, lambda to: slot.show(*page(to))), *(row() for row in shown)]

    slot.controls = page(0)
    return slot


def counters(app: App, counts: dict[str, int]) -> ft.Control:
    """A stepper for each creature of the game, which changes `counts`."""
    rules = current_rules(app.journal)
    creatures = app.service(Bestiary).creatures(rules)

    def count(id: str, number: int) -> None:
        counts[id] = number

    def row(id: str) -> ft.Control:
        name, detail = creatures[id].name, maxima(app.t, rules, creatures[id].sheet)
        return app.kit.stepper(name, counts.get(id, 0), partial(count, id), high=MAX_MEMBERS, detail=detail)

    return paged(app, [partial(row, id) for id in creatures])


class ChoiceScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.counts: dict[str, int] = {}
        self._shown: object = None

    def title(self) -> str:
        return self.t("massacre.title")

    def body(self) -> list[ft.Control]:
        kit, t, app = self.kit, self.t, self.app
        self._shown = self._choices()
        if not self._creatures():
            return [kit.empty("pets", t("massacre.no_creature"), t("massacre.no_creature.help"))]
        waves: list[Callable[[], ft.Control]] = [
            partial(
                kit.list_row,
                wave.name,
                partial(app.go, route_to("massacre", "wave", wave.id)),
                detail=t("massacre.creatures_n", n=sum(number for _, number in wave.rows)),
                icon="groups",
            )
            for wave in app.service(Waves).waves()
        ]
        controls = [kit.section(t("massacre.a_wave")), paged(app, waves)] if waves else []
        creatures = [kit.section(t("massacre.creatures")), counters(app, self.counts)]
        return [kit.caption(t("massacre.intro")), *controls, *creatures]

    def dock(self) -> list[ft.Control]:
        if not self._creatures():
            return [self.kit.primary(self.t("massacre.open_bestiary"), partial(self.app.go, "/bestiary"))]
        return [self.kit.primary(self.t("massacre.count"), self.count, icon="calculate")]

    def refresh(self) -> None:
        if self._choices() != self._shown:
            self.rebuild()

    def count(self) -> None:
        from larpref.ui.screens.massacre.answer import AnswerScreen

        if not (counts := {id: number for id, number in self.counts.items() if number}):
            raise Refusal("massacre.needs_creature")
        self.app.open(AnswerScreen(self.app, counts))

    def _creatures(self) -> dict[str, object]:
        return dict(self.app.service(Bestiary).creatures(current_rules(self.app.journal)))

    def _choices(self) -> object:
        return self._creatures(), [wave[:3] for wave in self.app.service(Waves).waves()]
