"""The rulebook in force: what can be adapted, what has been, and its file."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.rules import current_rules
from larpref.rulebook import Rulebook, adapting
from larpref.ui.files import dated_name, save_file
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.rulebook.common import ICONS, play_by, row_name
from larpref.ui.syncing import may_write
from larpref.wording.terms import say


class HomeScreen(Screen):
    def title(self) -> str:
        return self.t("adapt.title")

    def body(self) -> list[ft.Control]:
        kit, t, go, rules = self.kit, self.t, self.app.go, current_rules(self.app.journal)
        about = [kit.caption(say(t, rules.about))] if rules.about else []
        buttons = [
            kit.button(t("adapt.switch"), partial(go, "/rulebook/choose"), icon="swap_horiz", size=18),
            kit.button(t("adapt.export"), self._export, icon="download", size=18),
        ]
        if not may_write(self.app, "rules"):
            card = kit.card(kit.title(say(t, rules.heading), size=22), *about, buttons[-1])
            return [card, kit.banner(t("phone.rules_by_hub"), "accent", icon="lock")]
        tables = {table: ICONS[table] for table in ("calls", "effects", "skills", "entries")} | {
            "gaps": ICONS["states"]
        }
        return [
            kit.card(kit.title(say(t, rules.heading), size=22), *about, kit.grid(buttons)),
            kit.section(t("adapt.adapt")),
            *(
                kit.list_row(
                    t(f"adapt.{name}"),
                    partial(go, f"/rulebook/{name}"),
                    detail=t(f"adapt.{name}.help"),
                    icon=icon,
                )
                for name, icon in tables.items()
            ),
            kit.section(t("adapt.yours")),
            *self._adaptations(rules),
        ]

    def _adaptations(self, rules: Rulebook) -> list[ft.Control]:
        kit, t = self.kit, self.t
        rows: list[ft.Control] = []
        for table, key, kind in adapting.adaptations(rules):
            name = row_name(t, rules, table, key)
            undo = partial(adapting.take_back, table=table, key=key)
            ask = partial(self._ask, t(f"adapt.take_back.{kind}", name=name), undo)
            edit = None if kind == "removed" else partial(self.app.go, route_to("rulebook", table, key))
            detail = f"{t(f'adapt.one.{table}')} · {t(f'adapt.{kind}')}"
            row = kit.list_row(name, edit, detail=detail, icon=ICONS[table])
            button = kit.icon_button("undo", t("adapt.take_back_of", name=name), ask)
            rows.append(kit.row(ft.Container(row, expand=True), button))
        if len(rows) > 1:
            ask = partial(self._ask, t("adapt.take_back.all", n=len(rows)), adapting.take_all_back)
            rows.append(kit.button(t("adapt.take_all_back"), ask, icon="undo", kind="quiet", size=18))
        return [*rows, kit.caption(t("settings.from_now" if rows else "adapt.none_yet"))]

    def _ask(self, text: str, undo: Callable[[str], str]) -> None:
        async def take_back() -> None:
            await play_by(self.app, undo(current_rules(self.app.journal).source))

        t = self.t
        self.app.confirm(t("adapt.take_back.title"), text, take_back, yes=t("adapt.take_back"), danger=True)

    def _export(self) -> object:
        t, rules = self.t, current_rules(self.app.journal)
        save = partial(save_file, self.app, dated_name(self.app, rules.name, "toml"), rules.source.encode())
        if not rules.changes():
            return save()
        self.app.confirm(t("adapt.export"), t("adapt.export.variants"), save, yes=t("common.save"))
        return None
