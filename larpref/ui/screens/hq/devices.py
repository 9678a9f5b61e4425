"""The devices that have joined the hub, beside the codes that let others in."""

from collections import defaultdict
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from larpref.game.log import Log
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.office import office_of, organises
from larpref.ui.screen import Screen
from larpref.ui.screens.hq.joining import JoiningScreen
from larpref.ui.screens.hq.rows import Freshness, Rows, cell, line
from larpref.ui.screens.hq.state import STALE_MS, Counts, Roll, age, serving
from larpref.ui.widgets.buttons import SMALL
from larpref.wording.clocks import when

PAGE = 20
CODES_WIDTH = 560


class Member(NamedTuple):
    device: str
    name: str
    role: str
    revoked: bool
    aside: int


class DeviceList(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._roll, self.query = app.service(Roll), ""
        self._names: tuple[int, dict[str, str]] = (-1, {})

    def title(self) -> str:
        return f"{self.t('hq.pane.devices')} · {len(self._roll.devices or ())}"

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._rows = Rows(kit, self._row, self._turned, size=PAGE, empty=t("hq.devices.none"))
        self.show()
        only = kit.field(t("hq.devices.search"), self.query, on_change=self._search, icon="search")
        return [only, self._rows.slot]

    def refresh(self) -> None:
        self.show()
        self.retitle()

    def show(self) -> None:
        """In the order in which they joined."""
        t, notes, words = self.t, defaultdict[str, int](int), fold(self.query).split()
        for note in self._roll.aside:
            notes[note["device"]] += 1
        heard = {
            Member(row["device"], self._name(row), row["role"], row["revoked"], notes[row["device"]]): row
            for row in self._roll.devices or ()
        }
        found = [each for each in heard if all(word in fold(self._words(each)) for word in words)]
        for member, control in self._rows.show(found).items():
            at = heard[member]["heard"]
            old = self.app.now() - at if at else STALE_MS
            news = t("hq.devices.heard", time=age(t, old)) if at else t("hq.devices.unheard")
            control.data.set(news, stale=old >= STALE_MS, urgent=not member.revoked)

    def _name(self, row: dict[str, Any]) -> str:
        """A player chooses their device's name, so their character comes first."""
        revision = self.app.service(Counts).log_revision
        if row["sheet"] and self._names[0] != revision:
            self._names = revision, self.app.service(Log).names()
        character = self._names[1].get(row["sheet"], "")
        repeats = row["name"] in (character, character.partition(" (")[0])
        names = filter(None, (character, "" if repeats else row["name"]))
        return " · ".join(names) or self.t("hq.devices.unnamed", id=row["device"][:4])

    def _marks(self, member: Member) -> str:
        role = self.t(f"hub.role.{member.role}")
        return f"{role} · {self.t('hub.is_revoked')}" if member.revoked else role

    def _words(self, member: Member) -> str:
        aside = self.t("hq.devices.aside", n=member.aside) if member.aside else ""
        return f"{member.name} {self._marks(member)} {member.device} {aside}"

    def _row(self, member: Member) -> ft.Control:
        kit, t, news = self.kit, self.t, Freshness(self.kit)
        name = cell(kit, f"{member.name} · {self._marks(member)}", bold=True)
        cells: list[ft.Control] = [kit.column(name, news, spacing=1, expand=True)]
        if member.aside:
            label, show = t("hq.devices.aside", n=member.aside), partial(self._show_aside, member)
            cells.append(kit.button(label, show, hug=True, height=SMALL, size=16))
        if not member.revoked:
            label, ask = t("hq.devices.revoke_one", name=member.name), partial(self._ask_revoke, member)
            cells.append(kit.icon_button("phonelink_erase", label, ask, kind="danger"))
        row = line(kit, *cells)
        row.data = news
        return row

    def _show_aside(self, member: Member) -> None:
        kit, t, journal = self.kit, self.t, self.app.journal
        rows = [
            kit.list_row(
                t(f"hub.aside.{note['reason']}"),
                detail=" · ".join(
                    filter(None, (when(t, journal, note["at"]), note.get("stream"), note.get("kind")))
                ),
            )
            for note in reversed(self._roll.aside)
            if note["device"] == member.device
        ]
        self.app.panel(member.name, kit.caption(t("hq.devices.aside_detail")), kit.column(*rows, spacing=0))

    def _ask_revoke(self, member: Member) -> None:
        def revoke() -> None:
            if office := serving(app):
                call = partial(office.call, "revoke", device=member.device)
                self._roll.ask(app, f"revoke {member.device}", call, done)

        def done(_: object) -> None:
            app.toast(t("hq.devices.revoked", name=member.name))
            self._roll.poll(app)

        app, t = self.app, self.t
        own = member.device == app.journal.device
        detail = t("hq.devices.revoke_own") if own else t("hq.devices.revoke_detail")
        title = t("hq.devices.revoke_one", name=member.name)
        app.confirm(title, detail, revoke, yes=t("hq.devices.revoke"), danger=True)

    def _search(self, query: str) -> None:
        self.query = query
        self.show()

    def _turned(self) -> None:
        self.show()
        self.scroll_to_top()


class DevicesScreen(Screen):
    """On a phone, the codes above the list. Or else why there are neither."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.codes, self._list = JoiningScreen(app), DeviceList(app)

    def obstacle(self) -> str | None:
        if not organises(self.app):
            return "forbidden"
        if office_of(self.app) is None:
            return "no_hub"
        return None if serving(self.app) else "other_game"

    def panes(self, width: float) -> list[tuple[Screen, float]]:
        codes = max(min(CODES_WIDTH, width * 0.6), width * 0.5)
        return [(self, width)] if self.obstacle() else [(self.codes, codes), (self._list, width - codes)]

    def title(self) -> str:
        return self.t("hq.pane.devices")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if not (why := self.obstacle()):
            return [*self.codes.body(), kit.section(self.title()), *self._list.body()]
        told = [kit.empty("hub", t(f"hq.{why}"), t(f"hq.{why}.help"))]
        if why == "no_hub":
            told.append(kit.shout("larpref hub", size=32))
        return told

    def refresh(self) -> None:
        if not self.obstacle():
            self.codes.refresh()
            self._list.show()
