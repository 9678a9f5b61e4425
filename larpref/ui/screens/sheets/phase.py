"""A new phase for everyone in play. The button gives the number on screen, which counts only once."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters, Listing
from larpref.game.notices import own_sheets
from larpref.game.phases import Board, Undoing, last_phase, latest_phase, redo_phase, start_phase, undo_phase
from larpref.game.rules import current_rules
from larpref.journal import Event
from larpref.rulebook.values import MAX_NUMBER
from larpref.ui.app import App
from larpref.ui.holder import signer
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.announcements import may_announce
from larpref.ui.screens.sheets.names import in_play
from larpref.ui.screens.sheets.nobody import nobody
from larpref.wording.larp import duration
from larpref.wording.terms import say, state_name, terms

RECENT_MINUTES = 30
PAGE = 20


class PhaseScreen(Screen):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if current_rules(app.journal).phases is None:
            raise Refusal("sheets.no_phases")
        self.characters = app.service(Characters)
        self.number = min(MAX_NUMBER, last_phase(app.journal, self.characters)[0] + 1)
        self._undone: Undoing | None = None
        self.page = 0

    def title(self) -> str:
        return self.t("sheets.new_phase")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        detail = t("sheets.phase_detail", **terms(t, current_rules(self.app.journal)))
        if not self.sheets() and not self.for_a_hub():
            return [nobody(self.app, detail), *self.passing_on()]
        last, at = last_phase(self.app.journal, self.characters)
        minutes = None if at is None else max(0, self.app.now() - at) // 60_000
        since = t("sheets.phase_last", number=last) if last else t("sheets.phase_none")
        if minutes is not None:
            since = t(
                "sheets.phase_since", number=last, time=duration(minutes * 60) if minutes else "< 1 min"
            )
        controls = [
            kit.card(
                kit.shout(t("larp.title.phase", number=self.number)),
                kit.text(since, text_align=ft.TextAlign.CENTER),
            )
        ]
        if self.number > last and minutes is not None and minutes < RECENT_MINUTES:
            controls.append(kit.banner(t("sheets.phase_recent")))
        if not self.pending():
            controls.append(kit.banner(t("sheets.phase_given", number=self.number), "good"))
        return [*controls, *self.passing_on(), *(self.gains() or [kit.caption(detail)])]

    def dock(self) -> list[ft.Control]:
        self.button = self.kit.primary(self.label(), self.start, icon="wb_twilight", enabled=self.pending())
        self.stepper = self.kit.stepper(
            self.t("sheets.announced"), self.number, self.pick, low=1, high=MAX_NUMBER
        )
        self.undo = self.kit.button("-", self.take_back, icon="undo")
        self.show_undo()
        return [self.undo, self.stepper, self.button]

    def refresh(self) -> None:
        super().refresh()
        self.button.set(label=self.label(), enabled=self.pending())
        self.show_undo()

    def show_undo(self) -> None:
        """One button takes back the latest phase on every sheet, and then offers to bring it back."""
        phase, way = self.latest(), "redo" if self._undone else "undo"
        label = self.t(f"sheets.{way}_phase", number=phase.number) if phase else ""
        self.undo.set(label=label or self.t("sheets.no_phase_to_undo"), icon=way, enabled=bool(phase))

    def latest(self) -> Undoing | None:
        return self._undone or latest_phase(self.app.journal, self.characters, notify=may_announce(self.app))

    async def take_back(self) -> None:
        app, again = self.app, bool(self._undone)
        if (phase := self.latest()) is None:
            return
        draft = partial(redo_phase, app.journal) if again else undo_phase
        if await app.save(*draft(self.characters, phase, signer(app))):
            self._undone = None if again else phase
            key = "sheets.phase_redone" if again else "sheets.phase_undone"
            app.device.vibrate()
            app.toast(self.t(key, number=phase.number, n=len({event.stream for event in phase.events})))
            self.stepper.set(phase.number)
            self.number = phase.number

    def sheets(self) -> list[Listing]:
        return list(filter(own_sheets(self.app.journal), in_play(self.app)))

    def for_a_hub(self) -> bool:
        """Whether there are other phones to tell, even with no sheet here."""
        linked = self.app.journal.preferences.get("hub") or getattr(self.app.device, "office", None)
        return bool(linked) and may_announce(self.app)

    def passing_on(self) -> list[ft.Control]:
        """The latest notice, be it a cancellation, as a code for the phones that have no network."""
        if not (notices := Board(self.app.journal).all):
            return []
        last = notices[-1]
        label = self.t("notices.pass_phase" if last.key else "notices.pass_cancel", number=last.number)
        show = partial(self.app.go, route_to("announcements", "code", last.event.id))
        return [self.kit.button(label, show, icon="qr_code_2")]

    def label(self) -> str:
        return self.t("sheets.start_phase", number=self.number)

    def pending(self) -> bool:
        if any(self.characters.sheet(row.id).phase < self.number for row in self.sheets()):
            return True
        return self.for_a_hub() and all(
            each.number < self.number for each in Board(self.app.journal).standing
        )

    def gains(self) -> list[ft.Control]:
        """What the phase on screen gave to each of those who had it, a page at a time."""
        rows: list[ft.Control] = []
        t, rules = self.t, current_rules(self.app.journal)
        life, name = rules.life.key, say(t, rules.life.brief)
        given = [(row, event) for row in self.sheets() if (event := self.phase_of(row.id))]
        shown, self.page, pages = self.kit.page_of(given, self.page, PAGE)
        for row, event in shown:
            if outcome := self.characters.outcome(event):
                sheet, gain = outcome.sheet, outcome.sheet.points(life) - outcome.before.points(life)
                state = state_name(t, rules, sheet.state).lower()
                detail = f"{name} {sheet.points(life)}/{sheet.most(life)}, {state}"
                if sheet.poisoned and rules.taint:
                    detail += f", {say(t, rules.taint.label).lower()}"
                color = self.palette.good if gain else self.palette.muted
                gained = self.kit.title(f"{gain:+} {name}", color=color)
                rows.append(self.kit.list_row(row.name, detail=detail, trailing=gained))
        return (
            [*self.kit.pager(self.page, pages, self.turn), self.kit.column(*rows, spacing=0)] if rows else []
        )

    def phase_of(self, id: str) -> Event | None:
        events = self.app.journal.live(SHEETS + id)
        return next((e for e in events if e.kind == "phase" and e.data.get("number") == self.number), None)

    def turn(self, page: int) -> None:
        self.page = page
        self.refresh()

    def pick(self, number: int) -> None:
        self.number = number
        self.refresh()

    async def start(self) -> None:
        app, notify = self.app, may_announce(self.app)
        drafts = start_phase(app.journal, self.number, signer(app), notify=notify, characters=self.characters)
        if drafts and await app.save(*drafts):
            self._undone = None
            self.app.device.vibrate()
