"""Showing a phase or an announcement as a code, and accepting one."""

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import notice_code
from larpref.exchange.notices import SharedNotice, accept, check_welcome, content_of, placed, share
from larpref.game.announcements import announcements
from larpref.game.notices import PHASES
from larpref.game.phases import START, Board
from larpref.journal import Event, Journal
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.announcements.crier import mark_read
from larpref.ui.screens.codes.base import Received
from larpref.ui.screens.codes.show import AGE_MS, CENTRE, CodeScreen
from larpref.wording.clocks import drift_notes
from larpref.wording.notices import byline, heading


def _described(app: App, event: Event | None) -> list[ft.Control]:
    kit, t, content = app.kit, app.t, event and content_of(event)
    if not (event and content):
        raise Refusal("notices.no_such")
    return [
        kit.text(heading(t, content), bold=True, size=22, text_align=CENTRE),
        kit.caption(byline(t, app.journal, content), text_align=CENTRE),
        *([kit.banner(t("notices.void"))] if _is_void(app.journal, event) else []),
    ]


def _is_void(journal: Journal, event: Event) -> bool:
    if event.stream != PHASES:
        return any(each.id == event.id and each.withdrawn for each in announcements(journal, withdrawn=True))
    board = Board(journal)
    return any(each.event.id == event.id and each.key and each not in board.standing for each in board.all)


def _title(app: App, event: Event) -> str:
    return app.t("sheets.phase" if event.stream == PHASES else "notices.one")


class NoticeCode(CodeScreen):
    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.id, self._event = id, share(app.journal, id).recorded

    def title(self) -> str:
        return _title(self.app, self._event)

    def code(self) -> str:
        self.wake_at(self.app.now() + AGE_MS)
        return notice_code(share(self.app.journal, self.id))

    def notes(self) -> list[ft.Control]:
        how = self.kit.text(self.t("notices.how"), text_align=CENTRE)
        return [*_described(self.app, self.app.journal.event(self.id)), how]


class NoticeReceived(Received):
    def __init__(self, app: App, shared: SharedNotice) -> None:
        super().__init__(app)
        check_welcome(app.journal, shared)
        self.shared, self.scanned = shared, app.now()

    def title(self) -> str:
        return _title(self.app, self.shared.recorded)

    def body(self) -> list[ft.Control]:
        kit, t, event = self.kit, self.t, placed(self.app.journal, self.shared, self.scanned)
        card = kit.card(*_described(self.app, event))
        if self._held():
            return [card, kit.banner(t("notices.known"), "good")]
        effect = [kit.text(t("notices.phase_effect"))] if event.kind == START else []
        return [card, *effect, kit.caption(t("notices.unsigned"))]

    def dock(self) -> list[ft.Control]:
        if self._held():
            return [
                *super().dock(),
                self.kit.primary(self.t("notices.pass_on"), self._pass_on, icon="qr_code_2"),
            ]
        return [*super().dock(), self.kit.primary(self.t("notices.accept"), self._accept, icon="check")]

    def _held(self) -> bool:
        return self.app.journal.recorded(self.shared.recorded.id) is not None

    def _pass_on(self) -> None:
        self.app.go(route_to("announcements", "code", self.shared.recorded.id), replace=True)

    async def _accept(self) -> None:
        app, event = self.app, self.shared.recorded
        drift = await accept(app.journal, self.shared, self.scanned)
        if event.stream != PHASES:
            await mark_read(app, event.id)
        await app.save()  # The screen and the watchers follow.
        app.device.vibrate()
        for note in drift_notes(drift):
            app.toast(note.message(self.t))
