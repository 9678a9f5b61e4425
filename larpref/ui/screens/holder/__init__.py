"""Who holds this phone, and where each role starts. Imported at start: a screen loads only when opened."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from larpref.game.characters import Characters, Listing
from larpref.text import fold
from larpref.ui import holder
from larpref.ui.router import TABS, route_to

if TYPE_CHECKING:
    from larpref.ui.app import App
    from larpref.ui.screen import Screen

JOBS: dict[holder.Role, tuple[str, ...]] = {
    "player": ("/sheets", "/holder/player"),
    "crew": ("/sheets", "/holder/crew"),
    "referee": ("/referee",),
    "desk": ("/more", "/desk"),
    "organiser": ("/more", "/holder/organiser"),
}
"""A tab, then what opens over it."""


async def open_first(app: App) -> None:
    """With no link to follow: the role's job, or else the last tab. The referee's asks until answered."""
    if holder.role_of(app):
        await open_job(app)
        return
    from larpref.ui.screens.holder.welcome import Welcome

    app.service(Welcome).asking = not holder.kept(app).get(holder.ASKED)
    tab = None if holder.is_new_browser(app) else app.journal.preferences.get("tab")
    app.navigator.open_first(f"/{tab}" if tab in list(TABS) else "/referee")


async def open_job(app: App) -> None:
    role = holder.role_of(app) or "referee"
    tab, *job = JOBS[role]
    if role == "player" and (id := own_sheet(app)):
        if id != holder.kept(app).get(holder.SHEET):
            await app.queue.attempt(partial(holder.keep, app, **{holder.SHEET: id}))
        job = [route_to("play", id)]
    if role == "crew" and (monsters := own_monsters(app)):
        job = [route_to("play", monsters[0].id)]
    await app.queue.attempt(partial(app.navigator.open_first, tab, *job))


def own_sheet(app: App) -> str | None:
    """The one that they took as theirs, or else the only player's sheet on this phone."""
    chosen = _in_play(app, [holder.kept(app).get(holder.SHEET)])
    rows = [row for row in chosen if not row.monster] or players(app)
    return rows[0].id if len(rows) == 1 else None


def own_monsters(app: App) -> list[Listing]:
    """The one that they last took and those that a wave gives them, the last played first."""
    ids, name = [holder.kept(app).get(holder.PLAYING)], fold(holder.signer(app))
    if name and app.journal.streams("wave/"):
        from larpref.game.waves import Waves

        for wave in app.service(Waves).waves():
            ids += [wave.sheets.get(member) for member, who in wave.crew.items() if fold(who) == name]
    return sorted(_in_play(app, ids), key=lambda row: -row.touched)


def _in_play(app: App, ids: Iterable[object]) -> list[Listing]:
    characters = app.service(Characters)
    rows = map(characters.listing, sorted({id for id in ids if isinstance(id, str)}))
    return [row for row in rows if row and not characters.is_archived(row.id)]


def players(app: App) -> list[Listing]:
    return [row for row in app.service(Characters).listings() if not row.monster]


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            from larpref.ui.screens.holder.choice import HolderScreen

            return HolderScreen(app)
        case ["player"]:
            from larpref.ui.screens.holder.player import PlayerScreen

            return PlayerScreen(app)
        case ["crew"]:
            from larpref.ui.screens.holder.crew import CrewScreen

            return CrewScreen(app)
        case ["organiser"]:
            from larpref.ui.screens.hq.headquarters import Headquarters

            return Headquarters(app)
    return None
