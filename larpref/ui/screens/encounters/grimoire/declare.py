"""Panels where an Action is announced, with its Opposition and odds kept in view."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Generic, TypeVar, get_args

import flet as ft

from larpref.errors import Refusal
from larpref.tabletop.grimoire.attack import Attack, MasterStroke, Mode, Strike
from larpref.tabletop.grimoire.defi import Attempt, Contest, Purpose, Trial
from larpref.tabletop.grimoire.dice import Pool
from larpref.tabletop.grimoire.state import Conflict
from larpref.tabletop.grimoire.tables import MAX_OPPOSITION, Region
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.buttons import Button
from larpref.ui.widgets.inputs import Segmented, Stepper

D = TypeVar("D", Attempt, Strike)
Option = tuple[str, str, Action]
"""A button's label, icon and action."""
NAMED_OPPOSITIONS = (6, 8, 10, 12, 14)


class Declaration(Generic[D]):
    """A draft that each control edits. `apart` names who may not contest it."""

    odds_key = "grimoire.roll.defi"

    def __init__(
        self, screen: EncounterScreen[Conflict], name: str, draft: D, apart: Collection[str] = ()
    ) -> None:
        self.screen, self.kit, self.t = screen, screen.kit, screen.t
        self.state = screen.state
        self.name, self.apart = name, {name, *apart}
        self.draft: D = draft
        self.provisos: list[str] = []
        self.preview = self.kit.slot()
        self.buttons: list[Button] = []

    def inputs(self) -> list[ft.Control]:
        raise NotImplementedError

    def trial(self) -> Trial:
        raise NotImplementedError

    def open(self, title: str, submit: str, on_done: Callable[[D], object]) -> None:
        def done() -> object:
            self.trial()
            return on_done(self.draft)

        kit = self.kit
        self.buttons = [
            kit.button(label, action, icon=icon, size=16) for label, icon, action in self.options()
        ]
        self.change()
        controls = (*self.inputs(), kit.grid(self.buttons, 2), self.preview)
        self.screen.app.panel(title, *controls, pinned=[kit.primary(submit, done)])

    def change(self, **changes: Any) -> None:
        kit = self.kit
        self.draft = self.draft.but(**changes)
        for button, (label, _, _) in zip(self.buttons, self.options(), strict=True):
            button.set(label=label)
        try:
            trial = self.trial()
        except Refusal as refusal:
            self.preview.show(kit.banner(refusal.message(self.t), "danger"))
            return
        heading = self.t("grimoire.against", dice=trial.dice, opposition=trial.obstacle.passive)
        chart = self.screen.chart(trial.odds(), self.odds_key)
        self.preview.show(
            kit.card(
                kit.title(heading, size=20, color=kit.palette.accent),
                *map(kit.caption, self.provisos),
                chart,
                padding=10,
            )
        )

    def put(self, field: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{field: value})

    def options(self) -> list[Option]:
        """The buttons under the inputs. They are built once, and only their labels follow the draft."""
        t, contest, tables = self.t, self.draft.contest, self.state.tables
        contested = t("grimoire.uncontested")
        if contest:
            contested = t("grimoire.contested_by", name=contest.name, dice=contest.pool.dice(tables))
        return [
            (
                t("grimoire.dice", dice=self.draft.pool.dice(tables)),
                "casino",
                lambda: self._ask_pool(self.name, self.draft.pool, self.put("pool")),
            ),
            (contested, "shield", self._ask_contest),
        ]

    def opposition(self) -> list[ft.Control]:
        def step(value: int) -> None:
            named.set(value)
            self.change(opposition=value)

        def pick(value: int) -> None:
            stepper.set(value)
            self.change(opposition=value)

        kit, value = self.kit, self.draft.opposition
        options = {each: self.t(f"grimoire.opposition.{each}") for each in NAMED_OPPOSITIONS}
        named: Segmented[int] = kit.segmented(options, value, pick, columns=3)
        stepper: Stepper = kit.stepper(self.t("grimoire.opposition"), value, step, low=1, high=MAX_OPPOSITION)
        return [named, stepper]

    def _ask_pool(self, name: str, pool: Pool, on_pool: Callable[[Pool], None]) -> None:
        def done(chosen: Pool) -> None:
            self.screen.app.close_panel()
            on_pool(chosen)

        self.screen.form(
            self.t("grimoire.dice_of", name=name),
            Pool,
            done,
            prefix="grimoire.pool",
            values=pool.model_dump(),
            preview=lambda chosen: [self.kit.shout(str(chosen.dice(self.state.tables)), size=30)],
        )

    def _ask_contest(self) -> None:
        app, kit, t = self.screen.app, self.kit, self.t

        def pick(name: str | None) -> None:
            app.close_panel()
            contest = self.draft.contest
            if name is None:
                self.change(contest=None)
                return
            pool = contest.pool if contest and contest.name == name else self.state.actor(name).pool
            self._ask_pool(name, pool, lambda chosen: self.change(contest=Contest(name=name, pool=chosen)))

        others = [a.name for a in self.state.combatants if a.able and a.name not in self.apart]
        out_of_turn = isinstance(self.draft, Attempt) and self.draft.place is None
        free = [name for name in others if out_of_turn or self.state.unspent(name)]
        detail = "grimoire.free_contest" if out_of_turn else "grimoire.contest_detail"
        app.panel(
            t("grimoire.contest"),
            kit.caption(t(detail if free else "grimoire.nobody_contests")),
            *(kit.button(t("grimoire.contests", name=name), partial(pick, name)) for name in free),
            kit.button(t("grimoire.nobody"), partial(pick, None)),
        )


