"""Where a round starts, and how far this device has come."""

import os
from random import Random

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.game.rules import current_rules
from larpref.larp.drill.rounds import ROUND, Progress, Syllabus
from larpref.larp.drill.topics import Topic, limit_topics
from larpref.ui.app import App
from larpref.ui.holder import role_of
from larpref.ui.screen import Screen
from larpref.ui.screens.drill.memory import progress_in, remember
from larpref.wording.terms import say


def fresh_chance() -> Random:
    return Random(os.urandom(16))


def syllabus_for(app: App, *, referee: bool) -> Syllabus:
    """A player is told nothing of the bestiary."""
    rules = current_rules(app.journal)
    creatures = {} if role_of(app) == "player" else app.service(Bestiary).creatures(rules)
    topics = [Topic("creature", each.name, shout.call) for each in creatures.values() for shout in each.calls]
    return Syllabus(rules, topics, referee=referee)


class DrillScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.referee = role_of(app) in ("referee", "organiser")

    def title(self) -> str:
        return self.t("drill.title")

    def body(self) -> list[ft.Control]:
        kit, t, syllabus = self.kit, self.t, syllabus_for(self.app, referee=self.referee)
        rules, ids = syllabus.rules, syllabus.ids()
        progress = progress_in(self.app, rules.name)
        controls: list[ft.Control] = [kit.text(t("drill.about", n=ROUND))]
        if progress == Progress():
            return [*controls, kit.caption(say(t, rules.heading))]
        figures = {
            "drill.seen": f"{len(ids.intersection(progress.seen))}/{len(ids)}",
            "drill.due": len(syllabus.due(progress)),
            "drill.rounds": progress.rounds,
        }
        rows = [kit.row(kit.text(t(key), expand=True), kit.numeral(n, size=26)) for key, n in figures.items()]
        reset = kit.button(t("drill.reset"), self._ask_reset, kind="quiet", icon="restart_alt", size=18)
        return [*controls, kit.card(kit.caption(say(t, rules.heading)), *rows, spacing=2), reset]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        start = kit.primary(t("drill.start"), self._start, icon="play_arrow")
        if not limit_topics(current_rules(self.app.journal)):
            return [start]
        parts = {False: t("drill.as_player"), True: t("drill.as_referee")}
        return [kit.segmented(parts, self.referee, self._set_referee), start]

    def _set_referee(self, referee: bool) -> None:
        self.referee = referee
        self.refresh()

    def _start(self) -> None:
        from larpref.ui.screens.drill.round import RoundScreen

        self.app.open(RoundScreen(self.app, self.referee))

    def _ask_reset(self) -> None:
        t = self.t
        self.app.confirm(
            t("drill.reset"), t("drill.reset.detail"), self._reset, yes=t("drill.reset.yes"), danger=True
        )

    async def _reset(self) -> None:
        await remember(self.app, current_rules(self.app.journal).name, Progress())
        self.refresh()
