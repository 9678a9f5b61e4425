"""A scanned sheet: which game it is for, and what taking it would change."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import SharedSheet
from larpref.exchange.invitations import Invitation
from larpref.exchange.scans import Choice, accepting, choices, drift_of
from larpref.game.characters import SHEETS, Characters
from larpref.game.phases import catch_up
from larpref.journal.drift import Drift
from larpref.larp.deadlines import advance
from larpref.larp.sheet import Sheet
from larpref.larp.status import timers
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.codes import belonging
from larpref.ui.screens.codes.base import Received, Ruled
from larpref.ui.screens.codes.changes import Change, item_text, running, sheet_changes
from larpref.ui.screens.codes.elsewhere import OtherGame
from larpref.ui.screens.holder import open_job
from larpref.ui.screens.play.conditions import sheet_notes
from larpref.ui.screens.play.gauges import Gauges
from larpref.ui.syncing import may_write, rights_of
from larpref.ui.ticker import clock_text
from larpref.wording.clocks import drift_notes
from larpref.wording.larp import action_title, value_text
from larpref.wording.terms import capital, duration, say, state_name

AGE_MS = 10_000
"""How often the ages of blows are worded again."""
TRAITS = ("armour", "helmet", "monster", "uncapped", "immunities", "weaknesses", "traits", "spent")


def join_screen(app: App, invitation: Invitation, player: str = "") -> Screen:
    from larpref.ui.screens.hub.joining import JoinScreen

    return JoinScreen(app, invitation, player)


def sheet_screen(app: App, shared: SharedSheet) -> Screen:
    """A player who lacks the sheet's rulebook gets both from the hub."""
    if belonging.is_from_elsewhere(app, shared):
        return OtherGame(app, shared)
    try:
        return SheetReceived(app, shared)
    except Refusal as refusal:
        if refusal.key == "codes.rulebook.needed" and belonging.is_invited(app, shared):
            return RulebookAwaited(app, shared)
        raise


class RulebookAwaited(Received):
    def __init__(self, app: App, shared: SharedSheet) -> None:
        super().__init__(app)
        self.shared = shared

    def title(self) -> str:
        return self.shared.sheet.name

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        empty = kit.empty("menu_book", t("phone.needs_rulebook"), t("phone.needs_rulebook.detail"))
        return [empty, _invitation_note(self.app, self.shared)]

    def dock(self) -> list[ft.Control]:
        return [*super().dock(), self.kit.primary(self.t("phone.join"), self._join, icon="login")]

    async def _join(self) -> None:
        await belonging.await_hub(self.app, self.shared)
        await open_job(self.app)


def _invitation_note(app: App, shared: SharedSheet) -> ft.Control:
    assert shared.invitation
    host = shared.invitation.url.partition("//")[2].partition("/")[0]
    return app.kit.banner(app.t("phone.comes_invited", host=host), "accent", icon="hub")


