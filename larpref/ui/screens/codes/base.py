"""What every screen that shows a scanned code has."""

from functools import partial

import flet as ft

from larpref.exchange.arrivals import rules_for_sheet
from larpref.exchange.codes import SharedCreature, SharedSheet, fingerprint
from larpref.game.rules import current_rules, rules_named, use_rulebook
from larpref.rulebook import Rulebook, builtin
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.codes.changes import Change
from larpref.ui.syncing import may_write
from larpref.wording.terms import say

Shared = SharedSheet | SharedCreature


class Received(Screen):
    tabs = False

    @property
    def rules(self) -> Rulebook:
        return current_rules(self.app.journal)

    def dock(self) -> list[ft.Control]:
        again = partial(self.app.go, "/codes", replace=True)
        return [self.kit.big(self.t("codes.scan.again"), again, icon="qr_code_scanner")]

    def refresh(self) -> None:
        self.rebuild()

    def change_rows(self, changes: list[Change]) -> list[ft.Control]:
        rows = [self.kit.list_row(change.label, detail=change.text(self.t)) for change in changes]
        return self.titled("codes.changes", rows)

    def titled(self, key: str, rows: list[ft.Control]) -> list[ft.Control]:
        return [self.kit.section(self.t(key)), self.kit.column(*rows, spacing=0)] if rows else []


class Ruled(Received):
    """A sheet or a creature, whose rulebook may not be the one in force. Refused if this phone lacks it."""

    def __init__(self, app: App, shared: Shared) -> None:
        super().__init__(app)
        self.shared = shared
        rules_for_sheet(app.journal, shared)

    @property
    def in_force(self) -> Rulebook:
        return super().rules

    @property
    def rules(self) -> Rulebook:
        return rules_for_sheet(self.app.journal, self.shared)

    @property
    def playable(self) -> bool:
        """Without a switch of rulebook."""
        return self.rules == rules_named(self.app.journal, self.rules.name)

    def rules_notes(self, *, quiet: bool = False) -> list[ft.Control]:
        kit, t, rules, in_force = self.kit, self.t, self.rules, self.in_force
        name = say(t, rules.heading)
        if rules != rules_named(self.app.journal, rules.name):
            return [kit.banner(t("codes.rulebook.edition", theirs=name), icon="menu_book")]
        if rules != in_force:
            text = t("codes.rulebook.sheet", theirs=name, ours=say(t, in_force.heading))
            switch = kit.button(t("codes.rulebook.switch", name=name), self.switch, icon="menu_book")
            return [kit.banner(text, icon="menu_book"), *[switch] * may_write(self.app, "rules")]
        theirs, ours = self.shared.fingerprint, fingerprint(rules)
        if theirs in (None, ours):
            return [kit.caption(t("codes.sheet.same_rules", code=ours))] if theirs and not quiet else []
        same = (self.shared.digest or builtin().digest) == rules.digest
        key = "codes.sheet.other_rules" if same else "codes.sheet.other_edition"
        return [kit.banner(t(key, theirs=theirs, ours=ours, name=name))]

    async def switch(self) -> None:
        rules = self.rules
        if await self.app.save(*use_rulebook(self.app.journal, rules)):
            self.app.toast(self.t("codes.rulebook.switched", name=say(self.t, rules.heading)))
