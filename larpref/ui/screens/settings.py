"""Language, theme, text size, buttons, and what timers may do."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from larpref.locale import LANGUAGES, language_name
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.holder.choice import holder_row
from larpref.ui.theme import BUTTON_STYLES, PALETTES, TEXT_SCALES


class SettingsScreen(Screen):
    def title(self) -> str:
        return self.t("settings.title")

    def body(self) -> list[ft.Control]:
        look = self.app.look
        return [
            holder_row(self.app),
            *self._choice("language", LANGUAGES, look.language, language_name),
            *self._choice("theme", PALETTES, look.theme),
            self.kit.caption(self.t(f"settings.theme.{look.theme}.help")),
            *self._choice("text_size", TEXT_SCALES, look.text_size),
            *self._choice("buttons", BUTTON_STYLES, look.buttons),
            self.kit.caption(self.t("settings.buttons.help")),
            *self._timers(),
        ]

    def _timers(self) -> list[ft.Control]:
        """Only the offline web app can dim the screen and play a sound."""
        kit, t, device = self.kit, self.t, self.app.device
        if device.is_web_app:
            self._awake_fault = kit.slot()
            self.wake_at(self.app.now(), self._explain_awake)
            options = [
                self._option("bell", t("settings.bell.help")),
                self._option("sound", t("settings.sound.help")),
                self._option("stay_awake", t("settings.stay_awake.dimmed")),
                self._awake_fault,
            ]
        else:
            options = [self._option("stay_awake", t("settings.stay_awake.help"))]
        return [
            kit.section(t("settings.timers")),
            *options,
            self._option("flash", t("settings.flash.help"), default=True),
            kit.button(t("settings.try_signal"), device.signal, icon="vibration"),
            kit.banner(t("settings.locked" if device.is_web_app else "settings.no_bell")),
            kit.button(t("menu.check"), partial(self.app.go, "/check"), icon="fact_check"),
        ]

    async def _explain_awake(self) -> None:
        if fault := await self.app.device.ask("awake_fault"):
            self._awake_fault.show(self.kit.banner(self.t(f"bell.{fault}")))

    def _option(self, name: str, detail: str, *, default: bool = False) -> ft.Control:
        journal = self.app.journal

        async def flip(value: bool) -> None:
            try:
                await journal.set_preferences(**{name: value})
            finally:
                switch.set(journal.preferences.get(name, default) is True)

        on = journal.preferences.get(name, default) is True
        switch = self.kit.switch(self.t(f"settings.{name}"), on, flip, detail=detail)
        return switch

    def _choice(
        self, name: str, values: Iterable[str], current: str, label: Callable[[str], str] | None = None
    ) -> list[ft.Control]:
        async def pick(value: str) -> None:
            choice.set(current)
            await self.app.restyle(**{name: value})

        options = {value: label(value) if label else self.t(f"settings.{name}.{value}") for value in values}
        choice = self.kit.segmented(options, current, pick, columns=min(len(options), 3))
        return [self.kit.section(self.t(f"settings.{name}")), choice]


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else SettingsScreen(app)
