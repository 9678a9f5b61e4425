"""The header of a person's screen: their name, undo, and what is seldom needed."""

from functools import partial

import flet as ft

from larpref.game.records import GEAR, PRESENCE, PRESENCES, Presence
from larpref.game.registry import PEOPLE, PRIVATE
from larpref.journal import Event
from larpref.journal.events import recording_order
from larpref.ui.app import App
from larpref.ui.holder import ask_name, signer
from larpref.ui.router import route_to
from larpref.ui.screens.desk.parts import DeskScreen
from larpref.ui.screens.desk.saving import save
from larpref.ui.screens.sheets.names import checked_name
from larpref.ui.syncing import may_write


class PersonMenu(DeskScreen):
    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.read(id)

    def read(self, id: str) -> None:
        self.record = self.registry.record(id)
        self.shown = self.identity.shown(self.record)

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def decides(self) -> bool:
        """A hub lets crew look people up, and change nothing."""
        return may_write(self.app, PEOPLE + self.id)

    def title(self) -> str:
        return self.shown.person.name

    def actions(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if not self.decides:
            return []
        return [
            kit.icon_button("undo", t("desk.undo"), self.undo),
            kit.icon_button("more_vert", t("desk.more"), self.more),
        ]

    def check_again(self) -> None:
        raise NotImplementedError

    def edit_about(self) -> None:
        self.app.close_panel()
        self.app.go(route_to("desk", self.id, "about"))

    async def mark(self, presence: Presence) -> None:
        if presence == self.record.presence or await save(self.app, self.registry.mark(self.id, presence)):
            self.app.close_panel()

    def streams(self) -> list[str]:
        return [PEOPLE + self.id, PRIVATE + self.id][: 1 + self.staff]

    async def undo(self) -> None:
        """Never the person's arrival on the list, nor what another desk entered."""
        app, journal = self.app, self.app.journal
        last = max(filter(None, map(journal.undoable, self.streams())), key=recording_order, default=None)
        arrival = last and journal.live(PEOPLE + self.id)[:1] == [last]
        if not last or arrival or last.device != journal.device or not (draft := journal.undo(last.stream)):
            app.toast(self.t("desk.nothing_to_undo"))
            return
        what = self.subject(last)
        if await save(app, draft):
            app.toast(self.t("desk.undone", what=what))

    async def redo(self, stream: str) -> None:
        if (draft := self.app.journal.redo(stream)) and await save(self.app, draft):
            self.app.close_panel()

    def subject(self, event: Event) -> str:
        """What an event is about, in a word."""

        def word(slot: str) -> str:
            if slot.startswith(GEAR):
                return carried[slot].name if slot in carried else t("desk.drop")
            return t("desk.presence") if slot == PRESENCE else self.field_name(slot)

        t, carried = self.t, self.record.carried
        if event.kind == "set":
            return ", ".join(map(word, event.data.get("slots", ()))) or t("desk.lists")
        return t("desk.decision" if event.kind == "check" else "desk.remove")

    def more(self) -> None:
        kit, t, app = self.kit, self.t, self.app
        undone = min(
            filter(None, map(app.journal.redoable, self.streams())), key=recording_order, default=None
        )
        presences = {each: t(f"desk.presence.{each}") for each in PRESENCES}
        app.panel(
            self.title(),
            kit.segmented(presences, self.record.presence, self.mark),
            *(
                [kit.list_row(t("desk.redo"), partial(self.redo, undone.stream), icon="redo")]
                if undone
                else []
            ),
            kit.list_row(t("log.note"), partial(app.go, route_to("log", "new", self.id)), icon="edit_note"),
            kit.list_row(t("desk.check_again"), self.check_again, icon="fact_check"),
            kit.list_row(t("desk.rename"), self.rename, icon="edit"),
            kit.list_row(t("desk.change_checker"), self.change_signer, icon="badge", detail=signer(app)),
            kit.list_row(t("desk.remove"), self.ask_removal, icon="person_remove"),
        )

    def change_signer(self) -> None:
        self.app.close_panel()
        ask_name(self.app, title=self.t("desk.change_checker"))

    def rename(self) -> None:
        async def submit(_: str = "") -> None:
            name = checked_name(entry.value)
            if name == self.title() or await save(app, self.registry.update(self.id, name=name)):
                app.close_panel()

        app, t = self.app, self.t
        entry = self.kit.field(t("desk.name"), self.title(), on_submit=submit)
        app.close_panel()
        app.panel(t("desk.rename"), entry, self.kit.primary(t("common.confirm"), submit))

    def ask_removal(self) -> None:
        async def remove() -> None:
            if await save(app, self.registry.remove(self.id)):
                self.to_dashboard()

        app, t = self.app, self.t
        app.close_panel()
        detail = t("desk.remove_detail", name=self.title())
        app.confirm(t("desk.remove"), detail, remove, yes=t("desk.remove_yes"), danger=True)
