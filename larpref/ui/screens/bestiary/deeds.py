"""What can be done with a stored creature, from its page or beside its editor."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.bestiary import Bestiary, Creature
from larpref.game.characters import Characters
from larpref.game.rules import current_rules, rules_named
from larpref.names import unused_name
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.sheets.create import MAX_BAND
from larpref.ui.screens.sheets.names import copies


def stored(app: App, id: str) -> tuple[Creature, Rulebook]:
    """A creature, and the rules that it is played under here."""
    if (creature := app.service(Bestiary).get(id)) is None:
        raise Refusal("bestiary.gone")
    if (rules := rules_named(app.journal, creature.sheet.rulebook)) is None:
        raise Refusal("update.rulebook", name=creature.sheet.rulebook)
    return creature, rules


class Deeds:
    """`edit` opens the editor on a creature's id. `gone` follows its deletion."""

    def __init__(self, app: App, id: str, edit: Callable[[str], object], gone: Callable[[], object]) -> None:
        self.app, self.id, self._edit, self._gone = app, id, edit, gone

    def others(self) -> list[tuple[str, str, Callable[[], object]]]:
        """A label, an icon and an action for each, but putting in play."""
        t, go = self.app.t, self.app.go
        return [
            (t("bestiary.code"), "qr_code_2", partial(go, route_to("codes", "creature", self.id))),
            (t("menu.massacre"), "balance", partial(go, route_to("massacre", "creature", self.id))),
            (t("sheets.duplicate"), "content_copy", self.duplicate),
            (t("common.delete"), "delete", self.ask_removal),
        ]

    def ask_how_many(self) -> None:
        app, kit, t = self.app, self.app.kit, self.app.t

        async def spawn() -> None:
            creature, rules = stored(app, self.id)
            sheet = creature.embodied(self.id, rules)
            if await app.save(*copies(app.service(Characters), rules, sheet, count.value)):
                app.go("/sheets")

        async def play() -> None:
            from larpref.ui.screens.codes.creature import play_here

            await play_here(app, self.id)

        count = kit.stepper(t("sheets.count"), 1, low=1, high=MAX_BAND)
        creature, rules = stored(app, self.id)
        controls: list[ft.Control] = [kit.button(t("bestiary.play_myself"), play, icon="person"), count]
        if rules.name != current_rules(app.journal).name:
            controls.insert(0, kit.banner(t("sheets.under", rulebook=rules.name), icon="menu_book"))
        app.panel(creature.name, *controls, kit.primary(t("sheets.spawn"), spawn))

    async def duplicate(self) -> None:
        bestiary, (creature, rules) = self.app.service(Bestiary), stored(self.app, self.id)
        taken = [each.name for each in bestiary.creatures(rules).values()]
        name = unused_name(self.app.t("bestiary.copy_name", name=creature.name[:60]), taken)
        id, draft = bestiary.save(creature.but(sheet=creature.sheet.but(name=name)))
        if await self.app.save(draft):
            self._edit(id)

    def ask_removal(self) -> None:
        app, t, name = self.app, self.app.t, stored(self.app, self.id)[0].name

        async def remove() -> None:
            if await app.save(app.service(Bestiary).remove(self.id)):
                self._gone()
                app.toast(t("bestiary.removed", name=name))

        app.confirm(name, t("bestiary.remove"), remove, yes=t("common.delete"), danger=True)
