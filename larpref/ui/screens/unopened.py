"""Shown in place of the app when the journal cannot open."""

import flet as ft

from larpref.errors import Refusal
from larpref.locale import LANGUAGES, Translator
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.widgets.base import Action


class UnopenedScreen(Screen):
    """In every language, since the chosen one is among what could not be read."""

    tabs = False

    def __init__(self, app: App, error: Exception, *, retry: Action) -> None:
        super().__init__(app)
        self.error = error
        self.retry = retry

    def title(self) -> str:
        return "larpref"

    def body(self) -> list[ft.Control]:
        return [self._explain(Translator(language)) for language in LANGUAGES]

    def dock(self) -> list[ft.Control]:
        label = " / ".join(dict.fromkeys(Translator(language)("shell.retry") for language in LANGUAGES))
        return [self.kit.primary(label, self.retry, icon="refresh")]

    def _explain(self, t: Translator) -> ft.Control:
        kit = self.kit
        cause = (
            self.error.message(t)
            if isinstance(self.error, Refusal)
            else f"{t('shell.failed')} ({self.error})"
        )
        heading = kit.title(t("shell.cannot_open"), color=self.palette.danger)
        return kit.card(heading, kit.text(cause), kit.caption(t("shell.untouched")))
