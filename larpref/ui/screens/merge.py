"""Whole events from phone to phone: send this one as a file, or look at another's and take it in."""

from functools import partial

import flet as ft

from larpref.exchange.event_file import Parcel, read_parcel, write_journal
from larpref.exchange.merging import Names, Preview, RuleChange, open_conflicts, preview_merge
from larpref.exchange.origins import origin_of
from larpref.exchange.receiving import take_in
from larpref.game.editions import record_count
from larpref.game.registry import Registry
from larpref.ui.app import App
from larpref.ui.files import offer_file, picking, save_file
from larpref.ui.holder import sees_private
from larpref.ui.screen import Screen
from larpref.ui.screens.games.moving import event_file_name, route_file, whose_file
from larpref.wording.clocks import drift_notes
from larpref.wording.terms import rulebook_change, say, setting_value

NAMES_SHOWN = 12


class MergeScreen(Screen):
    def title(self) -> str:
        return self.t("merge.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        held = t("merge.held", n=record_count(self.app.journal))
        controls = [kit.empty("sync_alt", held, t("merge.about")), kit.banner(t("merge.adds"), "good")]
        controls += whose_file(self.app)
        if waiting := len(open_conflicts(self.app.service(Registry), private=sees_private(self.app))):
            label = t("merge.waiting", n=waiting)
            controls.append(kit.list_row(label, lambda: self.app.go("/desk/conflicts"), icon="call_split"))
        return controls

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        receive = kit.big(t("merge.receive"), lambda: None, icon="file_open")
        return [
            kit.button(t("merge.save"), self.save, icon="save_alt"),
            picking(self.app, receive, self.receive),
            kit.primary(t("merge.send"), self.send, icon="share"),
        ]

    async def save(self) -> None:
        content = write_journal(self.app.journal)
        await save_file(self.app, event_file_name(self.app, "json"), content)

    def send(self) -> None:
        content = write_journal(self.app.journal)
        offer_file(self.app, event_file_name(self.app, "txt"), content, self.t("merge.ways"))

    async def receive(self, name: str, content: bytes) -> None:
        parcel = read_parcel(content)
        await route_file(self.app, parcel, partial(self._preview, name, parcel))

    async def _preview(self, name: str, parcel: Parcel) -> None:
        preview = preview_merge(self.app.journal, parcel.events, private=sees_private(self.app))
        if preview.records:
            self.app.open(PreviewScreen(self.app, name, parcel, preview))
        else:
            self.app.alert(self.t("merge.nothing_new"), title=self.t("merge.up_to_date"))


class PreviewScreen(Screen):
    tabs = False

    def __init__(self, app: App, name: str, parcel: Parcel, preview: Preview) -> None:
        super().__init__(app)
        self.name, self.parcel, self.preview = name, parcel, preview

    def title(self) -> str:
        return self.t("merge.preview")

    def body(self) -> list[ft.Control]:
        kit, t, preview = self.kit, self.t, self.preview
        controls = [kit.list_row(t("merge.records", n=preview.records), detail=self.name, icon="description")]
        controls += [kit.banner(note.message(t), "danger", icon="system_update") for note in preview.updates]
        if self._closes():
            controls.append(kit.banner(t("games.file_closes"), icon="lock"))
        if switch := rulebook_change(t, preview.old_rules, preview.new_rules):
            controls.append(kit.banner(switch, icon="menu_book"))
        if preview.conflicts:
            names = self._listed(preview.conflicts)
            controls.append(kit.banner(t("merge.conflicts", names=names), icon="call_split"))
        if preview.rules:
            controls += [kit.section(t("merge.rules")), *map(self._rule, preview.rules)]
        controls += self._group("people", preview.people) + self._group("sheets", preview.sheets)
        return [*controls, kit.banner(t("merge.adds"), "good")]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        cancel = kit.big(t("common.cancel"), self.app.back, expand=2)
        return [kit.row(cancel, kit.primary(t("merge.accept"), self.accept, icon="merge", expand=3))]

    def refresh(self) -> None:
        self.preview = preview_merge(self.app.journal, self.parcel.events, private=sees_private(self.app))
        super().refresh()

    async def accept(self) -> None:
        app, held = self.app, record_count(self.app.journal)
        new, drift = await take_in(app.journal, self.parcel, anyway=True)
        app.journal.notices += drift_notes(drift)
        added = record_count(app.journal) - held or new
        await app.save()
        app.device.vibrate()
        if open_conflicts(app.service(Registry), private=sees_private(app)):
            app.go("/desk/conflicts", replace=True)
        else:
            app.back()
        app.toast(self.t("merge.done", n=added))

    def _closes(self) -> bool:
        origin = origin_of(self.app.journal, self.parcel.events)
        return origin.outcome(self.preview.game).closed and not origin.ours.closed

    def _group(self, key: str, names: Names) -> list[ft.Control]:
        kit, t = self.kit, self.t
        rows = [
            kit.list_row(t(f"merge.{key}.{how}", n=len(found)), detail=self._listed(found), icon=icon)
            for how, found, icon in zip(names._fields, names, ("add", "edit", "inventory_2"), strict=True)
            if found
        ]
        return [kit.section(t(f"merge.{key}")), *rows] if rows else []

    def _listed(self, names: list[str]) -> str:
        shown, more = ", ".join(names[:NAMES_SHOWN]), len(names) - NAMES_SHOWN
        return self.t("merge.and_more", names=shown, n=more) if more > 0 else shown

    def _rule(self, change: RuleChange) -> ft.Control:
        def value(number: int) -> str:
            if isinstance(number, bool):
                return self.t("larp.yes" if number else "larp.no")
            return setting_value(number)

        detail = self.t("merge.rule", old=value(change.old), new=value(change.new))
        label = say(self.t, self.preview.new_rules.variants[change.name].title)
        return self.kit.list_row(label, detail=detail, icon="tune")


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else MergeScreen(app)
