"""A game's name and dates: to change them, or to start a game or a new edition."""

from datetime import date
from functools import partial

import flet as ft

from larpref.game.collection import Games
from larpref.game.games import Game, game_of, parse_day
from larpref.game.rules import current_rules, known_rulebooks
from larpref.rulebook import Rulebook, builtin, builtin_names
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.games.moving import move_to
from larpref.wording.games import day_text, next_name
from larpref.wording.terms import say


class GameForm(Screen):
    """`purpose` is "new", "edition" or "edit"."""

    tabs = False

    def __init__(self, app: App, purpose: str) -> None:
        super().__init__(app)
        current = game_of(app.journal)
        game = {"edit": current, "edition": Game(name=next_name(current.name))}.get(purpose, Game())
        self.purpose, self.private, self.rulebook = purpose, False, current_rules(app.journal).name
        self.texts = {
            "name": game.name,
            "starts": day_text(app.t, game.starts),
            "ends": day_text(app.t, game.ends),
        }
        self.first = dict(self.texts)
        self._fields: dict[str, ft.TextField] = {}

    def title(self) -> str:
        return self.t(f"games.{self.purpose}")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._fields = fields = {
            key: kit.field(t(f"games.field.{key}"), text, on_change=partial(self.texts.__setitem__, key))
            for key, text in self.texts.items()
        }
        for key in ("starts", "ends"):
            fields[key].hint_text, fields[key].keyboard_type = t("games.date_hint"), ft.KeyboardType.DATETIME
        controls: list[ft.Control] = [fields["name"], kit.grid([fields["starts"], fields["ends"]])]
        if self.purpose == "new":
            options = {name: say(t, rules.heading) for name, rules in self._rulebooks().items()}
            choice = kit.segmented(options, self.rulebook, partial(setattr, self, "rulebook"), columns=1)
            controls += [
                kit.section(t("games.rulebook")),
                choice,
                kit.banner(t("games.new_detail"), "accent"),
            ]
        elif self.purpose == "edition":
            keep = partial(setattr, self, "private")
            controls += [
                kit.banner(t("games.carried", name=game_of(self.app.journal).message(t)), "good"),
                kit.banner(t("games.reset"), "accent", icon="restart_alt"),
                kit.switch(t("games.private"), self.private, keep, detail=t("games.private_detail")),
            ]
        return controls

    def dock(self) -> list[ft.Control]:
        label = self.t("games.save" if self.purpose == "edit" else "games.start")
        return [self.kit.primary(label, self._save, icon="check")]

    def refresh(self) -> None:
        """What is being typed stays."""

    def unsaved(self) -> bool:
        return self.texts != self.first

    def _rulebooks(self) -> dict[str, Rulebook]:
        """Those of the app, and those that the organisers made for this game, without its house rules."""
        own = {rules.name: rules.usual for rules in known_rulebooks(self.app.journal)}
        return {name: builtin(name) for name in builtin_names()} | own

    def _day(self, key: str) -> date | None:
        return parse_day(self._fields[key].value)

    async def _save(self) -> None:
        from larpref.game.carrying import start_game

        app, games, name = self.app, self.app.service(Games), self._fields["name"].value
        starts, ends = self._day("starts"), self._day("ends")
        if self.purpose == "edit":
            if await app.save(games.describe(name, starts, ends)):
                self.settled = True
                app.back()
            return
        rules = self._rulebooks().get(self.rulebook) if self.purpose == "new" else None
        carry = self.purpose == "edition"
        move_to(
            app, await start_game(games, name, starts, ends, rules=rules, carry=carry, private=self.private)
        )
