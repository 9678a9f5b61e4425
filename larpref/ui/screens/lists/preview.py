"""What importing a file would give, before anything is written."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.lists.header import Unmapped
from larpref.exchange.lists.intake import remember
from larpref.exchange.lists.reader import EquipmentList
from larpref.game.identity import in_step
from larpref.game.import_questions import Question
from larpref.game.importing.batches import as_batch, people_in
from larpref.game.importing.outcome import Changed
from larpref.game.rules import current_rules
from larpref.reading import excerpt
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.files import picking
from larpref.ui.screens.lists.columns import ColumnsScreen, short, target_labels
from larpref.ui.screens.lists.paged import PagedScreen, PreviewBase
from larpref.ui.screens.lists.questions import QuestionsScreen, question_card
from larpref.ui.screens.lists.trial import Trial
from larpref.wording.imports import (
    by_kind,
    changed_lines,
    outcome_findings,
    person_text,
    question_text,
    skill_lines,
)

NAMES_SHOWN = 15
"""Few enough that the findings below them are not buried."""
LINES_SHOWN, CARDS_SHOWN = 10, 3
PRESSING = ("renamed", "removed", "conflicts")
"""The questions that are answered on the preview itself."""


def previewing(app: App, name: str, content: bytes) -> "PreviewScreen":
    """Refuses a file that no choice of columns could make readable."""
    screen = PreviewScreen(app, name, content)
    _ = screen.trial.listed
    return screen


class PreviewScreen(PreviewBase):
    def __init__(self, app: App, name: str, content: bytes) -> None:
        super().__init__(app)
        self.name, self.trial = name, Trial(app, content)
        self.settled = False

    def unsaved(self) -> bool:
        return bool(self.trial.chosen or self.trial.answers)

    def body(self) -> list[ft.Control]:
        kit, t, listed = self.kit, self.t, self.trial.listed
        name = kit.text(excerpt(self.name), bold=True)
        if isinstance(listed, Unmapped):
            return [kit.card(name), kit.banner(listed.message(t), "danger"), self.columns()]
        items = sum(len(person.gear) for person in listed.people)
        held = kit.caption(t("lists.held", people=len(listed.people), items=items))
        controls = [kit.card(name, held), self.columns()]
        if faults := listed.faults:
            controls.append(kit.banner(t("lists.blocked"), "danger"))
            controls += self.group(
                "lists.bad_rows", faults, lambda fault: self.line(fault.message(t)), LINES_SHOWN
            )
        notes = [kit.banner(note.message(t)) for note in listed.notes if note.key != "lists.ignored_columns"]
        return controls + notes + ([] if faults else self.result(listed))

    def dock(self) -> list[ft.Control]:
        kit, t, listed = self.kit, self.t, self.trial.listed
        if isinstance(listed, Unmapped) or listed.faults or not listed.people:
            again = kit.big(t("lists.pick_again"), lambda: None, icon="upload_file")
            columns = kit.primary(t("imports.choose_columns"), self.open_columns, icon="view_column")
            return [picking(self.app, again, self.replace), columns]
        return [kit.primary(t("lists.apply"), partial(self.apply, listed), icon="check")]

    def columns(self) -> ft.Control:
        t, labels, columns = self.t, target_labels(self.app), self.trial.listed.columns
        read = [each for each in columns if each.target != "ignore"]
        same = [each.header for each in read if fold(each.header) == fold(labels.get(each.target, ""))]
        lines = [
            t("common.labelled", label=short(each.header, 30), value=labels.get(each.target, ""))
            for each in read
            if each.header not in same
        ]
        lines[6:] = [t("lists.more", n=len(lines) - 6)] if lines[6:] else []
        ignored = [each.header for each in columns if each.target == "ignore"]
        for key, names in (("imports.columns.same", same), ("lists.ignored_columns", ignored)):
            lines += [t(key, names=short(", ".join(names)))] if names else []
        label = t("imports.columns.read", read=len(read), n=len(columns))
        return self.kit.list_row(label, self.open_columns, detail="\n".join(lines))

    def result(self, listed: EquipmentList) -> list[ft.Control]:
        kit, t, plan = self.kit, self.t, self.trial.plan(listed)
        outcome = self.trial.outcome(plan)
        counts = {key: len(people) for key, people in outcome._asdict().items()}
        controls = [
            kit.banner(t("lists.imported", **counts) if plan.drafts else t("lists.nothing_new"), "good")
        ]
        new = {place: person_text(listed.people[place]) for place in plan.new}
        for kind, questions in by_kind(plan.questions).items():
            controls += self.questions(kind, questions, new)
        controls += self.group("lists.changed", outcome.changed, self.changed, CARDS_SHOWN)
        for key, people in (("added", outcome.added), ("unchanged", outcome.unchanged)):
            controls += self.names(key, [*map(person_text, people)])
        rules = current_rules(self.app.journal)
        controls += self.group("lists.skills", skill_lines(t, rules, listed.people), self.line, LINES_SHOWN)
        findings = outcome_findings(t, rules, outcome)
        return controls + self.group("lists.findings", findings, self.line, LINES_SHOWN)

    def questions(self, kind: str, questions: list[Question], new: dict[int, str]) -> list[ft.Control]:
        kit, t, title = self.kit, self.t, self.t(f"imports.{kind}", n=len(questions))

        def open_all() -> None:
            self.app.open(QuestionsScreen(self.app, self.trial, questions, new))

        if kind in PRESSING:
            cards = [question_card(self.app, q, q.answer, self.answer) for q in questions[:CARDS_SHOWN]]
            more = [self.see_all(title, open_all)] if len(questions) > 1 else []
            return [kit.section(title), kit.caption(t(f"imports.{kind}.about")), *cards, *more]
        rules, answers = current_rules(self.app.journal), [each.answer for each in questions]
        cases = t("common.semicolon").join(question_text(t, rules, each) for each in questions[:CARDS_SHOWN])
        tally = " · ".join(
            t("common.labelled", label=t(f"imports.{kind}.{answer}"), value=answers.count(answer))
            for answer in dict.fromkeys(answers)
        )
        detail = short(cases + "…" * (len(questions) > CARDS_SHOWN), 160)
        return [kit.list_row(title, open_all, detail=f"{detail}\n{tally}")]

    def changed(self, changed: Changed) -> ft.Control:
        t, lines = self.t, changed_lines(self.t, current_rules(self.app.journal), changed)
        lines[50:] = [t("lists.more", n=len(lines) - 50)] if lines[50:] else []
        return self.card(person_text(changed.person), lines)

    def names(self, key: str, names: Sequence[str]) -> list[ft.Control]:
        if not names:
            return []
        title, rest = self.t(f"lists.{key}", n=len(names)), len(names) - NAMES_SHOWN
        text = ", ".join([*names[:NAMES_SHOWN], *[self.t("lists.more", n=rest)] * (rest > 0)])
        whole = self.see_all(title, lambda: self.app.open(PagedScreen(self.app, title, names, self.line, 50)))
        return [self.kit.section(title), self.line(text), *[whole] * (rest > 0)]

    def open_columns(self) -> None:
        self.app.open(ColumnsScreen(self.app, self.trial))

    def answer(self, key: tuple[str, ...], answer: str) -> None:
        self.trial.answer(key, answer)
        self.refresh()

    def replace(self, name: str, content: bytes) -> None:
        """A corrected file keeps the columns that were chosen for it."""
        screen = previewing(self.app, name, content)
        headers = {column.header for column in screen.trial.listed.columns}
        screen.trial.chosen = {h: target for h, target in self.trial.chosen.items() if h in headers}
        self.settled = True
        self.app.open(screen, replace=True)

    async def apply(self, listed: EquipmentList) -> None:
        """Planned again if another window has written during the preview."""
        if self.settled:
            return
        app, plan = self.app, self.trial.plan(listed)
        self.settled = await app.save(*as_batch(plan.drafts))
        if self.settled:
            with suppress(Refusal):
                await remember(app.journal, listed.columns, self.trial.mapping)
            app.back()
            if await app.save(*in_step(app.journal, people_in(plan.drafts))):
                counts = {key: len(getattr(plan, key)) for key in ("added", "changed", "unchanged")}
                app.toast(self.t("lists.imported", **counts))
