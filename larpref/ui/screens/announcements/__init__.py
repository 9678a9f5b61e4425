"""Announcements, and the codes of notices. Imported at start, so all else waits for the first notice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from larpref.game.notices import ANNOUNCEMENTS, PHASES, speaks_to_all
from larpref.ui.holder import role_of

if TYPE_CHECKING:
    from larpref.journal import Journal
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


def may_announce(app: App) -> bool:
    """A hub's word on the role comes before the holder's."""
    if app.journal.preferences.get("hub"):
        return speaks_to_all(app.journal)
    return role_of(app) not in ("player", "crew")


def in_menu(app: App) -> bool:
    staff = role_of(app) == "organiser" or (app.journal.preferences.get("hub") and may_announce(app))
    return bool(staff or app.journal.stored(ANNOUNCEMENTS))


class Heard:
    """The notices of phases that need no telling: at first, those that were here at start."""

    def __init__(self, journal: Journal) -> None:
        self.ids = {event.id for event in journal.stored(PHASES)}


def watch(app: App) -> None:
    heard = app.service(Heard)
    if app.journal.stored(ANNOUNCEMENTS) or len(app.journal.stored(PHASES)) > len(heard.ids):
        from larpref.ui.screens.announcements.crier import Crier

        app.service(Crier).follow(app)


def resolve(app: App, parts: list[str]) -> Screen | None:
    """`/announcements`, `/announcements/new`, and `/announcements/code/<id>` for a phase's event too."""
    match parts:
        case []:
            from larpref.ui.screens.announcements.listing import AnnouncementsScreen

            return AnnouncementsScreen(app)
        case ["new"]:
            from larpref.ui.screens.announcements.form import AnnounceScreen

            return AnnounceScreen(app)
        case ["code", id]:
            from larpref.ui.screens.announcements.codes import NoticeCode

            return NoticeCode(app, id)
    return None