class SheetReceived(Ruled):
    shared: SharedSheet

    def __init__(self, app: App, shared: SharedSheet) -> None:
        super().__init__(app, shared)
        self.id, self.scanned = shared.id, app.now()
        self.characters = app.service(Characters)

    @property
    def sheet(self) -> Sheet:
        """Its countdowns have been running since the scan."""
        return advance(self.shared.sheet, self.app.now(), self.rules).sheet

    def title(self) -> str:
        return self.shared.sheet.name

    def body(self) -> list[ft.Control]:
        kit, t, rules, sheet = self.kit, self.t, self.rules, self.sheet
        gauges = Gauges(kit, rules)
        gauges.set(sheet)
        wakes = [timer.ends for timer in timers(sheet)]
        wakes += [self.app.now() + AGE_MS] if self.shared.recent else []
        self.wake_at(min(wakes, default=None), partial(Screen.refresh, self))
        clocks = [
            kit.list_row(label, trailing=None if ends is None else kit.countdown(ends))
            for label, ends in running(t, rules, sheet)
        ]
        if sheet.state_paused is not None:
            label = t("play.paused", label=state_name(t, rules, sheet.state))
            clocks.insert(0, kit.list_row(label, trailing=kit.numeral(clock_text(sheet.state_paused))))
        choices = self._choices()
        changes = self._changes(choices[0].result)
        return [
            *self._standing(choices),
            *self._invitation(),
            # The hub that this code invites to will bring its rules.
            *([] if self.playable and belonging.is_invited(self.app, self.shared) else self.rules_notes()),
            *self.change_rows(changes),
            *([kit.section(t("codes.sheet.received"))] if changes else []),
            *gauges.controls,
            *(kit.banner(text, tone) for text, tone in sheet_notes(t, rules, sheet)),
            *self.titled("codes.running", clocks),
            *self.titled("codes.blows", self._blows()),
            *self.titled("play.equipment", self._equipment(sheet)),
        ]

    def dock(self) -> list[ft.Control]:
        if not self.playable:
            label = self.t("codes.rulebook.switch", name=say(self.t, self.rules.heading))
            return [*super().dock(), self.kit.primary(label, self.switch)]
        kit, (first, *others) = self.kit, self._choices()
        label = "open" if first.way != "add" and not self._changes(first.result) else first.way
        main = kit.primary(self.t(f"codes.sheet.{label}"), partial(self.accept, first.way))
        rest = [kit.button(self.t(f"codes.sheet.{way}"), partial(self.accept, way)) for way, *_ in others]
        return [*rest, *super().dock(), main]

    def _invitation(self) -> list[ft.Control]:
        """Someone who last held this phone as staff, or for another sheet, has to say that it is theirs."""
        app, shared = self.app, self.shared
        if belonging.is_invited(app, shared):
            return [_invitation_note(app, shared)]
        if belonging.may_be_invited(app, shared):
            return [self.kit.button(self.t("phone.my_sheet"), self._claim, icon="hub")]
        return []

    async def _claim(self) -> None:
        app, shared = self.app, self.shared
        if shared.invitation and rights_of(app):
            app.open(join_screen(app, shared.invitation, shared.sheet.name))
        else:
            await self.accept(self._choices()[0].way, mine=True)

    def _choices(self) -> list[Choice]:
        """Those that end differently."""
        first, *others = choices(self.characters, self.shared, self.sheet, self.rules)
        if first.outright and not self._changes(first.result):
            return [Choice("open", first.result)]
        differ = partial(sheet_changes, self.t, self.rules, first.result, now=self.app.now())
        return [first, *(other for other in others if differ(other.result))]

    def _changes(self, result: Sheet) -> list[Change]:
        if not self.characters.exists(self.id):
            return []
        return sheet_changes(self.t, self.rules, self.characters.sheet(self.id), result, self.app.now())

    def _standing(self, choices: list[Choice]) -> list[ft.Control]:
        kit, t, characters = self.kit, self.t, self.characters
        if characters.exists(self.id):
            way, result, *_ = choices[0]
            differs = bool(choices[1:] or self._changes(result))
            key = {"open": "older", "update": "newer"}.get(way, "known") if differs else "same"
            keys = [key, *["archived"] * characters.is_archived(self.id)]
        else:
            keys = ["new", *["namesake"] * any(row.name == self.title() for row in characters.listings())]
        return [kit.banner(" ".join(t(f"codes.sheet.{key}") for key in keys), "accent")]

    def _blows(self) -> list[ft.Control]:
        t, now, rules = self.t, self.app.now(), self.rules
        return [
            self.kit.list_row(
                action_title(t, rules, blow),
                detail=t("codes.blow", ago=duration((now - at) // 1000), lost=lost),
            )
            for at, blow, lost in self.shared.recent
        ]

    def _equipment(self, sheet: Sheet) -> list[ft.Control]:
        t, rules = self.t, self.rules
        lines = [(item.name, item_text(t, rules, item)) for item in sheet.items]
        traits = ((name, value) for name in TRAITS if (value := getattr(sheet, name)))
        lines += [(t(f"larp.field.{name}"), value_text(t, rules, name, value)) for name, value in traits]
        return [self.kit.list_row(label, detail=capital(detail)) for label, detail in lines]

    async def accept(self, way: str, *, mine: bool = False) -> None:
        app, invited = self.app, mine or belonging.is_invited(self.app, self.shared)
        await belonging.adopt_game(app, self.shared)
        choice = next((each for each in self._choices() if each.way == way), None)
        drafts = accepting(self.characters, self.shared, self.sheet, choice) if choice else []
        # Bringing a sheet back from the archive is not a player's to do.
        drafts = [draft for draft in drafts if may_write(app, draft.stream)]
        drift = drift_of(app.journal, self.shared, self.scanned) if drafts else Drift()
        if not drafts or await app.save(*drift.drafts, *drafts):
            if missed := catch_up(app.journal, [SHEETS + self.id]):
                await app.save(*missed)
            if invited:
                await belonging.await_hub(app, self.shared)
            app.device.vibrate()
            app.go("/sheets")
            app.go(route_to("play", self.id))
            for note in drift_notes(drift):
                app.toast(note.message(self.t))
