"""What an invitation is for, and taking it up."""

import asyncio
import logging
from functools import partial
from urllib.parse import urlsplit

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.invitations import Invitation
from larpref.game.collection import Games
from larpref.game.games import game_of
from larpref.sync.joining import Welcome, present, settle
from larpref.sync.link import link_of
from larpref.sync.transport import opened_transport
from larpref.sync.wire import TRUST_PATH, checked_url
from larpref.ui import holder
from larpref.ui.app import App, Sequel
from larpref.ui.screen import Screen
from larpref.ui.screens.holder import open_job
from larpref.ui.screens.hub.advice import advice, may_distrust
from larpref.ui.syncing import line_of, rights_of

log = logging.getLogger(__name__)


class JoinScreen(Screen):
    """Leaving it gives up: the same invitation then still works on this device."""

    tabs = False

    def __init__(self, app: App, invitation: Invitation, player: str = "") -> None:
        super().__init__(app)
        self.invitation, self.url = invitation, checked_url(invitation.url)
        self.name = player if invitation.role == "player" else holder.signer(app)
        self._asking: asyncio.Task[None] | None = None
        if app.device.office and app.device.office.game == invitation.game:
            raise Refusal("phone.own_hub")

    def title(self) -> str:
        return self.t("phone.invitation")

    def body(self) -> list[ft.Control]:
        app, kit, t, invitation = self.app, self.kit, self.t, self.invitation
        held = app.service(Games).find(invitation.game)
        game = invitation.name or (held and held.game.name) or t("phone.hubs_game")
        rows = [
            kit.list_row(t("phone.role"), detail=t(f"hub.role.{invitation.role}"), icon="badge"),
            kit.list_row(t("phone.address"), detail=urlsplit(self.url).netloc, icon="hub"),
        ]
        self._fault = kit.slot()
        controls: list[ft.Control] = [self._fault, kit.title(game, size=28), kit.column(*rows, spacing=0)]
        if invitation.role != "player":
            entry = holder.name_field(app, lambda _: self._join(), on_change=partial(setattr, self, "name"))
            entry.value, self._entry = self.name, entry
            controls += [entry, kit.caption(t("phone.name_detail"))]
        rights = rights_of(app) if held and held.current else None
        if rights and rights != (invitation.role, invitation.sheet):
            controls.append(kit.banner(t("phone.replaces", role=t(f"hub.role.{rights.role}"))))
        return [*controls, kit.caption(t("phone.erases_nothing"))]

    def dock(self) -> list[ft.Control]:
        self._button = self.kit.primary(self.t("phone.join"), self._join, icon="login")
        self._show_work()
        return [self._button]

    def refresh(self) -> None:
        """Nothing that arrives changes an invitation."""

    def _show_work(self) -> None:
        label = self.t("phone.joining" if self._asking else "phone.join")
        self._button.set(label=label, enabled=self._asking is None)

    def _join(self) -> None:
        if self.invitation.role != "player":
            self.name = holder.checked_name(self._entry.value)
        if self._asking is None:
            self._asking = asyncio.create_task(self._ask())
            self._fault.show()
            self._show_work()

    async def _ask(self) -> None:
        """Outside the action queue, so that the phone answers meanwhile."""
        outcome: Welcome | Refusal
        try:
            async with opened_transport() as transport:
                outcome = await present(self.app.service(Games), self.invitation, transport, self.name)
        except Refusal as refusal:
            outcome = refusal
        except Exception:
            log.exception("Joining failed")
            outcome = Refusal("shell.failed_detail")
        await self.app.handle(partial(self._conclude, outcome))

    async def _conclude(self, outcome: Welcome | Refusal) -> None:
        app, self._asking = self.app, None
        if app.screen is not self:
            return
        self._show_work()
        if isinstance(outcome, Refusal):
            self._explain(outcome)
            return
        if line := line_of(app):
            line.stop()
        journal = await settle(app.service(Games), outcome)
        t, link = app.t, link_of(journal)
        assert link
        text = t("phone.joined", name=game_of(journal).message(t), role=t(f"hub.role.{link.role}"))
        app.device.vibrate()
        app.sequel = Sequel(journal, "/more", text, partial(_take_role, link.role, link.sheet, self.name))

    def _explain(self, fault: Refusal) -> None:
        app, kit, camp = self.app, self.kit, bool(self.invitation.authority)
        told = [kit.banner(text, "danger") for text in advice(app, fault, self.url, camp=camp)]
        if may_distrust(app, fault, camp=camp):
            trust = kit.button(self.t("phone.trust"), lambda: None, icon="verified_user")
            trust.box.url = ft.Url(self.url + TRUST_PATH, target=ft.UrlTarget.BLANK)
            told.append(trust)
        self._fault.show(*told)
        self.scroll_to_top()


async def _take_role(role: holder.Role, sheet: str | None, name: str, app: App) -> None:
    own = {holder.SHEET: sheet} if role == "player" else {holder.NAME: name} if name else {}
    await holder.keep(app, **{holder.ROLE: role, holder.ASKED: True, **own})
    await open_job(app)
