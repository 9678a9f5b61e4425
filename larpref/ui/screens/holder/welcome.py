"""The first launch's question: a card on the first screen, which blocks nothing."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.ui import holder
from larpref.ui.screens.holder import open_job

if TYPE_CHECKING:
    from larpref.journal import Journal
    from larpref.ui.app import App
    from larpref.ui.screen import Screen


class Welcome:
    """Whether this run still asks, and the name typed so far."""

    def __init__(self, _: Journal) -> None:
        self.asking = False
        self.screen: Screen | None = None
        self.name: str | None = None


def welcome(screen: Screen, *, busy: bool = False) -> list[ft.Control]:
    """The card, if it is due. Whoever is `busy` there, or moves on, is left alone until the next launch."""
    app = screen.app
    state = app.service(Welcome)
    state.screen = state.screen or screen
    state.asking = state.asking and not busy and screen is state.screen
    if not state.asking:
        return []
    controls = _name(app, state) if holder.role_of(app) else _roles(app, state)
    return [app.kit.card(*controls, edge=app.palette.accent, padding=8, spacing=6)]


def _roles(app: App, state: Welcome) -> list[ft.Control]:
    async def choose(role: holder.Role) -> None:
        await holder.keep(app, **{holder.ROLE: role, holder.ASKED: True})
        if role == "player" or holder.signer(app):
            await _finish(app, state)
        else:
            app.screen.refresh()

    async def skip() -> None:
        state.asking = False
        app.screen.refresh()
        await holder.keep(app, **{holder.ASKED: True})

    kit, t = app.kit, app.t
    button = partial(kit.button, height=48, size=17)
    roles = [button(t(f"holder.role.{role}"), partial(choose, role)) for role in holder.ROLES]
    choices = kit.grid([*roles, button(t("holder.skip"), skip, kind="quiet")], 3, spacing=5)
    return [kit.title(t("holder.title"), size=20), choices]


def _name(app: App, state: Welcome) -> list[ft.Control]:
    async def submit(_: str = "") -> None:
        await holder.keep_name(app, entry.value)
        await _finish(app, state)

    def typed(text: str) -> None:
        state.name = text

    kit, t = app.kit, app.t
    entry = holder.name_field(app, submit, on_change=typed)
    entry.value = entry.value if state.name is None else state.name
    button = partial(kit.button, height=48, size=17)
    later = button(t("holder.later"), partial(_finish, app, state), kind="quiet")
    buttons = kit.grid([later, button(t("common.confirm"), submit, kind="primary")])
    return [kit.title(t("holder.who_signs"), size=20), entry, buttons]


async def _finish(app: App, state: Welcome) -> None:
    state.asking = False
    await open_job(app)
