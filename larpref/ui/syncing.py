"""Whether this game has a hub, and what that allows. A game that has none imports nothing more."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from larpref.errors import Refusal
from larpref.journal import REDO, UNDO, Draft, Journal

if TYPE_CHECKING:
    import flet as ft

    from larpref.sync.access import Rights
    from larpref.ui.app import App
    from larpref.ui.hub_line import Line

LINK, AWAITED = "hub", "hub_invitation"
"""The preferences of a game that has joined, and of one whose invitation has yet to reach its hub."""


class _Socket:
    """Holds an app's line. It is `unplugged` from a page's leaving to its next comeback."""

    def __init__(self, _: Journal) -> None:
        self.line: Line | None = None
        self.unplugged: int | None = None
        self.marked = False


def syncing(app: App) -> Line | None:
    """None until this game has joined a hub."""
    line = line_of(app)
    return line if line and line.joined else None


def line_of(app: App) -> Line | None:
    """Also for a game that is still waiting to join. It follows the preferences, whoever changed them."""
    socket, preferences = app.service(_Socket), app.journal.preferences
    if socket.line or preferences.get(LINK) or preferences.get(AWAITED):
        from larpref.ui.hub_line import Line, terms_of

        terms = terms_of(app.journal)
        if socket.line and socket.line.terms != terms:
            socket.line.stop()
            socket.line = None
        if terms and socket.line is None:
            socket.line = Line(app, terms, partial(follow, app))
    return socket.line


def rights_of(app: App) -> Rights | None:
    """None is no limit: the game has no hub, or this device was revoked and works alone."""
    if not app.journal.preferences.get(LINK):
        return None
    from larpref.sync.link import link_of

    link = link_of(app.journal)
    return None if link is None or link.revoked else link.rights


def may_write(app: App, stream: str) -> bool:
    """What the hub never shows this device is its own business."""
    rights = rights_of(app)
    return rights is None or rights.writes(stream) or not rights.reads(stream)


def check_rights(app: App, drafts: Sequence[Draft]) -> None:
    """Refuses what the hub would, since it would then hold here and nowhere else."""
    if (rights := rights_of(app)) is None:
        return
    for draft in drafts:
        if not may_write(app, draft.stream):
            raise refusal_to_write(rights, draft.stream)
        if draft.kind in (UNDO, REDO) and not rights.staff and rights.reads(draft.stream):
            target = app.journal.recorded(str(draft.data.get("target")))
            if target and target.device != app.journal.device:
                raise Refusal("phone.not_your_entry")


def refusal_to_write(rights: Rights, stream: str) -> Refusal:
    staff_may = rights._replace(role="referee").writes(stream)
    return Refusal(
        "phone.staff_only" if staff_may else "phone.organisers_only", role=Refusal(f"hub.role.{rights.role}")
    )


def marks(app: App) -> list[ft.Control]:
    """For the header."""
    socket, preferences = app.service(_Socket), app.journal.preferences
    socket.marked = bool(preferences.get(LINK) or preferences.get(AWAITED))
    if not socket.marked:
        return []
    from larpref.ui.hub_mark import Mark

    return [app.service(Mark).build(app)]


def follow(app: App) -> None:
    """After each action, once the first screen shows."""
    socket = app.service(_Socket)
    if socket.unplugged == app.comebacks or app.queue.closed:
        return
    if line := line_of(app):
        line.follow()
    if line or socket.marked:
        from larpref.ui.hub_mark import Mark

        app.service(Mark).show(app, line)


def unplug(app: App) -> None:
    """The page has gone, or has passed to another game."""
    socket = app.service(_Socket)
    socket.unplugged = app.comebacks
    if socket.line:
        socket.line.stop()
