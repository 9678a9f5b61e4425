"""What the verdict and the scratch target share: a call put together by taps or typed."""

from __future__ import annotations

from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

import flet as ft

from larpref.errors import Refusal
from larpref.game.rules import current_rules
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits
from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.sheet import Sheet
from larpref.rulebook.values import MAX_NUMBER
from larpref.transitional import ARMOUR, HEAD, Phrase
from larpref.ui.screen import Screen
from larpref.ui.widgets.buttons import SMALL
from larpref.wording.larp import capital, duration
from larpref.wording.verdict import example_target

if TYPE_CHECKING:
    from larpref.ui.app import App

DOCKED = 7
"""How many of the keyword table's first qualifiers have a button of their own."""
WIDTHS = (9, 11, 9, 11)
"""The columns' shares: « temporaire » and « vampirique » need the wider ones on a small phone."""


class Composer(Screen):
    """Subclasses give `answer`, which is shown again whenever the call or the target changes."""

    def __init__(self, app: App, call: Call) -> None:
        super().__init__(app)
        self.call, self.phrase = call, Phrase(str(call))
        self.unread: Refusal | None = None
        self.on: str | None = None
        self.from_caster = False
        self.target = example_target(self.t)
        self.named_in = self.t
        self.now = app.now()
        """Time stands still for the target."""

    @property
    def rules(self) -> HouseRules:
        return current_rules(self.app.journal)

    @property
    def blow(self) -> Blow:
        return Blow(call=self.call, on=self.on, from_caster=self.from_caster)

    def answer(self) -> list[ft.Control]:
        raise NotImplementedError

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.follow_language()
        self.field = kit.field(
            t("referee.type"), self.phrase.text, on_change=self.read, expand=True, autocorrect=False
        )
        self.shown = kit.slot(*self._content(), spacing=6)
        clear = kit.icon_button("backspace_outlined", t("referee.clear"), self.clear)
        states = {False: capital(t("referee.calm")), True: capital(t("referee.fighting"))}
        self.combat = kit.segmented(states, self.target.in_combat, self.set_combat)
        for button in self.combat.buttons.values():
            button.box.height = SMALL
        return [kit.column(kit.row(self.field, clear, spacing=2), self.combat, self.shown, spacing=6)]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.keys = {
            key: kit.big(
                capital(key), partial(self.toggle, key), size=17, selected=key in self.phrase.keywords
            )
            for key in list(QUALIFIERS)[:DOCKED]
        }
        self.others = kit.big(t("referee.others"), self.pick_qualifier, size=17, selected=self._has_other())
        self.number = kit.numeral(self._damage(), size=30, width=36, text_align=ft.TextAlign.CENTER)
        self.effect = kit.button(
            t("referee.effect"), self.pick_effect, size=18, expand=True, selected=self._has_effect()
        )
        self.options = kit.button(
            t("referee.options"), self.pick_options, size=18, expand=True, selected=self._has_options()
        )
        less = kit.button(
            "", partial(self.add, -1), icon="remove", name=t("referee.less"), width=60, repeats=True
        )
        more = kit.button(
            "", partial(self.add, 1), icon="add", name=t("referee.more"), width=60, repeats=True
        )
        tools = kit.row(less, self.number, more, self.effect, self.options, spacing=5)
        buttons = [*self.keys.values(), self.others]
        grid = kit.grid(buttons, len(WIDTHS), spacing=5)
        for button, width in zip(buttons, cycle(WIDTHS)):
            button.expand = width
        return [kit.column(grid, tools, spacing=5)]

    def refresh(self) -> None:
        self.shown.show(*self._content())
        for key, button in self.keys.items():
            button.set(selected=key in self.phrase.keywords)
        self.others.set(selected=self._has_other())
        self.effect.set(selected=self._has_effect())
        self.combat.set(self.target.in_combat)
        self.options.set(selected=self._has_options())
        self.kit.set(self.number, value=str(self._damage()))

    def renew(self) -> None:
        """Shows a new answer, from its top."""
        self.refresh()
        self.scroll_to_top()

    def read(self, text: str) -> None:
        self.phrase = Phrase(text)
        if isinstance(reading := self.phrase.reading, Refusal):
            self.unread = reading
        else:
            if reading.breaks != self.call.breaks:
                self.on = None
            self.call, self.unread = reading, None
        self.renew()

    def write(self, phrase: Phrase) -> None:
        """What a button does: it changes the text, which is then read as if it had been typed."""
        self.kit.set(self.field, value=phrase.text)
        self.read(phrase.text)

    def clear(self) -> None:
        self.on, self.from_caster = None, False
        self.write(Phrase())

    def toggle(self, key: str) -> None:
        self.write(self.phrase.toggling(key))

    def add(self, points: int) -> None:
        self.write(self.phrase.with_number(max(0, min(MAX_NUMBER, self._damage() + points))))

    def follow_language(self) -> None:
        """The example's own names change with the language. Those that the user gave do not."""
        if self.named_in != self.t:
            old, new = example_target(self.named_in), example_target(self.t)
            items = {a.name: b.name for a, b in zip(old.items, new.items, strict=True)}
            self.rename({old.name: new.name, **items})
            self.named_in = self.t

    def rename(self, names: dict[str, str]) -> None:
        self.target, self.on = renamed(self.target, names), self.on and names.get(self.on, self.on)

    def pick_qualifier(self) -> None:
        def pick(key: str) -> None:
            self.app.close_panel()
            self.toggle(key)

        buttons = [
            self.kit.big(
                capital(" / ".join((key, *QUALIFIERS[key].variants))),
                partial(pick, key),
                size=18,
                selected=key in self.phrase.keywords,
            )
            for key in list(QUALIFIERS)[DOCKED:]
        ]
        self.app.panel(self.t("referee.qualifiers"), self.kit.grid(buttons, 3))

    def pick_effect(self) -> None:
        def pick(key: str) -> None:
            self.app.close_panel()
            self.write(self.phrase.choosing(key))

        kit, controls = self.kit, list[ft.Control]()
        for family in ("mental", "physique"):
            buttons = [
                kit.button(capital(key), partial(pick, key), size=16, selected=key in self.phrase.keywords)
                for key, row in EFFECTS.items()
                if row.family == family
            ]
            controls += [kit.section(self.t(f"referee.effects.{family}")), kit.grid(buttons, 3, spacing=4)]
        self.app.panel(self.t("referee.effect"), *controls)

    def pick_options(self) -> None:
        kit, t = self.kit, self.t
        self.app.panel(
            t("referee.options"),
            kit.section(t("referee.struck")),
            kit.segmented({None: t("referee.body"), **self._places()}, self.on, self.aim, columns=3),
            kit.switch(t("referee.from_caster"), self.from_caster, self.set_caster),
            kit.switch(t("referee.metal_helmet"), self.target.helmet == "metal", self.set_helmet),
            kit.primary(t("referee.done"), self.app.close_panel),
        )

    def aim(self, on: str | None) -> None:
        self.on = on
        self.renew()

    def set_caster(self, on: bool) -> None:
        self.from_caster = on
        self.renew()

    def set_combat(self, on: bool) -> None:
        self.retarget(combat_ends=self.now + self.rules.combat_end_s * 1000 if on else None)

    def set_helmet(self, on: bool) -> None:
        self.retarget(helmet="metal" if on else None)

    def retarget(self, **changes: object) -> None:
        self.target = self.target.but(**changes)
        self.renew()

    def durations(self) -> list[ft.Control]:
        """A button for each legal duration of the effect called, if it has any."""
        rows = [EFFECTS[key] for key in self.call.effects]
        if len(rows) != 1 or not rows[0].timed:
            return []
        fighting = self.target.in_combat or self.call.damage > 0
        base, most = duration_limits(rows[0], self.rules, in_combat=fighting)
        called = self.call.seconds(rows[0].key) or base
        options = {seconds: duration(seconds) for seconds in range(base, max(base, most) + 1, base)[:6]}
        return [self.kit.segmented(options, called, lambda seconds: self.write(self.phrase.lasting(seconds)))]

    def _content(self) -> list[ft.Control]:
        if self.unread:
            from larpref.ui.screens.referee.unread import unread

            return unread(self.app, self.phrase, self.unread, self.write)
        if self.call.needs_target and self.on is None:
            places = {on: label for on, label in self._places().items() if on != HEAD}
            buttons = [self.kit.big(label, partial(self.aim, on)) for on, label in places.items()]
            return [self.kit.title(self.t("referee.what_struck"), size=30), self.kit.grid(buttons, 3)]
        return self.answer()

    def _places(self) -> dict[str | None, str]:
        items: dict[str | None, str] = {item.name: item.name for item in self.target.items}
        return {HEAD: self.t("referee.head"), ARMOUR: self.t("larp.field.armour"), **items}

    def _damage(self) -> int:
        return (self.phrase.number or 1) if self.unread else self.call.damage

    def _has_other(self) -> bool:
        return any(key in QUALIFIERS and key not in self.keys for key in self.phrase.keywords)

    def _has_effect(self) -> bool:
        return any(key in EFFECTS for key in self.phrase.keywords)

    def _has_options(self) -> bool:
        return self.on is not None or self.from_caster or bool(self.target.helmet)


def renamed(sheet: Sheet, names: dict[str, str]) -> Sheet:
    items = tuple(item.but(name=names.get(item.name, item.name)) for item in sheet.items)
    return sheet.but(name=names.get(sheet.name, sheet.name), items=items)
