"""The bestiary: a list on a phone and, on a laptop, the list beside the editor."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.bestiary.listing import Listing
from larpref.ui.screens.bestiary.pane import EditorPane, NoCreature
from larpref.ui.screens.hq.rows import abreast, framed
from larpref.ui.shell import whole_width
from larpref.ui.widgets.base import Action, give_focus

LIST_WIDTH = 380


class BestiaryScreen(Screen):
    wide = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._list = Listing(app, self._choose)
        self._editor: EditorPane | None = None
        self._whole: float | None = None
        self._searching = False
        self.on_key = self._key

    def title(self) -> str:
        return self.t("menu.bestiary")

    def body(self) -> list[ft.Control]:
        self._whole = whole_width(self.app.page)
        if not self._whole:
            return self._list.body()
        self._beside = self.kit.slot()
        self._beside.tight, self._beside.width = False, self._whole - LIST_WIDTH
        listing = framed(self._list, LIST_WIDTH)
        field = self._list.field
        field.on_focus = self.app.handler(partial(setattr, self, "_searching", True))
        field.on_blur = self.app.handler(partial(setattr, self, "_searching", False))
        self._follow(draw=True)
        rule = ft.Border.only(top=ft.BorderSide(1, self.palette.line))
        return [ft.Container(abreast(listing, self._beside), border=rule, expand=True)]

    def dock(self) -> list[ft.Control]:
        return [] if self._whole else self._list.dock()

    def unsaved(self) -> bool:
        return bool(self._editor and self._editor.unsaved())

    def refresh(self) -> None:
        self._list.refresh()
        if self._whole:
            self._list.retitle()
            self._follow()

    def _follow(self, *, draw: bool = False) -> None:
        """An editor with nothing typed in it shows what others have changed."""
        editor = self._editor
        if editor and editor.id and not editor.unsaved() and editor.is_outdated():
            self._open(editor.id if self.app.service(Bestiary).get(editor.id) else None)
        elif draw:
            self._draw()

    def _choose(self, id: str | None, name: str) -> None:
        if not self._whole:
            self.app.go(route_to("bestiary", id) if id else route_to("bestiary", "new", *[name] * bool(name)))
        elif not (id and self._editor and self._editor.id == id):
            self._leaving(partial(self._open, id) if id else partial(self._write, name))

    def _leaving(self, then: Action) -> None:
        app, kit, t, editor = self.app, self.kit, self.t, self._editor
        if not (editor and editor.unsaved()):
            then()
            return

        async def answer(save: bool) -> None:
            app.close_panel()
            if not save or await editor.store():
                then()

        discard = kit.big(t("shell.discard"), partial(answer, False), kind="danger")
        save = kit.primary(t("common.save"), partial(answer, True))
        app.panel(t("shell.unsaved"), kit.text(t("shell.unsaved_detail")), kit.grid([discard, save]))

    def _open(self, id: str | None, *, saved: bool = False) -> None:
        self._editor = EditorPane(self.app, id, "", self._open, saved=saved) if id else None
        self._draw()

    def _write(self, name: str) -> None:
        self._editor = EditorPane(self.app, None, name, self._open)
        self._draw()
        give_focus(self.app.page, self._editor.name)

    def _draw(self) -> None:
        self._list.point(self._editor.id if self._editor else None)
        pane = framed(self._editor or NoCreature(self.app), (self._whole or 0) - LIST_WIDTH)
        self._beside.show(abreast(pane))

    def _move(self, by: int) -> None:
        if ids := list(self._list.found()):
            at = ids.index(self._list.current) + by if self._list.current in ids else 0
            give_focus(self.app.page, self._list.field)
            self._choose(ids[max(0, min(at, len(ids) - 1))], "")

    async def _key(self, key: ft.KeyboardEvent) -> None:
        app, panels = self.app, len(self.app.shell.panels)
        action: Action | None = None
        if key.key == "Escape":
            action = app.close_panel if panels else partial(give_focus, app.page, self._list.field)
        elif panels or not self._whole:
            return
        elif key.key in ("Enter", "Numpad Enter") and (key.ctrl or key.meta) and self._editor:
            action = self._editor.save
        elif key.key in ("Arrow Up", "Arrow Down") and (self._searching or key.alt or not self._editor):
            action = partial(self._move, -1 if key.key == "Arrow Up" else 1)
        if action:
            await app.handle(lambda: app.screen is self and len(app.shell.panels) == panels and action())
