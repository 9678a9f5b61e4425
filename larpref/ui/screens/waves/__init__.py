"""Waves: their list, their form, and each one before and during its run."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            from larpref.ui.screens.waves.listing import WavesScreen

            return WavesScreen(app)
        case ["new"]:
            from larpref.ui.screens.waves.form import FormScreen

            return FormScreen(app, None)
        case [id]:
            from larpref.ui.screens.waves.wave import WaveScreen

            return WaveScreen(app, id)
        case [id, "edit"]:
            from larpref.ui.screens.waves.form import FormScreen

            return FormScreen(app, id)
        case [id, "crew"]:
            from larpref.ui.screens.waves.crew import CrewScreen

            return CrewScreen(app, id)
    return None
