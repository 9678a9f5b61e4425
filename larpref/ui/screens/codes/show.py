"""A code, as large as the screen allows."""

import asyncio
from contextlib import suppress
from itertools import islice
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import MAX_BLOWS, Origin, RecentBlow, fingerprint, rules_code, sheet_code
from larpref.exchange.creatures import code_of, is_cut
from larpref.exchange.invitations import Invitation
from larpref.exchange.qr_image import qr_png
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.game.rules import current_rules
from larpref.journal.drift import reading
from larpref.larp.actions import Blow
from larpref.larp.status import timers
from larpref.ui.app import App
from larpref.ui.device import HubOffice
from larpref.ui.files import confirm_copy
from larpref.ui.screen import Screen
from larpref.ui.shell import GUTTER, WIDTH
from larpref.ui.syncing import rights_of
from larpref.wording.terms import gauge_name, say

RENEW_MS = 3000
"""How often a code is drawn again while it holds a countdown."""
AGE_MS = 30_000
HISTORY_READ = 100
CENTRE = ft.TextAlign.CENTER


class CodeScreen(Screen):
    tabs = False
    dims = False
    how = "codes.how"

    def code(self) -> str:
        raise NotImplementedError

    def notes(self) -> list[ft.Control]:
        raise NotImplementedError

    def body(self) -> list[ft.Control]:
        self._text = ""
        self._image: ft.Image | None = None
        self._picture, self._notes = self.kit.slot(), self.kit.slot(spacing=4)
        self._copy = self.kit.big(self.t("codes.copy"), self._copied, icon="content_copy")
        self.refresh()
        return [self._picture, self._notes, self.kit.caption(self.t(self.how), text_align=CENTRE)]

    def dock(self) -> list[ft.Control]:
        return [self._copy]

    def refresh(self) -> None:
        text = self.code()
        if text == self._text:
            return
        self._text = text
        self.kit.set(self._copy.box, action=ft.CopyToClipboard(text))
        self._notes.show(*self.notes())
        try:
            png = qr_png(text)
        except Refusal:
            self._image = None
            self._picture.show(self.kit.banner(self.t("codes.too_dense")))
            return
        if self._image is not None:
            self.kit.set(self._image, src=png)
            return
        page = self.app.page
        side = min(page.width or WIDTH, WIDTH, (page.height or WIDTH) * 0.6) - 2 * GUTTER
        self._image = ft.Image(
            png,
            width=side,
            height=side,
            fit=ft.BoxFit.CONTAIN,
            gapless_playback=True,
            semantics_label=self.t("codes.image"),
        )
        self._picture.show(self._image)

    async def _copied(self) -> None:
        await confirm_copy(self.app, self.t("codes.copied"))


class SheetCode(CodeScreen):
    invitation: Invitation | None = None

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.id, self.characters = id, app.service(Characters)

    def title(self) -> str:
        return self.characters.sheet(self.id).name

    def code(self) -> str:
        now = self.app.now()
        sheet, recent = self.characters.sheet(self.id, now), self._recent()
        self.wake_at(now + RENEW_MS if timers(sheet) else now + AGE_MS if recent else None)
        origin = self._origin(seen=dict(self.characters.known(self.id)), age=self.characters.age(self.id))
        rules = self.characters.playable_rules(self.id)
        return sheet_code(self.id, sheet, now, recent, rules, origin, self.invitation)

    def _origin(self, **known: Any) -> Origin:
        journal = self.app.journal
        return Origin(game=game_of(journal).id, **known, **reading(journal)._asdict())

    def notes(self) -> list[ft.Control]:
        return [self.kit.text(self.t("codes.show.sheet"), text_align=CENTRE)]

    def _recent(self) -> list[RecentBlow]:
        blows = (
            RecentBlow(entry.at, entry.action, sum(entry.outcome.lost.values()))
            for entry in islice(self.characters.history(self.id), HISTORY_READ)
            if isinstance(entry.action, Blow) and all(step.code != "skipped" for step in entry.steps)
        )
        return list(islice(blows, MAX_BLOWS))


