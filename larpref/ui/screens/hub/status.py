"""How this game stands with its hub, or what a hub is."""

from collections import Counter
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

import flet as ft

from larpref.errors import Refusal
from larpref.sync.joining import leave
from larpref.sync.wire import NOT_OURS
from larpref.ui.hub_line import Line
from larpref.ui.hub_mark import ICONS
from larpref.ui.screen import Screen
from larpref.ui.screens.hub.advice import advice
from larpref.ui.syncing import line_of
from larpref.wording.clocks import lead_note


class Facts(NamedTuple):
    """All that the screen says, so that it is redrawn only when a word changes."""

    state: str
    fault: tuple[str, ...]
    rows: tuple[tuple[str, str, str], ...]
    notes: tuple[str, ...]


class HubScreen(Screen):
    tabs = False

    def title(self) -> str:
        return self.t("phone.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._facts = facts = self._read()
        if facts is None:
            key = "phone.is_hub" if self.app.device.office else "phone.none"
            return [kit.empty("hub", t(key), t(f"{key}.detail"))]
        state = t(f"phone.state.{facts.state}")
        heading = kit.row(kit.icon(ICONS[facts.state], size=32), kit.title(state[0].upper() + state[1:]))
        rows = [kit.list_row(label, detail=detail, icon=icon) for label, detail, icon in facts.rows]
        told = [kit.banner(text) for text in (*facts.fault, *facts.notes)]
        return [heading, kit.column(*rows, spacing=0), *told]

    def actions(self) -> list[ft.Control]:
        if self._facts is None:
            return []
        return [self.kit.icon_button("logout", self.t("phone.leave"), self._ask_to_leave)]

    def dock(self) -> list[ft.Control]:
        kit, t, go = self.kit, self.t, self.app.go
        nearby = kit.button(t("phone.nearby"), partial(go, "/nearby"), icon="qr_code_2")
        scan = t("phone.scan"), partial(go, "/codes")
        if self._facts is not None:
            sync = kit.primary(t("phone.sync"), self._sync, icon="sync")
            return [nearby, kit.button(*scan, icon="qr_code_scanner"), sync]
        if self.app.device.office:
            return [nearby, kit.primary(t("phone.headquarters"), partial(go, "/hq"))]
        return [nearby, kit.primary(*scan, icon="qr_code_scanner")]

    def refresh(self) -> None:
        if (facts := self._read()) == self._facts:
            return
        if facts and self._facts:
            super().refresh()
        else:
            self.rebuild()

    def follow_hub(self) -> None:
        self.refresh()

    def _read(self) -> Facts | None:
        t, journal = self.t, self.app.journal
        if (line := line_of(self.app)) is None:
            return None
        if invitation := line.invitation:
            url, role, camp = invitation.url, invitation.role, bool(invitation.authority)
            standing = [(t("phone.contact"), t("phone.awaited"), "schedule")]
        else:
            door, role = line.client.link.doors[0], line.client.link.role
            url, camp = door.url, bool(door.fingerprint)
            waiting = t("phone.waiting", n=line.waiting) if line.waiting else t("phone.all_sent")
            standing = [
                (t("phone.contact"), self._when(line.heard), "schedule"),
                (t("phone.to_send"), waiting, "cloud_upload"),
            ]
        rows = (
            (t("phone.address"), urlsplit(url).netloc, "hub"),
            (t("phone.role"), t(f"hub.role.{role}"), "badge"),
            *standing,
        )
        notes = [*_set_aside(line), *lead_note(journal.leads.own)]
        fault = advice(self.app, line.fault, url, camp=camp) if line.fault else ()
        return Facts(line.state, fault, rows, tuple(note.message(t) for note in notes))

    def _when(self, instant: int) -> str:
        if not instant:
            return self.t("phone.never")
        then, now = self.app.journal.local_time(instant), self.app.journal.local_time(self.app.now())
        return f"{then:%H:%M}" if then.date() == now.date() else f"{then:%Y-%m-%d %H:%M}"

    def _sync(self) -> None:
        if line := line_of(self.app):
            line.retry()
            self.app.toast(self.t("phone.asked"))

    def _ask_to_leave(self) -> None:
        t, line = self.t, line_of(self.app)
        unsent = [t("phone.leave.unsent", n=line.waiting)] if line and line.waiting else []
        text = " ".join([t("phone.leave.detail"), *unsent])
        self.app.confirm(t("phone.leave"), text, self._leave, yes=t("phone.leave.yes"), danger=True)

    async def _leave(self) -> None:
        if line := line_of(self.app):
            line.stop()
        await leave(self.app.journal)
        self.rebuild()


def _set_aside(line: Line) -> list[Refusal]:
    reasons = Counter(line.client.link.aside.values() if line.joined else ())
    return [
        Refusal("hub.set_aside", n=count, reason=Refusal(f"hub.aside.{reason}"))
        for reason, count in sorted(reasons.items())
        if reason != NOT_OURS
    ]
