"""A scanned creature: one tap, and this phone plays it."""

from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.exchange.codes import SharedCreature
from larpref.exchange.creatures import embodiment, own_sheet
from larpref.game.bestiary import Bestiary
from larpref.game.characters import SHEETS, Characters
from larpref.game.rules import use_rulebook
from larpref.journal import Draft
from larpref.ui import holder
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screen import Screen
from larpref.ui.screens.bestiary.deeds import stored
from larpref.ui.screens.bestiary.parts import creature_card
from larpref.ui.screens.codes import belonging
from larpref.ui.screens.codes.base import Ruled
from larpref.ui.screens.codes.elsewhere import OtherGame
from larpref.ui.screens.sheets.nobody import PEOPLE
from larpref.ui.syncing import may_write, rights_of
from larpref.wording.terms import say


def creature_screen(app: App, shared: SharedCreature) -> Screen:
    return (
        OtherGame(app, shared) if belonging.is_from_elsewhere(app, shared) else CreatureReceived(app, shared)
    )


async def play_here(app: App, id: str) -> None:
    """Opens this holder's own sheet of a stored creature, which is made if need be."""
    creature, rules = stored(app, id)
    shared = SharedCreature(id=id, creature=creature)
    await _play(app, *embodiment(app.service(Characters), app.journal, shared, rules, holder.signer(app)))


async def _play(app: App, sheet_id: str, drafts: list[Draft]) -> None:
    if drafts and not await app.save(*drafts):
        return
    unsaid = holder.role_of(app) is None and not (rights_of(app) or app.journal.streams(PEOPLE))
    role = {holder.ROLE: "crew", holder.ASKED: True} if unsaid else {}
    await holder.keep(app, **{holder.PLAYING: sheet_id, **role})
    app.device.vibrate()
    app.go("/sheets")
    app.go(route_to("play", sheet_id))


class CreatureReceived(Ruled):
    shared: SharedCreature

    def __init__(self, app: App, shared: SharedCreature) -> None:
        super().__init__(app, shared)
        self._bestiary, self._characters = app.service(Bestiary), app.service(Characters)

    def title(self) -> str:
        return self.shared.name or self.shared.creature.name

    def body(self) -> list[ft.Control]:
        kit, t, shared = self.kit, self.t, self.shared
        held = self._bestiary.get(shared.id)
        creature = shared.creature if self._is_news() else held or shared.creature
        keys = []
        if held and self._is_news():
            whole = creature.cut and not held.cut and len(held.briefing) >= len(creature.briefing)
            keys += ["newer", *["whole_kept"] * whole]
        elif shared.edition < self._bestiary.edition(shared.id):
            keys.append("older" if held else "removed")
        if (rights := rights_of(self.app)) and rights.role == "player":
            keys.append("stays_here")
        notes = [kit.banner(" ".join(t(f"codes.creature.{key}") for key in keys), "accent")] if keys else []
        rules = [] if self._adopts_rules() else self.rules_notes(quiet=True)
        return [*notes, *rules, *creature_card(self.app, self.rules, creature)]

    def dock(self) -> list[ft.Control]:
        kit, t, shared = self.kit, self.t, self.shared
        if not (self.playable or self._adopts_rules()):
            label = t("codes.rulebook.switch", name=say(t, self.rules.heading))
            return [*super().dock(), kit.primary(label, self.switch)]
        mine = shared.sheet_id or own_sheet(self._characters, self.app.journal, shared.id, self._who())
        resumed = self._characters.listing(mine) if mine else None
        others = super().dock()
        if resumed and not shared.sheet_id:
            others = [kit.button(t("codes.creature.another"), partial(self._accept, True), icon="add")]
        elif self._is_news() and holder.role_of(self.app) not in ("player", "crew"):
            others = [kit.button(t("sheets.save_template"), self._keep, icon="pets")]
        again = t("codes.creature.resume", name=resumed.name) if resumed and not shared.sheet_id else None
        play = kit.primary(again or t("codes.creature.play"), partial(self._accept, False), icon="play_arrow")
        return [*others, play]

    def _who(self) -> str:
        return holder.signer(self.app)

    def _is_news(self) -> bool:
        return self._bestiary.is_news(self.shared.id, self.shared.creature, self.shared.edition)

    def _adopts_rules(self) -> bool:
        """A phone that has played nothing, under no rules of its own, takes the creature's rulebook."""
        journal = self.app.journal
        blank = not (journal.streams(SHEETS) or journal.streams(PEOPLE) or journal.stored("rules"))
        return blank and self.rules.digest != self.in_force.digest and may_write(self.app, "rules")

    async def _store(self) -> bool:
        app, shared = self.app, self.shared
        await belonging.adopt_game(app, shared)
        # Dated 0, the rulebook never replaces the organisers' choice when this phone is merged.
        adopted = use_rulebook(app.journal, self.rules) if self._adopts_rules() else []
        drafts = [draft._replace(at=0) for draft in adopted]
        drafts += [self._bestiary.copy(shared.id, shared.creature, shared.edition)] * self._is_news()
        return not drafts or await app.save(*drafts)

    async def _keep(self) -> None:
        if await self._store():
            if self._bestiary.get(self.shared.id) is None:
                raise Refusal("bestiary.gone")
            self.app.go(route_to("bestiary", self.shared.id), replace=True)

    async def _accept(self, another: bool) -> None:
        if await self._store():
            app, shared = self.app, self.shared
            shared = shared.but(creature=self._bestiary.get(shared.id) or shared.creature)
            made = embodiment(self._characters, app.journal, shared, self.rules, self._who(), another=another)
            await _play(app, *made)