class PersonCode(SheetCode):
    """The sheet in play or, for someone who has none yet, the one that they would get."""

    how = "codes.how.player"

    def __init__(self, app: App, id: str) -> None:
        from larpref.game.identity import Identity

        self.identity = app.service(Identity)
        super().__init__(app, self.identity.sheet_id(id))
        self._drawn: object = None
        if (office := app.device.office) and office.game in game_of(app.journal).ids:
            self._inviting = asyncio.create_task(self._invite(office))
        elif rights_of(app):
            from larpref.sync.joining import invite_player

            self.invitation = invite_player(app.journal, self.id)

    async def _invite(self, office: HubOffice) -> None:
        async def show() -> None:
            answer = await office.call("invite", role="player", sheet=self.id, uses=1)
            fields = {"url": office.url, "game": office.game, "authority": office.authority}
            self.invitation = Invitation.model_validate(
                {**fields, "secret": answer["secret"], "role": "player", "sheet": self.id}
            )
            if self.app.screen is self:
                self.refresh()

        await self.app.handle(show)

    def refresh(self) -> None:
        """The picture holds still while other desks' work arrives."""
        sheet = self.identity.sheet(self.id)
        drawn = (sheet, self.invitation, current_rules(self.app.journal))
        if drawn != self._drawn or not self._text or timers(sheet) or self._recent():
            self._drawn = drawn
            super().refresh()

    def title(self) -> str:
        return self.identity.sheet(self.id).name

    def code(self) -> str:
        sheet = self.identity.sheet(self.id)
        if self.characters.exists(self.id) and sheet == self.characters.sheet(self.id):
            return super().code()
        journal = self.app.journal
        origin = self._origin(seen={}) if game_of(journal).id else None
        return sheet_code(self.id, sheet, self.app.now(), (), current_rules(journal), origin, self.invitation)

    def notes(self) -> list[ft.Control]:
        t, rules, sheet = self.t, current_rules(self.app.journal), self.identity.sheet(self.id)
        pools = [key for key in rules.bounded if key in rules.pools]
        figures = (f"{sheet.points(key)} {gauge_name(t, rules, key, short=True)}" for key in pools)
        summary = t("codes.show.person", figures=", ".join(figures))
        invites = [self.kit.caption(t("phone.code_invites"), text_align=CENTRE)] if self.invitation else []
        return [self.kit.text(summary, text_align=CENTRE), *invites]

    def dock(self) -> list[ft.Control]:
        return [*super().dock(), self.kit.primary(self.t("codes.next_person"), self._next, icon="groups")]

    def _next(self) -> None:
        """Goes back rather than on, so that a day's people do not pile up behind the back button."""
        app = self.app
        while app.route != "/desk" and not app.screen.wide:
            left = app.screen
            app.back()
            if app.screen is left:
                app.go("/desk")


class CreatureCode(CodeScreen):
    """With a `sheet_id` and a `name`, one member of a wave."""

    how = "codes.how.crew"

    def __init__(self, app: App, id: str, sheet_id: str | None = None, name: str | None = None) -> None:
        super().__init__(app)
        self.id, self.sheet_id, self.name = id, sheet_id, name
        self._last = self._fresh()

    def title(self) -> str:
        creature = self.app.service(Bestiary).get(self.id)
        return self.name or (creature.name if creature else self.t("menu.bestiary"))

    def code(self) -> str:
        with suppress(Refusal):
            self._last = self._fresh()
        return self._last

    def notes(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        cut = [kit.banner(t("codes.show.cut"), "accent", icon="content_cut")] if is_cut(self._last) else []
        return [kit.text(t("codes.show.creature"), text_align=CENTRE), *cut]

    def _fresh(self) -> str:
        return code_of(self.app.journal, self.id, sheet_id=self.sheet_id, name=self.name)


class RulesCode(CodeScreen):
    def title(self) -> str:
        return self.t("settings.house_rules")

    def code(self) -> str:
        return rules_code(current_rules(self.app.journal))

    def notes(self) -> list[ft.Control]:
        kit, t, rules = self.kit, self.t, current_rules(self.app.journal)
        mark = kit.shout(t("codes.fingerprint", code=fingerprint(rules)), size=36)
        name = kit.text(say(t, rules.heading), text_align=CENTRE)
        return [mark, name, kit.text(t("codes.compare"), text_align=CENTRE)]
