"""The forge: pick a character, then one tap does a job."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.characters import Characters, Listing
from larpref.game.replay import read_action
from larpref.game.rules import current_rules
from larpref.larp.actions import Recycle, Repair, Upgrade, Upkeep
from larpref.larp.forge import Job, max_solidity, offers
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.sheets.names import in_play
from larpref.wording.larp import action_title, step_text
from larpref.wording.terms import say, solidity_text, terms

SHOWN = 12
MAX_RESOURCES = 80
DOUBLE_TAP_MS = 700
ICONS = {
    "upkeep": "shield",
    "repair": "hardware",
    "upgrade": "keyboard_double_arrow_up",
    "recycle": "recycling",
}


class PickScreen(Screen):
    query = ""

    def title(self) -> str:
        return self.t("forge.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.list = kit.slot(spacing=0)
        self.refresh()
        return [kit.field(t("forge.whose"), self.query, on_change=self._filter, icon="search"), self.list]

    def refresh(self) -> None:
        kit, t = self.kit, self.t
        everyone = in_play(self.app)
        found = [row for row in everyone if fold(self.query.strip()) in fold(row.name)]
        rows = [self._row(row) for row in found[:SHOWN]]
        if found[SHOWN:]:
            rows.append(kit.list_row(t("forge.more", n=len(found) - SHOWN)))
        self.list.show(*rows or [kit.empty("hardware", t("forge.nobody"), t("forge.nobody.help"))])

    def _filter(self, query: str) -> None:
        self.query = query
        self.refresh()

    def _row(self, row: Listing) -> ft.Control:
        player = Player(self.app, row.id)
        needs = (job.kind for job in offers(player.sheet, player.rules) if not isinstance(job, Upgrade))
        detail = ", ".join(self.t(f"forge.needs.{kind}") for kind in dict.fromkeys(needs))
        return self.kit.list_row(row.name, partial(self.app.go, route_to("forge", row.id)), detail=detail)


class ForgeScreen(Screen):
    tabs = False

    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.player = Player(app, id)
        self.rules = self.player.rules
        self._last: tuple[Job, int] | None = None

    def title(self) -> str:
        return f"{self.t('forge.title')} · {self.player.sheet.name}"

    def actions(self) -> list[ft.Control]:
        history = partial(self.app.go, route_to("play", self.player.id, "history"))
        return [self.kit.icon_button("history", self.t("play.history"), history)]

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.resources = kit.field(
            t("forge.resources"), hint=t("forge.resources.hint"), max_length=MAX_RESOURCES
        )
        if not (self.rules.forge and self.rules.forge.prices):
            self.resources.helper = kit.caption(t("forge.costs"))
        self.pieces = kit.slot(*self._pieces(), spacing=6)
        return [self.resources, self.pieces]

    def dock(self) -> list[ft.Control]:
        self.done = self.kit.slot()
        self.undo = self.kit.big(self.t("play.undo"), self._undo, icon="undo")
        self._show_last()
        return [self.done, self.undo]

    def refresh(self) -> None:
        self.rules = self.player.rules
        self.pieces.show(*self._pieces())
        self._show_last()

    def _last_job(self) -> Job | None:
        """The sheet's latest event, if it is the smith's: a blow is not undone from here."""
        event = self.player.last
        action = read_action(event) if event else None
        return action if isinstance(action, Job) else None

    def _show_last(self) -> None:
        event, job = self.player.last, self._last_job()
        self.undo.set(enabled=job is not None)
        if event and job and (outcome := self.player.characters.outcome(event)):
            text = " ".join(step_text(self.t, step) for step in outcome.steps)
            self.done.show(self.kit.banner(text or action_title(self.t, self.rules, job), "good"))
        else:
            self.done.show()

    async def _undo(self) -> None:
        if self._last_job():
            await self.player.undo()

    def _pieces(self) -> list[ft.Control]:
        kit, t, sheet = self.kit, self.t, self.player.sheet
        jobs: dict[str | None, list[Job]] = {}
        rules = self.rules
        for job in offers(sheet, rules):
            jobs.setdefault(rules.armour if isinstance(job, Upkeep) else job.item, []).append(job)
        cards = [self._piece(item.name, self._state(item), jobs.get(item.name, [])) for item in sheet.items]
        if (pool := rules.armour_pool) and (sheet.armour or sheet.most(pool)):
            cards.insert(
                0,
                self._piece(
                    t("larp.field.armour"), self._armour_state(sheet, pool), jobs.get(rules.armour, [])
                ),
            )
        return cards or [kit.empty("hardware", t("forge.nothing"), t("forge.nothing.help"))]

    def _piece(self, name: str, state: str, jobs: list[Job]) -> ft.Control:
        kit, t = self.kit, self.t
        damaged = any(not isinstance(job, Upgrade) for job in jobs)
        color = self.palette.warning if damaged else self.palette.muted
        head = kit.row(kit.title(name, size=22, expand=True), kit.title(state, size=20, color=color))
        rows: list[ft.Control] = []
        prices = self.rules.forge.prices if self.rules.forge else None
        for job in jobs:
            rows.append(kit.grid([self._button(name, each) for each in _choices(job)]))
            if price := getattr(prices, job.kind, None):
                rows.append(kit.caption(t("forge.price", price=say(t, price))))
        at_most = kit.caption(t("forge.at_most", limit=max_solidity(self.rules), **terms(t, self.rules)))
        return kit.card(head, *rows or [at_most], padding=10, spacing=6)

    def _state(self, piece: Armour | Item) -> str:
        return solidity_text(self.t, self.rules, piece.ps, piece.ps_max)

    def _armour_state(self, sheet: Sheet, pool: str) -> str:
        points = f"{sheet.points(pool)}/{sheet.most(pool)} {terms(self.t, self.rules)['armour']}"
        return f"{points} · {self._state(sheet.armour)}" if sheet.armour else points

    def _button(self, piece: str, job: Job) -> ft.Control:
        label = self.t(f"forge.{job.kind}", **dict(job), **terms(self.t, self.rules))
        kind = (
            "danger" if isinstance(job, Recycle) else "secondary" if isinstance(job, Upgrade) else "primary"
        )
        name = self.t("forge.on", job=label, piece=piece)
        return self.kit.big(
            label, partial(self._do, job), icon=ICONS[job.kind], name=name, kind=kind, size=19
        )

    async def _do(self, job: Job) -> None:
        """A job's button gives its place to another, which a double tap must not set off."""
        if self._last and self._last[0] != job and self.app.now() < self._last[1] + DOUBLE_TAP_MS:
            return
        resources = " ".join(self.resources.value.split())[:MAX_RESOURCES]
        if await self.player.record(job.but(resources=resources) if resources else job):
            self._last = job, self.app.now()
            self.kit.set(self.resources, value="")


def _choices(job: Job) -> list[Job]:
    """A repair may also go one point at a time, when resources are short."""
    return [job, job.but(points=1)] if isinstance(job, Repair) and job.points > 1 else [job]


def resolve(app: App, parts: list[str]) -> Screen | None:
    if parts[1:]:
        return None
    characters = app.service(Characters)
    if parts and not characters.exists(parts[0]):
        raise Refusal("larp.no_such_character")
    if (characters.rules_of(parts[0]) if parts else current_rules(app.journal)).forge is None:
        raise Refusal("forge.absent")
    return ForgeScreen(app, parts[0]) if parts else PickScreen(app)
