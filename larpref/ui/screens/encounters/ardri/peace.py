"""One character's moves outside combat. Only those that make sense just now are offered."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import flet as ft

from larpref.tabletop.ardri import care, research, social, trials
from larpref.tabletop.ardri.model import Encounter
from larpref.tabletop.play import Move, NeedsRoll, run
from larpref.ui.screens.encounters.ardri.peace_status import status
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.wording.tabletop import worded

REPEATED = (social.Argue, research.Research)
REMEMBERED = {"domaine", "talent", "path", "subject"}
_last: WeakKeyDictionary[EncounterScreen[Encounter], dict[tuple[str, type[Move]], dict[str, Any]]] = (
    WeakKeyDictionary()
)


def open_menu(screen: EncounterScreen[Encounter], name: str) -> None:
    kit, menu = screen.kit, Menu(screen, name)
    groups = {
        "care": menu.care(),
        "words": menu.words(),
        "research": menu.research(),
        "soul": menu.soul(),
        "marks": menu.marks(),
    }
    controls: list[ft.Control] = [
        kit.text(line, size=15, color=screen.palette.warning)
        for line in status(screen.t, menu.state, menu.who)
    ]
    for key, buttons in groups.items():
        if buttons:
            controls += [kit.section(screen.t(f"ardri_peace.menu.{key}")), kit.grid(buttons, 2)]
    screen.app.panel(name, *controls)


def _named(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


class Menu:
    """Each group's method gives its buttons."""

    def __init__(self, screen: EncounterScreen[Encounter], name: str) -> None:
        self.screen = screen
        self.state = screen.state
        self.who = self.state.get(name)
        self.living = _named(each.name for each in self.state.characters if each.status != "dead")
        self.awake = [each for each in self.state.characters if each.status == "conscious"]
        self.pnj = _named(each.name for each in self.awake if not each.pj)
        self.anyone: dict[str | None, str] = {name: name for name in self.pnj}
        self.anyone[None] = screen.t("ardri_peace.form.other")
        self.alive = self.who.status != "dead"
        self.speaks = self.who.pj and self.who.status == "conscious"

    def care(self) -> list[ft.Control]:
        who, buttons = self.who, []
        if self.alive and (who.legeres.missing or who.graves.missing):
            wound = "graves" if who.fresh("graves") or not who.legeres.missing else "legeres"
            buttons.append(self._form(care.FirstAid, "healing", wound=wound))
        if who.pj and care.just_died(self.state, who):
            buttons.append(self._form(care.Revive, "monitor_heart", handicapped=who.traces.maimed))
        buttons += self._celestial()
        if self.alive and care.pains(who):
            buttons.append(self._direct(care.Herbs(name=who.name), "eco"))
        if care.owes_rest(who):
            buttons.append(self._direct(care.CutRest(name=who.name), "directions_run"))
        party = tuple(each.name for each in self.state.characters if each.pj == who.pj)
        return [*buttons, self._form(care.PassTime, "bedtime", choices={"party": self.living}, party=party)]

    def _celestial(self) -> list[ft.Control]:
        """A PJ heals anyone. The form opens on this character as the patient if hurt, and as the healer."""
        name, healers = self.who.name, [each for each in self.awake if each.pj]
        hurt = (each.name for each in self.state.characters if each.legeres.missing or each.fatigue.missing)
        targets = _named(each for each in hurt if each in self.living)
        if not (healers and targets and (self.speaks or name in targets)):
            return []
        healers.sort(key=lambda each: not each.esprit)
        choices = {"name": _named(each.name for each in healers), "target": targets}
        return [self._form(care.CelestialCare, "auto_awesome", choices=choices, target=name)]

    def words(self) -> list[ft.Control]:
        buttons, debate = [], self.state.debate
        if self.speaks:
            if self.pnj:
                target = debate[1] if debate else None
                buttons.append(self._form(social.Argue, "forum", choices={"target": self.pnj}, target=target))
            buttons.append(self._form(social.Ask, "chat_bubble_outline"))
            buttons.append(self._form(social.Renown, "military_tech", choices={"audience": self.anyone}))
        return [*buttons, self._direct(social.EndDebate(), "handshake")] if debate else buttons

    def research(self) -> list[ft.Control]:
        if not self.speaks:
            return []
        opening = self._form(research.OpenInquiry, "add")
        if not self.state.inquiries:
            return [opening]
        choices = {"subject": _named(each.subject for each in self.state.inquiries)}
        hidden = () if any(each.barred for each in self.state.inquiries) else ("elsewhere",)
        return [
            self._form(research.Research, "search", choices=choices, hidden=hidden),
            opening,
            self._form(research.DropInquiry, "close", choices=choices),
        ]

    def soul(self) -> list[ft.Control]:
        who, state, buttons = self.who, self.state, []
        if self.alive and who.pj:
            buttons.append(self._form(trials.DefendSoul, "shield_moon", choices={"creature": self.anyone}))
        if who.pj and who.ame.left and (self.alive or care.just_died(state, who)):
            buttons.append(self._form(trials.SpendSoul, "flare"))
        lost = _named(
            each.name
            for each in state.characters
            if each.pj and each.ame.spent and care.just_died(state, each)
        )
        if self.speaks and lost:
            buttons.append(self._form(trials.GiveSoul, "volunteer_activism", choices={"target": lost}))
        if who.status == "conscious" and who.ame.missing:
            party = _named(each.name for each in self.awake if each.ame.missing)
            buttons += [self._form(trials.Pray, "church")] if who.pj else []
            buttons.append(
                self._form(trials.Lament, "music_note", choices={"party": party}, party=(who.name,))
            )
        return buttons

    def marks(self) -> list[ft.Control]:
        who = self.who
        buttons = [self._form(trials.Shock, "bolt")] if self.speaks else []
        if self.alive:
            buttons += [self._form(trials.Handicap, "personal_injury"), self._form(trials.Ailment, "sick")]
        if burdens := _named(trials.burdens(who)):
            buttons.append(self._form(trials.Relieve, "medication", choices={"label": burdens}))
        if self.alive and who.pj:
            buttons.append(self._direct(trials.Wretched(name=who.name), "casino"))
        if trials.is_wretched(who):
            buttons.append(self._direct(trials.Redeem(name=who.name), "wb_sunny"))
        return buttons

    def _title(self, kind: type[Move]) -> str:
        return self.screen.t(f"ardri.move.{kind.__name__}")

    def _direct(self, move: Move, icon: str) -> ft.Control:
        perform = partial(self.screen.perform, move)
        return self.screen.kit.button(self._title(type(move)), perform, icon=icon, size=18)

    def _form(
        self,
        kind: type[Move],
        icon: str,
        *,
        choices: Mapping[str, Mapping[Any, str]] | None = None,
        hidden: tuple[str, ...] = (),
        **values: object,
    ) -> ft.Control:
        """A move that is made again and again opens with the character's last talent and approach."""
        screen, name = self.screen, self.who.name
        last = _last.setdefault(screen, {})
        if "name" in kind.model_fields:
            values["name"] = name

        async def done(move: Move) -> None:
            if kind in REPEATED:
                last[name, kind] = move.model_dump(include=REMEMBERED)
            await screen.perform(move)

        def ask() -> None:
            screen.form(
                self._title(kind),
                kind,
                done,
                prefix="ardri_peace.form",
                values={**last.get((name, kind), {}), **values},
                hidden=hidden if "name" in (choices or ()) else ("name", *hidden),
                choices=choices,
                preview=self._preview,
            )

        return screen.kit.button(self._title(kind), ask, icon=icon, size=18)

    def _preview(self, move: Move) -> list[ft.Control]:
        """The roll to come with its seuil, or what the move will do if it needs none."""
        screen = self.screen
        try:
            return screen.explain(run(screen.state, move).steps)
        except NeedsRoll as need:
            return [screen.kit.text(worded(screen.t, need.key, need.values), bold=True)]
