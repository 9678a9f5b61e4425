"""What a code holds, and what accepting it would change. Looking stores nothing."""

import flet as ft

from larpref.exchange.arrivals import offered_rules
from larpref.exchange.codes import Content, SharedCreature, SharedSheet, Tag, fingerprint
from larpref.exchange.invitations import Invitation
from larpref.exchange.notices import SharedNotice
from larpref.game.rules import use_rulebook
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.codes.base import Received
from larpref.ui.screens.codes.changes import rule_changes
from larpref.ui.screens.codes.sheet import join_screen, sheet_screen
from larpref.ui.syncing import may_write
from larpref.wording.terms import rulebook_change


def screen_for(app: App, content: Content) -> Screen:
    """Refuses a code whose rulebook this phone lacks."""
    if isinstance(content, Invitation):
        return join_screen(app, content)
    if isinstance(content, SharedSheet):
        return sheet_screen(app, content)
    if isinstance(content, SharedCreature):
        from larpref.ui.screens.codes.creature import creature_screen

        return creature_screen(app, content)
    if isinstance(content, SharedNotice):
        from larpref.ui.screens.announcements.codes import NoticeReceived

        return NoticeReceived(app, content)
    if isinstance(content, Tag):
        return TagReceived(app, content)
    return RulesReceived(
        app, content if isinstance(content, Rulebook) else offered_rules(app.journal, content)
    )


class RulesReceived(Received):
    def __init__(self, app: App, offered: Rulebook) -> None:
        super().__init__(app)
        self.offered = offered

    def title(self) -> str:
        return self.t("settings.house_rules")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        mark = kit.shout(t("codes.fingerprint", code=fingerprint(self.offered)), size=36)
        rules, offered = self.rules, self.offered
        if offered == rules:
            return [mark, kit.banner(t("codes.rules.same"), "good")]
        changes = rule_changes(t, rules if rules.name == offered.name else offered.usual, offered)
        switch = [kit.banner(text, icon="menu_book")] if (text := rulebook_change(t, rules, offered)) else []
        ours = kit.caption(
            t("codes.rules.ours", code=fingerprint(self.rules)), text_align=ft.TextAlign.CENTER
        )
        return [mark, ours, *switch, *self.change_rows(changes), kit.banner(t("settings.from_now"), "accent")]

    def dock(self) -> list[ft.Control]:
        if self.offered == self.rules:
            return super().dock()
        if not may_write(self.app, "rules"):
            return [self.kit.banner(self.t("phone.rules_by_hub")), *super().dock()]
        return [*super().dock(), self.kit.primary(self.t("codes.rules.adopt"), self._accept)]

    async def _accept(self) -> None:
        if await self.app.save(*use_rulebook(self.app.journal, self.offered)):
            self.app.device.vibrate()
            self.app.back()
            self.app.toast(self.t("codes.rules.adopted", code=fingerprint(self.offered)))


class TagReceived(Received):
    def __init__(self, app: App, tag: Tag) -> None:
        super().__init__(app)
        self.tag = tag

    def title(self) -> str:
        return self.tag.gear.name

    def body(self) -> list[ft.Control]:
        from larpref.larp.audit import audit_gear
        from larpref.wording.audit import finding_text, gear_summary, reason_text

        kit, t = self.kit, self.t
        audit = audit_gear(self.tag.gear, self.rules)
        findings = [kit.banner(finding_text(t, finding, self.rules)) for finding in audit.findings]
        return [
            kit.title(t("codes.tag.owner", name=self.tag.owner), size=28),
            kit.card(kit.title(gear_summary(t, audit)), kit.text(reason_text(t, audit))),
            *(findings or [kit.banner(t("codes.tag.clean"), "good")]),
            kit.caption(t("codes.tag.rules")),
        ]
