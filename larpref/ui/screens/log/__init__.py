"""The staff's log. The referee's screen imports this at start, so each screen loads only when opened."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from larpref.ui.holder import role_of

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen
    from larpref.ui.widgets.buttons import Button

ICONS = {"ruling": "gavel", "warning": "warning", "injury": "medical_services", "referral": "flag"}


def note_buttons(app: App, about: str = "", text: str = "", **options: Any) -> list[Button]:
    """« Noter », about a person or a sheet and with a text to start from. A player gets none."""
    if role_of(app) == "player":
        return []
    return [
        app.kit.button(app.t("log.note"), partial(open_note, app, about, text), icon="edit_note", **options)
    ]


def open_note(app: App, about: str = "", text: str = "") -> None:
    from larpref.ui.screens.log.note import NoteScreen

    app.open(NoteScreen(app, about, text))


def resolve(app: App, parts: list[str]) -> Screen | None:
    """`/log`, `/log/kind/<kind>`, `/log/about/<id>`, and `/log/new` with or without the id it is about."""
    from larpref.ui.screens.log.entries import LogScreen
    from larpref.ui.screens.log.note import NoteScreen

    match parts:
        case []:
            return LogScreen(app)
        case ["kind", kind] if kind in ICONS:
            return LogScreen(app, kind=kind)
        case ["about", id]:
            return LogScreen(app, about=id)
        case ["new"] | ["new", _]:
            return NoteScreen(app, *parts[1:])
    return None
