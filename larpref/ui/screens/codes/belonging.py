"""Which game a scanned sheet goes to, and whether the invitation that comes with it is for this phone."""

from larpref.exchange.codes import SharedCreature, SharedSheet
from larpref.game.characters import SHEETS
from larpref.game.collection import Games
from larpref.game.editions import EDITIONS
from larpref.game.games import game_of, placeholder
from larpref.journal import Journal
from larpref.journal.timeline import CLOCKS
from larpref.ui import holder
from larpref.ui.app import App
from larpref.ui.screens.codes.base import Shared
from larpref.ui.syncing import AWAITED, rights_of


def game_named_by(shared: Shared) -> str | None:
    if isinstance(shared, SharedCreature):
        return shared.game or None
    return (shared.origin and shared.origin.game) or (shared.invitation and shared.invitation.game) or None


def is_from_elsewhere(app: App, shared: Shared) -> bool:
    """People keep their ids from one edition to the next, so a sheet never enters another game.

    Staff whose game has no name take sheets from anywhere, as that game takes any file.
    """
    theirs, ours = game_named_by(shared), game_of(app.journal)
    if theirs is None or theirs in ours.ids:
        return False
    if ours.id or app.service(Games).find(theirs):
        return True
    return is_players(app, shared) and not _is_blank(app.journal)


def is_players(app: App, shared: Shared) -> bool:
    role = holder.role_of(app)
    return role == "player" or (
        role is None and isinstance(shared, SharedSheet) and shared.invitation is not None
    )


def is_invited(app: App, shared: SharedSheet) -> bool:
    """Whether saving the sheet also takes up its invitation, which works only once."""
    awaited = app.journal.preferences.get(AWAITED)
    another = isinstance(awaited, dict) and awaited.get("sheet") != shared.id
    return may_be_invited(app, shared) and is_players(app, shared) and not (rights_of(app) or another)


def may_be_invited(app: App, shared: SharedSheet) -> bool:
    invitation, rights = shared.invitation, rights_of(app)
    if invitation is None or (invitation.role, invitation.sheet) != ("player", shared.id):
        return False
    if invitation.game != game_named_by(shared) or app.device.office:
        return False
    return rights is None or (rights.role == "player" and rights.sheet != shared.id)


async def adopt_game(app: App, shared: Shared, *, anyway: bool = False) -> None:
    """A game with no name and nothing in it becomes the sheet's."""
    journal = app.journal
    if (id := game_named_by(shared)) and not game_of(journal).id and (anyway or _is_blank(journal)):
        await journal.save_merged([placeholder(id)])


async def await_hub(app: App, shared: SharedSheet) -> None:
    """The line presents the invitation from now on, whenever there is a signal."""
    from larpref.sync.joining import join_later

    assert shared.invitation
    await adopt_game(app, shared, anyway=True)
    await join_later(app.journal, shared.invitation.but(name=shared.sheet.name))
    await holder.keep(app, **{holder.ROLE: "player", holder.ASKED: True, holder.SHEET: shared.id})


async def enter_game(app: App, shared: Shared) -> Journal:
    """Makes the sheet's game current. One that starts here gets the rulebooks, which the sheet may need."""
    games, id = app.service(Games), game_named_by(shared)
    assert id
    journal = await games.join(id)
    if shared.digest and _is_blank(journal):
        held = app.journal
        await journal.save_merged([e for name in held.streams(EDITIONS) for e in held.stored(name)])
    return journal


def holds_sheet(app: App, shared: Shared) -> bool:
    """A creature is nobody's own, so any sheet may be of its game."""
    journal = app.journal
    return bool(
        journal.stored(SHEETS + shared.id) if isinstance(shared, SharedSheet) else journal.streams(SHEETS)
    )


def _is_blank(journal: Journal) -> bool:
    return all(name in (CLOCKS, "game", "rules") or name.startswith(EDITIONS) for name in journal.streams())
