"""Language, theme, text size, buttons, and what timers may do."""

from collections.abc import Iterable

import flet as ft

from larpref.locale import LANGUAGES
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.theme import BUTTON_STYLES, PALETTES, TEXT_SCALES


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
            *self._choice("buttons", BUTTON_STYLES, look.buttons),
            self.kit.caption(self.t("settings.buttons.help")),
            *self._timers(),
        ]

    def _timers(self) -> list[ft.Control]:
        """Only the offline web app can dim the screen and play a sound."""
        kit, t = self.kit, self.t
        if self.app.device.is_web_app:
            options = [
                self._option("stay_awake", t("settings.stay_awake.dimmed")),
                self._option("sound", t("settings.sound.help")),
                kit.button(t("settings.try_signal"), self.app.device.signal, icon="vibration"),
            ]
        else:
            options = [self._option("stay_awake", t("settings.stay_awake.help"))]
        return [kit.section(t("settings.timers")), *options, kit.banner(t("settings.locked"))]

    def _option(self, name: str, detail: str) -> ft.Control:
        journal = self.app.journal

        async def flip(value: bool) -> None:
            try:
                await journal.set_preferences(**{name: value})
            finally:
                switch.set(journal.preferences.get(name) is True)

        on = journal.preferences.get(name) is True
        switch = self.kit.switch(self.t(f"settings.{name}"), on, flip, detail=detail)
        return switch

    def _choice(self, name: str, values: Iterable[str], current: str) -> list[ft.Control]:
        async def pick(value: str) -> None:
            choice.set(current)
            await self.app.restyle(**{name: value})

        options = {value: self.t(f"settings.{name}.{value}") for value in values}
        choice = self.kit.segmented(options, current, pick)
        return [self.kit.section(self.t(f"settings.{name}")), choice]


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else SettingsScreen(app)
