"""The announcements, newest first."""

from functools import partial

import flet as ft

from larpref.game.announcements import Announcement, announcements, withdraw
from larpref.ui.app import App
from larpref.ui.holder import signer
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.announcements import may_announce
from larpref.wording.notices import byline

PAGE = 10


class AnnouncementsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0

    def title(self) -> str:
        return self.t("notices.title")

    def body(self) -> list[ft.Control]:
        found = announcements(self.app.journal, withdrawn=may_announce(self.app))[::-1]
        if not found:
            return [self.kit.empty("campaign", self.t("notices.none"), self.t("notices.title.help"))]
        shown, self.page, pages = self.kit.page_of(found, self.page, PAGE)
        cards = map(self._card, shown)
        return [*self.kit.pager(self.page, pages, self._turn), *cards]

    def dock(self) -> list[ft.Control]:
        write = partial(self.app.go, "/announcements/new")
        return (
            [self.kit.primary(self.t("notices.new"), write, icon="campaign")]
            if may_announce(self.app)
            else []
        )

    def _card(self, each: Announcement) -> ft.Control:
        kit, t, app = self.kit, self.t, self.app
        signed = byline(t, app.journal, each)
        if each.withdrawn:
            note = kit.caption(f"{signed} · {t('notices.withdrawn')}")
            return kit.card(kit.text(each.text, color=self.palette.muted), note)
        show = partial(app.go, route_to("announcements", "code", each.id))
        buttons = [kit.button(t("notices.pass_on"), show, icon="qr_code_2", expand=True)]
        if may_announce(app):
            yes, act = t("notices.withdraw"), partial(self._withdraw, each)
            ask = partial(app.confirm, t("notices.withdraw_title"), each.text, act, yes=yes, danger=True)
            buttons.append(kit.button(yes, ask, icon="undo", expand=True))
        return kit.card(kit.text(each.text, bold=True, size=20), kit.caption(signed), kit.row(*buttons))

    async def _withdraw(self, each: Announcement) -> None:
        if await self.app.save(withdraw(each, signer(self.app))):
            self.app.device.vibrate()

    def _turn(self, page: int) -> None:
        self.page = page
        self.refresh()
