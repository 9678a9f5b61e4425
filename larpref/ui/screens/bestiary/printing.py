"""The bestiary's cards, saved as a page to print."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.bestiary_cards import MAX_COPIES, Card, cards_page, creature_card
from larpref.game.bestiary import Bestiary, Creature
from larpref.game.rules import current_rules
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.printing import save_drawn

NAMES_SHOWN = 30


class PrintScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.query, self.copies = "", 1

    def title(self) -> str:
        return self.t("printing.creatures")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.chosen = kit.slot()
        self.refresh()
        return [
            kit.field(
                t("roster.print.only"), self.query, on_change=partial(self.put, "query"), icon="search"
            ),
            kit.stepper(
                t("roster.print.copies"), self.copies, partial(self.put, "copies"), low=1, high=MAX_COPIES
            ),
            self.chosen,
            kit.banner(t("roster.print.how"), "accent", icon="print"),
        ]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("roster.print.save"), self.save, icon="save_alt")]

    def refresh(self) -> None:
        kit, t, names = self.kit, self.t, [each.name for each in self.creatures().values()]
        count = kit.text(t("roster.print.count", n=len(names) * self.copies), bold=True)
        names[NAMES_SHOWN:] = [t("lists.more", n=len(names) - NAMES_SHOWN)] if names[NAMES_SHOWN:] else []
        self.chosen.show(kit.card(count, kit.text(", ".join(names) or self.nothing().message(t), size=15)))

    def put(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.refresh()

    def creatures(self) -> dict[str, Creature]:
        """Those whose name holds any of the searched names, which commas part."""
        held = self.app.service(Bestiary).creatures(current_rules(self.app.journal))
        wanted = [fold(part.strip()) for part in self.query.split(",") if part.strip()] or [""]
        return {id: each for id, each in held.items() if any(part in fold(each.name) for part in wanted)}

    def nothing(self) -> Refusal:
        return Refusal("roster.print.no_match" if self.query.strip() else "roster.empty")

    def save(self) -> None:
        t, journal, copies = self.t, self.app.journal, self.copies
        rules = current_rules(journal)
        jobs = [partial(creature_card, t, journal, id, each, rules) for id, each in self.creatures().items()]
        if not jobs:
            raise self.nothing()

        def page(cards: list[Card]) -> str:
            return cards_page(t, [copy for card in cards for copy in [card] * copies])

        save_drawn(self.app, "creatures", jobs, page)
