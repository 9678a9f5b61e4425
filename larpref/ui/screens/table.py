"""The Table section: `/table`, `/table/<system>` and `/table/<system>/<encounter>`."""

from importlib import import_module

from larpref.game.encounters import Encounters
from larpref.tabletop import SYSTEMS
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.encounters.home import EncountersScreen, SystemsScreen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            return SystemsScreen(app)
        case [system] if system in SYSTEMS:
            return EncountersScreen(app, system)
        case [system, id] if system in SYSTEMS and app.service(Encounters).heading(system, id):
            screen: Screen = import_module(f"larpref.ui.screens.encounters.{system}").Encounter(
                app, system, id
            )
            return screen
    return None
