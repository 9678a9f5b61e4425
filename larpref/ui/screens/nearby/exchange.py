"""Showing a moving code and reading the other phone's, in turn."""

from base64 import b64decode, b64encode
from functools import partial
from typing import Any, Literal

import flet as ft

from larpref.errors import Refusal
from larpref.game.games import game_of
from larpref.sync.access import Rights
from larpref.sync.link import link_of
from larpref.sync.moving import Heard, Meeting, Shown
from larpref.sync.moving_format import identity
from larpref.sync.moving_limits import shared
from larpref.ui import holder
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.codes.camera import Overlaid
from larpref.ui.screens.holder import own_sheet
from larpref.ui.screens.nearby.notes import Outcome, claim
from larpref.wording.clocks import drift_notes

Step = Literal["start", "show", "read", "confirm", "done"]
HANDLERS = {"show": "show_moving", "read": "read_moving"}
FACING = {"player": Rights("player"), "crew": Rights("crew"), "staff": Rights("referee")}
ICONS = {"player": "shield", "crew": "theater_comedy", "staff": "groups"}
MANY_ROUNDS = 3
"""With more than these still to go, a file is quicker."""
BAR = 18
CENTRE = ft.TextAlign.CENTER


def own_rights(app: App) -> Rights | None:
    """Those that the hub gave and has not revoked, or else the holder's. None if they have no role."""
    if link := link_of(app.journal):
        return Rights("player") if link.revoked else link.rights
    role = holder.role_of(app)
    return role and Rights(role, own_sheet(app) if role == "player" else None)


def file_button(app: App) -> ft.Control:
    return app.kit.big(app.t("nearby.by_file"), partial(app.go, "/merge", replace=True), icon="description")


