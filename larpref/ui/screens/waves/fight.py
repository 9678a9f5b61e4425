"""A running wave: a page of twelve tiles, a line that tells the last action, and the actions on several."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import flet as ft

from larpref.game.characters import Characters
from larpref.game.replay import read_action
from larpref.game.runs import Fighter, returning
from larpref.game.waves import Wave
from larpref.journal import Event
from larpref.larp.actions import Action, Blow, Respawn
from larpref.larp.calls import Call
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.waves.shared import is_mine, runs_of, wave_of
from larpref.ui.screens.waves.tile import Tile
from larpref.ui.shell import GUTTER, screen_width
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.fit import fitted_size
from larpref.wording.larp import action_title, capital
from larpref.wording.waves import standing

PLAIN_BLOW = Blow(call=Call())
COLUMNS, ROWS, GAP = 3, 4, 4
PAGE = COLUMNS * ROWS
STRIP, COUNT_WIDTH = 52, 132
AROUND = 52 + 20 + STRIP + 10 + 17 + 64 + 6 + 64 + 4
"""The header, the body's margins, the strip and the dock, with a little to spare."""
LOWEST, TALLEST = 78, 132
TOLD_MS = 20_000


class Fight:
    def __init__(self, app: App, id: str, page: int) -> None:
        self.app, self.id, self.page = app, id, page
        self._runs, self._characters = runs_of(app), app.service(Characters)
        self._fighters: dict[str, Fighter] = {}
        self._tiles: dict[tuple[str, str], Tile] = {}
        self._chosen: set[str] | None = None
        self._told_until = 0
        kit, t = app.kit, app.t
        self._width = screen_width(app.page) - 2 * GUTTER
        self._count = kit.title(color=app.palette.accent, width=COUNT_WIDTH, max_lines=1)
        self._told = kit.title(expand=True, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        self._told.text_align = ft.TextAlign.END
        self._grid = kit.slot()
        self.body: list[ft.Control] = [kit.row(self._count, self._told, spacing=4, height=STRIP), self._grid]
        self.pager = kit.button("-", self._turn, width=72, height=48, size=17)

        tool = partial(kit.big, stacked=True, size=16, square=True)
        self._undo = tool(t("play.undo"), partial(self.take_back, again=False), icon="undo")
        self._redo = tool(t("play.redo"), partial(self.take_back, again=True), icon="redo")
        crew = tool(t("waves.crew"), partial(app.go, route_to("waves", id, "crew")), icon="groups")
        end = tool(t("waves.end"), self._end, icon="flag")
        choose = kit.big(t("waves.choose"), partial(self._choose, ()), icon="checklist")
        self._respawn = kit.primary(t("waves.respawn_all"), self._respawn_all, size=20)
        self._usual = kit.column(
            kit.grid([self._undo, self._redo, crew, end]), kit.grid([choose, self._respawn]), spacing=6
        )
        self._choosing = kit.slot(spacing=6)
        self._choosing.visible = False
        self.dock: list[ft.Control] = [self._usual, self._choosing]

    def show(self, wave: Wave) -> int | None:
        """Brings every control up to date, and gives the instant at which something changes by itself."""
        app, kit, t = self.app, self.app.kit, self.app.t
        members = self._runs.fighters(wave)
        self._fighters = fighters = {each.id: each for each in members.values()}
        pages = max(1, -(-len(members) // PAGE))
        self.page %= pages
        self.pager.set(label=t("waves.page", page=self.page + 1, pages=pages), visible=pages > 1)
        shown = list(members.items())[self.page * PAGE :][:PAGE]
        keys = [(each.id, each.sheet.name) for _, each in shown]
        if moved := keys != list(self._tiles):
            self._tiles = {key: self._tiles.get(key) or self._tile(fighters[key[0]]) for key in keys}
        for (member, fighter), tile in zip(shown, self._tiles.values(), strict=True):
            crew = wave.crew.get(member, "")
            crew = t("waves.you") if is_mine(app, crew) else crew
            tile.set(fighter, crew, None if self._chosen is None else fighter.id in self._chosen)
        if moved:
            self._grid.show(kit.grid(list(self._tiles.values()), COLUMNS, spacing=GAP))
        count = standing(t, [each.fate for each in fighters.values()])
        if assign(self._count, value=count, size=fitted_size(count, 26 * kit.scale, COUNT_WIDTH, lines=1)):
            redraw(self._count, same_size=True)
        if self._chosen is not None:
            self._chosen &= fighters.keys()
            self._say(t("waves.chosen", n=len(self._chosen)) if self._chosen else t("waves.choose_how"))
            self._sheet.set(enabled=len(self._chosen) == 1)
            for button in self._on_chosen:
                button.set(enabled=bool(self._chosen))
        elif self._told_until <= app.now():
            self._say(t("waves.how"), color=app.palette.muted, size=16)
        self._undo.set(enabled=self._runs.undoable(wave) is not None)
        self._redo.set(enabled=self._runs.redoable(wave) is not None)
        self._respawn.set(enabled=bool(returning(fighters.values())))
        due = [each.due for each in fighters.values() if each.due is not None]
        return min([*due, *[self._told_until] * (self._told_until > app.now())], default=None)

    async def take_back(self, *, again: bool) -> None:
        wave, t = wave_of(self.app, self.id), self.app.t
        event = self._runs.redoable(wave) if again else self._runs.undoable(wave)
        if event and event.kind == "start":
            if self._runs.is_under_way(wave):
                self.app.confirm(wave.name, t("waves.under_way"), self._unstart, yes=t("waves.undo_start"))
            else:
                await self._unstart()
        elif event and await self.app.save(*self._runs.take_back(event, again=again)):
            self.app.device.vibrate()
            self._tell(t("play.redone" if again else "play.undone", what=self._titled(event)))

    def _tile(self, fighter: Fighter) -> Tile:
        height = ((self.app.page.height or 0) - AROUND - GAP * (ROWS - 1)) // ROWS
        size = (self._width - GAP * (COLUMNS - 1)) / COLUMNS, min(TALLEST, max(LOWEST, height))
        return Tile(self.app.kit, fighter, partial(self._tapped, fighter.id), size)

    async def _tapped(self, id: str) -> None:
        if self._chosen is not None:
            self._choose(list(self._chosen ^ {id}))
        elif (fighter := self._fighters.get(id)) and fighter.fate in ("up", "down"):
            await self._act([id], PLAIN_BLOW)
        elif fighter:
            self._offer(fighter)

    def _offer(self, fighter: Fighter) -> None:
        app, kit, t = self.app, self.app.kit, self.app.t

        async def respawn() -> None:
            app.close_panel()
            await self._act([fighter.id], Respawn())

        out = fighter.fate == "out"
        sheet = kit.big(t("waves.sheet"), partial(app.go, route_to("play", fighter.id)))
        again = (kit.big if out else kit.primary)(
            t("waves.respawn_anyway" if out else "sheets.respawn"), respawn
        )
        warning = [kit.banner(t("waves.no_life"))] if out else []
        app.panel(fighter.sheet.name, *warning, kit.grid([sheet, again]))

    def _choose(self, ids: Sequence[str] | None) -> None:
        """None goes back to plain blows."""
        if not self._choosing.controls:
            self._choosing.show(*self._tools())
        self._chosen, self._told_until = None if ids is None else set(ids), 0
        self.app.kit.set(self._usual, visible=ids is None)
        self.app.kit.set(self._choosing, visible=ids is not None)
        self.app.navigator.stale = True

    def _tools(self) -> list[ft.Control]:
        kit, t = self.app.kit, self.app.t
        tool = partial(kit.big, stacked=True, size=16, square=True)
        leave = tool(t("waves.unchoose"), partial(self._choose, None), icon="close")
        everyone = tool(t("waves.everyone"), self._choose_standing, icon="done_all")
        self._sheet = tool(t("waves.sheet"), self._open_sheet, icon="shield")
        respawn = tool(t("waves.respawn"), self._respawn_chosen, icon="autorenew")
        called = kit.big(t("play.called"), self._call, icon="campaign")
        plain = kit.primary(t("waves.blow_each"), lambda: self._act(self._chosen_ids(), PLAIN_BLOW))
        self._on_chosen = respawn, called, plain
        calls = any(each.rules.has_calls for each in self._fighters.values())
        return [
            kit.grid([leave, everyone, self._sheet, respawn]),
            kit.grid([called, plain] if calls else [plain]),
        ]

    def _chosen_ids(self) -> list[str]:
        return [id for id in self._fighters if id in (self._chosen or ())]

    def _choose_standing(self) -> None:
        self._choose([id for id, each in self._fighters.items() if each.fate == "up"])

    def _open_sheet(self) -> None:
        for id in self._chosen_ids()[:1]:
            self.app.go(route_to("play", id))

    def _call(self) -> None:
        from larpref.ui.screens.play.blow import ask_blow

        if ids := self._chosen_ids():
            ask_blow(self.app, ids[0], self._who(ids), partial(self._act, ids))

    async def _respawn_all(self) -> None:
        await self._act(returning(self._fighters.values()), Respawn())

    async def _respawn_chosen(self) -> None:
        app, ids = self.app, self._chosen_ids()
        respawn = partial(self._act, ids, Respawn())
        if out := [id for id in ids if self._fighters[id].fate != "up" and self._fighters[id].lives == 0]:
            app.confirm(self._who(out), app.t("waves.no_life"), respawn, yes=app.t("waves.respawn_anyway"))
        else:
            await respawn()

    async def _unstart(self) -> None:
        if await self.app.save(*self._runs.unstart(wave_of(self.app, self.id))):
            self.app.device.vibrate()

    async def _end(self) -> None:
        if await self.app.save(*self._runs.end(wave_of(self.app, self.id))):
            self.app.device.vibrate()

    async def _act(self, ids: Sequence[str], action: Action) -> None:
        app, t = self.app, self.app.t
        wave = wave_of(app, self.id)
        if not (ids and await app.save(*self._runs.act(wave, ids, action))):
            return
        app.device.vibrate()
        if self._chosen is not None:
            self._choose(None)
        played = {id: self._characters.played(id) for id in ids}
        outcomes = {id: each.outcome for id, each in played.items() if each.outcome}
        if shouts := Counter(each.say for each in outcomes.values() if each.say):
            words = shouts.most_common(1)[0][0]
            shout = t("common.shout", words=capital(words))
            who = self._who([id for id, each in outcomes.items() if each.say == words])
            self._tell(f"{shout}\n{who}" if ids[1:] else shout, color=app.palette.accent, size=44)
        else:
            self._tell(f"{action_title(t, played[ids[0]].rules, action)} · {self._who(ids)}")
        # Only a call can be at fault, and a panel would cut a flurry of plain blows short.
        if action != PLAIN_BLOW and (faulty := [each for each in outcomes.values() if each.warnings]):
            from larpref.ui.screens.play.verdict import warning

            app.alert("\n".join(dict.fromkeys(warning(t, each) for each in faulty)))

    def _turn(self) -> None:
        self.page, self.app.navigator.stale = self.page + 1, True

    def _who(self, ids: Sequence[str]) -> str:
        return self.app.t("waves.size", n=len(ids)) if ids[1:] else self._characters.sheet(ids[0]).name

    def _titled(self, event: Event) -> str:
        if event.kind == "end" or not (parts := self._runs.parts(event)):
            return self.app.t("waves.the_end")
        ids = [part.stream.partition("/")[2] for part in parts]
        title = action_title(self.app.t, self._characters.rules_of(ids[0]), read_action(parts[0]))
        return f"{title} · {self._who(ids)}"

    def _tell(self, text: str, *, color: str | None = None, size: int = 18) -> None:
        """In the strip, since a toast would cover the last row."""
        self._told_until = self.app.now() + TOLD_MS
        self._say(text, color=color, size=size)

    def _say(self, text: str, *, color: str | None = None, size: int = 18) -> None:
        room = self._width - COUNT_WIDTH - 4
        fitted = fitted_size(text, size * self.app.kit.scale, room, lines=2, height=STRIP)
        if assign(self._told, value=text, size=fitted, color=color or self.app.palette.text):
            redraw(self._told, same_size=True)
