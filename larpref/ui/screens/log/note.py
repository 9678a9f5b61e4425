"""Writing or correcting an entry of the log. Set phrases spare the keyboard."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.log import MAX_TEXT, NOTED, Entry, Kind, Log
from larpref.ui.app import App
from larpref.ui.holder import ask_name, signed, signer
from larpref.ui.screen import Screen
from larpref.ui.screens.log.picker import pick_name
from larpref.ui.syncing import rights_of

PHRASES: dict[Kind, tuple[str, ...]] = {
    "ruling": ("counts", "void", "replayed", "explained"),
    "warning": ("too_hard", "forbidden_spot", "ignored", "conduct"),
    "injury": ("minor", "first_aid", "out", "emergency"),
}
SEPARATOR = " · "


class NoteScreen(Screen):
    tabs = False

    def __init__(self, app: App, about: str = "", text: str = "", *, entry: Entry | None = None) -> None:
        super().__init__(app)
        self._log, self._entry = app.service(Log), entry
        self.kind: Kind = entry.kind if entry else "ruling"
        self.about, self.text = (entry.about, entry.text) if entry else (about, text)
        self._start = self.about, self.text
        if about and not self._log.name_of(about):
            raise Refusal("audit.no_such_person")

    def title(self) -> str:
        return self.t("log.correct" if self._entry else "log.new")

    def unsaved(self) -> bool:
        return (self.about, self.text) != self._start

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._subject, self._privacy = kit.slot(), kit.slot()
        self._field = kit.field(
            t("log.text"),
            self.text,
            on_change=self._type,
            multiline=True,
            max_lines=5,
            max_length=MAX_TEXT,
            counter="",
            capitalization=ft.TextCapitalization.SENTENCES,
        )
        self.refresh()
        self._phrases = kit.slot()
        self._offer_phrases()
        kinds = kit.segmented({kind: t(f"log.kind.{kind}") for kind in NOTED}, self.kind, self._choose_kind)
        brief = kit.section(t("log.in_brief"))
        return [kit.column(self._subject, kinds, brief, self._phrases, self._field, self._privacy)]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("common.save"), partial(signed, self.app, self._save), icon="check")]

    def refresh(self) -> None:
        kit, t, name = self.kit, self.t, signer(self.app)
        known = self._entry.name if self._entry and self._entry.about == self.about else ""
        who = (self._log.name_of(self.about) or known) if self.about else ""
        row = kit.list_row(t("log.about"), self._pick, detail=who or t("log.nobody"), icon="person")
        self._subject.show(row)
        sign = kit.button(
            t("log.signed", name=name), partial(ask_name, self.app), icon="badge", kind="quiet", size=16
        )
        private = kit.banner(t("log.private"), "muted", icon="lock")
        if (rights := rights_of(self.app)) and not rights.staff:
            notes = [kit.banner(t("log.stays_here"), icon="cloud_off")]
        else:
            notes = [private] if self.kind == "injury" else []
        self._privacy.show(*notes, *([sign] if name else []))

    def _offer_phrases(self) -> None:
        texts = (self.t(f"log.phrase.{key}") for key in PHRASES[self.kind])
        self._chips = {
            text: self.kit.button(text, partial(self._toggle, text), size=17, selected=text in self._parts())
            for text in texts
        }
        self._phrases.show(self.kit.grid(list(self._chips.values()), 2))

    def _parts(self) -> list[str]:
        return [part for part in self.text.split(SEPARATOR) if part.strip()]

    def _toggle(self, phrase: str) -> None:
        parts = self._parts()
        self._write([part for part in parts if part != phrase] if phrase in parts else [*parts, phrase])

    def _write(self, parts: list[str]) -> None:
        self._type(SEPARATOR.join(parts))
        self.kit.set(self._field, value=self.text)

    def _type(self, text: str) -> None:
        self.text = text
        for phrase, chip in self._chips.items():
            chip.set(selected=phrase in self._parts())

    def _choose_kind(self, kind: Kind) -> None:
        """The phrases of the kind that is left go with it, unless they were saved."""
        if kind != self.kind and not self._entry:
            self._write([part for part in self._parts() if part not in self._chips])
        self.kind = kind
        self._offer_phrases()
        self.refresh()

    def _pick(self) -> None:
        def choose(id: str) -> None:
            self.about = id
            self.refresh()

        pick_name(self.app, self.t("log.about"), self._log.names(), choose, nobody=self.t("log.nobody"))

    async def _save(self, by: str) -> None:
        app, content = self.app, (self.kind, self.text, by, self.about)
        drafts = self._log.correct(self._entry, *content) if self._entry else [self._log.note(*content)]
        if not drafts or await app.save(*drafts):
            app.device.vibrate()
            self.settled = True
            app.back()
            app.toast(self.t("log.saved"))
