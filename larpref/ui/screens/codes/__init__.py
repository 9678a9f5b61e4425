"""Phone to phone: showing a code, reading one, and accepting what it holds."""

from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    """`/codes` reads one. `/codes/rules` shows one, as do `sheet`, `person` and `creature` with an id."""
    if not parts:
        from larpref.ui.screens.codes.scan import ScanScreen

        return ScanScreen(app)
    from larpref.ui.screens.codes import show

    match parts:
        case ["sheet", id]:
            return show.SheetCode(app, id)
        case ["person", id]:
            return show.PersonCode(app, id)
        case ["creature", id]:
            return show.CreatureCode(app, id)
        case ["rules"]:
            return show.RulesCode(app)
    return None
