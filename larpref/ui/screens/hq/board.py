"""Who is down, poisoned or awaited, and how fresh that is."""

from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from larpref.game.board import Casualty
from larpref.game.records import Record
from larpref.game.registry import PEOPLE
from larpref.game.rules import current_rules
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.hq.rows import Freshness, Rows, cell, line
from larpref.ui.screens.hq.state import MINUTE, STALE_MS, Counts, Roll, age, board_of
from larpref.ui.ticker import clock_text
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.buttons import Tappable
from larpref.ui.widgets.kit import Kit
from larpref.wording.terms import say, state_name
from larpref.wording.waves import fallen_name

Group = Literal["down", "poisoned", "awaited"]
PAGE = 25


class Mention(NamedTuple):
    """What a row is drawn from. The rest of it changes in place."""

    id: str
    name: str
    route: str
    ends: int | None = None


class BoardRow(Tappable):
    def __init__(self, app: App, kit: Kit, mention: Mention) -> None:
        self.detail, self.news = cell(kit, ""), Freshness(kit)
        texts = kit.column(cell(kit, mention.name, bold=True), self.detail, self.news, spacing=1, expand=True)
        left = [kit.countdown(mention.ends, size=26)] if mention.ends else []
        super().__init__(kit, line(kit, texts, *left), partial(app.go, mention.route))


class GroupScreen(Screen):
    """One column of the board. Newcomers go last, so that they push nobody."""

    def __init__(self, app: App, group: Group) -> None:
        super().__init__(app)
        self.group, self.monsters = group, False
        self._board, self._count = board_of(app), 0

    def title(self) -> str:
        taint = current_rules(self.app.journal).taint
        name = self.t(f"hq.board.{self.group}") if self.group != "poisoned" else ""
        return f"{name or (say(self.t, taint.label) if taint else '')} · {self._count}"

    def actions(self) -> list[ft.Control]:
        if self.group == "awaited":
            return []
        chip = self.kit.chip(
            self.t("hq.board.monsters"), self._with_monsters, selected=self.monsters, height=40
        )
        chip.margin = ft.Margin.only(right=8)
        return [chip]

    def body(self) -> list[ft.Control]:
        build, empty = partial(BoardRow, self.app, self.kit), self.t("hq.board.nobody")
        self._rows = Rows(self.kit, build, self._turned, size=PAGE, empty=empty)
        self.show()
        return [self._rows.slot]

    def refresh(self) -> None:
        self.show()
        self.retitle()

    def show(self) -> None:
        found = self._found()
        self._count = len(found)
        for mention, row in self._rows.show(list(found)).items():
            subject, journal = found[mention], self.app.journal
            if isinstance(subject, Casualty):
                detail, entered = self._condition(subject), subject.entered
            else:
                person = subject.person
                detail = " · ".join(filter(None, (person.player, person.ticket, person.faction)))
                entered = max(map(journal.entered, journal.stored(PEOPLE + subject.id)), default=0)
            if assign(row.detail, value=detail, visible=bool(detail)):
                redraw(row.detail, same_size=True)
            heard = self.app.service(Roll).heard.get(mention.id, 0)
            old, by_phone = self.app.now() - max(heard, entered), heard + MINUTE > entered
            news = self.t("hq.board.heard" if by_phone else "hq.board.entered", time=age(self.t, old))
            row.news.set(news, stale=old >= STALE_MS, urgent=self.group != "awaited")

    def _found(self) -> dict[Mention, Casualty | Record]:
        if self.group == "awaited":
            records = self.app.service(Counts).awaited
            return {Mention(each.id, each.person.name, f"/desk/{each.id}"): each for each in records}
        down = self.group == "down"
        cases = sorted(
            (down and case.final, since, case.id)
            for case in self._board.casualties.values()
            if (since := case.down if down else case.poisoned) is not None
            and (self.monsters or not case.sheet.monster)
        )
        return {
            Mention(id, case.sheet.name, route_to("play", id), case.sheet.state_ends if down else None): case
            for *_, id in cases
            for case in [self._board.casualties[id]]
        }

    def _condition(self, case: Casualty) -> str:
        t, sheet, rules = self.t, case.sheet, case.rules
        if self.group == "poisoned":
            what, since = say(t, rules.taint.label) if rules.taint else "", case.poisoned
        else:
            what, since = fallen_name(t, case.fate) or state_name(t, rules, sheet.state), case.down
        parts = [t("hq.board.since", what=what, time=age(t, self.app.now() - (since or 0)))]
        if self.group == "down" and sheet.state_paused is not None:
            parts.append(t("hq.board.paused", time=clock_text(sheet.state_paused)))
        if sheet.care and (care := rules.treatments.get(sheet.care.key)):
            parts.append(say(t, care.title))
        return " · ".join(parts)

    def _with_monsters(self, monsters: bool) -> None:
        self.monsters, self.app.navigator.stale = monsters, True

    def _turned(self) -> None:
        self.show()
        self.scroll_to_top()


class BoardScreen(Screen):
    """On a phone, one group at a time."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._groups = {each: GroupScreen(app, each) for each in ("down", "poisoned", "awaited")}
        self.group: Group = "down"

    @property
    def groups(self) -> dict[Group, GroupScreen]:
        tainting = current_rules(self.app.journal).taint is not None
        return {each.group: each for each in self._groups.values() if tainting or each.group != "poisoned"}

    def panes(self, width: float) -> list[tuple[Screen, float]]:
        return [(screen, width / len(self.groups)) for screen in self.groups.values()]

    def title(self) -> str:
        return self.t("hq.pane.board")

    def actions(self) -> list[ft.Control]:
        return self._groups[self.group].actions()

    def body(self) -> list[ft.Control]:
        self.group = self.group if self.group in self.groups else "down"
        bodies = {group: screen.body() for group, screen in self.groups.items()}
        titles = {group: screen.title() for group, screen in self.groups.items()}
        self._choice = self.kit.segmented(titles, self.group, self._choose)
        return [self._choice, *bodies[self.group]]

    def refresh(self) -> None:
        for group, button in self._choice.buttons.items():
            self._groups[group].show()
            button.set(label=self._groups[group].title())

    def _choose(self, group: Group) -> None:
        self.group = group
        self.app.shell.frame.fill(self.app.screen)
