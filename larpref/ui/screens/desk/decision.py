"""Accepting, refusing and overriding. The checker's name is asked once and kept on this phone."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.records import Decision
from larpref.game.registry import Registry
from larpref.ui.app import App
from larpref.ui.screens.sheets.names import checked_name

CHECKER = "desk_checker"
MAX_REASON = 300
REASONS = {"accepted": (), "refused": ("unsafe", "to_fix"), "overridden": ("approved", "earned")}


def checker(app: App) -> str:
    return str(app.journal.preferences.get(CHECKER) or "")


def checker_field(app: App) -> ft.TextField:
    words = ft.TextCapitalization.SENTENCES
    return app.kit.field(app.t("desk.checker"), checker(app), icon="badge", capitalization=words)


async def keep_checker(app: App, text: str) -> None:
    if not text.strip():
        raise Refusal("audit.needs_who")
    await app.journal.set_preferences(**{CHECKER: checked_name(text)})


def change_checker(app: App) -> None:
    async def submit() -> None:
        await keep_checker(app, entry.value)
        app.close_panel()

    entry = checker_field(app)
    app.close_panel()
    app.panel(app.t("desk.change_checker"), entry, app.kit.primary(app.t("common.confirm"), submit))


async def decide(app: App, id: str, decision: Decision) -> None:
    """Accepting takes one tap once the checker is known. The others ask why; an override must say."""

    async def record(reason: str) -> bool:
        saved = await app.save(app.service(Registry).check(id, decision, checker(app), reason))
        if saved:
            app.device.vibrate()
        return saved

    async def submit(reason: str | None = None) -> None:
        reason = " ".join(" ".join((reason or "", why.value)).split())
        if who is not None:
            await keep_checker(app, who.value)
        if await record(reason):
            app.close_panel()

    if decision == "accepted" and checker(app):
        await record("")
        return
    kit, t = app.kit, app.t
    who = None if checker(app) else checker_field(app)
    why = kit.field(t("desk.reason"), max_length=MAX_REASON, counter="")
    controls: list[ft.Control] = [who, kit.caption(t("desk.checker_detail"))] if who else []
    if texts := [t(f"desk.reason.{key}") for key in REASONS[decision]]:
        controls += [kit.grid([kit.big(text, partial(submit, text), size=18) for text in texts]), why]
    app.panel(t(f"desk.ask.{decision}"), *controls, kit.primary(t("common.confirm"), submit))