class NoCamera(Screen):
    tabs = False

    def title(self) -> str:
        return self.t("nearby.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        return [kit.banner(t("nearby.camera.no_decoder"), icon="no_photography"), kit.text(t("nearby.file"))]

    def dock(self) -> list[ft.Control]:
        return [file_button(self.app)]


class NearbyScreen(Overlaid):
    dims = False

    def __init__(self, app: App, reading: bool = False) -> None:
        super().__init__(app)
        self._step: Step = "read" if reading else "start"
        self._rights = own_rights(app)
        self._meeting = Meeting(app.journal, self._rights or FACING["player"], holder.signer(app))
        self._shown: Shown | None = None
        self._heard: Heard | None = None
        self._answered: int | None = None
        self._fault: str | None = None
        self._outcome = Outcome()

    def title(self) -> str:
        return self.t("nearby.title")

    def handler(self) -> str | None:
        return HANDLERS.get(self._step) if self._rights else None

    def request(self) -> object:
        if self._step == "show" and (shown := self._shown):
            sealed = {"message": b64encode(shown.sealed).decode(), "id": identity(shown.sealed)}
            return {**sealed, "age": self.app.now() - shown.written, "label": self.t("nearby.image")}
        look = {"label": self.t("nearby.progress"), "colour": self.palette.accent, "track": self.palette.line}
        return {"skip": self._answered, **look}

    def body(self) -> list[ft.Control]:
        kit, t, done = self.kit, self.t, self._outcome.banners(self.app)
        if self._rights is None:
            roles = [kit.list_row(t(f"holder.role.{r}"), partial(self._hold, r)) for r in holder.ROLES]
            return [kit.title(t("holder.title")), kit.text(t("nearby.needs_role")), *roles]
        if self._step == "show" and self._shown:
            return [self.gap(), *self._show_notes(self._shown), *done]
        if self._step == "read":
            self._message = kit.slot(kit.text(t("nearby.aim"), text_align=CENTRE))
            return [self.gap(BAR), self._message, *done]
        if self._step == "confirm" and self._heard:
            return self._doubts(self._rights, self._heard)
        if self._step == "done":
            return [kit.empty("check_circle", t("nearby.done"), t("nearby.done.detail")), *done]
        return [*done, *self._start(self._rights)]

    def dock(self) -> list[ft.Control]:
        kit, t, back = self.kit, self.t, self.app.back
        read = partial(self._go, "read")
        if self._rights is None:
            return []
        if self._step == "show":
            if self._shown and self._shown.last:
                return [kit.button(t("nearby.read_answer"), read), kit.primary(t("nearby.finish"), back)]
            answer = kit.primary(t("nearby.read_answer"), read, icon="qr_code_scanner")
            return [kit.button(t("nearby.finish"), back), answer]
        if self._step == "read":
            step: Step = "show" if self._shown else "start"
            label = "nearby.show_again" if self._shown else "nearby.go_first"
            return [kit.big(t(label), partial(self._go, step), icon="qr_code_2")]
        if self._step == "confirm":
            refuse = kit.big(t("common.cancel"), partial(self._go, "start"))
            return [kit.primary(t("nearby.vouch"), self._answer, icon="check"), refuse]
        if self._step == "done":
            return [kit.primary(t("nearby.finish"), back)]
        by_file = [file_button(self.app)] if self._fault else []
        return [*by_file, kit.primary(t("nearby.read"), read, icon="qr_code_scanner")]

    def refresh(self) -> None:
        """What is on screen was written at one moment, and stays true."""

    async def on_camera(self, answer: dict[str, Any]) -> None:
        """A code that is refused is explained in place, and the camera goes on looking."""
        if "fault" in answer:
            self._go("start", answer["fault"])
            return
        try:
            if "refused" in answer:
                raise Refusal(f"nearby.{answer['refused']}")
            self._heard = heard = self._meeting.hear(b64decode(answer["message"]), answer["age"])
        except Refusal as refusal:
            self._message.show(self.kit.banner(refusal.message(self.t), "danger"))
            return
        self.app.device.vibrate()
        if self._meeting.doubts_role(heard) or self._meeting.doubts_game(heard):
            self._go("confirm")
        else:
            await self._answer()

    def _start(self, rights: Rights) -> list[ft.Control]:
        kit, t = self.kit, self.t
        fault = [kit.banner(t(f"nearby.camera.{self._fault}"), icon="no_photography")] if self._fault else []
        if rights.role == "player":
            rows = [kit.list_row(t("nearby.show"), partial(self._begin, "player"), icon="qr_code_2")]
        else:
            rows = [
                kit.list_row(t(f"nearby.show_to.{each}"), partial(self._begin, each), icon=ICONS[each])
                for each in FACING
            ]
        ours = kit.caption(t("nearby.ours", who=claim(self.app, self._meeting.party)))
        return [*fault, kit.text(t("nearby.about")), kit.section(t("nearby.go_first")), *rows, ours]

    def _show_notes(self, shown: Shown) -> list[ft.Control]:
        kit, t = self.kit, self.t
        advice = t("nearby.hold_last" if shown.last else "nearby.hold")
        notes: list[ft.Control] = [kit.text(advice, text_align=CENTRE)]
        if shown.events and self._heard:
            who = claim(self.app, self._heard.message.party)
            notes.append(kit.caption(t("nearby.carries", n=shown.events, who=who), text_align=CENTRE))
        if not shown.left:
            return notes
        staff = self._rights and self._rights.staff and self._heard and self._heard.message.party.rights.staff
        if staff and shown.left > MANY_ROUNDS * shown.events:
            return [*notes, kit.banner(t("nearby.left_many", n=shown.left)), file_button(self.app)]
        return [*notes, kit.banner(t("nearby.left", n=shown.left), "accent")]

    def _doubts(self, rights: Rights, heard: Heard) -> list[ft.Control]:
        kit, t, peer = self.kit, self.t, heard.message.party
        controls = [kit.section(t("nearby.claims")), kit.title(claim(self.app, peer), size=32)]
        if self._meeting.doubts_role(heard):
            widest = shared(rights, peer.rights)[-1].partition("/")[0]
            controls += [kit.text(t(f"nearby.gets.{widest}")), kit.banner(t("nearby.unproven"))]
        if self._meeting.doubts_game(heard):
            key = "nearby.ours_unnamed" if peer.game.id else "nearby.theirs_unnamed"
            game = peer.game if peer.game.id else game_of(self.app.journal)
            controls.append(kit.banner(t(key, name=game.message(t)), icon="event"))
        return controls

    def _go(self, step: Step, fault: str | None = None) -> None:
        self._step, self._fault = step, fault
        self.rebuild()
        self.scroll_to_top()

    async def _hold(self, role: holder.Role) -> None:
        await holder.keep(self.app, **{holder.ROLE: role, holder.ASKED: True})
        self.app.open(NearbyScreen(self.app, self._step == "read"), replace=True)

    async def _begin(self, facing: str) -> None:
        self._shown, self._answered = await self._meeting.begin(FACING[facing]), None
        self._go("show")

    async def _answer(self) -> None:
        if (heard := self._heard) is None:
            return
        app = self.app
        try:
            turn = await self._meeting.answer(heard)
        except Refusal:
            self._go("start")
            raise
        finally:
            await app.save()
        app.journal.notices += drift_notes(turn.drift)
        self._outcome.add(turn)
        self._shown, self._answered = turn.reply, heard.id
        self._go("show" if turn.reply else "done")
