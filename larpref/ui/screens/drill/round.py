"""A round: a situation, its questions one by one, their marking, and at last the score."""

from functools import partial
from random import Random

import flet as ft

from larpref.basis import Basis
from larpref.game.rules import current_rules, pin
from larpref.larp.drill.asking import Question, questions
from larpref.larp.drill.situation import Situation
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.drill import home
from larpref.ui.screens.drill.memory import progress_in, remember
from larpref.ui.screens.referee import parts
from larpref.wording.drill import Explanation, choices, explain, facts, points, prompt, shouted
from larpref.wording.verdict import Line

SHORT, LONG = 22, 56
"""The letters of a choice that half the width holds, and that one button holds."""


class RoundScreen(Screen):
    tabs = False

    def __init__(self, app: App, referee: bool) -> None:
        super().__init__(app)
        self.referee = referee
        self._deal()

    def title(self) -> str:
        played, left = self.round.played, len(self.round.queue)
        return self.t("drill.step", n=played + 1, total=played + left) if left else self.t("drill.title")

    def body(self) -> list[ft.Control]:
        if self.drawn_under != pin(current_rules(self.app.journal)):
            self._deal()
        if not self.round.queue:
            return self._score()
        if self._question() is None:
            return self._marking()
        again = [self.kit.badge(self.t("drill.again"), icon="replay")] if self.round.is_retry else []
        return [self._situation(size=36), self.kit.wrap(again)]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if not self.round.queue:
            return [
                kit.button(t("drill.stop"), self.app.back),
                kit.primary(t("drill.another"), self._another),
            ]
        if (question := self._question()) is None:
            return [kit.primary(t("drill.next"), self._next)]
        labels = choices(t, question, self._rules)
        longest = max(map(len, labels))
        taps = [(label, partial(self._choose, index)) for index, label in enumerate(labels)]
        asked = kit.title(prompt(t, question), size=24)
        if longest > LONG or question.asks == "conduct":
            cards = (
                kit.card(
                    kit.row(ft.Container(height=44), kit.text(label, expand=True), spacing=0),
                    on_tap=tap,
                    padding=10,
                )
                for label, tap in taps
            )
            return [asked, kit.column(*cards, spacing=6)]
        buttons = [kit.big(label, tap, size=20) for label, tap in taps]
        return [asked, kit.grid(buttons, 2 if longest <= SHORT or len(buttons) > 3 else 1)]

    def refresh(self) -> None:
        """Other rules would mark it otherwise, so they get a round of their own."""
        if self.drawn_under != pin(current_rules(self.app.journal)):
            self._another()
            self.app.toast(self.t("drill.rules_changed"))

    def _deal(self) -> None:
        syllabus, chance = home.syllabus_for(self.app, referee=self.referee), home.fresh_chance()
        self._rules, self.drawn_under = syllabus.rules, pin(syllabus.rules)
        self.round = syllabus.new_round(progress_in(self.app, self._rules.name), chance)
        self.seed = chance.getrandbits(32)
        self.given: list[int] = []
        self._known: tuple[tuple[int, int], list[Question]] | None = None

    @property
    def asked(self) -> Situation:
        return self.round.queue[0]

    def questions(self) -> list[Question]:
        """From the seed, so that a reloaded page shows the same choices, and a second try other ones."""
        key = (self.seed, self.round.played)
        if self._known is None or self._known[0] != key:
            self._known = key, questions(self.asked, self._rules, Random(sum(key)))
        return self._known[1]

    def _question(self) -> Question | None:
        return next(iter(self.questions()[len(self.given) :]), None)

    def _is_right(self) -> bool:
        return self.given == [question.right for question in self.questions()]

    def _explanation(self) -> Explanation:
        return explain(self.t, self.asked, self._rules)

    def _show(self) -> None:
        self.scroll_to_top()
        self.rebuild()

    async def _choose(self, index: int) -> None:
        self.given = [*self.given, index]
        self._show()
        if self._question() is None:
            right, counts = self._is_right(), self._explanation().covered
            progress = progress_in(self.app, self._rules.name).after(self.asked, right=right or not counts)
            over = not self.round.after(right=right, counts=counts).queue
            await remember(self.app, self._rules.name, progress.but(rounds=progress.rounds + over))

    def _next(self) -> None:
        self.round = self.round.after(right=self._is_right(), counts=self._explanation().covered)
        self.given = []
        self._show()

    def _another(self) -> None:
        self._deal()
        self._show()

    def _situation(self, size: int) -> ft.Control:
        kit, t, asked, rules = self.kit, self.t, self.asked, self._rules
        call = shouted(t, asked, rules)
        who = t("drill.caller", name=asked.creature) if asked.creature else t("drill.you_get")
        held = [
            kit.row(
                kit.pool_icon(rules.gauges[key], size=20), kit.title(text, size=20), spacing=4, tight=True
            )
            for key, text in points(t, asked, rules).items()
        ]
        return kit.card(
            *([] if asked.judged else [kit.wrap([kit.text(t("drill.you_have")), *held], spacing=8)]),
            *(kit.text(fact) for fact in facts(t, asked, rules)),
            kit.caption(t("drill.you_hear") if asked.judged else who),
            kit.shout(call, size=size if len(call) <= SHORT else min(size, 28)),
            spacing=4,
        )

    def _marking(self) -> list[ft.Control]:
        kit, t, rules, palette = self.kit, self.t, self._rules, self.palette
        explanation = self._explanation()
        basis, reasons = explanation.basis, explanation.reasons
        key, icon, color = (
            ("drill.unmarked", "help_outline", palette.warning)
            if not explanation.covered
            else ("drill.right", "check_circle", palette.good)
            if self._is_right()
            else ("drill.wrong", "cancel", palette.danger)
        )
        head = kit.row(
            kit.icon(icon, color=color, size=30),
            kit.title(t(key), size=28, color=color, expand=True),
            kit.basis(basis),
        )
        sources = dict.fromkeys(
            parts.source(kit, rules, each.basis, each.section) for each in reasons if each.section
        )
        lines = (Line(each.text, None if each.basis is Basis.RULE else each.basis) for each in reasons)
        return [
            head,
            *map(self._correction, self.questions(), self.given),
            kit.column(*(parts.line(kit, line) for line in lines), spacing=3),
            *([] if basis is Basis.RULE else [kit.caption(t(f"drill.basis.{basis}"))]),
            kit.caption(" ".join(sources) or parts.source(kit, rules, basis, None)),
            self._situation(size=24),
        ]

    def _correction(self, question: Question, given: int) -> ft.Control:
        kit, t, labels = self.kit, self.t, choices(self.t, question, self._rules)
        lines = [kit.caption(prompt(t, question)), kit.text(labels[question.right], bold=True, size=18)]
        if given != question.right:
            lines.append(kit.text(t("drill.yours", answer=labels[given]), color=self.palette.danger, size=15))
        return kit.column(*lines, spacing=0)

    def _score(self) -> list[ft.Control]:
        kit, t, done = self.kit, self.t, self.round
        due = progress_in(self.app, self._rules.name).missed
        missed = [
            kit.list_row(
                shouted(t, each, self._rules),
                detail=t("drill.comes_back" if each in due else "drill.made_up"),
                icon="replay" if each in due else "check",
            )
            for each in done.missed
        ]
        return [
            kit.shout(f"{done.score}/{done.marked}", size=64),
            kit.text(t("drill.score"), text_align=ft.TextAlign.CENTER),
            *([kit.section(t("drill.missed")), kit.column(*missed, spacing=0)] if missed else []),
        ]
