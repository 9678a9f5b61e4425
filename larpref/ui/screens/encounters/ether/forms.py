"""The panels that ask for a move's inputs. Each offers only what the fighter can use."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.tabletop.ether import rules
from larpref.tabletop.ether.actions import ChangePosture, free_ways
from larpref.tabletop.ether.checks import Confrontation, Rolled
from larpref.tabletop.ether.combat import Attack
from larpref.tabletop.ether.health import Damage
from larpref.tabletop.ether.roster import Adjust, Edit, Join, SetRulings, recruit
from larpref.tabletop.ether.state import Encounter, Fighter, Rulings, Sheet
from larpref.tabletop.play import Move
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.form import UNCHOSEN, Choices, Form

FIELDS = "ether.field"
LUCK = ("modifier", "bol", "twice")


class Forms:
    def __init__(self, screen: EncounterScreen[Encounter]) -> None:
        self.screen, self.t, self.kit = screen, screen.t, screen.kit

    @property
    def state(self) -> Encounter:
        return self.screen.state

    def plain(self, move: type[Move], who: str, choices: Choices | None = None, **values: Any) -> None:
        """A move without a roll."""
        self.screen.form(
            self._title(move, who),
            move,
            self.screen.perform,
            prefix=FIELDS,
            values={"who": who, **values},
            hidden=("who",),
            choices=choices,
        )

    def rolled(
        self,
        move: type[Rolled],
        who: str,
        choices: Choices | None = None,
        hidden: Collection[str] = (),
        **values: Any,
    ) -> None:
        """What is attempted comes first, then the modifier and points, then the odds that they give."""
        fighter = self.state.get(who)
        twice = {
            "once": True,
            "destin": fighter.destin,
            "manque": fighter.manque,
            "cancelled": fighter.destin and fighter.manque,
        }
        offered = self._options("twice", [way for way, held in twice.items() if held])
        hidden = {"who", *hidden}
        if not fighter.bol:
            hidden.add("bol")
        if len(offered) == 1:
            hidden.add("twice")
        fields = [name for name in move.model_fields if name not in hidden]
        rival = [name for name in fields if name.startswith("rival")]
        first = [name for name in fields if name not in (*LUCK, *rival)]
        values |= {"who": who} if "who" in move.model_fields else {}
        form = Form(self.screen.app, move, FIELDS, values, {"twice": offered, **(choices or {})}, None)
        controls: list[ft.Control] = []
        for group in (first, [name for name in fields if name in LUCK], rival):
            controls += form.controls(move.model_fields.keys() - set(group))[:-1]
        form.preview = self._odds
        go = self.kit.primary(self.t("table.submit"), lambda: self.screen.perform(form.read()))
        self.screen.app.panel(
            self._title(move, who), *controls, *form.controls(move.model_fields), pinned=[go]
        )

    def attack(self, who: str) -> None:
        fighter = self.state.get(who)
        kinds = ["shot", "aimed"] if fighter.weapon != "melee" else []
        kinds += ["simple", "complex"] if rules.has_melee_weapon(fighter) else []
        choices = {"target": self._others(fighter), "kind": self._options("kind", kinds)}
        self.rolled(Attack, who, choices, (), **self._going_on(fighter))

    def _going_on(self, fighter: Fighter) -> dict[str, str]:
        """The fighter's last kind of attack, and last opponent while standing. Never an ally."""
        screen = self.screen
        foes = [f for f in self.state.fighters if f.side != fighter.side and f.condition != "dead"]
        attacks = (move for _, move in screen.encounters.recent(screen.system, screen.id, Attack))
        last = next((move for move in attacks if move.who == fighter.name), None)
        values: dict[str, str] = {"kind": last.kind} if last else {}
        if not foes:
            values["target"] = UNCHOSEN
        elif last and any(foe.name == last.target and foe.condition == "standing" for foe in foes):
            values["target"] = last.target
        return values

    def confront(self, who: str) -> None:
        fighters = [fighter for fighter in self.state.fighters if fighter.name != who]
        useful = {
            "rival_bol": any(fighter.bol for fighter in fighters),
            "rival_twice": any(fighter.destin or fighter.manque for fighter in fighters),
        }
        hidden = [name for name, shown in useful.items() if not shown]
        self.rolled(Confrontation, who, {"rival": self._others(self.state.get(who))}, hidden)

    def posture(self, who: str) -> None:
        fighter = self.state.get(who)
        ways = [*free_ways(self.state, fighter), "action"]
        postures = [posture for posture in rules.POSTURE_MODIFIERS if posture != fighter.posture]
        choices = {"how": self._options("how", ways), "posture": self._options("posture", postures)}
        self.plain(ChangePosture, who, choices, how=ways[0])

    def adjust(self, who: str) -> None:
        fighter = self.state.get(who)
        self.plain(Adjust, who, **fighter.model_dump(include=set(Adjust.model_fields)))

    def damage(self) -> None:
        if (blow := self.state.blow) is None:
            raise Refusal("ether.no.pending")
        self.screen.form(
            self._title(Damage, blow.target),
            Damage,
            self.screen.perform,
            prefix=FIELDS,
            values={"armour": self.state.get(blow.target).armour},
            preview=lambda move: [
                self.kit.shout(self.t("ether.ui.loss", n=move.points(self.state)), size=36)
            ],
        )

    def join(self) -> None:
        side = self.state.fighters[-1].side if self.state.fighters else "players"
        self._sheet(self.t("ether.move.Join"), {"side": side}, lambda sheet: Join(fighter=recruit(sheet)))

    def edit(self, who: str) -> None:
        values = dict(self.state.get(who).sheet())
        self._sheet(self._title(Edit, who), values, lambda sheet: Edit(who=who, sheet=sheet))

    def rulings(self) -> None:
        self.screen.form(
            self.t("ether.move.SetRulings"),
            Rulings,
            lambda rulings: self.screen.perform(SetRulings(rulings=rulings), quiet=True),
            prefix="ether.ruling",
            values=dict(self.state.rulings),
        )

    def _sheet(self, title: str, values: Mapping[str, Any], move: Callable[[Sheet], Move]) -> None:
        def done(sheet: Sheet) -> object:
            risky = sheet.preloaded and sheet.weapon == "couleuvrine"
            return self.screen.perform(move(sheet), quiet=not risky)

        self.screen.form(title, Sheet, done, prefix=FIELDS, values=values)

    def _odds(self, move: Rolled) -> Sequence[ft.Control]:
        roll = move.roll(self.state)
        if roll is None:
            return [self.kit.caption(self.t("ether.ui.no_roll"))]
        return [self.kit.caption(self.t(roll.key, **roll.values)), self.screen.chart(roll.odds(), roll.key)]

    def _others(self, fighter: Fighter) -> dict[str, str]:
        """The living, standing opponents first."""
        others = [f for f in self.state.fighters if f.name != fighter.name and f.condition != "dead"]
        if not others:
            raise Refusal("ether.no.self")
        others.sort(key=lambda other: (other.side == fighter.side, other.condition != "standing"))
        return {other.name: other.name for other in others}

    def _options(self, field: str, values: Sequence[str]) -> dict[str, str]:
        return {value: self.t(f"{FIELDS}.{field}.{value}") for value in values}

    def _title(self, move: type[Move], who: str) -> str:
        return f"{self.t(f'ether.move.{move.__name__}')} · {who}"
