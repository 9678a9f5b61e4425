"""How each column of a file is understood, and the way to change it."""

from functools import partial

import flet as ft

from larpref.exchange.lists.columns import targets
from larpref.exchange.lists.header import Column, Unmapped
from larpref.game.rules import current_rules
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.lists.trial import Trial

LONGEST = 70
SHARED = ("keep", "private", "ignore")
"""The targets that any number of columns may have."""


def target_labels(app: App) -> dict[str, str]:
    return {target.key: target.label(app.t) for target in targets(current_rules(app.journal))}


def short(text: str, most: int = LONGEST) -> str:
    return text if len(text) <= most else text[:most] + "…"


class ColumnsScreen(Screen):
    tabs = False

    def __init__(self, app: App, trial: Trial) -> None:
        super().__init__(app)
        self._trial = trial

    def title(self) -> str:
        return self.t("imports.columns")

    def body(self) -> list[ft.Control]:
        kit, t, listed = self.kit, self.t, self._trial.listed
        labels = target_labels(self.app)
        fault = listed if isinstance(listed, Unmapped) else next(iter(listed.faults), None)
        return [
            kit.banner(fault.message(t), "danger") if fault else kit.caption(t("imports.columns.about")),
            *(self.card(column, labels) for column in listed.columns),
        ]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("imports.to_preview"), self.app.back)]

    def card(self, column: Column, labels: dict[str, str]) -> ft.Control:
        kit, label = self.kit, labels.get(column.target, column.target)
        color = self.palette.muted if column.target == "ignore" else self.palette.accent
        icon = {"ignore": "block", "private": "lock"}.get(column.target, "arrow_forward")
        return kit.card(
            kit.text(short(column.header), bold=True),
            kit.caption(short(" · ".join(column.samples)) or self.t("imports.no_sample")),
            kit.row(
                kit.icon(icon, color=color, size=18), kit.text(label, color=color, bold=True, expand=True)
            ),
            on_tap=partial(self.ask, column, labels),
            name=self.t("common.labelled", label=column.header, value=label),
            padding=10,
            spacing=2,
        )

    def ask(self, column: Column, labels: dict[str, str]) -> None:
        kit = self.kit
        buttons = [
            kit.button(label, partial(self.choose, column, key), selected=key == column.target, size=17)
            for key, label in labels.items()
        ]
        samples = kit.caption(short(" · ".join(column.samples)))
        self.app.panel(short(column.header, 40), samples, kit.grid(buttons, 2))

    def choose(self, column: Column, target: str) -> None:
        """If two columns cannot share the target, the one that had it gives way."""
        trial = self._trial
        rivals = [each for each in trial.listed.columns if each.target == target and each != column]
        trial.choose(column.header, target)
        if target not in SHARED and isinstance(trial.listed, Unmapped):
            for rival in rivals:
                trial.choose(rival.header, "ignore")
        self.app.close_panel()
        self.refresh()
