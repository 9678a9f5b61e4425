"""Going over to another game, and asking which game a file is for."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from larpref.exchange.event_file import Parcel
from larpref.exchange.origins import origin_of
from larpref.exchange.receiving import take_apart
from larpref.game.collection import Games
from larpref.game.games import game_of
from larpref.game.updates import update_needed
from larpref.journal import Journal
from larpref.ui.app import App, Sequel
from larpref.ui.files import dated_name
from larpref.wording.clocks import drift_notes
from larpref.wording.games import file_stem


def move_to(app: App, journal: Journal, text: str = "") -> None:
    """Shows the list of games, from the one that has just been made current."""
    app.sequel = Sequel(
        journal, "/games", text or app.t("games.now_in", name=game_of(journal).message(app.t))
    )


def event_file_name(app: App, extension: str) -> str:
    return dated_name(app, file_stem("larpref", game_of(app.journal)), extension)


def whose_file(app: App) -> list[ft.Control]:
    """Nothing on a phone that has one game."""
    if len(app.service(Games).held()) < 2:
        return []
    text = app.t("games.only_this", name=game_of(app.journal).message(app.t))
    return [app.kit.banner(text, "accent", icon="event")]


async def route_file(app: App, parcel: Parcel, merge: Callable[[], Awaitable[None]]) -> None:
    """Calls `merge` at once for a file of this game, and for any other only if the user chooses to."""
    kit, t, games = app.kit, app.t, app.service(Games)
    origin = origin_of(app.journal, parcel.events)
    await games.recover()
    if (found := games.find(origin.theirs.id)) and not found.current:
        origin = origin._replace(kinship="other")
    if origin.kinship == "same":
        await merge()
        return
    ours, theirs = origin.ours.message(t), origin.theirs.message(t)

    async def open_apart() -> None:
        journal, receipt = await take_apart(games, parcel)
        journal.notices += [*drift_notes(receipt.drift), *update_needed(journal)]
        move_to(app, journal)

    async def merge_here() -> None:
        app.close_panel()
        await merge()

    label = t("games.open_in", name=theirs) if found else t("games.open_apart")
    if origin.kinship == "unsure":
        choices = [kit.big(label, open_apart), kit.primary(t("games.merge_here"), merge_here, icon="merge")]
    else:
        text = t("games.merge_anyway.detail", ours=ours, theirs=theirs)
        insist = partial(
            app.confirm, t("games.merge_anyway"), text, merge_here, yes=t("merge.accept"), danger=True
        )
        choices = [kit.button(t("games.merge_anyway"), insist), kit.primary(label, open_apart, icon="event")]
    app.panel(t("games.which"), kit.banner(origin.warning().message(t)), *choices)
