"""What the verdict and the scratch target share: a call put together by taps or typed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.errors import Refusal
from larpref.game.rules import current_rules
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.effects import usual_duration
from larpref.larp.phrase import Phrase
from larpref.larp.scene import Scene
from larpref.larp.sheet import Sheet
from larpref.ui.screen import Screen
from larpref.ui.screens.referee.keys import Keys
from larpref.ui.screens.referee.situation import Situation
from larpref.ui.widgets.buttons import SMALL
from larpref.ui.widgets.inputs import Segmented
from larpref.wording.terms import capital, say
from larpref.wording.trials import example_target

if TYPE_CHECKING:
    from larpref.ui.app import App

PLACES_IN_VIEW = 4
"""In a game with no combat clock, this many places or fewer take the room of its switch."""


class Composer(Screen):
    """Subclasses give `answer`, which is shown again whenever the call or the target changes."""

    def __init__(self, app: App, call: Call) -> None:
        super().__init__(app)
        self.rules = current_rules(app.journal)
        self.begin(call)

    def begin(self, call: Call) -> None:
        self.call, self.phrase = call, Phrase(self.rules, call.text(self.rules))
        self.unread: Refusal | None = None
        self.on: str | None = None
        self.circumstances: tuple[str, ...] = ()
        self.from_caster = False
        self.target = example_target(self.t, self.rules)
        self.named_in = self.t
        self.now = self.app.now()
        """Time stands still for the target."""

    @property
    def blow(self) -> Blow:
        return Blow(
            call=self.call, on=self.on, circumstances=self.circumstances, from_caster=self.from_caster
        )

    @property
    def scene(self) -> Scene:
        return Scene(self.rules, self.call, self.target, on=self.on, circumstances=self.circumstances)

    def answer(self) -> list[ft.Control]:
        raise NotImplementedError

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.follow_rules()
        self.follow_language()
        self.field = kit.field(
            t("referee.type"), self.phrase.text, on_change=self.read, expand=True, autocorrect=False
        )
        self.shown = kit.slot(*self._content(), spacing=6)
        clear = kit.icon_button("backspace_outlined", t("referee.clear"), self.clear)
        self.combat: Segmented[bool] | None = None
        self.place: Segmented[str | None] | None = None
        if self.rules.combat:
            states = {False: capital(t("referee.calm")), True: capital(t("referee.fighting"))}
            self.combat = kit.segmented(states, self.target.in_combat, self.set_combat)
        elif 1 < len(self.rules.places) <= PLACES_IN_VIEW:
            self.place = kit.segmented(self.places(), self.on, self.aim)
        switches = [switch for switch in (self.combat, self.place) if switch]
        for button in (button for switch in switches for button in switch.buttons.values()):
            button.box.height = SMALL
        return [kit.column(kit.row(self.field, clear, spacing=2), *switches, self.shown, spacing=6)]

    def dock(self) -> list[ft.Control]:
        self.follow_rules()
        self.keys = Keys(self, Situation(self))
        return self.keys.controls

    def refresh(self) -> None:
        if self.follow_rules():
            self.rebuild()
            return
        self.shown.show(*self._content())
        self.keys.refresh()
        if self.combat:
            self.combat.set(self.target.in_combat)
        if self.place:
            self.place.set(self.on)

    def renew(self) -> None:
        """Shows a new answer, from its top."""
        self.refresh()
        self.scroll_to_top()

    def read(self, text: str) -> None:
        self.phrase = Phrase(self.rules, text)
        if isinstance(reading := self.phrase.reading, Refusal):
            self.unread = reading
        else:
            if Scene(self.rules, reading).wears != self.scene.wears:
                self.on = None
            self.call, self.unread = reading, None
        self.renew()

    def write(self, phrase: Phrase) -> None:
        """What a button does: it changes the text, which is then read as if it had been typed."""
        self.kit.set(self.field, value=phrase.text)
        self.read(phrase.text)

    def clear(self) -> None:
        self.on, self.circumstances, self.from_caster = None, (), False
        self.write(Phrase(self.rules))

    def follow_rules(self) -> bool:
        """Whether they have changed. Under another rulebook, the call and the target start afresh."""
        old, self.rules = self.rules, current_rules(self.app.journal)
        if self.rules == old:
            return False
        if self.rules.digest == old.digest:
            self.phrase = Phrase(self.rules, self.phrase.text)
        else:
            self.begin(Call())
        return True

    def follow_language(self) -> None:
        """The example's own names change with the language. Those that the user gave do not."""
        if self.named_in != self.t:
            old, new = example_target(self.named_in, self.rules), example_target(self.t, self.rules)
            items = {a.name: b.name for a, b in zip(old.items, new.items, strict=True)}
            self.rename({old.name: new.name, **items})
            self.named_in = self.t

    def rename(self, names: dict[str, str]) -> None:
        self.target, self.on = renamed(self.target, names), self.on and names.get(self.on, self.on)

    def aim(self, on: str | None) -> None:
        self.on = on
        self.renew()

    def set_combat(self, on: bool) -> None:
        combat = self.rules.combat
        self.retarget(combat_ends=self.now + combat.lasts * 1000 if on and combat else None)

    def retarget(self, **changes: object) -> None:
        self.target = self.target.but(**changes)
        self.renew()

    def durations(self) -> list[ft.Control]:
        """A chip for each duration that the rulebook gives the effect called, in a game that shouts them."""
        scene = self.scene
        if len(scene.effects) != 1:
            return []
        from larpref.larp.effect_figures import every_duration
        from larpref.ui.screens.referee.effects import GAP, duration_chips

        row, fighting = scene.effects[0], self.target.in_combat or scene.damage > 0
        called = self.call.seconds(row.key) or usual_duration(row, self.rules, in_combat=fighting)
        chips = duration_chips(
            self.kit,
            every_duration(row, self.rules),
            lambda seconds: self.write(self.phrase.lasting(seconds)),
            called,
            size=18,
        )
        return [self.kit.grid([*chips.values()], min(6, len(chips)), spacing=GAP)] if chips else []

    def places(self) -> dict[str | None, str]:
        """The first is the one that goes without saying."""
        rows = list(self.rules.places.values())
        places: dict[str | None, str] = {row.key: say(self.t, row.title) for row in rows[1:]}
        return {None: say(self.t, rows[0].title) if rows else self.t("referee.body"), **places}

    def objects(self) -> dict[str | None, str]:
        """What may be struck besides the target's body."""
        items: dict[str | None, str] = {item.name: item.name for item in self.target.items}
        return {self.rules.armour: self.t("larp.field.armour"), **items} if self.rules.armour else items

    def _content(self) -> list[ft.Control]:
        if self.unread:
            from larpref.ui.screens.referee.unread import unread

            return unread(self.app, self.phrase, self.unread, self.write)
        if self.scene.needs_target:
            buttons = [self.kit.big(label, partial(self.aim, on)) for on, label in self.objects().items()]
            return [self.kit.title(self.t("referee.what_struck"), size=30), self.kit.grid(buttons, 3)]
        return self.answer()


def renamed(sheet: Sheet, names: dict[str, str]) -> Sheet:
    items = tuple(item.but(name=names.get(item.name, item.name)) for item in sheet.items)
    return sheet.but(name=names.get(sheet.name, sheet.name), items=items)
