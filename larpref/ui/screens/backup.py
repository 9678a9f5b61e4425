"""One tap saves everything to a file, and one brings it back."""

from functools import partial

import flet as ft

from larpref.exchange.event_file import Parcel, read_parcel, write_journal
from larpref.exchange.receiving import take_in
from larpref.game.editions import record_count
from larpref.game.rules import current_rules
from larpref.game.updates import update_needed
from larpref.ui.app import App
from larpref.ui.files import picking, save_file
from larpref.ui.screen import Screen
from larpref.ui.screens.games.moving import event_file_name, route_file, whose_file
from larpref.wording.clocks import drift_notes
from larpref.wording.terms import say


class BackupScreen(Screen):
    def title(self) -> str:
        return self.t("backup.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        held = t("backup.held", n=record_count(self.app.journal))
        about = kit.empty("inventory_2", held, t("backup.about"))
        return [about, *whose_file(self.app), kit.banner(t("backup.adds"), "good")]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        restore = kit.big(t("backup.restore"), lambda: None, icon="upload_file")
        return [
            picking(self.app, restore, self.restore),
            kit.primary(t("backup.save"), self.save, icon="save_alt"),
        ]

    async def save(self) -> None:
        content = write_journal(self.app.journal)
        await save_file(self.app, event_file_name(self.app, "json"), content)

    async def restore(self, _: str, content: bytes) -> None:
        parcel = read_parcel(content)
        await route_file(self.app, parcel, partial(self._take, parcel))

    async def _take(self, parcel: Parcel) -> None:
        app, t = self.app, self.t
        before, held = current_rules(app.journal), record_count(app.journal)
        new, drift = await take_in(app.journal, parcel, anyway=True)
        added = record_count(app.journal) - held or new
        await app.save()
        told = [t("backup.restored", n=added) if added else t("backup.nothing_new")]
        if (rules := current_rules(app.journal)).digest != before.digest:
            told.append(t("codes.rulebook.switched", name=say(t, rules.heading)))
        if notes := [*drift_notes(drift), *update_needed(app.journal)]:
            app.alert("\n\n".join([*told, *(note.message(t) for note in notes)]), title=t("backup.title"))
        else:
            app.toast(" ".join(told))


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else BackupScreen(app)
