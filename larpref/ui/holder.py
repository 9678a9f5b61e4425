"""Who holds this phone: a role, and the name that signs what they decide.

A phone keeps them with its preferences. Several browsers share a served folder, so each keeps its own.
"""

from __future__ import annotations

import asyncio
import inspect
import json
import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, get_args

import flet as ft

from larpref.errors import Refusal
from larpref.names import MAX_NAME
from larpref.ui.syncing import rights_of

if TYPE_CHECKING:
    from larpref.ui.app import App

log = logging.getLogger(__name__)

Role = Literal["player", "crew", "referee", "desk", "organiser"]
ROLES: tuple[Role, ...] = get_args(Role)

ROLE, ASKED, SHEET = "role", "role_asked", "own_sheet"
PLAYING = "own_monster"
NAME = "desk_checker"
"""Under the key that the first release gave it."""
KNOWN = "known"
BROWSER_KEY = "larpref.holder.1"
PATIENCE_S = 3


def role_of(app: App) -> Role | None:
    """Never more than a hub gave this device."""
    role = next((each for each in ROLES if each == kept(app).get(ROLE)), None)
    rights = rights_of(app)
    if rights is None or role in open_roles(app) or (role is None and rights.staff):
        return role
    return rights.role


def open_roles(app: App) -> tuple[Role, ...]:
    """Referees and the desk read and write the same things."""
    rights = rights_of(app)
    highest = "organiser" if rights is None else "desk" if rights.role == "referee" else rights.role
    return ROLES[: ROLES.index(highest) + 1]


def sees_private(app: App) -> bool:
    """Whether medical notes, contacts and injuries may be shown."""
    return role_of(app) not in ("player", "crew")


def signer(app: App) -> str:
    """This window's name, or nothing yet."""
    return _name_in(kept(app))


def kept(app: App) -> Mapping[str, object]:
    own = app.device.browser_settings
    return app.journal.preferences if own is None else own


async def keep(app: App, **changes: object) -> None:
    own = app.device.browser_settings
    if own is None:
        await app.journal.set_preferences(**changes)
        return
    own.update(changes)
    text = json.dumps({**own, KNOWN: True})
    try:
        await asyncio.wait_for(ft.SharedPreferences().set(BROWSER_KEY, text), PATIENCE_S)
    except (RuntimeError, TimeoutError) as error:
        log.info("The browser did not keep its holder: %s", error)


async def recall(app: App) -> None:
    """At launch, reads what a browser of the served app has kept. One that keeps nothing is asked again."""
    if not app.page.web or app.device.is_web_app or app.device.browser_settings is not None:
        return
    try:
        own = json.loads(str(await asyncio.wait_for(ft.SharedPreferences().get(BROWSER_KEY), PATIENCE_S)))
    except (RuntimeError, TimeoutError, ValueError):
        own = {}
    app.device.browser_settings = own if isinstance(own, dict) else {}
    if app.device.office:
        app.device.browser_settings.setdefault(ROLE, "organiser")
    if is_new_browser(app):
        app.page.run_task(keep, app)


def is_new_browser(app: App) -> bool:
    """Whether this is a browser's first launch of the served app."""
    return app.device.browser_settings is not None and KNOWN not in app.device.browser_settings


def name_field(app: App, on_submit: Callable[[str], object] | None = None, **more: Any) -> ft.TextField:
    """A browser with no name is offered the one that the first release kept for the whole folder."""
    return app.kit.field(
        app.t("desk.checker"),
        signer(app) or _name_in(app.journal.preferences),
        icon="badge",
        on_submit=on_submit,
        capitalization=ft.TextCapitalization.WORDS,
        **more,
    )


async def keep_name(app: App, text: str) -> None:
    await keep(app, **{NAME: checked_name(text)})


def checked_name(text: str, missing: str = "holder.needs_name") -> str:
    name = " ".join(text.split())
    if not name:
        raise Refusal(missing)
    if len(name) > MAX_NAME:
        raise Refusal("sheets.name_too_long", length=len(name), limit=MAX_NAME)
    return name


def ask_name(app: App, then: Callable[[], object] | None = None, *, title: str | None = None) -> None:
    """A panel that sets or changes the name. It closes before `then` runs."""

    async def submit(_: str = "") -> None:
        await keep_name(app, entry.value)
        app.close_panel()
        await _run(then or app.screen.refresh)

    kit, t = app.kit, app.t
    entry = name_field(app, submit)
    confirm = kit.primary(t("common.confirm"), submit)
    app.panel(title or t("holder.who_signs"), entry, kit.caption(t("holder.name_detail")), confirm)


async def signed(app: App, action: Callable[[str], object]) -> None:
    """Runs `action(name)`, at once if the name is known, or else once it has been given."""
    if name := signer(app):
        await _run(partial(action, name))
    else:
        ask_name(app, lambda: action(signer(app)))


async def _run(action: Callable[[], object]) -> None:
    if inspect.isawaitable(result := action()):
        await result


def _name_in(settings: Mapping[str, object]) -> str:
    name = settings.get(NAME)
    return name if isinstance(name, str) else ""
