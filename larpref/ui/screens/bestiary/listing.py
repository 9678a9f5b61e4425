"""The creatures of the rulebook in force, to search."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary, Creature
from larpref.game.rules import current_rules
from larpref.rulebook import Rulebook
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.hq.rows import Rows
from larpref.wording.bestiary import call_text, creature_faults, maxima

PAGE = 12
LINKS = {
    "menu.waves": ("groups", "/waves"),
    "bestiary.to_import": ("table_view", "/bestiary/import"),
    "bestiary.to_print": ("print", "/bestiary/print"),
}


class Listing(Screen):
    """`choose` gets the id of a creature, or None and the name of one to write."""

    def __init__(self, app: App, choose: Callable[[str | None, str], object]) -> None:
        super().__init__(app)
        self._choose, self._bestiary = choose, app.service(Bestiary)
        self.query = ""
        self.current: str | None = None

    def title(self) -> str:
        """As a pane, under the bestiary's own title."""
        return self.t("bestiary.count", n=len(self._bestiary.creatures(current_rules(self.app.journal))))

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.field = kit.field(
            t("bestiary.search"), self.query, on_change=self._search, on_submit=self._enter, icon="search"
        )
        self._rows = Rows(kit, self._row, self.refresh, size=PAGE, empty=t("bestiary.no_match"))
        self._empty = kit.empty("pets", t("bestiary.empty"), t("bestiary.empty.detail"))
        self._elsewhere = kit.caption()
        self.refresh()
        return [self.field, self._empty, self._rows.slot, self._elsewhere]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        links = [
            kit.button(t(key), partial(self.app.go, route), icon=icon, stacked=True, size=15)
            for key, (icon, route) in LINKS.items()
        ]
        new = kit.primary(t("bestiary.new"), partial(self._choose, None, ""), icon="add")
        return [kit.grid(links), new]

    def refresh(self) -> None:
        kit, rules = self.kit, current_rules(self.app.journal)
        ours = len(self._bestiary.creatures(rules))
        others = len(self._bestiary.creatures()) - ours
        self._rows.show([(id, each, id == self.current, rules) for id, each in self.found().items()])
        kit.set(self._empty, visible=not ours)
        kit.set(self._rows.slot, visible=bool(ours))
        kit.set(self._elsewhere, value=self.t("bestiary.elsewhere", n=others), visible=bool(others))

    def found(self) -> dict[str, Creature]:
        """Those that have each word of the search, in their name first, or else in anything they hold."""
        rules, words = current_rules(self.app.journal), fold(self.query).split()
        creatures = self._bestiary.creatures(rules)

        def having(text: Callable[[Creature], str]) -> dict[str, Creature]:
            return {id: each for id, each in creatures.items() if all(w in fold(text(each)) for w in words)}

        def everything(each: Creature) -> str:
            calls = (shout.call.text(rules) for shout in each.calls)
            return " ".join((each.name, each.briefing, each.loot, *calls))

        return having(lambda each: each.name) | having(everything)

    def point(self, id: str | None) -> None:
        """Marks the creature that is open beside the list, and turns to its page."""
        self.current = id
        if id and id not in self.found():
            self.query = ""
            self.kit.set(self.field, value="")
        if id in (ids := list(self.found())):
            self._rows.turned_to = ids.index(id) // PAGE
        self.refresh()

    def _search(self, query: str) -> None:
        self.query, self._rows.turned_to = query, 0
        self.refresh()

    def _enter(self, query: str) -> object:
        self._search(query)
        return self._choose(next(iter(self.found()), None), query.strip()) if query.strip() else None

    def _row(self, value: tuple[str, Creature, bool, Rulebook]) -> ft.Control:
        (id, creature, current, rules), kit, t = value, self.kit, self.t
        calls = [call_text(t, rules, shout.call) for shout in creature.calls]
        detail = " · ".join([maxima(t, rules, creature.sheet), *calls[:2]]) + "…" * bool(calls[2:])
        flag = kit.badge(t("bestiary.to_check"), color=self.palette.warning, icon="warning")
        return kit.list_row(
            creature.name,
            partial(self._choose, id, ""),
            detail=detail,
            icon="play_arrow" if current else None,
            trailing=flag if creature_faults(t, rules, creature) else None,
        )
