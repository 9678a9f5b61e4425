"""What a preview asks, one card for each case."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import partial

import flet as ft

from larpref.game.import_questions import OPTIONS, SAME, Question
from larpref.game.rules import current_rules
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screens.lists.paged import PagedScreen
from larpref.ui.screens.lists.trial import Trial
from larpref.wording.imports import question_text

Answer = Callable[[tuple[str, ...], str], object]
NEWCOMERS_SHOWN = 20


def question_card(app: App, question: Question, now: str, answer: Answer, *more: ft.Control) -> ft.Control:
    kit, t, kind = app.kit, app.t, question.kind
    text = kit.text(question_text(t, current_rules(app.journal), question), size=16)
    options = {option: t(f"imports.{kind}.{option}") for option in OPTIONS[kind]}
    choice = [kit.segmented(options, now, partial(answer, question.key))] if len(options) > 1 else []
    return kit.card(text, *choice, *more, padding=10)


class QuestionsScreen(PagedScreen[Question]):
    """Nothing is planned again until the preview is back, so that answers stay quick."""

    def __init__(self, app: App, trial: Trial, questions: Sequence[Question], new: dict[int, str]) -> None:
        self._kind, self._trial, self._new = questions[0].kind, trial, new
        super().__init__(app, app.t(f"imports.{self._kind}", n=len(questions)), questions, self.card, 10)

    def body(self) -> list[ft.Control]:
        kit, t, kind = self.kit, self.t, self._kind
        controls: list[ft.Control] = [kit.caption(t(f"imports.{kind}.about"))]
        if len(OPTIONS[kind]) > 1 and len(self._entries) > 1:
            controls.append(kit.button(t("imports.for_all"), self.ask_for_all, icon="done_all"))
        return controls + super().body()

    def card(self, question: Question) -> ft.Control:
        answers, more = self._trial.answers, []
        if self._kind == "absent" and self._new:
            name = self.t("imports.same_named", name=question.person)
            more.append(self.kit.button(self.t("imports.same"), partial(self.who, question), name=name))
        now = answers.get(question.key) or answers.get(question.key[:1]) or question.answer
        return question_card(self.app, question, now, self._trial.answer, *more)

    def ask_for_all(self) -> None:
        def choose(option: str) -> None:
            self._trial.answer((self._kind,), option)
            self.app.close_panel()
            self.app.back()

        t, kind = self.t, self._kind
        buttons = (self.kit.big(t(f"imports.{kind}.{each}"), partial(choose, each)) for each in OPTIONS[kind])
        self.app.panel(t("imports.for_all"), *buttons)

    def who(self, question: Question) -> None:
        def link(place: int) -> None:
            self._trial.answer((SAME, question.key[1]), str(place))
            self._trial.answer(("renamed", question.key[1]), "link")
            self.app.close_panel()
            self.app.back()

        def show(text: str) -> None:
            matcher = SequenceMatcher(None, b=fold(question.person))

            def distance(place: int) -> float:
                matcher.set_seq1(fold(self._new[place]))
                return -matcher.quick_ratio()

            found = sorted((p for p, name in self._new.items() if fold(text) in fold(name)), key=distance)
            rows.show(*(kit.list_row(self._new[p], partial(link, p)) for p in found[:NEWCOMERS_SHOWN]))

        kit = self.kit
        rows = kit.slot(spacing=0)
        long = len(self._new) > NEWCOMERS_SHOWN
        search = [kit.field(self.t("imports.search"), on_change=show, icon="search")] if long else []
        self.app.panel(self.t("imports.same_named", name=question.person), *search, rows)
        show("")
