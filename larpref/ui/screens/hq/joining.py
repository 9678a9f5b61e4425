"""The codes to join. A choice makes an invitation, and so does the use of the last one. No redraw does."""

from functools import partial
from typing import Any, NamedTuple

import flet as ft

from larpref.exchange.codes import invitation_code
from larpref.exchange.invitations import Invitation
from larpref.exchange.qr_image import qr_png
from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.game.identity import Identity
from larpref.game.log import Log
from larpref.journal import Journal
from larpref.sync.access import ROLES, Role
from larpref.ui.app import App
from larpref.ui.files import confirm_copy
from larpref.ui.screen import Screen
from larpref.ui.screens.hq.state import Roll, serving
from larpref.ui.screens.log.picker import pick_name
from larpref.ui.shell import GUTTER, screen_width, whole_width
from larpref.ui.widgets.buttons import SMALL

SEVERAL = 50
AROUND_CODE, ADDRESSES = 325, 62
"""The height of what lies above and below the code, on a laptop."""
CENTRE = ft.TextAlign.CENTER


class Wish(NamedTuple):
    role: Role
    sheet: str | None = None
    uses: int = 1


class Offer(NamedTuple):
    invitation: Invitation
    left: int


class Offers:
    """Kept while the app runs, so that coming back to a role shows the same code."""

    def __init__(self, _: Journal) -> None:
        self.made: dict[Wish, Offer] = {}
        self.wish: Wish | None = None
        self.name = ""
        """That of the invited player."""


class JoiningScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._offers, self._roll = app.service(Offers), app.service(Roll)

    def title(self) -> str:
        return self.t("hq.join.title")

    def body(self) -> list[ft.Control]:
        kit, t, office = self.kit, self.t, serving(self.app)
        self._roles = {
            role: kit.button(t(f"hub.role.{role}"), partial(self._choose, role), size=17, selected=False)
            for role in ROLES
        }
        self._several = kit.switch(t("hq.join.several", n=SEVERAL), False, self._for_several)
        self._note, self._code = kit.caption(text_align=CENTRE), kit.slot(spacing=6)
        self._drawn: object = ()
        pages = {"trust": office.trust_url, "app": office.app_url} if office else {}
        self._around = AROUND_CODE + ADDRESSES * any(pages.values())
        self.refresh()
        addresses = [
            kit.button(t(f"hq.join.{key}"), partial(self._show_address, key, url), icon="qr_code", size=17)
            for key, url in pages.items()
            if url
        ]
        roles = kit.grid(list(self._roles.values()), 0 if whole_width(self.app.page) else 3)
        chosen = kit.column(roles, self._several, self._code, self._note, spacing=4)
        return [*([kit.grid(addresses)] if addresses else []), chosen]

    def refresh(self) -> None:
        kit, t, wish = self.kit, self.t, self._offers.wish
        offer = self._offers.made.get(wish) if wish else None
        for role, button in self._roles.items():
            button.set(selected=bool(wish and wish.role == role))
        self._several.set(bool(wish and wish.uses > 1))
        kit.set(self._several, visible=bool(wish and not wish.sheet))
        kit.set(self._note, value=self._explain(wish, offer) if wish and offer else "")
        invitation = offer.invitation if offer else None
        if invitation == self._drawn:
            return
        self._drawn = invitation
        if wish and invitation:
            text = invitation_code(invitation)
            withdraw = kit.danger(t("hq.join.withdraw"), partial(self._withdraw, wish), height=SMALL, size=17)
            self._code.show(self._image(text), kit.grid([self._copy(text), withdraw]))
        else:
            self._code.show(kit.empty("qr_code_2", t("hq.join.choose"), t("hq.join.choose.help")))

    def poll(self) -> None:
        """Asks whether the code on screen was used."""
        wish, office = self._offers.wish, serving(self.app)
        if wish and office and (offer := self._offers.made.get(wish)):
            call = partial(office.call, "uses", secret=offer.invitation.secret)
            self._roll.ask(self.app, "uses", call, partial(self._counted, wish, offer))

    def _counted(self, wish: Wish, offer: Offer, answer: dict[str, Any]) -> None:
        offers = self._offers
        if offers.made.get(wish) != offer:
            return
        if answer["left"] > 0:
            offers.made[wish] = offer._replace(left=answer["left"])
            return
        del offers.made[wish]
        if offers.wish == wish:
            # A second code would be a second key to a player's sheet, or as many again for a crowd.
            renewed = wish == Wish(wish.role)
            self.app.toast(self.t("hq.join.renewed" if renewed else "hq.join.used"))
            self._want(wish if renewed else None)

    def _explain(self, wish: Wish, offer: Offer) -> str:
        if wish.sheet:
            return self.t("hq.join.for_player", name=self._offers.name)
        return self.t("hq.join.left", n=offer.left) if wish.uses > 1 else self.t("hq.join.single")

    def _choose(self, role: Role) -> None:
        def pick(id: str) -> None:
            if id:
                self._offers.name = names[id]
                self._want(Wish("player", self.app.service(Identity).sheet_id(id)))

        if role != "player":
            self._want(Wish(role))
            return
        app, t = self.app, self.t
        characters = app.service(Characters)
        monsters = {row.id for row in characters.listings() if row.monster}
        names = {id: name for id, name in app.service(Log).names().items() if id not in monsters}
        pick_name(app, t("hq.join.whom"), names, pick, nobody=t("common.cancel"))

    def _for_several(self, several: bool) -> None:
        if wish := self._offers.wish:
            self._want(wish._replace(uses=SEVERAL if several else 1))

    def _want(self, wish: Wish | None) -> None:
        def made(wish: Wish, answer: dict[str, Any]) -> None:
            fields = {"secret": answer["secret"], "role": wish.role, "sheet": wish.sheet}
            offers.made[wish] = Offer(Invitation.model_validate(hub | fields), wish.uses)

        app, offers, office = self.app, self._offers, serving(self.app)
        offers.wish, app.navigator.stale = wish, True
        if wish in offers.made:
            self.poll()
        elif wish and office:
            name = game_of(app.journal).name
            hub = {"url": office.url, "game": office.game, "authority": office.authority, "name": name}
            call = partial(office.call, "invite", **wish._asdict())
            self._roll.ask(app, f"invite {wish}", call, partial(made, wish))

    def _withdraw(self, wish: Wish) -> None:
        def done(_: object) -> None:
            offers.made.pop(wish, None)
            offers.wish = None if offers.wish == wish else offers.wish
            self.app.toast(self.t("hq.join.withdrawn"))

        offers = self._offers
        if (office := serving(self.app)) and (offer := offers.made.get(wish)):
            call = partial(office.call, "withdraw", secret=offer.invitation.secret)
            self._roll.ask(self.app, f"withdraw {wish}", call, done)

    def _show_address(self, key: str, url: str) -> None:
        kit, t = self.kit, self.t
        texts = kit.text(url, text_align=CENTRE, bold=True), kit.caption(t(f"hq.join.{key}.help"))
        self.app.panel(t(f"hq.join.{key}"), self._image(url, panel=True), *texts, self._copy(url))

    def _image(self, text: str, *, panel: bool = False) -> ft.Control:
        page = self.app.page
        whole = None if panel else whole_width(page)
        across = (whole * 0.35 if whole else screen_width(page)) - 2 * GUTTER
        side = min(across, max(260, (page.height or 0) - self._around))
        label = self.t("codes.image")
        return ft.Image(qr_png(text), width=side, height=side, fit=ft.BoxFit.CONTAIN, semantics_label=label)

    def _copy(self, text: str) -> ft.Control:
        copied = partial(confirm_copy, self.app, self.t("codes.copied"))
        button = self.kit.button(self.t("codes.copy"), copied, icon="content_copy", height=SMALL, size=17)
        button.box.action = ft.CopyToClipboard(text)
        return button
