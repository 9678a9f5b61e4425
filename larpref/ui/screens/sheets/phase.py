"""A new phase for everyone in play. The button gives the number on screen, which counts only once."""

import flet as ft

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters
from larpref.game.rules import current_rules
from larpref.journal import Event
from larpref.rulebook.values import MAX_NUMBER
from larpref.ui.app import App
from larpref.ui.screen import Screen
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
        self.number = min(MAX_NUMBER, self.characters.last_phase()[0] + 1)
        self.undone: list[Event] = []
        self.page = 0

    def title(self) -> str:
        return self.t("sheets.new_phase")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        detail = t("sheets.phase_detail", **terms(t, current_rules(self.app.journal)))
        if not in_play(self.app):
            return [nobody(self.app, detail)]
        last, at = self.characters.last_phase()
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
        return [*controls, *(self.gains() or [kit.caption(detail)])]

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
        events = self.undone or self.characters.latest_phase()
        way = "redo" if self.undone else "undo"
        label = self.t(f"sheets.{way}_phase", number=events[0].data["number"]) if events else ""
        self.undo.set(label=label or self.t("sheets.no_phase_to_undo"), icon=way, enabled=bool(events))

    async def take_back(self) -> None:
        again, events = bool(self.undone), self.undone or self.characters.latest_phase()
        if events and await self.app.save(*self.characters.take_back(events, again=again)):
            self.undone = [] if again else events
            key, number = "sheets.phase_redone" if again else "sheets.phase_undone", events[0].data["number"]
            self.app.device.vibrate()
            self.app.toast(self.t(key, number=number, n=len({event.stream for event in events})))
            self.stepper.set(number)
            self.number = number

    def label(self) -> str:
        return self.t("sheets.start_phase", number=self.number)

    def pending(self) -> bool:
        return any(self.characters.sheet(row.id).phase < self.number for row in in_play(self.app))

    def gains(self) -> list[ft.Control]:
        """What the phase on screen gave to each of those who had it, a page at a time."""
        rows: list[ft.Control] = []
        t, rules = self.t, current_rules(self.app.journal)
        life, name = rules.life.key, say(t, rules.life.brief)
        given = [(row, event) for row in in_play(self.app) if (event := self.phase_of(row.id))]
        pages = -(-len(given) // PAGE)
        self.page = max(0, min(self.page, pages - 1))
        for row, event in given[self.page * PAGE :][:PAGE]:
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
        if (drafts := self.characters.start_phase(self.number)) and await self.app.save(*drafts):
            self.undone = []
            self.app.device.vibrate()
