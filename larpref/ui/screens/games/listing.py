"""The current game with what can be done to it, then the others."""

from functools import partial

import flet as ft

from larpref.exchange.event_file import write_journal
from larpref.game.collection import Games, Held
from larpref.game.games import Game, close, game_of
from larpref.game.rules import current_rules
from larpref.ui.files import dated_name, save_file
from larpref.ui.holder import sees_private
from larpref.ui.screen import Screen
from larpref.ui.screens.games.moving import move_to
from larpref.ui.syncing import may_write
from larpref.wording.games import dates_text, file_stem
from larpref.wording.terms import say


class GamesScreen(Screen):
    _recovering = False

    def title(self) -> str:
        return self.t("games.title")

    def body(self) -> list[ft.Control]:
        app, kit, t = self.app, self.kit, self.t
        held = app.service(Games).held()
        if not self._recovering and not all(each.known for each in held):
            self._recovering = True
            app.page.run_task(app.handler(self._recover))
        current = next(each for each in held if each.current)
        game = current.game
        rulebook = say(t, current_rules(app.journal).heading)
        lines = [kit.title(game.message(t), size=26)]
        lines.append(kit.caption(" · ".join(filter(None, [dates_text(t, game), rulebook]))))
        controls = [kit.section(t("games.current")), kit.card(*lines, edge=self.palette.accent, spacing=2)]
        if game.closed:
            controls.append(kit.banner(t("games.closed_detail"), icon="lock"))
        elif not game.name:
            controls.append(kit.banner(t("games.name_it"), "accent"))
        actions = (
            ("games.edit", "edit", partial(app.go, "/games/edit")),
            ("games.summary", "print", self._summary),
            ("games.reopen", "lock_open", self._reopen)
            if game.closed
            else ("games.close", "lock", self._ask_close),
            ("games.delete", "delete", partial(self._ask_delete, current)),
        )
        barred = () if may_write(app, "game") else ("games.edit", "games.close", "games.reopen")
        rows = (kit.list_row(t(key), action, icon=icon) for key, icon, action in actions if key not in barred)
        controls.append(kit.column(*rows, spacing=0))
        if others := [each for each in reversed(held) if not each.current]:
            controls += [kit.section(t("games.others")), kit.column(*map(self._row, others), spacing=0)]
        return controls

    def dock(self) -> list[ft.Control]:
        kit, t, go = self.kit, self.t, self.app.go
        new = kit.big(t("games.new"), partial(go, "/games/new"))
        return [kit.grid([new, kit.primary(t("games.edition"), partial(go, "/games/edition"))])]

    def _row(self, held: Held) -> ft.Control:
        game, icon = held.game, "lock" if held.game.closed else "event"
        label = game.message(self.t)
        return self.kit.list_row(label, partial(self._offer, held), detail=self._detail(game), icon=icon)

    def _detail(self, game: Game) -> str:
        return " · ".join(filter(None, [dates_text(self.t, game), self.t("games.closed") * game.closed]))

    def _offer(self, held: Held) -> None:
        kit, t = self.kit, self.t
        self.app.panel(
            held.game.message(t),
            kit.text(t("games.use_detail")),
            kit.button(t("games.delete"), partial(self._ask_delete, held), icon="delete"),
            kit.primary(t("games.use"), partial(self._use, held), icon="login"),
        )

    async def _use(self, held: Held) -> None:
        move_to(self.app, await self.app.service(Games).use(held.key))

    async def _recover(self) -> None:
        await self.app.service(Games).recover()
        self.app.navigator.stale = True

    async def _summary(self) -> None:
        from larpref.exchange.summary import summary_page

        app = self.app
        name = dated_name(app, file_stem(self.t("games.summary.file"), game_of(app.journal)), "html")
        page = summary_page(self.t, app.journal, injuries=sees_private(app))
        await save_file(app, name, page.encode(errors="replace"))

    def _ask_close(self) -> None:
        t = self.t
        self.app.confirm(t("games.close"), t("games.close_detail"), self._close, yes=t("games.close_yes"))

    async def _close(self) -> None:
        app, kit, t = self.app, self.kit, self.t

        async def save() -> None:
            app.close_panel()
            await self._summary()

        if await app.save(close()):
            app.panel(
                t("games.now_closed", name=game_of(app.journal).message(t)),
                kit.text(t("games.summary_detail")),
                kit.primary(t("games.summary_save"), save, icon="print"),
            )

    async def _reopen(self) -> None:
        if await self.app.save(close(closed=False)):
            self.app.toast(self.t("games.reopened", name=game_of(self.app.journal).message(self.t)))

    def _ask_delete(self, held: Held) -> None:
        app, kit, t = self.app, self.kit, self.t
        name = held.game.message(t)
        sure = t("games.delete_sure", name=name)
        ask = partial(app.confirm, t("games.delete"), sure, partial(self._delete, held), danger=True)
        app.panel(
            t("games.delete"),
            kit.banner(t("games.delete_detail", name=name), "danger"),
            kit.big(t("games.delete_for_good"), partial(ask, yes=t("games.delete_yes")), kind="danger"),
            kit.primary(t("games.backup_first"), partial(self._back_up, held), icon="save_alt"),
        )

    async def _back_up(self, held: Held) -> None:
        content = write_journal(await self.app.service(Games).look_at(held.key))
        await save_file(self.app, dated_name(self.app, file_stem("larpref", held.game), "json"), content)

    async def _delete(self, held: Held) -> None:
        journal = await self.app.service(Games).delete(held.key)
        move_to(self.app, journal, self.t("games.deleted", name=held.game.message(self.t)))
