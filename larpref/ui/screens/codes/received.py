"""What a code holds, and what accepting it would change. Looking stores nothing."""

from functools import partial

import flet as ft

from larpref.exchange.codes import SharedSheet, Tag, fingerprint
from larpref.game.characters import Characters
from larpref.game.rules import change_rules, current_rules
from larpref.larp.actions import Adopt
from larpref.larp.deadlines import advance
from larpref.larp.house_rules import HouseRules
from larpref.larp.sheet import Sheet
from larpref.larp.status import timers
from larpref.transitional import action_title, cannot_line, exhausted, field_name, value_text
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.codes.changes import (
    Change,
    item_text,
    rule_changes,
    running,
    sheet_changes,
)
from larpref.ui.screens.play.gauges import Gauges
from larpref.wording.larp import capital, duration, problem_lines

AGE_MS = 10_000
"""How often the ages of blows are worded again."""
TRAITS = ("armour", "helmet", "monster", "uncapped", "immunities", "weaknesses")


def screen_for(app: App, content: SharedSheet | Tag | HouseRules) -> Screen:
    if isinstance(content, SharedSheet):
        return SheetReceived(app, content)
    return TagReceived(app, content) if isinstance(content, Tag) else RulesReceived(app, content)


class Received(Screen):
    tabs = False

    @property
    def rules(self) -> HouseRules:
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


class SheetReceived(Received):
    def __init__(self, app: App, shared: SharedSheet) -> None:
        super().__init__(app)
        self.shared, self.id = shared, shared.id
        self.characters = app.service(Characters)

    @property
    def sheet(self) -> Sheet:
        """Its countdowns have been running since the scan."""
        return advance(self.shared.sheet, self.app.now(), self.rules).sheet

    def title(self) -> str:
        return self.shared.sheet.name

    def body(self) -> list[ft.Control]:
        kit, t, sheet = self.kit, self.t, self.sheet
        gauges = Gauges(kit, self.rules)
        gauges.set(sheet)
        wakes = [timer.ends for timer in timers(sheet)]
        wakes += [self.app.now() + AGE_MS] if self.shared.recent else []
        self.wake_at(min(wakes, default=None), partial(Screen.refresh, self))
        clocks = [
            kit.list_row(label, trailing=None if ends is None else kit.countdown(ends))
            for label, ends in running(t, self.rules, sheet)
        ]
        changes = self._changes()
        return [
            *self._standing(bool(changes)),
            *self.change_rows(changes),
            *([kit.section(t("codes.sheet.received"))] if changes else []),
            *gauges.controls,
            *self._warnings(sheet),
            *self.titled("codes.running", clocks),
            *self.titled("codes.blows", self._blows()),
            *self.titled("play.equipment", self._equipment(sheet)),
        ]

    def dock(self) -> list[ft.Control]:
        key = "add" if not self.characters.exists(self.id) else "replace" if self._changes() else "open"
        accept = partial(self._accept, replace=key == "replace")
        return [*super().dock(), self.kit.primary(self.t(f"codes.sheet.{key}"), accept)]

    def _changes(self) -> list[Change]:
        if not self.characters.exists(self.id):
            return []
        return sheet_changes(self.t, self.rules, self.characters.sheet(self.id), self.sheet, self.app.now())

    def _standing(self, differs: bool) -> list[ft.Control]:
        kit, t, characters = self.kit, self.t, self.characters
        if characters.exists(self.id):
            keys = ["known" if differs else "same", *["archived"] * characters.is_archived(self.id)]
        else:
            keys = ["new", *["namesake"] * any(row.name == self.title() for row in characters.listings())]
        banners = [kit.banner(" ".join(t(f"codes.sheet.{key}") for key in keys), "accent")]
        theirs, ours = self.shared.fingerprint, fingerprint(self.rules)
        if theirs == ours:
            banners.append(kit.caption(t("codes.sheet.same_rules", code=ours)))
        elif theirs:
            banners.append(kit.banner(t("codes.sheet.other_rules", theirs=theirs, ours=ours)))
        return banners

    def _warnings(self, sheet: Sheet) -> list[ft.Control]:
        t = self.t
        grave = ["" if sheet.state == "ok" else t(f"play.{sheet.state}"), t("play.poisoned") * sheet.poisoned]
        other = [t("play.exhausted") * exhausted(sheet), cannot_line(t, sheet)]
        return [
            *(self.kit.banner(text, "danger") for text in grave if text),
            *(self.kit.banner(text) for text in (*other, *problem_lines(t, sheet, self.rules)) if text),
        ]

    def _blows(self) -> list[ft.Control]:
        t, now = self.t, self.app.now()
        return [
            self.kit.list_row(
                action_title(t, blow), detail=t("codes.blow", ago=duration((now - at) // 1000), lost=lost)
            )
            for at, blow, lost in self.shared.recent
        ]

    def _equipment(self, sheet: Sheet) -> list[ft.Control]:
        t = self.t
        lines = [(item.name, item_text(t, self.rules, item)) for item in sheet.items]
        traits = ((name, value) for name in TRAITS if (value := getattr(sheet, name)))
        lines += [(field_name(t, name), value_text(t, name, value)) for name, value in traits]
        return [self.kit.list_row(label, detail=capital(detail)) for label, detail in lines]

    async def _accept(self, *, replace: bool) -> None:
        characters = self.characters
        if not characters.exists(self.id):
            drafts = [characters.create(self.sheet, self.id)[1]]
        else:
            drafts = [characters.act(self.id, Adopt(sheet=self.sheet))] if replace else []
        if characters.is_archived(self.id):
            drafts.append(characters.archive(self.id, archived=False))
        if not drafts or await self.app.save(*drafts):
            self.app.device.vibrate()
            self.app.go("/sheets")
            self.app.go(route_to("play", self.id))


class RulesReceived(Received):
    def __init__(self, app: App, offered: HouseRules) -> None:
        super().__init__(app)
        self.offered = offered

    def title(self) -> str:
        return self.t("settings.house_rules")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        mark = kit.shout(t("codes.fingerprint", code=fingerprint(self.offered)), size=36)
        if not (changes := rule_changes(t, self.rules, self.offered)):
            return [mark, kit.banner(t("codes.rules.same"), "good")]
        ours = kit.caption(
            t("codes.rules.ours", code=fingerprint(self.rules)), text_align=ft.TextAlign.CENTER
        )
        return [mark, ours, *self.change_rows(changes), kit.banner(t("settings.from_now"), "accent")]

    def dock(self) -> list[ft.Control]:
        if self.offered.changes() == self.rules.changes():
            return super().dock()
        return [*super().dock(), self.kit.primary(self.t("codes.rules.adopt"), self._accept)]

    async def _accept(self) -> None:
        if await self.app.save(change_rules(self.offered)):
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
