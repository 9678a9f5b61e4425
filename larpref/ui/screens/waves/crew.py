"""Who plays each creature of a wave: given by name or by a code, or taken by whoever holds the phone."""

from functools import partial
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.game.waves import Member, Waves
from larpref.text import fold
from larpref.ui import holder
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.waves.shared import is_mine, runs_of, wave_of
from larpref.ui.widgets.base import Action

SUGGESTED = 12


class CrewScreen(Screen):
    tabs = False

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.id, self._waves = wave_of(app, id).id, app.service(Waves)

    def title(self) -> str:
        return self.t("waves.crew_title")

    def body(self) -> list[ft.Control]:
        self._list = self.kit.slot(spacing=6)
        self._rows: dict[tuple[Member, str, str, bool], ft.Control] = {}
        self.refresh()
        return [self.kit.caption(self.t("waves.crew_how")), self._list]

    def refresh(self) -> None:
        if (wave := self._waves.get(self.id)) is None:
            self._rows = {}
            self._list.show(self.kit.empty("groups", self.t("waves.gone")))
            return
        names = runs_of(self.app).names(wave)
        keys = [(member, name, wave.crew.get(member, ""), wave.running) for member, name in names.items()]
        if keys != list(self._rows):
            self._rows = {key: self._rows.get(key) or self._row(*key) for key in keys}
            self._list.show(*self._rows.values())

    def _row(self, member: Member, name: str, crew: str, running: bool) -> ft.Control:
        kit, t, mine = self.kit, self.t, is_mine(self.app, crew)

        def button(key: str, action: Action, **more: Any) -> ft.Control:
            spoken = t("common.labelled", label=t(key), value=name)
            return kit.button(t(key), action, name=spoken, width=66, size=17, **more)

        who = t("waves.you") if mine else crew or t("waves.free")
        cut: dict[str, Any] = {"max_lines": 2, "overflow": ft.TextOverflow.ELLIPSIS}
        texts = (
            kit.title(name, size=20, **cut),
            kit.caption(who, color=self.palette.accent if crew else None, **cut),
        )
        if mine and running:
            first = button("waves.play", partial(self._play, member), kind="primary")
        else:
            take = partial(holder.signed, self.app, partial(self._take, member))
            first = button("waves.take", take, enabled=not crew)
        give = button("waves.give", partial(self._ask, member, name))
        code = [button("waves.code", partial(self._code, member, name))] if running else []
        return kit.row(kit.column(*texts, spacing=0, expand=True), first, give, *code, spacing=4)

    async def _take(self, member: Member, who: str) -> None:
        wave = wave_of(self.app, self.id)
        if (other := wave.crew.get(member)) and not is_mine(self.app, other):
            raise Refusal("waves.taken", name=other)
        if await self.app.save(self._waves.give(self.id, member, who, if_free=True)) and wave.running:
            self._play(member)

    def _play(self, member: Member) -> None:
        self.app.go(route_to("play", self._sheet_id(member)))

    def _code(self, member: Member, name: str) -> None:
        from larpref.ui.screens.codes.show import CreatureCode

        self.app.open(CreatureCode(self.app, member.creature, self._sheet_id(member), name))

    def _sheet_id(self, member: Member) -> str:
        if (id := wave_of(self.app, self.id).sheets.get(member)) is None:
            raise Refusal("larp.no_such_character")
        return id

    def _ask(self, member: Member, name: str) -> None:
        app, kit, t, crew = self.app, self.kit, self.t, wave_of(self.app, self.id).crew

        async def give(to: str) -> None:
            if await app.save(self._waves.give(self.id, member, to)):
                app.close_panel()

        async def submit(_: str = "") -> None:
            await give(holder.checked_name(entry.value, "sheets.name_missing"))

        entry = kit.field(
            t("waves.crew_name"),
            crew.get(member, ""),
            on_submit=submit,
            icon="badge",
            capitalization=ft.TextCapitalization.WORDS,
        )
        known = {fold(each): each for wave in self._waves.waves() for each in wave.crew.values()}
        idle = sorted(known.keys() - set(map(fold, crew.values())))[:SUGGESTED]
        chips = [kit.button(known[key], partial(give, known[key]), size=17) for key in idle]
        free = kit.big(t("waves.release"), partial(give, ""), enabled=member in crew)
        answers = kit.grid([free, kit.primary(t("common.confirm"), submit)])
        app.panel(name, entry, *([kit.grid(chips, 3)] if chips else []), answers)
