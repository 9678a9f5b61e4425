"""Pages to print, saved as HTML files."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from larpref.exchange import printouts
from larpref.exchange.pages import Html
from larpref.exchange.rules_card import rules_card
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.game.identity import Identity
from larpref.game.outfits import let_in
from larpref.game.records import Record
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.larp.edits import refreshed
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.files import dated_name, save_file
from larpref.ui.screen import Screen
from larpref.ui.widgets.base import is_shown

BATCH = 5

T = TypeVar("T")


class PrintingScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.query = ""

    def title(self) -> str:
        return self.t("printing.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.pages = kit.slot(spacing=0)
        self.refresh()
        search = kit.field(t("printing.only"), self.query, on_change=self._filter, icon="search")
        return [search, self.pages, kit.banner(t("printing.how"), "accent", icon="print")]

    def refresh(self) -> None:
        kit, t, records = self.kit, self.t, self._shown()
        admitted = _admitted(records)
        pages = (
            ("report", "fact_check", len(records), self.report),
            ("tags", "sell", sum(len(let_in(record)) for record in admitted), self.tags),
            ("cards", "badge", len(self._card_holders(admitted)), self.cards),
            ("rules", "menu_book", 1, self.rules),
        )
        creatures = len(self.app.service(Bestiary).creatures(current_rules(self.app.journal)))
        bestiary = kit.list_row(
            t("printing.creatures"),
            partial(self.app.go, "/bestiary/print"),
            detail=t("printing.cards.help", n=creatures) if creatures else t("roster.empty"),
            icon="pets",
        )
        self.pages.show(
            *(
                kit.list_row(
                    t(f"printing.{key}"),
                    save if count else partial(self.app.toast, t(f"printing.{key}.none")),
                    detail=t(f"printing.{key}.help", n=count) if count else t(f"printing.{key}.none"),
                    icon=icon,
                    trailing=kit.icon("save_alt" if count else "block", color=self.palette.muted),
                )
                for key, icon, count, save in pages
            ),
            bestiary,
        )

    async def report(self) -> None:
        records = [self.app.service(Registry).record(each.id) for each in self._shown()]
        page = printouts.report(self.t, self.app.journal, records)
        await _save(self.app, "report", page)

    def tags(self) -> None:
        t, rules, game = self.t, current_rules(self.app.journal), game_of(self.app.journal).name
        jobs = [
            partial(printouts.tag, t, record.person.name, gear, rules, game)
            for record in _admitted(self._shown())
            for key, gear in record.carried.items()
            if key in let_in(record)
        ]
        self._cut_outs("tags", jobs)

    def cards(self) -> None:
        holders = self._card_holders(_admitted(self._shown())).items()
        self._cut_outs("cards", [partial(self._card, id, record) for id, record in holders])

    async def rules(self) -> None:
        await _save(self.app, "rules", rules_card(self.t, current_rules(self.app.journal)))

    def _filter(self, query: str) -> None:
        self.query = query
        self.refresh()

    def _wanted(self, name: str) -> bool:
        return fold(self.query.strip()) in fold(name)

    def _shown(self) -> list[Record]:
        everyone = map(self.app.service(Identity).shown, self.app.service(Registry).records())
        found = (each for each in everyone if self._wanted(f"{each.person.name} {each.person.player}"))
        return sorted(found, key=lambda record: fold(record.person.name))

    def _card_holders(self, admitted: list[Record]) -> dict[str, Record | None]:
        """By id and in name order: the desk's people, and with None the sheets that are nobody's."""
        rows: dict[str, tuple[str, Record | None]] = {
            record.id: (record.person.name, record) for record in admitted
        }
        listings, owner = self.app.service(Characters).listings(), self.app.service(Identity).owner
        rows |= {row.id: (row.name, None) for row in listings if self._wanted(row.name) and not owner(row.id)}
        return {id: rows[id][1] for id in sorted(rows, key=lambda id: fold(rows[id][0]))}

    def _card(self, id: str, record: Record | None) -> Html:
        app, game = self.app, game_of(self.app.journal).name
        if record is not None:
            return printouts.person_card(
                self.t, record, current_rules(app.journal), game, app.service(Identity)
            )
        characters = app.service(Characters)
        rules = characters.rules_of(id)
        return printouts.card(self.t, id, refreshed(characters.sheet(id), rules), rules, game)

    def _cut_outs(self, key: str, jobs: Sequence[Callable[[], Html]]) -> None:
        save_drawn(self.app, key, jobs, partial(printouts.cut_outs, self.t, self.t(f"printing.{key}")))


def save_drawn(app: App, key: str, jobs: Sequence[Callable[[], T]], page: Callable[[list[T]], str]) -> None:
    """QR codes are slow to draw on a phone: a few at a time, so that closing the panel stops them."""
    kit, t = app.kit, app.t
    count = kit.text(t("printing.progress", done=0, n=len(jobs)))
    bar = ft.ProgressBar(value=0, color=app.palette.accent, bgcolor=app.palette.line, bar_height=8)
    cells: list[T] = []

    async def draw() -> None:
        if not is_shown(bar):
            return
        cells.extend(job() for job in jobs[len(cells) :][:BATCH])
        if len(cells) < len(jobs):
            kit.set(count, value=t("printing.progress", done=len(cells), n=len(jobs)))
            kit.set(bar, value=len(cells) / len(jobs))
            app.page.run_task(later)
        else:
            app.close_panel()
            await _save(app, key, page(cells))

    async def later() -> None:
        await asyncio.sleep(0.005)
        await app.handle(draw)

    app.panel(t(f"printing.{key}"), count, bar, kit.big(t("common.cancel"), app.close_panel))
    app.page.run_task(later)


async def _save(app: App, key: str, page: str) -> None:
    name = dated_name(app, app.t(f"printing.{key}.file"), "html")
    await save_file(app, name, page.encode(errors="replace"))


def _admitted(records: list[Record]) -> list[Record]:
    """Whoever stands refused gets no tag and no card."""
    return [each for each in records if not each.refused]


def resolve(app: App, parts: list[str]) -> Screen | None:
    return None if parts else PrintingScreen(app)
