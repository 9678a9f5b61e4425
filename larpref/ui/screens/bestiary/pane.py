"""What lies beside the list on a laptop."""

import inspect
from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.game.rules import current_rules
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.bestiary.deeds import Deeds
from larpref.ui.screens.bestiary.editor import Editor


class NoCreature(Screen):
    def title(self) -> str:
        return ""

    def body(self) -> list[ft.Control]:
        return [self.kit.empty("keyboard", self.t("bestiary.choose"), self.t("bestiary.keys"))]


class EditorPane(Editor):
    """In two columns. `show(id, saved=)` puts another creature in its place, or none."""

    def __init__(
        self, app: App, id: str | None, name: str, show: Callable[..., object], *, saved: bool = False
    ) -> None:
        super().__init__(app, id, name)
        self._show, self._saved = show, saved

    def actions(self) -> list[ft.Control]:
        """A toast would cover the list's buttons."""
        label = self.t("bestiary.saved", time=f"{self.app.journal.local_time(self.app.now()):%H:%M}")
        badge = self.kit.badge(label, color=self.palette.good, icon="check")
        return [ft.Container(badge, margin=ft.Margin.only(right=8))] if self._saved else []

    def body(self) -> list[ft.Control]:
        kit = self.kit
        name, figures, words, gear = self.parts()
        assert isinstance(name, ft.TextField)
        self.name = name
        columns = kit.column(name, *figures, *gear, expand=True), kit.column(*words, expand=True)
        return [kit.row(*columns, spacing=24, vertical_alignment=ft.CrossAxisAlignment.START)]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        save = kit.primary(t("common.save"), self.save, icon="check", expand=2)
        keys = kit.caption(t("bestiary.keys"))
        if self.id is None:
            return [kit.row(save), keys]
        deeds = Deeds(self.app, self.id, self._show, partial(self._show, None))
        *others, (label, icon, remove) = deeds.others()
        button = partial(kit.big, stacked=True, size=15, expand=1)
        buttons = [
            button(text, partial(self._saved_then, action), icon=mark)
            for text, mark, action in [(t("sheets.spawn"), "shield", deeds.ask_how_many), *others]
        ]
        return [kit.row(button(label, remove, icon=icon), *reversed(buttons), save, spacing=6), keys]

    def is_outdated(self) -> bool:
        present = self.app.service(Bestiary).get(self.id)
        rules = current_rules(self.app.journal)
        return present != self.original or (rules.name == self.rules.name and rules != self.rules)

    async def save(self) -> bool:
        if id := await self.store():
            self._show(id, saved=True)
        return bool(id)

    async def _saved_then(self, action: Callable[[], object]) -> None:
        """So that a code or a copy is of what is on screen."""
        if (not self.unsaved() or await self.save()) and inspect.isawaitable(result := action()):
            await result
