"""Language, theme and text size."""

from collections.abc import Iterable

import flet as ft

from larpref.locale import LANGUAGES
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.theme import PALETTES, TEXT_SCALES


class SettingsScreen(Screen):
    def title(self) -> str:
        return self.t("settings.title")

    def body(self) -> list[ft.Control]:
        look = self.app.look
        return [
            *self._choice("language", LANGUAGES, look.language),
            *self._choice("theme", PALETTES, look.theme),
            self.kit.caption(self.t(f"settings.theme.{look.theme}.help")),
            *self._choice("text_size", TEXT_SCALES, look.text_size),
        ]

    def _choice(self, name: str, values: Iterable[str], current: str) -> list[ft.Control]:
        async def pick(value: str) -> None:
            choice.set(current)
            await self.app.restyle(**{name: value})

        options = {value: self.t(f"settings.{name}.{value}") for value in values}
        choice = self.kit.segmented(options, current, pick)
        return [self.kit.section(self.t(f"settings.{name}")), choice]


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else SettingsScreen(app)
