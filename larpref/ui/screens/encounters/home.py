"""Choosing a system, then one of its encounters."""

from functools import partial

import flet as ft

from larpref.game.encounters import Encounters, Heading
from larpref.names import unused_name
from larpref.tabletop import SYSTEMS
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen

ICONS = {"ardri": "castle", "ether": "auto_awesome", "lud": "forum", "grimoire": "auto_stories"}


class SystemsScreen(Screen):
    def title(self) -> str:
        return self.t("table.title")

    def body(self) -> list[ft.Control]:
        kit = self.kit
        return [
            kit.card(
                kit.row(
                    kit.icon(ICONS[system], color=self.palette.accent, size=36), kit.title(name, size=32)
                ),
                kit.text(self.t(f"table.about.{system}"), color=self.palette.muted),
                on_tap=partial(self.app.go, route_to("table", system)),
                padding=16,
            )
            for system, name in SYSTEMS.items()
        ]


class EncountersScreen(Screen):
    def __init__(self, app: App, system: str) -> None:
        super().__init__(app)
        self.system = system
        self.encounters = app.service(Encounters)

    def title(self) -> str:
        return SYSTEMS[self.system]

    def actions(self) -> list[ft.Control]:
        rules = partial(self.app.go, route_to("reference", self.system))
        return [self.kit.icon_button("menu_book", self.t("table.rules"), rules)]

    def body(self) -> list[ft.Control]:
        kit, t, headings = self.kit, self.t, self.encounters.headings(self.system)
        current = [self._row(heading) for heading in headings if not heading.archived]
        archived = [self._row(heading) for heading in headings if heading.archived]
        empty = kit.empty(ICONS[self.system], t("table.none"), t(f"table.about.{self.system}"))
        return [*(current or [empty]), *([kit.section(t("table.archived")), *archived] if archived else [])]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("table.new"), self._create, icon="add")]

    def _row(self, heading: Heading) -> ft.Control:
        kit, t = self.kit, self.t
        when = self.app.journal.local_time(heading.at)
        go = partial(self.app.go, route_to("table", self.system, heading.id))
        row = kit.list_row(heading.name, go, detail=when.strftime(t("play.time_format")))
        row.expand = True
        options = t("table.options", name=heading.name)
        return kit.row(row, kit.icon_button("more_horiz", options, partial(self._options, heading)))

    def _options(self, heading: Heading) -> None:
        app, kit, t = self.app, self.kit, self.t
        name = kit.field(t("table.name"), heading.name, max_length=80)

        async def save(archived: bool) -> None:
            if await app.save(
                self.encounters.label(heading.id, name=name.value.strip() or heading.name, archived=archived)
            ):
                app.close_panel()

        move = kit.big(
            t("table.unarchive" if heading.archived else "table.archive"), partial(save, not heading.archived)
        )
        app.panel(
            heading.name,
            name,
            kit.grid([move, kit.primary(t("common.save"), partial(save, heading.archived))]),
        )

    async def _create(self) -> None:
        taken = (heading.name for heading in self.encounters.headings(self.system))
        id, draft = self.encounters.create(self.system, unused_name(self.t("table.default_name"), taken))
        if await self.app.save(draft):
            self.app.go(route_to("table", self.system, id))