class AttemptPanel(Declaration[Attempt]):
    def inputs(self) -> list[ft.Control]:
        purposes = {each: self.t(f"grimoire.purpose.{each}") for each in get_args(Purpose)}
        return [
            self.kit.segmented(purposes, self.draft.purpose, self.put("purpose")),
            self.kit.section(self.t("grimoire.opposition")),
            *self.opposition(),
        ]

    def trial(self) -> Trial:
        return self.draft.trial(self.state)


class StrikePanel(Declaration[Strike]):
    """With `rival`, one side of a Coup de Maître: its target is fixed."""

    odds_key = "grimoire.roll.attack"

    def __init__(self, screen: EncounterScreen[Conflict], name: str, rival: str | None = None) -> None:
        actor = screen.state.actor(name)
        others = [other for other in screen.state.combatants if other is not actor]
        others.sort(key=lambda other: (not actor.opposes(other), not other.able))
        self.rival, self.targets = rival, [other.name for other in others]
        draft = Strike(target=rival or self.targets[0], pool=actor.pool, damage=actor.damage)
        if not rival and (last := _last_strike(screen, name)):
            draft = draft.but(mode=last.mode, metres=last.metres, opposition=last.opposition)
            if any(other.name == last.target and other.able and actor.opposes(other) for other in others):
                draft = draft.but(target=last.target)
        super().__init__(screen, name, draft, [rival] if rival else [])
        self.details = self.kit.slot()
        if rival:
            self.provisos.append(self.t("grimoire.if_wins"))

    def inputs(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self._mode(self.draft.mode)
        modes = {mode: t(f"grimoire.mode.{mode}") for mode in get_args(Mode)}
        controls: list[ft.Control] = [kit.segmented(modes, self.draft.mode, self._mode), self.details]
        if self.rival:
            return controls
        names = {name: name for name in self.targets}
        targets = kit.segmented(names, self.draft.target, self.put("target"), columns=min(3, len(names)))
        return [targets, *controls]

    def trial(self) -> Trial:
        return self.draft.trial(
            self.state, self.name, lands=bool(self.rival) and self.state.tables.stroke_lands
        )

    def options(self) -> list[Option]:
        t, draft = self.t, self.draft
        aim = t("grimoire.aim", region=t(f"grimoire.region.{draft.aim}"))
        more = t("grimoire.damage", modifier=f"{draft.modifier:+}", adjust=f"{draft.adjust:+}")
        return [*super().options(), (aim, "my_location", self._ask_aim), (more, "tune", self._ask_more)]

    def _mode(self, mode: Mode) -> None:
        actor, t = self.state.actor(self.name), self.t
        self.change(mode=mode, damage=actor.shot_damage if mode == "ranged" else actor.damage)
        if mode == "ranged":
            detail = t("grimoire.reach", reach=t(f"grimoire.actor.range.{actor.range}"))
            metres = self.kit.stepper(
                t("grimoire.metres"),
                self.draft.metres,
                self.put("metres"),
                low=5,
                high=45,
                step=5,
                detail=detail,
            )
            self.details.show(metres)
        else:
            self.details.show(*(() if mode == "melee" else self.opposition()))

    def _ask_aim(self) -> None:
        def pick(aim: str) -> None:
            self.screen.app.close_panel()
            self.change(aim=aim)

        aims = {aim: self.t(f"grimoire.region.{aim}") for aim in ("random", "none", *get_args(Region))}
        self.screen.app.panel(
            self.t("grimoire.wound.region"),
            self.kit.caption(self.t("grimoire.aim_detail", aiming=self.state.tables.aiming)),
            self.kit.segmented(aims, self.draft.aim, pick, columns=3),
        )

    def _ask_more(self) -> None:
        def done(strike: Strike) -> None:
            self.screen.app.close_panel()
            self.change(damage=strike.damage, adjust=strike.adjust)

        shown = {"adjust"} if self.draft.mode == "power" else {"adjust", "damage"}
        self.screen.form(
            self.t("grimoire.modifiers"),
            Strike,
            done,
            prefix="grimoire.strike",
            values=self.draft.model_dump(),
            hidden=set(Strike.model_fields) - shown,
        )


def _last_strike(screen: EncounterScreen[Conflict], name: str) -> Strike | None:
    for state, move in screen.encounters.recent(screen.system, screen.id, Attack):
        if move.place < len(state.turns) and state.turns[move.place].actor == name:
            return move.strike
    return None


def attempt(screen: EncounterScreen[Conflict], name: str, place: int | None) -> None:
    draft = Attempt(name=name, place=place, opposition=8, pool=screen.state.actor(name).pool)
    title = screen.t("grimoire.defi_of", name=name)
    AttemptPanel(screen, name, draft).open(title, screen.t("grimoire.to_dice"), screen.perform)


def attack(screen: EncounterScreen[Conflict], place: int) -> None:
    name = screen.state.turns[place].actor
    StrikePanel(screen, name).open(
        screen.t("grimoire.target_of", name=name),
        screen.t("grimoire.to_dice"),
        lambda strike: screen.perform(Attack(place=place, strike=strike)),
    )


def stroke(screen: EncounterScreen[Conflict], place: int) -> None:
    """Ask for the rival if several share the initiative, then for each side's attack."""
    kit, t, turns = screen.kit, screen.t, screen.state.turns
    name = turns[place].actor

    def first(rival: int) -> None:
        title = t("grimoire.stroke_of", name=name, target=turns[rival].actor)
        StrikePanel(screen, name, turns[rival].actor).open(title, t("grimoire.next"), partial(second, rival))

    def second(rival: int, strike: Strike) -> None:
        StrikePanel(screen, strike.target, name).open(
            t("grimoire.stroke_of", name=strike.target, target=name),
            t("grimoire.to_dice"),
            lambda answer: screen.perform(
                MasterStroke(place=place, rival=rival, strike=strike, answer=answer)
            ),
        )

    rivals = {turns[rival].actor: rival for rival in reversed(screen.state.rivals(place))}
    if len(rivals) == 1:
        first(*rivals.values())
    else:
        buttons = (kit.button(other, partial(first, rival)) for other, rival in rivals.items())
        screen.app.panel(t("grimoire.move.MasterStroke"), *buttons)
